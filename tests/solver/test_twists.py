"""Orders, plugs, paradoxes and twists, against recorded answers and against plain replay."""

import json
import random
from dataclasses import replace
from itertools import permutations

import pytest

from reforestation import check, parse_level, solve, start
from reforestation.rules import ends_in_a_win
from reforestation.solver.budget import Budget
from reforestation.solver.lines import Orders, Replay
from reforestation.solver.placements import Placements
from tests.cases import cases
from tests.levels import MITTEN, NURSE, level, moves, random_level

TWISTS = cases("twists")


@pytest.mark.parametrize("case", TWISTS, ids=lambda case: "/".join(case["level"]["board"]))
def test_check_knows_each_recorded_twist(run, write, case):
    path = write("a.json", **case["level"])
    found = json.loads(run("check", "--json", path)[1])
    assert (found["twist"], found["orders"]) == (True, case["orders"])
    assert found["paradoxes"] == case["paradoxes"] and found["rating_points"] > 50


def test_a_spare_card_or_a_plain_solution_is_no_twist():
    twist = parse_level(TWISTS[1]["level"])
    assert check(twist).twist
    assert check(replace(twist, hand=(*twist.hand, "forest")), timeout=1).twist is False
    assert (check(MITTEN).twist, check(MITTEN).paradoxes) == (False, ())
    assert check(level("....", "f")).twist is False


def test_the_orders_are_those_that_win():
    counts = set()
    for seed in range(400):
        puzzle = random_level(random.Random(seed), 3, 3, 4)
        if line := solve(puzzle).moves:
            board = start(puzzle).board
            wins = {order for order in permutations(line) if ends_in_a_win(puzzle, order)}
            orders = Orders(board, line, Budget())
            assert {tuple(map(Placements(board).move, order)) for order in orders} == wins, seed
            assert orders.count == len(wins)
            counts.add(orders.count)
    assert counts >= {1, 2, 3, 6}


def test_a_plug_leaves_only_its_own_tile_bare():
    board = start(level("../LL/#~/.~", "ff")).board
    line = tuple(map(Placements(board).of, moves("f:a1 f:a4")))
    assert Replay(board).plugs(line) == [line[1]]


@pytest.mark.parametrize(
    ("puzzle", "said"),
    [
        (TWISTS[1]["level"], "It is a twist"),
        (MITTEN, "It can be reasoned out."),
        (level(".", "f"), None),
        (replace(NURSE, hand="f l l"), "which cards are spare"),
        (level("#.../#L.L/....", "fl"), "Reasoning stops"),
    ],
)
def test_check_says_where_reasoning_stops_unless_none_is_called_for(run, write, puzzle, said):
    keys = puzzle if isinstance(puzzle, dict) else {"board": puzzle.board, "hand": puzzle.hand}
    output = run("check", write("a.json", **keys))[1]
    assert (said or "par 1") in output
    assert ("Reasoning" in output) == (said in ("which cards are spare", "Reasoning stops"))
