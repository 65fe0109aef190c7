"""After an edit, makes a sketch's line win again, by replay alone."""

from itertools import pairwise
from typing import NamedTuple

from reforestation.generator.rivals import Rivals
from reforestation.generator.sketches import Sketch, Sketcher
from reforestation.rules import Board
from reforestation.rules.settling import Tiles
from reforestation.solver.lines import Replay


class Played(NamedTuple):
    """A sketch, and how its line fares."""

    sketch: Sketch
    board: Board
    unsettled: Tiles  # those that change as the level is loaded
    missed: Tiles  # those left bare, and the meadows that are covered
    refused: int  # moves


def mended(sketch: Sketch, sketcher: Sketcher, rivals: Rivals) -> Played:
    """A line close to it may win now. If none does, what it misses becomes mountain."""
    played = _played(sketch)
    if not (played.missed or played.refused):
        return played
    if not (sketcher.line_is_kept or played.unsettled):
        for line in rivals.wins(played.board, sketch.line):
            if len(line) == len(sketch.line):
                return _played(sketch._replace(line=line))
    if played.missed & sketcher.free:
        return _played(sketch._replace(rows=sketcher.painted(sketch.rows, played.missed, "#")))
    return played


def _played(sketch: Sketch) -> Played:
    written = Board.from_rows(sketch.rows, sketch.heights)
    board = written.settled()
    positions = Replay(board).positions(sketch.line)
    unsettled, missed = 0, board.terrain.goal & ~positions[-1].filled
    for before, after in zip(written.covers, board.covers, strict=True):
        unsettled |= before ^ after
    for covers in positions if board.terrain.meadow else ():
        missed |= board.terrain.meadow & covers.any
    refused = sum(before == after for before, after in pairwise(positions))
    return Played(sketch, board, unsettled, missed, refused)
