"""The space that screens lay out in. Lengths are in units, which grow with the window."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from typing import NamedTuple

from reforestation.errors import printable
from reforestation.frame import Size
from reforestation.language import current_language
from reforestation.resources.fonts import REGULAR, Style, text_width
from reforestation.ui.lengths import Length
from reforestation.ui.line_breaks import last_break

ELLIPSIS = "…"
# No screen is laid out in less room than this, whatever the interface size.
_LEAST_WIDTH, _LEAST_HEIGHT = 400, 360
_LONGEST_TEXT = 900
_BREAKING_SPACE = re.compile("[^\\S\u00a0\u202f]+")


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def aligned(self, width: float, height: float, x: float = 0.5, y: float = 0.5) -> "Rect":
        """A rectangle inside this one. `x` and `y` run from 0 at the top left to 1."""
        width, height = min(width, self.width), min(height, self.height)
        left, top = self.x + (self.width - width) * x, self.y + (self.height - height) * y
        return Rect(left, top, width, height)

    def square(self, side: float) -> "Rect":
        x, y = self.centre
        return Rect(x - side / 2, y - side / 2, side, side)


class Palette(NamedTuple):
    paper: str = "#FBF6EA"
    well: str = "#EFE6D0"  # a button that lies on paper
    ink: str = "#2E3A38"
    soft_ink: str = "#55625D"
    accent: str = "#E8873A"
    primary: str = "#2B6B4E"
    warning: str = "#A82A20"
    outlined: bool = False


HIGH_CONTRAST = Palette(
    "#FFFFFF", "#F0F0F0", "#000000", "#1C1C1C", "#C24A00", "#0C4429", "#8A0F08", outlined=True
)


@dataclass(frozen=True)
class Page:
    size: Size
    unit: float  # pixels to a unit
    palette: Palette
    language: str

    @classmethod
    def for_window(
        cls, size: Size, interface_size: float = 1, high_contrast: bool = False
    ) -> "Page":
        width, height = size
        unit = min(width / 800, height / 720) * interface_size
        unit = min(unit, width / _LEAST_WIDTH, height / _LEAST_HEIGHT)
        return cls(size, unit, HIGH_CONTRAST if high_contrast else Palette(), current_language())

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, self.size[0] / self.unit, self.size[1] / self.unit)

    def in_pixels(self, rect: Rect) -> Rect:
        return Rect(*(length * self.unit for length in rect))

    @property
    def short(self) -> bool:
        return self.rect.height < 520

    def __getitem__(self, length: Length) -> float:
        usual, short = length.value
        return float(short if self.short else usual)

    def style(self, size: float, weight: str) -> Style:
        return Style(max(round(size * self.unit), 1), weight, self.language)

    def measure(self, text: str, size: float, weight: str = REGULAR) -> float:
        return text_width(text, self.style(size, weight)) / self.unit

    def fits(self, text: str, width: float, size: float, weight: str = REGULAR) -> bool:
        return self.measure(printable(text[:_LONGEST_TEXT]), size, weight) <= width + 0.01

    def fit(self, text: str, width: float, size: float, weight: str = REGULAR) -> str:
        """As much of the text as fits on one line."""
        text = printable(text[:_LONGEST_TEXT])
        if self.fits(text, width, size, weight):
            return text
        return text[: self._most(text, ELLIPSIS, width, size, weight)].rstrip() + ELLIPSIS

    def wrap(
        self, text: str, width: float, size: float, most: int, weight: str = REGULAR
    ) -> list[str]:
        rest, lines = printable(_BREAKING_SPACE.sub(" ", text[:_LONGEST_TEXT]).strip()), list[str]()
        while len(lines) < most - 1 and self.measure(rest, size, weight) > width:
            end = last_break(rest, self._most(rest, "", width, size, weight))
            lines.append(rest[:end])
            rest = rest[end:].lstrip()
        return [*lines, self.fit(rest, width, size, weight)]

    def _most(self, text: str, ending: str, width: float, size: float, weight: str) -> int:
        def too_wide(count: int) -> bool:
            return self.measure(text[:count] + ending, size, weight) > width

        return bisect_left(range(1, len(text) + 1), True, key=too_wide)
