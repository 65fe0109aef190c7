"""Daily and Endless. A level that has been started is kept whole."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial

from reforestation.errors import JobFailed
from reforestation.generator.making import endless_level
from reforestation.language import _
from reforestation.playthrough.open_level import OpenLevel
from reforestation.playthrough.stock import daily_level, endless_stock
from reforestation.resources.themes import themes
from reforestation.rules import Level
from reforestation.screens.base import Part
from reforestation.screens.machine import Job, Jobs
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.rows import Choice, Row, buttons
from reforestation.screens.services import Notices
from reforestation.storage.saves import Saves, level_key
from reforestation.ui.page import Page
from reforestation.words.made_levels import DIFFICULTIES


@dataclass
class LevelMaker(Part):
    """It outlives the play screens, each of which takes it on so that its job is heard."""

    _menus: Menus
    _saves: Saves
    _jobs: Jobs
    _notices: Notices
    _play: Callable[[OpenLevel], object]
    _making: tuple[int, Job] | None = None

    def open_endless_menu(self) -> None:
        def rows(page: Page, width: float) -> list[Row]:
            return [
                buttons(
                    page, Choice(f"endless {at}", _(words.name), partial(self.play_endless, at))
                )
                for at, words in DIFFICULTIES.items()
            ]

        self._menus.open(_("Endless"), rows)

    def solved_on(self, day: date) -> bool:
        level = self._saves.made_level(f"daily-{day}")
        return level is not None and self._saves.has(level_key(level))

    def play_daily(self, day: date) -> None:
        def begin() -> None:
            level = self._saves.made_level(f"daily-{day}") or daily_level(day)
            self._saves.keep_made_level(f"daily-{day}", level)
            self._play(OpenLevel(level, theme=_theme(day.toordinal()), day=day))

        self._notices.trying(begin)

    def play_endless(self, difficulty: int, fresh: bool = False) -> None:
        def begin() -> None:
            level = self._saves.made_level(f"endless-{difficulty}")
            if not level or fresh or self._solved(level):
                level = self._made_ahead(difficulty, level) or self._from_stock(difficulty, level)
                self._saves.keep_made_level(f"endless-{difficulty}", level)
            theme = _theme(int(level_key(level), 16))
            self._play(OpenLevel(level, theme=theme, endless_difficulty=difficulty))

        self._notices.trying(begin)

    def _solved(self, level: Level) -> bool:
        return self._saves.has(level_key(level))

    def _made_ahead(self, difficulty: int, current: Level | None) -> Level | None:
        level = self._saves.made_level(f"endless-{difficulty}-next")
        return level if level and level != current and not self._solved(level) else None

    def _from_stock(self, difficulty: int, current: Level | None) -> Level:
        """Onward from the one that is being left, so that passing over levels comes to others."""
        stock = list(endless_stock(difficulty))
        at = stock.index(current) + 1 if current in stock else 0
        stock = stock[at:] + stock[:at]
        return next((level for level in stock if not self._solved(level)), stock[0])

    def make_ahead(self, opened: OpenLevel) -> None:
        """Only while an Endless level is open, and its successor is not ready."""
        difficulty = opened.endless_difficulty
        if self._making and self._making[0] != difficulty:
            self._making[1].cancel()
            self._making = None
        if difficulty and not self._making and not self._made_ahead(difficulty, opened.level):
            job = self._jobs.start_job(endless_level, difficulty, secrets.randbits(48))
            self._making = difficulty, job

    def update(self, seconds: float) -> bool:
        if self._making and self._making[1].done:
            (difficulty, job), self._making = self._making, None
            # The failure is in the log, and the stock stands in.
            with suppress(JobFailed):
                self._saves.keep_made_level(f"endless-{difficulty}-next", job.result())
        return False


def _theme(number: int) -> str:
    return themes()[number % len(themes())].name
