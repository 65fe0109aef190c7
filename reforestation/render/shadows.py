"""The solids as the sun sees them, for shadows, and as the sky does, for occlusion.

Each is kept until the solids, the sun or the part in view change.
"""

from itertools import product

import moderngl
import numpy as np

from reforestation.frame import NO_INSTANCES, Bounds, Floats, Vector, World
from reforestation.render.culling import (
    PixelBox,
    culled,
    narrowed,
    pixels_of,
    side_planes,
    simplified,
)
from reforestation.render.gpu import Gpu

# The shadowed region moves in steps of this many tiles, so that panning seldom redraws it.
_SNAP = 1
_CLIP_TO_MAP = np.array([[1, 0, 0, 1], [0, 1, 0, 1], [0, 0, 1, 0.9996], [0, 0, 0, 2]]) / 2
_BEYOND = 4  # casters stand outside the region, on the side of the light
STRAIGHT_UP = 0.0, 0.0, 1.0


class DepthMap:
    def __init__(self, gpu: Gpu, side: int) -> None:
        self.side = side
        self.texture = gpu.context.depth_texture((side, side))
        self.texture.filter = moderngl.LINEAR, moderngl.LINEAR
        self.texture.repeat_x = self.texture.repeat_y = False
        self.matrix: Floats = np.eye(4, dtype=np.float32)  # world to the map's 0 to 1
        self.texel = 1.0  # in world units
        self._gpu = gpu
        try:
            self._target = gpu.context.framebuffer(depth_attachment=self.texture)
        except moderngl.Error:
            # Before OpenGL 4.1 the read buffer must exist, and moderngl cannot turn it off.
            unused = gpu.context.renderbuffer((side, side), 1)
            self._target = gpu.context.framebuffer(unused, self.texture)
        self._view_projection = self.matrix
        self._solids: object = None
        self._setting: tuple[object, ...] = ()

    def release(self) -> None:
        self._gpu.release(*self._target.color_attachments, self._target, self.texture)

    def update(
        self, world: World, seen_from: Vector, region: Bounds, alive: bool, changed: Bounds | None
    ) -> PixelBox | None:
        """Gives the part that it drew, if any.

        If `alive`, what moves is in it too. Only `changed` needs drawing again.
        """
        moving = alive and (world.clock, len(world.effects) and world)
        setting, size = (region, seen_from, world.distant, moving), (self.side, self.side)
        if world.solids is self._solids and setting == self._setting:
            return None
        if setting[:2] != self._setting[:2]:
            self._aim(region, seen_from)
        part, in_part = (0, 0, *size), bool(changed) and setting == self._setting
        if changed and in_part:
            (west, south, _), (east, north, _) = changed
            box = (west, south, region[0][2]), (east, north, region[1][2])
            part = pixels_of(box, self._view_projection, size)
        self._solids, self._setting = world.solids, setting
        tops = world.land.tops if world.land else NO_INSTANCES
        casters = np.concatenate((tops, world.solids, world.effects if alive else NO_INSTANCES))
        if world.distant:
            casters = simplified(casters)
        if in_part or region != world.bounds:
            casters = culled(casters, side_planes(narrowed(self._view_projection, part, size)))
        self._target.scissor = part
        self._target.use()
        self._target.clear(depth=1.0, viewport=part)
        self._gpu.context.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        program = self._gpu.program("world/shadow", ALIVE=int(alive))
        program.set(view_projection=self._view_projection, clock=world.clock)
        self._gpu.draw_models(program, casters)
        return part

    def _aim(self, region: Bounds, seen_from: Vector) -> None:
        forward = -np.array(seen_from)
        # Along the board's own x or y, so that the square board wastes little of the map.
        right = np.eye(3)[int(abs(forward[0]) > 0.85)]
        right -= forward * (forward @ right)
        right /= np.linalg.norm(right)
        axes = np.array([right, np.cross(right, forward), forward])
        corners = np.array(list(product(*zip(*region, strict=True)))) @ axes.T
        low, high = corners.min(axis=0), corners.max(axis=0)
        low[2] -= _BEYOND
        high[2] += 0 if seen_from == STRAIGHT_UP else 3 * _BEYOND  # a low sun's shadows are long
        self.texel = float((high - low)[:2].max()) / self.side
        matrix = self._view_projection = np.eye(4, dtype=np.float32)
        matrix[:3, :3] = axes * (2 / (high - low))[:, None]
        matrix[:3, 3] = -(high + low) / (high - low)
        self.matrix = (_CLIP_TO_MAP @ matrix).astype(np.float32)


class Occlusion:
    """The height of all that stands round each point, near and far. Below it, less sky is seen."""

    def __init__(self, gpu: Gpu, side: int) -> None:
        self._gpu, self._above = gpu, DepthMap(gpu, side)
        self._above.texture.compare_func = ""
        self._above.texture.filter = moderngl.NEAREST, moderngl.NEAREST
        self._heights = gpu.texture((side, side))
        self._target = gpu.context.framebuffer(self._heights)
        self.uniforms: dict[str, object] = {}

    def release(self) -> None:
        self._gpu.release(self._target, self._heights, self._above)

    def update(self, world: World, region: Bounds, changed: Bounds | None) -> None:
        if not (part := self._above.update(world, STRAIGHT_UP, region, False, changed)):
            return
        (west, south, floor), (east, north, ceiling) = region
        box = west, south, 1 / (east - west), 1 / (north - south)
        self.uniforms = {"heights": self._heights, "heights_box": box}
        self._target.scissor = part
        self._target.use()
        self._gpu.context.enable_only(moderngl.NOTHING)
        program = self._gpu.program("frame/whole", "world/heights")
        program.set(above=self._above.texture, a_tile=box[2:], span=(ceiling + _BEYOND, floor))
        self._gpu.draw(program)


def region_in_view(world: World) -> Bounds:
    """The world's bounds, less what lies well outside the view."""
    (west, south, floor), (east, north, ceiling) = world.bounds
    inverse = np.linalg.inv(world.view_projection.astype(float))
    clip = np.array(list(product((-1, 1), (-1, 1), (-1, 1), (1,)))) @ inverse.T
    near, far = (clip[:, :3] / clip[:, 3:]).reshape(4, 2, 3).transpose(1, 0, 2)
    rays = far - near
    if (rays[:, 2] > -1e-6).any():
        return world.bounds
    seen = np.concatenate([near + rays * (z - near[:, 2:]) / rays[:, 2:] for z in (floor, ceiling)])
    low = np.floor(seen.min(axis=0) / _SNAP) * _SNAP
    high = np.ceil(seen.max(axis=0) / _SNAP) * _SNAP
    box = (
        (max(west, low[0]), max(south, low[1]), floor),
        (min(east, high[0]), min(north, high[1]), ceiling),
    )
    return box if box[0][0] < box[1][0] and box[0][1] < box[1][1] else world.bounds
