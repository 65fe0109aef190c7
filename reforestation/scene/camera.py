"""Where the player looks from, and the matrices that frame any board in a part of the window."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from math import atan, cos, hypot, radians, sin, tan
from typing import Any, NamedTuple

import numpy as np
from pyglm import glm

from reforestation.frame import SEA_LEVEL, STEP, Floats, Horizon, Size, Vector
from reforestation.rules import Board, Ground
from reforestation.scene.measures import ISLET, PEAK_HEIGHT, grid_of, height_grid, landmark_site

FIELD_OF_VIEW = radians(33)
# Straight down has no "up", and from too low the pieces hide the board.
PITCH_LIMITS = radians(28), radians(86)
SCENIC_PITCH_LIMITS = radians(4), radians(60)
_SHORE = 0.12  # of sea and sand to keep in view round the land
_LEAST_TILES_ACROSS = 5.2  # so that the tiles of a tiny board are not giants
_SEA_BEHIND = 1.3  # from the land to the horizon
_NO_SKY_ABOVE = radians(50)  # from there on the horizon draws away
_MOST_SKY, _SCENIC_SKY = 0.2, 0.4  # shares of the window's height
_SKY_SPREAD = 0.62
_SCENIC_FOCAL = 1.6  # in heights of the window
Area = tuple[float, float, float, float]  # x, y, width and height, in pixels from the top left


@dataclass(frozen=True, slots=True)
class Pose:
    """Angles are in radians. The pan is in tiles, from the board's centre."""

    yaw: float = radians(-14)
    pitch: float = radians(41)
    zoom: float = 1.0
    pan_x: float = 0.0
    pan_y: float = 0.0
    scenic: float = 0.0  # at 1 it is framed as a postcard, in the whole window

    @property
    def values(self) -> tuple[float, ...]:
        return self.yaw, self.pitch, self.zoom, self.pan_x, self.pan_y, self.scenic

    def towards(self, other: "Pose", share: float) -> "Pose":
        pairs = zip(self.values, other.values, strict=True)
        return other if share >= 1 else Pose(*(a + (b - a) * share for a, b in pairs))


def usual_pose(board: Board) -> Pose:
    """A long island is seen from its side, a round one from its corner, and a deep one aslant."""
    length = min(max(board.width / board.height, 0.6), 2.0)
    return Pose(radians(round(float(np.interp(length, (0.6, 1, 1.4, 2), (-32, -21, -12, -6))))))


def scenic_pose(usual: Pose) -> Pose:
    """The low view. The camera swings on its way there, but keeps the landmark clear."""
    return Pose(radians(-3 if usual.yaw < radians(-13) else -21), radians(14), scenic=1.0)


@dataclass(frozen=True, eq=False)
class Camera:
    view: Any  # pyglm's matrices
    projection: Any
    size: Size
    tile_pixels: float  # about how wide a tile is on screen
    horizon: Horizon = Horizon()  # noqa: RUF009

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


class _Rig(NamedTuple):
    """How far off the camera is, and its lens, in pixels."""

    distance: float
    focal: float
    axis_x: float
    axis_y: float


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


@lru_cache(maxsize=4)
def _with_landmark(board: Board) -> Floats:
    (x, y, z), scale = landmark_site(height_grid(board) >= 0)
    corners = product((-ISLET * scale, ISLET * scale), repeat=2)
    points = [(x + dx, y + dy, z, 1) for dx, dy in corners] + [(x, y, z + 1.7 * scale, 1)]
    points.append((-1.0, -board.height * 0.66, z, 1))  # about where the boat lies
    return np.concatenate((outline(board), np.array(points, np.float32)))


def _radius(board: Board) -> float:
    return max(hypot(board.width, board.height) / 2, 2.0) + 0.5


def _target(board: Board, pose: Pose) -> Any:
    return glm.dvec3(board.width / 2 + pose.pan_x, -board.height / 2 + pose.pan_y, 0)


def _eye(board: Board, pose: Pose, distance: float) -> Any:
    level = cos(pose.pitch)
    back = glm.dvec3(sin(pose.yaw) * level, -cos(pose.yaw) * level, sin(pose.pitch))
    return _target(board, pose) + back * distance


def _view(board: Board, pose: Pose, distance: float) -> Any:
    return glm.lookAt(_eye(board, pose, distance), _target(board, pose), glm.dvec3(0, 0, 1))


def _distance(board: Board) -> float:
    return _radius(board) / tan(FIELD_OF_VIEW / 2)


def _back(board: Board, yaw: float, points: Floats) -> float:
    """How far the points reach behind the board's centre."""
    ahead = -sin(yaw), cos(yaw)
    centre = board.width / 2 * ahead[0] - board.height / 2 * ahead[1]
    return float((points[:, :2] @ ahead).max()) - centre


def _sea_behind(board: Board) -> float:
    return _SEA_BEHIND + 0.04 * _radius(board) + (0.25 if board.heights else 0)


def _picture(board: Board, pose: Pose, distance: float, points: Floats) -> Area:
    """The points' centre and size, on a plane one unit in front of the eye."""
    view = _view(board, Pose(pose.yaw, pose.pitch), distance)
    seen = np.einsum("pa,ab->pb", points, view.to_list())
    flat = seen[:, :2] / -seen[:, 2:3]
    (left, low), (right, high) = flat.min(axis=0).tolist(), flat.max(axis=0).tolist()
    least = _LEAST_TILES_ACROSS / distance
    wide, tall = max(right - left, least), max(high - low, least * 0.75 * (1 - pose.scenic))
    return (left + right) / 2, (low + high) / 2, wide, tall


@lru_cache(maxsize=4)
def default_aspect(board: Board) -> float:
    _, _, wide, high = _picture(board, usual_pose(board), _distance(board), outline(board))
    return wide / high


def _fitted(picture: Area, area: Area, distance: float) -> _Rig:
    (middle_x, middle_y, wide, high), (x, y, width, height) = picture, area
    focal = max(min(width / wide, height / high), 1.0)  # pixels to a unit of that plane
    return _Rig(
        distance, focal, x + width / 2 - focal * middle_x, y + height / 2 + focal * middle_y
    )


def _playing_rig(board: Board, pose: Pose, area: Area, with_sky: bool) -> _Rig:
    points, distance = outline(board), _distance(board)
    if with_sky:
        # The horizon is kept in the area too.
        reach = _back(board, pose.yaw, points) + _sea_behind(board)
        x, y = board.width / 2 - sin(pose.yaw) * reach, cos(pose.yaw) * reach - board.height / 2
        points = np.concatenate((points[points[:, 2] < 0.5 + STEP], [(x, y, SEA_LEVEL, 1)]))
    return _fitted(_picture(board, replace(pose, scenic=0), distance, points), area, distance)


def _scenic_rig(board: Board, pose: Pose, size: Size, area: Area) -> _Rig:
    """The island and its landmark lie across the lower middle, with room for their mirror."""
    width, height = size
    distance = (_radius(board) + 1.2) * 2.35
    picture = _picture(board, replace(pose, scenic=1), distance, _with_landmark(board))
    foot = min(height * 0.86, area[1] + area[3])
    top = max(min(height * 0.27, foot * 0.32), min(area[1], foot * 0.6))
    return _fitted(picture, (width * 0.05, top, width * 0.9, foot - top), distance)


def frame_board(board: Board, pose: Pose, size: Size, area: Area, with_sky: bool = True) -> Camera:
    """Unzoomed, the board fills the area."""
    rig = _playing_rig(board, pose, area, with_sky)
    if pose.scenic:
        pairs = zip(rig, _scenic_rig(board, pose, size, area), strict=True)
        rig = _Rig(*(a + (b - a) * pose.scenic for a, b in pairs))
    distance, focal, axis_x, axis_y = rig._replace(distance=rig.distance / pose.zoom)
    near, far = distance * 0.1, distance + _radius(board) * 3 + 8
    # An off-centre frustum moves the picture into the area without turning the camera.
    left, right = -axis_x / focal, (max(size[0], 1) - axis_x) / focal
    bottom, top = (axis_y - max(size[1], 1)) / focal, axis_y / focal
    projection = glm.dmat4(glm.frustum(*(e * near for e in (left, right, bottom, top)), near, far))
    horizon = _horizon(board, pose, rig, size) if with_sky else Horizon()
    return Camera(_view(board, pose, distance), projection, size, focal / distance, horizon)


def _horizon(board: Board, pose: Pose, rig: _Rig, size: Size) -> Horizon:
    """It is behind all that stands in the sea, and never leaves too much of the window to sky."""
    eye = _eye(board, pose, rig.distance / pose.zoom)
    to_centre = (eye.x - board.width / 2) * sin(pose.yaw) - (eye.y + board.height / 2) * cos(
        pose.yaw
    )
    behind = max(
        _back(board, pose.yaw, outline(board)) + _sea_behind(board),
        _back(board, pose.yaw, _with_landmark(board)) + _SEA_BEHIND / 2,
    )
    behind += max(pose.pitch - _NO_SKY_ABOVE, 0) * _radius(board) * 12
    sky = _MOST_SKY + (_SCENIC_SKY - _MOST_SKY) * pose.scenic
    dip = pose.pitch - atan((rig.axis_y - sky * size[1]) / rig.focal)
    seen_there = (eye.z - SEA_LEVEL) / tan(min(max(dip, 0.004), 1.5))
    brink = max(to_centre + behind, seen_there, 1.0)
    spread = _SKY_SPREAD + (0.5 / _SCENIC_FOCAL - _SKY_SPREAD) * pose.scenic
    return Horizon(min(to_centre - _radius(board) * 0.3, brink - 1), brink, spread)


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
