"""Notices that a file was saved, by polling, which also sees a save that renames."""

from pathlib import Path

POLL_SECONDS = 0.12
Stamp = tuple[int, int, int] | None


def stamp_of(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class Watch:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.accepted = self._seen = stamp_of(path)
        self._waited = 0.0

    def accept(self) -> None:
        """Take the file as it now is, after saving it ourselves."""
        self.accepted = self._seen = stamp_of(self.path)

    def changed(self, seconds: float) -> bool:
        """True once a change has held for one poll: editors save in more than one write."""
        self._waited += seconds
        if self._waited < POLL_SECONDS * 0.8:
            return False
        self._waited = 0.0
        earlier, self._seen = self._seen, stamp_of(self.path)
        if self._seen != earlier or self._seen == self.accepted:
            return False
        self.accepted = self._seen
        return True
