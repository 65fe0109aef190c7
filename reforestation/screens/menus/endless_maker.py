"""Makes the next level of Endless in another process, while the player is on this one."""

import secrets
from dataclasses import dataclass
from typing import NamedTuple

from reforestation.errors import JobFailed
from reforestation.generator.making import endless_level
from reforestation.language import _
from reforestation.playthrough.ways.endless import Endless, chosen_mechanics, keep_ahead, made_ahead
from reforestation.playthrough.ways.way import Way
from reforestation.screens.base import Part
from reforestation.screens.machine import Job
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.menu import Menu
from reforestation.screens.parts.rows import Choice
from reforestation.solver.mechanics import Mechanic


class _Making(NamedTuple):
    difficulty: int
    mechanics: tuple[Mechanic, ...]
    job: Job


@dataclass
class EndlessMaker(Part):
    """It outlives the play screens, each of which takes it on so that its job is heard."""

    _context: Context
    _making: _Making | None = None
    _waiting: Menu | None = None

    def play(self, difficulty: int, fresh: bool) -> None:
        def begin() -> None:
            if way := Endless.at(difficulty, self._context.player, fresh):
                self._context.routes.play(way)
            else:
                self._wait_for(difficulty)

        self._context.notices.trying(begin)

    def _wait_for(self, difficulty: int) -> None:
        self._make(difficulty)
        words = _("A level with those mechanics is being made. It can take a minute.")
        cancel = Choice("cancel", _("Cancel"), None)
        self._waiting = self._context.menus.ask(_("Endless"), words, cancel)
        self._waiting.parts += (self,)

    def make_ahead(self, way: Way) -> None:
        """A level is made only while one of Endless is open, and its successor is not ready."""
        player = self._context.player
        if isinstance(way, Endless) and not made_ahead(way.difficulty, way.level, player):
            self._make(way.difficulty)
        else:
            self._make(None)

    def _make(self, difficulty: int | None) -> None:
        """Starts on a level of that difficulty, and stops any other."""
        mechanics = chosen_mechanics(self._context.player)
        if self._making and self._making[:2] != (difficulty, mechanics):
            self._making.job.cancel()
            self._making = None
        if difficulty and not self._making:
            seed = secrets.randbits(48)
            job = self._context.machine.start_job(endless_level, difficulty, seed, mechanics)
            self._making = _Making(difficulty, mechanics, job)

    def update(self, seconds: float) -> bool:
        if not (self._making and self._making.job.done):
            return False
        (difficulty, _mechanics, job), self._making = self._making, None
        context = self._context
        if awaited := context.menus.is_on_top(self._waiting):
            context.menus.close()
        try:
            keep_ahead(difficulty, job.result(), context.player.saves)
        except JobFailed:
            # The failure is in the log. For a level made ahead, the stock stands in.
            if awaited:
                failure = _("No level could be made. Try again, or with other mechanics.")
                context.notices.tell(failure)
        else:
            if awaited:
                self.play(difficulty, fresh=True)
        return awaited
