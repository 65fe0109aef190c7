"""What an author can do about a level with no solution: how near it comes, and what it lacks."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from heapq import nsmallest

from reforestation.rules import (
    CARDS,
    MAX_CARDS,
    Card,
    Cell,
    Level,
    Move,
    State,
    start,
)
from reforestation.rules.pieces import card_counts
from reforestation.rules.settling import Tiles
from reforestation.solver.budget import Budget, BudgetSpent, table_room
from reforestation.solver.lanes import LaneBatches
from reforestation.solver.placements import Line, Placements, PositionKey, spend
from reforestation.solver.verdict import Result, Verdict, solve_within

# In the solver's steps, so that the advice is the same on any machine that has the time.
_EFFORT = 150_000
_WIDTHS = 1, 12, 150, 2000


@dataclass(frozen=True, slots=True)
class NearMiss:
    """The moves that left fewest tiles, of those tried. If `best`, no others leave fewer."""

    moves: tuple[Move, ...]
    left: tuple[Cell, ...]
    best: bool


@dataclass(frozen=True, slots=True)
class Advice:
    """What is None was not asked, or not found in time."""

    near_miss: NearMiss | None = None
    extra_cards: tuple[Card, ...] | None = None  # any one of which would make it solvable


def advise(level: Level, verdict: Verdict, budget: Budget) -> Advice:
    state = start(level)
    if verdict.result is Result.UNSOLVABLE and not state.board.spoiled:
        extra = extra_cards(state, budget.share(0.5).at_most(4 * _EFFORT))
        return Advice(near_miss=near_miss(state, budget.at_most(_EFFORT)), extra_cards=extra)
    return Advice()


def extra_cards(state: State, budget: Budget) -> tuple[Card, ...] | None:
    if len(state.hand) >= MAX_CARDS:
        return ()
    results = dict.fromkeys(CARDS, Result.UNKNOWN)
    for at, card in enumerate(CARDS):
        if not budget.spent:
            richer = replace(state, hand=(*state.hand, card))
            results[card] = solve_within(richer, budget.share(1 / (len(CARDS) - at))).result
    found = tuple(card for card, result in results.items() if result is Result.SOLVED)
    return found if found or Result.UNKNOWN not in results.values() else None


def near_miss(state: State, budget: Budget) -> NearMiss:
    """A beam search, run wider and wider. One that never drops a position has proved its answer."""
    board, placements = state.board, Placements(state.board)
    goal, counts = board.terrain.goal, card_counts(state.hand)
    best_left, best_line, proved = board.unfilled, Line(), False
    with suppress(BudgetSpent):
        lanes = list(LaneBatches.for_each_kind(placements, counts, budget))
        for width in (min(w, table_room(30 * placements.plane)) for w in _WIDTHS):
            layer, dropped = {(board.covers, counts): Line()}, False
            for later in reversed(range(len(state.hand))):
                found: dict[PositionKey, Line] = {}
                successors = _successors(layer, lanes, board.terrain.meadow, budget)
                for (covers, cards), line in successors:
                    if (left := goal & ~covers.filled).bit_count() < best_left.bit_count():
                        best_left, best_line = left, line
                    if later:
                        found.setdefault((covers, cards), line)
                    if len(found) > 4 * width:
                        found, dropped = _fullest(found, goal, width), True
                layer, dropped = _fullest(found, goal, width), dropped or len(found) > width
            # The level is unsolvable, so one tile is the fewest there can be.
            if proved := not dropped or best_left.bit_count() == 1:
                break
    return NearMiss(tuple(map(placements.move, best_line)), tuple(board.cells(best_left)), proved)


def _successors(
    layer: dict[PositionKey, Line], of_kind: Sequence[LaneBatches], meadow: Tiles, budget: Budget
) -> Iterator[tuple[PositionKey, Line]]:
    for (covers, counts), line in layer.items():
        for kind, count in enumerate(counts):
            left = spend(counts, kind)
            for lanes in of_kind[kind] if count else ():
                budget.spend(len(lanes.placements) // 4 + 1)
                for move, after in lanes.outcomes(lanes.play_own(covers)):
                    if after != covers and not meadow & after.any:
                        yield (after, left), (*line, move)


def _fullest(found: dict[PositionKey, Line], goal: Tiles, width: int) -> dict[PositionKey, Line]:
    fullest = nsmallest(width, found, lambda position: (goal & ~position[0].filled).bit_count())
    return {position: found[position] for position in fullest}
