"""A path, resolved once into a place on the disk or in a zip. Both list and read alike."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from reforestation.errors import error_text
from reforestation.formats.decoding import TOO_BIG, file_name_as_text
from reforestation.formats.problems import Problem
from reforestation.formats.tidy import LONGEST_COPY
from reforestation.reasons.files import FileFault
from reforestation.storage.archives import Archive, open_archive
from reforestation.storage.files import read_at_most


@dataclass(frozen=True, slots=True)
class OnDisk:
    path: Path

    def __truediv__(self, name: str) -> "Location":
        path = self.path / name
        return InZip(path, path, open_archive(path), ()) if is_zip(path) else OnDisk(path)

    @property
    def real_path(self) -> Path:
        return Path(os.path.realpath(self.path))

    @property
    def folder_name(self) -> str:
        return file_name_as_text(self.real_path.name)

    @property
    def is_folder(self) -> bool:
        return os.path.isdir(self.path)

    def names(self) -> list[str] | Problem:
        try:
            with os.scandir(self.path) as entries:
                return [entry.name for entry in entries if not _is_pipe_or_device(entry.path)]
        except OSError as error:
            return Problem(FileFault.UNREADABLE_FOLDER(why=error_text(error)))

    def read(self, limit: int = LONGEST_COPY, may_wait: bool = False) -> bytes | Problem:
        try:
            if self.path.is_dir():
                return Problem(FileFault.IS_FOLDER())
            if self.path.stat().st_size > limit:
                return TOO_BIG
            return read_at_most(self.path, limit, may_wait)
        except (FileNotFoundError, ValueError):
            return Problem(FileFault.NO_SUCH_FILE())
        except OSError as error:
            return Problem(FileFault.UNREADABLE(why=error_text(error)))


@dataclass(frozen=True, slots=True)
class InZip:
    """`pack.zip/a.json` names a level in a zip, and `pack.zip` itself is a folder."""

    path: Path
    zip_file: Path
    archive: Archive | Problem
    parts: tuple[str, ...]  # of its path within the zip

    def __truediv__(self, name: str) -> "InZip":
        return replace(self, path=self.path / name, parts=(*self.parts, name))

    @property
    def real_path(self) -> Path:
        """The system is not asked about names in a zip, which it may be unable to spell."""
        return Path(os.path.realpath(self.zip_file), *self.parts)

    @property
    def folder_name(self) -> str:
        if not self.parts and isinstance(self.archive, Archive):
            return file_name_as_text(self.archive.name)
        path = self.path
        return file_name_as_text(path.stem if path.suffix.lower() == ".zip" else path.name)

    @property
    def is_folder(self) -> bool:
        if isinstance(self.archive, Problem):
            return not self.parts
        return self.parts in self.archive.folders

    def names(self) -> list[str] | Problem:
        if isinstance(self.archive, Problem):
            return self.archive
        return list(self.archive.folders.get(self.parts, ()))

    def read(self, limit: int = LONGEST_COPY, may_wait: bool = False) -> bytes | Problem:
        if isinstance(self.archive, Problem):
            return self.archive
        if self.is_folder:
            return Problem(FileFault.IS_PACK())
        data = self.archive.read(self.parts, limit)
        return TOO_BIG if isinstance(data, bytes) and len(data) > limit else data


Location = OnDisk | InZip


def locate(path: Path) -> Location:
    if ".zip" in str(path).lower():
        for file in filter(is_zip, (path, *path.parents)):
            return InZip(path, file, open_archive(file), path.relative_to(file).parts)
    return OnDisk(path)


def is_same_place(one: Path, other: Path) -> bool:
    return locate(one).real_path == locate(other).real_path


def is_zip(path: Path) -> bool:
    return path.name.lower().endswith(".zip") and os.path.isfile(path)


def _is_pipe_or_device(path: str) -> bool:
    """Reading one could wait for ever. A broken link is not one, so that it gets reported."""
    return not (os.path.isfile(path) or os.path.isdir(path)) and os.path.exists(path)
