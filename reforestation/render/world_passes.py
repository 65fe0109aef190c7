"""The passes that draw the world. They run only when it has changed, as its picture is kept."""

from collections.abc import Callable
from typing import NamedTuple

import moderngl

from reforestation.frame import Batch, Floats, Quality, World
from reforestation.render.culling import culled, merged, within
from reforestation.render.gpu import Gpu
from reforestation.render.shadows import Box, ShadowMap

SHADOW_TAPS = {Quality.LOW: 4, Quality.HIGH: 16}
_SHADOW_BLUR_TEXELS = {Quality.LOW: 1.6, Quality.HIGH: 5.0}


class WorldDrawing(NamedTuple):
    gpu: Gpu
    world: World
    quality: Quality
    draft: bool  # it is about to be replaced, so speed matters more than smooth edges
    target: moderngl.Framebuffer
    view_projection: Floats  # for that target
    solids: list[Batch]  # one batch a mesh
    region: Box  # the part of the world that is in view
    planes: Floats | None  # to cull by, unless all of it is in view
    shadows: ShadowMap


def shadows(drawing: WorldDrawing) -> None:
    cull = drawing.planes is not None
    drawing.shadows.update(drawing.world, drawing.solids, drawing.region, cull)


def clear(drawing: WorldDrawing) -> None:
    drawing.target.use()
    drawing.target.clear(depth=1.0)


def solids(drawing: WorldDrawing) -> None:
    gpu, world, shadow_map = drawing.gpu, drawing.world, drawing.shadows
    blur = _SHADOW_BLUR_TEXELS[drawing.quality]
    gpu.context.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
    program = gpu.program(
        "solid",
        RICH=int(drawing.quality is Quality.HIGH),
        TAPS=1 if drawing.draft else SHADOW_TAPS[drawing.quality],
        SHADOW_LIFT=blur * 0.7 + 0.8,
    )
    program.set(
        view_projection=drawing.view_projection,
        to_shadow_map=shadow_map.matrix,
        shadow_texel=shadow_map.span / shadow_map.side,
        shadow_blur=blur / shadow_map.side,
        shadow_map=shadow_map.texture,
        clock=world.clock,
        **world.light._asdict(),
    )
    batches = merged((*drawing.solids, *world.effects), False) if world.effects else drawing.solids
    for name, instances in batches if drawing.planes is None else culled(batches, drawing.planes):
        gpu.draw(program, instances, name)


def foot_shades(drawing: WorldDrawing) -> None:
    gpu, shades = drawing.gpu, drawing.world.shades
    if drawing.world.distant:
        return
    if drawing.planes is not None:
        shades = shades[within(drawing.planes, shades[:, :3], shades[:, 4] + shades[:, 5])]
    gpu.context.enable_only(moderngl.DEPTH_TEST | moderngl.BLEND)
    drawing.target.depth_mask = False
    program = gpu.program("decal", OVERLAY=0)
    program.set(view_projection=drawing.view_projection)
    gpu.draw(program, shades)
    drawing.target.depth_mask = True


WORLD_PASSES: list[Callable[[WorldDrawing], None]] = [shadows, clear, solids, foot_shades]
