"""Spaces in rows: those that are only for looks are read, and a gap is never closed in silence."""

import json

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from reforestation import Cell, Level, LevelError, load_level, parse_level, start
from reforestation.cli.terminal import grid_lines
from reforestation.formats.problems import Reading
from reforestation.storage.level_files import read_any
from tests.inputs import INPUTS
from tests.levels import levels


def read(board, **more):
    return read_any(json.dumps({"board": board, "hand": "f", **more}).encode(), "a", "a")


@pytest.mark.parametrize(
    ("name", "line", "cell"),
    [
        ("gaps-in-rows", 3, "c1"),
        ("indented-rows", 1, "a1"),
        ("empty-cells-in-lists", 1, "a1"),
        ("empty-cells-from-a-sheet", 2, "a1"),
    ],
)
def test_a_gap_is_refused_by_its_cell(name, line, cell):
    with pytest.raises(LevelError, match=f'line {line}: "board" has a gap at {cell}. Write ~'):
        load_level(INPUTS / "refused" / f"{name}.json")


@pytest.mark.parametrize(
    "board",
    [
        ["# . .", ". L ."],
        ["  #..", "  .L."],
        ["#..  ", ".L."],
        ["#..", ". L ."],
        [" # . .", ". L . "],
        ["#  .  .", ".  L  ."],
        ["# .  .", ". L ."],
        ["#\t.\t.\t", ".\tL\t.\t"],
        ["\t#..", "\t.L."],
        ["\ta\tb\tc", "1\t#\t.\t.", "2\t.\tL\t."],
        ["1 #..", "2 .L."],
        "\n  #..\n  .L.\n",
        "#..\n\n.L.",
        "# . . / . L .",
    ],
    ids=repr,
)
def test_spaces_for_looks_are_read(board):
    parsed = read(board)
    assert (parsed.require().board, parsed.warnings) == (("#..", ".L."), [])


@pytest.mark.parametrize(
    ("board", "with_sea"),
    [
        ([". .   ", ".   L"], ("..~", ".~L")),
        ([". . .", " ... "], (".~.~.", "~...~")),
        (["..  ", "...."], ("..~~", "....")),
        (["  . .", ". L"], ("~..", ".L~")),
        ([[".", None], [".", "L"]], (".~", ".L")),
        (["..", "  ", ".L"], ("..", "~~", ".L")),
        ("..\n..\n\n.L", ("..", "..", "~~", ".L")),
    ],
    ids=repr,
)
def test_other_gaps_are_refused_and_could_be_sea(board, with_sea):
    parsed = read(board)
    assert ([found.code for found in parsed.problems], parsed.level) == (["gap"], None)
    assert parsed.readings[Reading.GAPS_ARE_SEA].board == with_sea


@pytest.mark.parametrize("heights", [["12 3", " 012"], ["123", "012"]])
def test_heights_follow_either_reading(heights):
    readings = read([".. .", " .L."], heights=heights).readings
    assert [(level.board, level.heights) for level in readings.values()] == [
        (("..~.", "~.L."), ("1203", "0012")),
        (("...", ".L."), ("123", "012")),
    ]


def test_a_blank_row_can_be_closed_too():
    closed = read(".L\n..\n\n..", heights="01/12/23").readings[Reading.GAPS_ARE_NOTHING]
    assert (closed.board, closed.heights) == ((".L", "..", ".."), ("01", "12", "23"))


@pytest.mark.parametrize("heights", [["1~2", "003"], ["1 2", "003"]])
def test_sea_needs_no_height(heights):
    assert read([".~.", "..L"], heights=heights).require().heights == ("102", "003")


@given(levels(), st.sampled_from(["", "\t", list]))
def test_a_board_with_its_sea_left_blank_is_never_read_as_another(puzzle, between):
    rows = puzzle.board
    # With sea down one side, or no two tiles side by side, the spaces may be only for looks.
    assume(all(any(row[x] != "~" for row in rows) for x in (0, -1)))
    assume(any("~" in row for row in rows))
    assume(between or any(len(run) > 1 for row in rows for run in row.split("~")))
    cells = [[symbol.replace("~", "" if between else " ") for symbol in row] for row in rows]
    parsed = read(cells if between is list else [between.join(row) for row in cells])
    assert parsed.problems and not parsed.level
    if len(rows[0]) > 2 and not between:
        assert parsed.readings[Reading.GAPS_ARE_SEA].board == rows


@pytest.mark.parametrize("width", [1, 5, 30])
def test_a_board_pasted_from_text_mode_is_that_board(width):
    rows = tuple(("#.~wo" * 7)[y % 2 :][:width] for y in range(12))
    lines = grid_lines(rows)
    assert read(lines).require().board == read("\n".join(lines)).require().board == rows


@pytest.mark.parametrize("board", [".. ..\nFL ..", [[".", ""], ["", "L"]]], ids=repr)
def test_a_level_built_in_python_keeps_its_gaps_and_is_refused(board):
    with pytest.raises(ValueError, match="rows of one length"):
        start(Level(board, "f"))


def test_a_level_built_from_indented_lines_is_read():
    built = Level("\n    #..\n    .L.\n  ", "f")
    assert built == parse_level({"board": "#../.L.", "hand": "f"})
    assert Cell(2, 1) in start(built).board
