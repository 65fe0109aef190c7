"""What can be wrong with a level that reads well."""

import json
from collections.abc import Iterator
from dataclasses import replace

from reforestation.reasons import Reason
from reforestation.reasons.levels import Flaw, Mend
from reforestation.rules import Level, Move, MoveRefused, Status, ends_in_a_win, play, start
from reforestation.solver.budget import Budget
from reforestation.solver.verdict import Result, Verdict, solve_within


def faults_of(level: Level, verdict: Verdict) -> Iterator[Reason]:
    state = start(level)
    if state.status is Status.WON:
        yield Flaw.WON_AT_START()
    elif state.board.spoiled:
        yield Flaw.MEADOW_COVERED_AT_START(cell=next(state.board.cells(state.board.spoiled)))
    elif state.status is Status.LOST:
        yield Flaw.EMPTY_HAND()
    elif verdict.result is Result.UNSOLVABLE:
        yield Flaw.UNSOLVABLE()
    elif verdict.result is Result.UNKNOWN:
        yield Flaw.UNDECIDED()

    if level.par is not None and verdict.par not in (None, level.par):
        yield Flaw.WRONG_PAR(stated=level.par, par=verdict.par)
    if level.solution is not None and (fault := _solution_fault(level, verdict)):
        yield fault


def _solution_fault(level: Level, verdict: Verdict) -> Reason | None:
    state, moves = start(level), level.solution or ()
    winning = list(map(str, verdict.moves or ()))
    mend = Mend.USE_SOLUTION(moves=json.dumps(winning)) if winning else Mend.REMOVE_SOLUTION()
    for number, move in enumerate(moves, 1):
        try:
            state, _ = play(state, move)
        except MoveRefused as error:
            return Flaw.SOLUTION_REFUSED(number=number, move=move, refusal=error.reason, mend=mend)
    if state.board.spoiled:
        return Flaw.SOLUTION_COVERS_MEADOW(mend=mend)
    if state.status is not Status.WON:
        return Flaw.SOLUTION_FALLS_SHORT(count=state.to_go, mend=mend)
    if verdict.par is not None and len(moves) > verdict.par:
        return Flaw.SOLUTION_OVER_PAR(count=len(moves), par=verdict.par, mend=mend)
    return None


def with_proven_par(level: Level, budget: Budget) -> Level:
    """A stated par is put right, or taken out if the solver cannot tell. None is added."""
    return (
        level if level.par is None else replace(level, par=solve_within(start(level), budget).par)
    )


def chosen_solution(level: Level, verdict: Verdict) -> tuple[Move, ...]:
    """The author's own, if it wins in par."""
    own = level.solution or ()
    return own if len(own) == verdict.par and ends_in_a_win(level, own) else verdict.moves or ()


def with_true_par(level: Level, verdict: Verdict) -> Level:
    """And a solution. What the author stated stays only where the solver could not tell."""
    if verdict.result is Result.UNKNOWN:
        return level
    solution = chosen_solution(level, verdict) if verdict.solutions else None
    return replace(level, par=verdict.par, solution=solution)
