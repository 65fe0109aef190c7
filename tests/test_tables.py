"""Each layer has a row for every card, tile and cause. docs/architecture.md lists the tables."""

import pkgutil
import random
from dataclasses import replace
from importlib import import_module

import pytest
from hypothesis import given

import reforestation
from reforestation import Card, Cause, Cover, start
from reforestation.formats.code_body import BITS
from reforestation.formats.spelling import CARD_NUMBERS, TILE_SPELLINGS
from reforestation.host.sound.conductor import effect
from reforestation.resources.shipped import ASSETS
from reforestation.rules import CARD_RULES, CARDS, Move, State, board_after
from reforestation.rules.pieces import SYMBOLS, Ground
from reforestation.rules.settling import Covers, advance, beside
from reforestation.screens.parts.move_sounds import CARD_SOUNDS, CAUSE_SOUNDS, GROWTH_NOTES
from reforestation.solver.mechanics import MECHANIC_OF, Mechanic
from tests.levels import level, levels, random_level

TILES = {*Ground, *Cover}
KINDS = TILES, set(Card), set(Cause)


def tables():
    """Every module's dictionaries that are keyed by such things, so a new table is found too."""
    found = {}
    for module in pkgutil.walk_packages(reforestation.__path__, "reforestation."):
        for name, value in vars(import_module(module.name)).items():
            keyed = isinstance(value, dict) and any(map(is_piece, value))
            if keyed and name.isupper():
                found[name] = value
    return found


def is_piece(key):
    return isinstance(key, Ground | Cover | Card | Cause)


@pytest.mark.parametrize(("name", "table"), tables().items(), ids=list(tables()))
def test_no_row_is_missing(name, table):
    # A table with a row for no cover is one of covers alone.
    kinds = [set(Cover)] if None in table else KINDS
    wanted = set().union(*(kind for kind in kinds if kind & table.keys()))
    assert not wanted - table.keys(), f"{name} lacks these rows"


def test_the_manual_lists_every_table():
    manual = (ASSETS.parent / "docs" / "architecture.md").read_text("utf-8")
    assert len(tables()) > 10
    assert [name for name in tables() if f"`{name}`" not in manual] == []


def test_a_board_gives_back_every_symbol():
    assert [cover.name.lower() for cover in Cover] == list(Covers._fields)
    assert Covers(*(1 << at for at in range(len(Cover)))).any.bit_count() == len(Cover)
    for tile in TILES:
        assert start(level(tile.value, "f")).rows == (tile.value,)


@pytest.mark.parametrize("card", Card)
def test_a_card_acts_on_the_grounds_that_its_row_names_and_no_others(card):
    acts_on = set()
    for seed in range(300):
        board = start(random_level(random.Random(seed), 4, 3, 1)).board
        for cell in board.box():
            masks = [board.bit(cell) * (kind is card) for kind in CARDS]
            acts = advance(board.terrain, board.covers, masks) != board.covers
            acts_on |= {board.ground(cell)} if acts else set()
            if (state := State(board, (card,))).status == "playing":
                assert bool(board_after(state, Move(card, cell))) == acts, (seed, cell)
    assert acts_on == set(CARD_RULES[card].grounds)


@given(levels())
def test_what_is_shown_as_watered_is_what_spreads(puzzle):
    board = start(replace(puzzle, board=[row.replace("x", ".") for row in puzzle.board])).board
    bare = board.terrain.land & ~board.covers.any
    for cell in board.cells(bare):
        tree = board.covers._replace(forest=board.bit(cell) | board.covers.forest)
        spread = replace(board, covers=tree).settled().covers != tree
        has_room = beside(board.bit(cell), board.terrain.stride) & bare
        assert spread == bool(has_room and board.watered & board.bit(cell))


def test_every_spelling_is_its_own_and_fits_a_share_code():
    tile_bits, card_bits = BITS[max(BITS)]
    numbers = [spelling.number for spelling in TILE_SPELLINGS.values()]
    assert len(set(numbers)) == len(TILES) and max(numbers) < 1 << tile_bits - 2
    assert len(set(CARD_NUMBERS.values())) == len(Card)
    assert max(CARD_NUMBERS.values()) < 1 << card_bits
    assert [Card.parse(card[0]) for card in Card] == list(Card)


def test_every_sound_is_there():
    names = {name for name in (*CARD_SOUNDS.values(), *CAUSE_SOUNDS.values()) if name}
    for name in {name.format(note=note) for name in names for note in (1, GROWTH_NOTES)}:
        assert effect(name, "first-shoots").any(), name


def test_every_mechanic_but_slopes_has_a_piece():
    assert set(Mechanic) - set(MECHANIC_OF.values()) == {Mechanic.SLOPES}


def test_the_solver_meets_every_piece_in_its_random_levels():
    drawn = [random_level(random.Random(seed), 4, 3, 3) for seed in range(100)]
    assert set("".join("".join(puzzle.board) for puzzle in drawn)) == set(SYMBOLS)
    assert {card for puzzle in drawn for card in puzzle.hand} == set(Card)
