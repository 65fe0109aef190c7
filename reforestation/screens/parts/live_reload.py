"""Takes in a level's or a land's file each time that its author saves it."""

from collections.abc import Callable
from pathlib import Path

from reforestation.errors import log, printable
from reforestation.formats.problems import ParseResult
from reforestation.screens.base import Part
from reforestation.screens.services import Notices
from reforestation.storage.level_files import read_file
from reforestation.storage.watcher import FileWatcher


class LiveReload(Part):
    def __init__(
        self,
        path: Path,
        notices: Notices,
        on_read: Callable[[ParseResult], object],
        read: Callable[[Path], ParseResult] = read_file,
    ) -> None:
        self._watcher, self._notices = FileWatcher(path), notices
        self._on_read, self._read = on_read, read
        self.fault = ""  # until the file is mended

    def update(self, seconds: float) -> bool:
        if not self._watcher.changed(seconds):
            return False
        parsed = self._read(path := self._watcher.path)
        if parsed.problems:
            self.fault = f"{path.name}: {parsed.problems[0]}"
            log.info("cannot reload %s: %s", printable(path.name), parsed.problems[0].reason.code)
        else:
            self.fault = ""
            self._notices.tell(parsed.first_warning)
            self._on_read(parsed)
        return True

    @property
    def wake_in(self) -> float:
        return self._watcher.wake_in
