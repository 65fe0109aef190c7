"""Where each model is and how it behaves, from assets/models/manifest.toml."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from reforestation.resources.shipped import ASSETS, asset_text, unreadable_asset

MODELS = ASSETS / "models"
# The shaders number them the same way, from 1.
MOTIONS = ("sway", "wing", "flame", "glow", "sail", "lamp", "leaf", "land", "fall")
RUIN_STAGES = 9


@dataclass(frozen=True)
class Model:
    name: str
    folder: str
    far: str = ""  # a simpler model, for a distance
    detail: bool = False  # left out at a distance
    cover: bool = False  # it drowns in a lake, and a preview that replaces it clears it away
    pours: bool = False  # it appears from the top down
    footing: float | None = None  # a landmark is ruined above this height
    built: float = 1.0  # the share of a landmark that stands
    room: float = 1.6  # the widest or tallest that it should be, in tiles

    def __post_init__(self) -> None:
        if not (isinstance(self.room, int | float) and self.room > 0):
            raise ValueError(f"room = {self.room!r}")

    @property
    def file(self) -> Path:
        """Its path within `MODELS`."""
        return Path(self.folder, f"{self.name}.obj")


@dataclass(frozen=True)
class Manifest:
    """Materials go by their names, in any model."""

    models: dict[str, Model]
    motions: dict[str, int]
    tinted: list[str]
    darker_at_foot: list[str]
    leafy: list[str]
    needled: list[str]


@cache
def manifest() -> Manifest:
    return read_manifest(MODELS / "manifest.toml")


def read_manifest(path: Path) -> Manifest:
    try:
        document = tomllib.loads(asset_text(path))
        models = {
            name: Model(name, folder, **keys)
            for folder, listed in document["models"].items()
            for name, keys in listed.items()
        }
        for unknown in {model.far for model in models.values()} - {"", *models}:
            raise KeyError(unknown)
        numbers = {motion: number for number, motion in enumerate(MOTIONS, 1)}
        motions = {
            n: numbers[motion] for motion, names in document["motions"].items() for n in names
        }
        return Manifest(models, motions, **document["materials"])
    except (OSError, ValueError, TypeError, KeyError, AttributeError) as error:
        raise unreadable_asset(path, error) from None


def ruin_name(landmark: str, stage: int) -> str:
    """From `RUIN_STAGES` on it is whole."""
    return landmark if stage >= RUIN_STAGES else f"{landmark} {stage}"


@cache
def drawn_models() -> dict[str, Model]:
    """The manifest's, and each stage of each landmark's ruin. Instances number them in order."""
    models = manifest().models
    return models | {
        ruin_name(name, stage): replace(model, built=stage / RUIN_STAGES)
        for name, model in models.items()
        if model.footing is not None
        for stage in range(RUIN_STAGES)
    }


@cache
def model_names() -> tuple[str, ...]:
    return tuple(drawn_models())


@cache
def model_numbers() -> dict[str, int]:
    return {name: number for number, name in enumerate(model_names())}
