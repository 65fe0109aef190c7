"""Reading with a limit, and writing so that a kill leaves the old file or the new one."""

import contextlib
import errno
import os
import stat
from pathlib import Path

from reforestation.errors import ReforestationError, printable, system_words
from reforestation.language import N_, _


def read_at_most(path: Path, limit: int) -> bytes:
    """Up to `limit` + 1 bytes, so that the caller can tell a file that is over it."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def write_atomically(path: Path, data: bytes, *, durable: bool = True) -> None:
    """`durable` waits for the disk, which guards against a power cut as well as a kill."""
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
            if durable:
                file.flush()
                os.fsync(file.fileno())
        with contextlib.suppress(OSError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(path)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise


def write_for_user(path: Path, data: bytes) -> None:
    try:
        write_atomically(path, data)
    except OSError as error:
        message = N_("{path}: cannot be written: {why}. Choose another place.")
        raise ReforestationError(
            printable(_(message, path=path, why=system_words(error)))
        ) from None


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
