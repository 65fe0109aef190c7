"""Daily and Endless: levels that are made when asked for, and then kept whole."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from reforestation.errors import JobFailed, WorkerDied
from reforestation.generator.making import daily_level, endless_level
from reforestation.language import _
from reforestation.playthrough.open_level import OpenLevel
from reforestation.resources.themes import themes
from reforestation.rules import Level
from reforestation.screens.base import Part
from reforestation.screens.machine import Job, Jobs
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.rows import Choice, Row, buttons, note
from reforestation.screens.services import Notices
from reforestation.storage.saves import Saves, level_key
from reforestation.ui.page import Page
from reforestation.words.made_levels import DIFFICULTIES

_DOT_SECONDS = 0.4


@dataclass
class LevelMaker:
    _menus: Menus
    _saves: Saves
    _jobs: Jobs
    _notices: Notices
    _play: Callable[[OpenLevel], object]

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
        def begin(level: Level) -> None:
            self._saves.keep_made_level(f"daily-{day}", level)
            self._play(OpenLevel(level, theme=_theme(day.toordinal()), day=day))

        if level := self._saves.made_level(f"daily-{day}"):
            begin(level)
        else:
            self._wait_for(self._jobs.start_job(daily_level, day), begin)

    def play_endless(self, difficulty: int, fresh: bool = False) -> None:
        def begin(level: Level) -> None:
            self._saves.keep_made_level(f"endless-{difficulty}", level)
            theme = _theme(int(level_key(level), 16))
            self._play(OpenLevel(level, theme=theme, endless_difficulty=difficulty))

        level = self._saves.made_level(f"endless-{difficulty}")
        if level and not fresh and not self._saves.has(level_key(level)):
            begin(level)
        else:
            job = self._jobs.start_job(endless_level, difficulty, secrets.randbits(48))
            self._wait_for(job, begin)

    def _wait_for(self, job: Job, begin: Callable[[Level], object]) -> None:
        def finish() -> None:
            try:
                level = job.result()
            except WorkerDied as death:
                self._notices.tell(str(death))
            except JobFailed:
                self._notices.tell(_("No level could be made. Try another day or difficulty."))
            else:
                begin(level)

        _Waiting(self._menus, job, finish)


def _theme(number: int) -> str:
    return themes()[number % len(themes())].name


class _Waiting(Part):
    """It opens its own menu, until the job is done or cancelled."""

    def __init__(self, menus: Menus, job: Job, finish: Callable[[], object]) -> None:
        self._menus, self._job, self._finish, self._waited = menus, job, finish, 0.0
        self._menu = menus.open(self._title, self._rows, 460, self)

    def _title(self, page: Page) -> str:
        return _("Growing a level") + " ·" * (int(self._waited / _DOT_SECONDS) % 4)

    def _rows(self, page: Page, width: float) -> list[Row]:
        words = _("Each one is searched for, and proved to be solvable. A hard one takes longer.")
        cancel = Choice("cancel", _("Cancel"), self._menus.close)
        return [note(page, width, words), buttons(page, cancel)]

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        if self._job.done and self._menus.is_on_top(self._menu):
            self._menus.close_then(self._finish)
        return True

    @property
    def wake_in(self) -> float:
        return 0.0 if self._job.done else _DOT_SECONDS

    def close(self) -> None:
        self._job.cancel()
