"""What was wrong with the models and sounds that were read, until the player has been told."""

import os
from collections import deque

from reforestation.errors import printable
from reforestation.resources.shipped import ASSETS

_notices: deque[str] = deque()  # the sound's thread adds to it too


def add_notice(text: str) -> None:
    _notices.append(text)


def has_notices() -> bool:
    return bool(_notices)


def take_notices() -> list[str]:
    # A notice has only a few lines on screen, which a whole path could fill.
    assets = printable(ASSETS) + os.sep
    taken = (_notices.popleft().removeprefix(assets) for _ in range(len(_notices)))
    return list(dict.fromkeys(taken))
