"""A kinder game in which order does not matter, and what any win must include.

Nothing is ever lost here: a tile can be forest and lake at once, Rain falls for ever and fire does
not spread. So a set of placements fills at least what it fills in any real order that wins.
"""

from dataclasses import dataclass
from typing import NamedTuple

from reforestation.rules import CARDS, Card
from reforestation.rules.settling import Covers, Terrain, Tiles, around, beside, downhill, uphill
from reforestation.solver.budget import Budget
from reforestation.solver.placements import Line, MoveSet, Placement

FOREST, LAKE, RAIN, BEAVER = map(CARDS.index, (Card.FOREST, Card.LAKE, Card.RAIN, Card.BEAVER))


@dataclass(slots=True)
class Reach:
    """All that some placements can lead to in the relaxed game."""

    forest: Tiles
    lake: Tiles
    watered: Tiles = 0
    beavers: Tiles = 0
    planted: Tiles = 0  # by Forest cards
    certain: Tiles = 0  # the lakes that exist at some time, in whatever order


class Clash(NamedTuple):
    placement: Placement
    taken: Tiles  # the tiles that it takes for good
    lost: Tiles  # those that then stay bare, or the meadows that it floods


class Relaxed:
    """The relaxed game that starts from one real position."""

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
        self.start = Reach(forest, lake, beside(lake, terrain.stride), 0, 0, lake)

    def place(self, reach: Reach, placements: Line, sunk: Tiles = 0) -> Reach:
        """Add placements and spread. Forest does not grow into the `sunk` tiles."""
        watered, beavers = reach.watered, reach.beavers
        planted, certain = reach.planted, reach.certain
        terrain, stride = self.terrain, self.terrain.stride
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
        forest, lake = reach.forest | planted, reach.lake | certain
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
                return Reach(forest, lake, watered, beavers, planted, certain)
            lake |= flooded

    def clash(self, placements: Line, budget: Budget) -> Clash | None:
        """A stricter test for a full set, which spares most searches for an order."""
        for at, placement in enumerate(placements):
            budget.spend(0)
            if found := self.clash_of(placement, placements[:at] + placements[at + 1 :]):
                return found
        return None

    def clash_of(self, placement: Placement, others: Line, spills: bool = True) -> Clash | None:
        """A Forest or Lake card splits play in two. Before it, at best everything else happens.

        After it, its tile is no longer the other thing, and nor is any tile that it must flood.
        """
        kind, index = divmod(placement, self.plane)
        tile = taken = 1 << index
        if kind > LAKE or (kind == FOREST and not tile & self.start.lake):
            return None
        if index in others or index + self.plane in others:
            return None
        before = self.place(self.start, others)
        forest, lake, beavers = before.forest, before.lake, before.beavers
        if kind == FOREST:
            planted = Reach(forest | tile, lake & ~tile, 0, beavers, before.planted)
            after = self.place(planted, others)
        else:
            taken = self.spill(tile, forest) if spills else tile
            after = self.place(Reach(forest & ~tile, lake | tile, 0, beavers), others, taken)
        lost = taken & self.terrain.meadow or self.growable & ~(after.forest | after.lake)
        return Clash(placement, taken, lost) if lost else None

    def spill(self, lake: Tiles, dams: Tiles) -> Tiles:
        """All that is water once these tiles are, if nothing but `dams` is in the way."""
        while self.terrain.drops and (below := downhill(lake, self.terrain) & ~(lake | dams)):
            lake |= below
        return lake

    def wanting(self, reach: Reach) -> Tiles:
        """The tiles that stand between this reach and a win."""
        dry = self.growable & ~reach.forest | reach.beavers
        if self.rim:
            dry |= beside(reach.certain & ~reach.planted, self.terrain.stride) & self.rim
        return dry & ~reach.lake | self.burning & ~reach.watered

    def need(self, reach: Reach, tile: Tiles) -> MoveSet:
        """Placements of which a win must add at least one, for the sake of one wanting tile."""
        if tile & self.burning and not tile & reach.watered:
            return self.helpers(reach, 0, 0, tile)
        if tile & reach.beavers and not tile & reach.lake:
            return self.helpers(reach, 0, tile, 0)
        if tile & self.rim and (lakes := self.lasting_lakes_beside(reach, tile)):
            # Watered forest here would spoil the meadow: flood it, or fill the lake beside it.
            return self.helpers(reach, 0, tile, 0) | lakes & -lakes & self.terrain.plain
        return self.helpers(reach, tile, tile, 0)

    def lasting_lakes_beside(self, reach: Reach, tile: Tiles) -> Tiles:
        return beside(tile, self.terrain.stride) & reach.certain & ~reach.planted

    def helpers(self, reach: Reach, to_plant: Tiles, to_flood: Tiles, to_water: Tiles) -> MoveSet:
        """Placements of which one is needed to plant, flood or water any one of these tiles."""
        lake, watered, beavers = reach.lake, reach.watered, reach.beavers
        terrain, plane, stride = self.terrain, self.plane, self.terrain.stride
        front = to_plant
        while True:
            while front := front & self.growable:
                edge = front << 1 | front >> 1 | front << stride | front >> stride
                edge &= self.spreading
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
            front = beside(beavers & lake, stride) & to_flood & ~(reach.forest | to_plant)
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
