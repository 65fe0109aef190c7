"""The figures that docs/campaign.md states."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from reforestation import State, Status, start
from reforestation.generator.climb import without_clutter
from reforestation.playthrough.level_set import LevelSet
from reforestation.resources.themes import themes
from reforestation.solver.budget import Budget
from reforestation.solver.mechanics import Mechanic, matters, mechanics_in, same_solutions
from reforestation.solver.rating import appraise
from reforestation.solver.techniques import Technique
from tests.levels import after

COURSE = LevelSet()
CHAPTERS = [[entry.parsed.require() for entry in chapter.entries] for chapter in COURSE.chapters]
LEVELS = [level for chapter in CHAPTERS for level in chapter]


@cache
def report(level):
    return appraise(level, Budget())


def needs(level):
    return report(level).traits.needs


def symmetries(points):
    for flip_x, flip_y, swap in product((1, -1), repeat=3):
        moved = [(*(x * flip_x, y * flip_y)[::swap], what) for x, y, what in points]
        left, top = min(x for x, _, _ in moved), min(y for _, y, _ in moved)
        yield tuple(sorted((x - left, y - top, what) for x, y, what in moved))


def spreading_matters(level, solutions):
    board = start(level).board
    tame = replace(board, terrain=replace(board.terrain, fire_spreads=False))
    return not same_solutions(State(tame, level.hand), solutions, Budget())


def test_there_are_nine_themed_chapters_of_twelve_named_levels():
    assert [len(chapter) for chapter in CHAPTERS] == [12] * 9
    assert [c.pack.theme for c in COURSE.chapters] == [t.name for t in themes()]
    assert len({level.name for level in LEVELS}) == 108
    assert not any(entry.parsed.warnings for entry in COURSE.entries)


def test_every_level_starts_settled_needs_its_hand_and_stores_a_proven_solution():
    for level in LEVELS:
        assert start(level).rows == level.board, level.name
        assert level.par == report(level).verdict.par == len(level.solution) == len(level.hand)
        assert after(level, level.solution).status is Status.WON, level.name


def test_no_level_has_clutter():
    for level in LEVELS:
        assert without_clutter(level, report(level).verdict, Budget()) == level


def test_the_headline_figures():
    def usual(level):
        return min(len(level.board), len(level.board[0])) >= 5 and 2 <= level.par <= 5

    assert all(report(level).verdict.complete for level in LEVELS)
    assert sum(not report(level).traits.greedy_wins for level in LEVELS) == 88
    assert sum(len(report(level).verdict.solutions) <= 2 for level in LEVELS) == 107
    assert sum(map(usual, LEVELS)) == 74


def test_each_mechanic_is_taught_in_turn_and_matters_all_through_its_chapter():
    assert not any(map(mechanics_in, CHAPTERS[0] + CHAPTERS[1]))
    for number, (mechanic, chapter) in enumerate(zip(Mechanic, CHAPTERS[2:8], strict=False)):
        assert chapter[0].intro and chapter[0].par <= 2
        for level in chapter:
            assert mechanics_in(level)[-1] is mechanic, level.name
            assert matters(level, mechanic, report(level).verdict.solutions, Budget()), level.name
        assert not number or any(len(mechanics_in(level)) > 1 for level in chapter)
    assert all(len(mechanics_in(level)) > 1 for level in CHAPTERS[8])
    fires = [(level, report(level).verdict.solutions) for level in CHAPTERS[6]]
    assert sum(spreading_matters(*fire) for fire in fires) >= 4


@pytest.mark.parametrize("technique", Technique)
def test_each_technique_is_taught(technique):
    assert any(level.intro and technique in needs(level) for level in LEVELS)


@pytest.mark.parametrize("technique", list(Technique)[:10])
def test_the_first_ten_are_taught_small_and_needed_again_beside_a_mechanic(technique):
    small = (level for level in CHAPTERS[0] + CHAPTERS[1] if len("".join(level.board)) <= 16)
    assert any(technique in needs(level) for level in small)
    again = any(technique in needs(level) for level in LEVELS[24:])
    assert again or technique is Technique.BORROWED_WATER


@pytest.mark.parametrize("chapter", CHAPTERS[:8], ids=range(1, 9))
def test_the_four_rules_of_variety(chapter):
    everywhere = {Technique.SHORE_RELAY}
    used = Counter(t for level in chapter for t in report(level).traits.uses - everywhere)
    needed = [needs(level) - everywhere for level in chapter]
    shapes = [
        shape
        for level in chapter
        if level.par > 1
        for shape in {
            min(symmetries([(*move.cell, move.card) for move in solution]))
            for solution in report(level).verdict.solutions
        }
    ]
    assert max(used.values()) <= 4
    assert len(frozenset().union(*needed)) >= 6
    assert max(Counter(needed).values()) <= 2
    assert len(shapes) == len(set(shapes))


def test_no_board_is_a_copy_rotation_or_reflection():
    def tiles(level):
        return [(x, y, s) for y, row in enumerate(level.board) for x, s in enumerate(row)]

    assert len({min(symmetries(tiles(level))) for level in LEVELS}) == 108


def test_difficulty_rises_through_each_chapter_and_through_the_game():
    points = [[report(level).traits.points for level in chapter] for chapter in CHAPTERS]
    assert all(chapter == sorted(chapter) for chapter in points)
    assert list(map(sum, points)) == sorted(set(map(sum, points)))
