"""Bytes to text, as editors on any system save it."""

import codecs

from reforestation.formats.problems import Problem
from reforestation.formats.tidy import within_the_limit
from reforestation.reasons.files import FileFault

TOO_BIG = Problem(FileFault.TOO_BIG())


def decode(data: bytes) -> str | Problem:
    """The text with plain line ends, or why there is none."""
    if not within_the_limit(data):
        return TOO_BIG
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = None if wide else len((data[: error.start] + b".").splitlines())
        return Problem(FileFault.NOT_UTF8(), line)
    if "\0" in text:
        return Problem(FileFault.NOT_TEXT())
    return text.replace("\r\n", "\n").replace("\r", "\n")
