"""The look of each chapter, from assets/themes.json."""

import json
from dataclasses import dataclass
from functools import cache

from reforestation.resources.shipped import ASSETS, unreadable_asset


@dataclass(frozen=True)
class Theme:
    """Colours are sRGB hex."""

    name: str
    sky: str
    horizon: str
    mist: str
    hills: str
    ink: str  # for text straight on the sky
    sun: str
    sun_from: tuple[float, float, float]
    ambient: str
    bounce: str
    bare: str
    grass: str
    dry_grass: str
    rock: str
    water: str
    trees: tuple[tuple[str, str], ...]  # a model and its colour; repeats make one commoner


@cache
def themes() -> tuple[Theme, ...]:
    path = ASSETS / "themes.json"
    try:
        entries = json.loads(path.read_bytes())
        base = next(iter(entries.values()))
        return tuple(_theme(name, base | entry) for name, entry in entries.items())
    except (OSError, ValueError, TypeError, KeyError, AttributeError, StopIteration) as error:
        raise unreadable_asset(path, error) from None


def theme_named(name: str) -> Theme:
    """The first theme stands in for a name that has none."""
    return next((theme for theme in themes() if theme.name == name), themes()[0])


def _theme(name: str, entry: dict[str, list[list[str]]]) -> Theme:
    frozen = {"sun_from": tuple(entry["sun_from"]), "trees": tuple(map(tuple, entry["trees"]))}
    return Theme(name=name, **(entry | frozen))  # type: ignore[arg-type]
