"""A level's bytes as text, and the characters that nobody can see or that only look right."""

import re
import unicodedata

from reforestation.formats.problems import Problem
from reforestation.formats.tidy import within_the_limit
from reforestation.reasons.files import FileFault
from reforestation.resources.code_pages import Decoded, code_pages, decoded

TOO_BIG = Problem(FileFault.TOO_BIG())
ZIP_START = b"PK\3\4"
# Soft hyphens, spaces of no width, and marks of direction, all of which chats slip in.
INVISIBLE = "\u00ad\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff"
_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_LONGEST_NAME = 255


def decode(data: bytes) -> Decoded | Problem:
    """The text with plain line ends, or why there is none."""
    if data.startswith(ZIP_START):
        return Problem(FileFault.IS_ZIP())
    if not within_the_limit(data):
        return TOO_BIG
    if data.startswith(b"{\\rtf"):
        return Problem(FileFault.RICH_TEXT())
    page = code_pages().text
    if not (found := decoded(data, page)) or "\0" in found.text:
        return Problem(FileFault.NOT_TEXT(page=page))
    return found._replace(text=found.text.replace("\r\n", "\n").replace("\r", "\n"))


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def plain_characters(text: str) -> str:
    """Undoes a phone's ellipsis, and the wide letters of East Asian keyboards."""
    if text.isascii():
        return text
    # One at a time, since normalizing a long run of accents takes the square of its length.
    plain = {ord(char): unicodedata.normalize("NFKC", char) for char in set(text)}
    return visible(text).translate(plain)


def file_name_as_text(name: str) -> str:
    """A Mac stores letters in parts, and on Linux a name may hold bytes that are no letter."""
    letters = re.sub("[\ud800-\udfff]", "\ufffd", name[:_LONGEST_NAME])
    return unicodedata.normalize("NFC", letters)
