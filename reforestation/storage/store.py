"""Small versioned JSON files that never stop the game, and are never thrown away."""

import contextlib
import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from reforestation.errors import ReforestationError, error_text
from reforestation.formats.land_json import LAND_FORMAT
from reforestation.formats.level_json import LEVEL_FORMAT
from reforestation.formats.problems import MAX_BYTES
from reforestation.formats.versions import Format
from reforestation.language import N_, _
from reforestation.storage.files import read_at_most, unused_path, with_retries, write_atomically

T = TypeVar("T")
JsonObject = dict[str, Any]
_LIMIT = 16 * MAX_BYTES
_DAMAGE = (ReforestationError, ValueError, TypeError, LookupError, AttributeError, RecursionError)
_CANNOT_SAVE = N_("Progress cannot be saved: {why}. You can play on.")


class _Newer(Exception):
    """The file is from a later release, and must be left as it is."""


class SaveFile(NamedTuple):
    path: Path
    format: Format[JsonObject]


class _Change(NamedTuple):
    make: Callable[[], object]  # raises `OSError`
    document: JsonObject | None = None  # what the file will then hold
    after: Sequence[Path] = ()  # whose changes must be made first


def _holds_something_newer(document: JsonObject) -> bool:
    """A level or a land inside a save has a version of its own."""
    return any(
        isinstance(inner := document.get(key), dict) and inner.get("format", 1) > kind.version
        for key, kind in (("level", LEVEL_FORMAT), ("land", LAND_FORMAT))
    )


class Store:
    """With `enabled` off it neither reads nor writes. Trouble goes into `notices`, once a kind.

    A change that fails waits, and is made along with the next one that works.
    """

    def __init__(self, enabled: bool = True) -> None:
        self.enabled = enabled
        self.notices: list[str] = []
        self._told: set[str] = set()
        self._waiting: dict[Path, _Change] = {}
        self._never_seen: set[Path] = set()  # replacing these would lose what they hold

    def read(self, file: SaveFile, parse: Callable[[JsonObject], T]) -> T | None:
        """`parse` gets the newest format. Any error of wrong data marks the file as damaged."""
        try:
            found = self._read(file, parse)
        except OSError as error:
            self._never_seen.add(file.path)
            self.cannot_save(error)
            return None
        self._never_seen.discard(file.path)
        return found

    def read_again(self, file: SaveFile, parse: Callable[[JsonObject], T]) -> T | None:
        """Reads what another copy of the game has saved since. A failure costs nothing."""
        try:
            return self._read(file, parse)
        except OSError:
            return None

    def _read(self, file: SaveFile, parse: Callable[[JsonObject], T]) -> T | None:
        if waiting := self._waiting.get(file.path):
            return None if waiting.document is None else parse(waiting.document)
        with contextlib.suppress(_Newer):
            return self._read_from_disk(file, parse) if self.enabled else None
        return None

    def _read_from_disk(self, file: SaveFile, parse: Callable[[JsonObject], T]) -> T | None:
        try:
            document = json.loads(read_at_most(file.path, _LIMIT))
            if type(version := document.pop("format")) is not int or version < 1:
                raise ValueError
            if version <= file.format.version and not _holds_something_newer(document):
                return parse(file.format.upgraded(document, version))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except _DAMAGE:
            self._set_aside(file.path)
            return None
        self._tell(N_("A save is from a newer Reforestation, so it is left as it is."))
        raise _Newer

    def write(self, file: SaveFile, document: JsonObject) -> None:
        document = json.loads(json.dumps(document))  # as it would be read back
        text = json.dumps({"format": file.format.version} | document)
        make = partial(self._replace, file, partial(write_atomically, file.path, text.encode()))
        self._change(file.path, _Change(make, document))

    def remove(self, file: SaveFile, after: Sequence[Path] = ()) -> None:
        """The file goes only once those in `after` have been saved."""
        make = partial(self._replace, file, partial(with_retries, file.path.unlink, True))
        self._change(file.path, _Change(make, after=after))

    def touch(self, path: Path) -> None:
        def make() -> None:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()

        self._change(path, _Change(make))

    def _replace(self, file: SaveFile, act: Callable[[], object]) -> None:
        """Looks first, since what is there may be newer or damaged even if it was never read."""
        with contextlib.suppress(_Newer):
            self._read_from_disk(file, bool)
            act()

    def _change(self, path: Path, change: _Change) -> None:
        if self.enabled and path not in self._never_seen:
            self._waiting.pop(path, None)
            self._waiting[path] = change
            if self._try(path):
                self.catch_up()

    def _try(self, path: Path) -> bool:
        if any(earlier in self._waiting for earlier in self._waiting[path].after):
            return False
        try:
            self._waiting[path].make()
        except OSError as error:
            self.cannot_save(error)
            return False
        del self._waiting[path]
        return True

    def catch_up(self) -> None:
        for path in list(self._waiting):
            self._try(path)
        if not (self._waiting or self._never_seen):
            self._told.discard(_CANNOT_SAVE)

    def forget_changes_in(self, folder: Path) -> None:
        self._waiting = {p: c for p, c in self._waiting.items() if folder not in p.parents}

    def cannot_save(self, error: OSError) -> None:
        self._tell(_CANNOT_SAVE, why=error_text(error))

    def _set_aside(self, path: Path) -> None:
        aside = unused_path(path.with_name(f"{path.name}.damaged"))
        with_retries(path.rename, aside)
        self._tell(N_("A damaged save was set aside as {name}. You can play on."), name=aside.name)

    def _tell(self, message: str, **fields: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self.notices.append(_(message, **fields))
