"""A LEVEL, wherever it comes from: a JSON file, a jam file or a share code."""

import os
import warnings
from pathlib import Path

from reforestation.errors import ReforestationError, log, printable
from reforestation.formats.decoding import decode, file_name_as_text
from reforestation.formats.jam import looks_like_jam, read_jam
from reforestation.formats.land_json import land_to_json
from reforestation.formats.level_json import level_to_json, read_level
from reforestation.formats.problems import LevelError, LevelWarning, ParseResult, Problem, listed
from reforestation.formats.share_code import find_codes, looks_like_code
from reforestation.formats.tidy import within_the_limit
from reforestation.language import N_, _
from reforestation.reasons.files import CodeFault, FileFault, ZipFault
from reforestation.rules import UNTITLED, Level
from reforestation.rules.land import Land
from reforestation.storage.files import write_for_user
from reforestation.storage.locations import InZip, locate

OTHER_ARCHIVES = ".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".zst"
_SPREADSHEETS = ".csv", ".tsv", ".xls", ".xlsx", ".ods", ".numbers"


def load_level(source: str | os.PathLike[str]) -> Level:
    """Read a JSON file, a jam `.txt` file or a share code. Raises `LevelError`."""
    return require_and_warn(read_source(source))


def require_and_warn(parsed: ParseResult) -> Level:
    """The level, with a Python warning for each one that a command would print."""
    level = parsed.require()
    for line in listed(parsed.warnings):
        warnings.warn(f"{printable(parsed.source)}: {line}", LevelWarning, stacklevel=3)
    return level


def is_code(source: str | os.PathLike[str]) -> bool:
    if not isinstance(source, str) or source.lower().endswith((".json", ".txt")):
        return False
    if os.path.exists(source):
        return False
    return looks_like_code(source) or any(map(_is_surely_a_code, find_codes(source)))


def _is_surely_a_code(parsed: ParseResult) -> bool:
    """A damaged one may only be part of a mistyped path."""
    return bool(parsed.level) or parsed.problems[0].reason.code is not CodeFault.DAMAGED


def read_source(source: str | os.PathLike[str], may_wait: bool = True) -> ParseResult:
    """`may_wait` lets it be a pipe, as a shell's `<(command)` is."""
    if is_code(source):
        return _only(find_codes(str(source)))
    return read_file(Path(source), os.fspath(source), may_wait)


def read_file(path: Path, shown_as: str | None = None, may_wait: bool = False) -> ParseResult:
    source = shown_as or str(path)
    data, suffix = locate(path).read(may_wait=may_wait), path.suffix.lower()
    if isinstance(data, Problem):
        parsed = ParseResult(source, problems=[data])
    else:
        try:
            parsed = read_any(data, source, name_from(path), jam=suffix == ".txt")
        except Exception:  # one file must not stop a whole list from showing
            log.exception("cannot read %s", printable(source))
            return ParseResult(source, problems=[Problem(FileFault.UNEXPECTED())])
    if not parsed.level and suffix in OTHER_ARCHIVES + _SPREADSHEETS and os.path.isfile(path):
        cause = FileFault.IS_SPREADSHEET if suffix in _SPREADSHEETS else FileFault.OTHER_ARCHIVE
        return ParseResult(source, problems=[Problem(cause())])
    for each in filter(None, (parsed, parsed.as_land)):
        each.path = Path(os.path.abspath(path))
    return parsed


def name_from(path: Path) -> str:
    return file_name_as_text(path.stem).strip() or UNTITLED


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
    """The codes in a message, or in a file that holds one."""
    if is_code(source):
        return find_codes(source)
    data = locate(Path(source)).read()
    return [] if isinstance(data, Problem) else codes_in(data)


def codes_in(data: bytes) -> list[ParseResult]:
    """JSON has no codes, though its text may quote one."""
    found = decode(data)
    return [] if isinstance(found, Problem) or "{" in found.text else find_codes(found.text)


def _only(codes: list[ParseResult]) -> ParseResult:
    if len(codes) == 1:
        return codes[0]
    several = Problem(CodeFault.SEVERAL_CODES(count=len(codes)))
    return ParseResult(codes[0].source, problems=[several])


def required_bytes(path: Path) -> bytes:
    """Raises `LevelError`."""
    if isinstance(data := locate(path).read(), Problem):
        raise LevelError(str(path), [data])
    return data


def refuse_if_zipped(path: Path) -> None:
    if isinstance(place := locate(path), InZip) and place.parts:
        raise LevelError(str(path), [Problem(ZipFault.READ_ONLY())])


def refuse_if_not_unicode(parsed: ParseResult) -> None:
    """Text that is not Unicode may have been misread, so it is never rewritten."""
    if parsed.code_page:
        raise LevelError(parsed.source, [Problem(FileFault.NOT_REWRITTEN())])


def write_level(path: Path, level: Level) -> None:
    _write_text(path, level_to_json(level))


def write_land(path: Path, land: Land) -> None:
    _write_text(path, land_to_json(land))


def _write_text(path: Path, text: str) -> None:
    refuse_if_zipped(path)
    data = text.encode(errors="replace")
    if not within_the_limit(data):
        too_big = N_("{path}: would be over the limit of 1 MB. Shorten the level's text.")
        raise ReforestationError(_(too_big, path=printable(path)))
    write_for_user(path, data)
