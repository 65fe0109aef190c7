"""Brush strokes, and the hand that draws them a little differently for each land."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from reforestation.generator.lands.chance import Chance, Noise
from reforestation.generator.lands.grid import DEPTH, WIDTH
from reforestation.rules import Cell

SWAY, SWAY_SPACING = 2.0, 9.0
MOST_LEAN = 0.16
MOST_SWELLING = 0.12


class Dab(NamedTuple):
    x: float
    y: float
    radius: float = 0.0


Stroke = Sequence[Dab]


class Brush:
    """Bends all of a land's strokes alike, so that its ranges stay on its hills."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._is_mirrored = chance.pick((False, True))
        self._lean = chance.within(MOST_LEAN)
        self._sway_x, self._sway_y = (Noise(chance, SWAY_SPACING, SWAY) for _ in "xy")

    def stroke(self, text: str) -> Stroke:
        """From dabs written as `x,y,radius`, with spaces between."""
        return [self._bent(Dab(*map(float, dab.split(",")))) for dab in text.split()]

    def strokes(self, texts: Iterable[str]) -> list[Stroke]:
        return [self.stroke(text) for text in texts]

    def _bent(self, dab: Dab) -> Dab:
        x, y = WIDTH - 1 - dab.x if self._is_mirrored else dab.x, dab.y
        # The sway fades towards the edges of the box, which would cut the coast straight.
        return Dab(
            x + (self._sway_x(x, y) + self._lean * (y - DEPTH / 2)) * _inwardness(x / WIDTH),
            y + (self._sway_y(x, y) - self._lean * (x - WIDTH / 2)) * _inwardness(y / DEPTH),
            dab.radius * (1 + self._chance.within(MOST_SWELLING)),
        )


def _inwardness(share: float) -> float:
    return 0.2 + 3.2 * share * (1 - share)


def depth_in(strokes: Iterable[Stroke], cell: Cell) -> float:
    """How far a cell is inside the paint. Outside it, this is less than 0."""
    deepest = -float(WIDTH)
    x, y = cell
    for stroke in strokes:
        for (x0, y0, start), (x1, y1, end) in pairwise([*stroke, stroke[-1]]):
            dx, dy = x1 - x0, y1 - y0
            along = ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy or 1)
            along = 0 if along < 0 else 1 if along > 1 else along
            off_x, off_y = x - x0 - along * dx, y - y0 - along * dy
            depth = start + (end - start) * along - sqrt(off_x * off_x + off_y * off_y)
            if depth > deepest:
                deepest = depth
    return deepest
