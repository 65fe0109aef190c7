"""A player who never plans: it plays whatever the preview scores highest."""

from random import Random

from reforestation.rules.expedition import TRADE_POINTS, Expedition, Run
from reforestation.rules.pieces import CARDS
from reforestation.rules.run_moves import Finish, Lift, RunMove, Trade
from reforestation.solver.explorers.openings import each_tile, scoring_tiles
from reforestation.solver.explorers.trail import Trail, move_on
from reforestation.solver.explorers.work import OnProgress, Work, result_of

_TRIES_BETWEEN_REPORTS = 32


def hoverer(expedition: Expedition, seed: int = 0, on_progress: OnProgress | None = None) -> Trail:
    """Once its hand is empty, it finishes if it can, or else lifts at random."""
    return result_of(hovering(expedition, seed), on_progress)


def hovering(expedition: Expedition, seed: int, districts: int | None = None) -> Work[Trail]:
    """Stops at the lift that follows that many districts."""
    rng, run, moves = Random(seed), expedition.start(), list[RunMove]()
    while True:
        behind = len(expedition.letters_in(run.clear)) - 1
        yield (share := behind / (districts or len(expedition.districts)))
        if behind == districts:
            return Trail(tuple(moves), run)
        if run.hand:
            choices = yield from _best_moves(expedition, run, share)
        elif expedition.can_finish(run):
            choices = [Finish()]
        else:
            choices = [Lift(letter) for letter in expedition.liftable(run)]
        if not choices:
            return Trail(tuple(moves), run)
        # Of all `Random`'s methods, only `random` is the same in every version of Python.
        moves.append(choices[int(rng.random() * len(choices))])
        run = expedition.play(run, moves[-1]).run


def _best_moves(expedition: Expedition, run: Run, share: float) -> Work[list[RunMove]]:
    """All the moves and trades that tie for the most points."""
    held = [card for card in CARDS if card in run.hand]
    most, best = run.score + TRADE_POINTS, list[RunMove](map(Trade, held))
    for card in held:
        for tries, tile in enumerate(each_tile(scoring_tiles(expedition, run, card)), 1):
            if not tries % _TRIES_BETWEEN_REPORTS:
                yield share
            after = expedition.placed(run, card, tile, [])
            if after and after.score >= most:
                if after.score > most:
                    most, best = after.score, []
                best.append(move_on(expedition, card, tile))
    return best
