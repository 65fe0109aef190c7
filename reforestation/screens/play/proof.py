"""The solver's word on someone's own level: its true par, and a verdict on each reload."""

from collections.abc import Callable
from math import inf

from reforestation.language import sentences
from reforestation.rules import Level
from reforestation.screens.base import Part
from reforestation.screens.machine import Jobs
from reforestation.screens.parts.verdicts import LiveVerdict
from reforestation.screens.services import Notices
from reforestation.solver.budget import Budget
from reforestation.solver.checking import with_proven_par
from reforestation.words.advice import wrong_par

_AT_A_GLANCE = 1000, 0.2  # steps and seconds, which spare most levels a process


class Proof(Part):
    def __init__(
        self, jobs: Jobs, notices: Notices, on_par: Callable[[int | None], object]
    ) -> None:
        self._jobs, self._notices, self._on_par = jobs, notices, on_par
        self._live: LiveVerdict | None = None
        self._stated: int | None = None
        self._preface: str | None = None

    def begin(self, level: Level, preface: str | None = None) -> Level:
        """The level with only what is proved so far. With a `preface`, the verdict is told."""
        self.close()
        proven = with_proven_par(level, Budget(*_AT_A_GLANCE))
        self._stated, self._preface = level.par, preface
        if preface is not None or (proven.par is None and level.par is not None):
            self._live = LiveVerdict(self._jobs, level, advising=preface is not None)
        return proven

    def update(self, seconds: float) -> bool:
        if not (self._live and self._live.arrived(seconds) and self._live.appraisal):
            return False
        par = self._live.appraisal.verdict.par
        if self._stated is not None:
            self._on_par(par)
        if self._preface is not None:
            told = self._live.in_one_line(), wrong_par(self._stated, par)
            self._notices.tell(sentences(self._preface, *told), lasting=True)
        return True

    @property
    def wake_in(self) -> float:
        return self._live.wake_in if self._live else inf

    def close(self) -> None:
        if self._live:
            self._live.stop()
        self._live = None
