"""Which program a Linux desktop opens JSON files with."""

import contextlib
import os
import re
import subprocess
from pathlib import Path

JSON = "application/json"


def _run(*command: str | Path) -> str | None:
    """What it prints, or None if it is missing or fails."""
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        english = os.environ | {"LC_ALL": "C"}
        done = subprocess.run(command, env=english, capture_output=True, check=True, timeout=20)
        return os.fsdecode(done.stdout)
    return None


def keep_default_for_json() -> bool:
    """Write down the present default, or a desktop would prefer the newest program to offer.

    False if there is none, so that any offer would become it.
    """
    found = re.match(r".*: (.+\.desktop)\n", _run("gio", "mime", JSON) or "")
    return found is not None and _run("gio", "mime", JSON, found[1]) is not None


def announce_changes(applications: Path) -> None:
    _run("update-desktop-database", applications)
