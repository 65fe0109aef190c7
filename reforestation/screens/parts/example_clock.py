"""The time that moving examples run on."""

from collections.abc import Callable, Iterable
from math import inf

from reforestation.input.actions import Action
from reforestation.input.events import Press
from reforestation.input.holds import Pixel
from reforestation.rules import Level
from reforestation.screens.base import Part
from reforestation.screens.services import Preferences
from reforestation.ui.examples import next_change

_RESTS_AFTER = 25.0  # seconds with no input, so that a game left alone draws nothing


class ExampleClock(Part):
    def __init__(
        self, preferences: Preferences, shown_at: Callable[[float], Iterable[tuple[Level, float]]]
    ) -> None:
        """`shown_at` gives the examples on show at a time, each with its own time."""
        self._preferences, self._shown_at = preferences, shown_at
        self.time, self._alone, self._covered = 0.0, 0.0, False

    @property
    def smooth(self) -> bool:
        return not self._preferences.settings.reduced_motion

    def press(self, press: Press, action: Action | None) -> bool:
        self._alone = 0.0
        return False

    def move(self, previous: Pixel | None) -> None:
        self._alone = 0.0

    def scroll(self, notches: float) -> None:
        self._alone = 0.0

    def focus(self, gained: bool) -> None:
        self._alone = 0.0 if gained else inf

    def interrupt(self) -> None:
        self._covered = True

    def resume(self) -> None:
        self._covered = False

    def update(self, seconds: float) -> bool:
        if (due := self.wake_in) == inf:
            return False
        self.time, self._alone = self.time + seconds, self._alone + seconds
        return seconds >= due

    @property
    def wake_in(self) -> float:
        changes = [next_change(*shown, self.smooth) for shown in self._shown_at(self.time)]
        resting = self._covered or (self._alone > _RESTS_AFTER and all(changes))
        return inf if resting else min(changes, default=inf)
