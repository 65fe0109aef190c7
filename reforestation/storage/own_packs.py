"""Making, arranging and keeping packs."""

import hashlib
import json
import os
from collections.abc import Sequence
from pathlib import Path

from reforestation.formats.fields import NOTES, read_values
from reforestation.formats.level_json import level_to_json
from reforestation.formats.pack_json import PACK_FILE, PackInfo, pack_to_json
from reforestation.formats.problems import LevelError, Problem
from reforestation.reasons import BadText
from reforestation.rules import Level
from reforestation.storage.archives import Archive, zipped
from reforestation.storage.files import unused_path, write_for_user
from reforestation.storage.folders import Folders
from reforestation.storage.level_files import file_bytes, write_level
from reforestation.storage.own_levels import delete, file_name_for, move
from reforestation.storage.packs import (
    check_pack_file,
    find_packs,
    folder_name,
    pack_at,
    pack_file_of,
)


def new_pack(folders: Folders, name: str) -> Path:
    folder = unused_path(folders.levels / Path(file_name_for(name)).stem)
    write_for_user(folder / PACK_FILE, pack_to_json(PackInfo(name)).encode())
    return folder


def change_pack(folder: Path, **changes: object) -> bool:
    """All else in its pack.json is kept. True if that had comments, which are now its notes."""
    path, entries, had_comments = pack_file_of(folder), dict[str, object](format=1), False
    if path:
        if (parsed := check_pack_file(path)).problems:
            parsed.require()
        had_comments, notes = parsed.has_comments, parsed.extras.get(NOTES)
        pairs = read_values(_bytes_of(path), parsed)[0].pairs or ()
        entries = {str(key.scalar): value.plain() for key, value in pairs}
        changes |= {NOTES: notes} if had_comments else {}
    spelled = {key.strip().lower(): key for key in entries}
    for key, value in changes.items():
        entries[spelled.get(key, key)] = value
        if not value:
            del entries[spelled.get(key, key)]
    text = json.dumps(entries, ensure_ascii=False, indent=2) + "\n"
    write_for_user(path or folder / PACK_FILE, text.encode())
    return had_comments


def move_level(path: Path, folder: Path) -> None:
    """To the end of that folder's order, if it is a pack."""
    left, joined = _order_of(path.parent), _order_of(folder)
    moved = move(path, folder / path.name)
    _keep_order(path.parent, left)
    _keep_order(folder, [*joined, moved.name])


def add_to_pack(folder: Path, level: Level) -> Path:
    order, path = _order_of(folder), unused_path(folder / file_name_for(level.name))
    write_level(path, level)
    _keep_order(folder, [*order, path.name])
    return path


def delete_level(folders: Folders, path: Path) -> None:
    order = _order_of(path.parent)
    delete(folders, path)
    _keep_order(path.parent, order)


def _order_of(folder: Path) -> list[str]:
    pack = pack_at(folder)
    return list(dict.fromkeys((*(path.name for path in pack.files), *pack.info.order)))


def _keep_order(folder: Path, names: list[str]) -> None:
    """A pack.json with comments or faults is its author's, and is left for them."""
    parsed = pack_at(folder).parsed
    if parsed.is_json and not (parsed.problems or parsed.has_comments):
        change_pack(folder, order=[name for name in names if (folder / name).exists()])


def _bytes_of(path: Path) -> bytes:
    if isinstance(data := file_bytes(path), Problem):
        raise LevelError(str(path), [data])
    return data


def as_zip(folder: Path, but_for: Path | None = None) -> bytes:
    """Its levels and pack.json files as they are, and nothing else. Raises `LevelError`."""
    files, top = {}, folder_name(folder) or "pack"
    for pack in find_packs(folder, but_for):
        for path in filter(None, (pack_file_of(pack.folder), *pack.files)):
            # A zip within the folder becomes a folder of that name, which "order" may list.
            files["/".join((top.lstrip("."), *path.relative_to(folder).parts))] = _bytes_of(path)
    try:
        Archive(data := zipped(files), top)
    except BadText as error:
        raise LevelError(str(folder), [Problem(error.reason)]) from None
    return data


def export(folders: Folders, pack: Path, name: str) -> Path:
    """Beside any earlier one, which may be all that is left of another pack of that name."""
    return _zip_into(folders.exported, pack, name)


def keep(folders: Folders, pack: Path, name: str) -> Path:
    return _zip_into(folders.levels, pack, name)


def _zip_into(folder: Path, pack: Path, name: str) -> Path:
    """Unless the same one is there."""
    data, stem = as_zip(pack), Path(file_name_for(name)).stem
    same = (path for path in folder.glob(f"{stem}*.zip") if _holds(path, data))
    if not (path := next(same, None)):
        write_for_user(path := unused_path(folder / f"{stem}.zip"), data)
    return path


def _holds(path: Path, data: bytes) -> bool:
    return os.path.isfile(path) and path.stat().st_size == len(data) and path.read_bytes() == data


def pack_of_pasted(folders: Folders, levels: Sequence[Level], name: str) -> Path:
    """It needs a file, so that play can go on in it another day."""
    files = {PACK_FILE: pack_to_json(PackInfo(name)).encode()}
    for number, level in enumerate(levels, 1):
        files[f"{number:02}-{file_name_for(level.name)}"] = level_to_json(level).encode()
    data = zipped(files)
    write_for_user(path := folders.pasted / f"{hashlib.sha256(data).hexdigest()[:12]}.zip", data)
    return path
