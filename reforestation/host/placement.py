"""Where a window opens, so that all of it is on a monitor that exists."""

from collections.abc import Sequence
from typing import NamedTuple

Pair = tuple[int, int]
LEAST_SIZE = 400, 360
_TITLE_BAR = 40


class WindowPlace(NamedTuple):
    """The size and position are those that it has while it is not maximised."""

    size: Pair  # as at a content scale of 1
    position: Pair | None = None
    maximised: bool = False


class Monitor(NamedTuple):
    """The part of it that panels leave free, in the units that windows are measured in."""

    left: int
    top: int
    width: int
    height: int
    scale: float = 1.0

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.left < self.width and 0 <= y - self.top < self.height


def fitted(wanted: WindowPlace, monitors: Sequence[Monitor]) -> tuple[Pair, Pair | None]:
    """A size and a position. The first monitor is the main one."""
    if not monitors:
        return (max(wanted.size[0], LEAST_SIZE[0]), max(wanted.size[1], LEAST_SIZE[1])), None
    corner = wanted.position
    # A little way in, as the corner itself often hangs over an edge.
    inner = (corner[0] + LEAST_SIZE[0] // 2, corner[1] + LEAST_SIZE[1] // 2) if corner else None
    home = next((monitor for monitor in monitors if inner and monitor.holds(*inner)), None)
    left, top, across, down, scale = home or monitors[0]
    width, height = (round(side * scale) for side in wanted.size)
    if width > across or height > down:
        width, height = min(width, across * 9 // 10), min(height, down * 9 // 10)
    width, height = max(width, LEAST_SIZE[0]), max(height, LEAST_SIZE[1])
    x, y = corner if corner and home else (left + (across - width) // 2, top + (down - height) // 2)
    x, y = max(min(x, left + across - width), left), min(y, top + down - height)
    return (width, height), (x, y if y > top else top + round(_TITLE_BAR * scale))
