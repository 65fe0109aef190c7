"""The sea round the land, as a field of four numbers.

They are the distance to the waterline, which is negative on a beach; the depth, from 0 to 1; the
distance to the foot of a cliff; and the height of the sand over the sea.
"""

from collections.abc import Iterable
from math import ceil

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from reforestation.frame import SEA_LEVEL, Floats, Shore

Flags = NDArray[np.bool_]
Disc = tuple[float, float, float]  # x, y and radius
_CLIFF_FOOT = 0.15
_SHELF = 2.3  # how far out the shallows end
_WIDEST_BEACH, _EBB = 0.85, 0.3
_HIGHEST_SAND = -SEA_LEVEL - 0.1


def roomy_sea(tiles: Flags, margin: int) -> Flags:
    """The sea that is three tiles wide or more, with so many tiles added all round."""
    open_round = ~sliding_window_view(np.pad(tiles, margin + 2), (3, 3)).any(axis=(2, 3))
    return np.asarray(sliding_window_view(open_round, (3, 3)).any(axis=(2, 3)))


def shore_of(
    tiles: Flags,
    margin: int,
    islets: Iterable[Disc],
    seed: float,
    texels: int,
    low_tide: bool = False,
    harbour: tuple[float, float] | None = None,
) -> Shore:
    """`margin` is the tiles of sea to cover on each side, and `texels` are to a tile.

    No sand lies round the `harbour`.
    """
    land = np.pad(tiles, margin)[::-1]
    west, south = -margin, -tiles.shape[0] - margin
    y, x = ((np.arange(side * texels, dtype=np.float32) + 0.5) / texels for side in land.shape)
    x, y = x + west, (y + south)[:, None]

    outside = _distance(land, texels, ceil(_SHELF))
    cliff = _blurred(outside - _distance(~land, texels, 1), texels // 6) - _CLIFF_FOOT
    # A narrow inlet stays deep and has no beach, so that it never looks like a pond.
    narrow = ~(roomy_sea(tiles, margin)[::-1] | land)
    inlet = _blurred(narrow.repeat(texels, 0).repeat(texels, 1).astype(np.float32), texels * 3 // 4)
    room = np.clip(1 - inlet * 9, 0, 1)
    if harbour:
        room *= np.clip(np.hypot(x - harbour[0], y - harbour[1]) * 0.9 - 0.6, 0, 1)
    drift = np.sin(x * 0.62 + np.sin(y * 0.5 + seed) * 1.5 + seed)
    drift += np.sin(y * 0.7 + np.sin(x * 0.45 - seed) * 1.4 + seed * 2)
    ripple = np.sin(x * 3.3 + y * 1.2) * np.sin(y * 2.9 - x * 0.9 + seed)
    # The far coast has little sand, as it would run into the sky.
    drift -= np.clip((y + 2) * 0.6, 0, 1.2)
    # Whatever the seed, about half of the rest has some.
    if (coast := drift[(abs(cliff) < 0.2) & (room > 0.5)]).size:
        drift -= np.sort(coast)[len(coast) * 11 // 20]
    beach = _WIDEST_BEACH * np.tanh(np.maximum(0.1 + 0.85 * drift + 0.2 * ripple, 0)) * room
    if low_tide:
        beach *= 0.2  # or it would be taken for more of the flats
    waterline = cliff - beach - ((_EBB + 0.14 * ripple) * room if low_tide else 0)
    depth = (_blurred(outside, texels // 3) - beach * 0.9) / _SHELF + np.minimum(inlet, 0.4)
    inland = np.maximum(-waterline, 0) * np.clip(beach * 2.5, 0, 1)
    sand = np.minimum(inland * (0.17 + 0.28 * inland) * (1 + 0.2 * ripple), _HIGHEST_SAND)
    for at_x, at_y, radius in islets:
        shelf = min(radius * 3, 1.3)
        rows, columns = (
            slice(*np.searchsorted(axis, (at - radius - shelf, at + radius + shelf)))
            for axis, at in ((y[:, 0], at_y), (x, at_x))
        )
        away = np.hypot(x[columns] - at_x, y[rows] - at_y) - radius
        # Beyond its own shelf an islet has no effect.
        beyond = np.clip(away / shelf, 0, 1) ** 4
        np.minimum(waterline[rows, columns], away + beyond * 3, out=waterline[rows, columns])
        np.minimum(depth[rows, columns], away / shelf * 0.85 + 0.15, out=depth[rows, columns])
    field = np.dstack((waterline, depth.clip(0, 1), cliff, sand)).astype(np.float32)
    return Shore(field, (west, south, land.shape[1], land.shape[0]))


def sandy_points(shore: Shore) -> NDArray[np.int_]:
    """The x and y of the middle of each square in which the sand stands out of the sea."""
    west, south, width, depth = map(round, shore.box)
    texels = shore.field.shape[1] // width
    is_sand = (shore.field[..., 3] > 0.004) & (shore.field[..., 2] > -2 * _CLIFF_FOOT)
    squares = np.pad(is_sand, texels // 2).reshape(depth + 1, texels, width + 1, texels)
    return np.asarray(np.argwhere(squares.any(axis=(1, 3)))[:, ::-1] + (west, south))


def at_point(shore: Shore, x: float, y: float) -> Floats:
    west, south, width, _ = shore.box
    texels = shore.field.shape[1] / width
    numbers: Floats = shore.field[int((y - south) * texels), int((x - west) * texels)]
    return numbers


def _distance(squares: Flags, texels: int, reach: int) -> Floats:
    """The distance from each texel to the nearest of the squares, up to `reach`."""
    within = (np.arange(texels, dtype=np.float32) + 0.5) / texels - 0.5
    squared = np.where(squares, 0, reach**2).astype(np.float32)
    # Along the rows and then along the columns, as the two gaps add up independently.
    for _ in range(2):
        length = squared.shape[1]
        padded = np.pad(squared, ((0, 0), (reach, reach)), constant_values=reach**2)
        nearest = np.full((*squared.shape, texels), reach**2, np.float32)
        for step in range(-reach, reach + 1):
            gap = np.maximum(abs(step - within) - 0.5, 0) ** 2
            np.minimum(nearest, padded[:, reach + step :][:, :length, None] + gap, out=nearest)
        squared = nearest.reshape(len(squared), -1).T
    return np.sqrt(squared)


def _blurred(field: Floats, reach: int) -> Floats:
    for _ in range(2):
        padded = np.pad(field, ((reach, reach), (0, 0)), "edge")
        field = np.add.reduce([padded[at : at + len(field)] for at in range(2 * reach + 1)]).T
    return field / np.float32((2 * reach + 1) ** 2)
