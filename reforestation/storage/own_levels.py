"""The player's own folder of levels."""

import re
import shutil
import sys
from dataclasses import replace
from pathlib import Path

from reforestation.errors import ReforestationError, error_text, printable
from reforestation.formats.decoding import file_name_as_text
from reforestation.language import N_, _
from reforestation.rules import Card, Level
from reforestation.storage.files import unused_path, with_retries, write_for_user
from reforestation.storage.folders import Folders
from reforestation.storage.level_files import (
    read_file,
    refuse_if_not_unicode,
    required_bytes,
    write_level,
)
from reforestation.storage.locations import locate

STARTER = Level(board=("#...", "..LL", "#..."), hand=(Card.FOREST, Card.LAKE))
DELETED = "deleted-levels"  # beside the levels and the drafts
_RESERVED = re.compile(r"pack|con|prn|aux|nul|(com|lpt)[0-9]")


def starter() -> Level:
    return replace(STARTER, name=_("My level"))


def file_name_for(title: str) -> str:
    """Keeps only letters, digits and hyphens, so that no title names a folder or a device."""
    encoding = sys.getfilesystemencoding()
    spelt = file_name_as_text(title).lower().encode(encoding, "ignore").decode(encoding)
    stem = "-".join(re.findall(r"[^\W_]+", spelt))[:40].strip("-") or "level"
    return f"{stem}-level.json" if _RESERVED.fullmatch(stem) else f"{stem}.json"


def is_own(folders: Folders, path: Path) -> bool:
    return locate(path).real_path.is_relative_to(folders.levels.resolve())


def add_level(folders: Folders, level: Level) -> Path:
    path = unused_path(folders.levels / file_name_for(level.name))
    write_level(path, level)
    return path


def duplicate(path: Path) -> Path:
    level = read_file(path).require()
    copy = unused_path(path.with_suffix(".json"))
    write_level(copy, replace(level, name=_("{name} (copy)", name=level.name)))
    return copy


def rename(path: Path, title: str) -> bool:
    """A JSON file keeps its own name, and so its place in its pack. A jam file has only that.

    True if it had comments, which are now its notes.
    """
    parsed = read_file(path)
    level = parsed.require()
    if path.suffix.lower() == ".json":
        refuse_if_not_unicode(parsed)
        # A file that holds a share code may hold other words too.
        write_level(path if parsed.is_json else unused_path(path), replace(level, name=title))
    elif (renamed := path.with_name(file_name_for(title)).with_suffix(path.suffix)) != path:
        move(path, renamed)
    return parsed.has_comments


def delete(folders: Folders, path: Path) -> None:
    move(path, folders.data / DELETED / path.name)


def copy_aside(path: Path, folder: Path) -> None:
    write_for_user(unused_path(folder / path.name), required_bytes(path))


def move(path: Path, target: Path) -> Path:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with_retries(shutil.move, path, target := unused_path(target))
    except OSError as error:
        message = N_("{name}: cannot be moved: {why}. Check its folder's permissions.")
        fault = _(message, name=path.name, why=error_text(error))
        raise ReforestationError(printable(fault)) from None
    return target
