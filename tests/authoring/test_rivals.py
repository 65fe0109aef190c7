"""What `check` offers an author whose intended line is beaten."""

import json
import random
from dataclasses import replace
from functools import reduce

from reforestation import check, legal_moves, play, solve, start
from reforestation.solver.budget import Budget
from reforestation.solver.tightening import tighten
from tests.levels import level, moves, random_level
from tests.sweeps import amount

BEATEN = level(".../..L/#F.", "fll", intended=moves("l:c1 f:b2 l:b2"))


def is_left_alone(puzzle, edits):
    edited = reduce(lambda so_far, edit: edit.applied_to(so_far), edits, puzzle)
    return list(map(sorted, solve(edited, max_solutions=2).solutions)) == [sorted(puzzle.intended)]


def with_a_long_win(seed):
    """A first move at random, and then the best that can be done."""
    puzzle = random_level(rng := random.Random(seed), 3, 3, 3)
    first = rng.choice(legal_moves(puzzle) or [None])
    rest = first and solve(play(start(puzzle), first)[0]).moves
    return rest and replace(puzzle, intended=(first, *rest))


def test_each_offer_leaves_the_intended_line_as_the_only_solution():
    alone = together = 0
    for puzzle in filter(None, map(with_a_long_win, range(amount(150, 60)))):
        verdict = solve(puzzle, max_solutions=100)
        found = tighten(puzzle, verdict, puzzle.intended, Budget(12_000))
        for edit in found.edits or ():
            assert is_left_alone(puzzle, [edit]) == (edit.solutions == 1)
            alone += edit.solutions == 1
        if found.together:
            assert is_left_alone(puzzle, found.together)
            together += 1
    assert alone and together


def test_one_edit_can_stop_a_shorter_rival():
    rows = "~..~F.~/...L..L/F...LLL/~..F..~/~~.F.~~/~~~.~~~"
    report = check(puzzle := level(rows, "ffll", intended=moves("f:c2 l:c2 f:e3 l:d4")))
    assert report.intended.shorter and is_left_alone(puzzle, report.edits[:1])


def test_check_names_the_rival_and_the_edits(run, write):
    write("a.json", board=BEATEN.board, hand=BEATEN.hand, intended=[*map(str, BEATEN.intended)])
    output = run("check", "a.json")[1]
    assert "So does a shorter one: forest:b2 lake:b2." in output
    assert "Made together, these edits leave only lake:c1 forest:b2 lake:b2." in output
    edits = json.loads(run("check", "--json", "a.json")[1])["edits_together"]
    assert len(edits) > 1 and all(f"on {e['cell']} ({e['symbol']})" in output for e in edits)


def test_a_line_that_does_not_win_is_sent_to_the_search(run, write):
    write("a.json", board=BEATEN.board, hand=BEATEN.hand, intended=["lake:a1"])
    assert "--keep intended" in run("check", "a.json")[1]
