"""Draws the mist into a small picture of its own, which is kept and laid over the world's."""

import moderngl
import numpy as np

from reforestation.frame import Mist, Size, World
from reforestation.render.gpu import Gpu
from reforestation.render.surfaces import read_picture
from reforestation.resources.shipped import GRAIN, PUFFS


class MistLayer:
    def __init__(self, gpu: Gpu, size: Size) -> None:
        context = gpu.context
        self._gpu, self.texture = gpu, context.texture(size, 4)
        self.texture.repeat_x = self.texture.repeat_y = False
        self._target = context.framebuffer(self.texture)
        self._puffs, self._grain = (
            context.texture(pixels.shape[1::-1], 4, pixels)
            for pixels in map(read_picture, (PUFFS, GRAIN))
        )
        self._shown: object = None

    def release(self) -> None:
        self._gpu.release(self._target, self.texture, self._puffs, self._grain)

    def draw(self, mist: Mist, world: World, depth: moderngl.Texture) -> None:
        gpu, matrix = self._gpu, world.view_projection
        # Trees that grow in front of the mist can wait until they are still.
        shown = mist, matrix.tobytes(), None if world.moving else world
        if shown == self._shown:
            return
        self._shown = shown
        shared = {"scene_depth": depth, **_colours(mist, world)}
        self._target.use()
        gpu.context.enable_only(moderngl.NOTHING)
        veil = gpu.context.texture(mist.veil.shape[1::-1], 4, mist.veil, dtype="f4")
        veil.repeat_x = veil.repeat_y = False
        program = gpu.program("frame/whole", "mist/veil")
        program.set(veil=veil, grain=self._grain, to_world=np.linalg.inv(matrix), **shared)
        gpu.draw(program)
        veil.release()

        gpu.context.enable_only(moderngl.BLEND)
        program = gpu.program("mist/puff")
        program.set(view_projection=matrix, puffs=self._puffs, **shared)
        far_first = np.argsort(-mist.puffs[:, :2] @ matrix[3, :2])
        gpu.draw(program, mist.puffs[far_first])


def _colours(mist: Mist, world: World) -> dict[str, object]:
    """Its own are for the day. In a scenic view they take on the light of the hour."""
    light = world.light
    seen = np.minimum(np.add(light.sky, np.multiply(light.sun, 0.22)), 1) ** 0.45
    lit, shaded = np.array((mist.lit, mist.shaded)) * (1 + (seen - 1) * world.scenic)
    return {"lit": tuple(lit), "shaded": tuple(shaded)}
