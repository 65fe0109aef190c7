"""Which program a Linux desktop opens levels and packs with."""

import contextlib
import os
import re
import subprocess
from pathlib import Path

_OPENED = "application/json", "application/zip"


def _run(*command: str | Path) -> str | None:
    """What it prints, or None if it is missing or fails."""
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        english = os.environ | {"LC_ALL": "C"}
        done = subprocess.run(command, env=english, capture_output=True, check=True, timeout=20)
        return os.fsdecode(done.stdout)
    return None


def types_to_offer() -> list[str]:
    """Pins each type's default program first, or a desktop would prefer the newest to offer.

    A type with no default is left out, as any offer would become it.
    """
    return [kind for kind in _OPENED if _keep_default(kind)]


def _keep_default(kind: str) -> bool:
    found = re.match(r".*: (.+\.desktop)\n", _run("gio", "mime", kind) or "")
    return found is not None and _run("gio", "mime", kind, found[1]) is not None


def announce_changes(applications: Path) -> None:
    _run("update-desktop-database", applications)
