"""The solver's verdict on a level that is being changed, kept up to date from another process."""

from contextlib import suppress
from math import inf

from reforestation.errors import JobFailed, log
from reforestation.language import _, comma_list, sentences
from reforestation.rules import Level, Status, start
from reforestation.screens.machine import Job, Machine
from reforestation.solver.advice import MOST_TRIES, Advice, advise
from reforestation.solver.budget import Budget
from reforestation.solver.checking import with_true_par
from reforestation.solver.rating import MOST_SOLUTIONS, Appraisal, Traits, appraise
from reforestation.solver.verdict import Result, Verdict
from reforestation.storage.saves import level_key
from reforestation.words.advice import hovering, reasoning, why_unsolvable
from reforestation.words.pieces import CARD_WORDS
from reforestation.words.play import solution_count

_SECONDS = 20.0
# A stroke changes many tiles, so the solver waits for a pause.
_PAUSE_SECONDS = 0.1
_WORDIEST = Appraisal(
    Verdict(Result.SOLVED, ((),) * MOST_SOLUTIONS, complete=True),
    traits=Traits(False, False, frozenset(), frozenset(), points=100),
    reasoned=True,
)


class LiveVerdict:
    """If `advising`, a second job follows, so that the verdict need not wait for the advice."""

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
            self._level, self.appraisal, self.wake_in = level, None, _PAUSE_SECONDS
            self.advice = Advice()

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
        if self._advising and appraisal.verdict.result is not Result.UNKNOWN:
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

    def in_one_line(self) -> str:
        headline, details = self.summary()
        return _("{headline}. {details}", headline=headline, details=details)

    def summary(self) -> tuple[str, str]:
        """A headline, and the details."""
        if not self.appraisal:
            return _("Solving…"), _("The solver is looking at this board.")
        verdict = self.appraisal.verdict
        if verdict.par:
            return _("Par {par}", par=verdict.par), _facts(self.appraisal, self.advice)
        if verdict.result is Result.SOLVED:
            return _("Already won"), _("No land is bare at the start.")
        if verdict.result is Result.UNKNOWN:
            late = _("The solver ran out of time, and could not tell.")
            return _("Undecided"), self._failure or late
        if start(self._level).status is Status.LOST:
            why = _("It is lost at the start: a meadow is covered, or the hand is empty.")
        else:
            why = why_unsolvable(self.advice) or _("No order of these cards fills the board.")
        return _("No solution"), why


def longest_details() -> str:
    return _facts(_WORDIEST, Advice(MOST_TRIES + 1))


def _facts(appraisal: Appraisal, advice: Advice) -> str:
    spare = comma_list(_(CARD_WORDS[card].in_list) for card in appraisal.spare_cards)
    facts = [
        _("Solvable, {solutions}", solutions=solution_count(appraisal.verdict)),
        _("spare cards: {cards}", cards=spare) if spare else _("spare cards: none"),
    ]
    if traits := appraisal.traits:
        facts.append(_("rating {rating} of 5", rating=traits.rating))
    how_it_plays = reasoning(appraisal.reasoned), hovering(advice.hoverer)
    return sentences(_("{facts}.", facts=" · ".join(facts)), *how_it_plays)
