"""A LEVEL, wherever it comes from: a JSON file, a jam file or a share code."""

import os
from collections.abc import Mapping
from pathlib import Path

from reforestation.errors import ReforestationError, printable, system_words
from reforestation.formats.decoding import TOO_BIG, decode
from reforestation.formats.jam import looks_like_jam, read_jam
from reforestation.formats.level_json import level_to_json, read_level
from reforestation.formats.problems import LevelError, ParseResult, Problem
from reforestation.formats.share_code import find_codes, looks_like_code
from reforestation.formats.tidy import MAX_TIDY_BYTES, within_the_limit
from reforestation.language import _
from reforestation.reasons.files import CodeFault, FileFault, ZipFault
from reforestation.rules import UNTITLED, Level
from reforestation.storage.archives import inside_zip
from reforestation.storage.files import read_at_most, write_for_user


OTHER_ARCHIVES = ".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".zst"


def load_level(source: str | os.PathLike[str]) -> Level:
    """Read a JSON file, a jam `.txt` file or a share code. Raises `LevelError`."""
    return read_source(source).require()


def is_code(source: str | os.PathLike[str]) -> bool:
    if not isinstance(source, str) or source.lower().endswith((".json", ".txt")):
        return False
    if os.path.exists(source):
        return False
    return looks_like_code(source) or any(parsed.level for parsed in find_codes(source))


def read_source(source: str | os.PathLike[str], may_wait: bool = True) -> ParseResult:
    """`may_wait` lets it be a pipe, as a shell's `<(command)` is."""
    if is_code(source):
        return _only(find_codes(str(source)))
    return read_file(Path(source), os.fspath(source), may_wait)


def read_file(path: Path, shown_as: str | None = None, may_wait: bool = False) -> ParseResult:
    source = shown_as or str(path)
    data = file_bytes(path, may_wait)
    if isinstance(data, Problem):
        return ParseResult(source, problems=[data])
    return read_any(data, source, name_from(path), jam=path.suffix.lower() == ".txt")


def name_from(path: Path) -> str:
    """For a level that gives none."""
    return os.fsencode(path.stem).decode(errors="replace").strip() or UNTITLED


def read_any(data: bytes, source: str, name: str, jam: bool = False) -> ParseResult:
    """JSON, a message with a share code, or a jam level, which `jam` makes the last resort."""
    if codes := codes_in(data):
        parsed = _only(codes)
        parsed.source = source
        return parsed
    if b"{" not in data and (jam or looks_like_jam(data)):
        return read_jam(data, source, name)
    return read_level(data, source, name)


def codes_of(source: str) -> list[ParseResult]:
    """Those in a message, or in a file that holds one."""
    if is_code(source):
        return find_codes(source)
    data = file_bytes(Path(source))
    return [] if isinstance(data, Problem) else codes_in(data)


def codes_in(data: bytes) -> list[ParseResult]:
    """None in JSON, whose text may quote one."""
    found = decode(data)
    return [] if isinstance(found, Problem) or "{" in found.text else find_codes(found.text)


def _only(codes: list[ParseResult]) -> ParseResult:
    if len(codes) == 1:
        return codes[0]
    several = Problem(CodeFault.SEVERAL_CODES(count=len(codes)))
    return ParseResult(codes[0].source, problems=[several])


def file_bytes(path: Path, may_wait: bool = False) -> bytes | Problem:
    if inside := inside_zip(path):
        archive, parts, _file = inside
        if isinstance(archive, Problem):
            return archive
        return (
            Problem(FileFault.IS_PACK())
            if parts in archive.folders
            else archive.read(parts, MAX_TIDY_BYTES)
        )
    try:
        if path.is_dir():
            return Problem(FileFault.IS_FOLDER())
        if path.stat().st_size > MAX_TIDY_BYTES:
            return TOO_BIG
        return read_at_most(path, MAX_TIDY_BYTES, may_wait)
    except (FileNotFoundError, ValueError):
        return Problem(FileFault.NO_SUCH_FILE())
    except OSError as error:
        return Problem(FileFault.UNREADABLE(why=system_words(error)))


def refuse_if_zipped(path: Path) -> None:
    if (inside := inside_zip(path)) and inside.parts:
        raise LevelError(str(path), [Problem(ZipFault.READ_ONLY())])


def write_level(path: Path, level: Level, extras: Mapping[str, object] | None = None) -> None:
    refuse_if_zipped(path)
    data = level_to_json(level, extras).encode(errors="replace")
    if not within_the_limit(data):
        raise ReforestationError(
            _(
                "{path}: would be over the limit of 1 MB. Shorten the level's text.",
                path=printable(path),
            )
        )
    write_for_user(path, data)
