"""Draws the world into a picture that is kept until the world changes."""

from itertools import product

import moderngl
import numpy as np

from reforestation.frame import Batch, Quality, Size, World
from reforestation.render.culling import culled, merged, side_planes, within
from reforestation.render.gpu import Gpu
from reforestation.render.shadows import ShadowMap, region_in_view

SAMPLES = 4
SHADOW_MAP_SIDE = {Quality.LOW: 1024, Quality.HIGH: 2048}
SHADOW_TAPS = {Quality.LOW: 4, Quality.HIGH: 16}
_SHADOW_BLUR_TEXELS = {Quality.LOW: 1.6, Quality.HIGH: 5.0}
PREMULTIPLIED = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA


class WorldPass:
    """For one size and quality. Release it, and make another, when either changes."""

    def __init__(self, gpu: Gpu, size: Size, quality: Quality) -> None:
        context = gpu.context
        self.size, self.quality = size, quality
        self.colour, self.depth = context.texture(size, 4), context.depth_texture(size)
        self.colour.repeat_x = self.colour.repeat_y = False
        self.depth.compare_func = ""
        self.depth.filter = moderngl.NEAREST, moderngl.NEAREST
        self.target = context.framebuffer(self.colour, self.depth)
        samples = min(SAMPLES, context.max_samples)
        self._multisampled = context.framebuffer(
            context.renderbuffer(size, samples=samples),
            context.depth_renderbuffer(size, samples=samples),
        )
        self._gpu = gpu
        self._shadows = ShadowMap(gpu, SHADOW_MAP_SIDE[quality])
        self._shown: World | None = None

    def release(self) -> None:
        samples = self._multisampled
        attachments = (*samples.color_attachments, samples.depth_attachment)
        for owned in (*attachments, samples, self.target, self.colour, self.depth, self._shadows):
            owned.release()

    def draw(self, world: World, cull: bool = True) -> None:
        if world is self._shown:
            return
        self._shown = world
        context = self._gpu.context
        planes = side_planes(world.view_projection)
        corners = np.array(list(product(*zip(*world.bounds, strict=True))), np.float32)
        cull = cull and not within(planes, corners, np.zeros(8, np.float32)).all()
        casters = merged(world.solids, world.distant)
        self._shadows.update(world, casters, region_in_view(world), cull)

        # In motion a software renderer does better to keep up than to smooth its edges.
        draft = world.moving and self.quality is Quality.LOW
        target = self.target if draft else self._multisampled
        target.use()
        target.clear(depth=1.0)
        context.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        batches = merged((*casters, *world.effects), False) if world.effects else casters
        self._draw_solids(world, culled(batches, planes) if cull else batches, draft)

        # The backdrop comes last, so that pixels behind the board are never shaded.
        context.enable_only(moderngl.DEPTH_TEST)
        target.depth_mask = False
        self._gpu.draw(self._gpu.program("backdrop"), world.backdrop)
        context.enable(moderngl.BLEND)
        context.blend_func = PREMULTIPLIED
        shades = world.shades[:1] if world.distant else world.shades
        if cull:
            shades = shades[within(planes, shades[:, :3], shades[:, 4] + shades[:, 5])]
        program = self._gpu.program("decal", OVERLAY=0)
        program.set(view_projection=world.view_projection)
        self._gpu.draw(program, shades)
        target.depth_mask = True
        if not draft:
            context.copy_framebuffer(self.target, target)

    def _draw_solids(self, world: World, batches: list[Batch], draft: bool) -> None:
        shadows, blur = self._shadows, _SHADOW_BLUR_TEXELS[self.quality]
        program = self._gpu.program(
            "solid",
            RICH=int(self.quality is Quality.HIGH),
            TAPS=1 if draft else SHADOW_TAPS[self.quality],
            SHADOW_LIFT=blur * 0.7 + 0.8,
        )
        shadows.texture.use(0)
        program.set(
            view_projection=world.view_projection,
            to_shadow_map=shadows.matrix,
            shadow_texel=shadows.span / shadows.side,
            shadow_blur=blur / shadows.side,
            shadow_map=0,
            clock=world.clock,
            **world.light._asdict(),
        )
        for name, instances in batches:
            self._gpu.draw(program, instances, name)
