"""What to make, and the chance that it is made from."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from reforestation.solver.mechanics import Mechanic
from reforestation.solver.techniques import Technique

T = TypeVar("T")
# Raise this with any change, here or in the solver's steps, that alters what a seed makes.
VERSION = 3
# The size and the cards that suit each difficulty.
USUAL = {1: (4, 4, 2), 2: (5, 4, 3), 3: (5, 5, 4), 4: (6, 6, 4), 5: (7, 6, 5)}


@dataclass(frozen=True, slots=True)
class Recipe:
    width: int = 5
    height: int = 5
    cards: int = 4
    mechanics: tuple[Mechanic, ...] = ()
    difficulty: int | None = None
    needs: tuple[Technique, ...] = ()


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
