"""Small versioned JSON files that never stop the game, and are never thrown away."""

import contextlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from reforestation.errors import ReforestationError, system_words
from reforestation.formats.level_json import LEVEL_FORMAT
from reforestation.formats.problems import MAX_BYTES
from reforestation.formats.versions import Format
from reforestation.language import N_, _
from reforestation.storage.files import patiently, read_at_most, unused_path, write_atomically

T = TypeVar("T")
Document = dict[str, Any]
_LIMIT = 16 * MAX_BYTES
_DAMAGE = (ReforestationError, ValueError, TypeError, LookupError, AttributeError, RecursionError)


class SaveFile(NamedTuple):
    path: Path
    format: Format[Document]


class Store:
    """With `enabled` off it neither reads nor writes. Trouble goes into `notices`, once a kind."""

    def __init__(self, enabled: bool = True) -> None:
        self.enabled = enabled
        self.notices: list[str] = []
        self._told: set[str] = set()
        self._untouchable: set[Path] = set()

    def read(self, file: SaveFile, parse: Callable[[Document], T]) -> T | None:
        """`parse` gets the newest format. Any error of wrong data marks the file as damaged."""
        if not self.enabled:
            return None
        try:
            document = json.loads(read_at_most(file.path, _LIMIT))
            if type(version := document.pop("format")) is not int or version < 1:
                raise ValueError
            level = document.get("level")  # a level inside a save has a version of its own
            inner = level.get("format", 1) if isinstance(level, dict) else 1
            if version <= file.format.version and inner <= LEVEL_FORMAT.version:
                return parse(file.format.upgraded(document, version))
            self._untouchable.add(file.path)
            self._tell(N_("A save is from a newer Reforestation, so it is left as it is."))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._untouchable.add(file.path)
            self.cannot_save(error)
        except _DAMAGE:
            self._set_aside(file.path)
        return None

    def write(self, file: SaveFile, document: Document) -> None:
        if self._may_replace(file):
            text = json.dumps({"format": file.format.version} | document, indent=1)
            try:
                # Waiting for the disk would stall a frame, and a kill cannot undo a rename.
                write_atomically(file.path, text.encode(), durable=False)
            except OSError as error:
                self.cannot_save(error)

    def remove(self, file: SaveFile) -> None:
        if self._may_replace(file):
            with contextlib.suppress(OSError):
                patiently(file.path.unlink)

    def _may_replace(self, file: SaveFile) -> bool:
        """Looks first, since what is there may be newer or damaged even if it was never read."""
        if not self.enabled or file.path in self._untouchable:
            return False
        self.read(file, bool)
        # What stops this write may have passed by the next.
        stopped = file.path in self._untouchable
        self._untouchable.discard(file.path)
        return not stopped

    def cannot_save(self, error: OSError) -> None:
        self._tell(N_("Progress cannot be saved: {why}. You can play on."), why=system_words(error))

    def _set_aside(self, path: Path) -> None:
        aside = unused_path(path.with_name(f"{path.name}.damaged"))
        try:
            patiently(path.rename, aside)
        except OSError as error:
            self._untouchable.add(path)
            self.cannot_save(error)
        else:
            self._tell(
                N_("A damaged save was set aside as {name}. You can play on."), name=aside.name
            )

    def _tell(self, message: str, **fields: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self.notices.append(_(message, **fields))
