"""What to make, and the chance that it is made from."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from reforestation.rules import MAX_CARDS, MAX_SIDE
from reforestation.solver.mechanics import CARD_OF, Mechanic
from reforestation.solver.techniques import Technique

T = TypeVar("T")
Named = TypeVar("Named", Mechanic, Technique)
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


def recipe_for(
    size: tuple[int, int] | None,
    cards: int | None,
    mechanics: Iterable[str],
    difficulty: int | None,
    needs: Iterable[str],
) -> Recipe:
    """What is not given suits what is. Raises `ValueError`."""
    if difficulty is not None and difficulty not in USUAL:
        raise ValueError("the difficulty must be from 1 to 5")
    if size is not None and not all(1 <= side <= MAX_SIDE for side in size):
        raise ValueError(f"each side must be from 1 to {MAX_SIDE}")
    if cards is not None and not 1 <= cards <= MAX_CARDS:
        raise ValueError(f"the number of cards must be from 1 to {MAX_CARDS}")
    width, height, usual = USUAL[difficulty or 3]
    chosen = _named(mechanics, Mechanic, "mechanics")
    special = [mechanic for mechanic in chosen if mechanic in CARD_OF]
    if size:
        width, height = size
        usual = min(usual if difficulty else 5, max(round((width * height) ** 0.5) - 1, 1))
    cards = cards or max(usual, len(special) + 1)
    if len(special) > cards:
        names = " and ".join(special)
        raise ValueError(f"{names} each take a card, so --cards must be at least {len(special)}")
    return Recipe(width, height, cards, chosen, difficulty, _named(needs, Technique, "techniques"))


def _named(names: Iterable[str], kinds: type[Named], plural: str) -> tuple[Named, ...]:
    written = names.split(",") if isinstance(names, str) else names
    wanted = [name.strip().lower().replace("-", " ") for name in written]
    if unknown := [name for name in wanted if name not in list(kinds)]:
        raise ValueError(f'"{unknown[0]}" is not one of the {plural}: {", ".join(kinds)}')
    return tuple(kind for kind in kinds if kind in wanted)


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
