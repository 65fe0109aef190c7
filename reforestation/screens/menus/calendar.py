"""The days on which there was a daily puzzle."""

import calendar
from datetime import date, timedelta
from functools import cache, partial

from reforestation.language import _, ngettext, sentences
from reforestation.playthrough.daily_result import daily_result, facts_of, squares_of
from reforestation.playthrough.stock import daily_difficulty, is_twist_day
from reforestation.playthrough.ways.daily import (
    Daily,
    is_solved,
    started_daily,
    streak,
)
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.rows import (
    Choice,
    Row,
    button_for,
    buttons,
    caption,
    evenly,
    note,
    stepper,
)
from reforestation.storage.saves import level_key
from reforestation.ui.boxes import Box
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import Patch, Widget, icon
from reforestation.words.made_levels import DIFFICULTIES, WEEKDAYS, first_weekday, month_name

_FIRST_DAY = date(2000, 1, 1)


def _squares(colours: list[str]) -> Row:
    def fill(rect: Rect) -> list[Widget]:
        pitch = min(rect.width / len(colours), rect.height)
        strip = rect.aligned(pitch * len(colours), pitch)
        places = (Rect(strip.x + at * pitch, strip.y, pitch, pitch) for at in range(len(colours)))
        parts = (Patch(place.inset(2), hue, 4) for place, hue in zip(places, colours, strict=True))
        return [Widget(rect, tuple(parts), id="tries")]

    return Box(0, 26, fill, grow=1)


def open_calendar(context: Context, won: date | None) -> None:
    """`won` is the day that has just been won, if one has."""
    saves, clock = context.player.saves, context.player.today
    solved_on = cache(partial(is_solved, saves=saves))
    weeks = calendar.Calendar(first_weekday())
    month, copied = (won or clock()).replace(day=1), False

    def play(day: date) -> None:
        context.notices.trying(lambda: context.routes.play(Daily.on(day, saves)))

    def timed() -> bool:
        return context.preferences.settings.clock

    def story_rows(page: Page, day: date) -> list[Row]:
        level = started_daily(day, saves)
        if page.short or not (story := level and saves.story_of_win(level_key(level))):
            return []
        colours = [colour for _square, colour in squares_of(story)]
        facts = " · ".join(fact for _symbol, fact in facts_of(story, timed()))
        legend = _("A square for each try: the last is your win.")
        rows = [_squares(colours), caption(page, facts, 17, 22)]
        return [*rows, caption(page, legend, 14, 18)] if len(colours) > len(story.tries) else rows

    def copy_result(day: date) -> None:
        nonlocal copied
        if level := started_daily(day, saves):
            context.machine.write_clipboard(daily_result(day, level, saves, timed()))
            copied = True

    def first_rows(page: Page, today: date) -> list[Row]:
        done = won or today
        label = _(DIFFICULTIES[daily_difficulty(today)].play_today)
        if is_twist_day(today):
            # Translators: a twist is a puzzle that needs a move which looks useless or harmful.
            label = _("Play today's puzzle (a twist)")
        offer = _("Copied, with no spoilers") if copied else _("Copy result")
        copy = Choice("result", offer, partial(copy_result, done), primary=True)
        begin = Choice("today", label, partial(play, today), primary=not solved_on(done))
        offered = (copy, solved_on(done)), (begin, not solved_on(today))
        onward = [Choice("map", _("Level map"), context.routes.level_map)] if won else []
        choices = (
            buttons(page, choice, *(onward if choice is copy else ()))
            for choice, shown in offered
            if shown
        )
        return [*story_rows(page, done), *choices]

    def about_streak(today: date) -> str:
        if not (days := streak(saves, today)):
            return _("Solve today's puzzle to start a streak.")
        kept = _("Come back tomorrow.") if solved_on(today) else _("Solve today's to keep it.")
        length = ngettext("Your streak is {count} day.", "Your streak is {count} days.", days)
        return sentences(length, kept)

    def turn(step: int) -> None:
        nonlocal month
        wanted = (month + timedelta(31 if step > 0 else -1)).replace(day=1)
        month = wanted if _FIRST_DAY <= wanted <= clock() else month

    def day_button(page: Page, day: date) -> Row:
        choice = Choice(str(day), str(day.day), partial(play, day), primary=solved_on(day))
        plain = button_for(page, choice)

        def fill(rect: Rect) -> list[Widget]:
            (widget,) = plain.fill(rect)
            tick = icon(rect.inset(3).aligned(11, 11, 1, 0), "tick", "#FFFFFF")
            parts = (*widget.parts, tick) if choice.primary else widget.parts
            return [widget._replace(parts=parts, selected=day == clock())]

        offered = day.month == month.month and day <= clock()
        return plain._replace(fill=fill) if offered else Row(0, 0)

    def rows(page: Page, width: float) -> list[Row]:
        today = clock()
        names = (caption(page, _(WEEKDAYS[day]), 14, 18) for day in weeks.iterweekdays())
        dates = weeks.monthdatescalendar(month.year, month.month)
        days = (evenly(*(day_button(page, day) for day in week), gap=4) for week in dates)
        return [
            note(page, width, about_streak(today)),
            *first_rows(page, today),
            stepper(page, "month", "", month_name(month), turn),
            evenly(*names, gap=4),
            *(week for week in days if week.ids),
        ]

    context.menus.open(_("Daily"), rows, 520)
