"""The lit ground and sea, painted from above and kept, so that a frame reads one texel a pixel.

The sun is fixed in play, so the paint holds for any camera. A move repaints only what it may have
changed.
"""

from collections.abc import Mapping
from math import ceil, log, sqrt

import moderngl
import numpy as np

from reforestation.frame import SEA_LEVEL, STEP, Bounds, Floats, GroundAndSea, Plot, Vector, World
from reforestation.render.culling import (
    PixelBox,
    culled,
    narrowed,
    pixels_of,
    side_planes,
    simplified,
)
from reforestation.render.gpu import Gpu

# Texels to a pixel of the usual view, and the most texels in all.
_GROUND, _SEA = (1.1, 2e6), (0.66, 6.6e5)
_BROW = 0.4  # how far the ground can stand out from the board
_REACH = 0.75  # how far beyond a tile its fields and its occlusion show
_TALLEST = 0.85  # of what a move can raise or fell
USUAL_EYE = -3e3, -11e3, 10e3  # so far off that a whole island is seen from one slant


class Sheet:
    def __init__(self, gpu: Gpu, area: Plot, density: float) -> None:
        west, south, width, depth = self.area = area
        size = ceil(width * density), ceil(depth * density)
        self._gpu, self.texture = gpu, gpu.texture(size, dtype="f1")
        self.target = gpu.context.framebuffer(self.texture, gpu.context.depth_renderbuffer(size))
        self.from_above: Floats = np.diag((2 / width, 2 / depth, -0.2, 1)).astype(np.float32)
        self.from_above[:2, 3] = -1 - 2 * west / width, -1 - 2 * south / depth
        self.box = west + width / 2, south + depth / 2, 2 / width, 2 / depth

    def begin(self, part: PixelBox | None = None) -> None:
        self.target.scissor = part
        self.target.use()
        self.target.clear(depth=1.0, viewport=part)

    def squeezed(self, box: Bounds) -> PixelBox:
        """The box's texels on a sheet that holds the whole sea. See world/paint.glsl."""
        corners = (np.array(box)[:, :2] - self.box[:2]) * self.box[2:]
        low, high = (corners / np.sqrt(1 + corners**2) + 1) / 2 * self.texture.size
        return int(low[0]), int(low[1]), ceil(high[0] - low[0]) + 1, ceil(high[1] - low[1]) + 1

    def release(self) -> None:
        self._gpu.release(self.target.depth_attachment, self.target, self.texture)


def _plans(land: GroundAndSea, tile_pixels: float) -> list[tuple[Plot, float]]:
    """The area and the texels a tile of the ground, and of the sea near it."""
    rows, columns = (side - 2 for side in land.fields.shape[1:3])
    areas = (-_BROW, -rows - _BROW, columns + 2 * _BROW, rows + 2 * _BROW), land.shore.box
    # In steps, so that resizing the window seldom starts the paint again.
    pixels = 1.15 ** ceil(log(max(tile_pixels, 2), 1.15) - 0.5)
    return [
        (area, min(pixels * share, sqrt(most / (area[2] * area[3])), 4096 / max(area[2:])))
        for area, (share, most) in zip(areas, (_GROUND, _SEA), strict=True)
    ]


def texels_a_tile(land: GroundAndSea, tile_pixels: float) -> float:
    return _plans(land, tile_pixels)[0][1]


def changed_box(
    old: GroundAndSea, new: GroundAndSea, towards_sun: Vector, z: float
) -> Bounds | None:
    """What may look different at that height or above, on two lands of one shore. It is flat."""
    if old is new or not (changed := (old.fields != new.fields).any(axis=(0, 3))).any():
        return None
    (north, south), (west, east) = (
        np.flatnonzero(changed.any(axis=axis))[[0, -1]].tolist() for axis in (1, 0)
    )
    top = float(new.fields[2, ..., 0][changed].max()) * STEP + _TALLEST
    x, y = (-way / towards_sun[2] * (top - z) for way in towards_sun[:2])  # a shadow's fall
    low = west - 1 + min(x - 0.2, -_REACH), -south + min(y - 0.2, -_REACH), 0
    return low, (east + max(x + 0.2, _REACH), 1 - north + max(y + 0.2, _REACH), 0)


class PaintedLand:
    def __init__(self, gpu: Gpu, with_sea: bool) -> None:
        self._gpu, self._with_sea = gpu, with_sea
        self.sheets: list[Sheet] = []
        self.uniforms: dict[str, object] = {}
        self._plans: object = None
        self._setting: object = None
        self._land: GroundAndSea | None = None

    def release(self) -> None:
        while self.sheets:
            self.sheets.pop().release()

    def update(
        self, world: World, land: GroundAndSea, pixels: float, uniforms: Mapping[str, object]
    ) -> None:
        """`pixels` are across a tile, in the usual view."""
        gpu, plans, old = self._gpu, _plans(land, pixels), self._land
        setting = plans, world.light, world.distant, land.ground_look, land.sea_look, land.has_flats
        if plans != self._plans:
            self.release()
            self.sheets = [Sheet(gpu, *plan) for plan in plans]
        ground, sea = self.sheets
        self.uniforms = {
            "ground_paint": ground.texture,
            "ground_box": ground.box,
            "sea_paint": sea.texture,
            "sea_box": sea.box,
        }
        tops, parts = land.tops, list[PixelBox | None]([None, None])
        if old and setting == self._setting and old.shore is land.shore:
            box, at_sea = (
                changed_box(old, land, world.light.towards_sun, z) for z in (0, SEA_LEVEL)
            )
            if not (box and at_sea):
                return
            part = pixels_of(box, ground.from_above, ground.texture.size)
            tops = culled(tops, side_planes(narrowed(ground.from_above, part, ground.texture.size)))
            parts = [part, sea.squeezed(at_sea)]
        self._plans, self._setting, self._land = plans, setting, land
        defines = {"FINE": 0, "ALIVE": 0, "TAPS": 4}
        gpu.context.enable_only(moderngl.DEPTH_TEST)
        ground.begin(parts[0])
        flats = int(land.has_flats)
        program = gpu.program("world/ground", "world/paint_ground", FLATS=flats, **defines)
        program.set(uniforms, view_projection=ground.from_above, eye=USUAL_EYE)
        gpu.draw_models(program, simplified(tops) if world.distant else tops)
        if not self._with_sea:
            return
        sea.begin(parts[1])
        program = gpu.program(
            "frame/whole", "world/paint_sea", DRIZZLE=int(land.drizzles), **defines
        )
        program.set(uniforms, sea_box=sea.box)
        gpu.draw(program)
