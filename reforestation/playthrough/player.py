"""What a way to play may know of the player."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from reforestation.storage.folders import Folders
from reforestation.storage.saves import Saves
from reforestation.storage.settings import SettingsFile


class Player(NamedTuple):
    folders: Folders
    saves: Saves
    settings: SettingsFile
    today: Callable[[], date]

    @property
    def all_open(self) -> bool:
        return self.settings.current.open_all_levels
