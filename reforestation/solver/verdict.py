"""The solver's answer about a position."""

from dataclasses import dataclass
from enum import StrEnum

from reforestation.rules import Level, Move, State, Status, start
from reforestation.solver.budget import Budget, BudgetSpent
from reforestation.solver.search import Search


class Result(StrEnum):
    SOLVED = "solved"
    UNSOLVABLE = "unsolvable"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Verdict:
    """`solutions` holds one winning order of each. `complete` says that there are no others."""

    result: Result
    solutions: tuple[tuple[Move, ...], ...] = ()
    complete: bool = False

    @property
    def moves(self) -> tuple[Move, ...] | None:
        return self.solutions[0] if self.solutions else None

    @property
    def par(self) -> int | None:
        return len(self.solutions[0]) if self.solutions else None


def solve(
    position: Level | State,
    *,
    max_solutions: int = 1,
    timeout: float | None = None,
    max_steps: int | None = None,
) -> Verdict:
    """Prove par, or that there is no solution. Past either limit the result is `UNKNOWN`.

    `timeout` is in seconds. `max_steps` gives the same result on every machine.
    """
    state = start(position) if isinstance(position, Level) else position
    return solve_within(state, Budget(max_steps, timeout), max_solutions)


def solve_within(state: State, budget: Budget, max_solutions: int = 1) -> Verdict:
    if state.status is Status.WON:
        return Verdict(Result.SOLVED, ((),), complete=True)
    if state.status is Status.LOST:
        return Verdict(Result.UNSOLVABLE, complete=True)
    search = Search(state, budget, max_solutions)
    try:
        for cards in range(1, len(state.hand) + 1):
            complete = search.run(cards)
            if search.wins:
                break
    except BudgetSpent:
        complete = False
    if not search.wins:
        return Verdict(Result.UNSOLVABLE if complete else Result.UNKNOWN, (), complete)
    lines = (line for _, line in sorted(search.wins.items()))
    solutions = tuple(tuple(map(search.placements.move, line)) for line in lines)
    return Verdict(Result.SOLVED, solutions, complete)
