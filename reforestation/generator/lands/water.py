"""Fills the rivers in broken reaches, and gives ponds to the districts that they miss."""

from collections import Counter

from reforestation.generator.lands.chance import Chance
from reforestation.generator.lands.courses import Course
from reforestation.generator.lands.draft import Draft
from reforestation.generator.lands.grid import STEPS, neighbours
from reforestation.rules import Cell, Cover, Ground
from reforestation.rules.land import FIRST_DISTRICT

LAKE_SHARE, RIVER_SHARE = 0.135, 0.11
REACHES, GAPS = (4, 5, 5, 6, 7), (2, 2, 3)
LEAST_SHORE, LEAST_FIRST_SHORE = 4, 7
POND_CLEARANCE = 3
# Each is steps ahead and steps aside. The largest are tried first.
POND_SHAPES = (((0, 0), (1, 0), (2, 0)), ((0, 0), (1, 0), (1, 1)), ((0, 0), (1, 0)), ((0, 0),))


def add_water(draft: Draft, courses: list[Course], chance: Chance) -> None:
    for course in courses:
        _cut_bed(draft, course)
        _fill_reaches(draft, course, chance)
    _dry_to(draft, RIVER_SHARE, chance)
    most = int(LAKE_SHARE * len(draft.tiles))
    full: list[str] = []
    while (spare := most - len(draft.all_of(Cover.LAKE))) > 0:
        wants = {
            letter: lack for letter, lack in shore_lacking(draft).items() if letter not in full
        }
        if not wants:
            break
        driest = max(wants, key=wants.__getitem__)
        if wants[driest] <= 0 and _widen_a_pool(draft, chance):
            continue
        if not _add_pond(draft, driest, spare, chance):
            full.append(driest)
    _sink_lakes(draft)


def shore_lacking(draft: Draft) -> dict[str, int]:
    """How far each district is short of the shore that it should have, from its own lakes."""
    shore = {
        side
        for cell in draft.all_of(Cover.LAKE)
        for side in draft.beside(cell, Ground.PLAIN)
        if draft.districts[side] == draft.districts[cell]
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


def _fill_reaches(draft: Draft, course: Course, chance: Chance) -> None:
    """A reach never stops at the lip of a fall, so that the fall has water in it."""
    at = 0
    while at < len(course) - 1:
        end = min(at + chance.pick(REACHES), len(course))
        while end < len(course) and draft.heights[course[end]] < draft.heights[course[end - 1]]:
            end += 1
        for cell in course[at:end]:
            draft.tiles[cell] = Cover.LAKE
        at = end + chance.pick(GAPS)
        if at < len(course) and draft.heights[course[at]] < draft.heights[course[at - 1]]:
            at -= 1


def _dry_to(draft: Draft, share: float, chance: Chance) -> None:
    """Shortens reaches in the wettest districts."""
    while len(lakes := draft.all_of(Cover.LAKE)) > share * len(draft.tiles):
        lacking = shore_lacking(draft)
        draft.tiles[
            min(
                chance.shuffled(lakes),
                key=lambda cell: (
                    len(draft.beside(cell, Cover.LAKE)) > 1,
                    _is_in_a_fall(draft, cell),
                    lacking[draft.districts[cell]],
                ),
            )
        ] = Ground.PLAIN


def _is_in_a_fall(draft: Draft, cell: Cell) -> bool:
    height = draft.heights[cell]
    return any(draft.heights[side] != height for side in draft.beside(cell, Cover.LAKE))


def _holds_water(draft: Draft, cell: Cell) -> bool:
    height = draft.heights[cell]
    return all(draft.heights[side] >= height for side in draft.beside(cell, Ground.PLAIN))


def _widen_a_pool(draft: Draft, chance: Chance) -> bool:
    """Fills the crook of a bend, in a river that has no pool nearby."""
    lakes = set(draft.all_of(Cover.LAKE))
    pools = [cell for cell in lakes if _is_in_a_square(cell, lakes)]
    crooks = [
        cell
        for cell in draft.all_of(Ground.PLAIN)
        if _is_in_a_square(cell, lakes)
        and _holds_water(draft, cell)
        and all(abs(cell.x - pool.x) + abs(cell.y - pool.y) > 8 for pool in pools)
    ]
    if crooks:
        draft.tiles[chance.pick(crooks)] = Cover.LAKE
    return bool(crooks)


def _is_in_a_square(cell: Cell, lakes: set[Cell]) -> bool:
    x, y = cell
    return any(
        {Cell(x + dx, y), Cell(x, y + dy), Cell(x + dx, y + dy)} <= lakes
        for dx in (-1, 1)
        for dy in (-1, 1)
    )


def _add_pond(draft: Draft, letter: str, most: int, chance: Chance) -> bool:
    """It goes where it has the most shore, and is near enough to other water to be joined."""
    steps = draft.steps_from_water()
    own = [cell for cell in draft.all_of(Ground.PLAIN) if draft.districts[cell] == letter]
    room = [cell for cell in own if steps[cell] >= POND_CLEARANCE and _holds_water(draft, cell)]
    ponds = [
        [Cell(x + ahead * dx - aside * dy, y + ahead * dy + aside * dx) for ahead, aside in shape]
        for x, y in room
        for dx, dy in STEPS
        for shape in POND_SHAPES
        if len(shape) <= most
    ]

    def worth(pond: list[Cell]) -> float:
        shore = {side for cell in pond for side in neighbours(cell, own)}.difference(pond)
        return len(shore) - min(steps[cell] for cell in pond) / 2 + 2 * chance.fraction()

    ponds = [pond for pond in ponds if all(cell in room for cell in pond)]
    for cell in max(ponds, key=worth, default=[]):
        draft.tiles[cell] = Cover.LAKE
    return bool(ponds)


def _sink_lakes(draft: Draft) -> None:
    """No lake may start higher than the bare land beside it."""
    for cell in draft.all_of(Cover.LAKE):
        about = [cell, *draft.beside(cell, Ground.PLAIN)]
        draft.heights[cell] = min(draft.heights[each] for each in about)
