"""The time spent on a level, while it is in front and not yet won."""

from dataclasses import replace
from math import inf

from reforestation.playthrough.attempt import Attempt
from reforestation.rules import Status
from reforestation.screens.base import Part
from reforestation.screens.services import Preferences
from reforestation.words.play import clock_time

_LONGEST_GAP = 600.0  # with no input for longer, the player has gone away


class Stopwatch(Part):
    """It runs even while the clock is off, so that turning that on late shows a true time."""

    def __init__(self, preferences: Preferences, attempt: Attempt) -> None:
        self._preferences, self._attempt = preferences, attempt
        self._is_covered, self._is_focused = False, True

    @property
    def _is_running(self) -> bool:
        in_front = self._is_focused and not self._is_covered
        return in_front and self._attempt.state.status is not Status.WON

    @property
    def shown(self) -> str:
        return clock_time(self._attempt.story.seconds) if self._preferences.settings.clock else ""

    def focus(self, gained: bool) -> None:
        self._is_focused = gained

    def interrupt(self) -> None:
        self._is_covered = True

    def resume(self) -> None:
        self._is_covered = False

    def update(self, seconds: float) -> bool:
        before, story = self.shown, self._attempt.story
        if self._is_running:
            self._attempt.story = replace(story, seconds=story.seconds + min(seconds, _LONGEST_GAP))
        return self.shown != before

    @property
    def wake_in(self) -> float:
        return 1 - self._attempt.story.seconds % 1 if self.shown and self._is_running else inf

    def finish_input(self) -> None:
        self._attempt.keep_story()

    def close(self) -> None:
        self._attempt.keep_story()
