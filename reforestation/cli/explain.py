from argparse import Namespace

from reforestation.cli.terminal import Progress, emit, level_from, state_after
from reforestation.language import _
from reforestation.rules import Status
from reforestation.rules.settling import bits
from reforestation.solver.budget import Budget
from reforestation.solver.hints import authors_moves
from reforestation.solver.reasoning.explanation import explain
from reforestation.solver.reasoning.steps import Kind
from reforestation.solver.verdict import Result
from reforestation.words.reasoning import Narrator


def run(options: Namespace) -> int:
    level = level_from(options.level)
    state = state_after(level, options.moves)
    with Progress(f"Explaining {options.level}") as shown:
        budget = Budget(seconds=options.timeout, on_progress=shown.tick)
        explanation = explain(state, budget, authors_moves(level).get(state, ()))
    if not options.json and state.status is Status.WON:
        print(_("You have already won."))
    elif not options.json and explanation.result is Result.UNSOLVABLE:
        print(_("This can no longer be won."))
    narrator = Narrator(state.board)
    placements = narrator.placements
    for number, (step, text) in enumerate(narrator.told(explanation), 1):
        if not options.json:
            print(f"{number:2}. {text}")
            continue
        named = [move for move in (step.subject, step.tried) if move is not None]
        tiles = step.all_tiles | placements.tiles(sum({1 << move for move in named}))
        excludes = [str(placements.move(move)) for move in bits(step.excludes)]
        emit(
            kind=step.kind,
            text=text,
            cells=list(map(str, state.board.cells(tiles))),
            move=str(placements.move(named[0])) if step.kind is Kind.PLAY else None,
            **({"excludes": excludes} if excludes else {}),
        )
    return int(not explanation.turns and state.status is not Status.WON)
