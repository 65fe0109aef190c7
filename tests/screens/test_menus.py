from dataclasses import replace
from pathlib import Path

import pytest

from reforestation import load_level, start
from reforestation.formats.level_json import level_to_json
from reforestation.formats.share_code import share_code
from reforestation.frame import Quality
from reforestation.input.events import Drop, Press, Scroll
from reforestation.playthrough import level_set
from reforestation.storage.own_levels import add_level, rename
from reforestation.storage.saves import Mark, level_key
from tests.levels import NURSE, VALLEY


def level_tiles(driver):
    return [widget for widget in driver.widgets if widget.id.startswith("level ")]


def test_six_levels_of_a_chapter_open_the_next_in_the_list(drive):
    driver = drive()
    driver.app.preferences.change(level_list=True)
    for solved in range(7):
        driver.keys("m pad-rb")
        assert [bool(tile.on_press) for tile in level_tiles(driver)] == [solved == 6] * 12
        driver.keys("pad-b")
        driver.win()
        driver.keys("enter" if solved != 5 else "enter enter")


def test_a_setting_opens_everything(drive):
    driver = drive()
    driver.keys("escape")
    driver.choose("Settings")
    driver.choose("open_all_levels")
    driver.keys("escape escape m v pad-lb pad-down pad-a")
    assert driver.screen.way.caption == "The Whole Valley · 1"


def test_a_hint_costs_only_the_mark_for_no_hints(drive):
    driver = drive(NURSE)
    driver.keys("h")
    driver.finish_jobs()
    driver = drive(NURSE)
    driver.win()
    assert [m for m in Mark if driver.app.saves.has(level_key(NURSE), m)] == [
        Mark.SOLVED,
        Mark.PAR,
    ]


def test_settings_apply_at_once_and_persist(drive):
    driver = drive()
    driver.keys("escape")
    driver.choose("Settings")
    driver.click("quality left", "render_scale left", "volume left", "full_screen")
    for frame in driver.app.frame(), drive().app.frame():
        assert (frame.quality, frame.render_scale) == (Quality.HIGH, 0.75)
    assert (
        drive().app.preferences.settings.volume,
        drive().app.preferences.settings.full_screen,
    ) == (70, True)


def test_progress_is_reset_only_after_a_question(drive):
    driver = drive()
    key = driver.screen.attempt.key
    driver.win()
    driver.keys("escape")
    driver.choose("Settings")
    driver.choose("Reset progress")
    driver.keys("enter")
    assert drive().app.saves.has(key)
    driver.choose("Reset progress")
    driver.choose("Reset it")
    assert not drive().app.saves.has(key)


def test_rebinding_shows_conflicts_persists_and_resets(drive):
    driver = drive(NURSE)
    driver.click("b2")
    driver.keys("escape")
    for key in "Settings", "Controls", "undo keys":
        driver.choose(key)
    driver.keys("h")
    assert "Conflict: Undo shares a control with Hint." in driver.words
    again = drive(NURSE)
    again.keys("z")
    assert again.screen.attempt.moves
    again.keys("h")
    assert not again.screen.attempt.moves
    driver.choose("Reset all controls")
    assert driver.app.preferences.settings.bindings
    driver.choose("Reset them")
    assert driver.app.preferences.settings.bindings == {}


def test_a_code_is_copied_and_pasted(drive):
    driver = drive(VALLEY)
    driver.keys("ctrl+c")
    assert driver.machine.clipboard == share_code(VALLEY)
    code = share_code(NURSE)
    driver.machine.clipboard = f"Try this:\n> {code[:20]}\n> {code[20:]} and tell me"
    driver.keys("ctrl+v")
    assert driver.state == start(NURSE)
    driver.machine.clipboard = code[:-2]
    driver.keys("ctrl+v")
    assert "damaged" in driver.words


def test_a_dropped_folder_plays_in_order_and_skips_a_bad_file(drive, write):
    write("pack/2.json", level_to_json(NURSE))
    write("pack/3.json", "{")
    write("pack/more/10.json", level_to_json(VALLEY))
    driver = drive()
    driver.send(Drop(("pack",)))
    driver.win()
    driver.keys("enter")
    assert "Skipped 3.json: line 1" in driver.words
    driver.keys("enter")
    assert driver.state == start(VALLEY)


def test_my_levels_duplicates_renames_and_deletes(drive, home):
    driver = drive()
    path = add_level(driver.folders, NURSE)
    driver.keys("escape")
    for key in "My levels", f"level {path}", "Duplicate", f"level {path}", "Rename":
        driver.choose(key)
    driver.keys("ctrl+a")
    driver.type("My wood")
    driver.keys("pad-down pad-a pad-up pad-a")
    assert load_level(path) == replace(NURSE, name="My wood1")
    for key in f"level {path}", "Delete", "Delete":
        driver.choose(key)
    assert [load_level(p).name for p in path.parent.iterdir()] == ["Nurse Tree (copy)"]
    assert (home / "deleted-levels" / path.name).exists()


@pytest.mark.parametrize("title", ["../../x", "CON", "pack", "", "a/b\\c\0", "я" * 900])
def test_a_title_is_never_more_than_a_file_name(drive, title):
    folders = drive().folders
    path = add_level(folders, replace(NURSE, name=title))
    assert [entry.path for entry in level_set.LevelSet(folders.levels).entries] == [path]
    assert path.parent == folders.levels


def test_a_thousand_levels_are_read_only_as_they_come_into_view(drive, home, monkeypatch):
    driver = drive()
    (home / "levels").mkdir()
    for number in range(1000):
        (home / "levels" / f"{number}.json").write_text(level_to_json(NURSE))
    read, read_file = [], level_set.read_file
    monkeypatch.setattr(level_set, "read_file", lambda path: read.append(path) or read_file(path))
    driver.keys("escape")
    driver.choose("My levels")
    driver.send(Scroll(-9999), Press("f1"))
    assert "1000. Nurse Tree" in driver.words
    assert len(read) < 60


def test_a_jam_file_given_its_own_name_again_keeps_it(write):
    path = write("pond.txt", "L: 0,0\nH: F")
    rename(path, "Pond")
    assert [*Path().iterdir()] == [path]


def test_a_file_is_edited_in_place_whatever_the_case_of_its_suffix(drive, write):
    driver = drive()
    driver.open(str(write("A.JSON", level_to_json(NURSE))))
    driver.keys("escape")
    assert driver.widget("Edit this level")
