"""A piece is one model, placed. Many are kept as an array, with the model's number last."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from reforestation.frame import MODEL, Floats, Vector
from reforestation.resources.colours import linear
from reforestation.resources.manifest import Model, drawn_models, model_names, model_numbers


class Piece(NamedTuple):
    model: str
    at: Vector
    turn: float = 0.0
    size: float = 1.0
    colour: str = "#FFFFFF"
    tall: float = 1.0
    opacity: float = 1.0
    glow: float = 0.0
    long: float = 1.0


def model_name(number: float) -> str:
    return model_names()[int(number)]


def model_of(row: Floats) -> Model:
    return drawn_models()[model_name(row[MODEL])]


def rows_of(pieces: Iterable[Piece]) -> Floats:
    numbers = model_numbers()
    rows = [
        (*at, turn, size * long, size, size * tall, opacity, *linear(colour), glow, numbers[model])
        for model, at, turn, size, colour, tall, opacity, glow, long in pieces
    ]
    return np.array(rows, np.float32).reshape(-1, MODEL + 1)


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
