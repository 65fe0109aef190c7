"""Choosing a land, and what is kept of past runs."""

from datetime import date

import pytest

from reforestation.errors import JobFailed
from reforestation.playthrough.expeditions.offers import first_trip, seed_from
from reforestation.playthrough.expeditions.records import past_runs
from reforestation.playthrough.expeditions.stock import weekly_land
from reforestation.playthrough.expeditions.trip import Trip
from reforestation.rules.land import Difficulty
from tests.every_screen import expeditions, making_a_land, through
from tests.lands import FIRST_WIN, PONDS, land_of, moves_of, stock_run


def won(driver, **which):
    trip, moves = stock_run(**which)
    driver.set_out(trip, moves)
    return past_runs(driver.app.saves)[0]


def test_the_third_win_opens_the_first_biome_alone_and_says_so(drive):
    driver = drive()
    for lacking in "3 more levels", "2 more levels", "1 more level":
        through("Expeditions")(driver)
        assert lacking in driver.words and not driver.widget("go")
        driver.keys("escape escape")
        driver.win()
        news = driver.words
        driver.keys("enter")
    assert "That opens Expeditions" in news
    through("Expeditions", "biome")(driver)
    assert driver.widget("first-shoots") and not driver.widget("deep-roots")
    driver.keys("escape right")
    driver.choose("go")
    assert driver.screen.trip == stock_run("first-shoots")[0]


def test_a_stock_land_starts_at_once_at_the_chosen_biome_and_difficulty(drive):
    driver = drive()
    expeditions("biome", "deep-roots", "difficulty", "go")(driver)
    assert driver.screen.trip == stock_run("deep-roots", 1, Difficulty.HARD)[0]
    assert not driver.machine.jobs


def test_a_typed_seed_is_made_behind_a_bar_that_fills(drive):
    driver = drive()
    making_a_land(driver)
    (job,) = driver.machine.jobs
    assert job.arguments == (seed_from("Moss "), "first-shoots", Difficulty.FAIR)
    job.report(0.5)
    driver.wait()
    bar = driver.widget("progress")
    assert bar.parts[0].rect.width == pytest.approx(bar.rect.width / 2)
    job.finish(land_of(**PONDS))
    driver.wait()
    assert (driver.screen.trip.land.name, driver.screen.trip.seed) == ("Ponds", seed_from("moss"))


def test_making_a_land_can_be_cancelled_or_fail(drive):
    driver = drive()
    making_a_land(driver)
    driver.keys("escape")
    driver.choose("go")
    driver.machine.jobs[1].finish(JobFailed("none"))
    driver.wait()
    assert driver.machine.jobs[0].cancelled and "Try another" in driver.words


def test_a_pasted_number_is_the_seed(drive):
    driver = drive()
    expeditions()(driver)
    driver.machine.clipboard = " 12\n"
    driver.keys("ctrl+v")
    driver.choose("go")
    assert driver.screen.trip == stock_run("first-shoots", 12)[0]


def test_a_run_that_was_left_waits_and_the_next_new_land_is_another(drive):
    driver, (trip, moves) = drive(), stock_run("first-shoots")
    driver.set_out(trip, moves[:4])
    expeditions("go")(driver)
    assert driver.screen.trip.seed == 2
    expeditions("go on 0")(driver)
    assert driver.screen.log.moves == moves[:4]
    assert len(driver.app.saves.run_files()) == 1


def test_the_weekly_land_has_a_result_to_copy_that_names_no_move(drive):
    driver = drive()
    driver.machine.date = date(2027, 1, 2)
    expeditions("weekly")(driver)
    assert driver.screen.trip.land == weekly_land(date(2026, 12, 28))
    driver.keys("c escape")
    for choice in "end", "end", "copy":
        driver.choose(choice)
    assert "2026-W53" in driver.words
    assert "2026-W53" in driver.machine.clipboard and "5 points" in driver.machine.clipboard
    assert "🟩" + "⬜" * 11 in driver.machine.clipboard and "trade" not in driver.machine.clipboard


def test_records_are_kept_by_biome_and_difficulty_and_a_better_run_is_praised(drive):
    driver, (trip, moves) = drive(), stock_run()
    driver.set_out(trip, moves[:-12])
    driver.screen.log.end()
    worse = driver.screen.log.state.score
    past = won(driver)
    assert f"A new best! The old one was {worse}." in driver.words
    driver.app.preferences.change(open_all_levels=True)
    driver.choose("new")
    assert f"Your best is {past.score}" in driver.words
    driver.choose("difficulty")
    assert "Your best is" not in driver.words
    driver.choose("past")
    assert f"Highlands – {past.score} · {past.chain} –" in driver.words


def test_the_field_guide_fills_but_not_from_a_players_own_land(drive):
    driver = drive()
    driver.set_out(Trip(land_of(**PONDS)), moves_of("lake:a2 lake:b2"))
    assert driver.screen.log.state.hearts
    expeditions("guide")(driver)
    assert "0 of 8" in driver.words and "singing" not in driver.words
    driver.set_out(first_trip(), FIRST_WIN[:6])
    expeditions("guide")(driver)
    assert "1 of 8" in driver.words and "1 of 69" in driver.words and "singing" in driver.words


def test_a_past_run_can_be_looked_at_replayed_and_tried_again(drive):
    driver = drive()
    driver.set_out(first_trip(), FIRST_WIN)
    (past,) = past_runs(driver.app.saves)
    driver.app.preferences.change(open_all_levels=True)
    for choice in "new", "past", f"run {past.name}":
        driver.choose(choice)
    assert driver.screen.scene.board.rows() == past.rows
    driver.keys("enter")
    seen = set()
    for _ in range(60):
        seen.add(driver.screen.done)
        driver.wait(0.5, 1)
    assert seen == set(range(len(FIRST_WIN) + 1)) and driver.screen.scene.board.rows() == past.rows
    driver.keys("z z")
    assert "Move 7 of 9." in driver.words
    driver.keys("r")
    assert (driver.screen.trip, driver.screen.log.moves) == (first_trip(), ())
