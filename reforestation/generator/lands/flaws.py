"""What can be wrong with a land."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from reforestation.generator.lands.draft import Draft
from reforestation.generator.lands.fuses import longest_chain
from reforestation.generator.lands.grid import neighbours
from reforestation.generator.lands.water import shore_lacking
from reforestation.rules import Cover
from reforestation.rules.land import FIRST_DISTRICT
from reforestation.solver.mechanics import SYMBOL_OF, Mechanic

TILE_COUNTS, DISTRICT_SIZES = range(285, 326), range(19, 31)
LAKE_PERCENTS = range(11, 15)
SHORE_LEEWAY = 1
MOST_SETBACK = 4  # of the first district, in rows from the very front
PLANNED_DIGS, LEAST_PLANNED_CHAIN = 4, 16
MOST_READY_CHAIN, LEAST_FIRST_CHAIN = 10, 4  # before any digging


class Flaws(NamedTuple):
    """The gravest is first, so the better of two lands has the lesser `Flaws`."""

    lacks_a_mechanic: bool
    has_no_long_fuse: bool
    has_wrong_share_of_water: bool
    has_a_dry_district: bool
    starts_poorly: bool
    has_a_ready_fuse: bool


def is_well_divided(draft: Draft) -> bool:
    districts = {cell: draft.districts[cell] for cell in draft.playable()}
    first = [cell for cell, letter in districts.items() if letter == FIRST_DISTRICT]
    choices = {districts[side] for cell in first for side in neighbours(cell, districts)}
    return (
        len(draft.tiles) in TILE_COUNTS
        and all(size in DISTRICT_SIZES for size in Counter(districts.values()).values())
        and max(cell.y for cell in districts) - max(cell.y for cell in first) <= MOST_SETBACK
        and len(choices - {FIRST_DISTRICT}) > 1
    )


def flaws_of(draft: Draft, mechanics: Collection[Mechanic]) -> Flaws:
    board, letters, symbols = draft.board(), draft.district_rows(), "".join(draft.tile_rows())
    first = sum(
        board.bit(cell) for cell in board.cells() if letters[cell.y][cell.x] == FIRST_DISTRICT
    )
    lake_percent = 100 * len(draft.all_of(Cover.LAKE)) // len(draft.tiles)
    return Flaws(
        lacks_a_mechanic=any(
            SYMBOL_OF[each] not in symbols for each in mechanics if each in SYMBOL_OF
        ),
        has_no_long_fuse=longest_chain(board, PLANNED_DIGS) < LEAST_PLANNED_CHAIN,
        has_wrong_share_of_water=lake_percent not in LAKE_PERCENTS,
        has_a_dry_district=max(shore_lacking(draft).values()) > SHORE_LEEWAY,
        starts_poorly=longest_chain(board, 0, first) < LEAST_FIRST_CHAIN,
        has_a_ready_fuse=longest_chain(board, 0) > MOST_READY_CHAIN,
    )
