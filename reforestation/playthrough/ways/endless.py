"""One level after another, at one difficulty."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain

from reforestation.formats.looks import Look
from reforestation.generator.endless import suits
from reforestation.language import _
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.player import Player
from reforestation.playthrough.stock import endless_stock, views_of
from reforestation.playthrough.ways.way import AfterWin, MenuButton, Routes, Way
from reforestation.resources.themes import theme_by_number
from reforestation.rules import Level
from reforestation.solver.mechanics import Mechanic
from reforestation.storage.saves import Saves, level_key
from reforestation.storage.store import JsonObject
from reforestation.words.levels import LevelWords, generated_words
from reforestation.words.made_levels import DIFFICULTIES


@dataclass(frozen=True)
class Endless(Way):
    kind = "endless"
    par_is_proved = True

    difficulty: int
    met_before: bool = field(default=False, compare=False)

    @classmethod
    def at(cls, difficulty: int, player: Player, fresh: bool) -> "Endless":
        """The level in progress, unless `fresh`, or else the next."""
        saves, met_before = player.saves, False
        level = saves.made_level(f"endless-{difficulty}")
        if not level or fresh or not _is_suitable(level, player):
            if ahead := made_ahead(difficulty, level, player):
                level = ahead
            else:
                level = _from_stock(difficulty, level, player)
                met_before = any(_was_met(view, saves) for view in views_of(level))
                saves.journal.add(f"dealt.{level_key(level)}")
        saves.keep_made_level(f"endless-{difficulty}", level)
        look = Look(theme_by_number(int(level_key(level), 16)).name)
        return cls(level, difficulty, met_before, look=look)

    @property
    def caption(self) -> str:
        return _("Endless · {difficulty}", difficulty=_(DIFFICULTIES[self.difficulty].name))

    @property
    def words(self) -> LevelWords:
        return generated_words(self.level)

    def greeting(self, player: Player) -> str:
        again = _("You have met this island before. A new one is being made, for Another level.")
        return again if self.met_before else ""

    def menu_buttons(self, routes: Routes) -> Sequence[MenuButton]:
        another = partial(routes.endless_level, self.difficulty, fresh=True)
        return [MenuButton("another", _("Another level"), another)]

    def record_win(self, player: Player) -> None:
        player.saves.journal.add(f"endless.{self.difficulty}.{level_key(self.level)}")

    def after_win(self, attempt: Attempt, player: Player, routes: Routes) -> AfterWin:
        return AfterWin(_("Next level"), partial(routes.endless_level, self.difficulty))

    def stored(self) -> JsonObject:
        return {"difficulty": self.difficulty}

    @classmethod
    def restored(cls, level: Level, stored: JsonObject) -> Way | None:
        difficulty = stored["difficulty"]
        return cls(level, int(difficulty)) if difficulty in DIFFICULTIES else None


def endless_wins(difficulty: int, saves: Saves) -> int:
    return saves.journal.count(f"endless.{difficulty}.")


def chosen_mechanics(player: Player) -> tuple[Mechanic, ...]:
    return tuple(m for m in Mechanic if m not in player.settings.current.endless_without)


def keep_ahead(difficulty: int, level: Level, saves: Saves) -> None:
    saves.keep_made_level(f"endless-{difficulty}-next", level)


def made_ahead(difficulty: int, current: Level | None, player: Player) -> Level | None:
    level = player.saves.made_level(f"endless-{difficulty}-next")
    return level if level and level != current and _is_suitable(level, player) else None


def _from_stock(difficulty: int, current: Level | None, player: Player) -> Level:
    """The first that is new, or else the next unsolved. Even a solved one beats a wait."""
    chosen = chosen_mechanics(player)
    stock = [level for level in endless_stock(difficulty) if suits(level, chosen)]
    at = stock.index(current) if current in stock else -1
    others = stock[at + 1 :] + stock[: max(at, 0)]
    new = (level for level in stock if level != current and not _was_met(level, player.saves))
    unsolved = (level for level in others if not player.saves.has(level_key(level)))
    return next(chain(new, unsolved, others))


def _was_met(level: Level, saves: Saves) -> bool:
    return f"dealt.{level_key(level)}" in saves.journal or saves.has(level_key(level))


def _is_suitable(level: Level, player: Player) -> bool:
    return not player.saves.has(level_key(level)) and suits(level, chosen_mechanics(player))
