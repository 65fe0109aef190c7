"""Bytes to text, as editors on any system save it, and the characters that nobody can see."""

import re
from typing import NamedTuple

from reforestation.formats.problems import Problem
from reforestation.formats.tidy import within_the_limit
from reforestation.reasons.files import FileFault

TOO_BIG = Problem(FileFault.TOO_BIG())
ZIP_START = b"PK\3\4"
# Soft hyphens, spaces of no width, and marks of direction, all of which chats slip in.
INVISIBLE = "\u00ad\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff"
_INVISIBLE = re.compile(f"[{INVISIBLE}]")


class Decoded(NamedTuple):
    text: str
    encoding: str


def decoded(data: bytes, eight_bit: str = "cp1252") -> Decoded | None:
    from charset_normalizer import from_bytes  # slow to load, and a worker reads no files

    # With next to no sample there is no guessing: text that is good UTF-8 is always taken as that.
    no_guessing = {"steps": 1, "chunk_size": 1, "threshold": 1e9, "preemptive_behaviour": False}
    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", eight_bit], **no_guessing).best()  # type: ignore[arg-type]
    return None if best is None else Decoded(str(best), best.encoding)


def decode(data: bytes) -> Decoded | Problem:
    """The text with plain line ends, or why there is none."""
    if data.startswith(ZIP_START):
        return Problem(FileFault.IS_ZIP())
    if not within_the_limit(data):
        return TOO_BIG
    if data.startswith(b"{\\rtf"):
        return Problem(FileFault.RICH_TEXT())
    if not (found := decoded(data)) or "\0" in found.text:
        return Problem(FileFault.NOT_TEXT())
    return found._replace(text=found.text.replace("\r\n", "\n").replace("\r", "\n"))


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)
