"""The yardstick for the generator: a climb that solves every candidate afresh."""

import random
from collections.abc import Iterator
from math import log, log2

from reforestation import Card, Level, Status, solve, start
from reforestation.solver.budget import Budget
from reforestation.solver.hoverer import fewest_tries
from reforestation.solver.lines import Orders, Replay
from reforestation.solver.twists import BUSY_HOVERER, is_twist, turning_of

_OUTLINE = "~...~", ".....", ".....", ".....", "~...~"
_CARDS, _PATIENCE, _HOPELESS = 4, 1500, -99.0


def climb(piece: str, seed: int) -> Iterator[bool]:
    """For each level that it tries, whether that is a twist. After one, it starts again."""
    rng, pieces = random.Random(seed), "FL" + piece
    score, idle, kept = _HOPELESS, 0, (list[str](), list[str]())
    outline = "".join(_OUTLINE)
    places = [at for at, symbol in enumerate(outline) if symbol == "."]
    while True:
        if score <= _HOPELESS or idle > _PATIENCE:
            score, idle, hand = _HOPELESS, 0, rng.choices("FL", k=_CARDS)
            tiles = [rng.choice(pieces) if s == "." and rng.random() < 0.3 else s for s in outline]
        else:
            tiles, hand = map(list, kept)
            for _ in range(rng.choice((1, 1, 2))):
                if rng.random() < 0.06:
                    hand[rng.randrange(_CARDS)] = rng.choice("FL")
                else:
                    tiles[rng.choice(places)] = rng.choice(pieces + "." * len(pieces))
        rows = tuple("".join(tiles[at : at + 5]) for at in range(0, len(tiles), 5))
        to_beat = score + 0.9 * log(1 - rng.random())
        worth, found = _judged(Level(rows, tuple(map(Card.parse, sorted(hand)))), to_beat)
        idle = 0 if worth > score else idle + 1
        if worth >= to_beat:
            kept, score = (tiles, hand), _HOPELESS if found else worth
        yield found


def _judged(level: Level, to_beat: float) -> tuple[float, bool]:
    state = start(level)
    if state.rows != level.board or state.status is not Status.PLAYING:
        return _HOPELESS, False
    verdict = solve(state, max_solutions=5, max_steps=350 * _CARDS**2)
    if not (moves := verdict.moves):
        return _HOPELESS, False
    replay, orders = Replay(state.board), list(Orders(state.board, moves, Budget()))
    spare, others = _CARDS - len(moves), len(verdict.solutions) - verdict.complete
    paradoxes = min(len(replay.paradoxes(order)) for order in orders)
    finale = max(replay.gains(order)[-1] for order in orders) / state.to_go
    score = (
        4 * bool(paradoxes) + 2 * paradoxes + 8 * min(finale, 0.5) + 0.3 * state.to_go
        - 7 * spare - 1.5 * others - 2.5 * (log2(len(orders)) + len(replay.plugs(orders[0])))
    )  # fmt: skip
    if spare or others or score < to_beat - 5:
        return score, False
    tries = fewest_tries(state, BUSY_HOVERER, Budget())
    found = is_twist(state, verdict, turning_of(state.board, moves, Budget()), tries)
    return score + log2(tries), found
