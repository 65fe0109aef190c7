"""A screen, and the game that all screens share."""

from collections.abc import Callable
from math import inf
from pathlib import Path
from typing import Any, Protocol

from reforestation.errors import ReforestationError
from reforestation.formats.share_code import share_code
from reforestation.input.actions import Action
from reforestation.input.bindings import Bindings, display_name
from reforestation.input.events import Device, Press
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.open_level import OpenLevel
from reforestation.rules.level import Level
from reforestation.screens.services import Machine
from reforestation.storage.folders import Folders
from reforestation.storage.saves import Saves
from reforestation.storage.settings import Settings, SettingsFile
from reforestation.storage.store import Store
from reforestation.ui.page import Page
from reforestation.ui.widgets import Widget

# A notice outlasts presses for this long, so that a quick player still sees it.
_NOTICE_SECONDS = 3.0


class Routes(Protocol):
    """Ways to other screens, so that screens need not import each other in circles."""

    def play(self, opened: OpenLevel) -> None: ...

    def play_next(self, opened: OpenLevel) -> None: ...

    def open(self, source: str) -> None: ...

    def paste(self) -> None: ...

    def pause(self, opened: OpenLevel) -> None: ...

    def level_map(self, level_set: LevelSet | None = None, at: OpenLevel | None = None) -> None: ...

    def edit(self, path: Path) -> None: ...

    def edit_copy(self, level: Level) -> None: ...


class Game:
    routes: Routes

    def __init__(self, machine: Machine, folders: Folders, store: Store) -> None:
        self.machine, self.folders, self.store = machine, folders, store
        self.saves = Saves(folders.saves, store)
        self._settings = SettingsFile(folders.settings, store)
        self.bindings = Bindings(self.settings.bindings)
        self.screens: list[Screen] = []
        self.page = Page.for_window((1280, 720))
        self.device = Device.MOUSE
        self.cursor: tuple[float, float] | None = None  # in pixels
        self.hovered: Widget | None = None
        self.time = 0.0
        self.notice = ""
        self.running = True
        self._noticed_at = 0.0

    @property
    def settings(self) -> Settings:
        return self._settings.current

    def change_settings(self, **changes: Any) -> None:
        self._settings.change(**changes)
        self.bindings = Bindings(self.settings.bindings)

    def prompt(self, action: Action) -> str:
        """The control to show for an action, on the device in use."""
        bound = self.bindings.on(action, self.device is Device.GAMEPAD)
        return display_name(bound[0], self.machine.key_label) if bound else ""

    def tell(self, notice: str, lasting: bool = False) -> None:
        self.notice, self._noticed_at = notice, self.time if lasting else -inf

    def dismiss_notice(self) -> None:
        if self.time - self._noticed_at > _NOTICE_SECONDS:
            self.notice = ""

    def copy_code(self, level: Level) -> None:
        self.machine.write_clipboard(share_code(level))
        self.tell("The level's share code is on the clipboard.")

    def trying(self, act: Callable[[], object]) -> bool:
        """Do something with files, and turn its failure into a notice."""
        try:
            act()
        except ReforestationError as error:
            self.tell(str(error).splitlines()[0])
            return False
        return True

    def push(self, screen: "Screen") -> None:
        if self.screens:
            self.screens[-1].interrupt()
        self.screens.append(screen)

    def pop(self) -> None:
        self.screens.pop().close()

    def replace_all(self, screen: "Screen") -> None:
        while self.screens:
            self.pop()
        self.push(screen)

    def leave(self, then: Callable[[], object]) -> None:
        """Do something that closes every screen, once the bottom one agrees."""
        if self.screens:
            self.screens[0].ask_to_leave(then)
        else:
            then()

    def quit(self) -> None:
        self.leave(lambda: setattr(self, "running", False))


class Screen:
    """Presses on widgets are routed by the app. All else arrives through these methods."""

    focus = ""  # the key of the widget that has the keyboard
    # True where presses are wanted as they are, with no global action taken first.
    takes_raw_input = False

    def __init__(self, game: Game) -> None:
        self.game = game

    def layout(self, page: Page) -> list[Widget]:
        raise NotImplementedError

    def press(self, press: Press, action: Action | None) -> None:
        raise NotImplementedError

    def release(self, control: str) -> None:
        pass

    def move(self, previous: tuple[float, float] | None) -> None:
        """The cursor is now at `game.cursor`."""

    def scroll(self, notches: float) -> None:
        pass

    def type_text(self, text: str) -> None:
        pass

    def interrupt(self) -> None:
        """Focus was lost, or another screen has come on top: let go of whatever is held."""

    def update(self, seconds: float) -> bool:
        """True if it now looks different."""
        return False

    @property
    def wake_in(self) -> float:
        """Seconds until `update` has something to do."""
        return inf

    def ask_to_leave(self, then: Callable[[], object]) -> None:
        then()

    def close(self) -> None:
        pass
