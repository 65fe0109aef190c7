"""A LEVEL, wherever it comes from: a JSON file, a jam file or a share code."""

import os
from collections.abc import Mapping
from pathlib import Path

from reforestation.errors import ReforestationError, printable, system_words
from reforestation.formats.decoding import TOO_BIG, decode
from reforestation.formats.jam import looks_like_jam, read_jam
from reforestation.formats.level_json import level_to_json, read_level
from reforestation.formats.problems import ParseResult, Problem
from reforestation.formats.share_code import looks_like_code, read_code
from reforestation.formats.tidy import MAX_TIDY_BYTES, within_the_limit
from reforestation.language import _
from reforestation.reasons.files import FileFault
from reforestation.rules import Level
from reforestation.storage.files import read_at_most, write_for_user


def load_level(source: str | os.PathLike[str]) -> Level:
    """Read a JSON file, a jam `.txt` file or a share code. Raises `LevelError`."""
    return read_source(source).require()


def is_code(source: str | os.PathLike[str]) -> bool:
    if not isinstance(source, str) or source.lower().endswith((".json", ".txt")):
        return False
    return looks_like_code(source) and not os.path.exists(source)


def read_source(source: str | os.PathLike[str], may_wait: bool = True) -> ParseResult:
    """`may_wait` lets it be a pipe, as a shell's `<(command)` is."""
    if is_code(source):
        return read_code(str(source))
    return read_file(Path(source), os.fspath(source), may_wait)


def read_file(path: Path, shown_as: str | None = None, may_wait: bool = False) -> ParseResult:
    source = shown_as or str(path)
    data = file_bytes(path, may_wait)
    if isinstance(data, Problem):
        return ParseResult(source, problems=[data])
    name = os.fsencode(path.stem).decode(errors="replace").strip() or "Untitled"
    text = decode(data)
    if isinstance(text, str) and looks_like_code(text):
        parsed = read_code(text)
        parsed.source = source
        return parsed
    is_json = isinstance(text, str) and "{" in text
    if not is_json and (path.suffix.lower() == ".txt" or looks_like_jam(data)):
        return read_jam(data, source, name)
    return read_level(data, source, name)


def file_bytes(path: Path, may_wait: bool = False) -> bytes | Problem:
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


def write_level(path: Path, level: Level, extras: Mapping[str, object] | None = None) -> None:
    data = level_to_json(level, extras).encode(errors="replace")
    if not within_the_limit(data):
        raise ReforestationError(
            _(
                "{path}: would be over the limit of 1 MB. Shorten the level's text.",
                path=printable(path),
            )
        )
    write_for_user(path, data)
