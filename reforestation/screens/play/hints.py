"""A hint for one position, asked of another process and revealed a press at a time."""

from collections.abc import Callable
from dataclasses import replace
from math import inf

from reforestation.errors import JobFailed, log
from reforestation.language import _
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.clues import Clue
from reforestation.playthrough.hinting import Hinting
from reforestation.rules import Board
from reforestation.rules.moves import Moves
from reforestation.screens.base import Part
from reforestation.screens.machine import Job, Machine
from reforestation.screens.services import Preferences
from reforestation.solver.hints import find_hint

_SILENT = Clue("")
_WAVE_SECONDS = 0.4
_PAUSE_IN_WAVES, _SHOWINGS = 4, 2


class Hints(Part):
    def __init__(
        self,
        machine: Machine,
        preferences: Preferences,
        attempt: Attempt,
        on_reveal: Callable[[], object],
    ) -> None:
        self._machine, self._preferences, self._on_reveal = machine, preferences, on_reveal
        self._waiting: tuple[Job, Moves, str] | None = None
        self.hinting, self.clue = Hinting(attempt), _SILENT
        self._time = 0.0  # since the clue was shown

    @property
    def texts(self) -> list[str]:
        """All that this hint will say, so that it never covers the tiles that it speaks of."""
        return self.hinting.texts if self.clue.text else []

    def ask(self, own_idea: str) -> None:
        attempt = self.hinting.attempt
        if not self.hinting.needs_solver:
            self._reveal()
        elif not self._waiting:
            marks = attempt.pencilled
            job = self._machine.start_job(find_hint, attempt.level, attempt.moves, marks)
            self._waiting, self.clue = (job, marks, own_idea), Clue(_("Thinking…"))

    def _reveal(self) -> None:
        self.clue, self._time = self.hinting.advance(), 0.0
        log.info("hint %s", self.hinting.presses)
        self._on_reveal()

    @property
    def _wave(self) -> int | None:
        """Which of the ghosts' waves is on show, or None once they have come to rest."""
        waves = len(self.clue.ghosts)
        showing, wave = divmod(int(self._time / _WAVE_SECONDS), waves + _PAUSE_IN_WAVES)
        is_over = showing >= _SHOWINGS or self._preferences.settings.reduced_motion
        return None if is_over or not waves else min(wave, waves - 1)

    def ghosts(self, board: Board) -> Board | None:
        """The board that the clue's ghosts now show."""
        wave = -1 if self._wave is None else self._wave
        return replace(board, covers=self.clue.ghosts[wave]) if self.clue.ghosts else None

    @property
    def wake_in(self) -> float:
        return inf if self._wave is None else _WAVE_SECONDS - self._time % _WAVE_SECONDS

    def update(self, seconds: float) -> bool:
        wave = self._wave
        self._time += seconds
        if not self._waiting or not self._waiting[0].done:
            return wave != self._wave
        (job, marks, own_idea), self._waiting = self._waiting, None
        if self.hinting.attempt.pencilled != marks:  # its answer is about those
            self.ask(own_idea)
            return True
        try:
            self.hinting.take(job.result(), own_idea)
        except JobFailed as failure:
            self.clue = Clue(str(failure))
        else:
            self._reveal()
        return True

    def start_again(self, attempt: Attempt) -> None:
        self.close()
        self.hinting = Hinting(attempt)

    def retranslate(self) -> None:
        self.start_again(self.hinting.attempt)

    def close(self) -> None:
        """A change of position or plan calls this too, as any answer would then be stale."""
        if self._waiting:
            self._waiting[0].cancel()
        self._waiting, self.clue = None, _SILENT
