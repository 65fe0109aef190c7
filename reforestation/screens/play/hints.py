"""A hint for one position, asked of another process and revealed a press at a time."""

from collections.abc import Callable

from reforestation.errors import JobFailed, log
from reforestation.language import _
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.hinting import Clue, HintDialogue
from reforestation.rules.moves import Moves
from reforestation.screens.base import Part
from reforestation.screens.machine import Job, Machine
from reforestation.solver.hints import find_hint

_SILENT = Clue("")


class Hints(Part):
    def __init__(self, machine: Machine, on_reveal: Callable[[], object]) -> None:
        self._machine, self._on_reveal = machine, on_reveal
        self._waiting: tuple[Job, Attempt, Moves] | None = None
        self._dialogue: HintDialogue | None = None
        self.clue = _SILENT

    @property
    def texts(self) -> list[str]:
        """All that this hint will say, so that it never covers the tiles that it speaks of."""
        return [clue.text for clue in self._dialogue.clues] if self._dialogue else []

    def ask(self, attempt: Attempt) -> None:
        if self._dialogue and not self._dialogue.outdated:
            self._reveal(self._dialogue)
        elif not self._waiting:
            job = self._machine.start_job(
                find_hint, attempt.level, attempt.moves, attempt.pencilled
            )
            self._waiting, self._dialogue = (job, attempt, attempt.pencilled), None
            self.clue = Clue(_("Thinking…"))

    def _reveal(self, hinting: HintDialogue) -> None:
        self._dialogue, self.clue = hinting, hinting.advance()
        log.info("hint %s", hinting.presses)
        self._on_reveal()

    def update(self, seconds: float) -> bool:
        if not self._waiting or not self._waiting[0].done:
            return False
        (job, attempt, marks), self._waiting = self._waiting, None
        if attempt.pencilled != marks:  # its reasons take those as given
            self.ask(attempt)
            return True
        try:
            self._reveal(HintDialogue(job.result(), attempt))
        except JobFailed as failure:
            self.clue = Clue(str(failure))
        return True

    def retranslate(self) -> None:
        self.close()

    def close(self) -> None:
        """A change of position calls this too, as any answer would then be stale."""
        if self._waiting:
            self._waiting[0].cancel()
        self._waiting, self._dialogue, self.clue = None, None, _SILENT
