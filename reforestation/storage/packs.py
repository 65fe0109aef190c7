"""Folders and zips of levels. Listing one reads no JSON level, so thousands open at once."""

import logging
import os
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from reforestation.errors import printable, system_words
from reforestation.formats.decoding import file_name_as_text
from reforestation.formats.jam import looks_like_jam
from reforestation.formats.pack_json import PACK_FILE, PackInfo, read_pack_info
from reforestation.formats.problems import ParseResult, Problem
from reforestation.formats.theme_names import known_theme
from reforestation.reasons import Reason
from reforestation.reasons.files import FileFault, ZipFault
from reforestation.rules import Level
from reforestation.storage.archives import Archive, inside_zip, is_zip, real_path
from reforestation.storage.level_files import OTHER_ARCHIVES, file_bytes, is_code

log = logging.getLogger("reforestation")


@dataclass(frozen=True, slots=True)
class Pack:
    folder: Path
    info: PackInfo
    files: tuple[Path, ...]
    # What was wrong with the folder itself or its pack.json.
    parsed: ParseResult
    other_files: tuple[Path, ...] = ()  # less those that are hidden, and schemas

    @property
    def theme(self) -> str:
        return _theme(self.info, self.folder)

    @property
    def is_zipped(self) -> bool:
        return inside_zip(self.folder) is not None


def is_pack(path: Path) -> bool:
    """A folder, a zip, or a folder in a zip."""
    if inside := inside_zip(path):
        return not inside.parts or (
            isinstance(inside.archive, Archive) and inside.parts in inside.archive.folders
        )
    return os.path.isdir(path)


def folder_name(folder: Path) -> str:
    if not (inside := inside_zip(folder)):
        name = os.path.basename(os.path.realpath(folder))
    elif not inside.parts and isinstance(inside.archive, Archive):
        name = inside.archive.name
    else:
        name = folder.stem if folder.suffix.lower() == ".zip" else folder.name
    return file_name_as_text(name)


def pack_file_of(folder: Path) -> Path | None:
    names = _names_in(folder)
    found = () if isinstance(names, Problem) else names.items()
    return next(
        (folder / n for n, is_folder in found if n.lower() == PACK_FILE and not is_folder), None
    )


def theme_of_folder(folder: Path) -> str:
    """As `Pack.theme`, without looking at the levels."""
    return _theme(_info_of(folder), folder)


def _info_of(folder: Path) -> PackInfo:
    path = pack_file_of(folder)
    return _read_pack_file(path, "", ())[0] if path else PackInfo("")


def apart_from_its_pack(level: Level, source: str | os.PathLike[str]) -> Level:
    """With the theme and the author that it had from its place, for a code or a copy."""
    if is_code(source):
        return level
    folder = Path(os.path.abspath(source)).parent
    author = level.author or _info_of(folder).author
    if not (author or is_zip(folder)):  # the folder may be one chapter of a pack
        author = _info_of(folder.parent).author
    return with_theme(replace(level, author=author), theme_of_folder(folder))


def with_theme(level: Level, theme: str) -> Level:
    """Unless it has one of its own that this game knows."""
    if known_theme(level.theme) or not known_theme(theme):
        return level
    unknown = {"theme": level.theme} if level.theme else {}
    return replace(level, theme=known_theme(theme), other_keys={**level.other_keys, **unknown})


def _theme(info: PackInfo, folder: Path) -> str:
    """Failing its own, a pack takes the theme that has its folder's name, less a leading number."""
    return known_theme(info.theme) or re.sub(r"^[0-9]+-", "", folder_name(folder))


def natural_key(name: str) -> tuple[list[str | tuple[int, str]], str]:
    """Sorts 2 before 10, whatever the letter case."""
    parts = re.split(r"([0-9]+)", name.casefold())
    # By length and then by digits, since Python refuses to convert a very long number.
    numbers = [(len(digits := part.lstrip("0")), digits) for part in parts]
    return [numbers[at] if at % 2 else part for at, part in enumerate(parts)], name


def is_schema(name: str) -> bool:
    return name.lower().endswith(".schema.json")


def is_reserved(name: str) -> bool:
    return name.lower() == PACK_FILE or is_schema(name)


def find_packs(folder: Path, but_for: Path | None = None) -> list[Pack]:
    """The folder, then its subfolders, less those of which there is nothing to say."""
    return [
        pack
        for pack in every_folder(folder, but_for)
        if pack.files or pack.parsed.problems or pack.parsed.warnings or pack.parsed.is_json
    ]


def every_folder(folder: Path, but_for: Path | None = None) -> Iterator[Pack]:
    seen, waiting = {but_for and real_path(but_for)}, [folder]
    while waiting:
        folder = waiting.pop()
        # A link may lead back to a folder above it.
        if (real := real_path(folder)) in seen:
            continue
        seen.add(real)
        try:
            pack, subfolders = _read_folder(folder)
        except Exception:  # one file must not stop a whole list from showing
            log.exception("cannot list %s", printable(folder))
            failure = ParseResult(str(folder), problems=[Problem(FileFault.UNEXPECTED())])
            pack, subfolders = Pack(folder, PackInfo(folder.name), (), failure), []
        yield pack
        waiting += reversed(subfolders)


@dataclass
class _Listing:
    """What a folder holds, in name order."""

    files: list[Path] = field(default_factory=list)
    subfolders: list[Path] = field(default_factory=list)
    other_files: list[Path] = field(default_factory=list)
    pack_file: Path | None = None
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    @property
    def names(self) -> list[str]:
        return [path.name for path in (*self.files, *self.subfolders)]


def _names_in(folder: Path) -> dict[str, bool] | Problem:
    """Each with whether it is a folder."""
    if inside := inside_zip(folder):
        archive, parts, _file = inside
        if isinstance(archive, Problem):
            return archive
        return {name: (*parts, name) in archive.folders for name in archive.folders.get(parts, ())}
    try:
        with os.scandir(folder) as scan:
            # Reading a pipe would wait for ever. A broken link is listed, so that it is reported.
            entries = [
                e for e in scan if os.path.isfile(e) or os.path.isdir(e) or not os.path.exists(e)
            ]
            return {entry.name: os.path.isdir(entry) for entry in entries}
    except OSError as error:
        return Problem(FileFault.UNREADABLE_FOLDER(why=system_words(error)))


def _why_not_a_pack(zip_file: Path) -> Reason | None:
    inside = inside_zip(zip_file)
    if not inside or inside.parts:
        return ZipFault.NESTED() if inside else FileFault.NO_SUCH_FILE()
    return inside.archive.reason if isinstance(inside.archive, Problem) else None


def _list_folder(folder: Path) -> _Listing:
    if isinstance(names := _names_in(folder), Problem):
        return _Listing(problems=[names])
    found = _Listing()
    if page := _code_page_of_names(folder):
        found.warnings.append(Problem(ZipFault.NAMES_NOT_UNICODE(page=page)))
    for name in sorted(names, key=lambda name: (natural_key(Path(name).stem), name)):
        path, lowered = folder / name, name.lower()
        if lowered.startswith(".") or is_schema(lowered) or name == "__MACOSX":
            continue
        if names[name]:
            found.subfolders.append(path)
        elif lowered.endswith(".zip") and not (why := _why_not_a_pack(path)):
            if not _was_made_of_its_folder(path):
                found.subfolders.append(path)
        elif lowered == PACK_FILE:
            found.pack_file = path
        elif lowered.endswith(".json") or (lowered.endswith(".txt") and _is_jam_file(path)):
            found.files.append(path)
        else:
            found.other_files.append(path)
            # Only warnings, as these may have nothing to do with the game.
            if lowered.endswith(".zip"):
                found.warnings.append(Problem(FileFault.ZIP_PASSED_OVER(name=name, why=why)))
            elif lowered.endswith(OTHER_ARCHIVES):
                why = FileFault.OTHER_ARCHIVE()
                found.warnings.append(Problem(FileFault.ZIP_PASSED_OVER(name=name, why=why)))
            elif lowered.endswith((".json.txt", ".json5", ".jsonc")):
                found.warnings.append(Problem(FileFault.TXT_SUFFIX(name=name)))
    return found


def _code_page_of_names(folder: Path) -> int | None:
    """Only at the top of a zip, so that it is told once."""
    if (inside := inside_zip(folder)) and not inside.parts and isinstance(inside.archive, Archive):
        return inside.archive.code_page
    return None


def _was_made_of_its_folder(zip_file: Path) -> bool:
    """As by `pack . -o mine.zip`. Were it listed, the folder would hold each level twice."""
    inside = inside_zip(zip_file)
    if not inside or not isinstance(archive := inside.archive, Archive):
        return False
    for folder in real_path(zip_file).parents:
        if [folder.name] == archive.outer_folders[:1]:
            root = folder.parent.joinpath(*archive.outer_folders)
            copies = {root.joinpath(*parts): zip_file.joinpath(*parts) for parts in archive.files}
            return all(map(os.path.isfile, copies)) and any(
                file_bytes(original) == file_bytes(copy) for original, copy in copies.items()
            )
    return False


def _read_folder(folder: Path) -> tuple[Pack, list[Path]]:
    found, name = _list_folder(folder), folder_name(folder)
    info, parsed = PackInfo(name), ParseResult(str(folder), problems=found.problems)
    if found.pack_file:
        info, parsed = _read_pack_file(found.pack_file, name, found.names)
    parsed.warnings[:0] = found.warnings  # garbled names would explain a wrong order
    places = {listed: at for at, listed in enumerate(info.order)}
    for paths in found.files, found.subfolders:
        paths.sort(key=lambda path: places.get(path.name, len(places)))
    pack = Pack(folder, info, tuple(found.files), parsed, tuple(found.other_files))
    return pack, found.subfolders


def pack_at(folder: Path) -> Pack:
    return _read_folder(folder)[0]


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
