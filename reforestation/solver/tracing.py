"""A line of moves, played out and kept wave by wave."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from reforestation.rules import Board, Move
from reforestation.rules.game import COVER_LEFT
from reforestation.rules.pieces import Cover, card_masks
from reforestation.rules.settling import Cause, Covers, Tiles, Waves, advance


class Played(NamedTuple):
    """One move. If it was refused, nothing changed."""

    move: Move
    tile: Tiles
    before: Covers
    after: Covers
    waves: Waves

    @property
    def refused(self) -> bool:
        return self.before == self.after

    @property
    def gained(self) -> Tiles:
        return self.after.filled & ~self.before.filled

    def changed(self, *causes: Cause) -> Tiles:
        tiles = 0
        for cause, wave in self.waves:
            tiles |= wave if cause in causes else 0
        return tiles


def with_wave(covers: Covers, cause: Cause, tiles: Tiles) -> Covers:
    pairs = zip(Cover, covers, strict=True)
    return Covers(*(m | tiles if cover is COVER_LEFT[cause] else m & ~tiles for cover, m in pairs))


def trace(board: Board, moves: Iterable[Move]) -> list[Played]:
    """It passes over a refused move, and stops once a meadow is covered."""
    line, covers = [], board.covers
    for move in moves:
        tile, waves = board.bit(move.cell), Waves()
        after = advance(board.terrain, covers, card_masks(move.card, tile), waves)
        waves = [wave for wave in waves if wave[1] and after != covers]
        line.append(Played(move, tile, covers, after, waves))
        if (covers := after).any & board.terrain.meadow:
            break
    return line


def board_after_all(board: Board, moves: Iterable[Move]) -> Board:
    line = trace(board, moves)
    return replace(board, covers=line[-1].after) if line else board


def changed_by(line: Iterable[Played], *causes: Cause) -> Tiles:
    tiles = 0
    for played in line:
        tiles |= played.changed(*causes)
    return tiles


def wins(board: Board, moves: Iterable[Move]) -> bool:
    line = trace(board, moves)
    end = line[-1].after if line else board.covers
    is_sound = not any(played.refused for played in line) and not end.any & board.terrain.meadow
    return is_sound and not board.terrain.goal & ~end.filled
