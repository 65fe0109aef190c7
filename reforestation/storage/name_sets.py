"""A set of names that only grows, kept as a folder of empty files.

So none can be half written, and two copies of the game need no lock to keep each other's.
"""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from reforestation.formats.versions import Format
from reforestation.storage.store import Store


class NameSet:
    def __init__(self, stem: Path, format: Format[set[str]], store: Store) -> None:
        """The folder is `stem`, with the format's version after a dash."""
        self._stem, self._format, self._store = stem, format, store
        self._names: set[str] = set()
        self.refresh()

    def refresh(self) -> None:
        """Take in what another copy of the game has added."""
        for version in range(1, self._format.version + 1) if self._store.enabled else ():
            with contextlib.suppress(OSError):
                names = set(os.listdir(f"{self._stem}-{version}"))
                self._names |= self._format.upgraded(names, version)

    def __contains__(self, name: str) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __bool__(self) -> bool:
        return bool(self._names)

    def count(self, prefix: str) -> int:
        return sum(name.startswith(prefix) for name in self._names)

    def add(self, name: str) -> None:
        self._names.add(name)
        self._store.touch(self.path_of(name))

    def path_of(self, name: str) -> Path:
        return Path(f"{self._stem}-{self._format.version}", name)

    def forget(self) -> None:
        """Empties the set in memory. Its files stay."""
        self._names.clear()
