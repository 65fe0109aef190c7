"""Where each island lies. It needs only the number of levels, so no file is read for it."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import ceil, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reforestation.frame import Plot
from reforestation.scene.pieces import TileRandom

Points = NDArray[np.float64]
SPACING = 11.2  # from one island to the next
_ROW = 11.0
# Across and up, in islands. The way winds through a honeycomb, and the landmark comes last.
_WAY = (
    *((-2, 0), (-1.5, 1), (-1, 0), (-1.5, -1), (-0.5, -1), (0, 0), (-0.5, 1)),
    *((0.5, 1), (1, 0), (0.5, -1), (1.5, -1), (2, 0), (1.5, 1)),
)
_MOST_IN_A_REGION = len(_WAY) - 1
_REGION = 68.0, 46.0  # from one to the next, across and up
_MARGIN = 5.6  # round the middles of a region's outermost islands
_BERTH = -4.8, -2.0


class Region(NamedTuple):
    """A chapter, or a part of one that is long."""

    chapter: int
    islands: range
    landmark: tuple[float, float]
    plot: Plot

    @property
    def middle(self) -> tuple[float, float]:
        return middle_of(self.plot)

    @property
    def round_landmark(self) -> Plot:
        return grown((*self.landmark, 0, 4), SPACING, SPACING)


def middle_of(plot: Plot) -> tuple[float, float]:
    return plot[0] + plot[2] / 2, plot[1] + plot[3] / 2


def grown(plot: Plot, across: float, up: float) -> Plot:
    return plot[0] - across, plot[1] - up, plot[2] + 2 * across, plot[3] + 2 * up


def overlap(a: Plot, b: Plot) -> bool:
    return all(a[at] < b[at] + b[at + 2] and b[at] < a[at] + a[at + 2] for at in (0, 1))


class Archipelago:
    """Islands are numbered through all the chapters. Regions wind to and fro, into the distance."""

    def __init__(self, chapter_sizes: Sequence[int]) -> None:
        parts = list(_parts(chapter_sizes))
        columns = ceil(sqrt(len(parts)))
        self.regions: list[Region] = []
        places = [np.empty((0, 2))]
        for number, (chapter, islands) in enumerate(parts):
            points = _scattered(number, columns, len(islands) + 1)
            places.append(points[:-1])
            landmark = tuple(points[-1].tolist())
            self.regions.append(Region(chapter, islands, landmark, _round(points)))
        self.places: Points = np.concatenate(places)
        self.region_of = [region for region in self.regions for _ in region.islands]
        self._obstacles = np.concatenate((self.places, [r.landmark for r in self.regions]))
        self.plot = _round(self._obstacles)
        self._middles = np.array([region.middle for region in self.regions])
        self.route = cache(self._route)

    def place(self, island: int) -> tuple[float, float]:
        x, y = self.places[island].tolist()
        return x, y

    def within(self, plot: Plot) -> list[int]:
        """The islands whose middles are there."""
        shares = (self.places - plot[:2]) / plot[2:]
        inside: list[int] = np.flatnonzero(((shares > 0) & (shares < 1)).all(axis=1)).tolist()
        return inside

    def island_at(self, point: tuple[float, float]) -> int | None:
        """An island's label, which lies in front of it, counts as part of it."""
        gaps = np.linalg.norm(self.places - (0, 0.7) - point, axis=1)
        return int(gaps.argmin()) if gaps.min() < SPACING * 0.5 else None

    def region_near(self, point: tuple[float, float]) -> Region:
        return self.regions[int(np.linalg.norm((self._middles - point) / _REGION, axis=1).argmin())]

    def island_towards(self, island: int, direction: tuple[int, int]) -> int:
        return _towards(self.places, island, direction)

    def region_towards(self, region: Region, direction: tuple[int, int]) -> Region:
        return self.regions[_towards(self._middles, self.regions.index(region), direction)]

    def _route(self, island: int) -> list[list[float]]:
        """Dots over the open water, on the way to the next island."""
        start, end = self.places[island : island + 2]
        length = float(np.linalg.norm(end - start))
        along = np.linspace(4.3, length - 4.3, max(round((length - 8.6) / 0.85) + 1, 2)) / length
        bow = (end - start)[::-1] * (1, -1) * (0.07 if island % 2 else -0.07)
        dots: Points = start + np.outer(along, end - start) + np.outer(np.sin(along * np.pi), bow)
        clear = np.linalg.norm(dots[:, None] - self._obstacles, axis=2).min(axis=1) > 4.2
        return list(dots[clear].tolist())

    def berth(self, island: int) -> Points:
        return np.asarray(self.places[island] + _BERTH)

    def course(self, start: Points, end: Points) -> Points:
        """Evenly spaced points for a boat, which keep off the land."""
        shares, clear = np.linspace(0, 1, 48), np.hypot(*_BERTH) - 0.05
        course: Points = start + np.outer(shares, end - start)
        near = np.linalg.norm(course[:, None] - self._obstacles, axis=2).min(axis=0) < SPACING
        for _ in range(8):
            course[1:-1] = (course[:-2] + course[1:-1] + course[2:]) / 3
            sailed = np.cumsum(np.linalg.norm(np.diff(course, axis=0, prepend=[start]), axis=1))
            course = np.column_stack([np.interp(shares * sailed[-1], sailed, a) for a in course.T])
            for middle in self._obstacles[near]:
                away = course - middle + (0, -1e-3)
                gaps = np.linalg.norm(away, axis=1, keepdims=True)
                course += away * np.maximum(clear / gaps - 1, 0)
        return course


def _parts(chapter_sizes: Sequence[int]) -> Iterator[tuple[int, range]]:
    first = 0
    for chapter, size in enumerate(chapter_sizes):
        count = ceil(size / _MOST_IN_A_REGION)
        for start, end in pairwise(first + size * part // count for part in range(count + 1)):
            yield chapter, range(start, end)
        first += size


def _scattered(number: int, columns: int, count: int) -> Points:
    row, column = divmod(number, columns)
    heading = -1 if row % 2 else 1
    column = columns - 1 - column if row % 2 else column
    rng, side = TileRandom(number, 0, 60), -1 if number % 3 == 1 else 1
    points = np.array(_WAY[:count], float) * (SPACING * heading, _ROW * side)
    points += [(rng.uniform(-0.6, 0.6), rng.uniform(-0.8, 0.8)) for _ in points]
    shift = column * _REGION[0] + 5 * (row % 2), row * _REGION[1] + rng.uniform(-3, 3)
    return np.asarray(points - (points.min(axis=0) + points.max(axis=0)) / 2 + shift)


def _round(points: Points) -> Plot:
    (west, south), (east, north) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    return grown((west, south, east - west, north - south), _MARGIN, _MARGIN)


def _towards(points: Points, start: int, direction: tuple[int, int]) -> int:
    """The nearest that lies that way, or `start`. Straight ahead counts as nearer."""
    offsets = points - points[start]
    ahead, aside = offsets @ direction, abs(offsets @ direction[::-1])
    costs = np.where(ahead > np.maximum(aside * 0.3, 1), ahead + aside * 1.5, np.inf)
    return int(costs.argmin()) if np.isfinite(costs.min()) else start
