"""The nine biomes, from assets/themes.json. docs/art.md explains the keys."""

import json
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from reforestation.resources.shipped import ASSETS, unreadable_asset


class Weather(NamedTuple):
    model: str
    colours: tuple[str, ...]
    specks: int
    size: float
    fall: float  # in tiles a second; negative to rise
    wind: float  # how far east it is blown on the way
    flutter: float


@dataclass(frozen=True, eq=False)
class Theme:
    """Colours are sRGB hex. There is one object for each."""

    name: str
    sun: str
    sun_from: tuple[float, float, float]
    ambient: str
    bounce: str
    haze: str
    zenith: str
    sunset: str  # the horizon under a low sun
    dusk: str  # the zenith then
    ink: str  # for text straight on the haze
    bare: str
    wet: str
    grass: str
    dry_grass: str
    dry_leaf: str
    meadow: str
    cliff: str
    rock: str
    sand: str
    water: str
    shallows: str
    deep: str
    trees: tuple[tuple[str, str], ...]  # a model and its colour; groves side by side alternate
    geology: str  # begins the names of its peaks, ridge and rock
    barrens: tuple[float, float, float]  # shares of dunes, dry lakes and ash, to 3 of plain earth
    relics: tuple[str, ...]
    landmark: str
    fittings: tuple[tuple[str, float, float, float], ...]  # a model or "smoke", on the landmark
    animal: str
    flier: str
    swimmer: str
    weather: Weather
    clouds: float  # these four are from 0 to 1
    mist: float
    drizzle: float
    whitecaps: float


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


def theme_by_number(number: int) -> Theme:
    return themes()[number % len(themes())]


def _theme(name: str, entry: dict[str, Any]) -> Theme:
    values: dict[str, Any] = {key: _frozen(value) for key, value in entry.items()}
    weather = {key: _frozen(value) for key, value in entry["weather"].items()}
    values["weather"] = Weather(**weather)
    return Theme(name, **values)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
