"""Writes the stock in `assets/lands`: `python -m tools.lands [--refit] [BIOME...]`.

`--refit` keeps each land and the planner's moves, and fits only the targets afresh.
"""

import sys

from reforestation.formats.fitted_land import fitted_to_line
from reforestation.generator.lands.biomes import BIOMES
from reforestation.generator.lands.making import fitted_land, refitted
from reforestation.playthrough.expeditions.stock import SHIPPED_SEEDS, shipped_land, stock_path


def main(arguments: list[str]) -> int:
    biomes = [word for word in arguments if word != "--refit"]
    if not BIOMES.keys() >= set(biomes):
        print(f"usage: python -m tools.lands [--refit] [{'] ['.join(BIOMES)}]", file=sys.stderr)
        return 2
    for biome in biomes or BIOMES:
        if "--refit" in arguments:
            lands = [refitted(shipped_land(seed, biome)) for seed in SHIPPED_SEEDS]
        else:
            lands = [fitted_land(seed, biome) for seed in SHIPPED_SEEDS]
        lines = "".join(fitted_to_line(land) + "\n" for land in lands)
        stock_path(biome).write_text(lines, encoding="utf-8", newline="\n")
        print(biome, flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
