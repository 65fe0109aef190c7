"""The dailies, and the levels that Endless starts from."""

import hashlib
from collections import defaultdict
from datetime import date, timedelta
from itertools import combinations
from statistics import median

import pytest

from reforestation import Status, start
from reforestation.formats.level_json import read_level
from reforestation.generator.endless import suits
from reforestation.playthrough.stock import (
    daily_difficulty,
    daily_level,
    endless_path,
    endless_stock,
    is_twist_day,
    views_of,
)
from reforestation.resources.shipped import ASSETS
from reforestation.solver.budget import Budget
from reforestation.solver.mechanics import Mechanic
from reforestation.solver.rating import appraise
from reforestation.solver.reasoning.explanation import explain
from tests.levels import VALLEY, after, symmetries, tiles_of
from tests.sweeps import sample


def days_of(year):
    days = (date(year, 1, 1) + timedelta(count) for count in range(366))
    return [day for day in days if day.year == year]


def shape(level):
    return min(symmetries(tiles_of(level)))


def assert_is_a_good_puzzle(level):
    report = appraise(level, Budget())
    assert start(level).rows == level.board, level.name
    assert report.verdict.par == level.par == len(level.hand), level.name
    assert len(report.verdict.solutions) <= 2, level.name
    assert explain(start(level), Budget(), level.solution).reasoned, level.name
    return report


@pytest.mark.parametrize("weekday", range(7))
def test_a_weekday_has_53_good_puzzles(weekday):
    path = ASSETS / "puzzles" / f"daily-{weekday + 1}.jsonl"
    levels = [read_level(line, "", "").require() for line in path.read_bytes().splitlines()]
    assert len(set(map(shape, levels))) == 53
    for level in sample(levels, 4):
        assert_is_a_good_puzzle(level)


def test_the_dailies_that_are_called_harder_rate_harder():
    points = defaultdict(list)
    for day in days_of(2026)[:70]:
        points[daily_difficulty(day)].append(appraise(daily_level(day), Budget()).points)
    easy, medium, hard = (median(points[difficulty]) for difficulty in (2, 3, 4))
    assert easy < medium < hard


def test_no_daily_comes_twice_in_a_year_and_later_years_turn_them():
    this, later = ([daily_level(day) for day in days_of(year)] for year in (2026, 2028))
    assert (len(set(map(shape, this))), len(set(map(shape, later)))) == (365, 366)
    assert len({level.board for level in this} & {level.board for level in later}) < 20
    assert all(after(level, level.solution).status is Status.WON for level in later)


def test_each_date_keeps_the_level_that_was_released_for_it():
    """If this fails, put the data back: players compare their results by date."""
    digests = hashlib.sha256(), hashlib.sha256()
    for year in 2020, 2026, 2027, 2033, 2100:
        for day in days_of(year):
            level = daily_level(day)
            digests[is_twist_day(day)].update(
                repr((level.board, level.heights, *map(str, level.hand))).encode()
            )
    assert [digest.hexdigest()[:16] for digest in digests] == [
        "2458060fd1fb4e37",
        "eab07d49d1764fdc",
    ]


def test_sunday_is_a_twist_from_april_2027_and_no_other_day_is():
    days = [day for year in (2026, 2027, 2028) for day in days_of(year) if is_twist_day(day)]
    assert days == [date(2027, 4, 4) + timedelta(weeks=week) for week in range(len(days))]
    assert len({shape(daily_level(day)) for day in days if day.year == 2028}) == 53
    for level in sample((daily_level(day) for day in days if day.year == 2028), 6):
        assert start(level).rows == level.board and appraise(level, Budget()).twist


@pytest.mark.parametrize("difficulty", range(1, 6))
def test_endless_has_good_puzzles_in_stock_for_any_choice_of_mechanics(difficulty):
    stock, count = (
        list(endless_stock(difficulty)),
        len(endless_path(difficulty).read_text().splitlines()),
    )
    assert len(set(map(shape, stock[:count]))) == count
    for level in sample(stock[:count], 7):
        report = assert_is_a_good_puzzle(level)
        assert report.rating == difficulty and (level.par < 3 or report.hoverer > 30), level.name
    assert all(after(level, level.solution).status is Status.WON for level in stock)
    for chosen in (c for size in range(len(Mechanic) + 1) for c in combinations(Mechanic, size)):
        assert sum(suits(level, chosen) for level in stock[:count]) >= 2, chosen


def test_no_view_puts_the_high_ground_in_front():
    views = views_of(VALLEY)
    assert views[0] == VALLEY and len(views) == 4
    assert not any("3" in view.heights[-1] for view in views)
