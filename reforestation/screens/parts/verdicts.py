"""The solver's verdict on a level that is being changed, kept up to date from another process."""

from contextlib import suppress
from math import inf

from reforestation.errors import JobFailed, log
from reforestation.language import _, comma_list, ngettext, sentences
from reforestation.rules import Level, Status, start
from reforestation.screens.machine import Job, Machine
from reforestation.solver.advice import Advice, advise
from reforestation.solver.budget import Budget
from reforestation.solver.checking import Intended, judge_intended, with_true_par
from reforestation.solver.rating import MOST_SOLUTIONS, MOST_TRIES, Appraisal, appraise
from reforestation.solver.verdict import Result, Verdict
from reforestation.storage.saves import level_key
from reforestation.words.advice import (
    about_intended,
    headline_of,
    hovering,
    paradoxes,
    reasoning,
    techniques,
    why_unsolvable,
)
from reforestation.words.pieces import CARD_WORDS
from reforestation.words.play import solution_count

_SECONDS = 20.0
# A stroke changes many tiles, so the solver waits for a pause.
_PAUSE_SECONDS = 0.1
_WORDIEST = Appraisal(
    Verdict(Result.SOLVED, ((),) * MOST_SOLUTIONS, complete=True),
    hoverer=MOST_TRIES + 1,
    points=100,
    twist=True,
)


class LiveVerdict:
    """If `advising`, a second job says why there is no solution, so the verdict need not wait."""

    def __init__(self, machine: Machine, level: Level, advising: bool = True) -> None:
        self._machine, self._level, self._advising = machine, level, advising
        self.advice = Advice()
        self._job: Job | None = None
        self._failure = ""
        self.appraisal: Appraisal | None = None
        self.wake_in = 0.0

    def consider(self, level: Level) -> None:
        if level_key(level) != level_key(self._level):
            self.stop()
            self.appraisal, self.wake_in, self.advice = None, _PAUSE_SECONDS, Advice()
        self._level = level

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def arrived(self, seconds: float) -> bool:
        self.wake_in -= seconds
        if self.wake_in <= 0:
            self._job = self._machine.start_job(appraise, self._level, Budget(seconds=_SECONDS))
            self.wake_in = inf
        if not self._job or not self._job.done:
            return False
        if self.appraisal:
            with suppress(JobFailed):  # the log has it
                self.advice = self._job.result()
            self._job = None
            log.info("advised")
            return True
        try:
            appraisal, self._failure = self._job.result(), ""
        except JobFailed as failure:
            appraisal, self._failure = Appraisal(Verdict(Result.UNKNOWN)), str(failure)
        self.appraisal, self._job = appraisal, None
        log.info("verdict %s, par %s", appraisal.verdict.result, appraisal.verdict.par)
        if self._advising and appraisal.verdict.result is Result.UNSOLVABLE:
            budget = Budget(seconds=_SECONDS)
            self._job = self._machine.start_job(advise, self._level, appraisal.verdict, budget)
        return True

    @property
    def solved(self) -> Verdict | None:
        """The verdict, if it has a solution to show."""
        return self.appraisal.verdict if self.appraisal and self.appraisal.verdict.par else None

    def filled_in(self, level: Level) -> Level:
        """The level with its par and a solution, where those are now known."""
        verdict = self.appraisal.verdict if self.appraisal else Verdict(Result.UNKNOWN)
        return with_true_par(level, verdict)

    @property
    def intended(self) -> Intended | None:
        return judge_intended(self._level, self.appraisal.verdict) if self.appraisal else None

    def in_one_line(self) -> str:
        details = sentences(*self.details())
        return _("{headline}. {details}", headline=self.headline, details=details)

    @property
    def headline(self) -> str:
        return _("Solving…") if not self.appraisal else headline_of(self.appraisal.verdict)

    def details(self, named: bool = True) -> list[str]:
        """With `named`, they list the techniques and paradoxes."""
        if not self.appraisal:
            return [_("The solver is looking at this board.")]
        verdict, intended = self.appraisal.verdict, self.intended
        line = about_intended(intended) if intended else ""
        if verdict.par:
            return [line, facts_of(self.appraisal, named)]
        if verdict.result is Result.SOLVED:
            return [_("No land is bare at the start.")]
        if verdict.result is Result.UNKNOWN:
            return [line, self._failure or _("The solver ran out of time, and could not tell.")]
        if start(self._level).status is Status.LOST:
            return [_("It is lost at the start: a meadow is covered, or the hand is empty.")]
        why = why_unsolvable(self.advice) or _("No order of these cards fills the board.")
        return [line, why]


def longest_details() -> str:
    return facts_of(_WORDIEST)


def facts_of(appraisal: Appraisal, named: bool = True) -> str:
    spare = comma_list(_(CARD_WORDS[card].in_list) for card in appraisal.spare_cards)
    facts = [
        _("Solvable, {solutions}", solutions=solution_count(appraisal.verdict)),
        _("spare cards: {cards}", cards=spare) if spare else _("spare cards: none"),
    ]
    if (orders := appraisal.orders or 0) > 1 and len(appraisal.verdict.solutions) == 1:
        facts.insert(1, ngettext("in {count} order", "in {count} orders", orders))
    if appraisal.rating:
        facts.append(_("difficulty {rating} of 5", rating=appraisal.rating))
    needs = appraisal.traits.needs if appraisal.traits else ()
    return sentences(
        _("{facts}.", facts=" · ".join(facts)),
        reasoning(appraisal.verdict.par, appraisal.twist, appraisal.reasoned, appraisal.stop),
        hovering(appraisal.hoverer),
        *((techniques(needs), paradoxes(appraisal.paradoxes or ())) if named else ()),
    )
