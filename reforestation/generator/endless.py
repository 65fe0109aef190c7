"""Levels for Endless, where the player picks only a difficulty and which mechanics may come."""

from collections.abc import Sequence
from itertools import count

from reforestation.generator.chance import SeededRandom
from reforestation.generator.making import search
from reforestation.generator.recipe import recipe_for
from reforestation.rules import Level
from reforestation.solver.mechanics import Mechanic, mechanics_in


def suits(level: Level, chosen: Sequence[Mechanic]) -> bool:
    """It has no other mechanics. Whoever picks out a few wants to meet one of them."""
    found = set(mechanics_in(level))
    return found <= set(chosen) and bool(found or len(chosen) in (0, len(Mechanic)))


def endless_level(
    difficulty: int, seed: int, chosen: Sequence[Mechanic] = tuple(Mechanic)
) -> Level:
    """The mechanics are drawn anew after a search that misses, so no awkward mix can stall it."""
    counts = (0, 1, 1, 1, 2) if len(chosen) == len(Mechanic) else (1, 1, 2) if chosen else (0,)
    rng = SeededRandom(seed, "mechanics")

    def found_by(number: int) -> Level | None:
        drawn = [rng.pick(chosen) for _ in range(min(rng.pick(counts), difficulty))]
        good = search(recipe_for(mechanics=drawn, difficulty=difficulty), seed + number).good
        return min(good, key=lambda made: made.rank).level if good else None

    return next(filter(None, map(found_by, count())))
