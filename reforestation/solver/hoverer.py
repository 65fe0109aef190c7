"""A player who never thinks: sweeps the mouse, plays what looks best, undoes, tries the next best.

Moves rank by the tiles that they leave, and a line of play costs the sum of its ranks. All lines of
cost 0 are tried, then those of cost 1, and so on. Only a move to a new position counts, and the
last card is played only if its preview wins.
"""

from collections.abc import Callable
from itertools import product

from reforestation.rules import CARDS, State
from reforestation.rules.pieces import card_counts
from reforestation.rules.settling import Covers
from reforestation.solver.budget import Budget, table_room
from reforestation.solver.lanes import EveryLane
from reforestation.solver.placements import Placements, spend

Spot = tuple[Covers, tuple[int, ...]]  # a position: its covers, and the cards left by kind
Outcome = tuple[int, str, list[int], Spot]  # tiles to go, the card, and the moves that lead there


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


class _Sweeps(dict[Spot, list[Outcome]]):
    """What the preview shows on every tile, for each position."""

    def __init__(self, state: State, budget: Budget) -> None:
        placements, self._terrain = Placements(state.board), state.board.terrain
        self.plane, self.budget = placements.plane, budget
        self._held, self._room = 0, table_room(3 * self.plane)
        self.start = state.board.covers, card_counts(state.hand)
        self._lanes = list(EveryLane.for_each_kind(placements, self.start[1], budget))

    def __missing__(self, spot: Spot) -> list[Outcome]:
        (covers, counts), terrain = spot, self._terrain
        goal, found = terrain.goal, dict[Spot, Outcome]()
        for kind, count in enumerate(counts):
            left = spend(counts, kind)
            for lanes in self._lanes[kind] if count else ():
                self.budget.spend(len(lanes.placements) // 8 + 1)
                every = lanes.play_own(covers)
                if not any(left) and not lanes.clear(lanes.goal & ~every.filled):
                    continue
                masks = zip(*map(lanes.split, every), strict=True)
                for placement, after in zip(
                    lanes.placements, map(Covers._make, masks), strict=True
                ):
                    to_go = (goal & ~after.filled).bit_count()
                    if after != covers and not terrain.meadow & after.any:
                        outcome = to_go, CARDS[kind].value, list[int](), (after, left)
                        if any(left) or not to_go:
                            found.setdefault(outcome[3], outcome)[2].append(placement % self.plane)
        if self._held + len(found) > self._room:
            self.clear()
            self._held = 0
        self[spot], self._held = list(found.values()), self._held + len(found)
        return self[spot]


def _tries(sweeps: _Sweeps, rank: Callable[[int], int], most: int) -> int:
    seen: dict[Spot, list[Outcome]] = {}
    searched: dict[Spot, int] = {}

    def ends(spot: Spot, cost: int) -> bool:
        if searched.get(spot, -1) >= cost:
            return False
        searched[spot] = cost
        if spot not in seen:
            ranked = sorted(sweeps[spot], key=lambda o: (o[0], o[1], min(map(rank, o[2]))))
            seen[spot] = ranked[:most]
        best = seen[spot][: cost + 1]
        if len(seen) > most or (best and not best[0][0]):
            return True
        return any(ends(outcome[3], cost - at) for at, outcome in enumerate(best))

    won = any(ends(sweeps.start, cost) for cost in range(most))
    return len(seen) if won else most + 1
