"""Colours are written as sRGB hex. Light is worked out in linear space."""

from functools import cache

Rgb = tuple[float, float, float]
Rgba = tuple[float, float, float, float]
GAMMA = 2.2


@cache
def srgb(colour: str) -> Rgb:
    red, green, blue = bytes.fromhex(colour[1:7])
    return red / 255, green / 255, blue / 255


@cache
def linear(colour: str, strength: float = 1.0) -> Rgb:
    red, green, blue = (channel**GAMMA * strength for channel in srgb(colour))
    return red, green, blue


@cache
def rgba(colour: str, alpha: float = 1.0) -> Rgba:
    return (*srgb(colour), alpha)


@cache
def mix(first: str, second: str, share: float) -> str:
    channels = zip(srgb(first), srgb(second), strict=True)
    return "#" + "".join(f"{round((a + (b - a) * share) * 255):02X}" for a, b in channels)
