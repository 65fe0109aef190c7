"""A piece is one model, placed. Many are kept as an array, with the model's number last."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from reforestation.frame import INSTANCE_FLOATS, Batch, Floats, Vector
from reforestation.resources.colours import linear

MODEL = INSTANCE_FLOATS
_numbers: dict[str, int] = {}
_names: list[str] = []


class Piece(NamedTuple):
    model: str
    at: Vector
    turn: float = 0.0
    size: float = 1.0
    colour: str = "#FFFFFF"
    tall: float = 1.0
    opacity: float = 1.0
    glow: float = 0.0


def _number(name: str) -> int:
    if name not in _numbers:
        _numbers[name] = len(_names)
        _names.append(name)
    return _numbers[name]


def model_name(number: float) -> str:
    return _names[int(number)]


def rows_of(pieces: Iterable[Piece]) -> Floats:
    rows = [
        (*at, turn, size, size, size * tall, opacity, *linear(colour), glow, _number(model))
        for model, at, turn, size, colour, tall, opacity, glow in pieces
    ]
    return np.array(rows, np.float32).reshape(-1, MODEL + 1)


def batches_of(rows: Floats) -> tuple[Batch, ...]:
    """By name, so that the order of drawing never depends on what was shown before."""
    if not len(rows):
        return ()
    rows = rows[np.argsort(rows[:, MODEL], kind="stable")]
    starts = np.flatnonzero(np.diff(rows[:, MODEL], prepend=-1))
    groups = np.split(np.ascontiguousarray(rows[:, :MODEL]), starts[1:])
    batches = map(Batch, map(model_name, rows[starts, MODEL]), groups)
    return tuple(sorted(batches, key=lambda batch: batch.mesh))


class TileRandom:
    """Randomness that depends only on a place and a purpose, so that nothing ever reshuffles."""

    def __init__(self, x: int, y: int, purpose: int = 0) -> None:
        self._state = x * 73856093 ^ y * 19349663 ^ (purpose + 1) * 83492791

    def uniform(self, low: float = 0.0, high: float = 1.0) -> float:
        state = self._state = (self._state + 0x9E3779B9) & 0xFFFFFFFF
        state = (state ^ state >> 16) * 0x85EBCA6B & 0xFFFFFFFF
        state = (state ^ state >> 13) * 0xC2B2AE35 & 0xFFFFFFFF
        return low + (high - low) * (state ^ state >> 16) / 0x100000000

    def below(self, count: int) -> int:
        return int(self.uniform(0, count))
