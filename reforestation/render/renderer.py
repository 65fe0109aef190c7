"""A frame is the sky, the world's kept picture, marks, ghosts, and then the interface."""

import moderngl
import numpy as np

from reforestation.frame import Floats, Frame, Quad, Quality, World
from reforestation.render.atlas import Atlas
from reforestation.render.culling import merged
from reforestation.render.gpu import Gpu
from reforestation.render.world_pass import PREMULTIPLIED, WorldPass

_SOFTWARE = ("llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render")


def quality_for(renderer_name: str) -> Quality:
    software = any(name in renderer_name.lower() for name in _SOFTWARE)
    return Quality.LOW if software else Quality.HIGH


class Renderer:
    def __init__(self, context: moderngl.Context) -> None:
        self.context = context
        self.name: str = context.info["GL_RENDERER"]
        self.gpu = Gpu(context)
        self._atlas = Atlas(context)
        self._world_pass: WorldPass | None = None
        self._quads: tuple[Quad, ...] | None = None
        self._quad_rows: Floats = np.empty((0, 16), np.float32)

    def draw(self, frame: Frame, target: moderngl.Framebuffer | None = None) -> None:
        """Into the window, unless another target is given."""
        context, gpu, world = self.context, self.gpu, frame.world
        target = target or context.screen
        gpu.draw_calls.clear()
        scene = self.world_pass(frame)
        scene.draw(world)

        # The window's own size and viewport are stale after a resize.
        target.viewport = target.scissor = 0, 0, *frame.size
        target.use()
        context.blend_func = PREMULTIPLIED
        context.enable_only(moderngl.NOTHING)
        if not scene.hides_sky:
            self._draw_sky(world)
        crop = tuple(length / side for length, side in zip(scene.crop, scene.size * 2, strict=True))
        scene.colour.filter = (
            moderngl.NEAREST if scene.size == frame.size else moderngl.LINEAR,
        ) * 2
        scene.colour.use(0)
        program = gpu.program("stretch")
        program.set(crop=crop)
        gpu.draw(program)

        context.enable_only(moderngl.BLEND | moderngl.CULL_FACE)
        scene.depth.use(0)
        over = {"view_projection": world.view_projection, "frame_size": frame.size, "crop": crop}
        if len(frame.marks):
            program = gpu.program("decal", OVERLAY=1)
            program.set(**over)
            gpu.draw(program, frame.marks)
        if frame.ghosts:
            program = gpu.program("ghost")
            program.set(towards_sun=world.light.towards_sun, **over)
            for name, instances in merged(frame.ghosts, world.distant):
                gpu.draw(program, instances, name)

        context.enable_only(moderngl.BLEND)
        rows = self._rows(frame.quads)
        self._atlas.texture.use(0)
        program = gpu.program("quad")
        program.set(frame_size=frame.size)
        gpu.draw(program, rows)

    def _draw_sky(self, world: World) -> None:
        """Leaves blending on, for the board that goes over it."""
        self.gpu.draw(self.gpu.program("backdrop"), world.backdrop)
        self.context.enable_only(moderngl.BLEND)
        program = self.gpu.program("decal", OVERLAY=0)
        program.set(view_projection=world.view_projection)
        self.gpu.draw(program, world.table_shade)

    def world_pass(self, frame: Frame) -> WorldPass:
        largest = self.context.info["GL_MAX_TEXTURE_SIZE"]
        scale = min(frame.render_scale, largest / max(frame.size))
        width, height = (max(1, round(side * scale)) for side in frame.size)
        kept = self._world_pass
        if kept and (kept.size, kept.quality) == ((width, height), frame.quality):
            return kept
        if kept:
            kept.release()
        self._world_pass = WorldPass(self.gpu, (width, height), frame.quality)
        return self._world_pass

    def _rows(self, quads: tuple[Quad, ...]) -> Floats:
        if quads is not self._quads:
            self._atlas.hold(dict.fromkeys(quad.picture for quad in quads if quad.picture))
            boxes = self._atlas.boxes
            rows = [
                (*quad[:4], *quad.colour, *quad[5:9], *(boxes[key] if key else (0, 0, 0, 0)))
                for quad in quads
                if (key := quad.picture) is None or key in boxes
            ]
            self._quads, self._quad_rows = quads, np.array(rows, np.float32).reshape(-1, 16)
        return self._quad_rows
