"""The words of Daily and Endless: difficulties and dates."""

from datetime import date
from typing import NamedTuple

from reforestation.language import N_, Np_, _, pgettext


class DifficultyWords(NamedTuple):
    name: str
    play_today: str


DIFFICULTIES = {
    1: DifficultyWords(N_("Gentle"), N_("Play today's puzzle (gentle)")),
    2: DifficultyWords(N_("Easy"), N_("Play today's puzzle (easy)")),
    3: DifficultyWords(N_("Medium"), N_("Play today's puzzle (medium)")),
    4: DifficultyWords(N_("Hard"), N_("Play today's puzzle (hard)")),
    5: DifficultyWords(N_("Fiendish"), N_("Play today's puzzle (fiendish)")),
}
WEEKDAYS = N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun")
_MONTHS = (
    (Np_("month alone", "January"), Np_("month in a date", "January")),
    (Np_("month alone", "February"), Np_("month in a date", "February")),
    (Np_("month alone", "March"), Np_("month in a date", "March")),
    (Np_("month alone", "April"), Np_("month in a date", "April")),
    (Np_("month alone", "May"), Np_("month in a date", "May")),
    (Np_("month alone", "June"), Np_("month in a date", "June")),
    (Np_("month alone", "July"), Np_("month in a date", "July")),
    (Np_("month alone", "August"), Np_("month in a date", "August")),
    (Np_("month alone", "September"), Np_("month in a date", "September")),
    (Np_("month alone", "October"), Np_("month in a date", "October")),
    (Np_("month alone", "November"), Np_("month in a date", "November")),
    (Np_("month alone", "December"), Np_("month in a date", "December")),
)


def day_name(day: date) -> str:
    form = N_("{day} {month} {year}")
    if day.day == 1:
        form = Np_("on the first of a month", "{day} {month} {year}")
    return _(form, day=day.day, month=_(_MONTHS[day.month - 1][1]), year=day.year)


def month_name(day: date) -> str:
    return _("{month} {year}", month=_(_MONTHS[day.month - 1][0]), year=day.year)


def first_weekday() -> int:
    # Translators: the day with which your calendars start the week. 0 is Monday, 6 is Sunday.
    return 6 if pgettext("first day of the week", "0") == "6" else 0
