"""Small versioned JSON files that never stop the game, and are never thrown away."""

import contextlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from reforestation.errors import ReforestationError, system_words
from reforestation.formats.problems import MAX_BYTES
from reforestation.language import N_, _
from reforestation.storage.files import read_at_most, unused_path, write_atomically

T = TypeVar("T")
FORMAT = 1
_LIMIT = 16 * MAX_BYTES
_DAMAGE = (ReforestationError, ValueError, TypeError, LookupError, AttributeError, RecursionError)


class Store:
    """With `enabled` off it neither reads nor writes. Trouble goes into `notices`, once a kind."""

    def __init__(self, enabled: bool = True) -> None:
        self.enabled = enabled
        self.notices: list[str] = []
        self._told: set[str] = set()
        self._untouchable: set[Path] = set()

    def read(self, path: Path, parse: Callable[[dict[str, Any]], T]) -> T | None:
        """`parse` may raise any error of wrong data, which marks the file as damaged."""
        if not self.enabled:
            return None
        try:
            document = json.loads(read_at_most(path, _LIMIT))
            if type(document["format"]) is not int or document["format"] < 1:
                raise ValueError
            if document["format"] == FORMAT:
                return parse(document)
            self._untouchable.add(path)
            self._tell(N_("A save is from a newer Reforestation, so it is left as it is."))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._untouchable.add(path)
            self.cannot_save(error)
        except _DAMAGE:
            self._set_aside(path)
        return None

    def write(self, path: Path, document: dict[str, Any]) -> None:
        if self._may_replace(path):
            text = json.dumps({"format": FORMAT} | document, indent=1)
            try:
                # Waiting for the disk would stall a frame, and a kill cannot undo a rename.
                write_atomically(path, text.encode(), durable=False)
            except OSError as error:
                self.cannot_save(error)

    def remove(self, path: Path) -> None:
        if self._may_replace(path):
            with contextlib.suppress(OSError):
                path.unlink()

    def _may_replace(self, path: Path) -> bool:
        """Looks first, since what is there may be newer or damaged even if it was never read."""
        self.read(path, bool)
        return self.enabled and path not in self._untouchable

    def cannot_save(self, error: OSError) -> None:
        self._tell(N_("Progress cannot be saved: {why}. You can play on."), why=system_words(error))

    def _set_aside(self, path: Path) -> None:
        aside = unused_path(path.with_name(f"{path.name}.damaged"))
        try:
            path.rename(aside)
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
