from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from reforestation.cli.terminal import level_or_land, print_error, print_json, puzzle_moves
from reforestation.rules import MoveRefused, State, play, start
from reforestation.rules.expedition import Expedition, Run

S = TypeVar("S")  # a game's state
M = TypeVar("M")  # its move


def run(options: Namespace) -> int:
    parsed = level_or_land(options.level)
    if parsed.land:
        game = Expedition(parsed.land)
        facts = partial(_about_run, game)
        return _replay(game.start(), game.play, options.moves, facts, options.json)
    moves = puzzle_moves(options.moves)
    return _replay(start(parsed.require()), play, moves, _about_puzzle, options.json)


def _about_puzzle(state: State) -> dict[str, Any]:
    return {"board": state.rows, "hand": state.hand, "status": state.status}


def _about_run(game: Expedition, run: Run) -> dict[str, Any]:
    return {
        "board": game.board(run).rows(),
        "hand": run.hand,
        "score": run.score,
        "target": run.target,
        "open": tuple(game.letters_in(run.clear)),
        "home": tuple(game.letters_in(run.hearts)),
        "status": game.status(run),
    }


def _replay(
    state: S,
    step: Callable[[S, M], tuple[S, *tuple[object, ...]]],
    moves: Sequence[M],
    facts: Callable[[S], dict[str, Any]],
    as_json: bool,
) -> int:
    status = 0
    _show(None, facts(state), as_json)
    for move in moves:
        try:
            state = step(state, move)[0]
        except MoveRefused as refusal:
            status = 1
            if as_json:
                print_json(move=str(move), refused=str(refusal))
            else:
                print_error(f"{move} is refused. {refusal}")
        else:
            _show(str(move), facts(state), as_json)
    return status


def _show(move: str | None, facts: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print_json(move=move, **facts)
        return
    print(move or "start", *facts.pop("board"), sep="\n")
    for name, value in facts.items():
        shown = " ".join(value) or None if isinstance(value, tuple) else value
        print(f"{name}: {('empty' if name == 'hand' else 'none') if shown is None else shown}")
    print(flush=True)
