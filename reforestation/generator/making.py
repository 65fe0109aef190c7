"""Whole levels: from a recipe, and without end."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, islice
from math import inf

from reforestation.errors import ReforestationError
from reforestation.generator.climb import attempt
from reforestation.generator.judge import Candidate
from reforestation.generator.recipe import USUAL, Recipe, SeededRandom
from reforestation.reasons.levels import Flaw, Requirement
from reforestation.rules import Level
from reforestation.solver.mechanics import Mechanic, mechanics_in

ATTEMPTS = 40
_STEPS = 15_000_000
FIRST_NAMES = (
    "Alder Aspen Birch Bracken Cedar Clover Fern Hazel Heron Juniper Larch Maple Moss"
    " Otter Rowan Sedge Thistle Willow Wren Yew"
)
LAST_NAMES = (
    "Bank Brook Coppice Dale Dell Fell Ford Glade Glen Grove Heath Hollow Marsh Mere"
    " Moor Reach Ridge Rise Tarn Vale"
)


def attempts_from(recipe: Recipe, seed: int, first: int, step: int) -> Iterator[Candidate]:
    """One worker's share of a seed's attempts."""
    for number in count(first, step):
        yield attempt(recipe, seed, number)


def first_success(attempts: Iterable[Candidate], steps: float = _STEPS) -> Candidate:
    """The attempts come in their order, so the number of cores cannot change the answer."""
    failures: Counter[Requirement] = Counter()
    for candidate in attempts:
        if not candidate.failed:
            rng = SeededRandom(*candidate.level.board)
            name = " ".join(rng.pick(names.split()) for names in (FIRST_NAMES, LAST_NAMES))
            return replace(candidate, level=replace(candidate.level, name=name))
        failures[candidate.failed] += 1
        if (steps := steps - candidate.steps) < 0:
            break
    commonest, times = failures.most_common(1)[0]
    raise ReforestationError(
        Flaw.NONE_FOUND(count=failures.total(), times=times, requirement=commonest())
    )


def first_level(recipe: Recipe, seed: int) -> Level:
    return first_success(islice(attempts_from(recipe, seed, 0, 1), ATTEMPTS)).level


def suits(level: Level, chosen: Sequence[Mechanic]) -> bool:
    """It has no other mechanics. Whoever picks out a few wants to meet one of them."""
    found = set(mechanics_in(level))
    return found <= set(chosen) and bool(found or len(chosen) in (0, len(Mechanic)))


def endless_level(
    difficulty: int, seed: int, chosen: Sequence[Mechanic] = tuple(Mechanic)
) -> Level:
    """The mechanics are drawn anew every other attempt, so one awkward mix cannot stall it."""
    counts = (0, 1, 1, 1, 2) if len(chosen) == len(Mechanic) else (1, 1, 2) if chosen else (0,)

    def one(number: int) -> Candidate:
        rng = SeededRandom(seed, "recipe", number // 2)
        drawn = {rng.pick(chosen) for _ in range(rng.pick(counts))}
        mechanics = tuple(mechanic for mechanic in Mechanic if mechanic in drawn)
        return attempt(Recipe(*USUAL[difficulty], mechanics[:difficulty], difficulty), seed, number)

    return first_success(map(one, range(10 * ATTEMPTS)), inf).level
