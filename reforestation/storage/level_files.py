"""A LEVEL, wherever it comes from: a JSON file, a jam file or a share code."""

import os
from collections.abc import Mapping
from pathlib import Path

from reforestation.errors import ReforestationError, printable, system_words
from reforestation.formats.decoding import TOO_BIG, decode
from reforestation.formats.jam import looks_like_jam, read_jam
from reforestation.formats.level_json import level_to_json, read_level
from reforestation.formats.problems import MAX_BYTES, ParseResult, Problem
from reforestation.formats.share_code import looks_like_code, read_code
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


def read_source(source: str | os.PathLike[str]) -> ParseResult:
    return read_code(str(source)) if is_code(source) else read_file(Path(source), os.fspath(source))


def read_file(path: Path, shown_as: str | None = None) -> ParseResult:
    source = shown_as or str(path)
    data = file_bytes(path)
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


def file_bytes(path: Path) -> bytes | Problem:
    try:
        if path.is_dir():
            return Problem(FileFault.IS_FOLDER())
        return TOO_BIG if path.stat().st_size > MAX_BYTES else read_at_most(path, MAX_BYTES)
    except (FileNotFoundError, ValueError):
        return Problem(FileFault.NO_SUCH_FILE())
    except OSError as error:
        return Problem(FileFault.UNREADABLE(why=system_words(error)))


def write_level(path: Path, level: Level, extras: Mapping[str, object] | None = None) -> None:
    data = level_to_json(level, extras).encode(errors="replace")
    if len(data) > MAX_BYTES:
        raise ReforestationError(
            _(
                "{path}: would be over the limit of 1 MB. Shorten the level's text.",
                path=printable(path),
            )
        )
    write_for_user(path, data)
