"""Holds the textures that the world's shaders read, and gathers their uniforms."""

from functools import cache, cached_property
from pathlib import Path

import moderngl
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from reforestation.frame import Bounds, Floats, World
from reforestation.render.gpu import Gpu
from reforestation.render.shadows import DepthMap, Occlusion
from reforestation.resources.shipped import CLOUDS, GRAIN, unreadable_asset

FIELDS = "covers", "grounds", "relief", "story"


@cache
def read_picture(path: Path) -> NDArray[np.uint8]:
    try:
        with Image.open(path, formats=["JPEG" if path.suffix == ".jpg" else "PNG"]) as image:
            return np.asarray(image.convert("RGBA"))
    except OSError as error:
        raise unreadable_asset(path, error) from None


class Surfaces:
    """Textures of 32-bit floats are the quickest to read in software."""

    def __init__(self, gpu: Gpu, shadow_map_side: int, shadow_blur: float) -> None:
        self._gpu, self._blur, context = gpu, shadow_blur, gpu.context
        self._shadows = DepthMap(gpu, shadow_map_side)
        self._occlusion = Occlusion(gpu, shadow_map_side // 4)
        self._held: dict[str, tuple[object, moderngl.Texture]] = {}
        grain, clouds = read_picture(GRAIN), read_picture(CLOUDS)
        self._pictures = {
            "grain": context.texture(grain.shape[1::-1], 4, grain / np.float32(255), dtype="f4"),
            "clouds": context.texture(clouds.shape[1::-1], 4, clouds),
        }
        self._pictures["clouds"].repeat_y = False

    @cached_property
    def ripples(self) -> moderngl.Texture:
        """The grain again, with smaller copies for the far sea."""
        grain = read_picture(GRAIN)
        texture = self._pictures["ripples"] = self._gpu.context.texture(
            grain.shape[1::-1], 4, grain
        )
        texture.build_mipmaps()
        texture.filter = moderngl.LINEAR_MIPMAP_NEAREST, moderngl.LINEAR
        return texture

    def release(self) -> None:
        held = (texture for _, texture in self._held.values())
        self._gpu.release(self._shadows, self._occlusion, *self._pictures.values(), *held)

    def light(
        self, world: World, region: Bounds, alive: bool, changed: Bounds | None = None
    ) -> None:
        """Brings the shadows and the occlusion of that region up to date."""
        self._shadows.update(world, world.light.towards_sun, region, alive, changed)
        self._occlusion.update(world, region, changed)

    def uniforms(self, world: World) -> dict[str, object]:
        shadows, land = self._shadows, world.land
        uniforms = {
            **world.light._asdict(),
            **self._pictures,
            **self._occlusion.uniforms,
            "view_projection": world.view_projection,
            "to_shadow_map": shadows.matrix,
            "shadow_map": shadows.texture,
            "shadow_lift": shadows.texel * (self._blur * 0.7 + 0.8),
            "shadow_blur": self._blur / shadows.side,
            "clock": world.clock,
            "scenic": world.scenic,
            "cloud_cover": land.cloud_cover if land else 0.0,
        }
        if land:
            for name, layer in zip(FIELDS, land.fields, strict=True):
                uniforms[name] = self._texture(name, land.fields, layer)
            shore = self._texture("shore", land.shore, land.shore.field)
            uniforms |= {"shore": shore, "shore_box": land.shore.box, "swell": land.swell}
            uniforms["cloud_turn"] = land.cloud_turn
            uniforms |= {**land.ground_look, **land.sea_look}
        return uniforms

    def _texture(self, name: str, source: object, texels: Floats) -> moderngl.Texture:
        held, texture = self._held.get(name, (None, None))
        if held is source:
            return texture
        if texture and texture.size == texels.shape[1::-1]:
            texture.write(texels)
        else:
            if texture:
                texture.release()
            texture = self._gpu.texture(texels.shape[1::-1], texels, "f4")
        self._held[name] = source, texture
        return texture
