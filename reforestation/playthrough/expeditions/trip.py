"""A land, with where it came from."""

import hashlib
import json
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from pathlib import Path

from reforestation.formats.land_json import land_to_document
from reforestation.formats.theme_names import known_theme
from reforestation.language import _, looked_up
from reforestation.resources.themes import Theme, theme_named
from reforestation.rules import UNTITLED
from reforestation.rules.land import Difficulty, Land
from reforestation.storage.level_files import read_file
from reforestation.storage.saves import land_from_document
from reforestation.storage.store import JsonObject
from reforestation.words.expeditions import DIFFICULTY_WORDS, LAND_NAME
from reforestation.words.levels import theme_title


class Origin(StrEnum):
    FIRST = "first"  # the one that teaches
    SEED = "seed"
    WEEKLY = "weekly"
    OWN = "own"  # somebody's file, or its text


@dataclass(frozen=True)
class Trip:
    land: Land
    origin: Origin = Origin.OWN
    difficulty: Difficulty | None = None
    seed: int | None = None
    week: str = ""  # such as 2026-W07
    path: Path | None = None
    warning: str = ""  # about its file

    @cached_property
    def key(self) -> str:
        """Names the game, whatever the land's file or title. Saves are found by it, so keep it."""
        land = self.land
        rules = (
            land.board,
            land.heights,
            land.map,
            land.districts,
            land.targets,
            land.steps,
        )
        return hashlib.sha256(json.dumps([rules, self.origin, self.week]).encode()).hexdigest()[:24]

    @property
    def theme(self) -> Theme:
        return theme_named(known_theme(self.land.theme))

    @property
    def title(self) -> str:
        return title_of(self.land.name, self.origin)

    @property
    def caption(self) -> str:
        return caption_of(self.theme.name, self.difficulty, self.seed, self.week)

    def stored(self) -> JsonObject:
        return {
            "origin": self.origin,
            "difficulty": self.difficulty,
            "seed": self.seed,
            "week": self.week,
            "file": self.path and self.path.as_posix(),
            "land": land_to_document(self.land),
        }

    @classmethod
    def restored(cls, stored: JsonObject) -> "Trip":
        """An error from bad data marks the save as damaged."""
        difficulty, seed, file = stored["difficulty"], stored["seed"], stored["file"]
        return cls(
            land_from_document(stored["land"]),
            Origin(stored["origin"]),
            None if difficulty is None else Difficulty(difficulty),
            None if seed is None else int(seed),
            str(stored["week"]),
            None if file is None else Path(file),
        )

    def as_its_file_is_now(self) -> "Trip":
        """If the file is gone or broken, the land stays as it was."""
        parsed = read_file(self.path).as_land if self.path else None
        if not parsed or parsed.problems:
            return self
        return replace(self, land=parsed.require_land(), warning=parsed.first_warning)


def title_of(name: str, origin: Origin) -> str:
    """Our names are translated, and an author's never are."""
    if origin is not Origin.OWN:
        return looked_up(LAND_NAME, name)
    return _("Untitled") if name == UNTITLED else name


def caption_of(biome: str, difficulty: Difficulty | None, seed: int | None, week: str) -> str:
    if week:
        return _("Weekly land · {week}", week=week)
    if difficulty is None:
        return _("Expedition")
    parts = theme_title(biome), _(DIFFICULTY_WORDS[difficulty].name), _("Seed {seed}", seed=seed)
    return " · ".join(parts)
