"""Where the player looks from, and the matrices that frame any board in a part of the window."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from math import cos, hypot, radians, sin, tan
from typing import Any

import numpy as np
from pyglm import glm

from reforestation.frame import SEA_LEVEL, STEP, Floats, Size, Vector
from reforestation.rules import Board, Ground
from reforestation.scene.measures import PEAK_HEIGHT, grid_of, height_grid

FIELD_OF_VIEW = radians(27)
# Straight down has no "up", and from too low the pieces hide the board.
PITCH_LIMITS = radians(28), radians(86)
_SHORE = 0.3  # of sea and sand to keep in view round the land
_LEAST_TILES_ACROSS = 5.2  # so that the tiles of a tiny board are not giants
Area = tuple[float, float, float, float]  # x, y, width and height, in pixels from the top left


@dataclass(frozen=True, slots=True)
class Pose:
    """Angles are in radians. The pan is in tiles, from the board's centre."""

    yaw: float = radians(-14)
    pitch: float = radians(45)
    zoom: float = 1.0
    pan_x: float = 0.0
    pan_y: float = 0.0


@dataclass(frozen=True, eq=False)
class Camera:
    view: Any  # pyglm's matrices
    projection: Any
    size: Size
    tile_pixels: float  # about how wide a tile is on screen

    def project(self, point: Vector) -> tuple[float, float]:
        clip = self.projection * self.view * glm.dvec4(*point, 1)
        return (clip.x / clip.w + 1) / 2 * self.size[0], (1 - clip.y / clip.w) / 2 * self.size[1]

    def following(self, x: float, y: float) -> "Camera":
        """A camera that gives the same picture of a world that has moved by so much."""
        shift = glm.translate(glm.dvec3(-x, -y, 0))
        return replace(self, view=self.view * shift) if x or y else self

    @property
    def view_projection(self) -> Floats:
        return np.array((self.projection * self.view).to_list(), np.float32).T


@lru_cache(maxsize=4)
def outline(board: Board) -> Floats:
    """Homogeneous points whose hull holds the land and anything that can stand on it."""
    heights, peaks = height_grid(board), grid_of(board, board.mask_of(Ground.MOUNTAIN))
    tops = np.where(heights < 0, -1, heights * STEP + np.where(peaks, PEAK_HEIGHT, 0.5))
    points = []
    for top in set(tops[heights >= 0].tolist()):
        for y, row in enumerate(tops == top):
            for x in row.nonzero()[0][[0, -1]].tolist() if row.any() else ():
                points.append((x + 0.5, -y - 0.5, top))
                for reach, z in (0.5, heights[y, x] * STEP + 0.15), (0.5 + _SHORE, SEA_LEVEL):
                    offsets = product((-reach, reach), repeat=2)
                    points += [(x + 0.5 + dx, -y - 0.5 + dy, z) for dx, dy in offsets]
    return np.array([(*point, 1) for point in points], np.float32)


def _radius(board: Board) -> float:
    return max(hypot(board.width, board.height) / 2, 2.0) + 0.5


def _view(board: Board, pose: Pose) -> Any:
    target = glm.dvec3(board.width / 2 + pose.pan_x, -board.height / 2 + pose.pan_y, 0)
    level = cos(pose.pitch)
    back = glm.dvec3(sin(pose.yaw) * level, -cos(pose.yaw) * level, sin(pose.pitch))
    return glm.lookAt(target + back * _distance(board) / pose.zoom, target, glm.dvec3(0, 0, 1))


def _distance(board: Board) -> float:
    return _radius(board) / tan(FIELD_OF_VIEW / 2)


def _picture(board: Board, pose: Pose) -> Area:
    """The whole board's centre and size, on a plane one unit in front of the eye."""
    view = _view(board, Pose(pose.yaw, pose.pitch))
    seen = np.einsum("pa,ab->pb", outline(board), view.to_list())
    flat = seen[:, :2] / -seen[:, 2:3]
    (left, low), (right, high) = flat.min(axis=0).tolist(), flat.max(axis=0).tolist()
    least = _LEAST_TILES_ACROSS / _distance(board)
    wide, tall = max(right - left, least), max(high - low, least * 0.85)
    return (left + right) / 2, (low + high) / 2, wide, tall


@lru_cache(maxsize=4)
def default_aspect(board: Board) -> float:
    _, _, wide, high = _picture(board, Pose())
    return wide / high


def frame_board(board: Board, pose: Pose, size: Size, area: Area) -> Camera:
    """Unzoomed, the board fills the area."""
    middle_x, middle_y, wide, high = _picture(board, pose)
    x, y, width, height = area
    focal = max(min(width / wide, height / high), 1.0)  # pixels to a unit of that plane
    axis_x, axis_y = x + width / 2 - focal * middle_x, y + height / 2 + focal * middle_y
    distance = _distance(board) / pose.zoom
    near, far = distance * 0.1, distance + _radius(board) * 3 + 8
    # An off-centre frustum moves the picture into the area without turning the camera.
    left, right = -axis_x / focal, (max(size[0], 1) - axis_x) / focal
    bottom, top = (axis_y - max(size[1], 1)) / focal, axis_y / focal
    projection = glm.dmat4(glm.frustum(*(e * near for e in (left, right, bottom, top)), near, far))
    return Camera(_view(board, pose), projection, size, focal / distance)


def frame_plan(board: Board, pose: Pose, size: Size, area: Area) -> Camera:
    """A camera straight above, with no perspective and north at the top."""
    x, y, width, height = area
    across = max(board.width + 0.7, _LEAST_TILES_ACROSS - 1)
    down = max(board.height + 0.7, _LEAST_TILES_ACROSS - 1)
    pixels = max(min(width / across, height / down), 1.0) * pose.zoom
    left, top = -(x + width / 2) / pixels, (y + height / 2) / pixels
    right, bottom = left + max(size[0], 1) / pixels, top - max(size[1], 1) / pixels
    view = glm.translate(-glm.dvec3(board.width / 2 + pose.pan_x, pose.pan_y - board.height / 2, 4))
    return Camera(view, glm.dmat4(glm.ortho(left, right, bottom, top, 0, 5)), size, pixels)
