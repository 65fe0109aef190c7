"""What holds for every level of the campaign, and for its order."""

from itertools import pairwise

import pytest

from reforestation import Status, solve, start
from reforestation.resources.themes import themes
from reforestation.solver.budget import Budget
from reforestation.solver.hints import hinted_order
from reforestation.solver.ideas import idea_of
from reforestation.solver.mechanics import matters, mechanics_in
from reforestation.solver.purposes import purposes_of
from tests.campaign.shipped import COURSE, report, size, tight
from tests.levels import after, symmetries, tiles_of

LEVELS = [entry.parsed.require() for entry in COURSE.entries]
each_chapter = pytest.mark.parametrize("chapter", COURSE.chapters, ids=range(1, 10))


def trick_of(level):
    board = start(level).board
    return idea_of(board, purposes_of(board, hinted_order(board, level.solution))).trick


def is_twist(entry):
    return entry.path.name.startswith("twist-")


def test_there_are_nine_themed_chapters_of_named_islands():
    assert [c.pack.look.theme for c in COURSE.chapters] == [t.name for t in themes()]
    named = [level.name for level in LEVELS if not level.islands]
    assert len(set(named)) == len(named)
    assert not any(each.parsed.warnings for each in (*COURSE.entries, *COURSE.packs))
    assert all(size(level) <= 0.8 * len("".join(level.board)) for level in LEVELS)


def test_every_level_starts_settled_and_stores_a_proven_solution():
    for level in LEVELS:
        assert start(level).rows == level.board, level.name
        assert level.par == solve(level).par == len(level.solution), level.name
        assert after(level, level.solution).status is Status.WON, level.name


def test_no_board_is_a_copy_rotation_or_reflection():
    assert len({min(symmetries(tiles_of(level))) for level in LEVELS}) == len(LEVELS)


@each_chapter
def test_a_route_is_three_lessons_then_five_levels_that_rise_and_then_low_tide(chapter):
    route = chapter.route
    assert [entry.path.name[:2] for entry in route[:3]] == ["01", "02", "03"]
    assert len(route) == 9 and route[-1] is chapter.low_tide
    ratings = [report(tight(entry.level)).rating for entry in route[3:-1]]
    assert ratings == sorted(ratings)
    assert all(report(tight(entry.level)).rating <= ratings[-1] for entry in route[:3])
    assert max(chapter.entries, key=lambda entry: size(entry.level)) is chapter.low_tide


@each_chapter
def test_no_trick_comes_twice_running_past_the_lessons(chapter):
    tricks = [trick_of(entry.level) for entry in chapter.route[3:-1]]
    assert all(one is not other for one, other in pairwise(tricks))


def test_from_the_third_each_route_has_twists_and_the_hardest_of_all_lie_off_it():
    assert all(sum(map(is_twist, chapter.route)) >= 2 for chapter in COURSE.chapters[2:])
    for chapter in COURSE.chapters[5:]:
        twists = filter(is_twist, chapter.entries)
        assert max(twists, key=lambda entry: report(entry.level).points).is_side, chapter.name


def test_each_level_past_the_last_chapters_lessons_needs_three_mechanics():
    for level in (entry.level for entry in COURSE.chapters[-1].route[3:]):
        wins = solve(level, max_solutions=100).solutions
        assert sum(matters(level, m, wins, Budget()) for m in mechanics_in(level)) >= 3, level.name
