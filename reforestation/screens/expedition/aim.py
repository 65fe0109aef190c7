"""What the pointer is aimed at in a run, and what a press there would do."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from reforestation.rules import Board, Card, Cell, Move, MoveRefused
from reforestation.rules.expedition import Expedition, Outcome, Run
from reforestation.rules.land import District
from reforestation.rules.run_moves import Lift


class Aim(NamedTuple):
    cell: Cell | None = None
    district: District | None = None
    move: Move | Lift | None = None
    outcome: Outcome | None = None  # a lift has one even before it is allowed
    board: Board | None = None  # after it

    @property
    def at_mist(self) -> bool:
        return isinstance(self.move, Lift)


@lru_cache(maxsize=1)
def aim_at(game: Expedition, run: Run, cell: Cell | None, card: Card | None, foresee: bool) -> Aim:
    if not cell:
        return Aim()
    district = game.district_at(cell)
    is_open, outcome = game.tiles[district.letter] & run.clear, None
    move = (Move(card, cell) if card else None) if is_open else Lift(district.letter)
    if foresee and isinstance(move, Lift):
        outcome = game.if_lifted(run, district.letter)
    elif foresee and move:
        with suppress(MoveRefused):
            outcome = game.play(run, move)
    return Aim(cell, district, move, outcome, outcome and game.board(outcome.run))
