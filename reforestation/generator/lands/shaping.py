"""The shape of an expedition's land: its tiles, heights and districts."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from reforestation.generator.lands.biomes import BIOMES
from reforestation.generator.lands.chance import Chance
from reforestation.generator.lands.courses import river_courses
from reforestation.generator.lands.districts import divide
from reforestation.generator.lands.draft import Draft
from reforestation.generator.lands.features import add_features
from reforestation.generator.lands.flaws import flaws_of, is_well_divided
from reforestation.generator.lands.landforms import Landform
from reforestation.generator.lands.relief import dry_land
from reforestation.generator.lands.strokes import Brush
from reforestation.generator.lands.water import add_water
from reforestation.rules.level import Rows
from reforestation.solver.mechanics import Mechanic

BIOME_MECHANICS: dict[str, frozenset[Mechanic]] = {
    name: biome.mechanics for name, biome in BIOMES.items()
}
MOST_TRIES, TRIES_ON_ONE_COAST = 18, 3


class Geography(NamedTuple):
    board: Rows
    heights: Rows | None
    map: Rows
    name: str  # one of `LANDFORM_NAMES`


def shape_land(seed: int, biome: str, mechanics: frozenset[Mechanic] | None = None) -> Geography:
    """`mechanics` replaces the biome's own. The same arguments always give the same land."""
    setting = BIOMES[biome]
    if mechanics is None:
        mechanics = setting.mechanics
    # Python refuses to write a huge number in decimal.
    chance = Chance(biome, hex(seed))
    form = setting.landforms[seed % len(setting.landforms)]
    tries = []
    drafts = _drafts(form, mechanics, mechanics.difference(setting.background), chance)
    for draft in islice(drafts, MOST_TRIES):
        tries.append((flaws := flaws_of(draft, mechanics), draft))
        if not any(flaws):
            break
    _, draft = min(tries, key=lambda tried: tried[0])
    heights = draft.height_rows() if any(draft.heights.values()) else None
    return Geography(draft.tile_rows(), heights, draft.district_rows(), form.name)


def _drafts(
    form: Landform, mechanics: frozenset[Mechanic], featured: frozenset[Mechanic], chance: Chance
) -> Iterator[Draft]:
    while True:
        brush = Brush(chance)
        dry = dry_land(form, brush, chance, has_slopes=Mechanic.SLOPES in mechanics)
        courses = river_courses(dry, brush.strokes(form.rivers), chance)
        divide(dry, {cell for course in courses for cell in course}, chance)
        if not is_well_divided(dry):
            continue
        for _ in range(TRIES_ON_ONE_COAST):
            draft = dry.copy()
            add_water(draft, courses, chance)
            add_features(draft, mechanics, featured, chance)
            yield draft
