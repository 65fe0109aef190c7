"""The solver's verdict on the level being edited, kept up to date from another process."""

from dataclasses import replace
from math import inf

from reforestation.errors import JobFailed
from reforestation.rules.game import Status, start
from reforestation.rules.level import Level
from reforestation.screens.services import Job, Machine
from reforestation.solver.rating import Appraisal, appraise_for
from reforestation.solver.verdict import Result, Verdict
from reforestation.storage.saves import level_key
from reforestation.words.play import solution_count

_SECONDS = 20.0
# A stroke changes many tiles, so the solver waits for a pause.
_PAUSE_SECONDS = 0.1


class Judging:
    def __init__(self, machine: Machine, level: Level) -> None:
        self._machine, self._level = machine, level
        self._job: Job | None = None
        self.report: Appraisal | None = None
        self._failure = ""
        self.wake_in = 0.0

    def consider(self, level: Level) -> None:
        if level_key(level) != level_key(self._level):
            self.stop()
            self._level, self.report, self.wake_in = level, None, _PAUSE_SECONDS

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def arrived(self, seconds: float) -> bool:
        self.wake_in -= seconds
        if self.wake_in <= 0:
            self._job = self._machine.start_job(appraise_for, self._level, _SECONDS)
            self.wake_in = inf
        if not self._job or not self._job.done:
            return False
        try:
            self.report, self._failure = self._job.result(), ""
        except JobFailed as failure:
            self.report, self._failure = Appraisal(Verdict(Result.UNKNOWN)), str(failure)
        self._job = None
        return True

    def filled_in(self, level: Level) -> Level:
        """With par and a solution, where those are now known."""
        if not self.report or self.report.verdict.result is Result.UNKNOWN:
            return level
        return replace(level, par=self.report.verdict.par, solution=self.report.verdict.moves)

    def headline(self) -> str:
        if not self.report:
            return "Solving…"
        verdict = self.report.verdict
        if verdict.par:
            return f"Par {verdict.par}"
        return {Result.SOLVED: "Already won", Result.UNSOLVABLE: "No solution"}.get(
            verdict.result, "Undecided"
        )

    def details(self) -> str:
        if not (report := self.report):
            return "The solver is looking at this board."
        if not report.verdict.par:
            return {
                Result.SOLVED: "No land is bare at the start.",
                Result.UNKNOWN: self._failure or "The solver ran out of time, and could not tell.",
            }.get(report.verdict.result) or (
                "It is lost at the start: a meadow is covered, or the hand is empty."
                if start(self._level).status is Status.LOST
                else "No order of these cards fills the board."
            )
        facts = [
            f"Solvable, {solution_count(report.verdict)}",
            f"spare cards: {', '.join(report.spare_cards) or 'none'}",
        ]
        if traits := report.traits:
            facts.append("greedy play " + ("wins" if traits.greedy_wins else "fails"))
            facts.append(f"rating {traits.rating} of 5")
        return " · ".join(facts)
