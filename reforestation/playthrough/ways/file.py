"""One level file, opened by its path."""

from dataclasses import dataclass
from pathlib import Path

from reforestation.playthrough.ways.way import Way
from reforestation.rules import Level
from reforestation.storage.level_files import read_file
from reforestation.storage.packs import look_of_folder
from reforestation.storage.store import JsonObject


@dataclass(frozen=True)
class LevelFile(Way):
    kind = "file"

    file: Path

    @property
    def path(self) -> Path:
        return self.file

    def stored(self) -> JsonObject:
        return {"file": self.file.as_posix()}

    @classmethod
    def restored(cls, level: Level, stored: JsonObject) -> Way:
        """The file as it is now. If it is gone or broken, the level as it was."""
        parsed = read_file(file := Path(stored["file"]))
        if parsed.problems:
            return cls(level, file)
        look = look_of_folder(file.parent)
        return cls(parsed.require(), file, look=look, warning=parsed.first_warning)
