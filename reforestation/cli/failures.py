"""How a failure reaches a player, with or without a terminal."""

import contextlib
import logging
import platform
import sys
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

from reforestation import __version__
from reforestation.errors import log, printable
from reforestation.host.desktop import show_on_desktop
from reforestation.language import N_, _
from reforestation.storage.folders import Folders

_LOG_NAME = "reforestation.log"


class _LogFile(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        _write_log(self.format(record))


_LOG_FILE = _LogFile(logging.ERROR)


def log_errors_to_file() -> None:
    """Logs the errors that the game outlives, such as a worker's."""
    log.addHandler(_LOG_FILE)


def report_fault(message: str, from_launcher: bool, log: Path | None = None) -> None:
    """`log` is the file that has the details already, if one does."""
    if from_launcher and not log and (log := _write_log(message)):
        message += "\n" + _("This is also in {path}", path=printable(log))
    print(message, file=sys.stderr)
    if from_launcher:
        with contextlib.suppress(KeyboardInterrupt):
            alert(message, log)


def alert(message: str, log: Path | None) -> None:
    """Shows a dialog, for a player who has no terminal to read."""
    try:
        import xdialog

        xdialog.error("Reforestation", message)
    except Exception:  # this desktop has no dialog program
        if log:
            show_on_desktop(log)


def report_crash(error: Exception, from_launcher: bool, playing: bool) -> None:
    path = _write_log("".join(traceback.format_exception(error)))
    what = printable(repr(error))[:200]
    lines = [_("Reforestation met an unexpected error: {error}", error=what)]
    if playing:
        # Every move and edit is written as it is made, so there is nothing left to save here.
        lines.append(_("Your game is saved up to the last move."))
    if path:
        details = N_("The details are in {path}. Please send that file with a bug report.")
        lines.append(_(details, path=printable(path)))
    report_fault("\n".join(lines), from_launcher, path)


def _write_log(details: str) -> Path | None:
    system = f"Python {platform.python_version()}, {platform.platform()}"
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} Reforestation {__version__}, {system}"
    entry = f"{heading}\n{details}\n".encode(errors="backslashreplace")
    with contextlib.suppress(OSError):
        path = Folders.of_user().logs / _LOG_NAME
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_file() or not path.exists():  # a pipe would wait for ever
            with path.open("ab") as file:
                file.write(entry)
            return path.resolve()  # the Store's Python keeps it elsewhere than it says
    with (
        contextlib.suppress(OSError),
        tempfile.NamedTemporaryFile(suffix=f"-{_LOG_NAME}", delete=False) as spare,
    ):
        spare.write(entry)
        return Path(spare.name)
    return None
