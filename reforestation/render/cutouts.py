"""Draws each of the map's little worlds once, into a texture that lasts as long as its cutout."""

import weakref

import moderngl

from reforestation.frame import LARGEST_CUTOUT, Cutout
from reforestation.render.gpu import PREMULTIPLIED, Gpu
from reforestation.render.shadows import ShadowMap
from reforestation.render.surfaces import Shading, Surfaces
from reforestation.render.world_passes import LAND_PASSES, WorldDrawing
from reforestation.render.world_picture import SAMPLES

_SHADOW_MAP_SIDE = 512


class CutoutTextures:
    def __init__(self, gpu: Gpu) -> None:
        context, size = gpu.context, (LARGEST_CUTOUT, LARGEST_CUTOUT)
        samples = min(SAMPLES, context.max_samples)
        self._gpu = gpu
        self._multisampled = context.framebuffer(
            context.renderbuffer(size, samples=samples),
            context.depth_renderbuffer(size, samples=samples),
        )
        self._shadows = ShadowMap(gpu, _SHADOW_MAP_SIDE)
        self._surfaces = Surfaces(gpu, self._shadows)
        self._textures: dict[weakref.ref[Cutout], moderngl.Texture] = {}

    def prepare(self, cutouts: list[Cutout]) -> list[moderngl.Texture]:
        for gone in [held for held in self._textures if held() is None]:
            self._textures.pop(gone).release()
        for cutout in cutouts:
            if weakref.ref(cutout) not in self._textures:
                self._textures[weakref.ref(cutout)] = self._drawn(cutout)
        return [self._textures[weakref.ref(cutout)] for cutout in cutouts]

    def _drawn(self, cutout: Cutout) -> moderngl.Texture:
        context, world, part = self._gpu.context, cutout.world, (0, 0, *cutout.size)
        shading = Shading(rich=bool(world.clock and world.land), taps=4, blur=1.5)
        self._shadows.update(world, world.bounds, False, shading.rich)
        target = self._multisampled
        target.viewport = target.scissor = part
        target.use()
        target.clear(depth=1.0, viewport=part)
        drawing = WorldDrawing(self._gpu, world, frozenset(), shading, None, self._surfaces, None)
        for draw_pass in LAND_PASSES:
            draw_pass(drawing)
        texture = context.texture(cutout.size, 4)
        texture.repeat_x = texture.repeat_y = False
        resolved = context.framebuffer(texture)
        context.copy_framebuffer(resolved, target)
        if world.land:
            resolved.use()
            context.enable_only(moderngl.BLEND)
            context.blend_func = moderngl.ONE_MINUS_DST_ALPHA, moderngl.ONE
            self._surfaces.sea(world, world.land, world.view_projection, shading, alone=True)
            context.blend_func = PREMULTIPLIED
        self._gpu.release(resolved)
        texture.build_mipmaps(max_level=3)
        texture.filter = moderngl.LINEAR_MIPMAP_NEAREST, moderngl.LINEAR
        return texture
