"""The player's own folder of levels."""

import re
import shutil
from dataclasses import replace
from pathlib import Path

from reforestation.errors import ReforestationError, printable, system_words
from reforestation.language import N_, _
from reforestation.rules import Card, Level
from reforestation.storage.files import patiently, unused_path
from reforestation.storage.folders import Folders
from reforestation.storage.level_files import read_file, write_level

STARTER = Level(board=("#...", "..LL", "#..."), hand=(Card.FOREST, Card.LAKE))
_RESERVED = re.compile(r"pack|con|prn|aux|nul|(com|lpt)[0-9]")


def starter() -> Level:
    return replace(STARTER, name=_("My level"))


def file_name_for(title: str) -> str:
    """Only letters, digits and hyphens, so that no title can name another folder or a device."""
    stem = "-".join(re.findall(r"[^\W_]+", title.lower()))[:40].strip("-") or "level"
    return f"{stem}-level.json" if _RESERVED.fullmatch(stem) else f"{stem}.json"


def add_level(folders: Folders, level: Level) -> Path:
    path = unused_path(folders.levels / file_name_for(level.name))
    write_level(path, level)
    return path


def duplicate(path: Path) -> Path:
    parsed = read_file(path)
    level = parsed.require()
    copy = unused_path(path.with_suffix(".json"))
    write_level(copy, replace(level, name=_("{name} (copy)", name=level.name)), parsed.extras)
    return copy


def rename(path: Path, title: str) -> bool:
    """A JSON file keeps its own name, and so its place in its pack. A jam file has only that.

    True if it had comments, which are now its notes.
    """
    parsed = read_file(path)
    level = parsed.require()
    if path.suffix.lower() == ".json":
        write_level(path, replace(level, name=title), parsed.extras)
    elif (renamed := path.with_name(file_name_for(title)).with_suffix(path.suffix)) != path:
        move(path, renamed)
    return parsed.has_comments


def delete(folders: Folders, path: Path) -> None:
    move(path, folders.data / "deleted-levels" / path.name)


def move(path: Path, target: Path) -> Path:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        patiently(shutil.move, path, target := unused_path(target))
    except OSError as error:
        message = N_("{name}: cannot be moved: {why}. Check its folder's permissions.")
        fault = _(message, name=path.name, why=system_words(error))
        raise ReforestationError(printable(fault)) from None
    return target
