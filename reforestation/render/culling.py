"""Leaves out what cannot show, and swaps in simpler models at a distance."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product

import numpy as np
from numpy.typing import NDArray

from reforestation.frame import SCALE_X, SCALE_Z, Batch, Floats, World, Z
from reforestation.resources.manifest import far_form
from reforestation.resources.models import mesh

# Shaders bend leaves, wings and flames a little beyond their rest pose.
_SLACK = 0.1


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


def corners_in_clip_space(world: World) -> Floats:
    corners = np.array(list(product(*zip(*world.bounds, strict=True), (1,))), np.float32)
    return corners @ world.view_projection.T


def side_planes(view_projection: Floats) -> Floats:
    """The frustum's four sides, with unit normals that point inwards."""
    x, y, _, w = view_projection
    planes: Floats = np.array([w + x, w - x, w + y, w - y])
    planes /= np.linalg.norm(planes[:, :3], axis=1, keepdims=True)
    return planes


def within(planes: Floats, centres: Floats, radii: Floats) -> NDArray[np.bool_]:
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
        kept.append(Batch(name, instances[within(planes, centres, radii)]))
    return kept
