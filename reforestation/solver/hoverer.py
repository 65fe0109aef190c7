"""A player who never thinks: sweeps the mouse, plays what looks best, undoes, tries the next best.

Moves rank by the tiles that they leave, and a line of play costs the sum of its ranks. All lines of
cost 0 are tried, then those of cost 1, and so on. Only a move to a new position counts, and the
last card is played only if its preview wins.
"""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from reforestation.rules import CARDS, Card, State
from reforestation.rules.pieces import card_counts
from reforestation.solver.budget import Budget, table_room
from reforestation.solver.lanes import LaneBatches
from reforestation.solver.placements import Placements, PositionKey, spend


class _Outcome(NamedTuple):
    to_go: int
    card: Card
    places: list[int]  # the bits of the tiles on which that card leads there
    position: PositionKey


def fewest_tries(state: State, most: int, budget: Budget) -> int:
    """The moves that it plays up to the win, or `most` + 1.

    It is the least over the eight ways to read the board, so that no tie-break is exploited.
    """
    sweeps, stride, fewest = _Sweeps(state, budget), state.board.terrain.stride, most + 1
    for across, down, by_columns in product((1, -1), (1, -1), (False, True)):
        ranks = [
            (x * across * sweeps.plane + y * down if by_columns else y * down * stride + x * across)
            for y, x in (divmod(index, stride) for index in range(sweeps.plane))
        ]
        fewest = _tries(sweeps, ranks.__getitem__, fewest - 1)
    return fewest


class _Sweeps(dict[PositionKey, list[_Outcome]]):
    """What the preview shows on every tile, for each position."""

    def __init__(self, state: State, budget: Budget) -> None:
        placements, self._terrain = Placements(state.board), state.board.terrain
        self.plane, self.budget = placements.plane, budget
        self._held, self._room = 0, table_room(3 * self.plane)
        self.start = state.board.covers, card_counts(state.hand)
        self._lanes = list(LaneBatches.for_each_kind(placements, self.start[1], budget))

    def __missing__(self, position: PositionKey) -> list[_Outcome]:
        (covers, counts), terrain = position, self._terrain
        goal, found = terrain.goal, dict[PositionKey, _Outcome]()
        for kind, count in enumerate(counts):
            left = spend(counts, kind)
            for lanes in self._lanes[kind] if count else ():
                self.budget.spend(len(lanes.placements) // 8 + 1)
                every = lanes.play_own(covers)
                if not any(left) and not lanes.clear(lanes.goal & ~every.filled):
                    continue
                for placement, after in lanes.outcomes(every):
                    to_go = (goal & ~after.filled).bit_count()
                    if after == covers or terrain.meadow & after.any or (to_go and not any(left)):
                        continue
                    reached = (after, left)
                    if reached not in found:
                        found[reached] = _Outcome(to_go, CARDS[kind], [], reached)
                    found[reached].places.append(placement % self.plane)
        if self._held + len(found) > self._room:
            self.clear()
            self._held = 0
        self[position], self._held = list(found.values()), self._held + len(found)
        return self[position]


def _tries(sweeps: _Sweeps, rank: Callable[[int], int], most: int) -> int:
    seen: dict[PositionKey, list[_Outcome]] = {}
    # The highest cost that each has been searched to, or `most` once nothing new lies beyond it.
    searched: dict[PositionKey, int] = {}

    def order(outcome: _Outcome) -> tuple[int, Card, int]:
        return outcome.to_go, outcome.card, min(map(rank, outcome.places))

    def ends(position: PositionKey, cost: int) -> bool:
        if (ranked := seen.get(position)) is None:
            ranked = seen[position] = sorted(sweeps[position], key=order)[:most]
            if len(seen) > most or (ranked and not ranked[0].to_go):
                return True
        is_spent = len(ranked) <= cost + 1
        for left, outcome in zip(range(cost, -1, -1), ranked, strict=False):
            if searched.get(after := outcome.position, -1) < left and ends(after, left):
                return True
            is_spent = is_spent and searched[after] == most
        searched[position] = most if is_spent else cost
        return False

    won = any(ends(sweeps.start, cost) for cost in range(most))
    return len(seen) if won else most + 1
