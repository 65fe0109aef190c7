"""Leaves out what cannot show, and swaps in simpler models at a distance."""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from reforestation.frame import MODEL, SCALE_X, SCALE_Z, Bounds, Floats, Size, Squares, X, Y, Z
from reforestation.render.meshes import numbers_of
from reforestation.resources.manifest import drawn_models, model_names, model_numbers
from reforestation.resources.models import mesh

# Shaders bend cliffs, leaves, wings and flames a little beyond their rest pose.
_SLACK = 0.2
PixelBox = tuple[int, int, int, int]  # x, y, width and height, from the bottom left


@cache
def _far_forms() -> NDArray[np.int_]:
    """The model to draw at a distance for each, or -1 for none."""
    numbers, models = model_numbers(), drawn_models().items()
    return np.array([-1 if model.detail else numbers[model.far or name] for name, model in models])


@cache
def _is_cover() -> NDArray[np.bool_]:
    return np.array([model.cover for model in drawn_models().values()])


def simplified(instances: Floats) -> Floats:
    forms = _far_forms()[numbers_of(instances)]
    kept: Floats = instances[forms >= 0]
    kept[:, MODEL] = forms[forms >= 0]
    return kept


def without_cover(instances: Floats, squares: Squares) -> Floats:
    """Leaves out the pieces that a preview clears from these squares."""
    if not squares:
        return instances
    places = np.floor(instances[:, X]) + np.floor(instances[:, Y]) * 1j
    there = np.isin(places, [x + y * 1j for x, y in squares])
    return np.asarray(instances[~(there & _is_cover()[numbers_of(instances)])])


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


def culled(instances: Floats, planes: Floats) -> Floats:
    numbers, (tops, radii) = numbers_of(instances), np.zeros((2, len(model_names())), np.float32)
    for number in np.flatnonzero(np.bincount(numbers)).tolist():
        model = mesh(model_names()[number])
        tops[number], radii[number] = model.top, model.radius
    # A sphere about the model's middle is tighter than one about its foot.
    centres = instances[:, :3].copy()
    centres[:, Z] += instances[:, SCALE_Z] * tops[numbers] / 2
    reach = np.maximum(instances[:, SCALE_X], instances[:, SCALE_Z]) * radii[numbers] + _SLACK
    return np.asarray(instances[(planes[:, :3] @ centres.T + planes[:, 3:]).min(axis=0) >= -reach])
