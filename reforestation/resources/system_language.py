"""The languages that the player has told their system that they read."""

import locale
import os
import sys
from pathlib import Path


def system_languages(platform: str = sys.platform) -> list[str]:
    """The favourite comes first. Windows and the Finder start a program with no such variable."""
    usual = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if wishes := [*filter(None, (*os.environ.get("LANGUAGE", "").split(":"), usual))]:
        return wishes
    return _of_windows() if platform == "win32" else _of_macos() if platform == "darwin" else []


def is_traditional(details: list[str]) -> bool:
    """Whether the script and region that follow `zh`, in lower case, mean Traditional."""
    return "hans" not in details and not {"hant", "tw", "hk", "mo"}.isdisjoint(details)


def _of_windows() -> list[str]:
    """The language of Windows' menus. `locale.getlocale` would give that of its dates."""
    import ctypes

    number = ctypes.windll.kernel32.GetUserDefaultUILanguage()  # type: ignore[attr-defined]
    # Python calls Simplified and Traditional Chinese without a region zh_CHS and zh_CHT.
    return [locale.windows_locale.get(number, "").replace("CHT", "TW")]


def _of_macos() -> list[str]:
    import plistlib

    path = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
    try:
        return list(plistlib.loads(path.read_bytes()).get("AppleLanguages", ()))
    except (OSError, ValueError):
        return []
