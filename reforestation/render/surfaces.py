"""Draws the ground and the sea, working out each pixel from the land's fields."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import moderngl
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from reforestation.frame import Batch, Floats, GroundAndSea, World
from reforestation.render.gpu import Gpu
from reforestation.render.shadows import ShadowMap
from reforestation.resources.shipped import GRAIN, unreadable_asset

SEA_PERIOD = 12.0  # in swells
_HORIZON = 200  # in swells
FIELDS = "covers", "grounds", "relief", "flats"


class Shading(NamedTuple):
    rich: bool  # things move, and clouds pass
    taps: int
    blur: float  # of a shadow's edge, in texels of the shadow map

    @property
    def defines(self) -> dict[str, int]:
        return {"RICH": int(self.rich), "TAPS": self.taps}


@cache
def read_picture(path: Path) -> NDArray[np.uint8]:
    try:
        with Image.open(path, formats=["PNG"]) as image:
            return np.asarray(image.convert("RGBA"))
    except OSError as error:
        raise unreadable_asset(path, error) from None


class Surfaces:
    """Holds the fields as textures. Those of 32-bit floats are the quickest to read in software."""

    def __init__(self, gpu: Gpu, shadows: ShadowMap) -> None:
        self._gpu, self._shadows = gpu, shadows
        self._held: dict[str, tuple[object, moderngl.Texture]] = {}
        grain = read_picture(GRAIN) / np.float32(255)
        self._grain = gpu.context.texture(grain.shape[1::-1], 4, grain, dtype="f4")

    def release(self) -> None:
        for texture in self._grain, *(texture for _, texture in self._held.values()):
            texture.release()

    def _texture(self, name: str, source: object, texels: Floats) -> moderngl.Texture:
        held, texture = self._held.get(name, (None, None))
        if held is not source:
            if texture:
                texture.release()
            texture = self._gpu.context.texture(texels.shape[1::-1], 4, texels, dtype="f4")
            texture.repeat_x = texture.repeat_y = False
            self._held[name] = source, texture
        return texture

    def field(self, land: GroundAndSea, name: str) -> moderngl.Texture:
        return self._texture(name, land.fields, land.fields[FIELDS.index(name)])

    def lighting(self, world: World, shading: Shading) -> dict[str, object]:
        """The uniforms of every shader that the sun lights."""
        shadows = self._shadows
        return {
            **world.light._asdict(),
            "to_shadow_map": shadows.matrix,
            "shadow_map": shadows.texture,
            "shadow_lift": shadows.texel * (shading.blur * 0.7 + 0.8),
            "shadow_blur": shading.blur / shadows.side,
            "grain": self._grain,
            "clock": world.clock,
            "cloud_cover": world.land.cloud_cover if world.land else 0.0,
        }

    def ground(
        self, world: World, land: GroundAndSea, tops: list[Batch], seen_by: Floats, shading: Shading
    ) -> None:
        names = FIELDS[: len(land.fields)]
        program = self._gpu.program("world/ground", FLATS=int("flats" in names), **shading.defines)
        program.set(
            view_projection=seen_by,
            **{name: self.field(land, name) for name in names},
            **land.ground_look,
            **self.lighting(world, shading),
        )
        for name, instances in tops:
            self._gpu.draw(program, instances, name)

    def sea(
        self,
        world: World,
        land: GroundAndSea,
        seen_by: Floats,
        shading: Shading,
        alone: bool = False,
    ) -> None:
        """If `alone`, it fades out beyond the shallows."""
        defines = {"SEA_PERIOD": SEA_PERIOD, "ALONE": int(alone), **shading.defines}
        program = self._gpu.program("world/sea", **defines)
        program.set(
            view_projection=seen_by,
            **whole_sea(land),
            shore=self._texture("shore", land.shore, land.shore.field),
            shore_box=land.shore.box,
            swell=land.swell,
            **land.sea_look,
            **self.lighting(world, shading),
        )
        self._gpu.draw(program)


def whole_sea(land: GroundAndSea) -> dict[str, object]:
    """The uniforms of a rectangle that reaches as far as can be seen."""
    west, south, width, depth = land.shore.box
    reach = _HORIZON * land.swell
    area = west - reach, south - reach, width + 2 * reach, depth + 2 * reach
    return {"area": area, "depth": 0.99999}
