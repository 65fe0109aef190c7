"""The figures that docs/campaign.md states for the twists."""

import shlex
from collections import Counter

from reforestation import load_level, start
from reforestation.solver.budget import Budget
from reforestation.solver.lines import Orders, Paradox, Replay
from reforestation.solver.mechanics import Mechanic, matters, mechanics_in
from tests.campaign.shipped import by_chapter, report, solutions
from tests.sweeps import sample

CHAPTERS = by_chapter("twist-*.json")
TWISTS = [level for chapter in CHAPTERS for level in chapter]
QUICK = "Narwhal", "Lava Tongue", "Thistledown"  # to make


def always_burns(level):
    board = start(level).board
    orders = Orders(board, level.solution, Budget())
    return all(Paradox.BURN in Replay(board).paradoxes(order) for order in orders)


def test_there_are_forty_with_two_or_more_in_each_chapter_from_the_third():
    assert len(TWISTS) >= 40 and min(map(len, CHAPTERS[2:])) >= 2
    assert all(report(level).twist for level in TWISTS)


def test_ten_have_five_cards_and_six_burn_forest_in_every_order():
    assert sum(len(level.hand) >= 5 for level in TWISTS) >= 10
    assert sum(map(always_burns, TWISTS)) >= 6


def test_each_turns_on_its_chapters_mechanic_and_has_none_that_is_taught_later():
    for mechanic, chapter in zip(Mechanic, CHAPTERS[2:8], strict=True):
        for level in chapter:
            assert mechanics_in(level)[-1] is mechanic
            assert matters(level, mechanic, solutions(level), Budget()), level.name


def test_each_was_rated_4_or_more_and_no_idea_is_the_key_to_three():
    for level in TWISTS:
        ratings = level.notes["model-labelled ratings"]
        assert sum(ratings) >= 4 * len(ratings) > 0, level.name
    assert max(Counter(level.notes["key"] for level in TWISTS).values()) <= 2


def test_the_command_in_a_twists_notes_makes_it(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    quick = [level for level in TWISTS if level.name in QUICK]
    for level in sample(quick, 1):
        program, *arguments = shlex.split(level.notes["command"])
        assert program == "reforestation" and run(*arguments, "--force")[0] == 0
        assert start(load_level(arguments[-1])) == start(level)
    assert len(quick) == len(QUICK)
    assert all(level.notes["command"].startswith("reforestation generate ") for level in TWISTS)
