"""The passes that draw the map. All of it lies flat on the sea, so nothing needs a depth."""

from collections.abc import Callable
from functools import cached_property

import moderngl
import numpy as np

from reforestation.frame import Chart, Size, Tints
from reforestation.render.cutouts import CutoutTextures
from reforestation.render.gpu import Gpu, Program
from reforestation.render.surfaces import read_picture
from reforestation.resources.shipped import GRAIN


class ChartDrawing:
    """Keeps what the passes share from one frame to the next."""

    def __init__(self, gpu: Gpu) -> None:
        self.gpu = gpu
        texels = read_picture(GRAIN)
        self.grain = gpu.context.texture(texels.shape[1::-1], 4, texels)
        self.no_depth = gpu.context.texture((1, 1), 1, b"\xff")
        self.tints = gpu.context.texture((1, 1), 4)
        self.cutouts: list[moderngl.Texture] = []
        self._tints_of: Tints | None = None

    @cached_property
    def _textures(self) -> CutoutTextures:
        return CutoutTextures(self.gpu)

    def prepare(self, chart: Chart) -> None:
        """It draws into targets of its own, so it comes before the frame's is chosen."""
        cutouts = [sprite.cutout for sprite in chart.sprites]
        self.cutouts = self._textures.prepare(cutouts) if cutouts else []
        if chart.tints is not self._tints_of:
            self.tints.release()
            self._tints_of, colours = chart.tints, np.ascontiguousarray(chart.tints.colours)
            self.tints = self.gpu.context.texture(colours.shape[1::-1], 4, colours)
            self.tints.repeat_x = self.tints.repeat_y = False

    def sheet(self, name: str, chart: Chart, **uniforms: object) -> Program:
        program = self.gpu.program("map/sheet", f"map/{name}")
        program.set(view_projection=chart.view_projection, **uniforms)
        return program


def sea(drawing: ChartDrawing, chart: Chart, size: Size) -> None:
    drawing.gpu.context.enable_only(moderngl.NOTHING)
    program = drawing.sheet(
        "sea",
        chart,
        area=chart.in_view,
        tints=drawing.tints,
        tints_box=chart.tints.box,
        grain=drawing.grain,
        haze=chart.haze,
        clock=chart.clock,
        nearness=chart.nearness,
        frame_height=size[1],
    )
    drawing.gpu.draw(program)


def sands(drawing: ChartDrawing, chart: Chart, size: Size) -> None:
    drawing.gpu.context.enable_only(moderngl.BLEND)
    for banks in chart.sands:
        looks = {"grain": drawing.grain, "clock": chart.clock, **banks._asdict()}
        drawing.gpu.draw(drawing.sheet("sands", chart, **looks))


def route(drawing: ChartDrawing, chart: Chart, size: Size) -> None:
    program = drawing.gpu.program("frame/decal")
    program.set(
        view_projection=chart.view_projection, frame_size=size, scene_depth=drawing.no_depth
    )
    drawing.gpu.draw(program, chart.route)


def cutouts(drawing: ChartDrawing, chart: Chart, size: Size) -> None:
    drawing.gpu.context.enable_only(moderngl.BLEND)
    program = drawing.sheet("cutout", chart)
    for sprite, texture in zip(chart.sprites, drawing.cutouts, strict=True):
        program.set(
            cutout=texture,
            area=sprite.area,
            opacity=sprite.opacity,
            glow=sprite.glow,
            pallor=sprite.pallor,
        )
        drawing.gpu.draw(program)


def air(drawing: ChartDrawing, chart: Chart, size: Size) -> None:
    for area, thickness in chart.mists:
        looks = {"grain": drawing.grain, "clock": chart.clock, "thickness": thickness}
        drawing.gpu.draw(drawing.sheet("mist", chart, area=area, **looks))
    if chart.rainbow:
        area, risen = chart.rainbow
        program = drawing.sheet("rainbow", chart, area=area, risen=risen, nearness=chart.nearness)
        drawing.gpu.draw(program)


CHART_PASSES: list[Callable[[ChartDrawing, Chart, Size], None]] = [sea, sands, cutouts, route, air]
