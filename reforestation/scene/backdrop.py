"""The sky and the far hills, as flat triangles with a colour at each corner."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from reforestation.frame import Floats, Light, Vector
from reforestation.resources.colours import linear, srgb
from reforestation.resources.themes import Theme
from reforestation.scene.pieces import TileRandom

Doubles = NDArray[np.float64]
# Each range of hills, far to near: its height in clip space, its roughness, and its strength.
_RANGES = (0.2, 0.15, 0.3), (0.02, 0.1, 0.46), (-0.2, 0.075, 0.6)
_COLUMNS = 40
_EDGE = 0.005  # a ridge blends into what is behind it over this height, in place of anti-aliasing


@cache
def light_of(theme: Theme) -> Light:
    length = float(np.linalg.norm(theme.sun_from))
    x, y, z = (axis / length for axis in theme.sun_from)
    towards: Vector = x, y, z
    # A low sun is made stronger, so that the ground is as bright in every theme.
    sun = linear(theme.sun, 0.6 / z)
    return Light(towards, sun, linear(theme.ambient, 0.74), linear(theme.bounce, 0.68))


def sky_colour(theme: Theme, x: Doubles, y: Doubles) -> Doubles:
    """At points in clip space."""
    stops = np.array([srgb(colour) for colour in (theme.mist, theme.horizon, theme.sky)])
    # A dark sky stays dark further down, so that the light text on it can be read.
    top = 0.72 if sum(srgb(theme.sky)) < 1.5 else 1.1
    channels = [np.interp(y, (-0.9, 0.12, top), stops[:, at]) for at in range(3)]
    glow = 0.35 * np.exp(-((x + 0.6) ** 2 * 2.5 + (y - 0.2) ** 2 * 14))[..., None]
    colours: Doubles = np.stack(channels, axis=-1) * (1 - glow) + glow * srgb(theme.sun)
    return colours


@lru_cache(maxsize=4)
def backdrop(theme: Theme, aspect: float) -> Floats:
    """Strips that tile the window, so that no pixel is drawn twice."""
    x = np.linspace(-1, 1, _COLUMNS + 1)
    rng = TileRandom(len(theme.name), ord(theme.name[0]))
    ridges: list[Doubles] = []
    for height, roughness, _ in _RANGES:
        waves = sum(
            np.abs(np.sin(x * aspect * pace + rng.uniform(0, 6))) * weight
            for pace, weight in ((1.1, -1.0), (2.7, -0.55), (6.1, 0.2))
        )
        ridge = np.asarray(height + (waves + 0.85) * roughness * 1.3)
        ridges.append(np.minimum(ridge, ridges[-1] - 0.01) if ridges else ridge)

    def line(y: Doubles, hill: float = 0.0) -> Doubles:
        colours = sky_colour(theme, x, y) * (1 - hill) + hill * np.array(srgb(theme.hills))
        return np.column_stack((x, y, colours))

    top = np.ones_like(x)
    lines = [line(top + (ridges[0] + _EDGE - top) * share) for share in np.linspace(0, 1, 6)]
    for ridge, foot, (_, _, strength) in zip(
        ridges, [*ridges[1:], -top - _EDGE], _RANGES, strict=True
    ):
        # Each range fades into the mist at its foot.
        for share, fade in (0, 1), (0.4, 0.5), (1, 0.12):
            lines.append(line(ridge + (foot + _EDGE - ridge) * share, strength * fade))
    grid = np.array(lines, np.float32)
    a, b, c, d = grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]
    return np.stack((a, b, c, a, c, d), axis=2).reshape(-1, 5)
