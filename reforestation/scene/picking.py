"""From the cursor to a cell: unproject, then take the nearest of the plane and the pieces."""

from collections.abc import Iterator
from itertools import product
from math import ceil, cos, floor, inf, isfinite, sin
from typing import Any, NamedTuple

import numpy as np
from pyglm import glm

from reforestation.frame import MODEL, SCALE_X, SCALE_Z, SEA_LEVEL, STEP, TURN, Floats, Vector, X, Y
from reforestation.resources.manifest import MOTIONS
from reforestation.resources.models import mesh
from reforestation.resources.obj_files import Doubles
from reforestation.rules import Board, Cell, Ground
from reforestation.scene.camera import Camera
from reforestation.scene.island.landscape import Landscape
from reforestation.scene.measures import is_near
from reforestation.scene.pieces import model_name

_MOST_KEPT = 600
_BENT = MOTIONS.index("land") + 1  # this motion and those after it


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


def ground_under(pixel: tuple[float, float], camera: Camera) -> tuple[float, float] | None:
    ray = ray_through(pixel, camera.size, camera.projection, camera.view)
    hit = plane_hit(ray) if ray else None
    return hit[:2] if hit else None


class _Solid(NamedTuple):
    """Triangles in the world, as a corner and two edges each, and their box."""

    source: object
    low: list[float]
    high: list[float]
    corners: Doubles
    first_edges: Doubles
    second_edges: Doubles


class Picker:
    """Keeps the triangles that rays have lately passed."""

    def __init__(self) -> None:
        self._solids: dict[tuple[bool, Cell], _Solid] = {}

    def pick(
        self, ray: Ray, landscape: Landscape, margin: int | None = None, flat: bool = False
    ) -> Cell | None:
        """With a `margin`, any cell so near the box will do. If `flat`, there is only the plane."""
        if (hit := plane_hit(ray)) is None:
            return None
        board, (x, y, _) = landscape.board, hit
        found = board.cell_at(x, y)
        if margin is not None and is_near(board, Cell.at(x, y), margin):
            found = Cell.at(x, y)
        if flat:
            return found
        # Where the plane holds no tile, the ray may yet meet the cliffs below it.
        top, plane, water = (
            max((z - ray.origin[2]) / ray.direction[2], 0)
            for z in (landscape.landform.bounds[1][2], 0, SEA_LEVEL)
        )
        nearest = plane - 1e-6 if found else water
        for cell, solid in self._solids_near(ray, top, nearest, landscape):
            if _box_entry(ray, solid) < nearest and (distance := _first_hit(ray, solid)) < nearest:
                found, nearest = _owner(board, cell, ray.at(distance)), distance
        return found

    def _solids_near(
        self, ray: Ray, start: float, end: float, landscape: Landscape
    ) -> Iterator[tuple[Cell | None, _Solid]]:
        """What stands on each tile, and then the land round each of their corners."""
        if len(self._solids) > _MOST_KEPT:
            self._solids.clear()
        cells, landform = list(_cells_near(ray, start, end, landscape)), landscape.landform
        for cell in cells:
            rows = landscape.tiles[cell]
            if not (solid := self._solids.get((False, cell))) or solid.source is not rows:
                solid = self._solids[False, cell] = _solid(rows, rows)
            yield cell, solid
        corners = (Cell(x + dx, y + dy) for x, y in cells for dx, dy in product((0, 1), repeat=2))
        for corner in dict.fromkeys(corners):
            if not (solid := self._solids.get((True, corner))) or solid.source is not landform:
                parts = (
                    r[(r[:, X] == corner.x) & (r[:, Y] == -corner.y)] for r in landform.terraces
                )
                solid = self._solids[True, corner] = _solid(landform, np.concatenate(list(parts)))
            yield None, solid


def _owner(board: Board, standing_on: Cell | None, point: Vector) -> Cell | None:
    x, y, z = point
    under = Cell.at(x, y)
    if standing_on:
        # A ridge stands on two mountains.
        both = all(c in board and board.ground(c) is Ground.MOUNTAIN for c in (under, standing_on))
        return under if both else standing_on
    # A cliff is the side of the nearest tile that is as high.
    height = ceil((z - 0.03) / STEP)
    around = (Cell(under.x + dx, under.y + dy) for dx, dy in product((-1, 0, 1), repeat=2))
    return min(
        (cell for cell in around if cell in board and board.elevation(cell) >= height),
        key=lambda cell: (cell.x + 0.5 - x) ** 2 + (cell.y + 0.5 + y) ** 2,
        default=None,
    )


def _solid(source: object, rows: Floats) -> _Solid:
    points = np.concatenate([np.empty((0, 3)), *map(_placed, rows)])
    a, b, c = points[0::3].T, points[1::3].T, points[2::3].T
    low, high = points.min(axis=0, initial=1e9).tolist(), points.max(axis=0, initial=-1e9).tolist()
    return _Solid(source, low, high, a, b - a, c - a)


def _placed(row: Floats) -> Doubles:
    vertices = mesh(model_name(row[MODEL])).vertices
    x, y, z = (vertices[:, :3] * row[SCALE_X : SCALE_Z + 1]).astype(float).T
    c, s = cos(row[TURN]), sin(row[TURN])
    points = np.column_stack((c * x - s * y + row[0], s * x + c * y + row[1], z + row[2]))
    if (bent := vertices[:, 10:] >= _BENT).any():
        points[:, :2] += _wobble(points) * bent
    return points


def _wobble(points: Doubles) -> Doubles:
    """It must match the shader world/instance.glsl."""
    xy, yx, z = points[:, :2], points[:, 1::-1], points[:, 2:]
    broad = 0.034 - 0.2 * np.minimum(z, 0)
    return broad * np.sin(yx * 2.9 + xy * 1.7) + 0.018 * np.sin(yx * 8.3 - xy * 3.1 + z * 8)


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
