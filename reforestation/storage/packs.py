"""Folders of levels. Listing one reads no JSON level, so a folder of thousands opens at once."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from reforestation.errors import system_words
from reforestation.formats.jam import looks_like_jam
from reforestation.formats.pack_json import PACK_FILE, PackInfo, read_pack_info
from reforestation.formats.problems import ParseResult, Problem
from reforestation.reasons.files import FileFault
from reforestation.storage.level_files import file_bytes


@dataclass(frozen=True, slots=True)
class Pack:
    folder: Path
    info: PackInfo
    files: tuple[Path, ...]
    # What was wrong with the folder itself or its pack.json.
    parsed: ParseResult


def natural_key(name: str) -> tuple[list[str | int], str]:
    """Sorts 2 before 10, whatever the letter case."""
    parts = re.split(r"([0-9]+)", name.casefold())
    return [int(part) if at % 2 else part for at, part in enumerate(parts)], name


def is_schema(name: str) -> bool:
    return name.lower().endswith(".schema.json")


def is_reserved(name: str) -> bool:
    return name.lower() == PACK_FILE or is_schema(name)


def find_packs(folder: Path) -> list[Pack]:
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
        waiting += reversed(subfolders)
    return packs


def _read_folder(folder: Path, name: str) -> tuple[Pack, list[Path]]:
    info, parsed = PackInfo(name), ParseResult(str(folder))
    files, subfolders, misnamed = [], [], []
    try:
        with os.scandir(folder) as listing:
            entries = sorted(listing, key=lambda entry: natural_key(Path(entry.name).stem))
    except OSError as error:
        parsed.problems.append(Problem(FileFault.UNREADABLE_FOLDER(why=system_words(error))))
        entries = []
    for entry in entries:
        path, lowered = folder / entry.name, entry.name.lower()
        if lowered.startswith(".") or is_schema(lowered):
            continue
        if os.path.isdir(entry):
            subfolders.append(path)
        elif os.path.exists(entry) and not entry.is_file():
            continue  # reading a pipe would wait for ever
        elif lowered == PACK_FILE:
            info, parsed = read_pack_file(path, name)
        elif lowered.endswith(".json") or (lowered.endswith(".txt") and _is_jam_file(path)):
            files.append(path)
        elif lowered.endswith(".json.txt"):
            misnamed.append(Problem(FileFault.TXT_SUFFIX(name=entry.name)))
    parsed.warnings += misnamed
    return Pack(folder, info, tuple(files), parsed), subfolders


def read_pack_file(path: Path, default_name: str) -> tuple[PackInfo, ParseResult]:
    data = file_bytes(path)
    if isinstance(data, Problem):
        return PackInfo(default_name), ParseResult(str(path), problems=[data])
    return read_pack_info(data, str(path), default_name)


def _is_jam_file(path: Path) -> bool:
    data = file_bytes(path)
    return isinstance(data, bytes) and looks_like_jam(data)
