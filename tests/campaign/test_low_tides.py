"""The figures that docs/campaign.md states for the low tides."""

import pytest

from reforestation import Cell, Level, solve, start
from reforestation.generator.chance import SeededRandom
from reforestation.rules.settling import beside, flood, patches
from reforestation.solver.budget import Budget
from reforestation.solver.hints import find_hint
from reforestation.solver.lines import Orders, Replay
from reforestation.solver.mechanics import Mechanic, matters
from reforestation.solver.placements import Placements
from tests.campaign.shipped import COURSE, size
from tests.levels import after
from tools.low_tides.laying import laid_out
from tools.low_tides.waves import spending

GREAT_WAVE = 25
each_tide = pytest.mark.parametrize("tide", [c.low_tide for c in COURSE.chapters], ids=range(1, 10))


def tiles(level, cells):
    """What stands on each, and how high, counted from the top left of them all."""
    board, (left, top) = start(level).board, map(min, zip(*cells, strict=True))
    return {
        Cell(cell.x - left, cell.y - top): (level.board[cell.y][cell.x], board.elevation(cell))
        for cell in cells
    }


def last_gain(level, moves):
    return after(level, moves[:-1]).to_go - after(level, moves).to_go


@each_tide
def test_it_is_three_islands_of_the_route_as_they_began_joined_only_by_flats(tide):
    level, islands = tide.level, COURSE.islands_of(tide)
    board = start(level).board
    assert len(islands) == len(level.islands) >= 3 and not any(e.is_side for e in islands)
    for island in (entry.level for entry in islands):
        cells = level.islands[island.name]
        assert tiles(level, cells) == tiles(island, list(start(island).board.cells()))
        own, stride = board.mask(cells), board.terrain.stride
        assert not beside(own, stride) & board.terrain.tiles & ~(own | board.flats)
        assert flood(own, board.terrain.tiles, stride) == board.terrain.tiles
    assert {level.board[y][x] for x, y in board.cells(board.flats)} == {".", "L"}


@each_tide
def test_it_takes_fewer_cards_than_its_islands_apart_and_has_two_to_spare(tide):
    level = tide.level
    assert level.par < sum(entry.level.par for entry in COURSE.islands_of(tide))
    assert len(level.hand) == level.par + 2


@each_tide
def test_the_last_card_is_a_great_wave_and_most_winning_orders_have_one(tide):
    level, board = tide.level, start(tide.level).board
    verdict = solve(level, max_solutions=100)
    orders = [order for win in verdict.solutions for order in Orders(board, win, Budget())]
    with_wave = sum(max(Replay(board).gains(order)) >= GREAT_WAVE for order in orders)
    assert verdict.complete and with_wave > 0.9 * len(orders)
    assert last_gain(level, level.solution) >= GREAT_WAVE


@each_tide
def test_hints_lead_along_the_stored_order(tide):
    level = tide.level
    for played in range(level.par):
        assert find_hint(level, level.solution[:played]).win == level.solution[played:]


@each_tide
def test_after_its_moves_in_another_order_hints_still_keep_the_wave_for_last(tide):
    level, board = tide.level, start(tide.level).board
    orders = (
        tuple(map(Placements(board).move, o)) for o in Orders(board, level.solution, Budget())
    )
    other = next(o for o in orders if o[-1] == level.solution[-1] and o[0] != level.solution[0])
    assert last_gain(level, other[:1] + find_hint(level, other[:1]).win) >= GREAT_WAVE


def test_each_turns_on_its_chapters_mechanic():
    for mechanic, chapter in zip(Mechanic, COURSE.chapters[2:8], strict=True):
        level = chapter.low_tide.level
        assert matters(level, mechanic, solve(level, max_solutions=100).solutions, Budget())


def test_only_the_ninth_joins_several_chapters_and_it_is_the_largest_level():
    *earlier, ninth = (chapter.low_tide for chapter in COURSE.chapters)
    assert all(e.chapter is tide.chapter for tide in earlier for e in COURSE.islands_of(tide))
    assert len({entry.chapter for entry in COURSE.islands_of(ninth)}) == 5
    assert max(COURSE.entries, key=lambda entry: size(entry.level)) is ninth
    assert max(entry.level.par for entry in COURSE.entries) == ninth.level.par


def test_the_tool_counts_orders_and_waves_as_listing_them_does():
    level = COURSE.chapters[6].low_tide.level
    board = start(level).board
    gains = list(map(Replay(board).gains, Orders(board, level.solution, Budget())))
    spent = spending(board, tuple(map(Placements(board).of, level.solution)))
    with_wave, late = (sum(max(g[at:]) >= GREAT_WAVE for g in gains) for at in (0, -2))
    assert spent[:4] == (len(gains), with_wave, late, max(g[-1] for g in gains))


@pytest.mark.parametrize("seed", range(3))
def test_the_tool_lays_islands_whole_and_apart(seed):
    islands = [entry.level for entry in COURSE.islands_of(COURSE.chapters[3].low_tide)]
    layout = laid_out(islands, SeededRandom(seed))
    whole = Level(layout.rows, (), layout.heights)
    for island in islands:
        own = tiles(island, list(start(island).board.cells()))
        assert tiles(whole, layout.islands[island.name]) == own
    board = start(whole).board
    assert len(list(patches(board.terrain.tiles, board.terrain.stride))) == len(islands)
