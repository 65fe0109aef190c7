"""The passes that draw the world. They run only when it has changed, as its picture is kept."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import moderngl
import numpy as np

from reforestation.frame import Floats, Squares, World
from reforestation.render.culling import culled, simplified, without_cover
from reforestation.render.gpu import Gpu, Program
from reforestation.render.qualities import Shading

_LEAST_PIXELS_FOR_LEAVES = 34  # across a tile


class WorldDrawing(NamedTuple):
    gpu: Gpu
    world: World
    shading: Shading
    uniforms: Mapping[str, object]
    cleared: Squares = frozenset()
    planes: Floats | None = None  # to cull by, unless all of it is in view
    painted: bool = False  # or else every pixel is worked out

    def in_view(self, instances: Floats) -> Floats:
        kept = simplified(instances) if self.world.distant else instances
        return kept if self.planes is None else culled(kept, self.planes)


def solids(drawing: WorldDrawing) -> None:
    gpu, world, shading = drawing.gpu, drawing.world, drawing.shading
    gpu.context.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
    program = gpu.program("world/solid", ON_LAND=int(bool(world.land)), **shading.defines)
    program.set(drawing.uniforms)
    instances = drawing.in_view(np.concatenate((world.solids, world.effects)))
    leaves = shading.fine and world.tile_pixels > _LEAST_PIXELS_FOR_LEAVES
    gpu.draw_models(program, without_cover(instances, drawing.cleared), leaves)


def ground(drawing: WorldDrawing) -> None:
    if land := drawing.world.land:
        gpu, defines = drawing.gpu, drawing.shading.defines
        if drawing.painted:
            program = gpu.program("world/ground", "world/painted_ground", **defines)
        else:
            program = gpu.program("world/ground", FLATS=int(land.has_flats), **defines)
        program.set(drawing.uniforms)
        gpu.draw_models(program, drawing.in_view(land.tops))


def _sea_defines(drawing: WorldDrawing) -> dict[str, int]:
    """Water hides most of a shadow's edge, so it needs fewer taps."""
    shading, world = drawing.shading._replace(taps=max(drawing.shading.taps // 2, 1)), drawing.world
    painted = drawing.painted and not shading.alive  # surf cannot move in paint
    drizzles = world.land and world.land.drizzles and not painted
    flags = {"PAINTED": painted, "SCENIC": world.scenic, "DRIZZLE": drizzles}
    return shading.defines | {name: int(bool(flag)) for name, flag in flags.items()}


def beaches(drawing: WorldDrawing) -> None:
    if land := drawing.world.land:
        program = drawing.gpu.program("world/beach", "world/sea", **_sea_defines(drawing))
        program.set(drawing.uniforms)
        drawing.gpu.draw_models(program, drawing.in_view(land.beaches))


def far_islands(drawing: WorldDrawing) -> None:
    if len(drawing.world.far):
        program = drawing.gpu.program("world/far", WIDE=int(drawing.shading.wide))
        program.set(drawing.uniforms)
        drawing.gpu.draw_models(program, drawing.world.far)


def sea(drawing: WorldDrawing) -> None:
    if drawing.world.land:
        program = drawing.gpu.program("world/sea", **_sea_defines(drawing))
        program.set(drawing.uniforms)
        _draw_behind(drawing.gpu, program)


def sky(drawing: WorldDrawing) -> None:
    if drawing.world.land:
        defines = {"WIDE": int(drawing.shading.wide), "SCENIC": int(drawing.world.scenic > 0)}
        program = drawing.gpu.program("world/sky", **defines)
        program.set(drawing.uniforms)
        _draw_behind(drawing.gpu, program)


def _draw_behind(gpu: Gpu, program: Program) -> None:
    """Nothing can be further off, so no depth is written."""
    gpu.context.fbo.depth_mask = False
    gpu.draw(program)
    gpu.context.fbo.depth_mask = True


# From the front to the back, so that no hidden pixel is coloured.
WORLD_PASSES: list[Callable[[WorldDrawing], None]] = [
    solids,
    ground,
    beaches,
    far_islands,
    sky,
    sea,
]
