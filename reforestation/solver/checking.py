"""What can be wrong with a level that reads well."""

from collections.abc import Iterator

from reforestation.errors import counted
from reforestation.rules.game import MoveRefused, Status, play, start
from reforestation.rules.level import Level
from reforestation.solver.verdict import Result, Verdict


def faults_of(level: Level, verdict: Verdict) -> Iterator[str]:
    state = start(level)
    if state.status is Status.WON:
        yield "the level is won at the start. Leave some land bare."
    elif state.board.spoiled:
        cell = next(state.board.cells(state.board.spoiled))
        yield f"the level is lost at the start: the meadow at {cell} gets covered. Move it."
    elif state.status is Status.LOST:
        yield 'the level is lost at the start: the hand is empty. Add cards to "hand".'
    elif verdict.result is Result.UNSOLVABLE:
        yield "there is no solution. Add a card, or change the board."
    elif verdict.result is Result.UNKNOWN:
        yield "undecided: the solver ran out of time. Give it longer with --timeout."

    if level.par is not None and verdict.par not in (None, level.par):
        yield f'"par" is {level.par}, but the true par is {verdict.par}. Write {verdict.par}.'
    if level.solution is not None and (fault := _solution_fault(level, verdict.par)):
        moves = ", ".join(f'"{move}"' for move in verdict.moves or ())
        yield f'"solution" {fault} ' + (f"One that wins is [{moves}]." if moves else "Remove it.")


def _solution_fault(level: Level, par: int | None) -> str | None:
    state, moves = start(level), level.solution or ()
    for number, move in enumerate(moves, 1):
        try:
            state, _ = play(state, move)
        except MoveRefused as refusal:
            return f"fails at move {number}, {move}. {refusal}"
    if state.board.spoiled:
        return "does not win: it covers a meadow."
    if state.status is not Status.WON:
        return f"does not win: it leaves {counted(state.to_go, 'tile')} to go."
    if par is not None and len(moves) > par:
        return f"takes {counted(len(moves), 'move')}, but par is {par}."
    return None
