"""What drifts through a biome's air: seeds, snow, petals, embers and the like."""

from functools import cache

import numpy as np

from reforestation.frame import SCALE_X, SCALE_Z, SEA_LEVEL, TURN, Floats, X, Y, Z
from reforestation.resources.themes import Weather
from reforestation.rules import Board
from reforestation.scene.pieces import Piece, TileRandom, rows_of

_BEYOND, _CEILING = 3.5, 2.2  # how far round the board and above the sea it reaches


@cache
def _specks(weather: Weather) -> tuple[Floats, Floats]:
    """A row for each speck, and four random numbers."""
    rng, colours = TileRandom(0, 0, 60), weather.colours
    pieces = (
        Piece(weather.model, (0, 0, 0), 0, weather.size * rng.uniform(0.7, 1.2), colour)
        for colour in (colours * weather.specks)[: weather.specks]
    )
    chances = [[rng.uniform() for _ in range(weather.specks)] for _ in range(4)]
    return rows_of(pieces), np.array(chances, np.float32)


def weather_rows(weather: Weather, board: Board, clock: float | None) -> Floats:
    """Rain and still weather keep off the board, where they could be taken for a rule."""
    rows, (across, down, begun, phase) = _specks(weather)
    rows, time = rows.copy(), clock or 0.0
    age = (begun + time * abs(weather.fall) / _CEILING) % 1
    flutter = weather.flutter * np.sin(time * (1 + phase) + phase * 20 + [[0], [2]])
    drift = (age - 0.5) * weather.wind
    rows[:, X] = across * (board.width + 2 * _BEYOND) - _BEYOND + drift + flutter[0]
    rows[:, Y] = _BEYOND - down * (board.height + 2 * _BEYOND) + flutter[1]
    rows[:, Z] = SEA_LEVEL + _CEILING * (1 - age if weather.fall > 0 else age)
    rows[:, TURN] = phase * 9 + time * 2 if weather.flutter else 0
    rows[:, SCALE_X : SCALE_Z + 1] *= np.minimum(np.minimum(age, 1 - age) * 8, 1)[:, None]
    if clock is None or not weather.flutter:
        beside = (rows[:, X] < -0.7) | (rows[:, X] > board.width + 0.3)
        rows = rows[beside | (rows[:, Y] > 0.2)]
    return rows
