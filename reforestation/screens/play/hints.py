"""A hint for one position, asked of another process and revealed a step at a time."""

from reforestation.errors import JobFailed
from reforestation.playthrough.attempt import Attempt
from reforestation.rules.moves import Move
from reforestation.screens.services import Job, Machine
from reforestation.solver.hints import Hint, find_hint
from reforestation.words.play import HINT_STEPS, hint_text


class HintSteps:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._job: Job | None = None
        self._failure = ""
        self.hint: Hint | None = None
        self.step = 0

    def ask(self, attempt: Attempt) -> None:
        if self.hint is None and self._job is None:
            self._job = self._machine.start_job(find_hint, attempt.level, attempt.moves)
            self._failure, self.step = "", 0
        self.step = min(self.step + 1, HINT_STEPS)

    def drop(self) -> None:
        """The position has changed, so any answer would be stale."""
        if self._job:
            self._job.cancel()
        self._job, self._failure, self.hint, self.step = None, "", None, 0

    def arrived(self) -> bool:
        if not self._job or not self._job.done:
            return False
        try:
            self.hint = self._job.result()
        except JobFailed as failure:
            self._failure = str(failure)
        self._job = None
        return True

    def move_from(self, step: int) -> Move | None:
        return self.hint.move if self.hint and self.step >= step else None

    @property
    def moves_to_undo(self) -> int:
        return self.hint.undo or 0 if self.hint else 0

    @property
    def text(self) -> str:
        if self.hint is None:
            return self._failure or "Thinking…" * bool(self._job)
        more = ("", " Ask again to learn which card.", " Ask again to learn where.", "")
        return hint_text(self.hint, self.step) + (more[self.step] if self.hint.move else "")
