"""An explanation as plain steps, each with its sentence."""

from collections.abc import Iterator
from dataclasses import dataclass

from reforestation.rules import Cell, Level, Move, start
from reforestation.rules.settling import bits
from reforestation.solver.hints import idea_fits
from reforestation.solver.ideas import idea_of
from reforestation.solver.purposes import purposes_of
from reforestation.solver.reasoning.explanation import Explanation
from reforestation.solver.reasoning.steps import Kind
from reforestation.words.ideas import idea_in_words
from reforestation.words.reasoning import Narrator


@dataclass(frozen=True, slots=True)
class Step:
    """`move` is set on a step that plays one. None of `excludes` is the next move of any win."""

    kind: str
    text: str
    cells: tuple[Cell, ...]
    move: Move | None = None
    excludes: tuple[Move, ...] = ()


def steps_of(explanation: Explanation, level: Level | None = None) -> Iterator[Step]:
    """A win begins with its idea, which at the start of a `level` may be the level's own."""
    board, win = explanation.board, explanation.win
    if win:
        is_own = level and start(level).board == board and idea_fits(level, win)
        worked_out = idea_in_words(idea_of(board, purposes_of(board, win)))
        yield Step("idea", level.idea if level and is_own else worked_out, ())
    narrator = Narrator(board)
    placements = narrator.placements
    for step, text in narrator.told(explanation):
        named = [move for move in (step.subject, step.tried) if move is not None]
        tiles = step.all_tiles | placements.tiles(sum({1 << move for move in named}))
        yield Step(
            step.kind.value,
            text,
            tuple(explanation.board.cells(tiles)),
            placements.move(named[0]) if step.kind is Kind.PLAY else None,
            tuple(map(placements.move, bits(step.excludes))),
        )
