"""The `theme` of a level, a pack or a code. One that this game lacks is only ever a warning."""

from reforestation.formats.problems import Problem, quoted
from reforestation.reasons.files import KeyFault
from reforestation.resources.themes import themes


def theme_names() -> list[str]:
    return [theme.name for theme in themes()]


def known_theme(written: str) -> str:
    """The theme's own name, or nothing if there is no such theme."""
    return written.lower() if written and written.lower() in theme_names() else ""


def theme_warnings(written: str, line: int | None = None) -> list[Problem]:
    if not written or known_theme(written):
        return []
    reason = KeyFault.UNKNOWN_THEME(found=quoted(written), themes=", ".join(theme_names()))
    return [Problem(reason, line)]
