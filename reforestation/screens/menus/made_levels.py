"""Daily and Endless: levels that are made when asked for, and then kept whole."""

import secrets
from collections.abc import Callable
from datetime import date
from functools import partial

from reforestation.errors import JobFailed, WorkerDied
from reforestation.generator.making import daily_level, endless_level
from reforestation.language import _
from reforestation.playthrough.open_level import OpenLevel
from reforestation.resources.themes import themes
from reforestation.rules.level import Level
from reforestation.screens.base import Layout, Part, Screen
from reforestation.screens.machine import Job, Jobs
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.rows import Choice, Row, buttons, note
from reforestation.screens.services import Notices
from reforestation.storage.saves import Saves, level_key
from reforestation.ui.page import Page
from reforestation.words.made_levels import DIFFICULTIES

_DOT_SECONDS = 0.4


class LevelMaker:
    def __init__(
        self,
        menus: Menus,
        saves: Saves,
        jobs: Jobs,
        notices: Notices,
        play: Callable[[OpenLevel], object],
    ) -> None:
        self._menus, self._saves, self._jobs = menus, saves, jobs
        self._notices, self._play = notices, play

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
            self._menus.close()
            try:
                level = job.result()
            except WorkerDied as death:
                self._notices.tell(str(death))
            except JobFailed:
                self._notices.tell(_("No level could be made. Try another day or difficulty."))
            else:
                begin(level)

        self._menus.open(Waiting(self._menus, job, finish))


def _theme(number: int) -> str:
    return themes()[number % len(themes())].name


class _JobWatch(Part):
    def __init__(self, job: Job, on_done: Callable[[], object]) -> None:
        self._job, self._on_done, self.waited = job, on_done, 0.0

    def update(self, seconds: float) -> bool:
        self.waited += seconds
        if self._job.done:
            self._on_done()
        return True

    @property
    def wake_in(self) -> float:
        return 0.0 if self._job.done else _DOT_SECONDS

    def close(self) -> None:
        self._job.cancel()


class Waiting(Screen):
    def __init__(self, menus: Menus, job: Job, finish: Callable[[], object]) -> None:
        self._close, self._menu = menus.close, menus.new(self._rows)
        self._watch = _JobWatch(job, lambda: menus.is_on_top(self) and finish())
        super().__init__(self._menu, self._watch)

    def layout(self, page: Page) -> Layout:
        dots = int(self._watch.waited / _DOT_SECONDS) % 4
        return self._menu.layout(page, _("Growing a level") + " ·" * dots)

    def _rows(self, page: Page, width: float) -> list[Row]:
        words = _("Each one is searched for, and proved to be solvable. A hard one takes longer.")
        return [note(page, width, words), buttons(page, Choice("cancel", _("Cancel"), self._close))]


class EndlessMenu(Screen):
    def __init__(self, menus: Menus, maker: LevelMaker) -> None:
        self._play, self._menu = maker.play_endless, menus.new(self._rows)
        super().__init__(self._menu)

    def layout(self, page: Page) -> Layout:
        return self._menu.layout(page, _("Endless"))

    def _rows(self, page: Page, width: float) -> list[Row]:
        return [
            buttons(page, Choice(f"difficulty {at}", _(words.name), partial(self._play, at)))
            for at, words in DIFFICULTIES.items()
        ]
