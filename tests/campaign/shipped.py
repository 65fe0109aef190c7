"""The campaign's levels by kind, and what the solver says of them."""

from dataclasses import replace
from functools import cache

from reforestation import start
from reforestation.playthrough.level_set import LevelSet
from reforestation.solver.budget import Budget
from reforestation.solver.rating import appraise

COURSE = LevelSet()


def by_chapter(pattern):
    """The levels of the files that match, in the order of those files' names."""
    return [
        [
            e.parsed.require()
            for e in sorted(c.entries, key=lambda e: e.path)
            if e.path.match(pattern)
        ]
        for c in COURSE.chapters
    ]


def tight(level):
    return replace(level, hand=tuple(sorted(move.card for move in level.solution)))


@cache
def report(level):
    return appraise(level, Budget())


def solutions(level):
    return report(level).verdict.solutions


def size(level):
    return start(level).board.terrain.tiles.bit_count()
