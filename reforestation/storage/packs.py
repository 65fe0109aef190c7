"""Folders of levels. Listing one reads no JSON level, so a folder of thousands opens at once."""

import os
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from reforestation.errors import system_words
from reforestation.formats.jam import looks_like_jam
from reforestation.formats.pack_json import PACK_FILE, PackInfo, read_pack_info
from reforestation.formats.problems import ParseResult, Problem
from reforestation.formats.theme_names import known_theme
from reforestation.reasons.files import FileFault
from reforestation.storage.level_files import file_bytes


@dataclass(frozen=True, slots=True)
class Pack:
    folder: Path
    info: PackInfo
    files: tuple[Path, ...]
    # What was wrong with the folder itself or its pack.json.
    parsed: ParseResult

    @property
    def theme(self) -> str:
        return _theme(self.info, self.folder)


def theme_of_folder(folder: Path) -> str:
    """As `Pack.theme`, without looking at the levels."""
    try:
        paths = [folder / name for name in os.listdir(folder) if name.lower() == PACK_FILE]
    except OSError:
        paths = []
    path = next(filter(os.path.isfile, paths), None)
    return _theme(_read_pack_file(path, "", ())[0] if path else PackInfo(""), folder)


def _theme(info: PackInfo, folder: Path) -> str:
    """Failing its own, a pack takes the theme that has its folder's name, less a leading number."""
    return known_theme(info.theme) or re.sub(r"^[0-9]+-", "", folder.name)


def natural_key(name: str) -> tuple[list[str | int], str]:
    """Sorts 2 before 10, whatever the letter case."""
    parts = re.split(r"([0-9]+)", name.casefold())
    return [int(part) if at % 2 else part for at, part in enumerate(parts)], name


def is_schema(name: str) -> bool:
    return name.lower().endswith(".schema.json")


def is_reserved(name: str) -> bool:
    return name.lower() == PACK_FILE or is_schema(name)


def find_packs(folder: Path, but_for: str = "") -> list[Pack]:
    """The folder, then its subfolders, less those with neither levels nor problems."""
    packs, seen, waiting = [], set(), [folder]
    while waiting:
        folder = waiting.pop()
        # A link may lead back to a folder above it.
        if (real := os.path.realpath(folder)) in seen:
            continue
        seen.add(real)
        pack, subfolders = _read_folder(folder, Path(real).name)
        if pack.files or pack.parsed.problems or pack.parsed.warnings:
            packs.append(pack)
        waiting += (below for below in reversed(subfolders) if below.name != but_for)
    return packs


@dataclass
class _Listing:
    """What a folder holds, in name order."""

    files: list[Path] = field(default_factory=list)
    subfolders: list[Path] = field(default_factory=list)
    pack_file: Path | None = None
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    @property
    def names(self) -> list[str]:
        return [path.name for path in (*self.files, *self.subfolders)]


def _list_folder(folder: Path) -> _Listing:
    try:
        with os.scandir(folder) as scan:
            entries = sorted(scan, key=lambda entry: natural_key(Path(entry.name).stem))
    except OSError as error:
        return _Listing(problems=[Problem(FileFault.UNREADABLE_FOLDER(why=system_words(error)))])
    found = _Listing()
    for entry in entries:
        path, lowered = folder / entry.name, entry.name.lower()
        if lowered.startswith(".") or is_schema(lowered):
            continue
        if os.path.isdir(entry):
            found.subfolders.append(path)
        elif os.path.exists(entry) and not entry.is_file():
            continue  # reading a pipe would wait for ever
        elif lowered == PACK_FILE:
            found.pack_file = path
        elif lowered.endswith(".json") or (lowered.endswith(".txt") and _is_jam_file(path)):
            found.files.append(path)
        elif lowered.endswith(".json.txt"):
            found.warnings.append(Problem(FileFault.TXT_SUFFIX(name=entry.name)))
    return found


def _read_folder(folder: Path, name: str) -> tuple[Pack, list[Path]]:
    found = _list_folder(folder)
    info, parsed = PackInfo(name), ParseResult(str(folder), problems=found.problems)
    if found.pack_file:
        info, parsed = _read_pack_file(found.pack_file, name, found.names)
    parsed.warnings += found.warnings
    places = {listed: at for at, listed in enumerate(info.order)}
    for paths in found.files, found.subfolders:
        paths.sort(key=lambda path: places.get(path.name, len(places)))
    return Pack(folder, info, tuple(found.files), parsed), found.subfolders


def check_pack_file(path: Path) -> ParseResult:
    return _read_pack_file(path, "", _list_folder(path.parent).names)[1]


def _read_pack_file(path: Path, name: str, names: Collection[str]) -> tuple[PackInfo, ParseResult]:
    data = file_bytes(path)
    if isinstance(data, Problem):
        return PackInfo(name), ParseResult(str(path), problems=[data])
    return read_pack_info(data, str(path), name, names)


def _is_jam_file(path: Path) -> bool:
    data = file_bytes(path)
    return isinstance(data, bytes) and looks_like_jam(data)
