"""An expedition's land, as its author wrote it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from string import ascii_lowercase
from typing import NamedTuple

from reforestation.rules.level import UNTITLED, Rows
from reforestation.rules.moves import Card

LETTERS = ascii_lowercase
FIRST_DISTRICT = "a"


class Animal(StrEnum):
    DUCK = "duck"
    DEER = "deer"
    BEAR = "bear"
    FROG = "frog"
    OTTER = "otter"
    CRANE = "crane"
    SALMON = "salmon"
    GOAT = "goat"


class Difficulty(StrEnum):
    CALM = "calm"  # no targets
    FAIR = "fair"
    HARD = "hard"


class Medal(StrEnum):
    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"


class District(NamedTuple):
    letter: str
    gift: tuple[Card, ...] = ()
    animal: Animal | None = None
    brings: tuple[Card, ...] = ()


@dataclass(frozen=True, slots=True)
class Land:
    """`map` has each tile's district. `targets` and `steps` have a number for each lift."""

    board: Rows
    map: Rows
    districts: tuple[District, ...]  # in the order of their letters
    heights: Rows | None = None
    targets: tuple[int, ...] | None = None
    steps: tuple[int, ...] | None = None
    name: str = UNTITLED
    author: str = ""
    intro: str = ""
    outro: str = ""
    theme: str = ""
    medals: tuple[int, ...] | None = None  # the scores at which a win earns silver, and gold
    # These two go wherever the land is saved, and are no part of what it is.
    notes: object = field(default=None, compare=False)
    other_keys: Mapping[str, object] = field(default_factory=dict, compare=False)

    @property
    def has_targets(self) -> bool:
        return self.targets is not None or self.steps is not None

    @property
    def medal_scores(self) -> tuple[tuple[Medal, int], ...]:
        return tuple(zip((Medal.SILVER, Medal.GOLD), self.medals or (), strict=False))

    def medal_for(self, winning_score: int) -> Medal | None:
        earned = [medal for medal, least in self.medal_scores if winning_score >= least]
        return [Medal.BRONZE, *earned][-1] if self.medals else None
