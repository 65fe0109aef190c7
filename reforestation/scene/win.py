"""The moment of winning, as functions of the seconds since it began."""

from math import pi, sin

from reforestation.frame import Vector

WIN_SECONDS = 3.6
_WELCOME_SECONDS = 1.8
_WARM = 1.07, 1.025, 0.95


def _share(since: float, seconds: float) -> float:
    return min(max(since / seconds, 0.0), 1.0)


def welcome(since: float) -> float:
    """Rises from 0 to 1, as flowers open and animals arrive."""
    return 1 - (1 - _share(since, _WELCOME_SECONDS)) ** 2


def grade(since: float) -> Vector:
    """The light flares, and stays warmer."""
    flare = 0.07 * sin(pi * _share(since, _WELCOME_SECONDS)) ** 2
    red, green, blue = (1 + (warm - 1) * welcome(since) + flare for warm in _WARM)
    return red, green, blue


def drift(since: float) -> float:
    """How far round the camera is, in radians. It comes back to where the player left it."""
    return 0.36 * sin(pi * _share(since, WIN_SECONDS)) ** 2 if since < WIN_SECONDS else 0.0
