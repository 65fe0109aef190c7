"""Folders and zips of levels. Listing one reads no JSON level, so thousands open at once."""

import os
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from reforestation.errors import log, printable
from reforestation.formats.jam import looks_like_jam
from reforestation.formats.looks import Look
from reforestation.formats.pack_json import PACK_FILE, PackInfo, read_pack_info
from reforestation.formats.problems import ParseResult, Problem
from reforestation.formats.theme_names import known_theme
from reforestation.formats.tidy import LONGEST_COPY
from reforestation.reasons import Reason
from reforestation.reasons.files import FileFault, ZipFault
from reforestation.rules import Level
from reforestation.storage.archives import Archive
from reforestation.storage.level_files import OTHER_ARCHIVES
from reforestation.storage.locations import InZip, Location, OnDisk, is_zip, locate


@dataclass(frozen=True, slots=True)
class Pack:
    place: Location
    info: PackInfo
    parsed: ParseResult  # what was wrong with the folder itself or its pack.json
    pack_file: Path | None = None
    files: tuple[Path, ...] = ()  # the route, and then the side levels
    subfolders: tuple[Location, ...] = ()
    other_files: tuple[Path, ...] = ()  # less those that are hidden, and schemas

    @property
    def folder(self) -> Path:
        return self.place.path

    @property
    def look(self) -> Look:
        return _look(self.info, self.place)

    @property
    def is_zipped(self) -> bool:
        return isinstance(self.place, InZip)


def is_pack(path: Path) -> bool:
    """Whether it is a folder, a zip, or a folder in a zip."""
    return locate(path).is_folder


def look_of_folder(folder: Path) -> Look:
    """The same as `Pack.look`, but it does not look at the levels."""
    place = locate(folder)
    return _look(_info_of(place), place)


def _info_of(folder: Location) -> PackInfo:
    names = folder.names()
    for name in () if isinstance(names, Problem) else names:
        if name.lower() == PACK_FILE:
            return _read_pack_file(folder / name, "", ())[0]
    return PackInfo("")


def with_pack_details(level: Level, path: Path | None) -> Level:
    """The level with the look and the author of its folder, for a code or a copy."""
    if not path:
        return level
    folder = path.parent
    author = level.author or _info_of(locate(folder)).author
    if not (author or is_zip(folder)):  # the folder may be one chapter of a pack
        author = _info_of(locate(folder.parent)).author
    return look_of_folder(folder).given_to(replace(level, author=author))


def _look(info: PackInfo, folder: Location) -> Look:
    """Failing its own, a pack takes the theme that has its folder's name, less a leading number."""
    return Look(
        known_theme(info.theme) or re.sub(r"^[0-9]+-", "", folder.folder_name), info.palette
    )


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


def every_folder(top: Path, but_for: Path | None = None) -> Iterator[Pack]:
    seen, waiting = {but_for and locate(but_for).real_path}, [locate(top)]
    while waiting:
        folder = waiting.pop()
        # A link may lead back to a folder above it.
        if (real := folder.real_path) in seen:
            continue
        seen.add(real)
        try:
            pack = _read_folder(folder)
        except Exception:  # one file must not stop a whole list from showing
            log.exception("cannot list %s", printable(folder.path))
            failure = ParseResult(str(folder.path), problems=[Problem(FileFault.UNEXPECTED())])
            pack = Pack(folder, PackInfo(folder.path.name), failure)
        yield pack
        waiting += reversed(pack.subfolders)


@dataclass
class _Listing:
    """What a folder holds, in name order."""

    files: list[Location] = field(default_factory=list)
    subfolders: list[Location] = field(default_factory=list)
    other_files: list[Path] = field(default_factory=list)
    pack_file: Location | None = None
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    @property
    def names(self) -> list[str]:
        return [place.path.name for place in (*self.files, *self.subfolders)]


def _list_folder(folder: Location) -> _Listing:
    found = _Listing()
    match folder:
        case InZip(archive=Archive(code_page=int(page)), parts=()):
            found.warnings.append(Problem(ZipFault.NAMES_NOT_UNICODE(page=page)))
    if isinstance(names := folder.names(), Problem):
        return _Listing(problems=[names])
    for name in sorted(names, key=lambda name: (natural_key(Path(name).stem), name)):
        lowered = name.lower()
        if lowered.startswith(".") or is_schema(lowered) or name == "__MACOSX":
            continue
        place = folder / name
        if warning := _why_passed_over(place):
            found.other_files.append(place.path)
            found.warnings.append(Problem(warning))
        elif place.is_folder:
            if not _is_zip_of_its_own_folder(place):
                found.subfolders.append(place)
        elif lowered == PACK_FILE:
            found.pack_file = place
        elif lowered.endswith(".json") or (lowered.endswith(".txt") and _is_jam_file(place)):
            found.files.append(place)
        else:
            found.other_files.append(place.path)
            if lowered.endswith((".json.txt", ".json5", ".jsonc")):
                found.warnings.append(Problem(FileFault.TXT_SUFFIX(name=name)))
    return found


def _why_passed_over(place: Location) -> Reason | None:
    """A warning for an archive that cannot be read. It may have nothing to do with the game."""
    name = place.path.name
    if isinstance(place, InZip) and isinstance(place.archive, Problem):
        why = place.archive.reason
    elif not name.lower().endswith((".zip", *OTHER_ARCHIVES)) or place.is_folder:
        return None
    elif name.lower().endswith(".zip"):
        why = ZipFault.NESTED() if isinstance(place, InZip) else FileFault.NO_SUCH_FILE()
    else:
        why = FileFault.OTHER_ARCHIVE()
    return FileFault.ZIP_PASSED_OVER(name=name, why=why)


def _is_zip_of_its_own_folder(place: Location) -> bool:
    """`pack . -o mine.zip` makes one. Were it listed, the folder would hold each level twice."""
    if isinstance(place, OnDisk) or place.parts or isinstance(archive := place.archive, Problem):
        return False
    for folder in place.real_path.parents:
        if [folder.name] == archive.outer_folders[:1]:
            root = folder.parent.joinpath(*archive.outer_folders)
            originals = {root.joinpath(*parts): parts for parts in archive.files}
            return all(map(os.path.isfile, originals)) and any(
                OnDisk(path).read() == archive.read(parts, LONGEST_COPY)
                for path, parts in originals.items()
            )
    return False


def _read_folder(folder: Location) -> Pack:
    found, name = _list_folder(folder), folder.folder_name
    info, parsed = PackInfo(name), ParseResult(str(folder.path), problems=found.problems)
    if found.pack_file:
        info, parsed = _read_pack_file(found.pack_file, name, found.names)
    parsed.warnings[:0] = found.warnings  # garbled names would explain a wrong order
    ranks, side = {listed: rank for rank, listed in enumerate(info.order)}, set(info.side)
    for places in found.files, found.subfolders:
        places.sort(key=lambda place: ranks.get(place.path.name, len(ranks)))
    found.files.sort(key=lambda place: place.path.name in side)
    pack_file = found.pack_file.path if found.pack_file else None
    files = tuple(place.path for place in found.files)
    return Pack(folder, info, parsed, pack_file, files, (*found.subfolders,), (*found.other_files,))


def pack_at(folder: Path) -> Pack:
    return _read_folder(locate(folder))


def check_pack_file(path: Path) -> ParseResult:
    return _read_pack_file(locate(path), "", _list_folder(locate(path.parent)).names)[1]


def _read_pack_file(
    file: Location, name: str, names: Collection[str]
) -> tuple[PackInfo, ParseResult]:
    if isinstance(data := file.read(), Problem):
        return PackInfo(name), ParseResult(str(file.path), problems=[data])
    return read_pack_info(data, str(file.path), name, names)


def _is_jam_file(file: Location) -> bool:
    data = file.read()
    return isinstance(data, bytes) and looks_like_jam(data)
