"""Where `assets/` and `levels/` are: inside the package, but beside it in a checkout."""

import json
import os
import sys
from pathlib import Path

from reforestation.errors import ReforestationError, printable
from reforestation.language import N_, _

FROZEN = hasattr(sys, "frozen")  # a download, whose program is the game and no Python
_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent
ASSETS = _ROOT / "assets"
LEVELS = _ROOT / "levels"
LOCALE = ASSETS / "locale"
PUFFS = ASSETS / "puffs.png"
CLOUDS = ASSETS / "clouds.jpg"
GRAIN = ASSETS / "grain.png"


def is_shipped(path: Path) -> bool:
    return os.path.exists(path) and Path(os.path.realpath(path)).is_relative_to(LEVELS)


def asset_text(path: Path) -> str:
    """Reads any form of Unicode. Other bytes can only be in a name or a comment, so may go."""
    data = path.read_bytes()
    text = data.decode(json.detect_encoding(data), errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def unreadable_asset(path: Path, error: Exception) -> ReforestationError:
    message = N_("{path}: cannot be read ({error}). Mend it, or restore the game's own.")
    return ReforestationError(printable(_(message, path=path, error=error)))
