"""What can be wrong with a level that reads well."""

import json
from collections.abc import Iterator

from reforestation.reasons import Reason
from reforestation.reasons.levels import Flaw, Mend
from reforestation.rules import Level, MoveRefused, Status, play, start
from reforestation.solver.verdict import Result, Verdict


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
