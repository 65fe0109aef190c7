"""A pack as one file: to send, or to keep among the player's own."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from reforestation.formats.decoding import TOO_BIG, file_name_as_text
from reforestation.formats.problems import LevelError, Problem
from reforestation.language import short_list
from reforestation.reasons import BadText
from reforestation.reasons.files import Remark, ZipFault
from reforestation.storage.archives import MOST_UNPACKED_MB, Archive, zipped
from reforestation.storage.files import unused_path, write_for_user
from reforestation.storage.folders import Folders
from reforestation.storage.locations import Location, OnDisk, is_same_place, is_zip, locate
from reforestation.storage.own_levels import delete, file_name_for, move
from reforestation.storage.packs import every_folder, pack_at

_LICENCE_OR_READ_ME = re.compile(
    r"((un)?licen[cs]e|copying|read[-_ ]?me)([-_. ].*)?"
    r"|(\w+-licen[cs]e|copyright|notice|authors|credits)(\.txt|\.md)?",
    re.IGNORECASE,
)
_MOST_NAMED = 20


class Zipped(NamedTuple):
    data: bytes
    left_out: tuple[str, ...] = ()

    @property
    def notice(self) -> str:
        names = short_list(self.left_out, _MOST_NAMED)
        return str(Remark.LEFT_OUT(names=names)) if names else ""


def as_zip(folder: Path, but_for: Path | None = None) -> Zipped:
    """Zips the levels, pack.json files, licences and read-mes unchanged. Raises `LevelError`."""
    top = locate(folder).folder_name.lstrip(".") or "pack"
    wanted, left_out = list[Path](), list[str]()
    for pack in every_folder(folder, but_for):
        wanted += filter(None, (pack.pack_file, *pack.files))
        for path in pack.other_files:
            if _is_licence_or_read_me(path):
                wanted.append(path)
            elif not (but_for and is_same_place(path, but_for)):
                left_out.append(path.relative_to(folder).as_posix())
    files, room = {}, MOST_UNPACKED_MB << 20
    for path in wanted:
        # A zip within the folder becomes a folder of that name, which "order" may list.
        files["/".join((top, *path.relative_to(folder).parts))] = data = _bytes_of(
            locate(path), room
        )
        room -= len(data)
    try:
        Archive(data := zipped(files), top)
    except BadText as error:
        raise LevelError(str(folder), [Problem(error.reason)]) from None
    return Zipped(data, tuple(left_out))


def _is_licence_or_read_me(path: Path) -> bool:
    return bool(_LICENCE_OR_READ_ME.fullmatch(path.name)) or path.parent.name == "LICENSES"


def _bytes_of(file: Location, room: int) -> bytes:
    if isinstance(data := file.read(room), Problem):
        too_big = Problem(ZipFault.TOO_BIG_UNPACKED(most=MOST_UNPACKED_MB))
        raise LevelError(str(file.path), [too_big if data is TOO_BIG else data])
    return data


def whole_pack(pack: Path) -> Zipped:
    """A zip stays byte for byte, with all that its author put in."""
    return Zipped(_bytes_of(OnDisk(pack), MOST_UNPACKED_MB << 20)) if is_zip(pack) else as_zip(pack)


def file_name_of(pack: Path, name: str) -> str:
    """A zip that is called after its own file keeps that file's name."""
    called_after_it = is_zip(pack) and name == file_name_as_text(pack.stem)
    return pack.name if called_after_it else f"{Path(file_name_for(name)).stem}.zip"


def write_zip(path: Path, data: bytes) -> Path:
    """Writes beside any earlier zip, unless the very same is there."""
    if same := _copy_in(path.parent, data):
        return same
    write_for_user(path := unused_path(path), data)
    return path


def other_version(folders: Folders, data: bytes, name: str) -> Path | None:
    """The player's latest zip of a pack with that name, unless they have this very one."""
    if _copy_in(folders.levels, data):
        return None
    named = (path for path in _zips_in(folders.levels) if pack_at(path).info.name == name)
    return max(named, key=os.path.getmtime, default=None)


def replace_zip(folders: Folders, older: Path, data: bytes) -> Path:
    """The older one goes where deleted levels do, once the new one is safely written."""
    write_for_user(newer := unused_path(older), data)
    delete(folders, older)
    return move(newer, older)


def _zips_in(folder: Path) -> list[Path]:
    return list(filter(is_zip, folder.glob("*")))


def _copy_in(folder: Path, data: bytes) -> Path | None:
    same_size = (path for path in _zips_in(folder) if path.stat().st_size == len(data))
    return next((path for path in same_size if path.read_bytes() == data), None)
