"""What can be wrong with a level that reads well."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace

from reforestation.reasons import Reason
from reforestation.reasons.files import Remark
from reforestation.reasons.levels import Flaw, Mend
from reforestation.rules import Level, MoveRefused, Status, ends_in_a_win, notes_with, play, start
from reforestation.rules.moves import Moves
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
    if level.solution is not None and (fault := _solution_fault(level, level.solution, verdict)):
        yield fault


def _solution_fault(level: Level, moves: Moves, verdict: Verdict) -> Reason | None:
    winning = list(map(str, verdict.moves or ()))
    mend = Mend.USE_SOLUTION(moves=json.dumps(winning)) if winning else Mend.MOVE_TO_INTENDED()
    if fault := why_no_win(level, moves, "solution", mend):
        return fault
    if verdict.par is not None and len(moves) > verdict.par:
        return Flaw.SOLUTION_OVER_PAR(count=len(moves), par=verdict.par, mend=mend)
    return None


def why_no_win(level: Level, moves: Moves, key: str, mend: Reason) -> Reason | None:
    """`key` is the one that holds those moves."""
    state, told = start(level), {"key": key, "mend": mend}
    for number, move in enumerate(moves, 1):
        try:
            state, _ = play(state, move)
        except MoveRefused as error:
            return Flaw.SOLUTION_REFUSED(number=number, move=move, refusal=error.reason, **told)
    if state.board.spoiled:
        return Flaw.SOLUTION_COVERS_MEADOW(**told)
    if state.status is not Status.WON:
        return Flaw.SOLUTION_FALLS_SHORT(count=state.to_go, **told)
    return None


def with_proven_par(level: Level, budget: Budget) -> Level:
    """A stated par is put right, or taken out if the solver cannot tell. None is added."""
    if level.par is None:
        return level
    return replace(level, par=solve_within(start(level), budget).par)


def chosen_solution(level: Level, verdict: Verdict) -> Moves:
    """One of the author's own lines, if it wins in par."""
    for own in level.solution, level.intended:
        if own and len(own) == verdict.par and ends_in_a_win(level, own):
            return own
    return verdict.moves or ()


def line_to_keep(level: Level, verdict: Verdict) -> Moves | None:
    """The line that edits should leave as the only solution. None if it is that already."""
    wins = level.intended and ends_in_a_win(level, level.intended)
    line = (level.intended if wins else None) or chosen_solution(level, verdict)
    return line if any(sorted(other) != sorted(line) for other in verdict.solutions) else None


def with_true_par(level: Level, verdict: Verdict) -> Level:
    """The level with the verdict's par and a solution. If it has none, a stated par stays."""
    if verdict.solutions:
        return _with_solution(replace(level, par=verdict.par), chosen_solution(level, verdict))
    if level.solution and not ends_in_a_win(level, level.solution):
        return _with_solution(level, None)
    return level


def _with_solution(level: Level, solution: Moves | None) -> Level:
    """The line that it replaces becomes the intended one, or a note if there is another."""
    own = level.solution
    if own and own not in (solution, level.intended):
        level = with_line_in_notes(level, own) if level.intended else replace(level, intended=own)
    return replace(level, solution=solution)


def with_line_in_notes(level: Level, line: Moves, key: str = "solution") -> Level:
    return replace(level, notes=notes_with(level.notes, {key: list(map(str, line))}))


def where_the_line_went(before: Level, after: Level) -> Reason | None:
    """What to tell the author, if `with_true_par` has replaced their solution."""
    if not before.solution or before.solution == after.solution:
        return None
    key = "intended" if after.intended == before.solution else "notes"
    return Remark.LINE_MOVED(moves=" ".join(map(str, before.solution)), key=key)


@dataclass(frozen=True, slots=True)
class Intended:
    """How the author's line fares. What the solver could not tell is None."""

    wins: bool
    shorter: bool | None  # some win takes fewer cards
    different: bool | None  # some solution is not these moves, in any order
    rival: Moves | None  # such a solution


def judge_intended(level: Level, verdict: Verdict) -> Intended | None:
    if not (line := level.intended):
        return None
    rival = next((other for other in verdict.solutions if sorted(other) != sorted(line)), None)
    shorter = None if verdict.result is Result.UNKNOWN else len(verdict.moves or line) < len(line)
    different = True if rival else False if verdict.complete else None
    return Intended(ends_in_a_win(level, line), shorter, different, rival)
