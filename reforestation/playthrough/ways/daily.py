"""The puzzle of one day, and the streak that it adds to."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from itertools import count

from reforestation.formats.looks import Look
from reforestation.language import _
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.player import Player
from reforestation.playthrough.stock import daily_level
from reforestation.playthrough.ways.way import AfterWin, Routes, Way
from reforestation.resources.themes import theme_by_number
from reforestation.rules import Level
from reforestation.storage.saves import Saves, level_key
from reforestation.storage.store import JsonObject
from reforestation.words.levels import LevelWords, generated_words
from reforestation.words.made_levels import day_name


@dataclass(frozen=True)
class Daily(Way):
    kind = "daily"
    par_is_proved = True
    is_timed = True

    day: date

    @classmethod
    def on(cls, day: date, saves: Saves) -> "Daily":
        """A day that has been started keeps its level."""
        level = started_daily(day, saves) or daily_level(day)
        saves.keep_made_level(f"daily-{day}", level)
        return cls(level, day, look=Look(theme_by_number(day.toordinal()).name))

    @property
    def caption(self) -> str:
        return _("Daily · {date}", date=day_name(self.day))

    @property
    def words(self) -> LevelWords:
        return generated_words(self.level)

    def record_start(self, player: Player) -> None:
        if self.day == player.today():
            player.saves.journal.add(f"begun.{self.day}")

    def record_win(self, player: Player) -> None:
        """A daily that was begun on its day counts for that day, whenever it is won."""
        if self.day == player.today() or f"begun.{self.day}" in player.saves.journal:
            player.saves.journal.add(f"daily.{self.day}")

    def after_win(self, attempt: Attempt, player: Player, routes: Routes) -> AfterWin:
        return AfterWin(_("Your result"), partial(routes.daily, self.day))

    def stored(self) -> JsonObject:
        return {"day": self.day.isoformat()}

    @classmethod
    def restored(cls, level: Level, stored: JsonObject) -> Way:
        return cls(level, date.fromisoformat(stored["day"]))


def started_daily(day: date, saves: Saves) -> Level | None:
    return saves.made_level(f"daily-{day}")


def is_solved(day: date, saves: Saves) -> bool:
    level = started_daily(day, saves)
    return level is not None and saves.has(level_key(level))


def streak(saves: Saves, today: date) -> int:
    """Days in a row whose daily counts. Today's can still be won, so it breaks nothing."""
    last = today if f"daily.{today}" in saves.journal else today - timedelta(1)
    return next(days for days in count() if f"daily.{last - timedelta(days)}" not in saves.journal)
