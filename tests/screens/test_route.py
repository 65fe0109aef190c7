"""Routes, side levels and low tide, as a player meets them."""

import json
import shutil
from dataclasses import replace
from io import StringIO

import pytest

from reforestation.formats.level_json import level_to_json
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.progress import Feat, Milestone, new_milestones
from reforestation.playthrough.ways.campaign import open_entry
from reforestation.scene.map import ebb
from reforestation.storage.own_packs import delete_level
from reforestation.storage.saves import Mark
from tests.driver import player_in
from tests.levels import NURSE
from tests.screens.test_map import CAMPAIGN, at_rest, click_at, pixel_of, playing, solve, win
from tests.storage.test_old_homes import SAMPLES

FIRST, SECOND, *_, LAST = CAMPAIGN.chapters
TIDE = CAMPAIGN.entries.index(FIRST.low_tide)


def numbers(entries):
    return list(map(CAMPAIGN.entries.index, entries))


def test_nothing_tells_of_the_first_low_tide_before_it_comes(drive, run, monkeypatch):
    driver = drive()
    solve(driver, numbers([*FIRST.route[:7], *FIRST.side]))
    for keys in "m", "home", "home v":
        driver.keys(keys)
        assert "tide" not in at_rest(driver).words.lower()
    assert "11 of 12 solved" in driver.words
    driver.keys("v")
    assert not driver.app.frame().chart.sands
    click_at(driver, pixel_of(driver, TIDE))
    assert driver.screen.name == "map"
    monkeypatch.setattr("sys.stdin", StringIO("levels\nquit\n"))
    listed = run("play", "--text")[1]
    assert FIRST.side[0].name in listed and "Tide" not in listed


def test_the_sea_falls_and_the_islands_drift_together_once_the_route_is_solved(drive):
    driver = drive()
    solve(driver, range(TIDE - 1))
    win(driver, TIDE - 1)
    driver.click("To the map")
    scene, world = driver.screen.scene, driver.screen.model.archipelago
    joining, falls, adrift = numbers(CAMPAIGN.islands_of(FIRST.low_tide)), [], set()
    driver.wait(0.8)
    assert "tide" not in driver.words.lower() and scene.boat.island == TIDE - 1
    for _ in range(40):
        driver.wait((ebb.SECONDS + 4) / 40, 1)
        falls += [sands.fallen for sands in driver.app.frame().chart.sands]
        adrift |= {at for at in world.regions[0].islands if not scene.tides.is_settled(at)}
    assert falls == sorted(falls) and falls[0] < 0.1 and falls[-1] == 1
    assert adrift == {TIDE, *joining} and all(map(scene.tides.is_settled, adrift))
    assert ("ebb", 0) in driver.machine.sounds and "9. Low Tide" in driver.words
    assert scene.boat.island == TIDE
    driver.keys("enter")
    assert playing(driver) == TIDE
    driver.wait(1)
    assert all(name in driver.words for name in FIRST.low_tide.level.islands)
    driver.keys("m")
    assert "make one land" not in at_rest(driver).words and driver.app.frame().chart.sands


def test_an_island_drifts_from_its_own_place_to_its_place_in_the_low_tide(drive):
    driver = drive()
    solve(driver, range(TIDE))
    driver.keys("m")
    model, level = driver.screen.model, FIRST.low_tide.level
    world, ends = model.archipelago, {}
    for entry in CAMPAIGN.islands_of(FIRST.low_tide):
        island = CAMPAIGN.entries.index(entry)
        whole, own = map(model._look_of, (TIDE, island))
        drifter = ebb.drifter(world, TIDE, whole, island, own, level.islands[entry.name])
        assert drifter.at(0) == (*world.place(island), 1)
        assert world.island_at(drifter.at(1)[:2]) == TIDE
        ends[entry.name] = drifter.at(1)[0]
    west_to_east = sorted(level.islands, key=lambda name: min(level.islands[name]))
    assert sorted(ends, key=ends.get) == west_to_east


def test_a_press_need_not_wait_for_the_ebb(drive):
    driver = drive()
    solve(driver, range(TIDE - 1))
    win(driver, TIDE - 1)
    driver.keys("enter enter")
    assert playing(driver) == TIDE


def test_after_the_first_the_map_says_what_a_tide_waits_for(drive):
    driver = drive()
    solve(driver, numbers([*FIRST.route, *SECOND.route[:6]]))
    driver.app.routes.sea_map(CAMPAIGN, SECOND.route[6])
    assert "Solve 2 more numbered islands, and the tide will go out." in at_rest(driver).words


def test_the_ninth_waits_for_each_island_that_it_joins(drive):
    driver, (missed, *_) = drive(), CAMPAIGN.islands_of(LAST.low_tide)
    solve(driver, numbers(e for e in CAMPAIGN.entries if e not in (missed, LAST.low_tide)))
    driver.app.routes.sea_map(CAMPAIGN, LAST.route[0])
    driver.screen.model.show(driver.screen.model.archipelago.regions[-1])
    assert f"Solve {missed.name}, in {missed.chapter.name}, and" in at_rest(driver).words
    solve(driver, numbers([missed]), seen=False)
    assert new_milestones(CAMPAIGN, driver.player)[-1] == Milestone(Feat.EBBED, LAST)


def test_going_on_from_each_level_plays_the_routes_to_the_ending_and_only_then_the_sides(home):
    player, entry, played = player_in(home), None, []
    while entry := CAMPAIGN.next_unsolved(entry, player):
        player.saves.award(entry.key, Mark.SOLVED)
        played.append(entry)
        if entry is LAST.low_tide:
            assert Milestone(Feat.ENDED, LAST) in new_milestones(CAMPAIGN, player)
    assert played[:81] == [entry for chapter in CAMPAIGN.chapters for entry in chapter.route]
    assert sorted(numbers(played)) == numbers(CAMPAIGN.entries)


def test_a_side_level_is_open_with_its_chapter_and_leads_along_its_branch(drive):
    driver = drive()
    driver.keys("m")
    click_at(at_rest(driver), pixel_of(driver, TIDE + 1))
    assert driver.screen.way.caption == "First Shoots · A"
    driver.wait(1)
    driver.win()
    driver.click("Next level")
    assert playing(driver) == TIDE + 2


@pytest.fixture
def pack(write):
    for name, hand in zip("abcd", ("fl", "ffl", "fll", "ffll"), strict=True):
        write(f"pack/{name}.json", level_to_json(replace(NURSE, name=name, hand=hand)))
    return write("pack/pack.json", side=["A.JSON", "c.json"]).parent.absolute()


def test_a_pack_ends_with_its_route_whatever_lies_beside_it(drive, pack):
    assert [e.title for e in LevelSet(pack).entries] == ["1. b", "2. d", "A. a", "B. c"]
    driver = drive()
    driver.open(str(pack))
    driver.win()
    driver.click("Next level")
    driver.win()
    assert driver.screen.way.level.name == "d" and driver.widget("Finish")


def test_a_side_level_that_is_deleted_leaves_the_list(drive, pack):
    delete_level(drive().folders, pack / "c.json")
    assert json.loads((pack / "pack.json").read_text())["side"] == ["a.json"]


@pytest.mark.parametrize(
    ("side", "warning"),
    [("a.json", '"side" is ignored'), (["e.json"], '"side" names "e.json"')],
)
def test_a_wrong_side_list_is_warned_of_and_the_pack_plays(pack, write, side, warning):
    write(pack / "pack.json", side=side)
    (chapter,) = LevelSet(pack).chapters
    assert warning in str(chapter.pack.parsed.warnings[0]) and len(chapter.route) == 4


def test_a_pack_of_only_side_levels_still_has_a_first(drive, pack, write):
    write(pack / "pack.json", side=[f"{name}.json" for name in "abcd"])
    driver = drive()
    driver.open(str(pack))
    driver.keys("m")
    assert "1. a" in at_rest(driver).words and "C. d" in driver.words


def test_a_player_of_2_0_keeps_marks_chapters_and_landmark_and_is_shown_what_is_new(drive, home):
    shutil.copytree(SAMPLES / "campaign-of-2.0", home, dirs_exist_ok=True)
    shutil.copy(SAMPLES / "last-played/campaign.json", home / "saves/last.json")
    driver, third = drive(), CAMPAIGN.chapters[2]
    assert [c.solved(driver.app.saves) for c in CAMPAIGN.open_chapters(driver.player)] == [12, 6, 0]
    assert new_milestones(CAMPAIGN, driver.player) == [Milestone(Feat.EBBED, FIRST)]
    assert "New islands have risen" in driver.words and "tide" not in driver.words.lower()
    driver.app.routes.sea_map(CAMPAIGN, third.route[0])
    driver.wait(12, 24)
    model = at_rest(driver).screen.model
    assert model._built(model.archipelago.regions[0]) == 1
    marked = {e for e in third.entries if driver.widget(f"new island {e.path}")}
    assert marked == {e for e in third.entries if e.path.name.startswith("twist-")}
    assert "New islands have risen" not in drive().words


def test_whoever_had_perfected_2_0_keeps_the_rainbow_and_the_ending(drive, home):
    saves = player_in(home).saves
    old = [entry for entry in CAMPAIGN.entries if entry.path.name[0].isdigit()]
    for entry in old:
        saves.award(entry.key, Mark.SOLVED)
    for feat in Feat.ENDED, Feat.PERFECTED:
        saves.journal.add(f"{feat}.{max(old, key=lambda entry: entry.path).key}")
    driver = drive()
    driver.keys("m f1")
    assert driver.app.frame().chart.rainbow
    driver.keys("escape")
    assert driver.widget("The ending")


def test_a_new_player_is_told_of_nothing_new(drive):
    driver = drive()
    driver.app.routes.play(open_entry(FIRST.route[0]))
    solve(driver, range(TIDE))
    driver = drive()
    driver.keys("m")
    assert "New" not in at_rest(driver).words
