"""The chance that a level is made from."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")
# Raise this with any change, here or in the solver's steps, that alters what a seed makes.
VERSION = 4


class SeededRandom:
    """Our own generator, because Python promises little about `random` across versions."""

    def __init__(self, *seed: object) -> None:
        text = " ".join(map(str, (VERSION, *seed)))
        self._state = int.from_bytes(hashlib.sha256(text.encode()).digest()[:8], "big")

    def below(self, count: int) -> int:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % (1 << 64)
        return (self._state >> 32) * count >> 32

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def percent(self, share: int) -> bool:
        return self.below(100) < share

    def leeway(self, mean: int) -> int:
        """Mostly small and now and then large, in whole numbers so that it is the same anywhere."""
        found = 0
        while self.below(mean + 1):
            found += 1
        return found
