"""How the model players fare on the shipped lands. This needs no display."""

from collections import Counter
from collections.abc import Iterable, Iterator
from statistics import fmean, median
from typing import NamedTuple

from benchmarks.common import Row
from reforestation.formats.fitted_land import FittedLand
from reforestation.generator.lands.biomes import BIOMES
from reforestation.generator.lands.targets import HOVERER_RUNS, NEWCOMER_RUNS
from reforestation.playthrough.expeditions.stock import SHIPPED_SEEDS, shipped_land
from reforestation.rules.expedition import Expedition
from reforestation.rules.land import Difficulty
from reforestation.solver.explorers import Trail, hoverer, newcomer, replayed

# Fitting used none of these.
_HOVERER_SEEDS = range(HOVERER_RUNS, HOVERER_RUNS + 10)
_NEWCOMER_SEEDS = range(NEWCOMER_RUNS, NEWCOMER_RUNS + 5)


class _End(NamedTuple):
    won: bool
    districts: int
    animals: int
    score: int
    chain: int


class _Trial(NamedTuple):
    """One land at one difficulty."""

    last_target: int
    hoverers: list[_End]
    newcomers: list[_End]
    planner: _End


def land_tuning() -> Iterator[Row]:
    lands = [shipped_land(seed, biome) for biome in BIOMES for seed in SHIPPED_SEEDS]
    fair = [_trial(land, Difficulty.FAIR) for land in lands]
    yield from _hoverer_rows([end for trial in fair for end in trial.hoverers])
    yield from _planner_rows(fair)
    yield from _newcomer_rows([end for trial in fair for end in trial.newcomers])
    yield from _hard_rows([_trial(land, Difficulty.HARD) for land in lands])


def _trial(land: FittedLand, difficulty: Difficulty) -> _Trial:
    """The planner's moves are those that are stored with the land."""
    game = Expedition(land.at(difficulty))

    def end(trail: Trail) -> _End:
        run = trail.run
        districts, animals = (len(game.letters_in(mask)) for mask in (run.clear, run.hearts))
        return _End(run.finished, districts, animals, run.score, run.longest)

    return _Trial(
        max(game.land.targets or [0]),
        [end(hoverer(game, seed)) for seed in _HOVERER_SEEDS],
        [end(newcomer(game, seed)) for seed in _NEWCOMER_SEEDS],
        end(replayed(game, land.moves)),
    )


def _hoverer_rows(ends: list[_End]) -> Iterator[Row]:
    opened = [end.districts for end in ends]
    yield Row("Fair: fewest districts that the hoverer opens", min(opened), None, 3, _tally(opened))
    usual = _percent(6 <= count <= 8 for count in opened)
    yield Row("Fair: its runs that open 6 to 8, in %", usual, None, 67, f"of {len(ends)} runs")
    yield Row("Fair: its wins, in %", _percent(end.won for end in ends), 5, None, _usual(ends))


def _planner_rows(trials: list[_Trial]) -> Iterator[Row]:
    leads = [each.planner.score / fmean(end.score for end in each.hoverers) for each in trials]
    detail = f"on {len(trials)} lands; the median is {median(leads):.2f}"
    yield Row("Fair: the planner's least score against the hoverer's", min(leads), None, 2, detail)
    ends = [trial.planner for trial in trials]
    least = min(end.chain for end in ends)
    yield Row("Fair: its longest chain, where that is shortest", least, None, 15, _usual(ends))


def _newcomer_rows(ends: list[_End]) -> Iterator[Row]:
    wins, lost_in = _percent(e.won for e in ends), [e.districts for e in ends if not e.won]
    yield Row("Fair: the newcomer's wins, in %", wins, 60, 30, _usual(ends))
    first = min(end.districts for end in ends)
    yield Row("Fair: first district in which it loses", first, None, 5, _tally(lost_in))


def _hard_rows(trials: list[_Trial]) -> Iterator[Row]:
    losses = _percent(not end.won for trial in trials for end in trial.hoverers)
    wins = _percent(end.won for trial in trials for end in trial.newcomers)
    yield Row(
        "Hard: the hoverer's losses, in %", losses, None, 100, f"the newcomer wins {wins:.1f}%"
    )
    spare = max(100 * (each.planner.score / each.last_target - 1) for each in trials)
    detail = f"it wins {sum(each.planner.won for each in trials)} of {len(trials)}"
    yield Row("Hard: the most that the planner has to spare, in %", spare, 10, None, detail)


def _percent(facts: Iterable[bool]) -> float:
    return 100 * fmean(facts)


def _tally(districts: list[int]) -> str:
    counts = sorted(Counter(districts).items())
    return "runs by district, " + ", ".join(f"{at}: {count}" for at, count in counts)


def _usual(ends: list[_End]) -> str:
    _, districts, animals, score, chain = map(median, zip(*ends, strict=True))
    return (
        f"medians: score {score:g}, districts {districts:g}, animals {animals:g}, chain {chain:g}"
    )
