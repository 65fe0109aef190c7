"""Makes the next level of Endless in another process, while the player is on this one."""

import secrets
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from reforestation.errors import JobFailed
from reforestation.generator.endless import endless_level
from reforestation.playthrough.ways.endless import Endless, chosen_mechanics, keep_ahead, made_ahead
from reforestation.playthrough.ways.way import Way
from reforestation.screens.base import Part
from reforestation.screens.machine import Job
from reforestation.screens.parts.context import Context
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
        if self._making and self._making.job.done:
            (difficulty, _mechanics, job), self._making = self._making, None
            with suppress(JobFailed):  # the log has it, and the stock stands in
                keep_ahead(difficulty, job.result(), self._context.player.saves)
        return False
