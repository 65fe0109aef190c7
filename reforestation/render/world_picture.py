"""Draws the world into a picture that is kept until the world changes."""

import moderngl
import numpy as np

from reforestation.frame import Floats, Quality, Size, World
from reforestation.render.culling import corners_in_clip_space, merged, side_planes
from reforestation.render.gpu import Gpu
from reforestation.render.shadows import ShadowMap, region_in_view
from reforestation.render.world_passes import WORLD_PASSES, WorldDrawing

SAMPLES = 4
SHADOW_MAP_SIDE = {Quality.LOW: 1024, Quality.HIGH: 2048}
_CROP_STEP = 32  # so that a small change of view needs no new buffers
PixelBox = tuple[int, int, int, int]


class WorldPicture:
    """For one size and quality. Release it, and make another, when either changes.

    The picture is clear wherever the sky shows. It covers only `crop`, the part of the view that
    the board is in, and lies at the origin of `colour` and `depth`. On a software renderer that
    halves both the time and the memory that anti-aliasing takes.
    """

    def __init__(self, gpu: Gpu, size: Size, quality: Quality) -> None:
        context = gpu.context
        self.size, self.quality = size, quality
        self.crop = 0, 0, *size  # x, y, width and height, in pixels from the bottom left
        self.hides_sky = False
        self.colour, self.depth = context.texture(size, 4), context.depth_texture(size)
        self.colour.repeat_x = self.colour.repeat_y = False
        self.depth.compare_func = ""
        self.depth.filter = moderngl.NEAREST, moderngl.NEAREST
        self._target = context.framebuffer(self.colour, self.depth)
        self._multisampled: moderngl.Framebuffer | None = None
        self._gpu = gpu
        self._shadows = ShadowMap(gpu, SHADOW_MAP_SIDE[quality])
        self._shown: World | None = None

    @property
    def crop_shares(self) -> tuple[float, ...]:
        return tuple(length / side for length, side in zip(self.crop, self.size * 2, strict=True))

    def release(self) -> None:
        self._release_samples()
        for owned in self._target, self.colour, self.depth, self._shadows:
            owned.release()

    def _release_samples(self) -> None:
        if samples := self._multisampled:
            for owned in *samples.color_attachments, samples.depth_attachment, samples:
                owned.release()
        self._multisampled = None

    def _samples_of(self, size: Size) -> moderngl.Framebuffer:
        if not self._multisampled or self._multisampled.size != size:
            self._release_samples()
            context = self._gpu.context
            samples = min(SAMPLES, context.max_samples)
            self._multisampled = context.framebuffer(
                context.renderbuffer(size, samples=samples),
                context.depth_renderbuffer(size, samples=samples),
            )
        return self._multisampled

    def draw(self, world: World, cull: bool = True) -> None:
        if world is self._shown:
            return
        self._shown = world
        low = self.quality is Quality.LOW
        region = region_in_view(world)
        (low_end, high_end), (least, most) = region, world.bounds
        inland = all(least[at] + 1 < low_end[at] and high_end[at] < most[at] - 1 for at in (0, 1))
        self.hides_sky = inland and not world.moving

        # In motion a software renderer does better to keep up than to smooth its edges.
        draft = world.moving and low
        within_bounds = low and not world.moving and not world.effects
        self.crop = (
            _box_around(corners_in_clip_space(world), self.size)
            if within_bounds
            else (0, 0, *self.size)
        )
        target = self._target if draft else self._samples_of(self.crop[2:])
        drawing = WorldDrawing(
            self._gpu,
            world,
            self.quality,
            draft,
            target,
            _cropped(world.view_projection, self.crop, self.size),
            merged(world.solids, world.distant),
            region,
            side_planes(world.view_projection) if cull and region != world.bounds else None,
            self._shadows,
        )
        for draw_pass in WORLD_PASSES:
            draw_pass(drawing)
        if not draft:
            self._gpu.context.copy_framebuffer(self._target, target)


def _box_around(corners: Floats, size: Size) -> PixelBox:
    if (corners[:, 3] <= 0).any():
        return 0, 0, *size
    pixels = (corners[:, :2] / corners[:, 3:] + 1) / 2 * size
    low, high = np.clip((pixels.min(axis=0) - 2, pixels.max(axis=0) + 2), 0, size).astype(int)
    extent = np.minimum(((high - low) // _CROP_STEP + 1) * _CROP_STEP, size)
    x, y = np.minimum(low, size - extent).tolist()
    return x, y, int(extent[0]), int(extent[1])


def _cropped(view_projection: Floats, crop: PixelBox, size: Size) -> Floats:
    matrix = view_projection.copy()
    for axis in 0, 1:
        start, extent, whole = crop[axis], crop[axis + 2], size[axis]
        matrix[axis] = (matrix[axis] * whole + matrix[3] * (whole - 2 * start - extent)) / extent
    return matrix
