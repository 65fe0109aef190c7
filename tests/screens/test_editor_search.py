"""Locks, the intended line, the search behind Find levels, rivals, and Save as."""

from dataclasses import replace

import pytest

from reforestation import Cell, check, load_level
from reforestation.errors import JobFailed
from reforestation.generator.making import attempts_from
from reforestation.generator.recipe import Style
from reforestation.reasons.levels import Requirement
from reforestation.rules import with_symbol
from reforestation.solver.mechanics import Mechanic
from reforestation.storage.own_levels import add_level
from tests.authoring.test_rivals import BEATEN
from tests.cases import cases, level_of
from tests.levels import MITTEN, level, made_of, moves

BLANK = level("~...~/~..../....~/....~/~~.~~", "fl", name="Blank")
FOUND = [
    replace(MITTEN, name="Blank"),
    replace(BLANK, board=("~.F.~", *BLANK.board[1:]), hand="llll"),
]


@pytest.fixture
def edit(drive):
    def edit(puzzle=BLANK):
        driver = drive()
        driver.app.routes.edit(add_level(driver.folders, puzzle))
        driver.finish_jobs()
        driver.keys("f1")
        return driver

    return edit


def document(driver):
    return driver.app.stack.screens[0].document


def workers(driver):
    return [j for j in driver.machine.jobs if j.function is attempts_from and not j.cancelled]


def report(driver, *news):
    """Each to the worker whose turn it is."""
    for worker, one in zip(workers(driver), news, strict=False):
        worker.report(one)
    driver.wait(0.2, 2)


def test_results_are_stepped_through_and_one_is_taken_and_undone(edit):
    driver = edit()
    driver.click("Find levels")
    assert len(workers(driver)) == driver.machine.cores and "Searching" in driver.words
    assert not driver.widget("take").on_press
    empty = driver.widget("progress").parts[0].rect.width
    report(driver, 3_000_000)
    assert driver.widget("progress").parts[0].rect.width > empty
    report(driver, *map(made_of, FOUND))
    assert "1 of 2" in driver.words and driver.screen.scene.board.rows() == MITTEN.board
    driver.keys("right")
    assert "2 of 2" in driver.words and driver.screen.scene.board.rows() == FOUND[1].board
    assert document(driver).draft.level == BLANK
    driver.keys("left enter")
    assert document(driver).draft.level.board == MITTEN.board and not workers(driver)
    driver.keys("z")
    assert document(driver).draft.level == BLANK


def test_stop_keeps_the_results_and_search_more_adds_to_them(edit):
    driver = edit()
    driver.keys("u")
    report(driver, made_of(FOUND[0]))
    driver.click("Stop")
    assert not workers(driver) and not driver.widget("progress") and "1 of 1" in driver.words
    driver.click("Search more")
    report(driver, *map(made_of, FOUND))
    assert "1 of 2" in driver.words
    driver.keys("escape")
    assert not workers(driver) and not document(driver).draft.can_undo


def test_a_miss_says_what_it_lacks_and_gives_way_to_a_good_level(edit):
    driver = edit()
    driver.keys("u")
    report(driver, made_of(FOUND[1], Requirement.HOVERER))
    assert "Near miss" in driver.words and "The hoverer wins within 30 moves." in driver.words
    workers(driver)[1].report(made_of(FOUND[0]))
    driver.wait(0.2, 2)
    assert "Good level" in driver.words and "1 of 1" in driver.words


def test_a_worker_that_dies_stops_the_search_and_says_so(edit):
    driver = edit()
    driver.keys("u")
    workers(driver)[0].finish(JobFailed("It was stopped."))
    driver.wait(0.2, 2)
    assert "It was stopped." in driver.words and not workers(driver)


def test_locks_are_painted_turn_with_the_island_and_reach_the_search(edit):
    driver = edit()
    driver.keys("o")
    driver.drag("b1", "c1", "d1", "e1")
    driver.click("c1")
    assert document(driver).locked == {Cell(1, 0), Cell(3, 0)}
    assert document(driver).draft.level == BLANK
    driver.keys("k u")
    assert workers(driver)[0].arguments[0][0].kept.cells == {Cell(1, 4), Cell(3, 4)}
    assert "2 locked tiles" in driver.words
    driver.keys("escape z")
    assert document(driver).locked == {Cell(1, 0), Cell(3, 0)}


def test_the_options_begin_a_new_search(edit):
    driver = edit()
    driver.keys("u u")
    driver.click("style right", "style right", "difficulty left", "cards right", "rain")
    driver.choose("search")
    ((recipe,), *_), _ = (worker.arguments for worker in workers(driver))
    assert (recipe.style, recipe.cards, recipe.mechanics) == (Style.TWIST, 4, (Mechanic.RAIN,))
    assert recipe.difficulty == 5
    driver.keys("escape")
    assert driver.widget("Find levels")


def test_a_search_with_other_options_keeps_the_earlier_results_last(edit):
    driver = edit()
    driver.keys("u")
    report(driver, made_of(FOUND[0]))
    driver.keys("u")
    driver.choose("search")
    report(driver, made_of(FOUND[1], Requirement.HOVERER))
    assert "Near miss" in driver.words and "1 of 2" in driver.words
    driver.keys("right")
    assert "Earlier result" in driver.words and driver.screen.scene.board.rows() == MITTEN.board


def test_a_result_hides_its_solution_until_asked_and_has_no_near_copy(edit):
    driver, found = edit(), replace(MITTEN, solution="f:d2 f:b3")
    driver.keys("u")
    copy = replace(MITTEN, board=with_symbol(MITTEN.board, Cell(2, 4), "F"))
    report(driver, made_of(found), made_of(copy))
    assert "1 of 1" in driver.words and not driver.widget("mark forest:d2")
    driver.click("Solution")
    assert driver.widget("mark forest:d2")


@pytest.mark.parametrize("line", [None, "f:b2 l:c3"])
def test_a_board_far_from_any_solution_points_to_the_search(edit, line):
    driver = edit(level("......./......./.......", "fl", intended=line))
    driver.finish_jobs()
    assert "Find levels can" in driver.words and "best attempt" not in driver.words


def test_options_that_cannot_be_met_open_with_the_reason(edit):
    driver = edit(replace(BLANK, intended=moves("f:a1")))
    driver.keys("u")
    assert "a1, which is no tile" in driver.words and not workers(driver)
    driver.click("intended", "search")
    assert not workers(driver)[0].arguments[0][0].kept.intended


def test_an_intended_line_is_drawn_on_the_board_and_kept_by_the_search(edit):
    driver = edit()
    driver.click("tool pencil", "b1", "d4", "card lake", "b1", "a1")
    made = document(driver).draft.level
    assert made.intended == moves("f:b1 f:d4 l:b1") and sorted(made.hand) == ["forest"] * 2 + [
        "lake"
    ]
    assert driver.widget("mark lake:b1")
    driver.keys("u")
    assert workers(driver)[0].arguments[0][0].kept.intended
    driver.keys("escape")
    driver.click("Clear the line")
    assert document(driver).draft.level.intended is None


def test_the_rival_is_shown_and_edits_leave_only_the_authors_line(edit):
    driver = edit(BEATEN)
    assert "So does a shorter one: forest:b2 lake:b2." in driver.words
    driver.click("Rivals")
    assert "Your line" in driver.words
    driver.keys("tab")
    assert "Rival 1" in driver.words
    driver.keys("shift+tab r")
    driver.finish_jobs()
    driver.choose("Make these edits")
    driver.finish_jobs()
    assert "No other moves do." in driver.words
    assert check(document(driver).level).verdict.par == 3


def test_the_report_explains_each_technique_and_paradox(edit):
    driver = edit(level_of(cases("twists")[1]))
    assert "It is a twist" in driver.words and "precaution" in driver.words
    driver.keys("escape")
    driver.choose("Report")
    assert "borrowed water: A Forest goes on a lake that a Lake card placed." in driver.words


def save_as(driver, name):
    driver.keys("ctrl+shift+s")
    driver.type(name)
    driver.keys("enter")


def test_save_as_leaves_the_first_file_and_goes_on_in_the_new_one(edit):
    driver = edit(replace(MITTEN, name="Blank", notes="mine"))
    first = document(driver).draft.path
    driver.click("b1")
    save_as(driver, "../Two.json")
    second = first.with_name("two.json")
    assert load_level(first).board == MITTEN.board != load_level(second).board
    assert document(driver).draft.path == second and not document(driver).draft.unsaved
    assert load_level(second).notes == "mine"


def test_save_as_asks_before_it_replaces_a_file_and_keeps_a_copy(edit):
    driver = edit()
    (other := driver.folders.levels / "other.json").write_text("precious")
    save_as(driver, "other")
    assert other.read_text() == "precious"
    driver.choose("Save over it")
    assert load_level(other).board == BLANK.board
    assert (driver.folders.data / "deleted-levels" / "other.json").read_text() == "precious"
