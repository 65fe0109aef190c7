"""The words of Daily and Endless: difficulties and dates."""

from datetime import date
from typing import NamedTuple

from reforestation.language import N_, _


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
    N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June"), N_("July"),
    N_("August"), N_("September"), N_("October"), N_("November"), N_("December"),
)  # fmt: skip


def day_name(day: date) -> str:
    return _("{day} {month} {year}", day=day.day, month=_(_MONTHS[day.month - 1]), year=day.year)


def month_name(day: date) -> str:
    return _("{month} {year}", month=_(_MONTHS[day.month - 1]), year=day.year)
