"""The days on which there was a daily puzzle."""

import calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import cache, partial

from reforestation.language import _
from reforestation.playthrough.stock import daily_difficulty
from reforestation.screens.menus.made_levels import LevelMaker
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.rows import Choice, Row, buttons, row_height, stepper
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import CENTRE, Widget, button, icon, text
from reforestation.words.made_levels import DIFFICULTIES, WEEKDAYS, month_name

_FIRST_DAY = date(2000, 1, 1)


def open_calendar(
    menus: Menus, maker: LevelMaker, clock: Callable[[], date], showing: date
) -> None:
    month, solved_on, play = showing.replace(day=1), cache(maker.solved_on), maker.play_daily

    def turn(step: int) -> None:
        nonlocal month
        wanted = (month + timedelta(31 if step > 0 else -1)).replace(day=1)
        month = wanted if _FIRST_DAY <= wanted <= clock() else month

    def rows(page: Page, width: float) -> list[Row]:
        today = clock()
        label = _(DIFFICULTIES[daily_difficulty(today)].play_today)

        def weekdays(rect: Rect) -> list[Widget]:
            names = zip(rect.columns(7, 4), map(_, WEEKDAYS), strict=True)
            return [Widget(at, (text(page, at, name, 14, align=CENTRE),)) for at, name in names]

        listed = [
            buttons(page, Choice("today", label, partial(play, today), primary=True)),
            stepper(page, "month", "", month_name(month), turn),
            Row(18, (), weekdays),
        ]
        for week in calendar.Calendar().monthdatescalendar(month.year, month.month):
            if days := [day for day in week if day.month == month.month and day <= today]:
                build = partial(week_of, page, days)
                listed.append(Row(row_height(page), tuple(map(str, days)), build))
        return listed

    def week_of(page: Page, days: list[date], rect: Rect) -> list[Widget]:
        widgets = []
        for day in days:
            place, solved = rect.columns(7, 4)[day.weekday()], solved_on(day)
            on_press = partial(play, day)
            widget = button(page, place, str(day), str(day.day), on_press, primary=solved)
            tick = icon(Rect(place.right - 14, place.y + 3, 11, 11), "tick", "#FFFFFF")
            widgets.append(widget._replace(parts=widget.parts + (tick,) * solved))
        return widgets

    menus.open(_("Daily"), rows, 520)
