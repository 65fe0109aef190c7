"""A whole run, as a model player played it."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from reforestation.rules.expedition import Expedition, Run
from reforestation.rules.moves import Card, Cell, Move
from reforestation.rules.run_moves import Finish, Lift, RunMove
from reforestation.rules.settling import Tiles

Scores = list[int]  # on leaving each district in turn


class Trail(NamedTuple):
    moves: tuple[RunMove, ...]  # the last is `Finish` if it won
    run: Run  # where they lead


def replayed(expedition: Expedition, moves: Iterable[RunMove]) -> Trail:
    """Raises `MoveRefused`."""
    run, moves = expedition.start(), tuple(moves)
    for move in moves:
        run = expedition.play(run, move).run
    return Trail(moves, run)


def scores_of(expedition: Expedition, moves: Iterable[RunMove]) -> Scores:
    run, scores = expedition.start(), []
    for move in moves:
        if isinstance(move, Lift | Finish):
            scores.append(run.score)
        run = expedition.play(run, move).run
    return scores


def gains_of(scores: Scores) -> list[int]:
    return [later - earlier for earlier, later in pairwise([0, *scores])]


def move_on(expedition: Expedition, card: Card, tile: Tiles) -> Move:
    y, x = divmod(tile.bit_length() - 1, expedition.terrain.stride)
    return Move(card, Cell(x, y))
