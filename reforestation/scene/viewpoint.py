"""The camera as the player steers it."""

from dataclasses import astuple, replace
from math import cos, exp, hypot, pi, remainder, sin, tau

from reforestation.frame import Size, Vector
from reforestation.rules import Board
from reforestation.scene.camera import PITCH_LIMITS, Area, Camera, Pose, frame_board
from reforestation.scene.picking import plane_hit, ray_through

_EASE_PER_SECOND = 16.0
_LEAST_ZOOM = 0.6


class Viewpoint:
    """Steering moves `goal`. `pose` glides after it."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.pose = self.goal = Pose()
        self.held = False  # the player is dragging it
        self.size: Size = 1, 1
        self.area: Area = 0, 0, 1, 1
        self._framed: tuple[object, Camera] | None = None

    @property
    def camera(self) -> Camera:
        board = self.board
        key = board.width, board.height, board.heights, self.pose, self.size, self.area
        if not self._framed or self._framed[0] != key:
            self._framed = key, self._camera_at(self.pose)
        return self._framed[1]

    def camera_in(self, size: Size, area: Area) -> Camera:
        """As it would be, if framed so."""
        return frame_board(self.board, self.pose, size, area)

    @property
    def gliding(self) -> bool:
        return self.pose != self.goal

    @property
    def at_home(self) -> bool:
        return self.goal == Pose()

    def update(self, seconds: float) -> None:
        if not self.gliding:
            return
        share = 1 - exp(-_EASE_PER_SECOND * seconds)
        pairs = list(zip(astuple(self.pose), astuple(self.goal), strict=True))
        close = all(abs(goal - now) * (1 - share) < 0.002 for now, goal in pairs)
        self.pose = self.goal if close else Pose(*(a + (b - a) * share for a, b in pairs))

    def arrive(self) -> None:
        self.pose = self.goal

    def look_as(self, other: "Viewpoint") -> None:
        self.pose = self.goal = other.goal

    def reset(self) -> None:
        self.pose = replace(self.pose, yaw=remainder(self.pose.yaw, tau))
        self.goal = Pose()

    def orbit(self, yaw: float, pitch: float) -> None:
        pitch = min(max(self.goal.pitch + pitch, PITCH_LIMITS[0]), PITCH_LIMITS[1])
        self.goal = replace(self.goal, yaw=self.goal.yaw + yaw, pitch=pitch)

    def zoom(self, factor: float, towards: tuple[float, float] | None = None) -> None:
        """The ground under the pixel `towards` stays where it is."""
        before = self._ground_under(towards) if towards else None
        most = max(hypot(self.board.width, self.board.height) / 4, 2.0)
        self.goal = replace(self.goal, zoom=min(max(self.goal.zoom * factor, _LEAST_ZOOM), most))
        if towards and before and (after := self._ground_under(towards)):
            self._shift(before[0] - after[0], before[1] - after[1])

    def pan(self, right: float, up: float) -> None:
        """In shares of the part of the board that is in view."""
        reach = hypot(self.board.width, self.board.height) / self.goal.zoom
        c, s = cos(self.goal.yaw), sin(self.goal.yaw)
        self._shift((right * c - up * s) * reach, (right * s + up * c) * reach)

    def drag(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        if (held := self._ground_under(start)) and (now := self._ground_under(end)):
            self._shift(held[0] - now[0], held[1] - now[1])

    def follow(self, point: Vector) -> None:
        """Pan to a point that has left the free area."""
        x, y = self._camera_at(self.goal).project(point)
        left, top, width, height = self.area
        if not (left <= x <= left + width and top <= y <= top + height):
            pan_x, pan_y = point[0] - self.board.width / 2, point[1] + self.board.height / 2
            self.goal = replace(self.goal, pan_x=pan_x, pan_y=pan_y)

    def step_on_board(self, right: int, up: int) -> tuple[int, int]:
        """A direction on screen as a step in columns and rows."""
        for _ in range(round(self.goal.yaw / (pi / 2)) % 4):
            right, up = -up, right
        return right, -up

    def _shift(self, x: float, y: float) -> None:
        half_x, half_y = self.board.width / 2, self.board.height / 2
        self.goal = replace(
            self.goal,
            pan_x=min(max(self.goal.pan_x + x, -half_x), half_x),
            pan_y=min(max(self.goal.pan_y + y, -half_y), half_y),
        )

    def _camera_at(self, pose: Pose) -> Camera:
        return frame_board(self.board, pose, self.size, self.area)

    def _ground_under(self, pixel: tuple[float, float]) -> Vector | None:
        camera = self._camera_at(self.goal)
        ray = ray_through(pixel, self.size, camera.projection, camera.view)
        return plane_hit(ray) if ray else None
