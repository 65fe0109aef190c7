"""A kinder game in which order does not matter, and what any win must include.

Nothing is ever lost here: a tile can be forest and lake at once, Rain falls for ever and fire does
not spread. So a set of placements fills at least what it fills in any real order that wins.

A placement is a card on a tile, numbered `kind * plane + bit`. A set of them is one integer.
"""

from typing import NamedTuple

from reforestation.rules import CARDS, Card
from reforestation.rules.settling import Covers, Terrain, around, beside, downhill, uphill
from reforestation.solver.budget import Budget

FOREST, LAKE, RAIN, BEAVER = map(CARDS.index, (Card.FOREST, Card.LAKE, Card.RAIN, Card.BEAVER))

# forest, lake, watered, beavers, Forest cards, and the lakes that certainly exist at some time
Reach = tuple[int, int, int, int, int, int]


class Clash(NamedTuple):
    placement: int
    taken: int  # the tiles that it takes for good
    lost: int  # those that then stay bare, or the meadows that it floods


class Relaxed:
    """The relaxed game that starts from one real position."""

    __slots__ = (
        "burning",
        "floodable",
        "growable",
        "plane",
        "rim",
        "spreading",
        "start",
        "terrain",
    )

    def __init__(self, terrain: Terrain, plane: int, covers: Covers) -> None:
        forest, lake, fire = covers.forest, covers.lake, covers.fire
        self.terrain, self.plane, self.burning = terrain, plane, fire
        # No win covers a meadow, so it is a wall here, and forest on its rim is never watered.
        goal = terrain.goal
        self.rim = beside(terrain.meadow, terrain.stride) & goal
        self.spreading = goal ^ self.rim
        self.growable = goal & ~(forest | lake)
        # Forest may burn, be doused, and only then take a spill.
        self.floodable = goal if fire else self.growable
        self.start: Reach = (forest, lake, beside(lake, terrain.stride), 0, 0, lake)

    def place(self, reach: Reach, placements: tuple[int, ...], sunk: int = 0) -> Reach:
        """Add placements and spread. Forest does not grow into the `sunk` tiles."""
        forest, lake, watered, beavers, planted, certain = reach
        terrain = self.terrain
        stride = terrain.stride
        for placement in placements:
            kind, index = divmod(placement, self.plane)
            if kind == FOREST:
                planted |= 1 << index
            elif kind == LAKE:
                certain |= 1 << index
            elif kind == RAIN:
                watered |= around(1 << index, stride)
            elif kind == BEAVER:
                beavers |= 1 << index
        forest |= planted
        lake |= certain
        while True:
            while terrain.drops and (spilled := downhill(lake, terrain) & self.floodable & ~lake):
                lake |= spilled
            watered |= lake << 1 | lake >> 1 | lake << stride | lake >> stride
            spreading = watered & self.spreading
            bare = self.growable & ~(forest | sunk)
            front = forest & spreading
            while grown := (front << 1 | front >> 1 | front << stride | front >> stride) & bare:
                forest, bare, front = forest | grown, bare ^ grown, grown & spreading
            if not beavers or not (flooded := beside(beavers & lake, stride) & forest & ~lake):
                return forest, lake, watered, beavers, planted, certain
            lake |= flooded

    def clash(self, placements: tuple[int, ...], budget: Budget) -> Clash | None:
        """A stricter test for a full set, which spares most searches for an order."""
        for at, placement in enumerate(placements):
            budget.spend(0)
            if found := self.clash_of(placement, placements[:at] + placements[at + 1 :]):
                return found
        return None

    def clash_of(
        self, placement: int, others: tuple[int, ...], spills: bool = True
    ) -> Clash | None:
        """A Forest or Lake card splits play in two. Before it, at best everything else happens.

        After it, its tile is no longer the other thing, and nor is any tile that it must flood.
        """
        kind, index = divmod(placement, self.plane)
        tile = taken = 1 << index
        if kind > LAKE or (kind == FOREST and not tile & self.start[1]):
            return None
        if index in others or index + self.plane in others:
            return None
        forest, lake, _, beavers, planted, _ = self.place(self.start, others)
        if kind == FOREST:
            after = self.place((forest | tile, lake & ~tile, 0, beavers, planted, 0), others)
        else:
            taken = self.spill(tile, forest) if spills else tile
            after = self.place((forest & ~tile, lake | tile, 0, beavers, 0, 0), others, taken)
        lost = taken & self.terrain.meadow or self.growable & ~(after[0] | after[1])
        return Clash(placement, taken, lost) if lost else None

    def spill(self, lake: int, dams: int) -> int:
        """All that is water once these tiles are, if nothing but `dams` is in the way."""
        while self.terrain.drops and (below := downhill(lake, self.terrain) & ~(lake | dams)):
            lake |= below
        return lake

    def wanting(self, reach: Reach) -> int:
        """The tiles that stand between this reach and a win."""
        forest, lake, watered, beavers, planted, certain = reach
        tiles = self.growable & ~(forest | lake) | self.burning & ~watered | beavers & ~lake
        if self.rim:
            tiles |= beside(certain & ~planted, self.terrain.stride) & self.rim & ~lake
        return tiles

    def need(self, reach: Reach, tile: int) -> int:
        """Placements of which a win must add at least one, for the sake of one wanting tile."""
        _, lake, watered, beavers, planted, certain = reach
        if tile & self.burning and not tile & watered:
            return self.helpers(reach, 0, 0, tile)
        if tile & beavers and not tile & lake:
            return self.helpers(reach, 0, tile, 0)
        if tile & self.rim and (lakes := beside(tile, self.terrain.stride) & certain & ~planted):
            # Watered forest here would spoil the meadow: flood it, or fill the lake beside it.
            return self.helpers(reach, 0, tile, 0) | lakes & -lakes & self.terrain.plain
        return self.helpers(reach, tile, tile, 0)

    def helpers(self, reach: Reach, to_plant: int, to_flood: int, to_water: int) -> int:
        """Placements of which one is needed to plant, flood or water any one of these tiles."""
        forest, lake, watered, beavers, _, _ = reach
        terrain, plane = self.terrain, self.plane
        stride = terrain.stride
        front = to_plant
        while True:
            while front := front & self.growable:
                edge = (
                    front << 1 | front >> 1 | front << stride | front >> stride
                ) & self.spreading
                to_water |= edge & ~watered
                front = edge & watered & ~to_plant
                to_plant |= front
            to_flood |= beside(to_water, stride) & terrain.land
            while terrain.drops and (
                above := uphill(to_flood & self.floodable, terrain) & ~to_flood
            ):
                to_flood |= above
            if not beavers:
                break
            # A beaver already placed may be waiting for its lake, or for forest to fell.
            idle = beside(to_flood, stride) & beavers & ~(lake | to_flood)
            front = beside(beavers & lake, stride) & to_flood & ~(forest | to_plant)
            if not idle | front:
                break
            to_flood, to_plant = to_flood | idle, to_plant | front

        plain = terrain.plain
        return (
            to_plant & plain
            | (to_flood & plain) << LAKE * plane
            | (around(to_water, stride) & (1 << plane) - 1) << RAIN * plane
            # A Beaver floods only forest, so on a tile still to be planted it cannot come first.
            | (beside(to_flood & ~to_plant, stride) & plain & ~beavers) << BEAVER * plane
        )
