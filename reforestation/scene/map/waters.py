"""The colours of the map's sea, and the dotted route across it."""

from collections.abc import Iterable, Sequence

import numpy as np

from reforestation.frame import Floats, Shape, Tints
from reforestation.resources.colours import linear, mix, rgba
from reforestation.resources.themes import Theme
from reforestation.scene.lighting import light_of
from reforestation.scene.map.layout import Archipelago, grown

_TILES_A_TEXEL, _MOST_TEXELS = 4, 96
_BEYOND = 60  # tiles of sea round the outermost regions
_ALIKE = 0.45  # how far each region's colour leans to the first's, as it is all one sea
_REACH = 0.45  # of a region's colour, as a share of the way to the next
# A dot's radius and colour.
_ROUTE = (0.24, rgba("#FFFFFF", 0.85)), (0.28, rgba("#FFD84D"))
_BRANCH = 0.15, rgba("#FFFFFF", 0.75)


def tints_of(archipelago: Archipelago, themes: Sequence[Theme]) -> Tints:
    """`themes` are the chapters'. Each region's sea shades into the next, and into open ocean."""
    west, south, width, depth = box = grown(archipelago.plot, _BEYOND, _BEYOND)
    middles = np.array([region.middle for region in archipelago.regions])
    reach = np.multiply(archipelago.pitch, _REACH)
    across, up = (
        np.exp(-(((start + _texels(length)[:, None] - middles[:, axis]) / reach[axis]) ** 2) / 2)
        for axis, (start, length) in enumerate(((west, width), (south, depth)))
    )
    colours = np.array([(*_deep(themes[r.chapter]), 1) for r in archipelago.regions])
    colours += (colours[0] - colours) * _ALIKE
    blend = np.einsum("yr,xr,rc->yxc", up**2, across**2, colours, optimize=True)
    blend += np.array((*_deep(themes[0]), 1)) * 0.004
    return Tints((blend / blend[..., 3:] * 255).round().astype(np.uint8), box)


def _texels(length: float) -> Floats:
    count = min(round(length / _TILES_A_TEXEL), _MOST_TEXELS)
    return np.asarray((np.arange(count) + 0.5) / count * length, np.float32)


def _deep(theme: Theme) -> list[float]:
    """The root of the colour of a level's open sea, once it is lit."""
    light, water = light_of(theme), linear(mix(theme.deep, theme.shallows, 0.1))
    lit = np.array(light.sky) + np.array(light.sun) * light.towards_sun[2]
    return list(np.minimum(water * lit, 1) ** 0.5)


def route_from(archipelago: Archipelago, ways: Iterable[tuple[int, int, bool]]) -> Floats:
    """Each way is from one island to another, and says whether the first is solved."""
    rows = [
        (x, y, 0, Shape.FILLED, half, half, half, 0, *colour)
        for start, end, solved in ways
        for half, colour in [_BRANCH if archipelago.is_side[end] else _ROUTE[solved]]
        for x, y in archipelago.dots(start, end)
    ]
    return np.array(rows, np.float32).reshape(-1, 12)
