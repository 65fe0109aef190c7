"""The passes that draw the world. They run only when it has changed, as its picture is kept."""

from collections.abc import Callable
from typing import NamedTuple

import moderngl

from reforestation.frame import Batch, Floats, Squares, World
from reforestation.render.culling import culled, merged, without_cover
from reforestation.render.gpu import Gpu
from reforestation.render.paint import PaintedLand
from reforestation.render.surfaces import Shading, Surfaces


class WorldDrawing(NamedTuple):
    gpu: Gpu
    world: World
    cleared: Squares
    shading: Shading
    planes: Floats | None  # to cull by, unless all of it is in view
    surfaces: Surfaces
    paint: PaintedLand | None  # None to work out every pixel

    def in_view(self, batches: tuple[Batch, ...]) -> list[Batch]:
        """One batch a mesh."""
        kept = merged(batches, self.world.distant)
        return kept if self.planes is None else culled(kept, self.planes)


def solids(drawing: WorldDrawing) -> None:
    gpu, world, shading = drawing.gpu, drawing.world, drawing.shading
    gpu.context.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
    program = gpu.program("world/solid", **shading.defines)
    program.set(
        view_projection=world.view_projection,
        **({"relief": drawing.surfaces.field(world.land, "relief")} if world.land else {}),
        **drawing.surfaces.lighting(world, shading),
    )
    batches = drawing.in_view((*world.solids, *world.effects))
    for name, instances in without_cover(batches, drawing.cleared):
        gpu.draw(program, instances, name)


def ground(drawing: WorldDrawing) -> None:
    world = drawing.world
    if land := world.land:
        tops = drawing.in_view(land.tops)
        if drawing.paint:
            drawing.paint.ground(tops, world.view_projection)
        else:
            drawing.surfaces.ground(world, land, tops, world.view_projection, drawing.shading)


def sea(drawing: WorldDrawing) -> None:
    world = drawing.world
    if world.land and drawing.paint:
        drawing.paint.sea(world.land, world.view_projection)
    elif world.land:
        drawing.surfaces.sea(world, world.land, world.view_projection, drawing.shading)


# From the front to the back, so that no hidden pixel is coloured. The sea comes after them all.
LAND_PASSES: list[Callable[[WorldDrawing], None]] = [solids, ground]
