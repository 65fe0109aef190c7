"""The score of one move, counted up in step with its waves."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from reforestation.rules import Cause, Cell
from reforestation.rules.expedition import Outcome

POPUP_SECONDS = 0.33
_UNCOUNTED = Cause.DOUSED, Cause.BURNED


class Popup(NamedTuple):
    cell: Cell
    points: int
    age: float  # from 0 to 1


class Tally:
    """Times are those of the scene's animation."""

    def __init__(self, before: int, outcome: Outcome, times: Sequence[float]) -> None:
        self.outcome, self.times, self._before = outcome, times, before
        self.gain = outcome.run.score - before
        self._gains = [0, *accumulate(sum(points.values()) for points in outcome.points)]
        self._gains[-1] = self.gain  # a full district's points come with the last wave
        self._waves = [0, *accumulate(e.cause not in _UNCOUNTED for e in outcome.events)]

    def gain_at(self, time: float) -> int:
        return self._gains[bisect_right(self.times, time)]

    def score_at(self, time: float) -> int:
        return self._before + self.gain_at(time)

    def waves_at(self, time: float) -> int:
        return self._waves[bisect_right(self.times, time)]

    def wave_times(self) -> list[float]:
        """Of the waves that count."""
        timed = zip(self.outcome.events, self.times, strict=True)
        return [time for event, time in timed if event.cause not in _UNCOUNTED]

    def time_of(self, score: int | None) -> float | None:
        """When the count passes this score, if this move takes it there."""
        if score is None or not self._before < score <= self.outcome.run.score:
            return None
        return next((time for time in self.times if self.score_at(time) >= score), 0.0)

    def popups(self, time: float) -> Iterator[Popup]:
        """One for each wave that has just passed, with all of its points."""
        for points, start in zip(self.outcome.points, self.times, strict=True):
            if points and 0 <= (age := (time - start) / POPUP_SECONDS) < 1:
                yield Popup(next(iter(points)), sum(points.values()), age)
