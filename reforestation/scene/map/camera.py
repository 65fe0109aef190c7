"""The map's camera. It pans and zooms, and always looks from the slant that a level opens with."""

from functools import lru_cache
from math import cos, exp, log, radians, sin, tan
from typing import NamedTuple

from pyglm import glm

from reforestation.frame import Plot, Size
from reforestation.scene.camera import Area, Camera, Pose
from reforestation.scene.map.layout import middle_of
from reforestation.scene.picking import ground_under

PITCH = Pose().pitch
_EASE_PER_SECOND = 9.0
_FIELD_OF_VIEW = radians(24)  # narrow, as a cutout is right only at one slant
_NEAREST = 24.0
_NEAR_EDGE = 1.05  # what lies in front is drawn larger


class MapView(NamedTuple):
    """The middle of the view, and about how many tiles wide it is."""

    x: float
    y: float
    span: float

    def at(self, point: tuple[float, float]) -> "MapView":
        return MapView(*point, self.span)

    def towards(self, other: "MapView", share: float) -> "MapView":
        x, y = (a + (b - a) * share for a, b in zip(self[:2], other[:2], strict=True))
        return MapView(x, y, self.span * (other.span / self.span) ** share)


class MapCamera:
    """Steering moves `goal`. `look` glides after it."""

    def __init__(self, world: Plot, pitch: tuple[float, float]) -> None:
        """`pitch` is from one region to the next."""
        self._world = world
        # The nine regions of a spiral, so that a frame's cost has a limit however big the pack.
        self._most_in_view = 3.8 * pitch[0], 4.05 * pitch[1]
        self.size: Size = 1280, 720
        self.area: Area = 0, 0, 1280, 720
        self._framed: Plot | None = None  # kept in frame until it is steered, as the area changes
        self.look = self.goal = self.fitting(world)

    def frame_in(self, size: Size, area: Area) -> None:
        if (size, area) != (self.size, self.area):
            self.look, self.size, self.area = self.look_in(area), size, area
            self.goal = self.fitting(self._framed) if self._framed else self.goal

    def look_in(self, area: Area) -> MapView:
        """The view that framing it in this area would give."""
        return self.fitting(self._framed, area) if self._framed and not self.gliding else self.look

    def will_show(self, point: tuple[float, float]) -> bool:
        x, y = camera_for(self.goal, self.size, self.area).project((*point, 0))
        left, top, width, height = self.area
        return left < x < left + width and top < y < top + height

    @property
    def camera(self) -> Camera:
        return camera_for(self.look, self.size, self.area)

    def fitting(self, plot: Plot, area: Area | None = None) -> MapView:
        _, _, width, height = area or self.area
        across, up = map(min, plot[2:], self._most_in_view)
        span = max(across, up * sin(PITCH) * width / max(height, 1)) * _NEAR_EDGE
        x, y = middle_of(plot)
        return MapView(x, y - up * 0.045, max(span, _NEAREST * 1.3))

    def frame(self, plot: Plot) -> None:
        self._framed, self.goal = plot, self.fitting(plot)

    def frame_all(self) -> None:
        """Frames the whole map, or as much as can be shown round the present view."""
        (west, south, width, depth), (x, y, _) = self._world, self.goal
        across, up = map(min, (width, depth), self._most_in_view)
        west = min(max(x - across / 2, west), west + width - across)
        south = min(max(y - up / 2, south), south + depth - up)
        self.frame((west, south, across, up))

    def go_to(self, look: MapView) -> None:
        west, south, width, depth = self._world
        x, y = min(max(look.x, west), west + width), min(max(look.y, south), south + depth)
        span = min(max(look.span, _NEAREST), self.fitting(self._world).span)
        self._framed, self.goal = None, MapView(x, y, span)

    @property
    def gliding(self) -> bool:
        return self.look != self.goal

    def arrive(self) -> None:
        self.look = self.goal

    def update(self, seconds: float) -> None:
        x, y, span = look = self.look.towards(self.goal, 1 - exp(-_EASE_PER_SECOND * seconds))
        left = abs(x - self.goal.x) + abs(y - self.goal.y) + abs(log(span / self.goal.span)) * span
        self.look = self.goal if left < span / 700 else look

    def zoom(self, factor: float, towards: tuple[float, float] | None = None) -> None:
        """The sea under the pixel `towards` stays where it is."""
        if self.goal.span / factor >= self.fitting(self._world).span:
            self.frame_all()
            return
        before = self.sea_under(towards, self.goal) if towards else None
        self.go_to(self.goal._replace(span=self.goal.span / factor))
        if towards and before and (after := self.sea_under(towards, self.goal)):
            self._shift(before[0] - after[0], before[1] - after[1])

    def pan(self, right: float, up: float) -> None:
        """The distances are shares of the view."""
        self._shift(right * self.goal.span, up * self.goal.span)

    def drag(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        self.goal = self.look
        if (held := self.sea_under(start)) and (now := self.sea_under(end)):
            self._shift(held[0] - now[0], held[1] - now[1])
        self.arrive()

    def _shift(self, x: float, y: float) -> None:
        self.go_to(MapView(self.goal.x + x, self.goal.y + y, self.goal.span))

    def sea_under(
        self, pixel: tuple[float, float], look: MapView | None = None
    ) -> tuple[float, float] | None:
        return ground_under(pixel, camera_for(look or self.look, self.size, self.area))


@lru_cache(maxsize=8)
def camera_for(look: MapView, size: Size, area: Area) -> Camera:
    x, y, width, height = area
    across, down = max(size[0], 1), max(size[1], 1)
    tile_pixels = max(width, 1) / look.span
    focal = max(across * 0.9, down) / 2 / tan(_FIELD_OF_VIEW / 2)
    distance, target = focal / tile_pixels, glm.dvec3(look.x, look.y, 0)
    eye = target + glm.dvec3(0, -cos(PITCH), sin(PITCH)) * distance
    axis_x, axis_y, near = x + width / 2, y + height / 2, distance * 0.2
    edges = (edge * near / focal for edge in (-axis_x, across - axis_x, axis_y - down, axis_y))
    projection = glm.dmat4(glm.frustum(*edges, near, distance * 4))
    return Camera(glm.lookAt(eye, target, glm.dvec3(0, 0, 1)), projection, size, tile_pixels)


@lru_cache(maxsize=2)
def sea_in_view(camera: Camera) -> Plot:
    width, height = camera.size
    corners = (ground_under((x, y), camera) for x in (-2, width + 2) for y in (-2, height + 2))
    xs, ys = zip(*(corner or (0, 0) for corner in corners), strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
