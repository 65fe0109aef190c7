"""An errand is a card or two that would finish an animal's habitat.

They are found from the habitat's outline alone, so settling may still spoil one.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from reforestation.rules.land import Animal
from reforestation.rules.moves import Card
from reforestation.rules.settling import Covers, Terrain, Tiles, downhill, uphill
from reforestation.solver.explorers.openings import each_tile

Errand = tuple[tuple[Card, Tiles], ...]
_Outline = tuple[tuple[Card, int], ...]  # what each tile must be, by its bits from the heart


def errands(animal: Animal, terrain: Terrain, covers: Covers, district: Tiles) -> Iterator[Errand]:
    """Those of one card, and then those of two."""
    forest, lake, fire = covers
    free = terrain.plain & ~fire
    if animal is Animal.SALMON:
        yield from _salmon_errands(terrain, covers, district)
        return
    if animal is Animal.DEER:
        district &= terrain.land & ~covers.any
    elif animal is Animal.GOAT:
        district &= terrain.tiles ^ terrain.land
    has = {Card.FOREST: forest, Card.LAKE: lake}
    found = []
    for outline in _outlines(animal, terrain.stride):
        lacks_one = lacks_two = 0
        lacks_none = district
        for card, offset in outline:
            there, can_be = _moved(has[card], -offset), _moved(free & ~has[card], -offset)
            lacks_two = lacks_two & there | lacks_one & can_be
            lacks_one = lacks_one & there | lacks_none & can_be
            lacks_none &= there
        found += [(1, lacks_one, outline), (2, lacks_two, outline)]
    for _, hearts, outline in sorted(found, key=lambda each: each[0]):
        for heart in each_tile(hearts):
            tiles = ((card, _moved(heart, offset)) for card, offset in outline)
            yield tuple((card, tile) for card, tile in tiles if not tile & has[card])


def _salmon_errands(terrain: Terrain, covers: Covers, district: Tiles) -> Iterator[Errand]:
    if not terrain.drops:
        return
    free = terrain.plain & ~covers.fire & ~covers.lake
    above = uphill(district & ~covers.forest, terrain)
    below = downhill(covers.lake, terrain) & district
    for tile in each_tile((above | below) & free):
        yield ((Card.LAKE, tile),)
    for tile in each_tile(district & free & covers.forest):
        for source in each_tile(uphill(tile, terrain) & free):
            yield (Card.LAKE, tile), (Card.LAKE, source)


def _moved(mask: Tiles, offset: int) -> Tiles:
    return mask << offset if offset > 0 else mask >> -offset


@cache
def _outlines(animal: Animal, stride: int) -> list[_Outline]:
    def outline(forest: tuple[int, ...] = (), lake: tuple[int, ...] = ()) -> _Outline:
        return *((Card.FOREST, at) for at in forest), *((Card.LAKE, at) for at in lake)

    sides = -stride, -1, 1, stride
    corners = [(across, down) for across in (-1, 1) for down in (-stride, stride)]
    return {
        Animal.DUCK: [outline(sides, (0,))],
        Animal.DEER: [outline(sides)],
        Animal.BEAR: [outline((0, *sides, *map(sum, corners)))],
        Animal.FROG: [outline(lake=(0, *corner, sum(corner))) for corner in corners],
        Animal.OTTER: [outline(lake=tuple(range(-2 * at, 3 * at, at))) for at in (1, stride)],
        Animal.CRANE: [outline((0,), three) for three in combinations(sides, 3)],
        Animal.GOAT: [outline(corner) for corner in corners],
    }[animal]
