"""How a failure reaches a player, with or without a terminal."""

import contextlib
import platform
import sys
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

from reforestation import __version__
from reforestation.errors import printable
from reforestation.host.desktop import alert
from reforestation.storage.folders import Folders

_LOG_NAME = "reforestation.log"


def report_fault(message: str, from_launcher: bool, logged: bool = False) -> None:
    if from_launcher and not logged and (path := _write_log(message)):
        message += f"\nThis is also in {printable(path)}"
    if sys.stderr:
        print(message, file=sys.stderr)
    if from_launcher:
        with contextlib.suppress(KeyboardInterrupt):
            alert(message)


def report_crash(error: Exception, from_launcher: bool, playing: bool) -> None:
    path = _write_log("".join(traceback.format_exception(error)))
    message = f"Reforestation met an unexpected error: {printable(repr(error))[:200]}"
    # Every move and edit is written as it is made, so there is nothing left to save here.
    message += "\nYour game is saved up to the last move." * playing
    if path:
        message += (
            f"\nThe details are in {printable(path)}. Please send that file with a bug report."
        )
    report_fault(message, from_launcher, logged=True)


def _write_log(details: str) -> Path | None:
    about = (
        f"Reforestation {__version__}, Python {platform.python_version()}, {platform.platform()}"
    )
    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} {about}\n{details}\n".encode(
        errors="backslashreplace"
    )
    with contextlib.suppress(OSError):
        path = Folders.of_user().logs / _LOG_NAME
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab") as file:
            file.write(entry)
        return path
    with (
        contextlib.suppress(OSError),
        tempfile.NamedTemporaryFile(suffix=f"-{_LOG_NAME}", delete=False) as spare,
    ):
        spare.write(entry)
        return Path(spare.name)
    return None
