"""How the orders of one solution spend the great wave."""

from functools import cache
from typing import NamedTuple

from reforestation.rules import Board
from reforestation.rules.settling import Covers
from reforestation.solver.lines import Replay
from reforestation.solver.placements import Line

GREAT_WAVE = 25  # tiles that one card fills


class Spending(NamedTuple):
    orders: int = 0  # that win
    with_wave: int = 0
    with_late_wave: int = 0  # on one of the last two cards
    finale: int = 0  # the most that a last card fills
    best: Line = ()  # the order that does so


def spending(board: Board, solution: Line) -> Spending:
    replay = Replay(board)

    @cache
    def onward(covers: Covers, rest: Line) -> Spending:
        if not rest:
            return Spending(int(not replay.goal & ~covers.filled))
        orders = with_wave = late = 0
        finale, best = -1, rest
        for at, placement in enumerate(rest):
            after = replay.after(covers, placement)
            if placement in rest[:at] or after == covers or board.terrain.meadow & after.any:
                continue
            then = onward(after, rest[:at] + rest[at + 1 :])
            gain = after.filled.bit_count() - covers.filled.bit_count()
            orders += then.orders
            with_wave += then.orders if gain >= GREAT_WAVE else then.with_wave
            late += then.orders if gain >= GREAT_WAVE and len(rest) <= 2 else then.with_late_wave
            if then.orders and (last := then.finale if rest[1:] else gain) > finale:
                finale, best = last, (placement, *then.best)
        return Spending(orders, with_wave, late, finale, best)

    return onward(board.covers, tuple(sorted(solution)))
