"""Each .obj model, loaded once into an array of triangles."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from reforestation.errors import printable
from reforestation.language import N_, _
from reforestation.resources.asset_notices import add_notice
from reforestation.resources.foliage import Crown, leaves_on, soften
from reforestation.resources.manifest import MODELS, drawn_models, manifest
from reforestation.resources.model_colours import corner_colours
from reforestation.resources.model_files import ModelError
from reforestation.resources.obj_files import read_obj
from reforestation.resources.ruins import ruined

# A little over its room, a model only overlaps its neighbours.
_FAR_OVER = 1.25
_TOO_LARGE = N_(
    "{path}: the model is {width} tiles wide and {height} tall, and {room} is the most that fits. "
    "Scale it by {scale}."
)
_OFF_ORIGIN = N_("{path}: the model is {distance} tiles from its origin. Stand it on the origin.")


@dataclass(frozen=True, eq=False)
class Mesh:
    """A row a vertex, three a triangle: position, normal, linear colour, tinted, motion."""

    vertices: NDArray[np.float32]
    radius: float  # about the point halfway to its top
    top: float
    crowns: tuple[Crown, ...] = ()

    @cached_property
    def leaves(self) -> NDArray[np.float32]:
        """Rows like its vertices, for the finer pictures. See `leaves_on`."""
        return leaves_on(self.vertices, self.crowns)

    @property
    def triangles(self) -> NDArray[np.float32]:
        return self.vertices[:, :3].reshape(-1, 3, 3)


@cache
def mesh(name: str) -> Mesh:
    """Empty if its file is broken or missing, and a notice then says why."""
    model = manifest().models.get(name) or drawn_models()[name]
    if model.footing is not None and model.built < 1:
        whole = mesh(model.name)
        vertices, crowns = ruined(whole.vertices, whole.crowns, model.footing, model.built)
        return Mesh(vertices, whole.radius, whole.top, crowns)
    try:
        loaded = read_mesh(MODELS / model.file)
    except ModelError as error:
        add_notice(str(error))
        return Mesh(np.empty((0, 11), np.float32), 0.0, 0.0)
    if misfit := _misfit(MODELS / model.file, loaded, model.room):
        add_notice(printable(misfit))
    return loaded


def read_mesh(path: Path) -> Mesh:
    """A fault is raised as ModelError. Lost colour is only a notice."""
    styles, geometry = manifest(), read_obj(path)
    vertices = np.empty((len(geometry.points), 11), np.float32)
    # Files have y up, as Blender writes them. The game has z up.
    vertices[:, :6] = np.hstack((geometry.points, geometry.normals))[:, (0, 2, 1, 3, 5, 4)]
    vertices[:, 1:5:3] *= -1
    vertices[:, 6:9], warnings = corner_colours(path, geometry)
    for warning in warnings:
        add_notice(warning)
    leafy, needled = np.zeros((2, len(vertices)), bool)
    for material, rows in geometry.runs:
        # Blender numbers a material whose name is taken: Leaves.001.
        name, part = re.sub(r"\.[0-9]+$", "", material.lower()), vertices[rows]
        if name in styles.darker_at_foot:
            part[:, 6:9] *= np.interp(part[:, 2:3], (0, 0.16, 0.55), (0.62, 0.84, 1.2))
        part[:, 9:] = name in styles.tinted, styles.motions.get(name, 0)
        leafy[rows], needled[rows] = (
            name in listed or name.partition("_")[0] in listed
            for listed in (styles.leafy, styles.needled)
        )
    _fill_normals(vertices)
    crowns = tuple(Crown(rows, rows is needled) for rows in (leafy, needled) if rows.any())
    for crown in crowns:
        soften(vertices, crown)
    top = float(vertices[:, 2].max())
    radius = float(np.linalg.norm(vertices[:, :3] - (0, 0, top / 2), axis=1).max())
    return Mesh(vertices, radius, top, crowns)


def _misfit(path: Path, model: Mesh, room: float) -> str:
    axes = model.vertices[:, :3].T.copy()
    low, high = axes.min(axis=1), axes.max(axis=1)
    across, along, height = (high - low).tolist()
    if (size := max(across, along, height)) > room * _FAR_OVER:
        wide, tall, scale = map(_rounded, (max(across, along), height, room / size))
        return _(_TOO_LARGE, path=path, width=wide, height=tall, room=room, scale=scale)
    if (distance := float(max(*low, *-high))) > room:
        return _(_OFF_ORIGIN, path=path, distance=_rounded(distance))
    return ""


def _rounded(number: float) -> str:
    return np.format_float_positional(number, 3, fractional=False, trim="-")


def _fill_normals(vertices: NDArray[np.float32]) -> None:
    a, b, c = (vertices[corner::3, :3] for corner in range(3))
    normals = vertices[:, 3:6]
    missing = ~normals.any(axis=1)
    normals[missing] = np.cross(b - a, c - a).repeat(3, axis=0)[missing]
    lengths = np.linalg.norm(normals, axis=1, keepdims=True)
    normals[:] = np.where(lengths > 1e-12, normals / np.maximum(lengths, 1e-12), (0, 0, 1))
