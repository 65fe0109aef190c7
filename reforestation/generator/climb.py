"""One attempt at a level: climb through small edits, and keep the best that is met."""

from collections.abc import Generator

from reforestation.generator.chance import SeededRandom
from reforestation.generator.finishing import Made, finished, gravity
from reforestation.generator.judge import Candidate, Judge
from reforestation.generator.recipe import Recipe
from reforestation.generator.sketches import Sketcher

_LEEWAY = 3  # a worse sketch is taken if it is worse by no more than about this
_LEEWAY_ROUND_A_LINE = 5  # where the line cannot give way, the board must move more freely
# If the first attempts fail, later ones put the requirements further before the looks.
_STRICTNESS = 1, 1, 2, 2, 3, 2, 3
_PATIENCE_A_TILE = 120  # edits that bring nothing better
_POLISH_A_TILE = 15, 30, 50, 100, 200  # the same once it lacks nothing, for each effort
_PENALTY_IN_POLISH = 15
_STEPS_BETWEEN_NEWS = 50_000
_ANY_COST = 10**9


def attempt(recipe: Recipe, seed: object, number: int) -> Generator[int, None, Made]:
    """It yields the steps that it has taken since it last did."""
    rng = SeededRandom(seed, number)
    sketcher = Sketcher(recipe, rng, number)
    strictness = _STRICTNESS[number % len(_STRICTNESS)]
    judge, told = Judge(sketcher, strictness), 0
    best = current = judge(sketcher.first(), _ANY_COST)
    assert best and current
    leeway = _LEEWAY_ROUND_A_LINE if sketcher.line_is_kept else _LEEWAY
    lowest, idle, tiles = best.cost, 0, max(sketcher.free.bit_count(), 4)
    while judge.tally.used < recipe.steps_an_attempt:
        if idle > tiles * (_PATIENCE_A_TILE if best.lacks else _POLISH_A_TILE[recipe.effort - 1]):
            break
        idle += 1
        to_beat = current.cost + rng.leeway(leeway * strictness if current.lacks else _LEEWAY)
        penalty = 0 if best.lacks else _PENALTY_IN_POLISH
        if trial := judge(sketcher.edited(current.sketch), to_beat, penalty):
            if _rank(trial) < _rank(best):
                best, idle = trial, 0
            if (current := trial).cost < lowest:
                lowest, idle = trial.cost, 0
        if judge.tally.used - told > _STEPS_BETWEEN_NEWS:
            yield judge.tally.used - told
            told = judge.tally.used
    made = finished(best, sketcher, judge.tally)
    yield judge.tally.used - told
    return made


def _rank(candidate: Candidate) -> tuple[int, int]:
    return gravity(candidate.lacks), candidate.cost
