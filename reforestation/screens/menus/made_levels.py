"""Daily and Endless: levels that are made when asked for, and then kept whole."""

import calendar
import secrets
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from reforestation.errors import JobFailed, WorkerDied
from reforestation.generator.making import daily_difficulty, daily_level, endless_level
from reforestation.playthrough.open_level import OpenLevel
from reforestation.resources.themes import themes
from reforestation.rules.level import Level
from reforestation.screens.base import Game
from reforestation.screens.parts.menu import Listing, Row
from reforestation.screens.parts.rows import Choice, buttons, note, row_height, stepper
from reforestation.screens.services import Job
from reforestation.storage.saves import level_key
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import CENTRE, Widget, button, icon, text

DIFFICULTIES = "Gentle", "Easy", "Medium", "Hard", "Fiendish"
_FIRST_DAY = date(2000, 1, 1)
_DOT_SECONDS = 0.4


def play_daily(game: Game, day: date) -> None:
    name = f"daily-{day.isoformat()}"

    def begin(level: Level) -> None:
        game.saves.keep_made_level(name, level)
        caption = f"Daily · {day.day} {calendar.month_name[day.month]} {day.year}"
        game.routes.play(OpenLevel(level, caption, _theme(day.toordinal()), day=day))

    if level := game.saves.made_level(name):
        begin(level)
    else:
        game.push(Waiting(game, game.machine.start_job(daily_level, day), begin))


def play_endless(game: Game, difficulty: int, fresh: bool = False) -> None:
    name = f"endless-{difficulty}"

    def begin(level: Level) -> None:
        game.saves.keep_made_level(name, level)
        caption = f"Endless · {DIFFICULTIES[difficulty - 1]}"
        theme = _theme(int(level_key(level), 16))
        game.routes.play(OpenLevel(level, caption, theme, endless_difficulty=difficulty))

    level = game.saves.made_level(name)
    if level and not fresh and not game.saves.has(level_key(level)):
        begin(level)
    else:
        job = game.machine.start_job(endless_level, difficulty, secrets.randbits(48))
        game.push(Waiting(game, job, begin))


def _theme(number: int) -> str:
    return themes()[number % len(themes())].name


class Waiting(Listing):
    def __init__(self, game: Game, job: Job, then: Callable[[Level], object]) -> None:
        super().__init__(game)
        self._job, self._then, self._waited = job, then, 0.0
        self.title = "Growing a level"

    def rows(self, page: Page, width: float) -> list[Row]:
        words = "Each one is searched for, and proved to be solvable. A hard one takes longer."
        return [note(page, width, words), buttons(page, Choice("Cancel", self.back))]

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        self.title = "Growing a level" + " ·" * (int(self._waited / _DOT_SECONDS) % 4)
        if self._job.done and self.game.screens[-1] is self:
            self.game.pop()
            try:
                level = self._job.result()
            except WorkerDied as death:
                self.game.tell(str(death))
            except JobFailed:
                self.game.tell("No level could be made. Try another day or difficulty.")
            else:
                self._then(level)
        return True

    @property
    def wake_in(self) -> float:
        return 0.0 if self._job.done else _DOT_SECONDS

    def close(self) -> None:
        self._job.cancel()


class EndlessMenu(Listing):
    title = "Endless"

    def rows(self, page: Page, width: float) -> list[Row]:
        return [
            buttons(page, Choice(name, partial(play_endless, self.game, difficulty)))
            for difficulty, name in enumerate(DIFFICULTIES, 1)
        ]


class Calendar(Listing):
    title = "Daily"
    width = 520

    def __init__(self, game: Game, day: date) -> None:
        super().__init__(game)
        self._month = day.replace(day=1)
        self._solved: dict[date, bool] = {}

    def _turn(self, step: int) -> None:
        month = (self._month + timedelta(31 if step > 0 else -1)).replace(day=1)
        if _FIRST_DAY <= month <= self.game.machine.today():
            self._month = month

    def rows(self, page: Page, width: float) -> list[Row]:
        today, month = self.game.machine.today(), self._month
        label = f"Play today's puzzle ({DIFFICULTIES[daily_difficulty(today) - 1].lower()})"

        def weekdays(rect: Rect) -> list[Widget]:
            names = zip(rect.columns(7, 4), calendar.day_abbr, strict=True)
            return [Widget(at, (text(page, at, name, 14, align=CENTRE),)) for at, name in names]

        rows = [
            buttons(page, Choice(label, partial(play_daily, self.game, today), primary=True)),
            stepper(
                page, "", f"{calendar.month_name[month.month]} {month.year}", self._turn, "Month"
            ),
            Row(18, (), weekdays),
        ]
        for week in calendar.Calendar().monthdatescalendar(month.year, month.month):
            if days := [day for day in week if day.month == month.month and day <= today]:
                keys = tuple(day.isoformat() for day in days)
                rows.append(Row(row_height(page), keys, partial(self._week, page, days)))
        return rows

    def _week(self, page: Page, days: list[date], rect: Rect) -> list[Widget]:
        widgets, saves = [], self.game.saves
        for day in days:
            if day not in self._solved:
                level = saves.made_level(f"daily-{day.isoformat()}")
                self._solved[day] = level is not None and saves.has(level_key(level))
            place, solved = rect.columns(7, 4)[day.weekday()], self._solved[day]
            on_press = partial(play_daily, self.game, day)
            widget = button(
                page, place, str(day.day), on_press, key=day.isoformat(), primary=solved
            )
            tick = icon(Rect(place.right - 14, place.y + 3, 11, 11), "tick", "#FFFFFF")
            widgets.append(widget._replace(parts=widget.parts + (tick,) * solved))
        return widgets
