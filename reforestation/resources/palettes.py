"""A level's or a pack's own colours, laid over a theme."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import cycle
from math import dist
from typing import Any

from reforestation.resources.colours import linear
from reforestation.resources.themes import Theme, themes

Palette = Mapping[str, object]  # as its author wrote it, so that saving changes nothing
Tree = tuple[str, str]  # a model, which may be empty for the theme's own, and its colour
TREES = "trees"
COLOUR_KEYS = (
    "bare", "wet", "grass", "dry_grass", "meadow", "water", "rock", "cliff", "sand", "shallows",
    "deep", "dry_leaf", "sun", "ambient", "bounce", "haze", "zenith", "sunset", "dusk", "ink",
)  # fmt: skip
_MOST_TREES = 8
# The colours by which a player tells one tile from another, and words from the sky.
_MUST_DIFFER = {
    "bare": ("wet", "grass", "dry_grass", "meadow", "water", "shallows"),
    "wet": ("grass", "dry_grass", "meadow", "water", "shallows"),
    "water": ("grass", "dry_grass", "meadow", "rock"),
    "meadow": ("grass", "dry_grass"),
    "grass": ("dry_grass",),
    "ink": ("haze",),
}
_LEAST_DISTANCE, _LEAST_FOR_WORDS = 0.06, 0.3  # in Oklab, where black to white is 1
_LEAST_LIGHT = 0.45


def key_of(written: str) -> str:
    return re.sub(r"[\s-]+", "_", written.strip().lower())


def value_of(key: str, written: object) -> str | tuple[Tree, ...] | None:
    """None if it is not what that key takes."""
    if key != TREES:
        return _colour(written) if key in COLOUR_KEYS else None
    listed = written if isinstance(written, list | tuple) else [written]
    trees = tuple(filter(None, map(_tree, listed[:_MOST_TREES])))
    return trees if trees and len(trees) == len(listed) else None


def _colour(written: object) -> str | None:
    pattern = r"#?([0-9A-F]{6}|[0-9A-F]{3})"
    if isinstance(written, str) and (match := re.fullmatch(pattern, written.strip().upper())):
        return "#" + "".join(digit * (6 // len(match[1])) for digit in match[1])
    return None


def _tree(written: object) -> Tree | None:
    model, shade = (
        written if isinstance(written, list | tuple) and len(written) == 2 else ("", written)
    )
    models = ["", *(model for theme in themes() for model, _ in theme.trees)]
    return (model, colour) if model in models and (colour := _colour(shade)) else None


def usable(palette: Palette) -> dict[str, object]:
    return {key: value for key, value in palette.items() if value_of(key_of(key), value)}


def recoloured(theme: Theme, *palettes: Palette) -> Theme:
    """Each palette goes over those before it. What cannot be read is passed over."""
    entries = ((key_of(key), value) for each in palettes for key, value in usable(each).items())
    changes = {key: value_of(key, value) for key, value in entries}
    return _with(theme, tuple(sorted(changes.items()))) if changes else theme


# What is drawn is cached by its theme's identity, so equal colours must give the same object.
@lru_cache(maxsize=256)
def _with(theme: Theme, changes: tuple[tuple[str, Any], ...]) -> Theme:
    values = dict(changes)
    if trees := values.get(TREES):
        pairs = zip(range(max(len(trees), len(theme.trees))), cycle(trees), cycle(theme.trees))
        values[TREES] = tuple((model or own, shade) for _, (model, shade), (own, _) in pairs)
    return replace(theme, **values)


def _light_of(theme: Theme) -> list[float]:
    lights = zip(linear(theme.sun), linear(theme.ambient), strict=True)
    return [0.6 * sun + 0.4 * ambient for sun, ambient in lights]


def is_too_dark(theme: Theme) -> bool:
    return _oklab(*_light_of(theme))[0] < _LEAST_LIGHT


def too_alike(theme: Theme) -> Iterator[tuple[str, str]]:
    """The pairs of keys whose colours are hard to tell apart, in the theme's own light."""
    light = _light_of(theme)

    def seen(key: str) -> tuple[float, ...]:
        colour = linear(getattr(theme, key))
        lit = (channel * share for channel, share in zip(colour, light, strict=True))
        return _oklab(*(colour if key in ("ink", "haze") else lit))

    for key, others in _MUST_DIFFER.items():
        least = _LEAST_FOR_WORDS if key == "ink" else _LEAST_DISTANCE
        yield from ((key, other) for other in others if dist(seen(key), seen(other)) < least)


def _oklab(red: float, green: float, blue: float) -> tuple[float, ...]:
    """Björn Ottosson's space, in which equal distances look about equally different."""
    long = (0.4122 * red + 0.5363 * green + 0.0514 * blue) ** (1 / 3)
    middle = (0.2119 * red + 0.6807 * green + 0.1074 * blue) ** (1 / 3)
    short = (0.0883 * red + 0.2817 * green + 0.6300 * blue) ** (1 / 3)
    return (
        0.2105 * long + 0.7936 * middle - 0.0041 * short,
        1.9780 * long - 2.4286 * middle + 0.4506 * short,
        0.0259 * long + 0.7828 * middle - 0.8087 * short,
    )
