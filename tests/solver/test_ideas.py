import pytest

from reforestation import Level, explain, start
from reforestation.playthrough.level_set import LevelSet
from reforestation.solver.hints import hinted_order
from reforestation.solver.ideas import Trick, idea_of, leading_to_idea
from reforestation.solver.purposes import Act, Aim, purposes_of
from reforestation.words.ideas import AIMS, TRICKS
from tests.cases import cases
from tests.levels import NURSE, level, moves
from tests.solver.brute_hints import (
    CELL,
    audit_hints,
    check_aim,
    check_win,
    most_cells_in_a_sentence,
    turns_of,
)

TWISTS = [Level(**case["level"]) for case in cases("twists")]
DAM = Level("...o", "fl", "3210", solution="f:b1 l:a1")


def campaign():
    return [entry.level for entry in LevelSet().entries]


def test_what_hints_say_on_a_few_random_levels_is_true_in_real_play():
    assert {met for seed in range(40) for met in audit_hints(seed)} >= {Aim.LAST, "doomed"}


def test_what_hints_say_of_the_campaign_and_the_twists_is_true_from_each_position():
    seen = set()
    for puzzle in *campaign(), *TWISTS, DAM:
        state = start(puzzle)
        for turn in turns_of(state, win := hinted_order(state.board, puzzle.solution)):
            seen |= check_win(turn.before, win)
            win = win[1:]
    assert seen >= {*Act, *Aim} - {Aim.NONE} and len(seen & set(Trick)) > 25


@pytest.mark.full
def test_what_hints_say_on_many_random_levels_is_true_in_real_play():
    seen = {met for seed in range(400) for met in audit_hints(seed)}
    assert seen >= {*Act, "doomed", "too soon"} and len(seen & set(Trick)) > 25


def test_the_audit_notices_a_purpose_that_names_the_wrong_tile():
    state = start(NURSE)
    first, *later = turns_of(state, NURSE.solution)
    purpose = purposes_of(state.board, NURSE.solution)[0]
    check_aim(purpose, first, later)
    with pytest.raises(AssertionError):
        check_aim(purpose._replace(stake=purpose.stake | purpose.played.tile), first, later)


def test_everything_has_its_sentence_and_no_two_tricks_share_one():
    assert (set(AIMS), len(set(TRICKS.values()))) == (set(Aim), len(Trick))


@pytest.mark.parametrize(
    ("number", "trick", "move"),
    [
        (0, Trick.LAKE_SEED, "forest:c2"),
        (1, Trick.DRAIN_FOR_MEADOW, "forest:b1"),
        (3, Trick.MOAT, "lake:e3"),
        (5, Trick.LATE_CROSSING, "forest:d2"),
        (9, Trick.DOUSE_THEN_PLANT, "lake:c3"),
        (11, Trick.BURN_FOR_MEADOW, "lake:d1"),
        (12, Trick.USEFUL_BURN, "lake:c1"),
        (14, Trick.MOAT, "lake:c1"),
    ],
)
def test_a_twists_idea_is_its_paradox(number, trick, move):
    board, win = start(TWISTS[number]).board, TWISTS[number].solution
    idea = idea_of(board, purposes_of(board, win))
    assert (idea.trick, str(win[idea.at])) == (trick, move)


def test_a_move_that_the_idea_does_not_need_is_put_off():
    board = start(level(".../..L/#F./~~~/.~~", "ffl")).board
    assert leading_to_idea(board, moves("f:a5 f:b2 l:b2")) == moves("f:b2 f:a5 l:b2")


def test_each_level_past_the_lessons_has_its_own_idea_in_one_sentence_with_no_cell():
    ideas = [entry.level.idea for chapter in LevelSet().chapters for entry in chapter.entries[3:]]
    assert len(set(ideas)) == len(ideas) == 134
    assert all(idea.count(".") == 1 and idea[-1] == "." and not CELL.search(idea) for idea in ideas)


def test_explain_begins_with_the_idea_and_names_few_tiles_in_a_sentence():
    for puzzle in *[each for each in campaign()[5::6] if each.par > 1], *TWISTS[:4]:
        first, *rest = explain(puzzle)
        assert (first.kind, first.move) == ("idea", None) and not CELL.search(first.text)
        assert puzzle.idea in first.text
        assert all(most_cells_in_a_sentence(step.text) <= 3 for step in rest), puzzle.name
        midway = explain(turns_of(start(puzzle), puzzle.solution)[0].after)
        assert midway[0].kind == "idea" and midway[0].text != puzzle.idea
