"""The shape of an expedition's land: its tiles, heights and districts."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from reforestation.generator.lands.biomes import BIOMES
from reforestation.generator.lands.chance import Chance
from reforestation.generator.lands.courses import river_courses
from reforestation.generator.lands.districts import divide
from reforestation.generator.lands.draft import Draft
from reforestation.generator.lands.features import add_features
from reforestation.generator.lands.fuses import longest_chain
from reforestation.generator.lands.grid import neighbours
from reforestation.generator.lands.landforms import Landform
from reforestation.generator.lands.relief import dry_land
from reforestation.generator.lands.strokes import Brush
from reforestation.generator.lands.water import add_water, shore_lacking
from reforestation.rules import Cover
from reforestation.rules.land import FIRST_DISTRICT
from reforestation.rules.level import Rows
from reforestation.solver.mechanics import SYMBOL_OF, Mechanic

BIOME_MECHANICS: dict[str, frozenset[Mechanic]] = {
    name: biome.mechanics for name, biome in BIOMES.items()
}
MOST_TRIES = 12
TILE_COUNTS, DISTRICT_SIZES = range(285, 326), range(19, 31)
LEAST_LAKE_SHARE = 0.11
SHORE_LEEWAY = 1
PLANNED_DIGS, LEAST_PLANNED_CHAIN = 4, 16
MOST_READY_CHAIN = 10  # before any digging
LEAST_FIRST_CHAIN = 4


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
    for _ in range(MOST_TRIES):
        draft = _drafted(form, mechanics, mechanics.difference(setting.background), chance)
        tries.append((flaws := len(list(_flaws(draft, mechanics))), draft))
        if not flaws:
            break
    _, draft = min(tries, key=lambda tried: tried[0])
    heights = draft.height_rows() if any(draft.heights.values()) else None
    return Geography(draft.tile_rows(), heights, draft.district_rows(), form.name)


def _drafted(
    form: Landform, mechanics: frozenset[Mechanic], featured: frozenset[Mechanic], chance: Chance
) -> Draft:
    brush = Brush(chance)
    draft = dry_land(form, brush, chance, has_slopes=Mechanic.SLOPES in mechanics)
    courses = river_courses(draft, brush.strokes(form.rivers), chance)
    divide(draft, {cell for course in courses for cell in course}, chance)
    add_water(draft, courses, chance)
    add_features(draft, mechanics, featured, chance)
    return draft


def _flaws(draft: Draft, mechanics: frozenset[Mechanic]) -> Iterator[str]:
    board, districts = draft.board(), draft.districts
    sizes = Counter(districts[cell] for cell in draft.playable())
    first = [cell for cell in draft.tiles if districts[cell] == FIRST_DISTRICT]
    choices = {districts[side] for cell in first for side in neighbours(cell, districts)}
    letters = draft.district_rows()
    first_tiles = sum(
        board.bit(cell) for cell in board.cells() if letters[cell.y][cell.x] == FIRST_DISTRICT
    )
    symbols = "".join(draft.tile_rows())
    checks = {
        "size": len(draft.tiles) in TILE_COUNTS and board.width > board.height,
        "district sizes": all(size in DISTRICT_SIZES for size in sizes.values()),
        "first choice": len(choices - {FIRST_DISTRICT}) > 1,
        "water": len(draft.all_of(Cover.LAKE)) >= LEAST_LAKE_SHARE * len(draft.tiles),
        "shores": max(shore_lacking(draft).values()) <= SHORE_LEEWAY,
        "mechanics": all(SYMBOL_OF[each] in symbols for each in mechanics if each in SYMBOL_OF),
        "first chain": longest_chain(board, 0, first_tiles) >= LEAST_FIRST_CHAIN,
        "ready chain": longest_chain(board, 0) <= MOST_READY_CHAIN,
        "planned chain": longest_chain(board, PLANNED_DIGS) >= LEAST_PLANNED_CHAIN,
    }
    return (flaw for flaw, is_met in checks.items() if not is_met)
