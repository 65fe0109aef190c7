"""The miniatures that have been made. They outlive the map, so that it opens full the next time."""

from collections.abc import Container
from typing import NamedTuple

from reforestation.resources.themes import Theme
from reforestation.scene.map import miniatures
from reforestation.scene.map.miniatures import IslandLook, Miniature

_MOST_TEXELS = 24_000_000  # about 130 MB, and the whole campaign from close by at 1280x720
_LEAST_TEXELS = 20_000  # however small its picture, a miniature holds its models and fields


class LandmarkLook(NamedTuple):
    theme: Theme
    stage: int  # of its rebuilding
    awake: bool


SiteLook = IslandLook | LandmarkLook


class SpriteCache:
    def __init__(self) -> None:
        self._made: dict[SiteLook, Miniature] = {}

    def get(self, subject: SiteLook) -> Miniature | None:
        return self._made.get(subject)

    def has(self, subject: SiteLook, density: float) -> bool:
        return subject in self._made and self._made[subject].density >= density

    def make(self, subject: SiteLook, density: float, in_use: Container[object]) -> None:
        """Makes room by dropping the oldest that are not in use."""
        self._made.pop(subject, None)
        texels = sum(map(_texels, self._made.values()))
        for old in [old for old in self._made if old not in in_use]:
            if texels > _MOST_TEXELS:
                texels -= _texels(self._made.pop(old))
        if isinstance(subject, IslandLook):
            self._made[subject] = miniatures.island(subject, density)
        else:
            theme, stage, awake = subject
            self._made[subject] = miniatures.landmark(theme, density, stage, awake)


def _texels(made: Miniature) -> int:
    return max(made.cutout.size[0] * made.cutout.size[1], _LEAST_TEXELS)
