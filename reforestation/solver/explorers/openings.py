"""The few tiles on which a card is worth trying."""

from collections.abc import Iterator

from reforestation.rules.expedition import Expedition, Run
from reforestation.rules.moves import Card
from reforestation.rules.settling import Tiles, around, beside, uphill


def each_tile(mask: Tiles) -> Iterator[Tiles]:
    while mask:
        yield (tile := mask & -mask)
        mask ^= tile


def scoring_tiles(expedition: Expedition, run: Run, card: Card) -> Tiles:
    """Includes every tile on which the card scores more than one point."""
    terrain = expedition.open_terrain(run.clear)
    stride, (forest, lake, fire) = terrain.stride, run.covers
    bare = terrain.land & ~run.covers.any
    # Water on one of these starts something.
    thirsty = forest & beside(bare, stride) | fire
    if card is Card.RAIN:
        return around(thirsty, stride) & terrain.tiles
    wells = beside(thirsty, stride) | (uphill(bare, terrain) if terrain.drops else 0)
    if card is Card.BEAVER:
        return beside(forest & wells, stride) & lake & terrain.plain
    free = terrain.plain & ~fire
    last = _last_tiles(expedition, terrain.goal & ~run.covers.filled)
    if card is Card.LAKE:
        return (wells | last) & free & ~lake
    return (beside(lake, stride) & beside(bare, stride) | last) & free & ~forest


def _last_tiles(expedition: Expedition, unfilled: Tiles) -> Tiles:
    """Those that are all that a district lacks."""
    lacking = (unfilled & tiles for tiles in expedition.tiles.values())
    return sum(tiles for tiles in lacking if tiles.bit_count() == 1)


def laying_tiles(expedition: Expedition, run: Run) -> Tiles:
    """Where a lake would lengthen a shore that forest could run along."""
    terrain = expedition.open_terrain(run.clear)
    stride, bare = terrain.stride, terrain.land & ~run.covers.any
    wet = bare & beside(run.covers.lake, stride)
    next_in_line = beside(wet & beside(wet, stride), stride) & bare & ~wet
    return beside(next_in_line, stride) & terrain.plain & (bare | run.covers.forest)
