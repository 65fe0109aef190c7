from argparse import Namespace

from reforestation.cli.terminal import level_from, print_error, print_json
from reforestation.rules import Move, MoveRefused, State, play, start


def run(options: Namespace) -> int:
    state, status = start(level_from(options.level)), 0
    _show(None, state, options.json)
    for move in options.moves:
        try:
            state, _ = play(state, move)
        except MoveRefused as refusal:
            status = 1
            if options.json:
                print_json(move=str(move), refused=str(refusal))
            else:
                print_error(f"{move} is refused. {refusal}")
        else:
            _show(move, state, options.json)
    return status


def _show(move: Move | None, state: State, as_json: bool) -> None:
    if as_json:
        print_json(move=move and str(move), board=state.rows, hand=state.hand, status=state.status)
    else:
        hand = f"hand: {' '.join(state.hand) or 'empty'}"
        status = f"status: {state.status}"
        print(move or "start", *state.rows, hand, status, "", sep="\n", flush=True)
