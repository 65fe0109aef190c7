"""Where the player's own files live."""

import os
from dataclasses import dataclass
from pathlib import Path

from platformdirs import PlatformDirs

from reforestation.storage.files import remove_half_written

HOME_VARIABLE = "REFORESTATION_HOME"


@dataclass(frozen=True, slots=True)
class Folders:
    data: Path
    config: Path
    logs: Path
    pictures: Path

    @classmethod
    def under(cls, home: Path) -> "Folders":
        return cls(home, home, home / "logs", home / "pictures")

    @classmethod
    def of_user(cls) -> "Folders":
        if home := os.environ.get(HOME_VARIABLE):
            return cls.under(Path(os.path.abspath(os.path.expanduser(home))))
        usual = PlatformDirs("reforestation", appauthor=False)
        pictures = usual.user_pictures_path / "Reforestation"
        return cls(usual.user_data_path, usual.user_config_path, usual.user_log_path, pictures)

    def remove_half_written(self) -> None:
        for top in self.saves, self.levels, self.drafts, self.pasted, self.exported:
            for folder, _subfolders, names in os.walk(top):
                if any(name.endswith(".tmp") for name in names):
                    remove_half_written(Path(folder))
        remove_half_written(self.config)

    @property
    def saves(self) -> Path:
        return self.data / "saves"

    @property
    def levels(self) -> Path:
        return self.data / "levels"

    @property
    def pasted(self) -> Path:
        return self.data / "pasted"

    @property
    def exported(self) -> Path:
        return self.data / "exported"

    @property
    def drafts(self) -> Path:
        return self.data / "drafts"

    @property
    def settings(self) -> Path:
        return self.config / "settings.json"
