"""Makes a model's crowns soft: it rounds their light, and scatters leaves over them."""

from collections.abc import Sequence
from math import pi, tau
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reforestation.resources.manifest import MOTIONS

Floats = NDArray[np.float32]
_LEAF = MOTIONS.index("leaf") + 1
_LEAF_SIZE = 0.029
_LEAVES_A_TILE, _MOST_LEAVES = 380, 700  # to a square tile of crown, and to a model
# Each corner's bearing from a leaf's middle, and its distance. A leaf is two triangles.
_BROAD = np.array([(0, 1), (0.27, 0.72), (0.5, 0.9), (0, 1), (0.5, 0.9), (0.73, 0.72)])
_SPRAY = np.array([(0, 1.5), (0.36, 0.7), (0.64, 0.7)])
# Steps that never repeat, and so spread evenly.
_STEPS = 0.618034, 0.754878, 0.569840, 0.414214, 0.732051


class Crown(NamedTuple):
    rows: NDArray[np.bool_]  # of a model's vertices
    is_needled: bool


def soften(vertices: Floats, crown: Crown) -> None:
    """Each normal becomes that of its clump, bent a little towards that of the whole crown."""
    points, normals = vertices[crown.rows, :3], vertices[crown.rows, 3:6]
    _, same = np.unique(points.round(4) @ (1.0, 1e3 * pi, 1e6 / pi), return_inverse=True)
    shared = np.column_stack([np.bincount(same, axis)[same] for axis in normals.T]).astype(float)
    outwards = points - points.mean(axis=0)
    vertices[crown.rows, 3:6] = _unit(_unit(shared) + 0.55 * _unit(outwards) + (0, 0, 0.12))


def leaves_on(vertices: Floats, crowns: Sequence[Crown]) -> Floats:
    """Every corner of a leaf lies at its middle, and the shader spreads it to face the camera.

    A twelfth column says how: its whole part is a distance in thousandths, and the rest a bearing.
    """
    parts = [_leaves(vertices[crown.rows], crown.is_needled) for crown in crowns]
    return np.concatenate([np.empty((0, 12)), *parts], dtype=np.float32)


def _leaves(vertices: Floats, is_needled: bool) -> NDArray[np.float64]:
    faces = vertices.reshape(-1, 3, vertices.shape[1]).astype(float)
    a, b, c = faces[:, :, :3].transpose(1, 0, 2)
    areas = np.cumsum(np.linalg.norm(np.cross(b - a, c - a), axis=1) / 2)
    wanted = (areas[-1] if len(areas) else 0) * _LEAVES_A_TILE * (1.5 if is_needled else 1)
    if not (count := min(round(wanted), _MOST_LEAVES)):
        return np.empty((0, 12))
    u, v, shade, turn, size = np.outer(_STEPS, np.arange(count) + 0.5) % 1
    chosen = faces[np.searchsorted(areas, (np.arange(count) + 0.5) / count * areas[-1])]
    weights = np.column_stack((1 - u**0.5, u**0.5 * (1 - v), u**0.5 * v))
    leaves = np.einsum("lc,lcv->lv", weights, chosen)
    leaves[:, :3] += leaves[:, 3:6] * (0.008 + 0.016 * shade[:, None])
    leaves[:, 3:6] += 0.22 * np.column_stack((np.cos(turn * tau), np.sin(turn * tau), size - 0.5))
    leaves[:, 6:9] *= 0.9 + shade[:, None] * (0.42, 0.34, 0.15)
    leaves[:, 9], leaves[:, 10] = chosen[:, 0, 9], _LEAF

    shape = _SPRAY if is_needled else _BROAD
    bearings = (0.75 + (turn - 0.5) * 0.3 if is_needled else turn)[:, None] + shape[:, 0]
    reach = _LEAF_SIZE * (0.75 + 0.5 * size[:, None]) * shape[:, 1] * (wanted / count) ** 0.5
    spread = np.round(reach * 1000) + bearings % 1 * 0.999
    return np.column_stack((leaves.repeat(len(shape), axis=0), spread.ravel()))


def _unit(vectors: NDArray[np.floating]) -> NDArray[np.floating]:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9))
