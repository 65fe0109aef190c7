"""The solver's word on someone's own level: its true par, and a verdict on each reload."""

from collections.abc import Callable
from dataclasses import replace
from math import inf

from reforestation.language import sentences
from reforestation.rules import Level, start
from reforestation.screens.base import Part
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.verdicts import LiveVerdict
from reforestation.solver.budget import Budget
from reforestation.solver.verdict import Result, solve_within
from reforestation.words.advice import wrong_par

_AT_A_GLANCE = 1000, 0.1  # steps and seconds, which spare most levels a process


class ParCheck(Part):
    def __init__(self, context: Context, on_par: Callable[[int | None], object]) -> None:
        self._machine, self._notices, self._on_par = context.machine, context.notices, on_par
        self._live: LiveVerdict | None = None
        self.unsolvable = False
        self._stated: int | None = None
        self._preface: str | None = None

    def begin(self, level: Level, preface: str | None = None) -> Level:
        """The level with only what is proved so far. With a `preface`, the verdict is told."""
        self.close()
        glance = solve_within(start(level), Budget(*_AT_A_GLANCE))
        self.unsolvable = glance.result is Result.UNSOLVABLE
        self._stated, self._preface = level.par, preface
        if preface is not None or (glance.result is Result.UNKNOWN and level.par is not None):
            self._live = LiveVerdict(self._machine, level, advising=preface is not None)
        return level if level.par is None else replace(level, par=glance.par)

    def update(self, seconds: float) -> bool:
        if not (self._live and self._live.arrived(seconds) and self._live.appraisal):
            return False
        verdict = self._live.appraisal.verdict
        par, self.unsolvable = verdict.par, verdict.result is Result.UNSOLVABLE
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
