"""Makes an expedition's land: shapes it, gives it an economy, vets it, and fits its targets."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from reforestation.errors import ReforestationError
from reforestation.formats.fitted_land import FittedLand
from reforestation.generator.lands.chance import Chance
from reforestation.generator.lands.economy import with_economy
from reforestation.generator.lands.shaping import BIOME_MECHANICS, shape_land
from reforestation.generator.lands.targets import Hovered, fair_goals, hard_goals, hoverer_scores
from reforestation.reasons.levels import Flaw
from reforestation.rules.expedition import Expedition
from reforestation.rules.land import Difficulty, Land
from reforestation.rules.run_moves import RunMove
from reforestation.solver.explorers.planning import planning
from reforestation.solver.explorers.trail import replayed, scores_of
from reforestation.solver.explorers.work import Work, as_part, result_of
from reforestation.solver.mechanics import Mechanic

MOST_SHAPES = 12
LEAST_CHAIN = 15
LEAST_DISTRICTS = 3  # that the hoverer opens
LEAST_LEAD = 1.45  # the planner's score over the hoverer's mean, with no targets
MEDAL_SHARES = 0.8, 1.0  # of the planner's score
# Between the seeds of one land's shapes. A multiple of 60 keeps to the landform of the first.
_SEED_STRIDE = 60 * 10**9
_VETTED = 0.7  # of the whole work
_FIRST_SHAPE = 0.75  # of the vetting. Each later shape takes this share of what is left.
_REPORT_EVERY = 0.02


class _Vetted(NamedTuple):
    calm: Land
    moves: tuple[RunMove, ...]
    hovered: Hovered


def making_land(
    seed: int, biome: str, difficulty: Difficulty, mechanics: frozenset[Mechanic] | None = None
) -> Iterator[float | Land]:
    """Yields the share that is done, now and then, and last the land.

    The same arguments always give the same land. Difficulty changes only its targets.
    """
    work, reported = _land(seed, biome, difficulty, mechanics), 0.0
    yield reported
    while True:
        try:
            share = next(work)
        except StopIteration as done:
            yield from (1.0, done.value)
            return
        if share >= reported + _REPORT_EVERY:
            yield (reported := share)


def fitted_land(seed: int, biome: str) -> FittedLand:
    """The land at every difficulty."""
    return result_of(_fitted(seed, result_of(_vetted(seed, biome, None))))


def refitted(old: FittedLand) -> FittedLand:
    """With targets fitted afresh to the moves that the planner found before."""
    calm = Expedition(old.calm)
    land = _with_medals(old.calm, replayed(calm, old.moves).run.score)
    return result_of(_fitted(old.seed, _Vetted(land, old.moves, result_of(hoverer_scores(calm)))))


def _land(
    seed: int, biome: str, difficulty: Difficulty, mechanics: frozenset[Mechanic] | None
) -> Work[Land]:
    if difficulty is Difficulty.CALM:
        return (yield from _vetted(seed, biome, mechanics)).calm
    vetted = yield from as_part(_vetted(seed, biome, mechanics), 0, _VETTED)
    return (yield from as_part(_fitted(seed, vetted), _VETTED, 1)).at(difficulty)


def _vetted(seed: int, biome: str, mechanics: frozenset[Mechanic] | None) -> Work[_Vetted]:
    if mechanics is None:
        mechanics = BIOME_MECHANICS[biome]
    start = 0.0
    for shape in range(MOST_SHAPES):
        end = start + (1 - start) * _FIRST_SHAPE
        work = _tried(seed + shape * _SEED_STRIDE, biome, mechanics)
        if vetted := (yield from as_part(work, start, end)):
            return vetted
        start = end
    raise ReforestationError(Flaw.NO_GOOD_LAND())


def _tried(seed: int, biome: str, mechanics: frozenset[Mechanic]) -> Work[_Vetted | None]:
    """No test here looks at targets, so a refit leaves the same land for each seed."""
    shape, chance = shape_land(seed, biome, mechanics), Chance("economy", biome, hex(seed))
    if not (land := (yield from as_part(with_economy(shape, mechanics, chance), 0.05, 0.2))):
        return None
    calm = Expedition(replace(land, theme=biome))
    hovered = yield from as_part(hoverer_scores(calm), 0.2, 0.4)
    # A score that falls in a district is short of any step.
    if min(hovered.worst_gains[: LEAST_DISTRICTS - 1]) < 0:
        return None
    moves, run = yield from as_part(planning(calm), 0.4, 1)
    if run.longest < LEAST_CHAIN or run.score < LEAST_LEAD * hovered.means[-1]:
        return None
    return _Vetted(_with_medals(calm.land, run.score), moves, hovered)


def _with_medals(land: Land, planned: int) -> Land:
    medals = (int(planned * share) // 50 * 50 for share in MEDAL_SHARES)
    return replace(land, medals=tuple(medals))


def _fitted(seed: int, vetted: _Vetted) -> Work[FittedLand]:
    calm = Expedition(vetted.calm)
    planned = scores_of(calm, vetted.moves)
    fair = yield from fair_goals(calm, vetted.hovered, planned)
    fitted = FittedLand(seed, vetted.calm, fair, hard_goals(fair, planned), vetted.moves)
    for difficulty in Difficulty:
        # The moves end in `Finish`, so this raises unless they win.
        replayed(Expedition(fitted.at(difficulty)), fitted.moves)
    return fitted
