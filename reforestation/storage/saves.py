"""The player's progress. docs/files.md describes what is on disk.

A mark is an empty file whose name says it all. So it cannot be half written or damaged, and two
copies of the game need no lock to keep each other's.
"""

import contextlib
import hashlib
import json
import os
from enum import StrEnum
from pathlib import Path
from typing import Any

from reforestation.formats.level_json import level_to_json, read_level
from reforestation.rules.level import Level
from reforestation.storage.files import unused_path
from reforestation.storage.store import Store


class Mark(StrEnum):
    SOLVED = "solved"
    UNAIDED = "unaided"
    PAR = "par"


def level_key(level: Level) -> str:
    """Names the puzzle itself, whatever its file, title or par."""
    text = "|".join("/".join(part) for part in (level.board, level.heights or (), level.hand))
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def level_to_document(level: Level) -> Any:
    return json.loads(level_to_json(level))


def level_from_document(document: Any) -> Level:
    text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
    return read_level(text.encode(), "a save", "Untitled").require()


class Saves:
    def __init__(self, folder: Path, store: Store) -> None:
        self.folder, self.store = folder, store
        self.last_played = folder / "last.json"
        self._marks_folder = folder / "marks-1"
        self._marks: set[str] = set()
        self.refresh()

    def refresh(self) -> None:
        """Take in what another copy of the game has solved."""
        if self.store.enabled:
            with contextlib.suppress(OSError):
                self._marks.update(os.listdir(self._marks_folder))

    def has(self, key: str, mark: Mark = Mark.SOLVED) -> bool:
        return f"{key}.{mark}" in self._marks

    def award(self, key: str, mark: Mark) -> None:
        self._marks.add(f"{key}.{mark}")
        if self.store.enabled:
            try:
                self._marks_folder.mkdir(parents=True, exist_ok=True)
                (self._marks_folder / f"{key}.{mark}").touch()
            except OSError as error:
                self.store.cannot_save(error)

    def moves_path(self, key: str) -> Path:
        return self.folder / "moves" / f"{key}.json"

    def made_level(self, name: str) -> Level | None:
        """A daily or endless level, as it was when the player started it."""
        path = self.folder / "made" / f"{name}.json"
        return self.store.read(path, lambda document: level_from_document(document["level"]))

    def keep_made_level(self, name: str, level: Level) -> None:
        self.store.write(self.folder / "made" / f"{name}.json", {"level": level_to_document(level)})

    def reset(self) -> None:
        """The old progress is moved aside, in case the player regrets it."""
        self._marks.clear()
        try:
            if self.store.enabled and self.folder.exists():
                self.folder.rename(unused_path(self.folder.with_name("saves-before-reset")))
        except OSError as error:
            self.store.cannot_save(error)
