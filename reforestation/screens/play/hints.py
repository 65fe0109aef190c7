"""A hint for one position, asked of another process and revealed a press at a time."""

from collections.abc import Callable

from reforestation.errors import JobFailed, log
from reforestation.language import _
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.hinting import Cue, Hinting
from reforestation.rules import Move
from reforestation.screens.base import Part
from reforestation.screens.machine import Job, Machine
from reforestation.solver.hints import find_hint

_SILENT = Cue("")


class Hints(Part):
    def __init__(self, machine: Machine, on_reveal: Callable[[], object]) -> None:
        self._machine, self._on_reveal = machine, on_reveal
        self._waiting: tuple[Job, Attempt, tuple[Move, ...]] | None = None
        self._hinting: Hinting | None = None
        self.cue = _SILENT

    @property
    def texts(self) -> list[str]:
        """All that this hint will say, so that it never covers the tiles that it speaks of."""
        return [cue.text for cue in self._hinting.cues] if self._hinting else []

    def ask(self, attempt: Attempt) -> None:
        if self._hinting and not self._hinting.outdated:
            self._reveal(self._hinting)
        elif not self._waiting:
            job = self._machine.start_job(
                find_hint, attempt.level, attempt.moves, attempt.pencilled
            )
            self._waiting, self._hinting = (job, attempt, attempt.pencilled), None
            self.cue = Cue(_("Thinking…"))

    def _reveal(self, hinting: Hinting) -> None:
        self._hinting, self.cue = hinting, hinting.advance()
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
            self._reveal(Hinting(job.result(), attempt))
        except JobFailed as failure:
            self.cue = Cue(str(failure))
        return True

    def reword(self) -> None:
        self.close()

    def close(self) -> None:
        """Also when the position changes, as any answer would then be stale."""
        if self._waiting:
            self._waiting[0].cancel()
        self._waiting, self._hinting, self.cue = None, None, _SILENT
