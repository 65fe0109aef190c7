"""Daily, Endless and the first edition."""

import json
from datetime import date

from reforestation import Status
from reforestation.errors import WorkerDied
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.open_level import resume
from reforestation.playthrough.stock import daily_level, endless_stock
from reforestation.resources.shipped import FIRST_EDITION
from reforestation.storage.saves import Mark, Saves, level_to_document
from reforestation.storage.store import Store
from tests.levels import NURSE


def choose(driver, *names):
    driver.keys("escape")
    for name in names:
        driver.choose(name)
    return driver.screen.opened.level


def test_a_daily_opens_at_once_and_is_resumed(drive):
    driver = drive()
    driver.keys("escape")
    driver.choose("Daily")
    assert "2026-03-18" not in [widget.id for widget in driver.widgets]
    driver.choose("2026-03-16")
    assert (driver.screen.opened.level, driver.machine.jobs) == (daily_level(date(2026, 3, 16)), [])
    assert resume(driver.app.saves, False).day == date(2026, 3, 16)


def test_a_day_that_was_started_keeps_its_stored_level(drive):
    driver = drive()
    driver.app.saves.keep_made_level("daily-2026-03-16", NURSE)
    assert choose(driver, "Daily", "2026-03-16") == NURSE


def test_the_calendar_moves_on_at_midnight(drive):
    driver = drive()
    driver.keys("escape")
    driver.choose("Daily")
    driver.machine.date = date(2026, 3, 18)
    driver.keys("f1 enter")
    assert driver.screen.opened.day == date(2026, 3, 18)


def test_endless_never_waits_and_takes_a_level_made_meanwhile_before_its_stock(drive):
    driver, stock = drive(), list(endless_stock(1))
    assert choose(driver, "Endless", "Gentle") == stock[0]
    driver.win()
    driver.keys("enter")
    (job,) = driver.machine.jobs
    assert (driver.screen.opened.level, job.cancelled) == (stock[1], False)
    job.finish(NURSE)
    driver.wait()
    driver = drive()
    assert choose(driver, "Endless", "Gentle · 1 won") == stock[1]
    assert not driver.machine.jobs
    assert choose(driver, "Another level") == NURSE
    driver.machine.jobs[0].finish(WorkerDied("It was stopped."))
    driver.wait()
    driver.win()
    driver.keys("enter")
    assert driver.screen.opened.level == stock[1] and driver.state.status is Status.PLAYING
    driver.keys("m enter")
    assert driver.machine.jobs[-1].cancelled


def returning_player(home, solved, at, played=0):
    """Saves as release 1.0 left them."""
    saves, entries = Saves(home / "saves", Store()), LevelSet(FIRST_EDITION).entries
    for entry in (entries[number] for number in solved):
        saves.award(entry.key, Mark.SOLVED)
    entry = entries[at]
    for move in entry.level.solution[:played]:
        Attempt(entry.level, saves).play(move)
    last = {"format": 1, "level": level_to_document(entry.level), "caption": "", "theme": ""}
    last |= {"campaign": True, "folder": None, "day": None, "endless": None, "shared": False}
    last["file"] = entry.path.relative_to(FIRST_EDITION).as_posix()
    saves.last_played.path.write_text(json.dumps(last))
    return saves, entry


def test_a_level_of_release_1_is_not_mistaken_for_a_new_one_with_its_file_name(home):
    saves, entry = returning_player(home, range(24), 24)
    assert LevelSet().entries[24].path.name == entry.path.name
    assert resume(saves, False).level == entry.level


def test_an_unfinished_level_of_release_1_resumes_in_the_first_edition(home, drive):
    _, entry = returning_player(home, range(6), 14, played=1)
    for driver in drive(), drive():
        opened = driver.screen.opened
        assert (opened.level, opened.level_set.is_first_edition) == (entry.level, True)
        assert len(driver.screen.attempt.moves) == 1
    driver.keys("m")
    assert "FIRST EDITION" in driver.words and "0 of 12 solved" in driver.words
    driver.keys("escape")
    driver.choose("Campaign")
    assert "Landfall" in driver.words


def test_a_player_between_levels_starts_the_campaign_with_as_many_chapters_open(home):
    saves, _ = returning_player(home, [*range(6), *range(12, 18), 24], 24)
    campaign = LevelSet()
    assert resume(saves, False).level == campaign.entries[0].level
    assert len(list(campaign.open_chapters(saves, False))) == 3
    for entry in campaign.chapters[2].entries[:6]:
        saves.award(entry.key, Mark.SOLVED)
    assert len(list(campaign.open_chapters(saves, False))) == 4


def test_the_first_edition_keeps_its_marks_and_the_players_place(home, drive):
    returning_player(home, [0], 0)
    driver = drive()
    driver.keys("m escape")
    driver.choose("First edition")
    assert "1 of 12 solved" in driver.words
    driver.keys("enter")
    driver.win()
    assert drive().screen.opened.level == LevelSet(FIRST_EDITION).entries[1].level
