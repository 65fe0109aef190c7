"""The errors that reach a user as a message, how their text is made safe, and the log."""

import logging
import unicodedata

log = logging.getLogger("reforestation")
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class ReforestationError(Exception):
    """A fault in a level, a move or the machine. The message says where, and what to do."""


class JobFailed(ReforestationError):
    """Work in another process gave no result."""


def printable(text: object) -> str:
    """One line in which users' text cannot move the cursor, or forge another line."""
    if (text := str(text)).isprintable():
        return text
    return "".join(
        char.encode("unicode_escape").decode()
        if unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in _DIRECTION_OVERRIDES
        else char
        for char in text
    )


def error_text(error: OSError) -> str:
    """The system's own words, fit for the middle of a sentence."""
    words = error.strerror or str(error) or type(error).__name__
    return words[0].lower() + words[1:]
