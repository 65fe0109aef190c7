"""The passes that draw the map. All of it lies flat on the sea, so nothing needs a depth."""

from collections.abc import Callable
from functools import cached_property

import moderngl
import numpy as np

from reforestation.frame import Chart, Mainland, Size, Tints, X, Y
from reforestation.render.culling import simplified
from reforestation.render.cutouts import CutoutTextures
from reforestation.render.gpu import Gpu, Program
from reforestation.render.surfaces import read_picture
from reforestation.resources.shipped import GRAIN

_REACH = 16  # of a peak, from its foot
_DISTANT_PIXELS = 4.5  # to a unit of the map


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
        self.fields: dict[str, moderngl.Texture] = {}
        self._fields_of: Mainland | None = None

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
        if (land := chart.mainland) and land is not self._fields_of:
            self.gpu.release(*self.fields.values())
            self._fields_of, size = land, land.earth.shape[1::-1]
            fields = {"earth": land.earth, "grass": land.grass}
            self.fields = {n: self.gpu.texture(size, texels, "f4") for n, texels in fields.items()}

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
        haze=chart.light.haze,
        clock=chart.clock,
        nearness=chart.nearness,
        frame_height=size[1],
    )
    drawing.gpu.draw(program)


def mainland(drawing: ChartDrawing, chart: Chart, size: Size) -> None:
    if not (land := chart.mainland):
        return
    gpu, (west, south, width, depth) = drawing.gpu, chart.in_view
    shared = {**chart.light._asdict(), "view_projection": chart.view_projection}
    shared |= {"frame_height": size[1], "grain": drawing.grain, "clock": chart.clock}
    gpu.context.enable_only(moderngl.BLEND)
    program = gpu.program("map/coast")
    program.set(shared, box=land.box, **drawing.fields)
    gpu.draw_models(program, land.squares)

    across, up = land.growth[:, X] - west, land.growth[:, Y] - south
    seen = land.growth[
        (across > -_REACH) & (across < width + _REACH) & (up > -_REACH) & (up < depth)
    ]
    gpu.context.enable_only(moderngl.CULL_FACE)
    program = gpu.program("map/growth")
    program.set(shared)
    gpu.draw_models(program, simplified(seen) if size[0] / width < _DISTANT_PIXELS else seen)


def sands(drawing: ChartDrawing, chart: Chart, size: Size) -> None:
    drawing.gpu.context.enable_only(moderngl.BLEND)
    for banks in chart.sands:
        looks = {"grain": drawing.grain, "clock": chart.clock, **banks._asdict()}
        drawing.gpu.draw(drawing.sheet("sands", chart, **looks))


def route(drawing: ChartDrawing, chart: Chart, size: Size) -> None:
    drawing.gpu.context.enable_only(moderngl.BLEND)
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


CHART_PASSES: list[Callable[[ChartDrawing, Chart, Size], None]] = [
    sea,
    sands,
    mainland,
    cutouts,
    route,
    air,
]
