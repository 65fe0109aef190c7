"""Draws each of the map's little worlds once, into a texture that lasts as long as its cutout."""

import weakref

import moderngl

from reforestation.frame import LARGEST_CUTOUT, Cutout
from reforestation.render.gpu import Gpu
from reforestation.render.paint import USUAL_EYE
from reforestation.render.qualities import Shading
from reforestation.render.surfaces import Surfaces
from reforestation.render.targets import Target
from reforestation.render.world_passes import WorldDrawing, ground, solids

_SHADOW_MAP_SIDE, _SHADOW_BLUR = 512, 1.5
_SAMPLES = 4


class CutoutTextures:
    def __init__(self, gpu: Gpu) -> None:
        size, samples = (LARGEST_CUTOUT, LARGEST_CUTOUT), min(_SAMPLES, gpu.context.max_samples)
        self._gpu, self._multisampled = gpu, Target(gpu, size, samples=samples)
        self._surfaces = Surfaces(gpu, _SHADOW_MAP_SIDE, _SHADOW_BLUR)
        self._textures: dict[weakref.ref[Cutout], moderngl.Texture] = {}

    def prepare(self, cutouts: list[Cutout]) -> list[moderngl.Texture]:
        for gone in [held for held in self._textures if held() is None]:
            self._textures.pop(gone).release()
        for cutout in cutouts:
            if weakref.ref(cutout) not in self._textures:
                self._textures[weakref.ref(cutout)] = self._developed(self._drawn(cutout))
        return [self._textures[weakref.ref(cutout)] for cutout in cutouts]

    def _drawn(self, cutout: Cutout) -> Target:
        gpu, world, part = self._gpu, cutout.world, (0, 0, *cutout.size)
        shading = Shading(_SAMPLES, 4, False, alive=bool(world.clock and world.land), wide=True)
        if world.land:
            self._surfaces.light(world, world.bounds, shading.alive)
        uniforms = self._surfaces.uniforms(world) | {"eye": USUAL_EYE}
        self._multisampled.framebuffer.viewport = part
        self._multisampled.clear(part=part)
        for draw_pass in solids, ground:
            draw_pass(WorldDrawing(gpu, world, shading, uniforms))
        if land := world.land:
            program = gpu.program("world/beach", "world/shallows", DRIZZLE=0, **shading.defines)
            program.set(uniforms)
            gpu.draw_models(program, land.beaches)
            west, south, width, depth = land.shore.box
            middle, reach = (west + width / 2, south + depth / 2), (width, 0, 0, depth)
            program = gpu.program("world/sea", "world/shallows", DRIZZLE=0, **shading.defines)
            program.set(uniforms, sea_middle=middle, sea_reach=reach)
            gpu.draw(program)
        resolved = Target(gpu, cutout.size, with_depth=False)
        self._multisampled.resolve_into(resolved)
        return resolved

    def _developed(self, drawn: Target) -> moderngl.Texture:
        gpu, texture = self._gpu, self._gpu.texture(drawn.size, dtype="f1")
        target = gpu.context.framebuffer(texture)
        target.use()
        gpu.context.enable_only(moderngl.NOTHING)
        program = gpu.program("frame/whole", "map/develop")
        program.set(scene=drawn.colour)
        gpu.draw(program)
        gpu.release(target, drawn)
        texture.build_mipmaps(max_level=3)
        texture.filter = moderngl.LINEAR_MIPMAP_NEAREST, moderngl.LINEAR
        return texture
