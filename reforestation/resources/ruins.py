"""A landmark as a ruin: broken off at a ragged height, bleached, and with its lamps out."""

from collections.abc import Sequence

import numpy as np

from reforestation.resources.foliage import Crown, Floats

_LEAST_STANDING = 0.4  # of its height over its footing
_STONE = np.array([1.0, 0.92, 0.8])
_MOST_IN_A_TRIMMING = 12  # faces
_INSIDE = 0.6


def break_height(top: float, footing: float, built: float) -> float:
    return footing + (top - footing) * (_LEAST_STANDING + (0.98 - _LEAST_STANDING) * built)


def ruined(
    vertices: Floats, crowns: Sequence[Crown], footing: float, built: float
) -> tuple[Floats, tuple[Crown, ...]]:
    """Foliage is never broken. It comes back a clump at a time, from the lowest up."""
    if not len(vertices):
        return vertices, ()
    faces = vertices.reshape(-1, 3, vertices.shape[1]).copy()
    is_foliage = np.any([np.zeros(len(vertices), bool), *(c.rows for c in crowns)], axis=0)[::3]
    height = break_height(float(vertices[:, 2].max()), footing, built)
    built_of, leaves = faces[~is_foliage], faces[is_foliage]
    standing, was_cut = _below(_without_trimmings(built_of, footing), height)
    # A wall has no thickness, so a broken one needs an inner side.
    inside = standing[was_cut | (standing[:, :, 2].min(axis=1) >= footing - 0.03)][:, ::-1].copy()
    inside[..., 3:6] *= -1
    inside[..., 6:9] *= _INSIDE
    stone = np.concatenate((standing, inside)).reshape(-1, vertices.shape[1])
    grey = (stone[:, 6:9] @ (0.3, 0.5, 0.2))[:, None] * 0.75 + 0.14
    stone[:, 6:9] += (grey * _STONE - stone[:, 6:9]) * (0.36 * (1 - built))
    stone[:, 10] = 0

    clumps = _clumps(leaves)
    feet = np.array([leaves[clumps == clump, :, 2].min() for clump in clumps])
    grown = feet < np.sort(feet)[int(built * len(feet))] if len(feet) else np.zeros(0, bool)
    green = leaves[grown].reshape(-1, vertices.shape[1])
    rows = np.arange(len(stone) + len(green)) >= len(stone)
    return np.concatenate((stone, green), dtype=np.float32), (Crown(rows, False),)


def _without_trimmings(faces: Floats, footing: float) -> Floats:
    """Small parts that start high up, such as lanterns, would be left hanging in the air."""
    clumps = _clumps(faces)
    feet = np.full(len(faces) * 3, np.inf)
    np.minimum.at(feet, clumps, faces[:, :, 2].min(axis=1))
    is_small = np.bincount(clumps)[clumps] <= _MOST_IN_A_TRIMMING
    return np.asarray(faces[~(is_small & (feet[clumps] > footing + 0.25))])


def _below(faces: Floats, height: float) -> tuple[Floats, np.typing.NDArray[np.bool_]]:
    """The parts of the faces under the break, and which of them it runs through."""
    x, y, z = faces[..., :3].transpose(2, 0, 1)
    over = z - height - 0.055 * np.sin(x * 23 + y * 9) - 0.05 * np.sin(y * 17 - x * 6)
    whole, cut = faces[over.max(axis=1) <= 0], []
    crossing = (over.min(axis=1) < 0) & (over.max(axis=1) > 0)
    for face, gaps in zip(faces[crossing], over[crossing], strict=True):
        corners = []
        for start, end in (0, 1), (1, 2), (2, 0):
            if gaps[start] <= 0:
                corners.append(face[start])
            if gaps[start] * gaps[end] < 0:
                share = gaps[start] / (gaps[start] - gaps[end])
                corners.append(face[start] + (face[end] - face[start]) * share)
        cut += [(corners[0], *corners[at : at + 2]) for at in range(1, len(corners) - 1)]
    kept = np.concatenate((whole, np.reshape(cut, (-1, *faces.shape[1:]))), dtype=np.float32)
    return kept, np.arange(len(kept)) >= len(whole)


def _clumps(faces: Floats) -> np.typing.NDArray[np.int_]:
    """A number for each face, which those that are joined share."""
    _, corners = np.unique(faces[..., :3].reshape(-1, 3).round(4), axis=0, return_inverse=True)
    corners, numbers = corners.reshape(-1, 3), np.arange(len(faces) * 3)
    while True:
        least = numbers[corners].min(axis=1, initial=len(numbers))
        if (numbers[corners] == least[:, None]).all():
            return np.asarray(least)
        np.minimum.at(numbers, corners, least[:, None])
