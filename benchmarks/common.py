"""Timing, and the rows of the report."""

import time
from collections.abc import Callable
from dataclasses import replace
from statistics import median
from typing import NamedTuple

from reforestation import Card, Level

SIZE = 1280, 720
DRAG = (640, 360), (652, 360)  # the cursor goes to and fro, to orbit
# A board in mid-game, with every kind of tile.
_BOARD = (
    "##FFF.w#",
    "#FLLF#..",
    ".FLFF..w",
    "..LF...o",
    "x..FFF..",
    "..#FLF.#",
    "L..FFF..",
    "..w.....",
)
_HEIGHTS = "22221100", "22221100", "11211000", "00100000", *["00000000"] * 4


class Row(NamedTuple):
    measure: str
    value: float
    most: float | None = None
    least: float | None = None
    detail: str = ""

    @property
    def holds(self) -> bool:
        return (self.least or 0) <= self.value <= (self.value if self.most is None else self.most)


def board_of(side: int) -> Level:
    def tiled(rows: tuple[str, ...]) -> tuple[str, ...]:
        return tuple((row * 8)[:side] for row in (rows * 8)[:side])

    level = Level(tiled(_BOARD), (Card.LAKE, Card.FOREST, Card.RAIN), tiled(_HEIGHTS))
    return replace(level, name=f"{side} by {side}")


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def typical(work: Callable[[], object], times: int = 15) -> float:
    """The median, after warming up."""
    return median([seconds(work) for _ in range(times + 3)][3:])


def versus(ours: float, theirs: float) -> str:
    return f"{ours * 1000:.3g} ms against {theirs * 1000:.3g} ms".replace("e+03 ms", " s")
