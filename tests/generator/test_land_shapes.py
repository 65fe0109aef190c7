from collections import Counter
from functools import cache
from hashlib import sha256
from itertools import combinations

import pytest

from reforestation.generator.lands.biomes import BIOMES
from reforestation.generator.lands.fuses import longest_chain
from reforestation.generator.lands.grid import distances, neighbours, pieces
from reforestation.generator.lands.names import LANDFORM_NAMES
from reforestation.generator.lands.shaping import BIOME_MECHANICS, shape_land
from reforestation.rules import Board, Cell
from reforestation.rules.settling import advance, beside, downhill
from reforestation.solver.mechanics import SYMBOL_OF, Mechanic
from tests.sweeps import amount, sample

LANDS = [(seed, biome) for biome in BIOME_MECHANICS for seed in range(amount(8, 2))]
SUBSETS = [
    frozenset(some) for size in range(len(Mechanic) + 1) for some in combinations(Mechanic, size)
]
each_land = pytest.mark.parametrize(("seed", "biome"), LANDS)
shaped = cache(shape_land)


def cells_of(rows, symbols):
    return [Cell(x, y) for y, row in enumerate(rows) for x, at in enumerate(row) if at in symbols]


def board_of(land):
    return Board.from_rows(land.board, land.heights)


def assert_has_only(land, mechanics):
    for mechanic, symbol in SYMBOL_OF.items():
        assert bool(cells_of(land.board, symbol)) == (mechanic in mechanics)
    assert bool(board_of(land).terrain.drops) == (Mechanic.SLOPES in mechanics)


def assert_is_settled(land):
    board = board_of(land)
    assert board.settled() == board
    assert not board.covers.forest & board.watered


@each_land
def test_a_land_is_one_piece_cropped_to_its_box(seed, biome):
    land = shaped(seed, biome)
    [tiles] = pieces(cells_of(land.board, ".#LFxow"))
    board = board_of(land)
    assert 285 <= len(tiles) <= 325
    assert board.height < board.width <= 28 and board.height <= 20
    assert {cell.x for cell in tiles} == set(range(board.width))
    assert {cell.y for cell in tiles} == set(range(board.height))
    assert 0.11 <= len(cells_of(land.board, "L")) / len(tiles) < 0.15


@each_land
def test_twelve_districts_are_each_in_one_piece_with_a_shore(seed, biome):
    land = shaped(seed, biome)
    assert cells_of(land.map, "~") == cells_of(land.board, "~")
    assert set("".join(land.map)) == set("~abcdefghijkl")
    mountains, lakes = (set(cells_of(land.board, symbol)) for symbol in "#L")
    for letter in "abcdefghijkl":
        [district] = pieces(cells_of(land.map, letter))
        [playable] = pieces(set(district) - mountains)
        assert 19 <= len(playable) <= 30
        assert lakes.intersection(playable)


@each_land
def test_the_first_district_is_a_gentle_one_at_the_front_with_a_choice(seed, biome):
    land = shaped(seed, biome)
    first, everywhere = cells_of(land.map, "a"), set(cells_of(land.map, "abcdefghijkl"))
    symbols = Counter(land.board[y][x] for x, y in first)
    assert symbols["L"] and set(symbols) <= set(".L#")
    assert max(y for x, y in first if Cell(x, y + 1) not in everywhere) > len(land.map) * 0.6
    touched = {land.map[y][x] for cell in first for x, y in neighbours(cell, everywhere)}
    assert len(touched - {"a"}) >= 2


@each_land
def test_a_land_starts_settled_with_its_biomes_mechanics(seed, biome):
    assert_is_settled(shaped(seed, biome))
    assert_has_only(shaped(seed, biome), BIOME_MECHANICS[biome])


@each_land
def test_a_long_chain_takes_digging(seed, biome):
    board = board_of(shaped(seed, biome))
    assert longest_chain(board, digs=0) <= 10
    assert longest_chain(board, digs=4) >= 15


@pytest.mark.parametrize("mechanics", sample(SUBSETS, 9), ids=lambda some: ",".join(sorted(some)))
def test_any_mechanics_work_on_any_biome(mechanics):
    seed = SUBSETS.index(mechanics)
    land = shape_land(seed, list(BIOMES)[seed % len(BIOMES)], mechanics)
    assert_has_only(land, mechanics)
    assert_is_settled(land)


@pytest.mark.parametrize("seed", range(amount(8, 2)))
def test_the_highlands_have_cascades(seed):
    board = board_of(shaped(seed, "highlands"))
    assert downhill(board.covers.lake, board.terrain) & board.covers.lake


@pytest.mark.parametrize("seed", range(amount(8, 2)))
def test_each_fire_has_a_wood_two_steps_away(seed):
    rows = shaped(seed, "embers").board
    steps = distances(cells_of(rows, "F"), set(cells_of(rows, ".#LFx")))
    assert {steps[fire] for fire in cells_of(rows, "x")} == {2}


def test_a_chain_is_counted_as_the_rules_count_it():
    board = board_of(shaped(0, "first-shoots"))
    terrain, lengths = board.terrain, []
    for cell in board.cells(beside(board.covers.lake, terrain.stride) & board.unfilled):
        waves = []
        advance(terrain, board.covers, (board.bit(cell), 0, 0, 0), waves)
        lengths.append(sum(bool(tiles) for _, tiles in waves))
    assert longest_chain(board, digs=0) == max(lengths)


def test_a_lake_in_a_gap_joins_two_shores():
    board = Board.from_rows(["LLL.LLL", "......."])
    assert (longest_chain(board, digs=0), longest_chain(board, digs=1)) == (4, 7)


def test_every_landform_has_a_name_to_translate():
    names = [form.name for biome in BIOMES.values() for form in biome.landforms]
    assert sorted(names) == sorted(LANDFORM_NAMES)
    assert {shaped(*each).name for each in LANDS} == set(LANDFORM_NAMES)


def test_each_seed_has_its_own_land_however_large_or_negative():
    seeds = 2, -2, 10**5000
    lands = [shape_land(seed, "embers") for seed in seeds]
    assert len(set(lands)) == len(seeds)
    assert lands == [shape_land(seed, "embers") for seed in seeds]


def test_the_lands_are_the_same_on_every_platform():
    lands = [tuple(shaped(seed, biome)) for biome in BIOME_MECHANICS for seed in (0, 1)]
    assert sha256(repr(lands).encode()).hexdigest().startswith("9cb1be95a6aa")
