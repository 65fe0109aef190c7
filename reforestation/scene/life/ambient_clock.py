"""The time that surf, wind and animals run on."""

from math import inf

_STEP_SECONDS = 1 / 30
_RESTS_AFTER = 60.0  # seconds with no input


class AmbientClock:
    """It moves in steps, so that frames in between can keep the world's picture."""

    def __init__(self) -> None:
        self._elapsed = self._alone = 0.0

    @property
    def time(self) -> float:
        return self._elapsed // _STEP_SECONDS * _STEP_SECONDS

    def note_input(self) -> None:
        self._alone = 0.0

    def update(self, seconds: float) -> None:
        if self._alone < _RESTS_AFTER:
            self._elapsed += seconds
            self._alone += seconds

    @property
    def wake_in(self) -> float:
        return _STEP_SECONDS - self._elapsed % _STEP_SECONDS if self._alone < _RESTS_AFTER else inf
