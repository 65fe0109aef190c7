"""A pack as one zip file. It is read in place, within limits."""

import io
import re
import zlib
from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import lru_cache
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from reforestation.errors import error_text
from reforestation.formats.problems import Problem, quoted
from reforestation.reasons import BadText
from reforestation.reasons.files import FileFault, ZipFault
from reforestation.resources.code_pages import CodePages, code_pages
from reforestation.storage.files import read_at_most
from reforestation.storage.watcher import Stamp, stamp_of
from reforestation.storage.zip_names import names_of

MOST_ENTRIES, MOST_MB, MOST_UNPACKED_MB, DEEPEST = 25_000, 32, 64, 16
_ENTRY_START = b"PK\1\2"
_ENCRYPTED = 1
_DAMAGE = BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError, OSError
Name = tuple[str, ...]


class Archive:
    def __init__(self, data: bytes, name: str) -> None:
        """Raises `BadText`. Nothing is unpacked until it is asked for."""
        if len(data) > MOST_MB << 20:
            raise BadText(ZipFault.TOO_BIG(most=MOST_MB))
        # Counted first, since listing a million entries would itself take seconds.
        if data.count(_ENTRY_START) > MOST_ENTRIES:
            raise BadText(ZipFault.TOO_MANY(most=MOST_ENTRIES))
        try:
            self._zip = ZipFile(io.BytesIO(data))
        except _DAMAGE:
            raise BadText(ZipFault.DAMAGED()) from None
        if sum(entry.file_size for entry in self._zip.infolist()) > MOST_UNPACKED_MB << 20:
            raise BadText(ZipFault.TOO_BIG_UNPACKED(most=MOST_UNPACKED_MB))
        # The code page is that of names which are not Unicode, if there are any.
        names, self.code_page = names_of(self._zip.infolist())
        self._files = _files_of(self._zip.infolist(), names)
        self.outer_folders: list[str] = []  # zipping a folder puts all inside one of that name
        while len(tops := {parts[:-1][:1] for parts in self._files}) == 1 and tops != {()}:
            self.outer_folders.append(tops.pop()[0])
            self._files = {parts[1:]: entry for parts, entry in self._files.items()}
        self.name = self.outer_folders[-1] if self.outer_folders else name
        self.folders: dict[Name, set[str]] = defaultdict(set, {(): set()})
        for parts in self._files:
            for depth, part in enumerate(parts):
                self.folders[parts[:depth]].add(part)

    @property
    def files(self) -> Collection[Name]:
        return self._files.keys()

    def read(self, parts: Name, limit: int) -> bytes | Problem:
        """Gives up to `limit` + 1 bytes."""
        inner = parts[1:] if parts[0] == self.name else parts
        if not (entry := self._files.get(parts) or self._files.get(inner)):
            return Problem(FileFault.NO_SUCH_FILE())
        try:
            with self._zip.open(entry) as file:
                return file.read(limit + 1)
        except _DAMAGE:
            return Problem(ZipFault.DAMAGED())


def _files_of(entries: list[ZipInfo], names: list[str]) -> dict[Name, ZipInfo]:
    files = {}
    for entry, name in zip(entries, names, strict=True):
        parts = tuple(part for part in name.split("/") if part not in ("", "."))
        if name.startswith("/") or any(re.match(r"\.\.\Z|[A-Za-z]:", part) for part in parts):
            raise BadText(ZipFault.REACHES_OUT(name=quoted(name)))
        hidden = any(part.startswith(".") or part == "__MACOSX" for part in parts)
        if hidden or name.endswith("/") or not parts:
            continue
        if len(parts) - 1 > DEEPEST:
            raise BadText(ZipFault.TOO_DEEP(most=DEEPEST))
        if parts in files:
            raise BadText(ZipFault.REPEATED(name=quoted(name)))
        if entry.flag_bits & _ENCRYPTED:
            raise BadText(ZipFault.ENCRYPTED())
        # The other methods cannot be stopped partway, so a small entry could fill the memory.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadText(ZipFault.ODD_METHOD())
        files[parts] = entry
    return files


def open_archive(path: Path) -> Archive | Problem:
    return _opened(path.absolute(), stamp_of(path), code_pages())


@lru_cache(maxsize=4)
def _opened(path: Path, _stamp: Stamp, _pages: CodePages) -> Archive | Problem:
    """Reads a copy in memory, so that the file is never held open."""
    try:
        return Archive(read_at_most(path, MOST_MB << 20), path.stem)
    except BadText as error:
        return Problem(error.reason)
    except OSError as error:
        return Problem(FileFault.UNREADABLE(why=error_text(error)))


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(re.sub("[\ud800-\udfff]", "\ufffd", name))
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return data.getvalue()
