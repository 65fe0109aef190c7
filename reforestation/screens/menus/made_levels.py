"""Daily and Endless. A level that has been started is kept whole."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from reforestation.errors import JobFailed
from reforestation.generator.making import endless_level, suits
from reforestation.language import _
from reforestation.playthrough.open_level import OpenLevel
from reforestation.playthrough.stock import daily_level, endless_stock
from reforestation.resources.themes import themes
from reforestation.rules import Level
from reforestation.screens.base import Part
from reforestation.screens.machine import Job, Jobs
from reforestation.screens.parts.menu import Menu, Menus
from reforestation.screens.parts.rows import Choice
from reforestation.screens.services import Notices, Preferences
from reforestation.solver.mechanics import Mechanic
from reforestation.storage.saves import Saves, level_key


class _Making(NamedTuple):
    difficulty: int
    mechanics: tuple[Mechanic, ...]
    job: Job


@dataclass
class LevelMaker(Part):
    """It outlives the play screens, each of which takes it on so that its job is heard."""

    _menus: Menus
    _saves: Saves
    _preferences: Preferences
    _jobs: Jobs
    _notices: Notices
    _play: Callable[[OpenLevel], object]
    _making: _Making | None = None
    _waiting: Menu | None = None

    def solved_on(self, day: date) -> bool:
        level = self._saves.made_level(f"daily-{day}")
        return level is not None and self._saves.has(level_key(level))

    def play_daily(self, day: date) -> None:
        def begin() -> None:
            level = self._saves.made_level(f"daily-{day}") or daily_level(day)
            self._saves.keep_made_level(f"daily-{day}", level)
            self._play(OpenLevel(level, theme=_theme(day.toordinal()), day=day))

        self._notices.trying(begin)

    @property
    def mechanics(self) -> tuple[Mechanic, ...]:
        """Those that Endless may use."""
        return tuple(m for m in Mechanic if m not in self._preferences.settings.endless_without)

    def play_endless(self, difficulty: int, fresh: bool = False) -> None:
        def begin() -> None:
            level = current = self._saves.made_level(f"endless-{difficulty}")
            if not current or fresh or not self._will_do(current):
                level = self._made_ahead(difficulty, current) or self._from_stock(
                    difficulty, current
                )
            if not level:
                self._wait_for(difficulty)
                return
            self._saves.keep_made_level(f"endless-{difficulty}", level)
            theme = _theme(int(level_key(level), 16))
            self._play(OpenLevel(level, theme=theme, endless_difficulty=difficulty))

        self._notices.trying(begin)

    def _will_do(self, level: Level) -> bool:
        return not self._saves.has(level_key(level)) and suits(level, self.mechanics)

    def _made_ahead(self, difficulty: int, current: Level | None) -> Level | None:
        level = self._saves.made_level(f"endless-{difficulty}-next")
        return level if level and level != current and self._will_do(level) else None

    def _from_stock(self, difficulty: int, current: Level | None) -> Level | None:
        """Onward from the one that is being left, so that passing over levels comes to others."""
        stock = list(endless_stock(difficulty))
        at = stock.index(current) if current in stock else -1
        return next(filter(self._will_do, stock[at + 1 :] + stock[: max(at, 0)]), None)

    def _wait_for(self, difficulty: int) -> None:
        """The stock has none with the chosen mechanics."""
        self._make(difficulty)
        words = _("A level with those mechanics is being made. It can take a minute.")
        self._waiting = self._menus.ask(_("Endless"), words, Choice("cancel", _("Cancel"), None))
        self._waiting.parts += (self,)

    def make_ahead(self, opened: OpenLevel) -> None:
        """Only while an Endless level is open, and its successor is not ready."""
        difficulty = opened.endless_difficulty
        self._make(
            difficulty if difficulty and not self._made_ahead(difficulty, opened.level) else None
        )

    def _make(self, difficulty: int | None) -> None:
        """Any other making stops."""
        if self._making and self._making[:2] != (difficulty, self.mechanics):
            self._making.job.cancel()
            self._making = None
        if difficulty and not self._making:
            job = self._jobs.start_job(
                endless_level, difficulty, secrets.randbits(48), self.mechanics
            )
            self._making = _Making(difficulty, self.mechanics, job)

    def update(self, seconds: float) -> bool:
        if not (self._making and self._making.job.done):
            return False
        (difficulty, _mechanics, job), self._making = self._making, None
        awaited = self._menus.is_on_top(self._waiting)
        if awaited:
            self._menus.close()
        try:
            self._saves.keep_made_level(f"endless-{difficulty}-next", job.result())
        except JobFailed:
            # The failure is in the log. For a level made ahead, the stock stands in.
            if awaited:
                self._notices.tell(_("No level could be made. Try again, or with other mechanics."))
        else:
            if awaited:
                self.play_endless(difficulty, fresh=True)
        return awaited


def _theme(number: int) -> str:
    return themes()[number % len(themes())].name
