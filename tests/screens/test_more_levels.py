"""Daily and Endless."""

from datetime import date

from reforestation import Status
from reforestation.errors import JobFailed
from reforestation.playthrough.resuming import resume
from reforestation.playthrough.stock import daily_level, endless_stock
from tests.levels import NURSE


def choose(driver, *names):
    driver.keys("escape")
    for name in names:
        driver.choose(name)
    return driver.screen.way.level


def test_a_daily_opens_at_once_and_is_resumed(drive):
    driver = drive()
    driver.keys("escape")
    driver.choose("Daily")
    assert "2026-03-18" not in [widget.id for widget in driver.widgets]
    driver.choose("2026-03-16")
    assert (driver.screen.way.level, driver.machine.jobs) == (daily_level(date(2026, 3, 16)), [])
    assert resume(driver.player).day == date(2026, 3, 16)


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
    assert driver.screen.way.day == date(2026, 3, 18)


def test_endless_never_waits_and_takes_a_level_made_meanwhile_before_its_stock(drive):
    driver, stock = drive(), list(endless_stock(1))
    assert choose(driver, "Endless", "Gentle") == stock[0]
    driver.win()
    driver.keys("enter")
    (job,) = driver.machine.jobs
    assert (driver.screen.way.level, job.cancelled) == (stock[1], False)
    job.finish(NURSE)
    driver.wait()
    driver = drive()
    assert choose(driver, "Endless", "Gentle · 1 won") == stock[1]
    assert not driver.machine.jobs
    assert choose(driver, "Another level") == NURSE
    driver.machine.jobs[0].finish(JobFailed("It was stopped."))
    driver.wait()
    driver.win()
    driver.keys("enter")
    assert driver.screen.way.level == stock[2] and driver.state.status is Status.PLAYING
    driver.keys("m enter")
    assert driver.machine.jobs[-1].cancelled
