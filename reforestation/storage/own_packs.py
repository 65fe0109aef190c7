"""Making and arranging packs."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from reforestation.formats.fields import read_values, with_notes_and_other_keys
from reforestation.formats.level_json import level_to_json
from reforestation.formats.pack_json import PACK_FILE, PACK_FORMAT, PackInfo, pack_to_json
from reforestation.formats.problems import ParseResult
from reforestation.rules import Level
from reforestation.storage.archives import zipped
from reforestation.storage.files import unused_path, write_for_user
from reforestation.storage.folders import Folders
from reforestation.storage.level_files import refuse_if_not_unicode, required_bytes, write_level
from reforestation.storage.own_levels import delete, file_name_for, move
from reforestation.storage.packs import check_pack_file, pack_at


def new_pack(folders: Folders, name: str) -> Path:
    folder = unused_path(folders.levels / Path(file_name_for(name)).stem)
    write_for_user(folder / PACK_FILE, pack_to_json(PackInfo(name)).encode())
    return folder


def change_pack(folder: Path, **changes: object) -> bool:
    """All else in its pack.json is kept. True if that had comments, which are now its notes."""
    path, entries, parsed = pack_at(folder).pack_file, dict[str, object](), ParseResult("")
    changes = {"format": PACK_FORMAT.version, **changes}
    if path:
        if (parsed := check_pack_file(path)).problems:
            parsed.require()
        refuse_if_not_unicode(parsed)
        pairs = read_values(required_bytes(path), ParseResult(""))[0].pairs or ()
        entries = {str(key.scalar): value.plain() for key, value in pairs}
    unread = {key: value for key, value in parsed.other_keys.items() if key in changes}
    spelled = {key.strip().lower(): key for key in entries}
    for key, value in with_notes_and_other_keys(changes, parsed.notes, unread).items():
        entries[spelled.get(key, key)] = value
        if not value and key in changes:
            del entries[spelled.get(key, key)]
    text = json.dumps(entries, ensure_ascii=False, indent=2) + "\n"
    write_for_user(path or folder / PACK_FILE, text.encode())
    return parsed.has_comments


def move_level(path: Path, folder: Path) -> None:
    """The level goes to the end of that folder's order, if it is a pack."""
    left, joined = _lists_without(path), _order_of(folder)
    moved = move(path, folder / path.name)
    _keep_lists(path.parent, **left)
    _keep_lists(folder, order=[*joined, moved.name])


def add_to_pack(folder: Path, level: Level) -> Path:
    order, path = _order_of(folder), unused_path(folder / file_name_for(level.name))
    write_level(path, level)
    _keep_lists(folder, order=[*order, path.name])
    return path


def delete_level(folders: Folders, path: Path) -> None:
    left = _lists_without(path)
    delete(folders, path)
    _keep_lists(path.parent, **left)


def _order_of(folder: Path) -> list[str]:
    pack = pack_at(folder)
    return [*(path.name for path in pack.files), *pack.info.order, *pack.info.missing]


def _lists_without(path: Path) -> dict[str, list[str]]:
    """The lists of its pack.json that must change once the level is gone."""
    side = list(pack_at(path.parent).info.side)
    lists = {"order": _order_of(path.parent)} | ({"side": side} if path.name in side else {})
    return {key: [name for name in names if name != path.name] for key, names in lists.items()}


def _keep_lists(folder: Path, **lists: list[str]) -> None:
    """A pack.json that would change in any other way is left for its author."""
    parsed = pack_at(folder).parsed
    if parsed.is_json and not (parsed.problems or parsed.has_comments or parsed.code_page):
        change_pack(folder, **{key: list(dict.fromkeys(names)) for key, names in lists.items()})


def pack_of_pasted(folders: Folders, levels: Sequence[Level], name: str) -> Path:
    """Pasted levels get a file, so that play can go on in them another day."""
    files = {PACK_FILE: pack_to_json(PackInfo(name)).encode()}
    for number, level in enumerate(levels, 1):
        files[f"{number:02}-{file_name_for(level.name)}"] = level_to_json(level).encode()
    data = zipped(files)
    write_for_user(path := folders.pasted / f"{hashlib.sha256(data).hexdigest()[:12]}.zip", data)
    return path
