"""A hint for one position, asked of another process and revealed a step at a time."""

import logging
from collections.abc import Callable

from reforestation.errors import JobFailed
from reforestation.language import _, sentences
from reforestation.playthrough.attempt import Attempt
from reforestation.rules import Move
from reforestation.screens.base import Part
from reforestation.screens.machine import Job, Jobs
from reforestation.solver.hints import Hint, find_hint
from reforestation.words.play import HINT_STEPS, hint_prompt, hint_text

log = logging.getLogger("reforestation")


class Hints(Part):
    def __init__(self, jobs: Jobs, on_reveal: Callable[[], object]) -> None:
        self._jobs, self._on_reveal = jobs, on_reveal
        self._job: Job | None = None
        self._hint: Hint | None = None
        self._failure = ""
        self._step = 0

    def ask(self, attempt: Attempt) -> None:
        if self._hint is None and self._job is None:
            self._job = self._jobs.start_job(find_hint, attempt.level, attempt.moves)
            self._failure, self._step = "", 0
        self._step = min(self._step + 1, HINT_STEPS)
        self._reveal()

    def _reveal(self) -> None:
        if self._hint:
            log.info("hint %s: %s", self._step, self._hint.result)
            self._on_reveal()

    def update(self, seconds: float) -> bool:
        if not self._job or not self._job.done:
            return False
        try:
            self._hint = self._job.result()
        except JobFailed as failure:
            self._failure = str(failure)
        self._job = None
        self._reveal()
        return True

    def close(self) -> None:
        """Also when the position changes, as any answer would then be stale."""
        if self._job:
            self._job.cancel()
        self._job, self._failure, self._hint, self._step = None, "", None, 0

    def move_from(self, step: int) -> Move | None:
        return self._hint.move if self._hint and self._step >= step else None

    @property
    def moves_to_undo(self) -> int:
        return self._hint.undo or 0 if self._hint else 0

    @property
    def text(self) -> str:
        if self._hint is None:
            return _("Thinking…") if self._job else self._failure
        return sentences(hint_text(self._hint, self._step), hint_prompt(self._hint, self._step))
