"""The player's settings, and the values that each may take."""

import json
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from reforestation.formats.problems import MAX_BYTES
from reforestation.formats.versions import Format
from reforestation.storage.files import read_at_most
from reforestation.storage.store import JsonObject, SaveFile, Store

SETTINGS_FORMAT = Format[JsonObject]()
_VOLUMES = tuple(range(0, 101, 10))
# Numbers are percentages.
CHOICES: dict[str, tuple[Any, ...]] = {
    "volume": _VOLUMES,
    "music_volume": _VOLUMES,
    "effects_volume": _VOLUMES,
    "ambience_volume": _VOLUMES,
    "quality": ("automatic", "low", "medium", "high"),
    "render_scale": (50, 75, 100, 150, 200),
    "interface_size": (75, 100, 125, 150, 175, 200),
    "animation_speed": (50, 75, 100, 150, 200, 300),
    "camera_sensitivity": (25, 50, 75, 100, 150, 200),
}
_PAIRS = {"window_size": range(1, 1 << 14), "window_position": range(-1 << 15, 1 << 15)}
WINDOW_SIZES = (800, 600), (1024, 768), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440)


@dataclass(frozen=True)
class Settings:
    language: str = "automatic"  # or a code
    volume: int = 80
    music_volume: int = 70
    effects_volume: int = 100
    ambience_volume: int = 60
    full_screen: bool = False
    window_size: tuple[int, int] = (1280, 720)
    window_position: tuple[int, int] | None = None
    maximised: bool = False
    quality: str = "automatic"
    render_scale: int = 100
    interface_size: int = 100
    animation_speed: int = 100
    reduced_motion: bool = False
    move_preview: bool = True
    clock: bool = False  # on dailies
    camera_sensitivity: int = 100
    high_contrast: bool = False
    cell_names: bool = False
    plan_view: bool = False
    open_all_levels: bool = False
    level_list: bool = False
    endless_without: tuple[str, ...] = ()  # the names of mechanics
    bindings: dict[str, tuple[str, ...]] = field(default_factory=dict)


class SettingsFile:
    def __init__(self, path: Path, store: Store) -> None:
        self._file, self._store = SaveFile(path, SETTINGS_FORMAT), store
        self._unknown: dict[str, Any] = {}
        self.current = store.read(self._file, self._parse) or Settings()

    def change(self, **changes: Any) -> None:
        self.current = replace(self.current, **changes)
        # Another window may have changed other settings since these were read.
        stored = self._store.read_again(self._file, self._parse)
        kept = replace(stored, **changes) if stored else self.current
        self._store.write(self._file, self._unknown | asdict(kept))

    def _parse(self, document: dict[str, Any]) -> Settings:
        """One wrong value costs only itself."""
        known = {entry.name for entry in fields(Settings)}
        self._unknown = {key: value for key, value in document.items() if key not in known}
        given = {key: _checked(key, document[key]) for key in known & document.keys()}
        return Settings(**{key: value for key, value in given.items() if value is not None})


def chosen_language(path: Path) -> str:
    """A damaged file is left here for the game to set aside, which tells the player."""
    try:
        return str(json.loads(read_at_most(path, MAX_BYTES))["language"])
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return Settings.language


def _checked(key: str, value: Any) -> Any:
    if allowed := _PAIRS.get(key):
        is_pair = isinstance(value, list) and [type(side) for side in value] == [int, int]
        return tuple(value) if is_pair and all(side in allowed for side in value) else None
    if key == "endless_without":
        return tuple(map(str, value)) if isinstance(value, list) else None
    if type(value) is not type(getattr(Settings(), key)):
        return None
    if key == "language":  # one that a later release added is kept for it
        return value
    if key == "bindings":
        return {
            action: tuple(controls)
            for action, controls in value.items()
            if isinstance(controls, list) and controls and all(type(c) is str for c in controls)
        }
    return value if value in CHOICES.get(key, (True, False)) else None
