from argparse import Namespace
from dataclasses import replace

from reforestation.authoring.steps import steps_of
from reforestation.cli.terminal import (
    Progress,
    level_from,
    print_json,
    puzzle_moves,
    state_after,
    time_limits,
)
from reforestation.errors import printable
from reforestation.language import _
from reforestation.rules import Status
from reforestation.solver.budget import Budget
from reforestation.solver.hints import authors_moves
from reforestation.solver.reasoning.explanation import explain
from reforestation.solver.verdict import Result
from reforestation.words.levels import shipped_words


def run(options: Namespace) -> int:
    level = level_from(options.level)
    level = replace(level, idea=shipped_words(level).idea)
    state = state_after(level, puzzle_moves(options.moves))
    with Progress(f"Explaining {options.level}") as shown:
        budget = Budget(seconds=next(time_limits(options.timeout)), on_progress=shown.tick)
        explanation = explain(state, budget, authors_moves(level).get(state, ()))
    if not options.json and state.status is Status.WON:
        print(_("You have already won."))
    elif not options.json and explanation.result is Result.UNSOLVABLE:
        print(_("This can no longer be won."))
    for number, step in enumerate(steps_of(explanation, level), 1):
        if not options.json:
            print(f"{number:2}. {printable(step.text)}")
            continue
        print_json(
            kind=step.kind,
            text=step.text,
            cells=list(map(str, step.cells)),
            move=step.move and str(step.move),
            **({"excludes": list(map(str, step.excludes))} if step.excludes else {}),
        )
    return int(not explanation.turns and state.status is not Status.WON)
