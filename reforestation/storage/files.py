"""Reading with a limit, and writing so that a kill leaves the old file or the new one."""

import contextlib
import errno
import glob
import os
import stat
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from reforestation.errors import ReforestationError, error_text, printable
from reforestation.language import N_, _

T = TypeVar("T")
_CHUNK = 1 << 16
_LONGEST_WRITE_SECONDS = 60
_PAUSES = 0.005, 0.015, 0.04, 0.09, 0.15


def with_retries(act: Callable[..., T], *arguments: object) -> T:
    """On Windows a virus scanner or an indexer holds each new file for a moment."""
    for pause in _PAUSES if sys.platform == "win32" else ():
        try:
            return act(*arguments)
        except PermissionError:
            time.sleep(pause)
    return act(*arguments)


def read_at_most(path: Path, limit: int, may_wait: bool = False) -> bytes:
    """Gives up to `limit` + 1 bytes, so that the caller can tell a file that is over it.

    A pipe is refused unless it `may_wait`, as nobody may ever write to it.
    """
    if not (may_wait or stat.S_ISREG(path.stat().st_mode)):
        raise OSError(_("something that is not a file is in the place of {name}", name=path.name))
    with with_retries(lambda: path.open("rb")) as file:
        # Windows clears the whole of a buffer that is asked for, however little is read into it.
        chunks, left = [], limit + 1
        while chunk := file.read(min(left, _CHUNK)):
            chunks.append(chunk)
            left -= len(chunk)
        return b"".join(chunks)


def write_atomically(path: Path, data: bytes) -> None:
    """It waits for the disk, which guards against a power cut as well as a kill."""
    if path.exists() and not (path.is_file() or path.is_dir()):
        path.write_bytes(data)  # a pipe or a device, which a rename would destroy
        return
    path = Path(os.path.realpath(path))
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name[:40]}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        with_retries(draft.replace, path)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise


def remove_half_written(folder: Path, name: str = "") -> None:
    """Deletes what killed writers left of the file with that name, or of any file."""
    with contextlib.suppress(OSError):
        for path in folder.glob(f".{glob.escape(name[:40]) or '*'}.[0-9]*.tmp"):
            if time.time() - path.stat().st_mtime > _LONGEST_WRITE_SECONDS:
                path.unlink()


def write_for_user(path: Path, data: bytes) -> None:
    remove_half_written(path.parent, path.name)
    try:
        write_atomically(path, data)
    except OSError as error:
        message = N_("{path}: cannot be written: {why}. Choose another place.")
        fault = _(message, path=path, why=error_text(error))
        raise ReforestationError(printable(fault)) from None


def holds_anything(path: Path) -> bool:
    """An empty file, such as a new temporary one, may be replaced without loss."""
    return os.path.isfile(path) and os.path.getsize(path) > 0


def refuse_overwrite(path: Path) -> None:
    if os.path.isfile(path):
        raise ReforestationError(
            f"{printable(path)}: already exists. Choose another name, or add --force to replace it."
        )


def unused_path(path: Path) -> Path:
    """`path`, or the first of `name-2.ext`, `name-3.ext` and so on that is free."""
    number, free = 1, path
    while os.path.lexists(free):
        number += 1
        free = path.with_stem(f"{path.stem}-{number}")
    return free
