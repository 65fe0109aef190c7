"""A true hint from any position."""

from collections.abc import Sequence
from dataclasses import dataclass

from reforestation.rules import Level, Move, MoveRefused, State, Status, play, start
from reforestation.solver.budget import Budget
from reforestation.solver.verdict import Result, solve_within

HINT_SECONDS = 6.0


@dataclass(frozen=True, slots=True)
class Hint:
    """A move that keeps a win in reach, or how many moves back a win is known to be.

    `result` is what the solver proved of the position. When that is `UNKNOWN`, the move or the
    way back comes from the level's stored solution.
    """

    result: Result
    move: Move | None = None
    undo: int | None = None
    hopeless: bool = False  # not even the start can be won


def find_hint(level: Level, played: Sequence[Move], budget: Budget | None = None) -> Hint:
    budget = budget or Budget(seconds=HINT_SECONDS)
    states = _states(level, played)
    guide = _guide(level)
    verdict = solve_within(states[-1], budget)
    if verdict.moves:
        return Hint(Result.SOLVED, verdict.moves[0])
    if states[-1] in guide:
        return Hint(Result.UNKNOWN, guide[states[-1]])

    earlier = verdict.result
    for undo, state in enumerate(reversed(states[:-1]), 1):
        if state not in guide and earlier is Result.UNSOLVABLE:
            earlier = solve_within(state, budget).result
        if state in guide or earlier is Result.SOLVED:
            return Hint(verdict.result, undo=undo)
    return Hint(verdict.result, hopeless=earlier is Result.UNSOLVABLE)


def _states(level: Level, moves: Sequence[Move]) -> list[State]:
    states = [start(level)]
    for move in moves:
        states.append(play(states[-1], move)[0])
    return states


def _guide(level: Level) -> dict[State, Move]:
    """The stored solution's move from each of its positions, if it really wins."""
    try:
        states = _states(level, level.solution or ())
    except MoveRefused:
        return {}
    wins = states[-1].status is Status.WON
    return dict(zip(states, level.solution or (), strict=False)) if wins else {}
