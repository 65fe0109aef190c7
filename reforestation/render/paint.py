"""The lit ground and sea, painted from above and kept, so that a frame reads one texel a pixel.

The sun is fixed, so the paint holds for any camera. A move repaints only what it may have changed.
"""

from math import ceil, sqrt

import moderngl
import numpy as np

from reforestation.frame import Batch, Bounds, Floats, GroundAndSea, Plot, World
from reforestation.render.culling import PixelBox, culled, merged, narrowed, pixels_of, side_planes
from reforestation.render.gpu import Gpu
from reforestation.render.surfaces import SEA_PERIOD, Shading, Surfaces, whole_sea

# Texels to a pixel of the usual view, and the most texels in all.
_GROUND, _SEA, _OPEN_SEA = (1.1, 2e6), (0.62, 5e5), (0.5, 1.6e5)
_BROW = 0.32  # how far the ground can stand out from the board
_REACH = 1.3  # how far a tile's shadows and firelight fall
_FAR_AWAY = 12  # periods, from any land


class Sheet:
    def __init__(self, gpu: Gpu, area: Plot, density: float, repeats: bool = False) -> None:
        west, south, width, depth = self.area = area
        size = ceil(width * density), ceil(depth * density)
        self._gpu, self.texture = gpu, gpu.context.texture(size, 4)
        self.texture.repeat_x = self.texture.repeat_y = repeats
        self.target = gpu.context.framebuffer(self.texture, gpu.context.depth_renderbuffer(size))
        self.from_above: Floats = np.diag((2 / width, 2 / depth, -0.2, 1)).astype(np.float32)
        self.from_above[:2, 3] = -1 - 2 * west / width, -1 - 2 * south / depth

    @property
    def uniforms(self) -> dict[str, object]:
        west, south, width, depth = self.area
        return {"paint": self.texture, "paint_box": (west, south, 1 / width, 1 / depth)}

    def begin(self, part: PixelBox | None = None) -> None:
        self.target.scissor = part
        self.target.use()
        self.target.clear(depth=1.0, viewport=part)

    def release(self) -> None:
        self._gpu.release(self.target.depth_attachment, self.target, self.texture)


def _plans(land: GroundAndSea, tile_pixels: float) -> list[tuple[Plot, float]]:
    """The area and the texels a tile of the ground, the sea near it, and a square of open sea."""
    rows, columns = (side - 2 for side in land.fields.shape[1:3])
    period = SEA_PERIOD * land.swell
    areas: tuple[Plot, ...] = (
        (-_BROW, -rows - _BROW, columns + 2 * _BROW, rows + 2 * _BROW),
        land.shore.box,
        (period * _FAR_AWAY, 0, period, period),
    )
    # In steps, so that resizing the window seldom starts the paint again.
    pixels = 1.15 ** ceil(np.log(max(tile_pixels, 2)) / np.log(1.15) - 0.5)
    return [
        (area, min(pixels * share, sqrt(most / (area[2] * area[3])), 4096 / max(area[2:])))
        for area, (share, most) in zip(areas, (_GROUND, _SEA, _OPEN_SEA), strict=True)
    ]


def texels_a_tile(land: GroundAndSea, tile_pixels: float) -> float:
    return _plans(land, tile_pixels)[0][1]


def changed_box(old: GroundAndSea, new: GroundAndSea) -> Bounds | None:
    """The ground that may look different, on two lands of one shore. It is flat."""
    if old is new or not (changed := np.argwhere(old.fields != new.fields)).size:
        return None
    (_, north, west, _), (_, south, east, _) = changed.min(axis=0), changed.max(axis=0)
    return (west - 1 - _REACH, -south - _REACH, 0), (east + _REACH, 1 - north + _REACH, 0)


class PaintedLand:
    def __init__(self, gpu: Gpu, surfaces: Surfaces) -> None:
        self._gpu, self._surfaces = gpu, surfaces
        self.sheets: list[Sheet] = []
        self._plans: object = None
        self._setting: object = None
        self._land: GroundAndSea | None = None

    def release(self) -> None:
        while self.sheets:
            self.sheets.pop().release()

    def update(
        self, world: World, land: GroundAndSea, tile_pixels: float, shading: Shading
    ) -> None:
        plans, old = _plans(land, tile_pixels), self._land
        setting = (
            plans,
            len(land.fields),
            world.light,
            world.distant,
            land.ground_look,
            land.sea_look,
        )
        if plans != self._plans:
            self.release()
            self.sheets = [Sheet(self._gpu, *plan, plan is plans[-1]) for plan in plans]
        ground, sea, open_sea = self.sheets
        parts: list[PixelBox | None] = [None, None]
        self._gpu.context.enable_only(moderngl.DEPTH_TEST)
        if old and setting == self._setting and old.shore is land.shore:
            if not (box := changed_box(old, land)):
                return
            parts = [pixels_of(box, s.from_above, s.texture.size) for s in (ground, sea)]
        elif setting != self._setting:
            open_sea.begin()
            self._surfaces.sea(world, land, open_sea.from_above, shading)
        self._plans, self._setting, self._land = plans, setting, land
        ground.begin(parts[0])
        tops = merged(land.tops, world.distant)
        if parts[0]:
            tops = culled(
                tops, side_planes(narrowed(ground.from_above, parts[0], ground.texture.size))
            )
        self._surfaces.ground(world, land, tops, ground.from_above, shading)
        sea.begin(parts[1])
        self._surfaces.sea(world, land, sea.from_above, shading)

    def ground(self, tops: list[Batch], seen_by: Floats) -> None:
        program = self._gpu.program("world/ground", "world/painted")
        program.set(view_projection=seen_by, **self.sheets[0].uniforms)
        for name, instances in tops:
            self._gpu.draw(program, instances, name)

    def sea(self, land: GroundAndSea, seen_by: Floats) -> None:
        _, near, open_sea = self.sheets
        program = self._gpu.program("world/sea", "world/painted")
        for sheet, place in (
            (near, {"area": near.area, "depth": 0.9999}),
            (open_sea, whole_sea(land)),
        ):
            program.set(view_projection=seen_by, **place, **sheet.uniforms)
            self._gpu.draw(program)
