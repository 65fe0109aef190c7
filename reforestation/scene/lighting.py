"""A theme's light at any hour, and its colours, as the renderer wants them."""

from functools import cache, lru_cache
from math import asin, atan2, cos, hypot, radians, sin
from typing import NamedTuple

from reforestation.frame import Light, Vector
from reforestation.resources.colours import linear, mix
from reforestation.resources.themes import Theme
from reforestation.scene.measures import eased

SUN_HEIGHTS = radians(-10), radians(60)  # from night to noon
_GROUND = "bare", "wet", "grass", "dry_grass", "meadow", "rock", "cliff", "sand", "water"
_SEA = "sand", "shallows", "deep"
_GOLD_BEGINS, _GOLD_IS_FULL = radians(26), radians(8)
_NIGHT_BEGINS = radians(3)
_LOWEST_LIGHT = radians(13)  # or one tree would shade a whole island
_MOON, _NIGHT_SKY, _NIGHT_HAZE = "#A0B4E8", "#141C48", "#485088"


class Sun(NamedTuple):
    """In radians. Its bearing is that of a camera that has it at its back."""

    bearing: float
    height: float

    @property
    def direction(self) -> Vector:
        level = cos(self.height)
        return sin(self.bearing) * level, -cos(self.bearing) * level, sin(self.height)


def usual_sun(theme: Theme) -> Sun:
    x, y, z = theme.sun_from
    return Sun(atan2(x, -y), asin(z / hypot(x, y, z)))


@lru_cache(maxsize=32)
def light_of(theme: Theme, sun: Sun | None = None) -> Light:
    usual = usual_sun(theme)
    sun = sun or usual
    gold = eased((_GOLD_BEGINS - sun.height) / (_GOLD_BEGINS - _GOLD_IS_FULL))
    night = eased((_NIGHT_BEGINS - sun.height) / (_NIGHT_BEGINS - SUN_HEIGHTS[0]))

    def at_this_hour(by_day: Vector, at_sunset: Vector, by_night: Vector) -> Vector:
        return _between(_between(by_day, at_sunset, gold), by_night, night)

    # A low sun is made stronger, so that the ground is as bright in every theme.
    strength = 0.9 / sin(max(sun.height, min(usual.height, _GOLD_BEGINS)))
    return Light(
        towards_sun=sun._replace(height=max(sun.height, _LOWEST_LIGHT + night * 0.3)).direction,
        sun=at_this_hour(
            linear(mix(theme.sun, theme.sunset, 0.12), strength),
            linear(mix(theme.sun, theme.sunset, 0.68), 3.0),
            linear(_MOON, 0.6),
        ),
        sky=at_this_hour(
            linear(theme.ambient, 0.54),
            linear(mix(mix(theme.ambient, "#D0D8FF", 0.5), theme.sunset, 0.24), 0.86),
            linear(_MOON, 0.26),
        ),
        bounce=at_this_hour(
            linear(theme.bounce, 0.56),
            linear(mix(theme.bounce, theme.sunset, 0.4), 0.7),
            linear(_MOON, 0.1),
        ),
        haze=at_this_hour(
            linear(theme.haze, 0.9),
            linear(mix(mix(theme.haze, theme.sunset, 0.45), theme.dusk, 0.2), 0.95),
            linear(_NIGHT_HAZE),
        ),
        zenith=at_this_hour(
            linear(theme.zenith, 0.9), linear(theme.dusk, 0.95), linear(_NIGHT_SKY)
        ),
        glow=at_this_hour(
            linear(mix(theme.haze, theme.sunset, 0.3), 1.2),
            linear(theme.sunset, 1.45),
            linear(mix(theme.sunset, theme.dusk, 0.6), 0.3),
        ),
        sun_seen=sun.direction,
        night=night,
        lamps=1.3 + 5 * gold + 5 * night,
    )


def _between(start: Vector, end: Vector, share: float) -> Vector:
    x, y, z = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return x, y, z


@cache
def ground_look(theme: Theme) -> dict[str, object]:
    return {name: linear(getattr(theme, name)) for name in _GROUND}


@cache
def sea_look(theme: Theme) -> dict[str, object]:
    colours = {name: linear(getattr(theme, name)) for name in _SEA}
    return {**colours, "air": (theme.mist, theme.drizzle, theme.whitecaps)}
