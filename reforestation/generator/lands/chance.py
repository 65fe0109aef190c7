"""Random choices and smooth noise, in arithmetic that every platform does alike."""

from collections.abc import Sequence
from math import floor
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Python promises the same numbers across versions only from `Random.random`."""

    def __init__(self, *seed: str) -> None:
        self.fraction = Random(" ".join(seed)).random

    def within(self, most: float) -> float:
        """From `-most` to `most`."""
        return (2 * self.fraction() - 1) * most

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.fraction() * len(choices))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())


class Noise:
    """Rolls between `-most` and `most`, with about `spacing` from a crest to a trough."""

    def __init__(self, chance: Chance, spacing: float, most: float) -> None:
        self._chance, self._spacing, self._most = chance, spacing, most
        self._corners: dict[tuple[int, int], float] = {}

    def __call__(self, x: float, y: float) -> float:
        x, y = x / self._spacing, y / self._spacing
        column, row = floor(x), floor(y)
        across = _eased(x - column)
        back, front = (
            self._corner(column, at) * (1 - across) + self._corner(column + 1, at) * across
            for at in (row, row + 1)
        )
        return back + (front - back) * _eased(y - row)

    def _corner(self, column: int, row: int) -> float:
        if (column, row) not in self._corners:
            self._corners[column, row] = self._chance.within(self._most)
        return self._corners[column, row]


def _eased(share: float) -> float:
    return share * share * (3 - 2 * share)
