"""A level's `islands`, and the flats between them."""

from dataclasses import replace

import pytest

from reforestation import Cell, LevelWarning, level_to_json, parse_level, start
from reforestation.screens.editor.tile_grid import Place, TileGrid

TIDE = {"board": ["L..F", "~..."], "hand": "fl", "islands": {"West": "a1", "East": "d1 d2"}}


def flats(level):
    board = start(level).board
    return " ".join(map(str, board.cells(board.flats)))


@pytest.mark.parametrize("east", ["d1 d2", "D1,d2", ["d1", "d2"], "d1 d2 d2 a2 z99"])
def test_every_tile_that_no_island_has_is_a_flat(east):
    level = parse_level(TIDE | {"islands": {"West": "a1", "East": east}})
    assert flats(level) == "b1 c1 b2 c2"
    assert parse_level(level_to_json(level)) == level
    assert not flats(replace(level, islands={}))


@pytest.mark.parametrize("wrong", ["a1", ["a1"], {"West": "here"}, {"West": None}, {"West": {}}])
def test_a_wrong_value_is_warned_of_and_kept(wrong):
    with pytest.warns(LevelWarning, match='"islands" is ignored'):
        level = parse_level(TIDE | {"islands": wrong})
    assert not flats(level) and level.other_keys == {"islands": wrong}


def test_islands_go_with_the_land_in_the_editor():
    level = parse_level(TIDE)
    grid = TileGrid.of(level, Place(Cell(0, 0), {}, frozenset()))
    assert flats(grid.painted([Cell(-1, 0)], ".").on(level)) == "a1 c1 d1 c2 d2"
    mirrored = grid.wholly_shifted(lambda cell: Cell(3 - cell.x, cell.y)).on(level)
    assert mirrored.islands["West"] == (Cell.parse("d1"),)
