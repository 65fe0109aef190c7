"""`generate --expedition`."""

from argparse import Namespace

from reforestation.cli.terminal import Progress, check_new_level_path
from reforestation.errors import printable
from reforestation.generator.lands.making import making_land
from reforestation.generator.lands.shaping import BIOME_MECHANICS
from reforestation.rules.land import Difficulty, Land
from reforestation.solver.mechanics import Mechanic
from reforestation.storage.level_files import write_land


def run(options: Namespace) -> int:
    check_new_level_path(options.output, options.force)
    mechanics = frozenset(map(Mechanic, options.mechanics or ())) or None
    biome, difficulty = (
        options.biome or _biome_for(mechanics),
        Difficulty(options.targets or "fair"),
    )
    with Progress("Making the land", 100) as shown:
        for made in making_land(options.seed, biome, difficulty, mechanics):
            if not isinstance(made, Land):
                shown.tick(round(made * 100))
    assert isinstance(made, Land)
    write_land(options.output, made)
    targets = f"last target {made.targets[-1]}" if made.targets else "no targets"
    print(f"{printable(options.output)}: {made.name}, in {biome}, {targets}.")
    return 0


def _biome_for(mechanics: frozenset[Mechanic] | None) -> str:
    """The first that has them all."""
    return next(biome for biome, own in BIOME_MECHANICS.items() if own >= (mechanics or set()))
