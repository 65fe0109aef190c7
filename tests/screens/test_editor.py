import json
from dataclasses import replace

import pytest

from reforestation import check, load_level
from reforestation.formats.level_json import level_to_json
from reforestation.frame import Shape
from reforestation.input.events import CloseRequest, Press, Release
from tests.levels import NURSE, VALLEY, moves


@pytest.fixture
def path(write):
    return write("a.json", board=["....", "....", "...."], hand=["f"], mine={"a": [1, "é"]})


@pytest.fixture
def edit(drive, path):
    drivers = []

    def edit(beside_the_last=False):
        """Otherwise the last is killed, which lets go of its lock and does nothing more."""
        while drivers and not beside_the_last:
            drivers.pop().app.stack.screens[0].document.draft.close()
        drivers.append(driver := drive())
        driver.app.routes.edit(path)
        driver.keys("f1")
        return driver

    return edit


def rows(driver):
    return "/".join(driver.app.stack.screens[0].document.draft.level.board)


def test_a_fast_drag_paints_every_tile_and_is_one_undo(edit):
    driver = edit()
    driver.click("brush L")
    driver.drag("a2", "d2")
    assert rows(driver) == "..../LLLL/...."
    driver.keys("z")
    assert rows(driver) == "..../..../...."
    driver.keys("y")
    assert rows(driver) == "..../LLLL/...."


def test_a_gamepad_paints_heights_while_a_is_held(edit):
    driver = edit()
    driver.keys("pad-lb pad-lb pad-up")
    driver.send(Press("pad-a"), Press("pad-right"), Release("pad-a"), Press("pad-right"))
    assert driver.screen.document.draft.level.heights == ("0000", "0330", "0000")


def test_sea_is_painted_and_painted_over_by_mouse_and_keys(edit, path):
    driver = edit()
    driver.keys("8")
    driver.drag("a2", "d2")
    assert rows(driver) == "..../~~~~/...."
    driver.keys("7")
    driver.drag("a2", "b2")
    driver.keys("3 right right enter ctrl+s")
    assert load_level(path).board[1] == "xx~L"


def test_sea_takes_no_height(edit):
    driver = edit()
    driver.click("brush 1", "a3", "b3", "brush ~", "a3", "brush 1", "a3")
    assert driver.screen.document.draft.level.heights == ("0000", "0000", "0100")


def test_the_last_tile_is_neither_painted_nor_cut_away(edit, path, write):
    write(path, board=["..", "~."], hand=["f"])
    driver = edit()
    driver.click("brush ~")
    driver.drag("a1", "b1", "b2")
    assert rows(driver) == "~~/~."
    assert "needs at least one tile" in driver.words
    driver.keys("escape")
    driver.click("width left", "depth left")
    assert rows(driver) == "~~/~."


def test_what_would_settle_is_a_ghost_and_is_not_saved(edit, path):
    driver = edit()
    driver.click("a1", "brush L", "a2", "Save")
    dashed = [m[:2].tolist() for m in driver.app.frame().marks if m[3] == Shape.DASHED]
    assert [[x, y] for x, y in dashed if 0 < x < 4 and -3 < y < 0] == [[1.5, -0.5]]
    assert load_level(path).board[0] == "F..."


def test_the_verdict_follows_each_change_and_fills_in_the_file(edit, path):
    driver = edit()
    driver.finish_jobs()
    assert "No solution" in driver.words
    driver.click("brush L")
    driver.drag("a2", "d2")
    driver.keys("escape")
    driver.click("forest right", "rain right", "Save")
    driver.finish_jobs()
    driver.keys("f1")
    assert "Par 2 " in driver.words
    assert "26 solutions" in driver.words
    assert "spare cards: rain" in driver.words
    assert f"difficulty {check(path).rating} of 5" in driver.words
    saved = json.loads(path.read_text(encoding="utf-8"))
    assert (saved["par"], len(saved["solution"]), saved["mine"]) == (2, 2, {"a": [1, "é"]})
    assert '\n    "LLLL",\n' in path.read_text(encoding="utf-8")


def test_the_menu_sets_size_and_words(edit, path):
    driver = edit()
    driver.keys("escape")
    driver.click("width left", "depth right")
    driver.choose("author")
    driver.type("Zoë q")
    driver.keys("enter ctrl+s")
    assert (load_level(path).board, load_level(path).author) == (("...",) * 4, "Zoë q")


def test_one_key_plays_and_touches_no_save(edit, path, home):
    path.write_text(level_to_json(NURSE))
    driver = edit()
    saves = {file: file.read_bytes() for file in (home / "saves").rglob("*.*")}
    driver.keys("t")
    driver.click("b2", "b2")
    driver.wait(7)
    assert "The land is green again" in driver.words
    driver.keys("t")
    assert "EDITOR" in driver.words
    assert saves == {file: file.read_bytes() for file in (home / "saves").rglob("*.*")}


def test_a_solution_can_be_stepped_through(edit, path):
    path.write_text(level_to_json(NURSE))
    driver = edit()
    driver.finish_jobs()
    driver.keys("h enter enter")
    assert " ".join(map(str, moves("f:b2 l:b2"))) in driver.words
    assert not driver.screen.scene.landscape.board.unfilled


def test_unsaved_work_survives_a_crash(edit):
    edit().click("a1")
    driver = edit()
    assert rows(driver) == "F.../..../...."
    assert "unsaved work is back" in driver.words


def test_two_editors_of_one_file_keep_each_others_unsaved_work(edit):
    first, second = edit(), edit(beside_the_last=True)
    first.click("a1")
    second.click("b1")
    third = edit(beside_the_last=True)
    assert rows(third) == "..../..../...."
    third.click("c1")
    third.keys("z")
    after_a_crash = {rows(edit())[:4], rows(edit(beside_the_last=True))[:4]}
    assert after_a_crash == {"F...", ".F.."}


def test_work_left_by_a_second_editor_comes_back_once_the_first_has_saved(edit, path):
    first, second = edit(), edit(beside_the_last=True)
    second.click("b1")
    first.click("a1")
    first.keys("ctrl+s")
    driver = edit()
    driver.keys("ctrl+s")
    assert (rows(driver)[:4], load_level(path).board[0]) == (".F..", "F...")
    assert "The file has changed" in driver.words


@pytest.mark.parametrize(
    ("answer", "running", "first_row"),
    [
        ("Keep editing", True, "...."),
        ("Save", False, "F..."),
        ("Leave without saving", False, "...."),
    ],
)
def test_leaving_asks_first(edit, path, answer, running, first_row):
    driver = edit()
    driver.click("a1")
    driver.send(CloseRequest(), CloseRequest())
    assert driver.app.stack.running
    driver.choose(answer)
    assert (driver.app.stack.running, load_level(path).board[0]) == (running, first_row)
    assert edit().screen.document.draft.recovered == running


@pytest.mark.parametrize("crash", [False, True])
def test_saving_over_a_changed_file_asks_first(edit, path, crash):
    driver = edit()
    driver.click("a1")
    path.write_text(level_to_json(VALLEY))
    driver = edit() if crash else driver
    driver.wait(0.4, 4)
    driver.keys("ctrl+s")
    assert load_level(path) == VALLEY
    driver.choose("Save over it")
    assert load_level(path).board[0] == "F..."


def test_a_file_saved_elsewhere_is_taken_in(edit, path):
    driver = edit()
    path.write_text(level_to_json(NURSE))
    driver.wait(0.4, 4)
    assert rows(driver) == ".../..L/#F."


def test_a_failed_save_loses_nothing(edit, path, monkeypatch):
    driver = edit()
    driver.click("a1")
    before = path.read_bytes()

    def disk_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", disk_full)
    driver.send(CloseRequest())
    driver.choose("Save")
    assert (driver.app.stack.running, path.read_bytes()) == (True, before)
    assert "no space left on device" in driver.words
    assert list(path.parent.iterdir()) == [path]


def test_reopening_the_file_in_hand_does_not_bring_discarded_work_back(edit, path):
    driver = edit()
    driver.click("a1")
    driver.app.routes.edit(path)
    driver.keys("f1")
    driver.choose("Leave without saving")
    assert rows(driver) == "..../..../...."


def test_leaving_the_editor_returns_to_the_last_level(edit):
    driver = edit()
    driver.keys("escape")
    driver.click("Leave the editor")
    assert driver.screen.way.entry.number == 1


def test_a_campaign_level_is_edited_as_a_copy(drive, home):
    driver = drive()
    original = driver.screen.way.level
    driver.keys("escape")
    driver.choose("Edit a copy")
    path = driver.screen.document.draft.path
    assert (path.parent, load_level(path)) == (
        home / "levels",
        replace(original, theme="first-shoots"),
    )
