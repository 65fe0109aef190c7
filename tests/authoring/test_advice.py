"""What `check` says of an unsolvable level and of a loose one, against plain search."""

import json
import random
from dataclasses import replace
from functools import cache

from reforestation import Card, check, legal_moves, play, solve, start
from reforestation.rules import ends_in_a_win
from reforestation.solver.advice import advise
from reforestation.solver.budget import Budget
from reforestation.solver.tightening import _one_tile_edits, tighten
from tests.levels import TWO_WAYS, after, level, random_level

LOOSE = level(".L../....", "fl")


def samples(count):
    rng = random.Random(3)
    made = (random_level(rng, 4, 3, rng.randint(1, 2)) for _ in range(count))
    return [(one, check(one)) for one in made if one.board and "".join(one.board).strip("~")]


@cache
def fewest_left(state):
    onward = (play(state, move)[0] for move in legal_moves(state))
    return min([state.to_go, *(fewest_left(after) for after in onward if not after.board.spoiled)])


def test_the_best_attempt_is_the_best_and_one_more_card_does_just_when_it_says():
    unsolvable = [(one, report) for one, report in samples(70) if report.near_miss]
    assert len(unsolvable) > 25
    for puzzle, report in unsolvable:
        miss, end = report.near_miss, after(puzzle, report.near_miss.moves)
        assert miss.left == tuple(end.board.cells(end.board.unfilled)) and not end.board.spoiled
        assert miss.best and len(miss.left) == fewest_left(start(puzzle))
        helps = (c for c in Card if solve(replace(puzzle, hand=(*puzzle.hand, c))).moves)
        assert report.extra_cards == tuple(helps)


def test_an_attempt_that_was_cut_short_does_not_claim_to_be_the_best():
    wide = level("/".join(["." * 12] * 12), "fllr")
    advice = advise(wide, solve(wide), Budget(400))
    assert advice.near_miss.moves and not advice.near_miss.best


def test_each_edit_keeps_the_solution_and_none_that_is_better_is_missed():
    loose = [(one, report) for one, report in samples(250) if len(report.verdict.solutions) > 1]
    assert sum(any(edit.solutions == 1 for edit in report.edits) for _, report in loose) > 8
    for puzzle, report in loose:
        kept, counts = report.level.solution, {}
        for edit in _one_tile_edits(puzzle):
            if ends_in_a_win(edited := edit.applied_to(puzzle), kept):
                verdict = solve(edited, max_solutions=100)
                if verdict.par == len(kept):
                    counts[edit.cell, edit.symbol] = len(verdict.solutions)
        assert all(counts[edit.cell, edit.symbol] == edit.solutions for edit in report.edits)
        assert (1 in counts.values()) == any(edit.solutions == 1 for edit in report.edits)


def test_the_authors_own_solution_is_the_one_that_is_kept():
    for line in solve(TWO_WAYS, max_solutions=9).solutions:
        report = check(replace(TWO_WAYS, solution=line))
        edited = report.edits[0].applied_to(TWO_WAYS)
        assert report.level.solution == line
        assert list(map(sorted, solve(edited, max_solutions=9).solutions)) == [sorted(line)]


def test_edits_that_were_not_found_in_time_are_not_said_to_be_none():
    verdict = solve(LOOSE, max_solutions=100)
    assert tighten(LOOSE, verdict, verdict.moves, Budget(5)) == (None, None)


def test_check_prints_the_advice_in_words_and_as_json(run, write):
    write("short.json", board=["....", ".L.."], hand=["f"])
    write("loose.json", board=TWO_WAYS.board, hand=["f"])
    _, output, messages = run("check", "short.json", "loose.json")
    assert "One more card would" in messages
    short, loose = map(
        json.loads, run("check", "--json", "short.json", "loose.json")[1].splitlines()
    )
    assert short["details"] == [
        {"code": "unsolvable", "message": short["problems"][0], "line": None, "column": None}
    ]
    assert short["near_miss"]["best"] and ", ".join(short["near_miss"]["left"]) in messages
    assert (loose["hoverer"], loose["edits"][0]["solutions"]) == (1, 1)
    assert f"on {loose['edits'][0]['cell']} ({loose['edits'][0]['symbol']})" in output
