"""Divides a land into districts of about one size, with borders where the land has its own."""

from collections import Counter
from collections.abc import Collection

from reforestation.generator.lands.chance import Chance
from reforestation.generator.lands.draft import Draft
from reforestation.generator.lands.grid import WIDTH, distances, neighbours, sides
from reforestation.rules import Cell, Ground
from reforestation.rules.land import LETTERS

DISTRICT_COUNT = 12
CENTRING_ROUNDS, SMOOTHING_ROUNDS = 3, 40
# What a side of a tile costs as a border.
OPEN_BORDER, RIVER_BORDER, CLIFF_BORDER = 1.0, 0.65, 0.3
SIZE_COST, SPRAWL_COST = 0.07, 0.05
FIRST_LENIENCE = 1.6  # how much worse an early change may make things, to get out of ruts

Owners = dict[Cell, int]


def divide(draft: Draft, rivers: Collection[Cell], chance: Chance) -> None:
    playable = draft.playable()
    hearts = _far_apart(playable, chance)
    for _ in range(CENTRING_ROUNDS):
        owners = _grown(hearts, playable)
        hearts = _middles(owners)
    _smooth(owners, draft, rivers, chance)
    order = _order(owners, draft)
    for cell in distances(playable, draft.tiles):
        if cell not in owners:
            about = [owners[side] for side in neighbours(cell, owners)]
            owners[cell] = max(about, key=about.count)
    draft.districts = {cell: LETTERS[order.index(owners[cell])] for cell in draft.tiles}


def _far_apart(cells: list[Cell], chance: Chance) -> list[Cell]:
    hearts, within = [chance.pick(cells)], set(cells)
    while len(hearts) < DISTRICT_COUNT:
        hearts.append(list(distances(hearts, within))[-1])
    return hearts


def _grown(hearts: list[Cell], cells: list[Cell]) -> Owners:
    """The districts take a tile each in turn, for as long as they have room."""
    owners = {heart: district for district, heart in enumerate(hearts)}
    free = set(cells) - set(hearts)
    edges = [neighbours(heart, free) for heart in hearts]
    while free:
        for district, edge in enumerate(edges):
            edge[:] = [cell for cell in edge if cell in free]
            if edge:
                owners[cell := edge.pop(0)] = district
                free.remove(cell)
                edge += neighbours(cell, free)
    return owners


def _members(owners: Owners) -> list[list[Cell]]:
    members: list[list[Cell]] = [[] for _ in range(DISTRICT_COUNT)]
    for cell, district in owners.items():
        members[district].append(cell)
    return members


def _centre(cells: list[Cell]) -> tuple[float, float]:
    return sum(cell.x for cell in cells) / len(cells), sum(cell.y for cell in cells) / len(cells)


def _sprawl(cell: Cell, centre: tuple[float, float]) -> float:
    dx, dy = cell.x - centre[0], cell.y - centre[1]
    return dx * dx + dy * dy


def _middles(owners: Owners) -> list[Cell]:
    def middle(cells: list[Cell]) -> Cell:
        centre = _centre(cells)
        return min(cells, key=lambda cell: _sprawl(cell, centre))

    return [middle(cells) for cells in _members(owners)]


def _smooth(owners: Owners, draft: Draft, rivers: Collection[Cell], chance: Chance) -> None:
    """Hands tiles across borders, where that makes the borders cheaper or the sizes closer."""

    def border(one: Cell, other: Cell) -> float:
        if draft.heights[one] != draft.heights[other]:
            return CLIFF_BORDER
        return RIVER_BORDER if (one in rivers) != (other in rivers) else OPEN_BORDER

    links = {
        cell: [(side, border(cell, side)) for side in neighbours(cell, owners)] for cell in owners
    }
    for rounds_left in reversed(range(SMOOTHING_ROUNDS)):
        members = _members(owners)
        centres = [_centre(cells) for cells in members]
        for cell, about in links.items():
            old = owners[cell]
            if not (others := [owners[side] for side, _ in about if owners[side] != old]):
                continue
            new = chance.pick(others)
            change = 2 * SIZE_COST * (len(members[new]) - len(members[old]) + 1)
            change += SPRAWL_COST * (_sprawl(cell, centres[new]) - _sprawl(cell, centres[old]))
            for side, cost in about:
                change += cost * ((owners[side] == old) - (owners[side] == new))
            if change < FIRST_LENIENCE * rounds_left / SMOOTHING_ROUNDS * chance.fraction():
                rest = [other for other in members[old] if other != cell]
                if rest and len(distances(rest[:1], set(rest))) == len(rest):
                    owners[cell], members[old] = new, rest
                    members[new].append(cell)


def _order(owners: Owners, draft: Draft) -> list[int]:
    """The gentlest district of the front coast, and then the rest, nearest first."""
    members = _members(owners)
    fronts = {cell.x: cell for cell in sorted(draft.tiles)}

    def welcome(district: int) -> tuple[bool, bool, float]:
        cells = members[district]
        x, y = _centre(cells)
        beside = {owners[side] for cell in cells for side in sides(cell) if side in owners}
        level = max(Counter(draft.heights[cell] for cell in cells).values())
        inland = sum(len(draft.beside(cell, Ground.PLAIN)) == 4 for cell in cells)
        is_in_front = any(fronts[cell.x] == cell for cell in cells) and y > _centre(everywhere)[1]
        ease = y - abs(x - WIDTH / 2) / 4 + (level + inland) / 6
        return is_in_front, len(beside - {district}) > 1, ease

    everywhere = list(owners)
    first = max(range(DISTRICT_COUNT), key=welcome)
    steps = distances(members[first], owners)
    return sorted(
        range(DISTRICT_COUNT),
        key=lambda district: (
            sum(steps[cell] for cell in members[district]) / len(members[district])
        ),
    )
