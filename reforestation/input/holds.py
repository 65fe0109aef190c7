"""Tells a click from a drag, for every screen."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import dist

from reforestation.input.actions import Action
from reforestation.input.events import Press

Pixel = tuple[float, float]
_CLICK_SLACK = 8  # in units: a press that strays further is a drag


@dataclass
class Hold:
    """A button or a key that is down."""

    press: Press
    action: Action | None
    on_widget: bool  # a widget took the press
    origin: Pixel | None  # None once it is a drag


class Holds:
    def __init__(self) -> None:
        self._holds: dict[str, Hold] = {}

    def press(self, hold: Hold) -> None:
        if not (hold.press.repeat and hold.press.control in self._holds):
            self._holds[hold.press.control] = hold

    def drags(
        self, previous: Pixel | None, cursor: Pixel | None, unit: float
    ) -> Iterator[tuple[Hold, Pixel, Pixel]]:
        """Each hold that this motion drags, from where to where. A drag begins at its origin."""
        for hold in list(self._holds.values()):
            if hold.origin and cursor and dist(hold.origin, cursor) <= _CLICK_SLACK * unit:
                continue
            start, hold.origin = hold.origin or previous, None
            if start and cursor:
                yield hold, start, cursor

    def release(self, control: str) -> Hold | None:
        """Gives the hold if it was a click."""
        hold = self._holds.pop(control, None)
        return hold if hold and hold.origin else None

    def clear(self) -> None:
        self._holds.clear()
