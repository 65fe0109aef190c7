"""Runs the passes: those of the world if it has changed, the map's, the frame's, the interface."""

from functools import cached_property
from math import prod, sqrt

import moderngl

from reforestation.frame import Frame, Size
from reforestation.render.atlas import Atlas
from reforestation.render.chart_passes import CHART_PASSES, ChartDrawing
from reforestation.render.frame_passes import FRAME_PASSES, FrameDrawing
from reforestation.render.gpu import PREMULTIPLIED, Gpu
from reforestation.render.world_picture import WorldPicture

# With its samples and depths a pixel takes about 70 bytes, so this is about 1 GB.
_MOST_PIXELS = 5120 * 2880


def picture_size(window: Size, render_scale: float, longest_side: int) -> Size:
    scale = min(render_scale, longest_side / max(window), sqrt(_MOST_PIXELS / prod(window)))
    return max(1, round(window[0] * scale)), max(1, round(window[1] * scale))


class Renderer:
    def __init__(self, context: moderngl.Context) -> None:
        self.context = context
        self.name: str = context.info["GL_RENDERER"]
        self.gpu = Gpu(context)
        self._atlas = Atlas(context)
        self._pictures: dict[bool, WorldPicture] = {}  # the usual one, and one aside
        self.can_refine = False  # the same frame would be finer if it were drawn again
        context.blend_func = PREMULTIPLIED

    def draw(
        self,
        frame: Frame,
        target: moderngl.Framebuffer | None = None,
        at_once: bool = False,
        aside: bool = False,
    ) -> None:
        """Into the window, unless another target is given. `at_once` leaves nothing to refine.

        What is drawn `aside` leaves the window's own picture as it is.
        """
        self.gpu.draw_calls.clear()
        self.can_refine &= aside
        if frame.world:
            picture = self.world_picture(frame, aside)
            picture.draw(frame.world, frame.cleared, picture.size[1] / frame.size[1], at_once)
            self.can_refine |= picture.can_refine
            if frame.mist:
                picture.mist_layer.draw(frame.mist, frame.world, picture.latest.depth)
        if frame.chart:
            self._chart.prepare(frame.chart)

        target = target or self.context.screen
        # The window's own size and viewport are stale after a resize.
        target.viewport = target.scissor = 0, 0, *frame.size
        target.use()
        if frame.chart:
            for chart_pass in CHART_PASSES:
                chart_pass(self._chart, frame.chart, frame.size)
        if frame.world:
            for draw_pass in FRAME_PASSES:
                draw_pass(FrameDrawing(self.gpu, frame, frame.world, picture))
        self._draw_interface(frame)

    @cached_property
    def _chart(self) -> ChartDrawing:
        return ChartDrawing(self.gpu)

    def _draw_interface(self, frame: Frame) -> None:
        rows = self._atlas.rows(frame.quads)
        self.context.enable_only(moderngl.BLEND)
        program = self.gpu.program("frame/quad")
        program.set(frame_size=frame.size, atlas=self._atlas.texture)
        self.gpu.draw(program, rows)

    def world_picture(self, frame: Frame, aside: bool = False) -> WorldPicture:
        longest_side = self.context.info["GL_MAX_TEXTURE_SIZE"]
        size = picture_size(frame.size, frame.render_scale, longest_side)
        kept = self._pictures.get(aside)
        if kept and (kept.size, kept.quality) == (size, frame.quality):
            return kept
        if kept:
            kept.release()
        self._pictures[aside] = WorldPicture(self.gpu, size, frame.quality)
        return self._pictures[aside]

    def release_aside(self) -> None:
        if picture := self._pictures.pop(True, None):
            picture.release()
