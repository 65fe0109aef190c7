"""A theme's light and colours, as the renderer wants them."""

from functools import cache
from math import hypot

from reforestation.frame import Light
from reforestation.resources.colours import linear, srgb
from reforestation.resources.themes import Theme

_GROUND = "bare", "wet", "grass", "dry_grass", "meadow", "rock", "cliff", "sand", "water"
_SEA = "sand", "shallows", "deep"


@cache
def light_of(theme: Theme) -> Light:
    x, y, z = (axis / hypot(*theme.sun_from) for axis in theme.sun_from)
    # A low sun is made stronger, so that the ground is as bright in every theme.
    sun = linear(theme.sun, 0.76 / z)
    return Light((x, y, z), sun, linear(theme.ambient, 0.58), linear(theme.bounce, 0.62))


@cache
def ground_look(theme: Theme) -> dict[str, object]:
    return {name: linear(getattr(theme, name)) for name in _GROUND}


@cache
def sea_look(theme: Theme) -> dict[str, object]:
    air = theme.mist, theme.drizzle, theme.whitecaps
    colours = {name: linear(getattr(theme, name)) for name in _SEA}
    return {**colours, "air": air, "haze": srgb(theme.haze)}
