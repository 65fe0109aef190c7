"""The daily streak, the result that is copied, and Endless's wins and mechanics."""

import re
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reforestation import Card
from reforestation.errors import JobFailed
from reforestation.generator.endless import endless_level, suits
from reforestation.playthrough.daily_result import daily_result
from reforestation.playthrough.stock import endless_stock
from reforestation.playthrough.ways.daily import Daily, streak
from reforestation.solver.mechanics import Mechanic, mechanics_in
from reforestation.storage.saves import Mark, Saves, level_key
from reforestation.storage.store import Store
from tests.levels import moves
from tests.screens.test_hints import DRAIN, ask

TODAY = date(2026, 3, 17)


def win_daily(driver, day):
    driver.app.routes.daily()
    driver.choose(str(day))
    driver.win()
    driver.keys("enter")


@given(st.sets(st.integers(0, 9)))
def test_a_streak_runs_back_from_today_or_yesterday(tmp_path, days_ago):
    saves = Saves(tmp_path, Store(enabled=False))
    for ago in days_ago:
        saves.journal.add(f"daily.{TODAY - timedelta(ago)}")
    marks = "".join("x" if ago in days_ago else " " for ago in range(11))
    assert streak(saves, TODAY) == len(re.match(" ?(x*)", marks)[1])


def test_only_a_daily_won_on_its_day_adds_to_the_streak(drive):
    driver = drive()
    win_daily(driver, TODAY - timedelta(1))
    assert "start a streak" in driver.words
    win_daily(driver, TODAY)
    assert "Your streak is 1 day. Come back tomorrow." in driver.words
    driver = drive()
    driver.machine.date = TODAY + timedelta(1)
    win_daily(driver, driver.machine.date)
    assert "Your streak is 2 days." in driver.words
    driver.machine.date += timedelta(2)
    driver.keys("f1")
    assert "start a streak" in driver.words


def test_the_result_names_no_card_and_no_tile(drive):
    driver = drive()
    win_daily(driver, TODAY)
    driver.keys("enter")
    result = driver.machine.clipboard
    assert "Copied" in driver.words
    assert all(words in result for words in ("2026-03-17", "No hints", "1 day in a row"))
    assert not re.search(rf"(?i)\b({'|'.join(Card)}|[a-z]\d+)\b", result)


def test_the_result_tells_the_tries_and_hints_of_the_first_win_across_a_restart(drive):
    driver = drive()
    driver.app.routes.play(Daily(DRAIN, TODAY))
    driver.app.saves.keep_made_level(f"daily-{TODAY}", DRAIN)
    for line, keys in ("f:d1", "z"), ("l:c3", "r"), ("f:b1 l:c3", "z z"):
        for move in moves(line):
            driver.screen.play(move)
        driver.keys(keys)
    ask(driver), ask(driver)
    driver = drive()
    driver.app.routes.play(Daily(DRAIN, TODAY))
    for keys in "r", "enter enter":
        driver.win()
        driver.keys(keys)
    assert driver.machine.clipboard.splitlines()[1:4] == ["🟫🟥🟨🟩", "🌳 4 tries", "💡 2 hints"]
    assert len(driver.widget("tries").parts) == 4 and "⏱" not in driver.machine.clipboard


def test_the_time_shows_only_with_the_clock_on_and_stops_under_a_menu(drive):
    driver = drive()
    driver.app.routes.play(Daily.on(TODAY, driver.app.saves))
    driver.wait(65, 5)
    assert "1:05" not in driver.words
    driver.app.preferences.change(clock=True)
    driver.keys("escape")
    driver.wait(100, 1)
    driver.keys("escape")
    assert "1:05" in driver.words
    driver.win()
    driver.wait(30, 3)
    driver.keys("enter enter")
    assert "⏱ 1:05" in driver.machine.clipboard


def test_a_daily_that_was_won_before_stories_were_kept_still_has_a_result(drive):
    saves = drive().app.saves
    saves.keep_win(level_key(DRAIN), DRAIN.solution)
    saves.award(level_key(DRAIN), Mark.SOLVED)
    assert daily_result(TODAY, DRAIN, saves, True).splitlines()[1:] == [
        "🌳 Solved",
        "💡 With hints",
    ]


def test_endless_counts_each_level_once(drive):
    driver = drive()
    driver.app.routes.endless_level(1)
    for keys in "r", "enter", "enter":
        driver.win()
        driver.keys(keys)
    driver = drive()
    driver.app.routes.endless()
    assert driver.widget("Gentle · 2 won") and driver.widget("Easy")


def with_only(driver, *kept):
    driver.app.routes.endless()
    for mechanic in set(Mechanic) - set(kept):
        driver.click(mechanic)


@pytest.mark.parametrize("kept", [(), (Mechanic.MEADOW,), (Mechanic.FIRE, Mechanic.SLOPES)])
def test_endless_keeps_to_the_chosen_mechanics_and_remembers_them(drive, kept):
    with_only(drive(), *kept)
    driver = drive()
    driver.app.routes.endless_level(2)
    found = set(mechanics_in(driver.screen.way.level))
    assert found <= set(kept) and bool(found) == bool(kept)
    assert set(driver.machine.jobs[-1].arguments[2]) == set(kept)


@pytest.mark.parametrize("mechanic", Mechanic)
def test_a_level_can_be_made_of_any_one_mechanic(mechanic):
    assert list(mechanics_in(endless_level(1, 5, (mechanic,)))) == [mechanic]


def test_skipping_deals_the_whole_stock_before_any_comes_again_and_then_says_so(drive):
    driver, names = drive(), []
    with_only(driver)
    driver.choose("Hard")
    while "met this island before" not in driver.words:
        names.append(driver.screen.way.level.name)
        driver.app.routes.endless_level(4, fresh=True)
        driver.send()
    assert len(names) >= 8
    assert driver.screen.way.level.name == names[0]


def test_with_the_whole_stock_solved_and_no_level_made_it_still_does_not_wait(drive):
    driver, chosen = drive(), (Mechanic.RAIN,)
    for level in endless_stock(1):
        driver.app.saves.award(level_key(level), Mark.SOLVED)
    with_only(driver, *chosen)
    driver.choose("Gentle")
    first = driver.screen.way.level
    driver.machine.jobs[-1].finish(JobFailed("It was stopped."))
    driver.wait()
    driver.app.routes.endless_level(1, fresh=True)
    assert suits(first, chosen) and suits(driver.screen.way.level, chosen)
    assert driver.screen.way.level != first
