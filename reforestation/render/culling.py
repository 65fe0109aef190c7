"""Leaves out what cannot show, and swaps in simpler models at a distance."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product

import numpy as np
from numpy.typing import NDArray

from reforestation.frame import SCALE_X, SCALE_Z, Batch, Bounds, Floats, Size, Squares, X, Y, Z
from reforestation.resources.manifest import far_form, manifest
from reforestation.resources.models import mesh

# Shaders bend leaves, wings and flames a little beyond their rest pose.
_SLACK = 0.1
PixelBox = tuple[int, int, int, int]  # x, y, width and height, from the bottom left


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


def without_cover(batches: list[Batch], squares: Squares) -> list[Batch]:
    """Leaves out the pieces that a preview clears from these squares."""
    if not squares:
        return batches
    numbers = [x + y * 1j for x, y in squares]
    return [
        Batch(name, rows[~np.isin(np.floor(rows[:, X]) + np.floor(rows[:, Y]) * 1j, numbers)])
        if manifest().models[name].cover
        else Batch(name, rows)
        for name, rows in batches
    ]


def pixels_of(box: Bounds, view_projection: Floats, size: Size) -> PixelBox:
    """The part of the picture that the box may cover."""
    corners = np.array(list(product(*zip(*box, strict=True), (1,)))) @ view_projection.T
    if (corners[:, 3] <= 0).any():
        return 0, 0, *size
    pixels = (corners[:, :2] / corners[:, 3:] + 1) / 2 * size
    low, high = np.clip((pixels.min(axis=0) - 2, pixels.max(axis=0) + 2), 0, size).astype(int)
    return int(low[0]), int(low[1]), int(high[0] - low[0]), int(high[1] - low[1])


def narrowed(view_projection: Floats, part: PixelBox, size: Size) -> Floats:
    """The matrix that sees only this part of the picture."""
    matrix = view_projection.copy()
    for axis in 0, 1:
        start, extent, whole = part[axis], part[axis + 2], size[axis]
        matrix[axis] = (matrix[axis] * whole + matrix[3] * (whole - 2 * start - extent)) / extent
    return matrix


def side_planes(view_projection: Floats) -> Floats:
    """The frustum's four sides, with unit normals that point inwards."""
    x, y, _, w = view_projection
    planes: Floats = np.array([w + x, w - x, w + y, w - y])
    planes /= np.linalg.norm(planes[:, :3], axis=1, keepdims=True)
    return planes


def _within(planes: Floats, centres: Floats, radii: Floats) -> NDArray[np.bool_]:
    inside: NDArray[np.bool_] = (planes[:, :3] @ centres.T + planes[:, 3:]).min(axis=0) >= -radii
    return inside


def culled(batches: list[Batch], planes: Floats) -> list[Batch]:
    kept = []
    for name, instances in batches:
        model = mesh(name)
        # A sphere about the model's middle is tighter than one about its foot.
        centres = instances[:, :3].copy()
        centres[:, Z] += instances[:, SCALE_Z] * model.top / 2
        radii = np.maximum(instances[:, SCALE_X], instances[:, SCALE_Z])
        radii *= model.radius
        radii += _SLACK
        kept.append(Batch(name, instances[_within(planes, centres, radii)]))
    return kept
