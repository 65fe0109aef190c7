"""The tide goes out: sand rises from the sea, and islands drift together into one land."""

from collections.abc import Sequence
from typing import NamedTuple

from reforestation.rules import Cell
from reforestation.scene.map.layout import Archipelago
from reforestation.scene.map.miniatures import IslandLook, offset_on_map, scale_on_map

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


def fallen(share: float) -> float:
    return _eased(share, _FALLING)


def joined(share: float) -> float:
    """How much of the one land shows, in place of the islands that made it."""
    return _eased(share, _JOINING)


def returned(share: float) -> float:
    """Each island can still be played alone, so it shows again where it was."""
    return _eased(share, _RETURNING)


def _eased(share: float, part: tuple[float, float]) -> float:
    along = min(max((share - part[0]) / (part[1] - part[0]), 0.0), 1.0)
    return along * along * (3 - 2 * along)
