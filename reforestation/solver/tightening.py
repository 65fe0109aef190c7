"""Edits that keep an author's line winning, and leave no other that is as short."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from heapq import heappop, heappush
from itertools import count, islice
from typing import NamedTuple

from reforestation.rules import MAX_HEIGHT, SEA, Cell, Level, ends_in_a_win, start, with_symbol
from reforestation.rules.moves import Moves
from reforestation.solver.budget import Budget, BudgetSpent
from reforestation.solver.verdict import Verdict, solve_within

MOST_EDITS = 4  # offered as a choice
MOST_TOGETHER = 6
# In the solver's steps, so that the advice is the same on any machine that has the time.
_EFFORT, _EFFORT_A_BOARD = 450_000, 37_500
_ALWAYS_TRIED, _IF_NEED_BE = "#.LF", "wo"
_RIVALS_REPLAYED, _MOST_COUNTED = 12, 100
_BRANCHES = 12


@dataclass(frozen=True, slots=True)
class Edit:
    """One cell takes a symbol, or the digit of a height. The level then has so many solutions."""

    cell: Cell
    symbol: str
    solutions: int

    def applied_to(self, level: Level) -> Level:
        if self.symbol.isdigit():
            return replace(level, heights=with_symbol(level.heights or (), self.cell, self.symbol))
        return replace(level, board=with_symbol(level.board, self.cell, self.symbol))


class Tightening(NamedTuple):
    """What is None was not asked for, or not found in time."""

    edits: tuple[Edit, ...] | None  # any one leaves only the line, or failing that fewest others
    together: tuple[Edit, ...] | None = None  # where no one edit will do: all of these will


def tighten(
    level: Level, verdict: Verdict, kept: Moves, budget: Budget, several: bool = True
) -> Tightening:
    """`kept` must win, but may be longer than par. `several` allows edits that go together."""
    edits = _single_edits(level, verdict, kept, budget.at_most(_EFFORT))
    if edits and edits[0].solutions == 1:
        return Tightening(edits, ())
    with suppress(BudgetSpent):
        if several:
            return Tightening(edits, _edits_together(level, verdict, kept, budget.at_most(_EFFORT)))
    return Tightening(edits)


def _single_edits(
    level: Level, verdict: Verdict, kept: Moves, budget: Budget
) -> tuple[Edit, ...] | None:
    found = list[Edit]()
    fewest = len(verdict.solutions) - 1 if verdict.par == len(kept) else _MOST_COUNTED
    try:
        for survivors, edit in _promising(level, verdict, kept, budget):
            if survivors >= fewest or (fewest == 1 and len(found) == MOST_EDITS):
                break
            if any(edit.cell == other.cell and other.solutions == 1 for other in found):
                continue
            after = _solved(edit.applied_to(level), budget, fewest + 1)
            if after.complete and after.par == len(kept) and len(after.solutions) <= fewest:
                fewest = len(after.solutions)
                found = [e for e in found if e.solutions == fewest]
                found.append(replace(edit, solutions=fewest))
    except BudgetSpent:
        return tuple(found[:MOST_EDITS]) or None
    return tuple(found[:MOST_EDITS])


def _edits_together(
    level: Level, verdict: Verdict, kept: Moves, budget: Budget
) -> tuple[Edit, ...]:
    """It goes on from whichever board is nearest: with the highest par, then fewest solutions."""
    ties, seen = count(), {(level.board, level.heights)}
    boards = [((0, 0, next(ties)), level, verdict, tuple[Edit, ...]())]
    while boards:
        _, level, verdict, made = heappop(boards)
        changed = {edit.cell for edit in made}
        fresh = (e for _, e in _promising(level, verdict, kept, budget) if e.cell not in changed)
        for edit in islice(fresh, _BRANCHES):
            edited = edit.applied_to(level)
            if (edited.board, edited.heights) in seen:
                continue
            seen.add((edited.board, edited.heights))
            after = _solved(edited, budget, _MOST_COUNTED)
            edits = *made, replace(edit, solutions=len(after.solutions))
            if after.complete and after.par == len(kept) and len(after.solutions) == 1:
                return edits
            if after.par and len(edits) < MOST_TOGETHER:
                distance = -after.par, len(after.solutions) + 2 * len(edits), next(ties)
                heappush(boards, (distance, edited, after, edits))
    return ()


def _solved(level: Level, budget: Budget, most: int) -> Verdict:
    with budget.part(_EFFORT_A_BOARD) as part:
        verdict = solve_within(start(level), part, most)
    budget.spend(0)
    return verdict


def _promising(
    level: Level, verdict: Verdict, kept: Moves, budget: Budget
) -> list[tuple[int, Edit]]:
    """Those that keep the line and stop some rival, each with the rivals left, fewest first."""
    rivals = [line for line in verdict.solutions if sorted(line) != sorted(kept)]
    rivals = rivals[:: -(-len(rivals) // _RIVALS_REPLAYED) or 1]

    def wins(edited: Level, line: Moves) -> bool:
        budget.spend(len(line) + 2)
        return ends_in_a_win(edited, line)

    found = []
    for edit in _one_tile_edits(level):
        if wins(edited := edit.applied_to(level), kept):
            survivors = sum(wins(edited, line) for line in rivals)
            if survivors < len(rivals):
                found.append((survivors, edit))
    return sorted(found, key=lambda pair: pair[0])


def _one_tile_edits(level: Level) -> Iterator[Edit]:
    """The edits that bring in no new mechanic come first."""
    present = "".join(level.board).replace(SEA, "")
    cells = list(start(level).board.box())
    familiar = "".join(dict.fromkeys(_ALWAYS_TRIED + present))
    heights = "".join(map(str, range(MAX_HEIGHT + 1))) if level.heights else ""
    for symbol in dict.fromkeys(familiar + heights + _IF_NEED_BE):
        rows = level.heights if level.heights and symbol.isdigit() else level.board
        for x, y in cells:
            if rows[y][x] != symbol and level.board[y][x] != SEA:
                yield Edit(Cell(x, y), symbol, 0)
