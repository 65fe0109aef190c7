"""The boat that marks the player's place on the map."""

from math import atan2, pi

import numpy as np

from reforestation.scene.map.layout import Archipelago
from reforestation.scene.map.patterns import Points

_SECONDS = 0.8
_MOORED = pi - 0.35


class Boat:
    def __init__(self, archipelago: Archipelago, island: int) -> None:
        self._archipelago, self.island = archipelago, island
        self._course: Points = archipelago.berth(island)[None].repeat(2, axis=0)
        self._share = 1.0

    @property
    def sailing(self) -> bool:
        return self._share < 1

    def sail_to(self, island: int) -> None:
        if island != self.island:
            self._course = self._archipelago.course(self.place, self._archipelago.berth(island))
            self.island, self._share = island, 0.0

    def update(self, seconds: float) -> None:
        self._share = min(self._share + seconds / _SECONDS, 1.0)

    def _at(self, share: float) -> Points:
        along = share * share * (3 - 2 * share) * (len(self._course) - 1)
        return np.array([np.interp(along, range(len(axis)), axis) for axis in self._course.T])

    @property
    def place(self) -> Points:
        return self._at(self._share)

    @property
    def heading(self) -> float:
        """The boat turns in steps, as each heading needs a picture of its own."""
        if not self.sailing:
            return _MOORED
        x, y = self._at(min(self._share + 0.1, 1)) - self._at(max(self._share - 0.1, 0))
        return round(atan2(y, x) * 8 / pi) * pi / 8
