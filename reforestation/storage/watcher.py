"""Notices that a file was saved, by polling, which also sees a save that renames."""

from pathlib import Path
from stat import S_ISREG

_POLL_SECONDS, _SETTLE_SECONDS = 0.2, 0.05
Stamp = tuple[int, int, int] | None


def stamp_of(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):  # a name in a zip may have letters that the system lacks
        return None
    return (status.st_mtime_ns, status.st_size, status.st_ino) if S_ISREG(status.st_mode) else None


class FileWatcher:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.accepted = self._seen = stamp_of(path)
        self.wake_in = _POLL_SECONDS

    def accept(self) -> None:
        """Take the file as it now is, after saving it ourselves."""
        self.accepted = self._seen = stamp_of(self.path)

    def changed(self, seconds: float) -> bool:
        """True once a change has held for a moment: editors save in more than one write."""
        self.wake_in -= seconds
        if self.wake_in > 0.005:
            return False
        earlier, self._seen = self._seen, stamp_of(self.path)
        self.wake_in = _POLL_SECONDS if self._seen == earlier else _SETTLE_SECONDS
        if self._seen != earlier or self._seen == self.accepted:
            return False
        self.accepted = self._seen
        return True
