"""A search that starts from an author's own level, and keeps what it is told to."""

from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import reforestation as rf
from reforestation import Cell, check, load_level, start
from reforestation.generator.chance import SeededRandom
from reforestation.generator.judge import Judge
from reforestation.generator.recipe import Kept, recipe_for
from reforestation.generator.sketches import Sketcher
from tests.generator.test_generate import assert_is_reasoned, generate
from tests.levels import level, levels, moves

WORDS = {"name": "Cove", "author": "Sam", "intro": "Hi.", "theme": "embers"}
COVE = level("~...~/.L.../...../..~..", "ffl", notes="mine", palette={"water": "#0af"}, **WORDS)


def outline(puzzle):
    return [[symbol == "~" for symbol in row] for row in puzzle.board]


def test_the_outline_the_words_the_hand_and_chosen_tiles_stay(run, write):
    rf.save_level(replace(COVE, intended=moves("f:b1")), "cove.json")
    generate(run, "--seed 1 --from cove.json --keep Hand,B2 e4 --effort 2 -o a.json")
    assert_is_reasoned(made := load_level("a.json"))
    assert outline(made) == outline(COVE) and made.board != COVE.board
    assert (made.board[1][1], made.board[3][4]) == ("L", ".")
    assert replace(made, board=COVE.board, par=None, solution=None) == COVE
    assert made.notes == ["mine", {"intended": ["forest:b1"]}]


def test_an_intended_line_becomes_the_only_solution():
    line = moves("f:b2 l:b2 l:d3")
    made = rf.generate(1, base=replace(COVE, intended=line), keep=["intended"], effort=2)
    report = assert_is_reasoned(made)
    assert made.solution == made.intended == line
    assert report.intended == rf.Intended(wins=True, shorter=False, different=False, rival=None)


def test_with_everything_kept_the_level_comes_back_as_it_was():
    puzzle = level("~.F.~/~..L./.LLL~/L...~/~~.~~", "ff")
    cells = list(start(puzzle).board.cells())
    made = rf.generate(1, base=puzzle, keep=["hand", *cells], effort=2)
    assert made.board == puzzle.board and check(made).verdict.par == made.par == 2


@given(levels(4, 3), st.data())
def test_no_edit_and_no_repair_touches_what_is_kept(puzzle, data):
    tiles = list(start(puzzle).board.cells())
    cells = data.draw(st.frozensets(st.sampled_from(tiles)))
    kept = Kept(puzzle, hand=True, heights=data.draw(st.booleans()), cells=cells)
    sketcher = Sketcher(recipe_for(kept=kept), SeededRandom(0), data.draw(st.integers(0, 3)))
    judge, sketch = Judge(sketcher), sketcher.first()
    for _ in range(12):
        sketch = judge(sketcher.edited(sketch), 10**9).sketch
        made = sketcher.level_of(sketch)
        before, after = start(puzzle).board, start(made).board
        assert outline(made) == outline(puzzle) and sorted(made.hand) == sorted(puzzle.hand)
        assert all(made.board[y][x] == puzzle.board[y][x] for x, y in cells)
        assert all(
            before.elevation(c) == after.elevation(c) for c in (tiles if kept.heights else cells)
        )


@pytest.mark.parametrize(
    ("words", "keys", "said"),
    [
        ("--keep hand", None, "Add --from LEVEL"),
        ("--keep hnad", {}, '"hnad" is not hand, heights, intended or a cell'),
        ("--keep z9", {}, "z9 is off the board, which ends at e4"),
        ("--keep intended", {}, "no intended line"),
        ("--keep intended", {"intended": ["forest:a1"]}, "a1, which is no tile"),
        ("--keep intended b1", {"intended": ["lake:b1"], "board": [".#"]}, "b1, which is kept"),
        ("--keep intended hand", {"intended": ["forest:b1"]}, "does not play exactly the hand"),
        ("--keep hand", {"hand": []}, "The hand is empty"),
        ("--keep hand --cards 5", {}, "number of cards 3"),
        ("--keep hand --with rain", {}, "have no Rain"),
        ("--size 9x9", {}, "Leave the size out"),
        ("--style twist --cards 2", {}, "three cards or more"),
        ("--expedition", {}, "--from is for levels"),
    ],
)
def test_a_request_that_cannot_be_met_is_refused_at_once(run, write, words, keys, said):
    write("cove.json", **{"board": COVE.board, "hand": COVE.hand, **(keys or {})})
    source = () if keys is None else ("--from", "cove.json")
    status, _, messages = run("generate", "--seed", 1, *source, *words.split(), "-o", "a.json")
    assert (status, Path("a.json").exists()) == (2, False) and said in messages


def test_python_takes_cells_as_well_as_their_names():
    with pytest.raises(ValueError, match="f9 is off the board"):
        rf.generate(1, base=COVE, keep=[Cell(5, 8)])
