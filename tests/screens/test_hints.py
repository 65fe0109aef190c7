from dataclasses import replace
from io import StringIO

import pytest

from reforestation import Card, Status, start
from reforestation.formats.level_json import level_to_json
from reforestation.input.events import Motion, Press, Release
from reforestation.solver.budget import Budget
from reforestation.solver.hints import find_hint
from reforestation.storage.saves import Mark, level_key
from tests.levels import MITTEN, NURSE, level, moves

# The Lake on its islet, a7, fills only that tile, and Lake on c2 must wait for Lake on c3.
HOLLOW = level("L#.#L/..F../#..../.wL../..w.F/~~~~~/.~~~~", "llll", par=4)


def ask(driver):
    driver.keys("h")
    driver.finish_jobs()
    return driver.widget("message") and " ".join(p.text for p in driver.widget("message").parts)


def pencilled(driver):
    return [str(move) for move in driver.screen.attempt.pencilled]


def test_a_hint_asks_then_reasons_and_only_then_gives_the_move(drive):
    driver = drive(HOLLOW)
    driver.keys("h")
    assert "Thinking" in driver.words
    driver.finish_jobs()
    assert "Look at" in driver.words and "?" in driver.words
    assert len(driver.app.frame().marks) and not pencilled(driver)
    said = [ask(driver)]
    while "Ask again" in said[-1]:
        said.append(ask(driver))
    *reasons, answer = said
    key = driver.screen.attempt.pencilled[-1]
    assert reasons and f"Lake on {key.cell}" in answer
    assert f"Lake on {key.cell}" not in " ".join(reasons)
    assert str(key) != "lake:a7" and not driver.screen.attempt.moves


@pytest.mark.parametrize("puzzle", [HOLLOW, NURSE, replace(NURSE, hand=(*NURSE.hand, Card.BEAVER))])
def test_hints_alone_lead_to_a_win_at_par(drive, puzzle):
    driver = drive(puzzle)
    for _ in range(40):
        if driver.state.status is Status.PLAYING and "Play " in ask(driver):
            driver.keys("enter")
    assert (driver.state.status, len(driver.screen.attempt.moves)) == (Status.WON, puzzle.par)


def test_a_hint_goes_on_from_the_players_own_marks_and_rubs_out_a_wrong_one(drive):
    driver = drive(NURSE)
    driver.click("Pencil", "b2", "card 1", "b2", "a1")
    assert "no shortest win with Lake on a1." in ask(driver)
    assert "Which of them must wait?" in ask(driver)
    assert pencilled(driver) == ["forest:b2", "lake:b2"]


@pytest.mark.parametrize("cell", ["a1", "b1"])
@pytest.mark.parametrize("asked_before", [False, True])
def test_a_hint_follows_whichever_solution_the_player_has_pencilled(drive, cell, asked_before):
    driver = drive(level("../LL/~~/.~", "ff"))
    if asked_before:
        ask(driver)
    driver.click("Pencil", cell, "a4")
    assert ask(driver).startswith("Every card has its place")


def test_a_hint_counts_only_the_cards_that_are_not_pencilled_whichever_came_first(drive):
    for cell in "d2", "b3":
        driver = drive(MITTEN)
        assert "?" in ask(driver)
        driver.keys("backspace")
        right_click(driver, cell)
        assert ask(driver).startswith("One card is left to place.")
        driver.keys("backspace")
        assert ask(driver).startswith("Look at")


def test_a_fire_that_nothing_waters_is_not_said_to_be_filled(run, write, monkeypatch):
    write("a.json", level_to_json(level("LFx../~~~../~~~~.", "fll")))
    monkeypatch.setattr("sys.stdin", StringIO("hint"))
    said = run("play", "a.json", "--text")[1]
    assert "Look at" in said and "At best" not in said


def test_a_lost_position_shows_the_doomed_tile_and_why_and_then_the_way_back(drive):
    driver = drive(NURSE)
    driver.click("a1")
    said = ask(driver)
    assert said.startswith("This can no longer be won. The last card, a Lake, must serve c1")
    assert "c1" in driver.words.replace(said, "") and said.endswith(
        "No move does that. Undo 1 move."
    )
    driver.click("card 0", "Undo 1")
    assert driver.state == start(NURSE)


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
    assert job.cancelled
    assert "Look at" not in driver.words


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


def test_text_mode_has_the_same_hints_and_marks(run, write, drive, monkeypatch):
    write("a.json", level_to_json(NURSE))
    typed = "pencil f b2|p l:b2|p l a3|pencil what|hint|hint|hint|board"
    monkeypatch.setattr("sys.stdin", StringIO(typed.replace("|", "\n")))
    lines = run("play", "a.json", "--text")[1].splitlines()
    assert lines[-1] == "Pencilled: forest:b2, lake:b2."
    starts = (
        "Refused.",
        "Type pencil",
        "Every card has",
        "Played now, Lake on b2",
        "Play Forest on b2.",
    )
    assert [line[: len(start)] for line, start in zip(lines[-11:], starts, strict=False)] == [
        *starts
    ]
    assert pencilled(drive(NURSE)) == ["forest:b2", "lake:b2"]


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
    driver.finish_jobs()
    driver.finish_jobs()
    assert "?" in driver.words and driver.machine.jobs[-1].arguments[2] == ()


def test_p_leaves_pencil_mode_while_a_tile_is_pointed_at(drive):
    driver = drive(NURSE)
    driver.keys("p")
    driver.point("b2")
    driver.keys("p")
    driver.click("b2")
    assert (pencilled(driver), len(driver.screen.attempt.moves)) == ([], 1)


def test_a_hint_with_no_short_reason_promises_none(drive):
    driver = drive(level("~Lo.~/o..../.FFF./~F..~", "ffll"))
    ask(driver)
    assert "no short reason" in driver.words and "for the reason" not in driver.words
