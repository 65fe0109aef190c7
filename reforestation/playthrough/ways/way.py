"""What every way to play provides, and where it may send the player."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import ClassVar, NamedTuple, Protocol, Self

from reforestation.formats.looks import Look
from reforestation.language import _
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.expeditions.trip import Trip
from reforestation.playthrough.lessons import Teaching
from reforestation.playthrough.level_set import Entry, LevelSet
from reforestation.playthrough.player import Player
from reforestation.resources.shipped import is_shipped
from reforestation.rules import Board, Level
from reforestation.rules.run_moves import RunMove
from reforestation.storage.store import JsonObject
from reforestation.words.levels import LevelWords, authors_words, shipped_words

# The chapter's other islands, each with whether it is solved, and how much of its landmark stands.
Around = tuple[tuple[tuple[Board, bool], ...], float]


class Routes(Protocol):
    """The screens that can be opened."""

    def play(self, way: "Way | Trip") -> None: ...
    def resume(self) -> None: ...
    def back(self) -> None: ...
    def pause(self, way: "Way") -> None: ...
    def level_map(self, level_set: LevelSet | None = None, at: Entry | None = None) -> None: ...
    def level_list(self, level_set: LevelSet, at: Entry | None = None) -> None: ...
    def sea_map(self, level_set: LevelSet, at: Entry | None = None) -> None: ...
    def map_menu(self, level_set: LevelSet) -> None: ...
    def ending(self, level_set: LevelSet) -> None: ...
    def postcard(self) -> None: ...
    def daily(self, won: date | None = None) -> None: ...
    def endless(self) -> None: ...
    def endless_level(self, difficulty: int, fresh: bool = False) -> None: ...
    def expeditions(self) -> None: ...
    def look_back(self, trip: Trip, moves: Sequence[RunMove], replay: bool = False) -> None: ...
    def my_levels(self, pack: Path | None = None) -> None: ...
    def settings(self) -> None: ...
    def edit(self, path: Path) -> None: ...
    def leave_editor(self) -> None: ...
    def quit(self) -> None: ...


class AfterWin(NamedTuple):
    """The button that takes the place of the cards, and what is said beside it."""

    label: str
    go: Callable[[], object]
    praise: str = ""  # before the level's outro
    news: str = ""  # last of all, as it is about what the button leads to
    notice: str = ""  # on the next screen


class MenuButton(NamedTuple):
    id: str
    label: str
    go: Callable[[], object]


@dataclass(frozen=True)
class Way:
    """A level, with the way that it is being played. By default it has no file or pack."""

    kind: ClassVar[str] = "level"  # names the way in the save
    is_test: ClassVar[bool] = False  # it opens over the editor, and nothing is saved
    is_timed: ClassVar[bool] = False

    level: Level
    look: Look = field(default_factory=Look, kw_only=True)  # under the level's own
    warning: str = field(default="", kw_only=True)  # about its file

    @property
    def caption(self) -> str:
        return ""

    @property
    def words(self) -> LevelWords:
        return (shipped_words if self._is_ours else authors_words)(self.level)

    @cached_property
    def _is_ours(self) -> bool:
        return self.path is not None and is_shipped(self.path)

    @property
    def path(self) -> Path | None:
        """The level's file, which is watched and can be edited."""
        return None

    @property
    def teaching(self) -> Teaching:
        return Teaching()

    @property
    def par_is_proved(self) -> bool:
        """Where this is false, the solver checks the level's par before that is shown."""
        return False

    def reloaded(self, level: Level) -> Self:
        """The same way, once its file has changed."""
        return replace(self, level=level)

    def surroundings(self, player: Player, is_won: bool) -> Around:
        """With no chapter, one win rebuilds the whole landmark."""
        return (), float(is_won)

    def greeting(self, player: Player) -> str:
        """A notice, as the level opens."""
        return ""

    def menu_buttons(self, routes: Routes) -> Sequence[MenuButton]:
        """More buttons for the pause menu."""
        return ()

    def record_start(self, player: Player) -> None:
        pass

    def record_win(self, player: Player) -> None:
        """The level is saved as solved already. Redoing the winning move calls this again."""

    def after_win(self, attempt: Attempt, player: Player, routes: Routes) -> AfterWin:
        """It must change nothing, as it is asked again when the language changes."""
        return AfterWin(_("More levels"), routes.level_map)

    def show_map(self, routes: Routes) -> None:
        routes.level_map()

    def stored(self) -> JsonObject:
        """What `restored` needs besides the level and the theme, as JSON."""
        return {}

    @classmethod
    def restored(cls, level: Level, stored: JsonObject) -> "Way | None":
        """None to open the campaign instead. An error from bad data marks the save as damaged."""
        return cls(level)
