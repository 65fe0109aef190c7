"""The map, the title, and the way through the campaign."""

import logging
from dataclasses import replace

import pytest

from reforestation import start
from reforestation.cli.at_rest import fill_in
from reforestation.formats.level_json import level_to_json
from reforestation.input.events import LEFT_BUTTON, Motion, Press, Release, Scroll
from reforestation.playthrough import level_set as level_sets
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.progress import board_to_show, new_milestones
from reforestation.playthrough.ways.campaign import open_entry
from reforestation.scene.map.flight import SECONDS
from reforestation.screens.map.ending import EndingScreen
from reforestation.storage.saves import Mark, level_key
from reforestation.ui.widgets import Art
from tests.levels import NURSE, after, level, moves

CAMPAIGN = LevelSet()
ABOVE_WATER = len(CAMPAIGN.entries) - 9  # all but the low tides


def solve(driver, numbers, seen=True):
    saves = driver.app.saves
    for number in numbers:
        saves.award(CAMPAIGN.entries[number].key, Mark.SOLVED)
    for milestone in new_milestones(CAMPAIGN, driver.player) if seen else ():
        saves.journal.add(milestone.name)


def win(driver, number):
    driver.app.routes.play(open_entry(CAMPAIGN.entries[number]))
    driver.win()


def playing(driver):
    return [entry.path for entry in CAMPAIGN.entries].index(driver.screen.way.path)


def at_rest(driver):
    driver.wait(1)
    fill_in(driver.app)
    driver.send()
    return driver


def on_the_map(driver, solved=()):
    solve(driver, solved)
    driver.keys("m")
    return at_rest(driver)


def pixel_of(driver, island):
    place = driver.screen.model.archipelago.place(island)
    return driver.screen.scene.camera.camera.project((*place, 0))


def click_at(driver, pixel):
    driver.send(Motion(pixel), Press(LEFT_BUTTON), Release(LEFT_BUTTON))


def test_an_island_is_barren_and_then_shows_the_players_own_win(drive):
    puzzle = level("../L.", "fl", solution=moves("f:a1 l:b2"))
    driver, key, mine = drive(puzzle), level_key(puzzle), moves("f:b2 l:a1")
    assert board_to_show(puzzle, key, driver.app.saves) == start(puzzle).board
    for move in mine:
        driver.screen.play(move)
    driver.keys("r")
    shown = board_to_show(puzzle, key, drive().app.saves)
    assert shown == after(puzzle, mine).board != after(puzzle, puzzle.solution).board


@pytest.mark.parametrize("solution", [NURSE.solution, None, moves("l:a3")])
def test_a_level_won_in_the_first_release_is_green_whatever_it_stores(drive, solution):
    saves, key = drive().app.saves, level_key(NURSE)
    saves.award(key, Mark.SOLVED)
    shown = board_to_show(replace(NURSE, solution=solution), key, saves)
    assert not shown.unfilled
    assert (shown == after(NURSE, NURSE.solution).board) == (solution == NURSE.solution)


def test_the_mouse_alone_reaches_another_chapters_level(drive):
    driver = on_the_map(drive(), range(6))
    driver.send(Motion((640, 360)), Scroll(-9))
    assert f"6 of {ABOVE_WATER} solved" in at_rest(driver).words
    assert sum(widget.id.startswith("region") for widget in driver.widgets) == 9
    click_at(driver, pixel_of(driver, 17))
    click_at(at_rest(driver), pixel_of(driver, 15))
    assert playing(driver) == 15


@pytest.mark.parametrize(
    "keys", ["tab right enter", "pad-rb pad-right pad-a", "home right enter right enter"]
)
def test_keys_alone_or_a_gamepad_alone_reach_it_too(drive, keys):
    driver = on_the_map(drive(), range(6))
    for key in keys.split():
        at_rest(driver).keys(key)
    assert playing(driver) in range(14, 26)


def test_a_drag_pans_and_plays_nothing(drive):
    driver = on_the_map(drive())
    x, y = pixel_of(driver, 5)
    driver.drag((x, y), (x - 50, y), (x - 120, y + 40))
    assert pixel_of(at_rest(driver), 5) == pytest.approx((x - 120, y + 40), abs=3)


def test_an_island_in_the_mist_says_what_is_needed_and_the_boat_stays_out(drive):
    driver = on_the_map(drive(), range(4))
    driver.keys("tab")
    click_at(at_rest(driver), pixel_of(driver, 14))
    assert "still in the mist. Solve 2 more levels in First Shoots" in driver.words
    assert driver.screen.scene.boat.island < 13


def test_the_last_level_of_a_chapter_says_what_is_still_needed(drive):
    driver = drive()
    for number in 0, 1, 7:
        win(driver, number)
    assert "Solve 3 more levels in First Shoots to open Deep Roots." in driver.words
    assert "Next chapter" not in driver.words
    driver.click("Next level")
    assert playing(driver) == 2


def test_next_level_passes_over_the_solved(drive):
    driver = drive()
    solve(driver, (1, 2, 4))
    win(driver, 0)
    driver.click("Next level")
    assert playing(driver) == 3


@pytest.mark.parametrize(
    ("last", "news", "sound", "following"),
    [(5, "mist has lifted from Deep Roots", "mist", 6), (8, "has come to life", "landmark", 13)],
)
def test_a_milestone_is_shown_on_the_map_once(drive, last, news, sound, following):
    driver = drive()
    solve(driver, range(last))
    win(driver, last)
    driver.click("To the map")
    scene = driver.screen.scene
    assert news in driver.words and (1 in scene.misted or 0 in scene.asleep)
    driver.wait(8, 40)
    assert 1 not in scene.misted and 2 in scene.misted and not scene.asleep
    assert (sound, 0) in driver.machine.sounds
    driver.keys("enter")
    assert playing(driver) == following
    assert news not in on_the_map(drive()).words


def test_a_press_during_a_milestone_acts_at_once(drive):
    driver = drive()
    solve(driver, range(5))
    win(driver, 5)
    driver.keys("enter enter")
    assert playing(driver) == 6


@pytest.mark.parametrize("perfect", [False, True])
def test_the_ending_flies_past_what_is_green_and_all_of_it_earns_a_rainbow(drive, perfect):
    driver, heard, moods = drive(), "", set()
    last, total = CAMPAIGN.entries.index(CAMPAIGN.chapters[-1].low_tide), len(CAMPAIGN.entries)
    solved = (n for n, entry in enumerate(CAMPAIGN.entries) if perfect or not entry.is_side)
    solve(driver, (number for number in solved if number != last))
    win(driver, last)
    driver.click("Finish")
    assert isinstance(driver.screen, EndingScreen)
    while driver.widget("Skip"):
        heard += driver.words
        moods.add(driver.app.mood)
        for _ in range(8):
            driver.app.update(0.25)
    assert all(chapter.pack.info.name in heard for chapter in CAMPAIGN.chapters)
    assert "Noam Zeise" in heard and moods == {("the-whole-valley", 1)}
    counted = f"{total} of {total}" if perfect else f"{total - 81} islands are still barren"
    assert counted in driver.words
    driver = drive()
    driver.keys("m f1")
    assert not isinstance(driver.screen, EndingScreen)
    assert bool(driver.app.frame().chart.rainbow) == perfect


def test_the_flight_takes_under_a_second_and_any_input_ends_it(drive):
    driver = on_the_map(drive())
    driver.keys("enter")
    driver.wait(SECONDS * 0.55)
    frame = driver.app.frame()
    assert frame.world and frame.chart and 0 < frame.world_opacity < 1
    driver.wait(0.95 - SECONDS * 0.55)
    assert not driver.app.frame().chart
    driver.keys("m")
    assert driver.app.frame().world
    driver.keys("right")
    assert not driver.app.frame().world and driver.screen.model.chosen


def test_whoever_prefers_the_list_gets_it(drive):
    driver = drive()
    driver.app.preferences.change(level_list=True)
    driver.keys("m")
    assert not driver.screen.scene and "Landfall" in driver.words


def test_a_big_pack_opens_on_few_files_and_counts_the_rest_afterwards(drive, write, monkeypatch):
    for number in range(1000):
        write(f"big/{number}.json", level_to_json(NURSE) if number != 3 else "{")
    driver, read, reader = drive(), [], level_sets.read_file
    driver.open("big")
    monkeypatch.setattr(level_sets, "read_file", lambda path: read.append(path) or reader(path))
    driver.keys("m f1")
    assert driver.app.frame().chart and len(read) < 60
    assert "0/1000" in at_rest(driver).words and "3.json" in driver.words


@pytest.mark.parametrize("press", ["enter", "space", "pad-a", LEFT_BUTTON])
def test_the_title_is_one_press_from_the_first_level(drive, caplog, press):
    driver = drive(newcomer=True)
    caplog.set_level(logging.INFO, "reforestation")
    driver.app.stack.clear()
    driver.app.routes.title()
    assert driver.widget("logo") and driver.app.frame().world.scenic == 1
    driver.keys(press)
    assert playing(driver) == 0 and driver.words
    for key in "escape", "escape", "m":
        driver.keys(key)
        driver.app.frame()
    screens = [line.split()[1] for line in caplog.messages if line.startswith("screen ")]
    assert screens == ["title", "play", "menu", "play", "map"]


def test_the_first_edition_is_an_open_pack_and_shows_the_way_back(drive):
    driver = on_the_map(drive(), range(3))
    driver.keys("escape")
    driver.choose("First edition")
    assert "FIRST EDITION" in at_rest(driver).words and not driver.screen.scene.misted
    driver.keys("enter")
    assert driver.screen.way.caption == "First Shoots · 1"
    on_the_map(driver).click("Campaign")
    assert f"3/{ABOVE_WATER}" in at_rest(driver).words


def test_the_key_that_opens_the_list_closes_it(drive):
    driver = on_the_map(drive())
    driver.keys("v v")
    assert driver.screen.name == "map"


@pytest.mark.parametrize(
    ("number", "hinted", "said"),
    [(0, False, "A star for"), (8, False, "A star and a flag"), (8, True, "A flag for par")],
)
def test_a_win_says_which_marks_it_earns(drive, number, hinted, said):
    driver = drive()
    driver.app.routes.play(open_entry(CAMPAIGN.entries[number]))
    driver.screen.attempt.hinted = hinted
    driver.win()
    assert said in driver.words


def test_a_label_with_room_for_one_mark_shows_the_best(drive):
    driver = drive()
    driver.app.preferences.change(interface_size=200)
    solve(driver, [0, 1])
    driver.app.saves.award(CAMPAIGN.entries[0].key, Mark.UNAIDED)
    driver.app.routes.play(open_entry(CAMPAIGN.entries[2]))
    driver.keys("m")
    at_rest(driver)
    labels = [driver.widget(f"island {entry.path}") for entry in CAMPAIGN.entries[:2]]
    icons = [[part.arguments for part in each.parts if isinstance(part, Art)] for each in labels]
    assert icons == [[("star",)], [("tick",)]]


def test_the_counter_is_right_from_the_maps_first_frame(drive):
    driver = drive()
    driver.win()
    driver.app.routes.level_map()
    assert f"1/{ABOVE_WATER}" in driver.words
