"""From the cursor to a cell: unproject, then take the nearest of the plane and the pieces."""

from collections.abc import Iterator
from math import cos, floor, inf, isfinite, sin
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pyglm import glm

from reforestation.frame import SCALE_X, SCALE_Z, TURN, Floats, Vector
from reforestation.resources.models import mesh
from reforestation.rules import Cell
from reforestation.scene.landscape import Landscape
from reforestation.scene.pieces import MODEL, model_name

Doubles = NDArray[np.float64]
_MOST_KEPT = 400


class Ray(NamedTuple):
    origin: Vector
    direction: Vector

    def at(self, distance: float) -> Vector:
        (x, y, z), (dx, dy, dz) = self
        return x + dx * distance, y + dy * distance, z + dz * distance


def ray_through(
    cursor: tuple[float, float], window: tuple[float, float], projection: Any, view: Any
) -> Ray | None:
    """The cursor and the window's size share any one unit, so no scale or resolution matters."""
    if window[0] <= 0 or window[1] <= 0:
        return None
    x, y = 2 * cursor[0] / window[0] - 1, 1 - 2 * cursor[1] / window[1]
    unproject = glm.inverse(glm.dmat4(view)) * glm.inverse(glm.dmat4(projection))
    ends = (unproject * glm.dvec4(x, y, z, 1) for z in (-1, 1))
    near, far = (glm.dvec3(end) / end.w for end in ends)
    direction = glm.normalize(far - near)
    return Ray(near.to_tuple(), direction.to_tuple()) if isfinite(sum(direction)) else None


def plane_hit(ray: Ray) -> Vector | None:
    """Where the ray meets z=0. None if it runs parallel, or meets it behind the camera."""
    if abs(ray.direction[2]) < 1e-9:
        return None
    distance = -ray.origin[2] / ray.direction[2]
    return ray.at(distance) if distance >= 0 else None


class _Solid(NamedTuple):
    """A tile's triangles in the world, as a corner and two edges each, and their box."""

    rows: Floats
    low: list[float]
    high: list[float]
    corners: Doubles
    first_edges: Doubles
    second_edges: Doubles


class Picker:
    """Keeps the triangles of the tiles that rays have lately passed."""

    def __init__(self) -> None:
        self._solids: dict[Cell, _Solid] = {}

    def pick(self, ray: Ray, landscape: Landscape, sea: bool = False) -> Cell | None:
        if (hit := plane_hit(ray)) is None:
            return None
        best = landscape.board.cell_at(hit[0], hit[1])
        if sea and landscape.board.spans(under := Cell(floor(hit[0]), floor(-hit[1]))):
            best = under
        # Flat water lies in the plane itself, and either answer is the same tile.
        nearest = floor_distance = -ray.origin[2] / ray.direction[2]
        top = max((landscape.bounds[1][2] + 0.3 - ray.origin[2]) / ray.direction[2], 0)
        for cell in _cells_near(ray, top, floor_distance, landscape):
            solid = self._solid(cell, landscape.tiles[cell])
            if _box_entry(ray, solid) < nearest and (found := _first_hit(ray, solid)) < nearest:
                best, nearest = cell, found
        return best

    def _solid(self, cell: Cell, rows: Floats) -> _Solid:
        solid = self._solids.get(cell)
        if solid is None or solid.rows is not rows:
            if len(self._solids) > _MOST_KEPT:
                self._solids.clear()
            points = np.concatenate([_placed(row) for row in rows])
            a, b, c = points[0::3].T, points[1::3].T, points[2::3].T
            low, high = points.min(axis=0).tolist(), points.max(axis=0).tolist()
            solid = self._solids[cell] = _Solid(rows, low, high, a, b - a, c - a)
        return solid


def _placed(row: Floats) -> Doubles:
    points = mesh(model_name(row[MODEL])).vertices[:, :3] * row[SCALE_X : SCALE_Z + 1]
    x, y, z = points.astype(float).T
    c, s = cos(row[TURN]), sin(row[TURN])
    return np.column_stack((c * x - s * y + row[0], s * x + c * y + row[1], z + row[2]))


def _cells_near(ray: Ray, start: float, end: float, landscape: Landscape) -> Iterator[Cell]:
    """Walk the grid under the ray, with a margin for crowns that lean out of their tile."""
    board, seen = landscape.board, set()
    (x, y, _), (dx, dy, _) = ray
    for origin, step, extent in ((x, dx, board.width), (-y, -dy, board.height)):
        if abs(step) > 1e-9:
            enter, leave = sorted(((-1 - origin) / step, (extent + 1 - origin) / step))
            start, end = max(start, enter), min(end, leave)
    margin = 0.45
    stride = 0.25 / max(abs(dx), abs(dy), 0.01)
    while start < end + stride:
        x, y, _ = ray.at(min(start, end))
        for column in floor(x - margin), floor(x + margin):
            for row in floor(-y - margin), floor(-y + margin):
                if (cell := Cell(column, row)) not in seen:
                    seen.add(cell)
                    if cell in board:
                        yield cell
        start += stride


def _box_entry(ray: Ray, solid: _Solid) -> float:
    enter, leave = 0.0, inf
    for origin, step, low, high in zip(*ray, solid.low, solid.high, strict=True):
        step = step or 1e-12
        first, second = (low - origin) / step, (high - origin) / step
        enter, leave = max(enter, min(first, second)), min(leave, max(first, second))
    return enter if enter <= leave + 1e-9 else inf


def _cross(a: Any, b: Any) -> Doubles:
    return np.array(
        (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])
    )


def _first_hit(ray: Ray, solid: _Solid) -> float:
    """The Moller-Trumbore test on all of a tile's front faces at once."""
    direction = np.array(ray.direction)[:, None]
    offset = np.array(ray.origin)[:, None] - solid.corners
    p, q = _cross(direction, solid.second_edges), _cross(offset, solid.first_edges)
    scale = (solid.first_edges * p).sum(axis=0)
    u, v = (offset * p).sum(axis=0), (direction * q).sum(axis=0)
    distance = (solid.second_edges * q).sum(axis=0)
    hits = (scale > 1e-12) & (u >= 0) & (v >= 0) & (u + v <= scale) & (distance >= 0)
    return float((distance[hits] / scale[hits]).min(initial=inf))
