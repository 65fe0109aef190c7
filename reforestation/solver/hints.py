"""All that a hint may say of one position: the reasoning from it, or the way back."""

from collections.abc import Sequence
from dataclasses import dataclass

from reforestation.rules import Level, Move, MoveRefused, State, Status, play, start
from reforestation.solver.budget import Budget
from reforestation.solver.reasoning.explanation import Explanation, explain
from reforestation.solver.verdict import Result, solve_within

HINT_SECONDS = 6.0


@dataclass(frozen=True, slots=True)
class Hint:
    """Where the solver ran out of time, the way back is to the level's stored solution."""

    explanation: Explanation
    pencilled: tuple[Move, ...]  # when it was asked for
    undo: int | None = None  # how many moves back a win is known to be
    hopeless: bool = False  # not even the start can be won


def find_hint(
    level: Level,
    played: Sequence[Move],
    pencilled: tuple[Move, ...] = (),
    budget: Budget | None = None,
) -> Hint:
    budget = budget or Budget(seconds=HINT_SECONDS)
    states, guide = _states(level, played), authors_moves(level)
    explanation = explain(states[-1], budget, guide.get(states[-1], ()), pencilled)
    if explanation.turns:
        return Hint(explanation, pencilled)

    earlier = explanation.result
    for undo, state in enumerate(reversed(states[:-1]), 1):
        if state not in guide and earlier is Result.UNSOLVABLE:
            earlier = solve_within(state, budget).result
        if state in guide or earlier is Result.SOLVED:
            return Hint(explanation, pencilled, undo)
    return Hint(explanation, pencilled, hopeless=earlier is Result.UNSOLVABLE)


def _states(level: Level, moves: Sequence[Move]) -> list[State]:
    states = [start(level)]
    for move in moves:
        states.append(play(states[-1], move)[0])
    return states


def authors_moves(level: Level) -> dict[State, tuple[Move, ...]]:
    """The rest of the stored solution from each of its positions, if it really wins."""
    solution = level.solution or ()
    try:
        states = _states(level, solution)
    except MoveRefused:
        return {}
    wins = states[-1].status is Status.WON
    return {state: solution[at:] for at, state in enumerate(states)} if wins else {}
