"""Leaves out what cannot show, and swaps in simpler models at a distance."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from reforestation.frame import SCALE_X, SCALE_Z, Batch, Floats
from reforestation.resources.models import far_form, mesh

# Shaders bend leaves, wings and flames a little beyond their rest pose.
_SLACK = 1.25


def merged(batches: Iterable[Batch], distant: bool) -> list[Batch]:
    """One batch a mesh, so one draw call."""
    groups: dict[str, list[Floats]] = defaultdict(list)
    for name, instances in batches:
        if form := far_form(name) if distant else name:
            groups[form].append(instances)
    return [
        Batch(name, parts[0] if len(parts) == 1 else np.concatenate(parts))
        for name, parts in groups.items()
    ]


def side_planes(view_projection: Floats) -> Floats:
    """The frustum's four sides, with unit normals that point inwards."""
    x, y, _, w = view_projection
    planes: Floats = np.array([w + x, w - x, w + y, w - y])
    planes /= np.linalg.norm(planes[:, :3], axis=1, keepdims=True)
    return planes


def within(planes: Floats, centres: Floats, radii: Floats) -> "np.typing.NDArray[np.bool_]":
    # Spelled out, because a matrix product may wake a pool of threads that then spin.
    x, y, z = centres.T
    inside = np.ones(len(centres), bool)
    for a, b, c, d in planes.tolist():
        inside &= x * a + y * b + z * c + d >= -radii
    return inside


def culled(batches: list[Batch], planes: Floats) -> list[Batch]:
    kept = []
    for name, instances in batches:
        radii = instances[:, SCALE_X : SCALE_Z + 1].max(axis=1) * (mesh(name).radius * _SLACK)
        kept.append(Batch(name, instances[within(planes, instances[:, :3], radii)]))
    return kept
