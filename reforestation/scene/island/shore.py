"""The sea round the land, as a field of three numbers.

They are the distance to the waterline, which is negative on a beach; the depth, from 0 to 1; and
the distance to the foot of a cliff.
"""

from collections.abc import Iterable
from math import ceil

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from reforestation.frame import Floats, Shore

Flags = NDArray[np.bool_]
Disc = tuple[float, float, float]  # x, y and radius
_CLIFF_FOOT = 0.15
_SHELF = 2.3  # how far out the shallows end
_WIDEST_BEACH, _EBB = 0.55, 0.4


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
) -> Shore:
    """`margin` is the tiles of sea to cover on each side, and `texels` are to a tile."""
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
    drift = np.sin(x * 1.05 + np.sin(y * 0.8 + seed) * 1.7 + seed)
    drift += np.sin(y * 1.2 + np.sin(x * 0.7 - seed) * 1.6 + seed * 2)
    ripple = np.sin(x * 3.3 + y * 1.2) * np.sin(y * 2.9 - x * 0.9 + seed)
    beach = np.clip(0.14 + 0.3 * drift + 0.09 * ripple, 0, _WIDEST_BEACH) * room
    waterline = cliff - beach - ((_EBB + 0.14 * ripple) * room if low_tide else 0)
    depth = (_blurred(outside, texels // 3) - beach * 0.9) / _SHELF + np.minimum(inlet, 0.4)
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
    field = np.dstack((waterline, depth.clip(0, 1), cliff, cliff)).astype(np.float32)
    return Shore(field, (west, south, land.shape[1], land.shape[0]))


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
