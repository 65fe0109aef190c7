"""The moment of winning, as functions of the seconds since it began."""

from math import radians

from reforestation.scene.lighting import Sun
from reforestation.scene.measures import eased

WIN_SECONDS = 5.0
REBUILT_AT = 3.0  # the landmark gains its piece
_WELCOME_SECONDS = 2.6
_SINKING = 0.35, 4.6
_WORDS = 3.6, 4.4


def welcome(since: float) -> float:
    """Rises from 0 to 1, as flowers open and animals arrive."""
    return 1 - (1 - min(max(since / _WELCOME_SECONDS, 0.0), 1.0)) ** 2


def sunk(since: float) -> float:
    """How far the camera has come down to the water."""
    return eased((since - _SINKING[0]) / (_SINKING[1] - _SINKING[0]))


def words(since: float) -> float:
    """How much of the interface shows. The island has the window to itself at first."""
    return eased((since - _WORDS[0]) / (_WORDS[1] - _WORDS[0]))


def evening_sun(yaw: float) -> Sun:
    """It is low, and to the left of a camera at that yaw, so that it rakes across the trees."""
    return Sun(yaw - radians(113), radians(9))
