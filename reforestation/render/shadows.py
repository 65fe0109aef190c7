"""The sun's view of the solids, kept until they, the sun or the part in view change."""

from itertools import product

import moderngl
import numpy as np

from reforestation.frame import Bounds, Floats, Vector, World
from reforestation.render.culling import culled, merged, narrowed, pixels_of, side_planes
from reforestation.render.gpu import Gpu

# The shadowed region moves in steps of this many tiles, so that panning seldom redraws it.
_SNAP = 1
_CLIP_TO_MAP = np.array([[1, 0, 0, 1], [0, 1, 0, 1], [0, 0, 1, 0.9996], [0, 0, 0, 2]]) / 2


class ShadowMap:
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
        self._solids: object = None
        self._setting: object = None

    def release(self) -> None:
        self._gpu.release(*self._target.color_attachments, self._target, self.texture)

    def update(
        self, world: World, region: Bounds, cull: bool, rich: bool, changed: Bounds | None = None
    ) -> None:
        """If `rich`, what moves casts a shadow too. Only `changed` needs drawing again."""
        moving = rich and (world.clock, world.effects and world)
        setting = region, world.light.towards_sun, world.distant, cull, moving
        if world.solids is self._solids and setting == self._setting:
            return
        view_projection, size = (
            self._sun_view(region, world.light.towards_sun),
            (self.side, self.side),
        )
        part, in_view = None, view_projection
        if changed and setting == self._setting:
            (west, south, _), (east, north, _) = changed
            box = (west, south, region[0][2]), (east, north, region[1][2])
            part = pixels_of(box, view_projection, size)
            in_view = narrowed(view_projection, part, size)
        self._solids, self._setting = None if part else world.solids, setting
        self.matrix = (_CLIP_TO_MAP @ view_projection).astype(np.float32)
        tops = world.land.tops if world.land else ()
        casters = merged((*tops, *world.solids, *(world.effects if rich else ())), world.distant)
        if cull or part:
            casters = culled(casters, side_planes(in_view))
        self._target.scissor = part
        self._target.use()
        self._target.clear(depth=1.0, viewport=part)
        self._gpu.context.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        program = self._gpu.program("world/shadow", RICH=int(rich))
        program.set(view_projection=view_projection, clock=world.clock)
        for name, instances in casters:
            self._gpu.draw(program, instances, name)

    def _sun_view(self, region: Bounds, towards_sun: Vector) -> Floats:
        forward = -np.array(towards_sun)
        # Across the board's own x, so that the square board wastes little of the map.
        right = np.array([1.0, 0, 0]) - forward * forward[0]
        right /= np.linalg.norm(right)
        axes = np.array([right, np.cross(right, forward), forward])
        corners = np.array(list(product(*zip(*region, strict=True)))) @ axes.T
        low, high = corners.min(axis=0), corners.max(axis=0)
        low[2] -= 4  # casters stand outside the region, on the sunny side
        self.texel = float((high - low)[:2].max()) / self.side
        matrix = np.eye(4, dtype=np.float32)
        matrix[:3, :3] = axes * (2 / (high - low))[:, None]
        matrix[:3, 3] = -(high + low) / (high - low)
        return matrix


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
