"""Where each model is and how it behaves, from assets/models/manifest.toml."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from reforestation.resources.shipped import ASSETS, asset_text, unreadable_asset

MODELS = ASSETS / "models"
# The shaders number them the same way, from 1.
MOTIONS = ("sway", "wing", "flame", "glow", "sail", "land", "fall")


@dataclass(frozen=True)
class Model:
    name: str
    folder: str
    far: str = ""  # a simpler model, for a distance
    detail: bool = False  # left out at a distance
    cover: bool = False  # it drowns in a lake, and a preview that replaces it clears it away
    pours: bool = False  # it appears from the top down
    shade: float = 0.0  # how much it darkens its tile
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


def far_form(name: str) -> str | None:
    """The model to draw at a distance, if any."""
    model = manifest().models[name]
    return None if model.detail else model.far or name
