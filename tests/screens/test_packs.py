"""Making, sending and receiving a pack, all in the window."""

from dataclasses import replace
from pathlib import Path

from reforestation import level_to_json, share_code
from reforestation.input.events import Drop
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.opening import open_source
from reforestation.playthrough.resuming import resume
from reforestation.storage.own_levels import add_level
from reforestation.storage.own_packs import add_to_pack, change_pack, new_pack
from tests.cases import cases, level_of
from tests.driver import Driver, player_in
from tests.levels import ISLAND, NURSE, level
from tests.storage.test_archives import SAMPLE


def names(root):
    return [entry.level.name for entry in LevelSet(root).entries]


def choose(driver, *keys):
    for key in keys:
        driver.choose(key)


def test_a_pack_is_made_arranged_exported_dropped_and_kept(drive, tmp_path):
    driver = drive()
    paths = [add_level(driver.folders, one) for one in (NURSE, ISLAND, replace(NURSE, name="A"))]
    driver.keys("escape")
    choose(driver, "My levels", "New pack")
    driver.type("Woods/../x")
    driver.keys("enter")
    choose(driver, "add", *(f"level {path}" for path in paths))
    assert names(folder := driver.folders.levels / "woods-x") == ["Nurse Tree", "Island", "A"]
    choose(driver, "up island.json", "close a.json", "theme", "author")
    driver.type("Me")
    driver.keys("enter")
    assert names(folder) == ["Island", "Nurse Tree"] and paths[2].exists()
    driver.choose("export")
    driver.finish_jobs()
    (sent,) = driver.folders.exported.iterdir()

    friend = Driver(tmp_path)
    friend.send(Drop((str(sent),)))
    assert "WOODS/../X · 1" in friend.words and "Keep this pack" in friend.words
    friend.keys("escape")
    friend.choose("keep")
    sent.unlink()
    friend.win()
    friend.keys("enter escape")
    assert not friend.widget("keep") and friend.app.stack.screens[0].way.level == NURSE
    (pack,) = (chapter.pack for chapter in LevelSet(friend.folders.levels).chapters)
    assert (pack.info.author, pack.look.theme, pack.parsed.warnings) == ("Me", "first-shoots", [])


def test_export_names_a_level_with_no_solution_and_leads_to_it(drive):
    driver = drive()
    add_to_pack(folder := new_pack(driver.folders, "P"), level("...", "f", name="Bad"))
    driver.keys("escape")
    choose(driver, "My levels", f"pack {folder}", "export")
    driver.finish_jobs()
    assert "bad.json: there is no solution" in driver.words and not driver.folders.exported.exists()
    driver.choose("edit")
    assert driver.screen.document.draft.path == folder / "bad.json"
    driver.keys("escape")
    driver.choose("leave")
    assert driver.widget("export")


def test_a_deleted_pack_is_put_aside_whole(drive, home):
    driver = drive()
    add_to_pack(folder := new_pack(driver.folders, "P"), NURSE)
    driver.keys("escape")
    choose(driver, "My levels", f"pack {folder}", "delete", "delete")
    assert names(home / "deleted-levels/p") == ["Nurse Tree"] and "Nothing here" in driver.words


def test_a_zip_in_the_levels_folder_plays_and_is_never_written_to(drive):
    driver = drive()
    driver.folders.levels.mkdir()
    (path := driver.folders.levels / "gift.zip").write_bytes(SAMPLE.read_bytes())
    driver.keys("escape")
    choose(driver, "My levels", f"level {LevelSet(path).entries[1].path}")
    assert not driver.widget("rename") and not driver.widget("delete")
    driver.choose("play")
    driver.keys("escape")
    driver.choose("Edit a copy")
    assert (
        driver.screen.document.draft.level == replace(NURSE, theme="meadows")
        and path.read_bytes() == SAMPLE.read_bytes()
    )


def test_codes_pasted_together_are_a_pack_that_is_there_the_next_day(drive):
    driver = drive()
    driver.machine.clipboard = f"First {share_code(ISLAND)}, then\n{share_code(NURSE)}. Enjoy!"
    driver.keys("ctrl+v")
    later = resume(player_in(driver.folders.data))
    assert names(later.level_set.root) == ["Island", "Nurse Tree"]


def test_a_level_pasted_as_json_plays(drive):
    driver = drive()
    driver.machine.clipboard = f"Look:\n```\n{level_to_json(NURSE)}```"
    driver.keys("ctrl+v")
    assert driver.screen.way.level == NURSE
    driver.keys("escape")
    driver.choose("keep")
    driver.keys("escape")
    assert names(driver.folders.levels) == ["Nurse Tree"] and not driver.widget("keep")


def test_a_pack_greets_whoever_opens_it(drive):
    driver = drive()
    add_to_pack(folder := new_pack(driver.folders, "P"), NURSE)
    change_pack(folder, intro="Happy birthday!")
    driver.send(Drop((str(folder),)))
    assert "Happy birthday!" in driver.words


def test_a_code_given_as_the_level_can_be_kept(drive):
    driver = drive()
    driver.app.routes.play(open_source(share_code(NURSE), driver.player)[0])
    driver.keys("escape")
    driver.choose("keep")
    assert names(driver.folders.levels) == ["Nurse Tree"]


def test_the_ending_can_be_seen_again_though_the_last_chapter_is_broken(drive, write):
    write("pack/1/a.json", level_to_json(NURSE))
    write("pack/2/a.json", "{")
    driver = drive()
    driver.open("pack")
    driver.click("b2", "b2")
    for _first_the_ending in range(2):
        driver.app.routes.sea_map(LevelSet(Path("pack").absolute()))
        driver.wait()
    driver.keys("escape")
    assert driver.widget("ending")


def test_arranging_shows_each_verdict_and_sorts_by_rating_and_back(drive):
    driver = drive()
    folder = new_pack(driver.folders, "Mixed")
    twist = replace(level_of(cases("twists")[1]), name="Twist")
    spare = replace(NURSE, hand="f l l", par=None, solution=None, name="Spare")
    for puzzle in level("....", "f", name="Lost"), twist, spare, level(".L", "f", name="One"):
        add_to_pack(folder, puzzle)
    driver.app.routes.my_levels(folder)
    driver.send()
    assert not driver.widget("sort").on_press
    driver.finish_jobs()
    assert all(said in driver.words for said in ("No solution", "5 of 5 · a twist", "spare cards"))
    driver.choose("Easiest first")
    assert names(folder) == ["One", "Spare", "Twist", "Lost"]
    driver.choose("Undo the sort")
    assert names(folder) == ["Lost", "Twist", "Spare", "One"]
    driver.choose("Easiest first")
    driver.keys("escape")
    driver.app.routes.my_levels(folder)
    driver.finish_jobs()
    driver.choose("Easiest first")
    assert "in that order already" in driver.words and not driver.widget("Undo the sort")
