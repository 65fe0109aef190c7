"""Fills the rivers in broken reaches, and gives ponds to the districts that they miss."""

from collections import Counter

from reforestation.generator.lands.chance import Chance
from reforestation.generator.lands.courses import Course
from reforestation.generator.lands.draft import Draft
from reforestation.generator.lands.grid import STEPS, neighbours, pieces
from reforestation.rules import Cell, Cover, Ground
from reforestation.rules.land import FIRST_DISTRICT

LAKE_SHARE = 0.138
GREAT_REACHES, REACHES, GAPS = (7, 8, 9), (4, 5, 6), (1, 2, 2)
LEAST_SHORE, LEAST_FIRST_SHORE = 4, 6
POND_CLEARANCE = 3
POOLS_APART = 8
SHORTEST_REACH = 3
CHARM_WORTH, NEED_WORTH = 3, 20  # in tiles of shore
FIRST_FUSE = 3
# Each tile is steps ahead and steps aside.
POND_SHAPES = (((0, 0), (1, 0), (1, 1)), ((0, 0), (1, 0)), ((0, 0),))


def add_water(draft: Draft, courses: list[Course], chance: Chance) -> None:
    great = courses[0]
    for course in courses:
        _cut_bed(draft, course)
        _fill_reaches(draft, course, GREAT_REACHES if course is great else REACHES, chance)
    _add_spring(draft, great[0])
    for letter in shore_lacking(draft):
        while shore_lacking(draft)[letter] > 0 and _add_pond(draft, letter, chance):
            pass
    _lengthen_first_fuse(draft)
    most = int(LAKE_SHARE * len(draft.tiles))
    while len(draft.all_of(Cover.LAKE)) > most and _shorten_a_reach(draft, great):
        pass
    for _ in range(most - len(draft.all_of(Cover.LAKE))):
        _widen_a_pool(draft, chance)
    while len(draft.all_of(Cover.LAKE)) <= most - len(POND_SHAPES[0]):
        lacking = shore_lacking(draft)
        if not _add_pond(draft, max(lacking, key=lacking.__getitem__), chance):
            break
    _sink_lakes(draft)


def shore_lacking(draft: Draft) -> dict[str, int]:
    """How far each district is short of the shore that it should have, from its own lakes."""
    shore = {
        side
        for cell in draft.all_of(Cover.LAKE)
        for side in neighbours(cell, draft.tiles)
        if draft.tiles[side] in (Ground.PLAIN, Ground.WILDERNESS)
        and draft.districts[side] == draft.districts[cell]
    }
    counts = Counter(draft.districts[cell] for cell in shore)
    return {
        letter: (LEAST_FIRST_SHORE if letter == FIRST_DISTRICT else LEAST_SHORE) - counts[letter]
        for letter in sorted(set(draft.districts.values()))
    }


def _cut_bed(draft: Draft, course: Course) -> None:
    height = draft.heights[course[0]]
    for cell in course:
        height = draft.heights[cell] = min(height, draft.heights[cell])


def _fill_reaches(draft: Draft, course: Course, lengths: tuple[int, ...], chance: Chance) -> None:
    """The source, the mouth and every fall have water, and the gaps lie between them."""
    for cell in course:
        draft.tiles[cell] = Cover.LAKE
    at = chance.pick(lengths) - SHORTEST_REACH // 2
    while at + SHORTEST_REACH < len(course):
        gap = course[at : min(at + chance.pick(GAPS), len(course) - SHORTEST_REACH)]
        if any(_is_in_a_fall(draft, cell) for cell in gap):
            at += 1
            continue
        for cell in gap:
            draft.tiles[cell] = Ground.PLAIN
        at += len(gap) + chance.pick(lengths)


def _add_spring(draft: Draft, source: Cell) -> None:
    """A round pool for the river to rise in."""
    x, y = source
    squares = [
        [Cell(x + dx, y), Cell(x, y + dy), Cell(x + dx, y + dy)] for dy in (-1, 1) for dx in (-1, 1)
    ]
    level = [cell for cell in draft.playable() if draft.heights[cell] == draft.heights[source]]
    for cell in max(
        (square for square in squares if all(cell in level for cell in square)),
        key=lambda square: sum(draft.tiles[cell] is Cover.LAKE for cell in square),
        default=[],
    ):
        draft.tiles[cell] = Cover.LAKE


def _lengthen_first_fuse(draft: Draft) -> None:
    """A run begins with only the first district open, and should have a chain to light there."""
    own = [cell for cell in draft.playable() if draft.districts[cell] == FIRST_DISTRICT]

    def longest_shore(lakes: list[Cell]) -> int:
        shore = {side for cell in lakes for side in neighbours(cell, own)}.difference(lakes)
        return max(map(len, pieces(shore)), default=0)

    lakes = [cell for cell in own if draft.tiles[cell] is Cover.LAKE]
    room = [cell for cell in own if cell not in lakes and _holds_water(draft, cell)]
    enough = [cell for cell in room if longest_shore([*lakes, cell]) >= FIRST_FUSE]
    if enough and longest_shore(lakes) < FIRST_FUSE:
        draft.tiles[max(enough, key=lambda cell: len(neighbours(cell, lakes)))] = Cover.LAKE


def _shorten_a_reach(draft: Draft, great: Course) -> bool:
    """At the end that is least missed."""

    def loss(end: Cell) -> int:
        letter = draft.districts[end]
        draft.tiles[end] = Ground.PLAIN
        lack = shore_lacking(draft)[letter]
        draft.tiles[end] = Cover.LAKE
        is_mouth = len(neighbours(end, draft.tiles)) < len(STEPS)
        is_needed = lack > 0 or letter == FIRST_DISTRICT
        charms = is_mouth + _is_in_a_fall(draft, end) + (end in great)
        return lack + CHARM_WORTH * charms + NEED_WORTH * is_needed

    ends = [cell for cell in draft.all_of(Cover.LAKE) if len(draft.beside(cell, Cover.LAKE)) < 2]
    if ends:
        draft.tiles[min(ends, key=loss)] = Ground.PLAIN
    return bool(ends)


def _is_in_a_fall(draft: Draft, cell: Cell) -> bool:
    height = draft.heights[cell]
    return any(draft.heights[side] != height for side in draft.beside(cell, Cover.LAKE))


def _holds_water(draft: Draft, cell: Cell) -> bool:
    height = draft.heights[cell]
    return all(draft.heights[side] >= height for side in draft.beside(cell, Ground.PLAIN))


def _widen_a_pool(draft: Draft, chance: Chance) -> None:
    """Fills the crook of a bend, in a river that has no pool nearby."""
    lakes = set(draft.all_of(Cover.LAKE))
    pools = [cell for cell in lakes if _is_in_a_square(cell, lakes)]
    crooks = [
        cell
        for cell in draft.all_of(Ground.PLAIN)
        if _is_in_a_square(cell, lakes)
        and _holds_water(draft, cell)
        and all(abs(cell.x - pool.x) + abs(cell.y - pool.y) > POOLS_APART for pool in pools)
    ]
    if crooks:
        draft.tiles[chance.pick(crooks)] = Cover.LAKE


def _is_in_a_square(cell: Cell, lakes: set[Cell]) -> bool:
    x, y = cell
    return any(
        {Cell(x + dx, y), Cell(x, y + dy), Cell(x + dx, y + dy)} <= lakes
        for dx in (-1, 1)
        for dy in (-1, 1)
    )


def _add_pond(draft: Draft, letter: str, chance: Chance) -> bool:
    """It goes where it has the most shore, and is near enough to other water to be joined."""
    steps = draft.steps_from_water()
    own = [cell for cell in draft.all_of(Ground.PLAIN) if draft.districts[cell] == letter]
    room = [cell for cell in own if _holds_water(draft, cell)]
    clearance = POND_CLEARANCE - all(steps[cell] < POND_CLEARANCE for cell in room)
    room = [cell for cell in room if steps[cell] >= clearance]
    ponds = [
        [Cell(x + ahead * dx - aside * dy, y + ahead * dy + aside * dx) for ahead, aside in shape]
        for x, y in room
        for dx, dy in STEPS
        for shape in POND_SHAPES
    ]

    def worth(pond: list[Cell]) -> float:
        shore = {side for cell in pond for side in neighbours(cell, own)}.difference(pond)
        return len(shore) - len(pond) - min(steps[cell] for cell in pond) / 2 + chance.fraction()

    ponds = [pond for pond in ponds if all(cell in room for cell in pond)]
    for cell in max(ponds, key=worth, default=[]):
        draft.tiles[cell] = Cover.LAKE
    return bool(ponds)


def _sink_lakes(draft: Draft) -> None:
    """No lake may start higher than the bare land beside it."""
    for cell in draft.all_of(Cover.LAKE):
        about = [cell, *draft.beside(cell, Ground.PLAIN)]
        draft.heights[cell] = min(draft.heights[each] for each in about)
