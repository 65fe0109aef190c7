"""Writes the twists that are Sunday's daily: `python -m tools.sundays`.

A released date must keep its level, so the file is never written again once it has shipped.
"""

from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import count

from reforestation import Level, ReforestationError, generate
from reforestation.playthrough.stock import SUNDAY_TWISTS, WEEKS
from tools.endless import write_lines

# In turn, so that no two Sundays running are alike. These mixes were liked best in blind play.
_MECHANICS = (
    "slopes,fire",
    "meadow",
    "wilderness,fire",
    "meadow,beaver",
    "meadow,fire",
    "wilderness,meadow",
    "fire,beaver",
    "rain,meadow",
    "slopes,meadow",
)


def twist_of(week: int) -> Level:
    mechanics, size = _MECHANICS[week % len(_MECHANICS)], (5 + week % 2, 5)
    seeds = count(1000 * week)
    while True:
        with suppress(ReforestationError):
            seed = next(seeds)
            return generate(seed, size=size, cards=4, mechanics=mechanics, style="twist", effort=2)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        write_lines(SUNDAY_TWISTS, pool.map(twist_of, range(WEEKS)))
