"""The tide goes out: sand rises from the sea, and islands drift together into one land."""

from collections.abc import Sequence
from typing import NamedTuple

from reforestation.rules import Cell
from reforestation.scene.map.layout import Archipelago
from reforestation.scene.map.miniatures import IslandLook, offset_on_map, scale_on_map
from reforestation.scene.measures import eased

SECONDS = 6.5
# When each part begins and ends, as shares of the whole.
_FALLING, _DRIFTING, _JOINING, _RETURNING = (0, 0.62), (0.2, 0.68), (0.66, 0.86), (0.86, 1)


class Drifter(NamedTuple):
    island: int
    start: tuple[float, float]
    end: tuple[float, float]
    growth: float  # its size at the end, against its own

    def at(self, share: float) -> tuple[float, float, float]:
        """Its place and its size."""
        gone = _eased(share, _DRIFTING)
        x, y = (a + (b - a) * gone for a, b in zip(self.start, self.end, strict=True))
        return x, y, 1 + (self.growth - 1) * gone


def drifter(
    world: Archipelago,
    tide: int,
    whole: IslandLook,
    island: int,
    own: IslandLook,
    at: Sequence[Cell],
) -> Drifter:
    """`at` are the island's tiles in the low tide."""
    xs, ys = zip(*at, strict=True)
    dx, dy = offset_on_map(whole, (min(xs) + max(xs) + 1) / 2, -(min(ys) + max(ys) + 1) / 2)
    x, y = world.place(tide)
    growth = scale_on_map(whole.board, whole.size) / scale_on_map(own.board, own.size)
    return Drifter(island, world.place(island), (x + dx, y + dy), growth)


class Tides:
    """Each goes by the island that is its low tide."""

    def __init__(self, world: Archipelago) -> None:
        self._world, self.time = world, 0.0
        self.flooded: set[int] = set()  # chapters whose tide has yet to be seen going out
        self._began: dict[int, float] = {}
        self._drifters: dict[int, tuple[int, Drifter]] = {}  # each with where it is bound

    def let_out(self, tide: int, drifters: Sequence[Drifter], time: float) -> None:
        self.flooded.discard(self._world.region_of[tide].chapter)
        self._began[tide] = time
        self._drifters |= {each.island: (tide, each) for each in drifters}

    def ebbed(self, tide: int) -> float:
        """How far it is through going out."""
        if self._world.region_of[tide].chapter in self.flooded:
            return 0.0
        end = self._began.get(tide, -SECONDS) + SECONDS
        return 1 - max(end - self.time, 0) / SECONDS

    @property
    def adrift(self) -> list[int]:
        return [island for island, (tide, _) in self._drifters.items() if self.ebbed(tide) < 1]

    def is_settled(self, island: int) -> bool:
        """False while it is still under the sea, or away from its place."""
        return self.ebbed(island) == 1 if island in self._world.tides else island not in self.adrift

    def showings(self, island: int) -> list[tuple[float, float, float, float]]:
        """Where it is drawn, how large, and how opaque."""
        place = self._world.place(island)
        if island in self._world.tides:
            found = [(*place, 1.0, min(2 * _eased(self.ebbed(island), _JOINING), 1))]
        elif island in self._drifters:
            # It can still be played alone, so it shows again where it was.
            tide, drifting = self._drifters[island]
            share = self.ebbed(tide)
            leaving = *drifting.at(share), 1 - _eased(share, _JOINING)
            found = [leaving, (*place, 1.0, _eased(share, _RETURNING))]
        else:
            return [(*place, 1.0, 1.0)]
        return [showing for showing in found if showing[-1]]


def fallen(share: float) -> float:
    return _eased(share, _FALLING)


def _eased(share: float, part: tuple[float, float]) -> float:
    return eased((share - part[0]) / (part[1] - part[0]))
