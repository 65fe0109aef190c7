"""What each mechanic puts on a land that already has its water."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from reforestation.generator.lands.chance import Chance
from reforestation.generator.lands.draft import Draft
from reforestation.generator.lands.grid import distances, neighbours, pieces
from reforestation.rules import Cell, Cover, Ground, Tile
from reforestation.rules.land import FIRST_DISTRICT
from reforestation.solver.mechanics import Mechanic

SHORE, BEHIND_SHORE, INLAND = 1, 2, 3  # steps from water
LONE_TREES = 5
FIRES_APART, WOODLAND_STEPS = 7, range(2, 6)
WILDERNESS_SIZES, MEADOW_SIZES = (7, 8, 9, 10), (3, 3, 4, 5)
GROVE_SIZES, WOODLAND_SIZES, DAM_SIZES = (2, 3, 3), (3, 4, 5), (1, 2)


class Site:
    """Finds room for features, and shares them out among the districts."""

    def __init__(self, draft: Draft, chance: Chance) -> None:
        self.draft, self.chance = draft, chance
        self.steps = draft.steps_from_water()
        self._crowding: Counter[str] = Counter()

    def room(self, nearest: int, clear_of: Iterable[Tile]) -> list[Cell]:
        """Bare plain, `nearest` steps from water or more, outside the first district."""
        draft = self.draft
        others = {cell for tile in clear_of for cell in draft.all_of(tile)}
        return [
            cell
            for cell in draft.all_of(Ground.PLAIN)
            if self.steps[cell] >= nearest
            and draft.districts[cell] != FIRST_DISTRICT
            and not neighbours(cell, others)
        ]

    def choose(self, cells: list[Cell]) -> Cell | None:
        districts, crowding = self.draft.districts, self._crowding
        if not cells:
            return None
        chosen = min(self.chance.shuffled(cells), key=lambda cell: crowding[districts[cell]])
        crowding[districts[chosen]] += 1
        return chosen

    def spread(
        self, tile: Tile, start: Cell | None, room: list[Cell], sizes: tuple[int, ...]
    ) -> None:
        """A rounded patch."""
        if start is None:
            return
        patch, free = [start], set(room) - {start}
        for _ in range(self.chance.pick(sizes) - 1):
            # A cell is listed once for each side that it shares with the patch.
            edge = self.chance.shuffled([side for cell in patch for side in neighbours(cell, free)])
            if edge:
                patch.append(max(edge, key=edge.count))
                free.remove(patch[-1])
        for cell in patch:
            self.draft.tiles[cell] = tile

    def roomy(self, room: list[Cell], steps: int, size: int) -> list[Cell]:
        """The cells so many steps from water, in parts of the room that have this size."""
        wide = [cell for piece in pieces(room) if len(piece) >= size for cell in piece]
        return [cell for cell in wide if self.steps[cell] == steps]


def _wilderness(site: Site) -> None:
    """It starts on a shore, so that a fuse can run into it."""
    room = site.room(SHORE, [Ground.WILDERNESS])
    start = site.choose(site.roomy(room, SHORE, min(WILDERNESS_SIZES)))
    site.spread(Ground.WILDERNESS, start, room, WILDERNESS_SIZES)


def _meadow(site: Site) -> None:
    """It lies just behind a shore, where the last wave of a chain falls."""
    room = site.room(BEHIND_SHORE, [Ground.MEADOW])
    start = site.choose(site.roomy(room, BEHIND_SHORE, min(MEADOW_SIZES)))
    site.spread(Ground.MEADOW, start, room, MEADOW_SIZES)


def _grove(site: Site) -> None:
    """Rain on it grows as far as a shore, and lights that without a Forest card."""
    room = site.room(INLAND, [Cover.FOREST, Cover.FIRE])
    start = site.choose(site.roomy(room, INLAND, min(GROVE_SIZES)))
    site.spread(Cover.FOREST, start, room, GROVE_SIZES)


def _fire(site: Site) -> None:
    """One bare tile lies between it and a wood."""
    draft = site.draft
    from_fire = distances(draft.all_of(Cover.FIRE), draft.tiles)
    room = site.room(BEHIND_SHORE, [Cover.FOREST, Cover.FIRE])

    def wood_room(fire: Cell) -> list[Cell]:
        """The largest dry piece that comes within two steps of the fire."""
        steps = distances([fire], draft.tiles)
        near = [cell for cell in room if steps[cell] in WOODLAND_STEPS]
        woods = [
            wood for wood in pieces(near) if any(steps[cell] == WOODLAND_STEPS[0] for cell in wood)
        ]
        largest: list[Cell] = max(woods, key=len, default=[])
        return sorted(largest, key=steps.__getitem__)

    hearths = [cell for cell in room if from_fire.get(cell, FIRES_APART) >= FIRES_APART]
    for fire in site.chance.shuffled(hearths):
        if len(wood := wood_room(fire)) >= min(WOODLAND_SIZES):
            draft.tiles[fire] = Cover.FIRE
            site.spread(Cover.FOREST, wood[0], wood, WOODLAND_SIZES)
            return


def _dam(site: Site) -> None:
    """Trees between two waters, whose shores meet once the trees are flooded."""
    draft = site.draft
    waters = Counter(
        cell
        for water in pieces(draft.all_of(Cover.LAKE))
        for cell, steps in distances(water, draft.tiles).items()
        if steps <= INLAND
    )
    room = site.room(BEHIND_SHORE, [Cover.FOREST, Cover.FIRE])
    between = [cell for cell in room if waters[cell] > 1]
    site.spread(Cover.FOREST, site.choose(site.roomy(between, BEHIND_SHORE, 1)), between, DAM_SIZES)


def _lone_tree(site: Site) -> None:
    if cell := site.choose(site.room(INLAND, [Cover.FOREST, Cover.FIRE])):
        site.draft.tiles[cell] = Cover.FOREST


class Feature(NamedTuple):
    add: Callable[[Site], None]
    featured: int  # how many a land has, if it features the mechanic
    background: int


# Those that need the most dry room come first.
FEATURES = {
    Mechanic.FIRE: Feature(_fire, 5, 2),
    Mechanic.RAIN: Feature(_grove, 6, 2),
    Mechanic.MEADOW: Feature(_meadow, 7, 3),
    Mechanic.BEAVER: Feature(_dam, 7, 2),
    Mechanic.WILDERNESS: Feature(_wilderness, 6, 2),
}


def add_features(
    draft: Draft, mechanics: Collection[Mechanic], featured: Collection[Mechanic], chance: Chance
) -> None:
    site = Site(draft, chance)
    for mechanic, feature in FEATURES.items():
        if mechanic in mechanics:
            for _ in range(feature.featured if mechanic in featured else feature.background):
                feature.add(site)
    woods = len(list(pieces(draft.all_of(Cover.FOREST))))
    for _ in range(LONE_TREES - woods):
        _lone_tree(site)
