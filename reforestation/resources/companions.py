"""Finds a file that a model names, though the name was written on another machine."""

import os
import re
from pathlib import Path, PureWindowsPath


def find_companion(written: str, folder: Path) -> Path | None:
    """Where the name says, or else anywhere under the folder, in any letter case."""
    name = PureWindowsPath(written.strip('"'))  # which takes either kind of slash
    if not name.anchor and (found := _follow(name.parts, folder)):
        return found
    wanted = _loosely(name.name)
    namesakes = [
        Path(parent, file)
        for parent, _, files in os.walk(folder)
        for file in files
        if _loosely(file) == wanted
    ]
    namesakes.sort(key=lambda path: (len(path.parts), path))
    # A copy beside the model is meant before the original, and a network share is never tried.
    if name.anchor and not name.drive.startswith("\\"):
        namesakes.append(Path(name.as_posix()))
    return next(filter(os.path.isfile, namesakes), None)


def _follow(parts: tuple[str, ...], path: Path) -> Path | None:
    for part in parts:
        exact = path / part
        if not os.path.exists(exact) and os.access(path, os.R_OK) and path.is_dir():
            exact = min(
                (p for p in path.iterdir() if _loosely(p.name) == _loosely(part)), default=exact
            )
        if not os.path.exists(path := exact):
            return None
    return path if path.is_file() else None


def _loosely(name: str) -> str:
    """Exporters turn spaces into underscores."""
    return re.sub(r"[\s_]+", " ", name).casefold()
