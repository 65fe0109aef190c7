"""What outlives any one screen."""

from collections.abc import Callable
from math import inf
from typing import Any

from reforestation.errors import ReforestationError
from reforestation.frame import Quality
from reforestation.input.actions import Action
from reforestation.input.bindings import Bindings, KeyLabel, display_name
from reforestation.input.events import Device
from reforestation.storage.settings import Settings, SettingsFile
from reforestation.ui.page import Page
from reforestation.ui.widgets import Widget

# A lasting notice outlives presses for this long, so that a quick player still sees it.
_NOTICE_SECONDS = 3.0


class Preferences:
    """The settings, and the bindings that follow from them."""

    def __init__(self, file: SettingsFile) -> None:
        self._file = file
        self.bindings = Bindings(self.settings.bindings)
        self.automatic_quality = Quality.LOW

    @property
    def quality(self) -> Quality:
        chosen = self.settings.quality
        return self.automatic_quality if chosen == "automatic" else Quality(chosen)

    @property
    def settings(self) -> Settings:
        return self._file.current

    @property
    def camera_pace(self) -> float:
        return self.settings.camera_sensitivity / 100

    def change(self, **changes: Any) -> None:
        self._file.change(**changes)
        self.bindings = Bindings(self.settings.bindings)


class Inputs:
    """The device in use, and what it points at. Only the app changes it."""

    def __init__(self, preferences: Preferences, key_label: KeyLabel) -> None:
        self._preferences, self._key_label = preferences, key_label
        self.page = Page.for_window((1280, 720))
        self.device = Device.MOUSE
        self.cursor: tuple[float, float] | None = None  # in pixels
        self.under_cursor: Widget | None = None
        self.double_click = False  # whether the last click ended one

    @property
    def hovered(self) -> Widget | None:
        return self.under_cursor if self.device is Device.MOUSE else None

    def prompt(self, action: Action) -> str:
        """The control to show for an action."""
        bound = self._preferences.bindings.on(action, self.device is Device.GAMEPAD)
        return display_name(bound[0], self._key_label) if bound else ""


class Notices:
    """One line of news, which the next press dismisses."""

    def __init__(self) -> None:
        self.text = ""
        self._age = inf

    def tell(self, text: str, lasting: bool = False) -> None:
        self.text, self._age = text, 0.0 if lasting else inf

    def update(self, seconds: float) -> None:
        self._age += seconds

    def dismiss(self) -> None:
        if self._age > _NOTICE_SECONDS:
            self.text = ""

    def trying(self, act: Callable[..., object], *arguments: object) -> bool:
        """Does something with files, and turns its failure into a notice."""
        try:
            act(*arguments)
        except ReforestationError as error:
            self.tell(str(error).splitlines()[0])
            return False
        return True
