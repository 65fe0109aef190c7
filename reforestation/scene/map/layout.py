"""Where each island lies. It needs only the number of levels, so no file is read for it."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from reforestation.frame import Plot
from reforestation.scene.map.patterns import (
    SPACING,
    SPIRAL,
    Course,
    Points,
    parts_of,
    pitch_of,
    scattered,
    spots_of,
)

_TIDE_SIZE, _SIDE_SIZE = 2.5, 0.8
_MARGIN = 5.6  # round the middles of a region's outermost islands
_BERTH = -4.8, -2.0
_CLEAR = 4.3  # of an island's middle, for the dots


class Region(NamedTuple):
    """A chapter, or a part of one that is long."""

    chapter: int
    islands: range
    landmark: tuple[float, float]
    plot: Plot
    tide: int | None = None  # the island that is its low tide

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
    """Islands are numbered through all the chapters."""

    def __init__(self, courses: Sequence[Course], hidden: Collection[int] = ()) -> None:
        """The `hidden` islands have their places, but cannot be found."""
        parts = list(parts_of(courses))
        self.has_mainland = len(parts) == len(SPIRAL)
        self.pitch = pitch_of(courses)
        self.regions: list[Region] = []
        self.is_side = [at >= c.route for c in courses for at in range(c.route + c.side)]
        self.sizes = np.where(self.is_side, _SIDE_SIZE, 1.0)
        self._shown = np.isin(np.arange(len(self.sizes)), list(hidden), invert=True)
        self.onward: list[list[int]] = [[] for _ in self.is_side]  # where each one's dots lead
        places = [np.empty((0, 2))]
        for number, (chapter, islands) in enumerate(parts):
            course, first = courses[chapter], islands.start
            spots, forks = spots_of(course)
            points = scattered(spots[: len(islands) + 1], number, len(parts), self.pitch)
            tide = first + course.route - 1 if course.has_tide and course.branches_out else None
            if tide is not None:
                self.sizes[tide] = _TIDE_SIZE
            for island in filter(self.is_side.__getitem__, islands):
                self.onward[first + forks.get(island - first, island - first - 1)].append(island)
            places.append(points[:-1])
            plot = _round(points, np.append(self.sizes[first : islands.stop], 1))
            self.regions.append(Region(chapter, islands, tuple(points[-1].tolist()), plot, tide))
        for start, end in pairwise(np.flatnonzero(self._shown & ~np.array(self.is_side, bool))):
            self.onward[start].append(int(end))
        self.places: Points = np.concatenate(places)
        self.region_of = [region for region in self.regions for _ in region.islands]
        landmarks = [region.landmark for region in self.regions]
        self._obstacles = np.concatenate((self.places[self._shown], landmarks))
        self._bulks = np.concatenate((self.sizes[self._shown], np.ones(len(landmarks))))
        self.plot = _round(self._obstacles, self._bulks)
        if (
            self.has_mainland
        ):  # the spiral's near corner is drawn large, and its coast is wanted too
            self.plot = self.plot[0] - 16, self.plot[1], self.plot[2] + 16, self.plot[3]
        self._middles = np.array([region.middle for region in self.regions])
        self._halves = np.array([region.plot[2:] for region in self.regions]) / 2
        self.dots, self.shown_in = cache(self._dots), cache(self._shown_in)
        self.count = int(self._shown.sum())
        # The regions whose low tides show, by those islands.
        self.tides = {r.tide: r for r in self.regions if r.tide is not None and self._shown[r.tide]}

    def place(self, island: int) -> tuple[float, float]:
        x, y = self.places[island].tolist()
        return x, y

    def size(self, island: int) -> float:
        """Against an ordinary island's."""
        return float(self.sizes[island])

    def _shown_in(self, region: Region) -> list[int]:
        return [island for island in region.islands if self._shown[island]]

    def within(self, plot: Plot) -> list[int]:
        """The islands whose middles are there."""
        shares = (self.places - plot[:2]) / plot[2:]
        inside = ((shares > 0) & (shares < 1)).all(axis=1) & self._shown
        return list(map(int, np.flatnonzero(inside)))

    def island_at(self, point: tuple[float, float]) -> int | None:
        """An island's label, which lies in front of it, counts as part of it."""
        gaps = np.linalg.norm(self.places - (0, 0.7) - point, axis=1)
        gaps = np.where(self._shown, gaps / np.maximum(self.sizes * 0.8, 1), np.inf)
        return int(gaps.argmin()) if gaps.min() < SPACING * 0.5 else None

    def region_near(self, point: tuple[float, float]) -> Region:
        outside = np.maximum(abs(self._middles - point) - self._halves, 0)
        return self.regions[int(np.linalg.norm(outside, axis=1).argmin())]

    def island_towards(self, island: int, direction: tuple[int, int]) -> int:
        findable = np.where(self._shown[:, None], self.places, self.places[island])
        return _towards(findable, island, direction)

    def region_towards(self, region: Region, direction: tuple[int, int]) -> Region:
        return self.regions[_towards(self._middles, self.regions.index(region), direction)]

    def _dots(self, island: int, onward: int) -> list[list[float]]:
        """Over the open water, from one island to another."""
        start, end = self.places[[island, onward]]
        length = float(np.linalg.norm(end - start))
        near, far = self.sizes[[island, onward]] * _CLEAR
        count = max(round((length - near - far) / 0.85) + 1, 2)
        along = np.linspace(near, length - far, count) / length
        bow = (end - start)[::-1] * (1, -1) * (0.07 if island % 2 else -0.07)
        dots: Points = start + np.outer(along, end - start) + np.outer(np.sin(along * np.pi), bow)
        gaps = np.linalg.norm(dots[:, None] - self._obstacles, axis=2) / self._bulks
        return list(dots[gaps.min(axis=1) > _CLEAR - 0.1].tolist())

    def berth(self, island: int) -> Points:
        return np.asarray(self.places[island] + np.multiply(_BERTH, self.sizes[island]))

    def course(self, start: Points, end: Points) -> Points:
        """Evenly spaced points for a boat, which keep off the land."""
        shares, clear = np.linspace(0, 1, 48), np.hypot(*_BERTH) * self._bulks - 0.05
        course: Points = start + np.outer(shares, end - start)
        near = np.linalg.norm(course[:, None] - self._obstacles, axis=2).min(axis=0) < 2 * clear
        for _ in range(8):
            course[1:-1] = (course[:-2] + course[1:-1] + course[2:]) / 3
            sailed = np.cumsum(np.linalg.norm(np.diff(course, axis=0, prepend=[start]), axis=1))
            course = np.column_stack([np.interp(shares * sailed[-1], sailed, a) for a in course.T])
            for middle, radius in zip(self._obstacles[near], clear[near], strict=True):
                away = course - middle + (0, -1e-3)
                gaps = np.linalg.norm(away, axis=1, keepdims=True)
                course += away * np.maximum(radius / gaps - 1, 0)
        return course


def _round(points: Points, sizes: Points) -> Plot:
    margins = _MARGIN * np.maximum(sizes * 0.8, 1)[:, None]
    west, south = (points - margins).min(axis=0).tolist()
    east, north = (points + margins).max(axis=0).tolist()
    return west, south, east - west, north - south


def _towards(points: Points, start: int, direction: tuple[int, int]) -> int:
    """The nearest that lies that way, or `start`. Straight ahead counts as nearer."""
    offsets = points - points[start]
    ahead, aside = offsets @ direction, abs(offsets @ direction[::-1])
    costs = np.where(ahead > np.maximum(aside * 0.3, 1), ahead + aside * 1.5, np.inf)
    return int(costs.argmin()) if np.isfinite(costs.min()) else start
