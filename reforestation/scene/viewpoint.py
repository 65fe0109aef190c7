"""The camera as the player steers it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from math import cos, exp, hypot, pi, remainder, sin, tau
from typing import NamedTuple

from reforestation.frame import Size, Vector
from reforestation.rules import Board
from reforestation.rules.settling import Covers
from reforestation.scene.camera import (
    PITCH_LIMITS,
    SCENIC_PITCH_LIMITS,
    Area,
    Camera,
    Pose,
    default_aspect,
    frame_board,
    frame_plan,
    usual_pose,
)
from reforestation.scene.picking import ground_under

_EASE_PER_SECOND, _LED_EASE_PER_SECOND = 16.0, 4.5
_LEAST_ZOOM = 0.6
_SKY = 0.12  # of the window's height


class Sway(NamedTuple):
    """What the scene adds to the pose for a moment."""

    turn: float = 0.0
    zoom: float = 1.0
    x: float = 0.0
    y: float = 0.0


class Viewpoint:
    """Steering moves `goal`. `pose` glides after it."""

    def __init__(self, board: Board, whole_box: bool = False) -> None:
        """With `whole_box`, the view holds still while land is painted in and out."""
        self.board, self._whole_box = board, whole_box
        self.usual = Pose() if whole_box else usual_pose(board)
        self.pose = self.goal = self.home = self.usual
        self.usual_zoom = 1.0  # at which the board is mostly seen
        self._led_to: Pose | None = None  # a goal that the game set, which is neared slowly
        self.sway = Sway()
        self.plan = False  # from straight above
        self.held = False  # the player is dragging it
        self.size: Size = 1, 1
        self.area: Area = 0, 0, 1, 1
        # A camera that stands in while the board changes shape, and how much of it still shows.
        self._stand_in: Camera | None = None
        self._stand_in_share, self._stand_in_plan, self._still = 0.0, False, False
        self._frame = lru_cache(maxsize=4)(partial(_frame, not whole_box))

    @property
    def _shape(self) -> Board:
        """The board less its cover, so that a move leaves the camera the same object."""
        board = self.board
        if self._whole_box:
            return _box(board.width, board.height, board.heights)
        return _uncovered(board)

    @property
    def _shown_pose(self) -> Pose:
        (yaw, pitch, zoom, x, y, scenic), sway = self.pose.values, self.sway
        return Pose(yaw + sway.turn, pitch, zoom * sway.zoom, x + sway.x, y + sway.y, scenic)

    @property
    def camera(self) -> Camera:
        return self.camera_in(self.size, self.area)

    def camera_in(self, size: Size, area: Area) -> Camera:
        """The camera that this size and area would give."""
        camera = self._frame(
            self._shape, self._shown_pose, size, self._inner(size, area), self.plan
        )
        if self._stand_in and self._stand_in.size == size and self._stand_in_plan == self.plan:
            return _blended(camera, self._stand_in, self._stand_in_share)
        return camera

    def _inner(self, size: Size, area: Area) -> Area:
        """An island leaves room for the sky, and a whole box for sea to be painted into."""
        if not self._whole_box:
            return area if self.plan else _under_the_sky(area, size)
        (x, y, width, height), board = area, self.board
        across, down = (0.6 / (side + 1.9) for side in (board.width, board.height))
        left, top = width * across, height * down
        return x + left, y + top, width - 2 * left, height - 2 * top

    def hold_still(self) -> Camera:
        """Keeps the camera still until `let_go`, whatever becomes of the board."""
        self.reshape(0, 0)
        self._still = True
        return self.camera

    def let_go(self) -> None:
        self._still = False
        self._drop_idle_stand_in()

    def _drop_idle_stand_in(self) -> None:
        if self._stand_in is self._camera_at(self._shown_pose):
            self._stand_in = None

    def reshape(self, right: int, down: int) -> None:
        """The board is about to change, and its tiles to move by so much. The picture stays."""
        self._stand_in, self._stand_in_share = self.camera.following(right, -down), 1.0
        self._stand_in_plan = self.plan

    @property
    def usual_tile_pixels(self) -> float:
        return self._camera_at(self.usual).tile_pixels * self.usual_zoom

    @property
    def aspect(self) -> float:
        """The whole board's width over its height on screen, in the usual view."""
        return self.board.width / self.board.height if self.plan else default_aspect(self._shape)

    def glide_from_sway(self) -> None:
        self.pose, self.sway = self._shown_pose, Sway()

    @property
    def gliding(self) -> bool:
        return not self._still and (self.pose != self.goal or self._stand_in is not None)

    @property
    def at_home(self) -> bool:
        return self.goal == self.home

    @property
    def is_led(self) -> bool:
        """The game chose where it is going, and not the player."""
        return self.goal == self._led_to

    def lead_to(self, pose: Pose) -> None:
        self.goal = self._led_to = pose

    def framing(self, points: Sequence[Vector], most_pixels: float, start: Pose) -> Pose:
        """A pose at the angles of `start` that has these in the area, with tiles up to so wide."""
        left, top, width, height = self.area
        pose = replace(start, zoom=1.0, scenic=0.0, pitch=max(start.pitch, PITCH_LIMITS[0]))
        closest = max(most_pixels / self._camera_at(pose).tile_pixels, 1.0)
        # Perspective makes each try only nearly right.
        for _ in range(3):
            camera = self._camera_at(pose)
            xs, ys = zip(*map(camera.project, points), strict=True)
            fit = min(width / max(max(xs) - min(xs), 1), height / max(max(ys) - min(ys), 1))
            there = ground_under(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2), camera)
            here = ground_under((left + width / 2, top + height / 2), camera)
            x, y = (there[0] - here[0], there[1] - here[1]) if there and here else (0, 0)
            zoom = min(max(pose.zoom * fit, 1.0), closest)
            pose = replace(pose, zoom=zoom, pan_x=pose.pan_x + x, pan_y=pose.pan_y + y)
        return pose

    def sees(self, point: Vector) -> bool:
        """Whether the point will be in the free area, once the camera is at its goal."""
        x, y = self._camera_at(self.goal).project(point)
        left, top, width, height = self.area
        return left <= x <= left + width and top <= y <= top + height

    def update(self, seconds: float) -> None:
        if not self.gliding:
            return
        self._drop_idle_stand_in()
        ease = _LED_EASE_PER_SECOND if self.goal is self._led_to else _EASE_PER_SECOND
        share = 1 - exp(-ease * seconds)
        self._stand_in_share *= 1 - share
        if self._stand_in_share < 0.003:
            self._stand_in = None
        pairs = zip(self.pose.values, self.goal.values, strict=True)
        close = all(abs(goal - now) * (1 - share) < 0.002 for now, goal in pairs)
        self.pose = self.goal if close else self.pose.towards(self.goal, share)

    def arrive(self) -> None:
        if not self._still:
            self.pose, self._stand_in = self.goal, None

    def look_as(self, other: "Viewpoint") -> None:
        self.pose = self.goal = other.goal

    def reset(self) -> None:
        yaw = self.home.yaw + remainder(self.pose.yaw - self.home.yaw, tau)
        self.pose = replace(self.pose, yaw=yaw)
        self.goal = self.home

    def orbit(self, yaw: float, pitch: float) -> None:
        if self.plan:
            return
        lowest, highest = SCENIC_PITCH_LIMITS if self.goal.scenic else PITCH_LIMITS
        pitch = min(max(self.goal.pitch + pitch, lowest), highest)
        self.goal = replace(self.goal, yaw=self.goal.yaw + yaw, pitch=pitch)

    def zoom(self, factor: float, towards: tuple[float, float] | None = None) -> None:
        """The ground under the pixel `towards` stays where it is."""
        before = self._ground_under(towards) if towards else None
        most = max(hypot(self.board.width, self.board.height) / 4, 2.0)
        self.goal = replace(self.goal, zoom=min(max(self.goal.zoom * factor, _LEAST_ZOOM), most))
        if towards and before and (after := self._ground_under(towards)):
            self._shift(before[0] - after[0], before[1] - after[1])

    def pan(self, right: float, up: float) -> None:
        """The distances are shares of the part of the board that is in view."""
        reach = hypot(self.board.width, self.board.height) / self.goal.zoom
        c, s = cos(self._heading), sin(self._heading)
        self._shift((right * c - up * s) * reach, (right * s + up * c) * reach)

    def drag(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        if (held := self._ground_under(start)) and (now := self._ground_under(end)):
            self._shift(held[0] - now[0], held[1] - now[1])

    def follow(self, point: Vector) -> None:
        """Pan to a point that has left the free area."""
        if self.goal != self.usual and not self.sees(point):
            pan_x, pan_y = point[0] - self.board.width / 2, point[1] + self.board.height / 2
            self.goal = replace(self.goal, pan_x=pan_x, pan_y=pan_y)

    def step_on_board(self, right: int, up: int) -> tuple[int, int]:
        """A direction on screen as a step in columns and rows."""
        for _ in range(round(self._heading / (pi / 2)) % 4):
            right, up = -up, right
        return right, -up

    @property
    def _heading(self) -> float:
        return 0.0 if self.plan else self.goal.yaw

    def _shift(self, x: float, y: float) -> None:
        half_x, half_y = self.board.width / 2, self.board.height / 2
        pan_x = min(max(self.goal.pan_x + x, -half_x), half_x)
        pan_y = min(max(self.goal.pan_y + y, -half_y), half_y)
        self.goal = replace(self.goal, pan_x=pan_x, pan_y=pan_y)

    def _camera_at(self, pose: Pose) -> Camera:
        return self._frame(
            self._shape, pose, self.size, self._inner(self.size, self.area), self.plan
        )

    def _ground_under(self, pixel: tuple[float, float]) -> tuple[float, float] | None:
        return ground_under(pixel, self._camera_at(self.goal))


def _under_the_sky(area: Area, size: Size) -> Area:
    """A low window has little to spare."""
    x, y, width, height = area
    lost = min(max(min(size[1] * _SKY, size[1] * 0.4 - 140) - y, 0), height / 4)
    return x, y + lost, width, height - lost


def _frame(with_sky: bool, board: Board, pose: Pose, size: Size, area: Area, plan: bool) -> Camera:
    if plan:
        return frame_plan(board, pose, size, area)
    return frame_board(board, pose, size, area, with_sky)


@lru_cache(maxsize=2)
def _uncovered(board: Board) -> Board:
    return replace(board, covers=Covers(0, 0, 0), mist=0)


@lru_cache(maxsize=1)
def _blended(camera: Camera, other: Camera, share: float) -> Camera:
    """The two look the same way, so their matrices can simply be mixed."""
    if share == 1:
        return other
    view, projection, tile_pixels = (
        getattr(camera, name) * (1 - share) + getattr(other, name) * share
        for name in ("view", "projection", "tile_pixels")
    )
    return Camera(view, projection, camera.size, tile_pixels, camera.horizon)


@lru_cache(maxsize=1)
def _box(width: int, height: int, heights: tuple[str, ...] | None) -> Board:
    return Board.from_rows(["." * width] * height, heights)
