"""Pencil marks, and the plan that they make."""

from dataclasses import replace
from io import StringIO

import pytest

from reforestation import Status, start
from reforestation.formats.level_json import level_to_json
from reforestation.input.events import Motion, Press, Release
from reforestation.scene.markings import Markings
from reforestation.storage.saves import Mark, level_key
from tests.levels import NURSE, after, level, moves
from tests.screens.test_hints import DRAIN, pencilled, plan


def right_click(driver, cell):
    driver.send(Motion(driver.where(cell)), Press("mouse-right"), Release("mouse-right"))


@pytest.mark.parametrize(
    "mark",
    [
        lambda driver: right_click(driver, "b2"),
        lambda driver: driver.click("Pencil", "b2", "Pencil"),
        lambda driver: (
            driver.click("Pencil"),
            driver.drag("card 0", "b2"),
            driver.click("Pencil"),
        ),
        lambda driver: driver.keys("p" if driver.screen.pointer.cell else "down p"),
        lambda driver: driver.keys("pad-l3" if driver.screen.pointer.cell else "pad-down pad-l3"),
    ],
    ids=["right click", "button", "drag", "keys", "gamepad"],
)
def test_any_device_puts_a_mark_that_is_saved_and_rubs_it_out(drive, mark):
    driver = drive(NURSE)
    mark(driver)
    assert driver.state == start(NURSE) and driver.widget("mark forest:b2")
    assert pencilled(drive(NURSE)) == ["forest:b2"]
    mark(driver)
    assert pencilled(driver) == pencilled(drive(NURSE)) == []


def test_saved_marks_open_as_they_were_written_even_one_move_twice(drive):
    saved = drive(NURSE).app.saves.moves_file(level_key(NURSE)).path
    saved.parent.mkdir(parents=True, exist_ok=True)
    saved.write_text(
        '{"format": 1, "steps": [], "done": 0, "hinted": false, "pencil": ["lake:b2", "lake:b2"]}'
    )
    marks = [widget.id for widget in drive(NURSE).widgets if widget.id.startswith("mark")]
    assert marks == ["mark lake:b2", "mark lake:b2 again"]


def test_turning_the_camera_leaves_no_mark_and_a_mountain_takes_none(drive):
    driver = drive(NURSE)
    x, y = driver.where("b2")
    driver.send(Motion((x, y)), Press("mouse-right"), Motion((x + 30, y)), Motion((x, y)))
    driver.send(Release("mouse-right"))
    right_click(driver, "a3")
    assert pencilled(driver) == [] and "mountain" in driver.words


def test_a_played_mark_comes_back_with_undo_and_one_key_rubs_out_all(drive):
    driver = drive(level("..../LLLL/..../..../....", "ffl"))
    for cell in "a1", "d5":
        right_click(driver, cell)
    driver.click("a1")
    assert pencilled(driver) == ["forest:d5"]
    driver.keys("z")
    assert driver.screen.attempt.pencilled == moves("f:a1 f:d5")
    driver.keys("backspace")
    assert pencilled(driver) == []


def test_p_leaves_pencil_mode_while_a_tile_is_pointed_at(drive):
    driver = drive(NURSE)
    driver.keys("p")
    driver.point("b2")
    driver.keys("p")
    driver.click("b2")
    assert (pencilled(driver), len(driver.screen.attempt.moves)) == ([], 1)


def shown(driver):
    return driver.screen._previews.added_to(Markings())


def test_the_marks_are_numbered_and_show_what_they_lead_to_and_what_is_left(drive):
    driver = drive(DRAIN)
    right_click(driver, "b1")
    driver.keys("2")
    right_click(driver, "c3")
    end = after(DRAIN, moves("f:b1 l:c3")).board
    assert (shown(driver).preview, shown(driver).left_bare) == (end, end.unfilled)
    assert [driver.widget(f"mark {m}").parts[-1].text for m in pencilled(driver)] == ["1", "2"]
    assert "Your plan leaves 4 tiles to go." in driver.words
    assert [slot.copies for slot in driver.screen.hand.slots] == [2, 2] and "×" not in driver.words
    driver.point("d3")
    assert shown(driver).preview == after(DRAIN, moves("l:d3")).board
    driver.click("Pencil")
    driver.point("d3")
    assert shown(driver).preview == after(DRAIN, moves("f:b1 l:c3 l:d3")).board


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("l:c3 f:b1", "Move 1 of your plan would cover a meadow."),
        ("f:b1 f:b3", "Move 2 of your plan cannot be played. That tile is already forest."),
        ("f:b1 f:d1 f:e2", "Move 3 of your plan cannot be played."),
        ("f:b1 l:c3 f:c3 l:d3 l:a3", "Your plan wins at move 4, and needs no more."),
    ],
)
def test_a_plan_says_where_it_breaks(drive, line, said):
    driver = drive(DRAIN)
    plan(driver, line)
    driver.keys("f1")
    assert said in driver.words and not shown(driver).left_bare


def test_a_player_who_wants_no_preview_is_not_told_what_the_plan_leads_to(drive):
    driver = drive(NURSE)
    driver.app.preferences.change(move_preview=False)
    right_click(driver, "b2")
    assert not shown(driver).preview and "Your plan" not in driver.words


@pytest.mark.parametrize(
    ("size", "reorder", "go"),
    [
        ((1280, 720), lambda d: d.click("earlier 1"), lambda d: d.click("play plan")),
        (
            (640, 800),
            lambda d: (d.click("list", "later 0"), d.keys("escape")),
            lambda d: d.click("play"),
        ),
        (
            (1280, 720),
            lambda d: d.keys("shift+p down right enter escape"),
            lambda d: d.keys("shift+enter"),
        ),
        (
            (1280, 720),
            lambda d: d.keys("pad-back pad-down pad-right pad-a pad-b"),
            lambda d: d.keys("pad-x"),
        ),
    ],
    ids=["mouse", "mouse in a narrow window", "keys", "gamepad"],
)
def test_any_device_puts_a_plan_in_order_and_plays_it_with_one_press(drive, size, reorder, go):
    driver = drive(NURSE, size=size)
    plan(driver, "l:b2 f:b2")
    driver.keys("f1")
    reorder(driver)
    assert pencilled(drive(NURSE)) == ["forest:b2", "lake:b2"] and "Your plan wins." in driver.words
    go(driver)
    assert driver.screen.attempt.moves == NURSE.solution[:1]
    driver.wait()
    assert driver.state.status is Status.WON
    assert driver.app.saves.has(level_key(NURSE), Mark.UNAIDED)


def test_a_plan_stops_at_a_refused_move_and_at_an_undo(drive):
    driver = drive(DRAIN)
    plan(driver, "f:b1 f:b3 l:c3")
    driver.keys("shift+enter")
    driver.wait()
    assert driver.screen.attempt.moves == moves("f:b1") and "already forest" in driver.words
    driver.keys("z shift+enter z")
    driver.wait()
    assert driver.state == start(DRAIN) and len(pencilled(driver)) == 3


def test_with_the_pencil_on_undo_takes_back_the_last_mark(drive):
    driver = drive(DRAIN)
    driver.click("b1", "Pencil")
    assert "The pencil is on" in driver.words
    driver.click("d1", "e2")
    driver.keys("z")
    assert (pencilled(driver), len(driver.screen.attempt.moves)) == (["forest:d1"], 1)


def test_one_tile_can_be_planned_as_lake_then_forest_then_lake(drive):
    attempt = drive(replace(NURSE, hand="f l l")).screen.attempt
    for move in moves("l:b2 f:b2 l:b2"):
        attempt.pencil(move)
    assert attempt.pencilled == moves("l:b2 f:b2 l:b2")
    attempt.pencil(*moves("l:b2"))
    assert attempt.pencilled == moves("l:b2 f:b2")


def test_text_mode_has_the_same_plan(run, write, monkeypatch):
    write("a.json", level_to_json(NURSE))
    typed = "plan|p l:b2|pencil f b2|p l a3|pencil what|plan|plan 3 1|plan 2 1|plan play"
    monkeypatch.setattr("sys.stdin", StringIO(typed.replace("|", "\n")))
    said = run("play", "a.json", "--text")[1]
    in_turn = (
        "Nothing is",
        "Refused.",
        "Type pencil",
        "plan leaves",
        "Type plan",
        "wins.",
        "You won",
    )
    places = [said.index(words) for words in in_turn]
    assert places == sorted(places)


def test_the_tip_of_a_button_goes_when_the_button_does(drive):
    driver = drive(NURSE)
    driver.screen.attempt.replace_plan(NURSE.solution)
    driver.send()
    driver.click("Play plan")
    driver.wait(8, 16)
    assert not driver.state.to_go and "Play plan" not in driver.words
