"""The days on which there was a daily puzzle."""

import calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import cache, partial

from reforestation.generator.making import daily_difficulty
from reforestation.language import _
from reforestation.screens.base import Layout, Screen
from reforestation.screens.menus.made_levels import LevelMaker
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.rows import Choice, Row, buttons, row_height, stepper
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import CENTRE, Widget, button, icon, text
from reforestation.words.made_levels import DIFFICULTIES, WEEKDAYS, month_name

_FIRST_DAY = date(2000, 1, 1)


class Calendar(Screen):
    def __init__(
        self, menus: Menus, maker: LevelMaker, today: Callable[[], date], showing: date | None
    ) -> None:
        self._play, self._solved_on, self._today = maker.play_daily, cache(maker.solved_on), today
        self._month = (showing or today()).replace(day=1)
        self._menu = menus.new(self._rows, 520)
        super().__init__(self._menu)

    def _turn(self, step: int) -> None:
        month = (self._month + timedelta(31 if step > 0 else -1)).replace(day=1)
        if _FIRST_DAY <= month <= self._today():
            self._month = month

    def layout(self, page: Page) -> Layout:
        return self._menu.layout(page, _("Daily"))

    def _rows(self, page: Page, width: float) -> list[Row]:
        today, month = self._today(), self._month
        label = _(DIFFICULTIES[daily_difficulty(today)].play_today)

        def weekdays(rect: Rect) -> list[Widget]:
            names = zip(rect.columns(7, 4), map(_, WEEKDAYS), strict=True)
            return [Widget(at, (text(page, at, name, 14, align=CENTRE),)) for at, name in names]

        rows = [
            buttons(page, Choice("today", label, partial(self._play, today), primary=True)),
            stepper(page, "month", "", month_name(month), self._turn),
            Row(18, (), weekdays),
        ]
        for week in calendar.Calendar().monthdatescalendar(month.year, month.month):
            if days := [day for day in week if day.month == month.month and day <= today]:
                build = partial(self._week, page, days)
                rows.append(Row(row_height(page), tuple(map(str, days)), build))
        return rows

    def _week(self, page: Page, days: list[date], rect: Rect) -> list[Widget]:
        widgets = []
        for day in days:
            place, solved = rect.columns(7, 4)[day.weekday()], self._solved_on(day)
            on_press = partial(self._play, day)
            widget = button(page, place, str(day), str(day.day), on_press, primary=solved)
            tick = icon(Rect(place.right - 14, place.y + 3, 11, 11), "tick", "#FFFFFF")
            widgets.append(widget._replace(parts=widget.parts + (tick,) * solved))
        return widgets
