"""The generator, in CPU time on one core, at the default effort."""

from collections.abc import Iterator
from itertools import takewhile
from statistics import median
from time import process_time
from typing import NamedTuple

from benchmarks.common import Row
from benchmarks.plain_climb import climb
from reforestation.generator.making import search
from reforestation.generator.recipe import Recipe, recipe_for
from reforestation.host.jobs import ProcessJob

_SEEDS = range(10)
_SECONDS_FOR_A_TWIST, _SECONDS_OF_PLAIN_CLIMB = 60, 180


class Outcome(NamedTuple):
    seconds: float
    good: int  # the levels that it chose among


def outcomes_of(recipe: Recipe) -> tuple[list[Outcome], int]:
    """Each seed's, and the kilobytes that the process came to hold."""
    found = []
    for seed in _SEEDS:
        began = process_time()
        good = len(search(recipe, seed).good)
        found.append(Outcome(process_time() - began, good))
    with open("/proc/self/status") as status:
        return found, next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))


def _in_a_worker(recipe: Recipe) -> tuple[list[Outcome], int]:
    job = ProcessJob(outcomes_of, (recipe,))
    assert job.wait(3600)
    found: tuple[list[Outcome], int] = job.result()
    return found


def _plain_twists_a_minute(piece: str) -> float:
    end = process_time() + _SECONDS_OF_PLAIN_CLIMB
    found = sum(takewhile(lambda _: process_time() < end, climb(piece, seed=0)))
    return max(found, 1) * 60 / _SECONDS_OF_PLAIN_CLIMB


def generator() -> Iterator[Row]:
    outcomes, most = _in_a_worker(recipe_for(difficulty=3))
    times = [outcome.seconds for outcome in outcomes]
    yield Row("Good levels of difficulty 3, of ten", sum(o.good > 0 for o in outcomes), least=10)
    yield Row("Their median, in seconds", median(times), 15, detail=f"slowest {max(times):.0f} s")
    for mechanic, piece in ("meadow", "o"), ("fire", "x"):
        outcomes, held = _in_a_worker(recipe_for((5, 5), 4, [mechanic], style="twist"))
        times, most = [outcome.seconds for outcome in outcomes], max(most, held)
        in_time = sum(good > 0 and took <= _SECONDS_FOR_A_TWIST for took, good in outcomes)
        detail = f"median {median(times):.1f} s, slowest {max(times):.1f} s"
        yield Row(f"Twists with {mechanic} within 60 s, of ten", in_time, least=8, detail=detail)
        ours = 60 * sum(outcome.good for outcome in outcomes) / sum(times)
        theirs = _plain_twists_a_minute(piece)
        detail = f"{ours:.1f} against {theirs:.1f}"
        yield Row(
            "Those a CPU minute, against a plain climb", ours / theirs, least=4, detail=detail
        )
    yield Row("Peak memory of a searching process, in MB", most / 1024, 200)
