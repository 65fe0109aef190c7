"""Saves that releases 1.0 and 2.0 wrote open whole."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from reforestation.formats.level_json import level_to_json
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.resuming import remember, resume
from reforestation.playthrough.ways.campaign import CampaignLevel
from reforestation.playthrough.ways.daily import Daily
from reforestation.playthrough.ways.endless import Endless
from reforestation.playthrough.ways.file import LevelFile
from reforestation.playthrough.ways.pack import PackLevel
from reforestation.playthrough.ways.shared import SharedLevel
from reforestation.storage.saves import Mark, Saves
from reforestation.storage.store import Store
from tests.driver import player_in
from tests.levels import NURSE

SAMPLES = Path(__file__).parents[1] / "samples" / "format-1"
CAMPAIGN = LevelSet()
(FIRST_EDITION,) = CAMPAIGN.other_sets


def returning(home, release):
    shutil.copytree(SAMPLES / f"home-of-{release}", home, dirs_exist_ok=True)
    return player_in(home)


def solved(level_set, player):
    return [at for at, entry in enumerate(level_set.entries, 1) if player.saves.has(entry.key)]


def named(name):
    return next(entry for entry in CAMPAIGN.entries if entry.name == name)


def open_chapters(player):
    return len(list(CAMPAIGN.open_chapters(player)))


def test_a_home_of_1_0_keeps_its_marks_its_unfinished_level_and_its_chapters(home, drive):
    player = returning(home, "1.0")
    assert solved(FIRST_EDITION, player) == [*range(1, 7), *range(13, 19)]
    for driver in drive(newcomer=True), drive(newcomer=True):
        way = driver.screen.way
        assert (way.path, len(driver.screen.attempt.moves)) == (FIRST_EDITION.entries[28].path, 1)
        assert open_chapters(driver.player) == 3 and not driver.app.notices.text
        assert "The goal" not in driver.words and "Wilderness" in driver.words


def test_a_player_of_1_0_who_was_between_levels_begins_the_campaign(home):
    shutil.copytree(SAMPLES / "home-of-1.0", home, dirs_exist_ok=True)
    shutil.rmtree(home / "saves/moves")
    Saves(home / "saves", Store()).award(FIRST_EDITION.entries[28].key, Mark.SOLVED)
    assert resume(player := player_in(home)).path == CAMPAIGN.entries[0].path
    assert open_chapters(player) == 3


def test_marks_alone_are_carried_over_too(home):
    shutil.copytree(SAMPLES / "home-of-1.0/saves/marks-1", home / "saves/marks-1")
    assert open_chapters(player_in(home)) == 3


def test_a_home_of_2_0_keeps_its_marks_both_unfinished_levels_and_its_chapters(home):
    player = returning(home, "2.0")
    assert (solved(CAMPAIGN, player), solved(FIRST_EDITION, player)) == ([1, 2], [*range(1, 7)])
    way, other = resume(player), Attempt(named("Mitten").level, player.saves)
    assert way.path == FIRST_EDITION.entries[16].path
    assert (len(Attempt(way.level, player.saves).moves), len(other.moves)) == (1, 1)
    assert other.hinted and open_chapters(player) == 2 and not player.saves.store.notices


def test_chapters_are_carried_over_once_and_the_campaign_goes_on_from_them(home):
    player = returning(home, "2.0")
    remember(resume(player), player.saves)
    for entry in FIRST_EDITION.entries:
        player.saves.award(entry.key, Mark.SOLVED)
    assert open_chapters(player_in(home)) == 2
    for entry in CAMPAIGN.chapters[1].entries[:6]:
        player.saves.award(entry.key, Mark.SOLVED)
    assert open_chapters(player_in(home)) == 3


def test_no_level_is_in_both_editions_so_none_can_resume_in_the_wrong_one():
    assert not {e.key for e in CAMPAIGN.entries} & {e.key for e in FIRST_EDITION.entries}


@pytest.mark.parametrize(
    ("name", "kind", "holds"),
    [
        ("campaign", CampaignLevel, lambda way: way.path == named("Sapling").path),
        ("pack", PackLevel, lambda way: way.caption == "pack · 1"),
        ("file", LevelFile, lambda way: way.path.name == "a.json"),
        ("shared", SharedLevel, lambda way: way.level == NURSE),
        ("daily", Daily, lambda way: (way.day, way.look.theme) == (date(2026, 3, 16), "embers")),
        ("endless", Endless, lambda way: (way.difficulty, way.look.theme) == (2, "embers")),
    ],
)
def test_each_way_of_2_0_resumes_and_is_saved_anew(home, write, name, kind, holds):
    write(home / "pack/a.json", level_to_json(NURSE))
    old = (SAMPLES / "last-played" / f"{name}.json").read_text()
    last = write(home / "saves/last.json", old.replace("HOME", home.as_posix()))
    for _ in "as it was", "as it is saved now":
        way = resume(player := player_in(home))
        assert type(way) is kind and holds(way)
        remember(way, player.saves)
    assert f'"way": "{name}"' in last.read_text() and "upgraded" not in last.read_text()
