"""Where the player looks from, and the matrices that frame any board in a part of the window."""

from dataclasses import dataclass
from functools import lru_cache
from math import cos, hypot, radians, sin, tan
from typing import Any

import numpy as np
from pyglm import glm

from reforestation.frame import Floats, Size, Vector
from reforestation.rules import Board
from reforestation.scene.measures import PIECE_HEIGHT, RIM, SLAB_DEPTH, STEP

FIELD_OF_VIEW = radians(27)
# Straight down has no "up", and from too low the pieces hide the board.
PITCH_LIMITS = radians(28), radians(86)
Area = tuple[float, float, float, float]  # x, y, width and height, in pixels from the top left


@dataclass(frozen=True, slots=True)
class Pose:
    """Angles are in radians. The pan is in tiles, from the board's centre."""

    yaw: float = radians(12)
    pitch: float = radians(46)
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

    @property
    def view_projection(self) -> Floats:
        return np.array((self.projection * self.view).to_list(), np.float32).T


@lru_cache(maxsize=4)
def outline(board: Board) -> Floats:
    """Homogeneous points whose hull holds the slab and anything that can stand on it."""
    east, south = board.width + RIM, -board.height - RIM
    points = [(x, y, z) for x in (-RIM, east) for y in (RIM, south) for z in (0.0, -SLAB_DEPTH)]
    for y in range(board.height) if board.heights else (0, board.height - 1):
        digits = board.heights[y] if board.heights else "0" * board.width
        for digit in set(digits):
            for x in digits.index(digit), digits.rindex(digit):
                z = int(digit) * STEP
                points.append((x + 0.5, -y - 0.5, z + PIECE_HEIGHT))
                points += [(x + dx, -y - dy, z + 0.25) for dx in (0, 1) for dy in (0, 1)]
    return np.array([(*point, 1) for point in points], np.float32)


def _radius(board: Board) -> float:
    # A tiny board is framed as if it were a little bigger, so that its tiles are not giants.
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
    seen = np.einsum(
        "pa,ab->pb", outline(board), _view(board, Pose(pose.yaw, pose.pitch)).to_list()
    )
    flat = seen[:, :2] / -seen[:, 2:3]
    (left, low), (right, high) = flat.min(axis=0).tolist(), flat.max(axis=0).tolist()
    least = 3.4 / _distance(board)
    return (left + right) / 2, (low + high) / 2, max(right - left, least), max(high - low, least)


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
    near, far = distance * 0.1, distance + _radius(board) * 3
    # An off-centre frustum moves the picture into the area without turning the camera.
    left, right = -axis_x / focal, (max(size[0], 1) - axis_x) / focal
    bottom, top = (axis_y - max(size[1], 1)) / focal, axis_y / focal
    projection = glm.dmat4(glm.frustum(*(e * near for e in (left, right, bottom, top)), near, far))
    return Camera(_view(board, pose), projection, size, focal / distance)
