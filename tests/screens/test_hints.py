import re
from dataclasses import replace
from io import StringIO

import pytest

from reforestation import Card, Cell, Level, Status, start
from reforestation.formats.level_json import level_to_json
from reforestation.input.events import Motion
from reforestation.solver.budget import Budget
from reforestation.solver.hints import find_hint
from reforestation.solver.ideas import Trick
from reforestation.storage.own_levels import add_level
from reforestation.storage.saves import Mark, level_key
from reforestation.words.ideas import TRICKS
from tests.cases import cases
from tests.levels import MITTEN, NURSE, level, moves
from tests.solver.brute_hints import CELL

# The Lake on its islet, a7, fills only that tile, and Lake on c2 must wait for Lake on c3.
HOLLOW = level("L#.#L/..F../#..../.wL../..w.F/~~~~~/.~~~~", "llll", par=4)
DRAIN = Level(**cases("twists")[1]["level"], par=4)
OWN = "Use one tile twice."


def ask(driver):
    driver.keys("h")
    driver.finish_jobs()
    return driver.widget("message") and " ".join(p.text for p in driver.widget("message").parts)


def pencilled(driver):
    return [str(move) for move in driver.screen.attempt.pencilled]


def plan(driver, line):
    driver.screen.attempt.replace_plan(moves(line))


def clue(driver):
    return driver.screen._hints.clue


def test_a_hint_gives_the_idea_then_where_then_the_purpose_and_last_the_move(drive):
    driver, board = drive(DRAIN), start(DRAIN).board
    driver.keys("h")
    assert "Thinking" in driver.words
    driver.finish_jobs()
    assert clue(driver).text.startswith(TRICKS[Trick.DRAIN_FOR_MEADOW])
    assert not CELL.search(clue(driver).text) and not len(driver.app.frame().marks)
    assert "lit tiles" in ask(driver) and len(driver.app.frame().marks)
    part = list(board.cells(clue(driver).part))
    assert Cell.parse("b1") in part and 3 <= len(part) <= 6
    assert "carry growth into a meadow" in (purpose := ask(driver)) and "b1" not in purpose
    assert ask(driver) == "Play Forest on b1." and not driver.screen.attempt.moves


@pytest.mark.parametrize(
    "puzzle", [HOLLOW, DRAIN, NURSE, replace(NURSE, hand=(*NURSE.hand, Card.BEAVER))]
)
def test_hints_alone_win_at_par_with_one_idea_and_three_presses_a_card(drive, puzzle):
    driver = drive(puzzle)
    for _ in range(1 + 3 * puzzle.par):
        if ask(driver).startswith("Play "):
            driver.keys("enter")
    assert (driver.state.status, len(driver.screen.attempt.moves)) == (Status.WON, puzzle.par)


def test_ghosts_show_the_meadow_being_covered_and_then_rest(drive):
    driver = drive(DRAIN)
    ask(driver), ask(driver), driver.keys("h")
    shown = []
    for _ in range(60):
        shown.append(driver.screen._hints.ghosts(driver.state.board))
        driver.wait(0.2, 1)
    assert not shown[0].spoiled and shown[-1].spoiled and len(set(shown)) > 2
    assert "What it prevents" in driver.words
    assert driver.screen._hints.wake_in == float("inf") and driver.state == start(DRAIN)


def test_with_reduced_motion_the_ghosts_are_a_still_of_the_end(drive):
    driver = drive(DRAIN)
    driver.app.preferences.change(reduced_motion=True)
    ask(driver), ask(driver), driver.keys("h")
    assert driver.screen._hints.ghosts(driver.state.board).spoiled


def test_a_levels_own_idea_comes_first_stays_in_view_and_is_shown_on_winning(drive):
    driver = drive(replace(NURSE, idea=OWN))
    assert OWN not in driver.words and ask(driver).startswith(OWN)
    driver.click("a1")
    driver.keys("z")
    driver.send(Motion(None))
    assert OWN in driver.words
    driver.click("b2")
    assert "lit tiles" in ask(driver) and OWN not in driver.words
    driver = drive(replace(MITTEN, idea=OWN, solution="f:d2 f:b3"))
    driver.win()
    assert OWN in driver.words


def test_a_player_who_has_strayed_hears_of_their_own_position(drive):
    driver = drive(replace(NURSE, idea=OWN, hand="f l l"))
    driver.click("card 1", "a1")
    assert ask(driver).startswith(tuple(TRICKS.values()))


def test_after_a_try_the_next_hint_goes_on_from_the_last(drive):
    driver = drive(NURSE)
    ask(driver)
    driver.click("a1")
    driver.keys("z")
    assert "lit tiles" in ask(driver) and driver.screen.attempt.story.hints == 2


def test_a_hint_takes_a_wrong_mark_out_and_undo_brings_it_back(drive):
    driver = drive(NURSE)
    plan(driver, "l:a1")
    driver.click("Pencil")
    assert ask(driver).endswith("to have your plan corrected.")
    assert "Taken out of your plan: Lake on a1." in ask(driver) and pencilled(driver) == []
    assert [ask(driver) for _ in range(3)][1:] == ["Play Forest on b2."] * 2
    driver.keys("z")
    assert pencilled(driver) == ["lake:a1"]


def test_a_hint_warns_before_it_takes_out_a_mark_that_was_put_after_the_idea(drive):
    driver = drive(NURSE)
    ask(driver)
    plan(driver, "l:a1")
    assert ask(driver).endswith("to have your plan corrected.") and pencilled(driver)
    assert [ask(driver) for _ in range(3)][-1] == "Play Forest on b2."


def test_a_hint_builds_on_no_plan_that_is_out_of_order(drive):
    driver = drive(DRAIN)
    plan(driver, "l:c3 f:b1")
    said = [ask(driver) for _ in range(4)]
    assert "not in that order" in said[1] and pencilled(driver) == ["forest:b1", "lake:c3"]


def test_a_hint_says_where_a_move_is_missing_from_a_plan(drive):
    driver = drive(DRAIN)
    plan(driver, "f:b1 l:d3")
    said = [ask(driver) for _ in range(4)]
    assert said[1].startswith("Another move has to come before move 2")
    assert pencilled(driver) == ["forest:b1", "lake:c3", "lake:d3"]


def test_a_hint_goes_on_from_a_plan_that_begins_well(drive):
    driver = drive(DRAIN)
    plan(driver, "f:b1 l:c3")
    said = [ask(driver) for _ in range(4)]
    assert said[-1] == "Forest on c3 is now move 3 of your plan."
    assert pencilled(driver) == ["forest:b1", "lake:c3", "forest:c3"]
    assert [ask(driver) for _ in range(4)][-1] == "Your plan wins."


def test_a_hint_puts_the_right_moves_in_order(drive):
    driver = drive(NURSE)
    plan(driver, "l:b2 f:b2")
    _idea, order, why, _done = (ask(driver) for _ in range(4))
    assert "not in that order" in order and why.startswith("Played too soon, Lake on b2")
    assert pencilled(driver) == ["forest:b2", "lake:b2"]


@pytest.mark.parametrize("cell", ["a1", "b1"])
def test_a_hint_follows_whichever_solution_the_player_has_begun(drive, cell):
    driver = drive(level("../LL/~~/.~", "ff"))
    plan(driver, f"f:{cell}")
    assert [ask(driver) for _ in range(4)][-1] == "Forest on a4 is now move 2 of your plan."


def test_a_lost_position_shows_the_doomed_tile_the_move_at_fault_and_the_way_back(drive):
    driver = drive(NURSE)
    driver.click("a1")
    said = ask(driver)
    assert said.startswith("This can no longer be won. No way is left to fill")
    assert (
        said.endswith("Forest on a1. That card is needed somewhere else. Undo 1 move.")
        and clue(driver).at_risk
    )
    driver.click("card 0", "Undo 1")
    assert driver.state == start(NURSE)


def test_a_right_move_played_too_soon_is_called_that(drive):
    driver = drive(NURSE)
    driver.click("card 1", "b2")
    assert "Played too soon, Lake on b2 takes that tile" in ask(driver)


def test_the_way_back_can_be_several_moves(drive):
    driver = drive(NURSE)
    driver.click("a1", "c3")
    assert "Undo 2 moves." in ask(driver)
    driver.click("Undo 2 moves")
    assert driver.state == start(NURSE)


def test_a_stale_hint_is_dropped(drive):
    driver = drive(NURSE)
    driver.click("Hint", "a1")
    (job,) = driver.machine.jobs
    job.finish()
    driver.wait()
    assert job.cancelled and "Ask again" not in driver.words


def test_a_hint_that_tells_nothing_costs_no_star(drive):
    driver = drive(replace(NURSE, solution=None))
    driver.keys("h")
    (job,) = driver.machine.jobs
    job.finish(find_hint(*job.arguments, Budget(0)))
    driver.wait()
    assert "The solver ran out of time." in driver.words
    for move in NURSE.solution:
        driver.screen.play(move)
    assert driver.app.saves.has(level_key(NURSE), Mark.UNAIDED)


def test_text_mode_has_the_same_hints(run, write, monkeypatch):
    write("a.json", level_to_json(replace(NURSE, idea=OWN)))
    monkeypatch.setattr("sys.stdin", StringIO("hint\n" * 4 + "f b2\nl b2\n"))
    said = run("play", "a.json", "--text")[1]
    in_turn = (
        OWN,
        r"Lit: .*b2",
        "spreads later on",
        "Play Forest on b2",
        "You won",
        OWN,
    )
    assert re.search(".*".join(in_turn), said, re.DOTALL)


def test_an_arrow_after_a_hint_moves_on_from_where_the_pointer_was(drive):
    driver = drive(NURSE)
    driver.keys("down h")
    driver.finish_jobs()
    driver.keys("up")
    assert str(driver.screen.pointer.cell) == "b1"


def test_a_mark_rubbed_out_while_the_hint_thinks_is_not_taken_as_given(drive):
    driver = drive(NURSE)
    driver.point("b2")
    driver.keys("p h backspace")
    (stale,) = driver.machine.jobs
    assert stale.cancelled and ask(driver) and driver.machine.jobs[-1].arguments[2] == ()


def test_the_editor_shows_the_author_the_same_idea_and_purposes(drive):
    driver = drive()
    driver.app.routes.edit(add_level(driver.folders, DRAIN))
    driver.finish_jobs()
    driver.keys("h")
    assert TRICKS[Trick.DRAIN_FOR_MEADOW] in driver.words and "It goes on a lake." in driver.words
    driver.keys("right")
    assert "play a Forest where this card goes." in driver.words
