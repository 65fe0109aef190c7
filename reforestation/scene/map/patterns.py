"""The pattern of a region: where its route, its branches and its landmark lie."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reforestation.scene.pieces import TileRandom

Points = NDArray[np.float64]
Spots = Sequence[tuple[float, float]]  # across and up, in islands
SPACING = 11.2  # from one island to the next
_ROW = 11.0
# The way winds through a honeycomb, and the landmark comes last.
_WAY = (
    *((-2, 0), (-1.5, 1), (-1, 0), (-1.5, -1), (-0.5, -1), (0, 0), (-0.5, 1)),
    *((0.5, 1), (1, 0), (0.5, -1), (1.5, -1), (2, 0), (1.5, 1)),
)
_MOST_IN_A_REGION = len(_WAY) - 1
# Where a chapter has side levels, its route runs across the middle, and branches lie either side.
_STRIDE, _SWING, _LONGEST_ROUTE = 0.74, 0.5, 9
# For each branch: the island of the route that it leaves, and the places along it.
_BRANCHES = (
    (2, ((1.7, -1.84), (0.74, -1.72), (-0.22, -1.8))),
    (3, ((2.0, 1.8), (1.04, 1.86), (0.08, 1.76))),
    (4, ((3.2, -1.84), (4.16, -1.74), (5.12, -1.82))),
    (5, ((3.5, 1.82), (4.46, 1.9), (5.42, 1.8))),
)
_TIDE, _BEHIND_THE_TIDE = (6.72, -0.55), (6.8, 1.15)
# From one region to the next, across and up.
_PITCH, BRANCHING_PITCH = (68.0, 46.0), (106.0, 68.0)
# Nine regions wind in round the mainland's headland. Each has a middle, and a heading east or west.
SPIRAL = (
    (-134, -100, 1), (-24, -108, 1), (86, -94, 1), (146, -20, 1), (132, 54, -1),
    (26, 102, -1), (-84, 88, -1), (-122, 4, 1), (2, -3, 1),
)  # fmt: skip


class Course(NamedTuple):
    """How many islands a chapter has. A low tide is the last of its route."""

    route: int
    side: int = 0
    has_tide: bool = False

    @property
    def branches_out(self) -> bool:
        fits = self.route <= _LONGEST_ROUTE and self.side <= 3 * len(_BRANCHES)
        return fits and bool(self.side or self.has_tide)


def pitch_of(courses: Sequence[Course]) -> tuple[float, float]:
    return BRANCHING_PITCH if any(course.branches_out for course in courses) else _PITCH


def parts_of(courses: Sequence[Course]) -> Iterator[tuple[int, range]]:
    first = 0
    for chapter, course in enumerate(courses):
        size = course.route + course.side
        count = 1 if course.branches_out else ceil(size / _MOST_IN_A_REGION)
        for start, end in pairwise(first + size * part // count for part in range(count + 1)):
            yield chapter, range(start, end)
        first += size


def spots_of(course: Course) -> tuple[Spots, dict[int, int]]:
    """The route, the side levels and the landmark; and the island that each branch leaves."""
    if not course.branches_out:
        return _WAY, {}
    plain = course.route - course.has_tide
    way = [(at * _STRIDE, _SWING if at % 2 else -_SWING) for at in range(plain + 1)]
    spots, forks = way[:plain] + [_TIDE] * course.has_tide, {}
    for number, (fork, places) in enumerate(_BRANCHES):
        if count := (course.side + len(_BRANCHES) - 1 - number) // len(_BRANCHES):
            forks[len(spots)] = min(fork, max(plain - 1, 0))
            spots += places[:count]
    return [*spots, _BEHIND_THE_TIDE if course.has_tide else way[-1]], forks


def _site(number: int, count: int, pitch: tuple[float, float]) -> tuple[float, float, int]:
    """A region's middle, and whether its route runs east or west."""
    if count == len(SPIRAL):
        x, y, heading = SPIRAL[number]
        return x * pitch[0] / BRANCHING_PITCH[0], y * pitch[1] / BRANCHING_PITCH[1], heading
    columns = ceil(sqrt(count))
    row, column = divmod(number, columns)
    column = columns - 1 - column if row % 2 else column
    rise = TileRandom(number, 0, 59).uniform(-3, 3)
    return column * pitch[0] + 5 * (row % 2), row * pitch[1] + rise, -1 if row % 2 else 1


def scattered(spots: Spots, number: int, count: int, pitch: tuple[float, float]) -> Points:
    """The places of one region, of so many."""
    x, y, heading = _site(number, count, pitch)
    # A landmark in front of a low tide would hide it.
    is_flipped = number % 3 == 1 and _TIDE not in spots
    rng = TileRandom(number, 0, 60)
    points = np.array(spots, float) * (SPACING * heading, -_ROW if is_flipped else _ROW)
    points += [(rng.uniform(-0.6, 0.6), rng.uniform(-0.8, 0.8)) for _ in points]
    return np.asarray(points - (points.min(axis=0) + points.max(axis=0)) / 2 + (x, y))
