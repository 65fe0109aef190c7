"""All that a hint may say of one position: the reasoning from it, or the way back."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from reforestation.rules import Level, Move, State, ends_in_a_win
from reforestation.rules.game import states_along
from reforestation.rules.moves import Moves
from reforestation.solver.budget import Budget
from reforestation.solver.reasoning.explanation import Explanation, explain
from reforestation.solver.verdict import Result, solve_within

HINT_SECONDS = 6.0
_SHARE_TO_EXPLAIN = 2 / 3  # where the rest may be needed to find the way back
_FIRST_EFFORT = 2000  # in steps, for each earlier position


class UndoTarget(Enum):
    """What the way back leads to."""

    WINNABLE = auto()
    AUTHORS = auto()  # a position of the stored solution
    START = auto()  # for want of any that is known to be winnable


@dataclass(frozen=True, slots=True)
class Hint:
    explanation: Explanation
    pencilled: Moves  # when it was asked for
    undo: int | None = None  # how many moves back the target is
    undo_target: UndoTarget = UndoTarget.WINNABLE
    hopeless: bool = False  # not even the start can be won


def find_hint(
    level: Level,
    played: Sequence[Move],
    pencilled: Moves = (),
    budget: Budget | None = None,
) -> Hint:
    budget = budget or Budget(seconds=HINT_SECONDS)
    states, guide = states_along(level, played), authors_moves(level)
    may_be_lost = played and states[-1] not in guide
    effort = budget.share(_SHARE_TO_EXPLAIN) if may_be_lost else budget
    explanation = explain(states[-1], effort, guide.get(states[-1], ()), pencilled)
    if explanation.turns or not played:
        hopeless = explanation.result is Result.UNSOLVABLE
        return Hint(explanation, pencilled, hopeless=hopeless)

    authors = max((at for at, state in enumerate(states) if state in guide), default=-1)
    winnable, lost = _turning_point(states, authors, budget)
    if not lost:
        return Hint(explanation, pencilled, hopeless=True)
    if winnable < 0:
        return Hint(explanation, pencilled, len(played), UndoTarget.START)
    undo_target = UndoTarget.AUTHORS if winnable == authors else UndoTarget.WINNABLE
    return Hint(explanation, pencilled, len(played) - winnable, undo_target)


def _turning_point(states: Sequence[State], winnable: int, budget: Budget) -> tuple[int, int]:
    """The last position known to be winnable, or -1, and the first known to be no use.

    Each has a short try before any has a long one, so that one hard position cannot take it all.
    """
    lost, effort = len(states) - 1, _FIRST_EFFORT
    while winnable + 1 < lost and not budget.spent:
        for at in range(lost - 1, winnable, -1):
            part = budget.share(1 / (at - winnable)).at_most(effort)
            result = solve_within(states[at], part).result
            budget.used += part.used
            if result is Result.SOLVED:
                winnable = at
                break
            if result is Result.UNSOLVABLE:
                lost = at
        effort *= 4
    return winnable, lost


def authors_moves(level: Level) -> dict[State, Moves]:
    """The rest of the stored solution from each of its positions, if it really wins."""
    if not (level.solution and ends_in_a_win(level, level.solution)):
        return {}
    states = states_along(level, level.solution)
    return {state: level.solution[at:] for at, state in enumerate(states)}
