"""Each .obj model, loaded once into an array of triangles."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import pywavefront
from numpy.typing import NDArray

from reforestation.resources.obj_text import clean_obj
from reforestation.resources.shipped import ASSETS

MODELS = ASSETS / "models"
# A word in a material's name picks how it moves. The shaders number them the same way, from 1.
MOTIONS = ("sway", "wing", "flame", "foam", "water", "fall")
# Seen from afar, a model with no simpler form is left out if it is smaller than this.
_SMALL = 0.3


@dataclass(frozen=True, eq=False)
class Mesh:
    """A row a vertex, three a triangle: position, normal, linear colour, tinted, motion."""

    vertices: NDArray[np.float32]
    radius: float  # about the point halfway to its top
    top: float

    @property
    def triangles(self) -> NDArray[np.float32]:
        return self.vertices[:, :3].reshape(-1, 3, 3)


@cache
def mesh(name: str) -> Mesh:
    return read_mesh(MODELS / f"{name}.obj")


@cache
def far_form(name: str) -> str | None:
    """The model to draw at a distance: `oak_tall` and `oak` both become `oak_far`."""
    for family in (name, name.rpartition("_")[0]):
        if (MODELS / f"{family}_far.obj").is_file():
            return f"{family}_far"
    return name if mesh(name).radius > _SMALL else None


def read_mesh(path: Path) -> Mesh:
    clean = clean_obj(path)

    class CleanParser(pywavefront.ObjParser):  # type: ignore[misc]
        def create_line_generator(self) -> Iterator[str]:
            return iter(clean.lines)

    class CleanWavefront(pywavefront.Wavefront):  # type: ignore[misc]
        parser_cls = CleanParser

    parts = []
    for number, material in CleanWavefront(path, create_materials=True).materials.items():
        name, colour = clean.materials[int(number)]
        words = re.findall("[a-z]+", name.lower())
        given = np.array(material.vertices, np.float32).reshape(-1, 6)
        part = np.empty((len(given), 11), np.float32)
        # Files have y up, as Blender writes them. The game has z up.
        part[:, :6] = given[:, (3, 5, 4, 0, 2, 1)] * (1, -1, 1, 1, -1, 1)
        part[:, 6:9] = colour
        if "flat" not in words:
            part[:, 6:9] *= np.interp(part[:, 2:3], (0, 0.16, 0.55), (0.6, 0.86, 1.22))
        part[:, 9] = "tint" in words
        part[:, 10] = next((at for at, word in enumerate(MOTIONS, 1) if word in words), 0)
        parts.append(part)
    vertices = np.concatenate(parts)
    _fill_normals(vertices)
    top = float(vertices[:, 2].max())
    radius = float(np.linalg.norm(vertices[:, :3] - (0, 0, top / 2), axis=1).max())
    return Mesh(vertices, radius, top)


def _fill_normals(vertices: NDArray[np.float32]) -> None:
    a, b, c = (vertices[corner::3, :3] for corner in range(3))
    normals = vertices[:, 3:6]
    missing = ~normals.any(axis=1)
    normals[missing] = np.cross(b - a, c - a).repeat(3, axis=0)[missing]
    lengths = np.linalg.norm(normals, axis=1, keepdims=True)
    normals[:] = np.where(lengths > 1e-12, normals / np.maximum(lengths, 1e-12), (0, 0, 1))
