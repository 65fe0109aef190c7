"""Draws the world into a picture that is kept until the world changes."""

import moderngl

from reforestation.frame import STEP, Bounds, GroundAndSea, Quality, Size, Squares, Vector, World
from reforestation.render.culling import PixelBox, narrowed, pixels_of, side_planes
from reforestation.render.gpu import PREMULTIPLIED, Gpu
from reforestation.render.mist_layer import MistLayer
from reforestation.render.paint import PaintedLand, changed_box, texels_a_tile
from reforestation.render.shadows import ShadowMap, region_in_view
from reforestation.render.surfaces import Shading, Surfaces
from reforestation.render.world_passes import LAND_PASSES, WorldDrawing, sea

SAMPLES = 4
SHADOW_MAP_SIDE = {Quality.LOW: 1024, Quality.HIGH: 2048}
SHADING = {Quality.LOW: Shading(False, 4, 1.7), Quality.HIGH: Shading(True, 16, 4.5)}
_TALLEST_COVER = 0.9
_MOST_PIXELS_A_TEXEL = 1.3  # beyond this the paint looks blurred, except in motion
_MOST_PIXELS_A_TEXEL_IN_MOTION = 4


class WorldPicture:
    """It has one size and quality. Release it, and make another, when either changes."""

    def __init__(self, gpu: Gpu, size: Size, quality: Quality) -> None:
        context, samples = gpu.context, min(SAMPLES, gpu.context.max_samples)
        self.size, self.quality = size, quality
        self.colour, self.depth = context.texture(size, 4), context.depth_texture(size)
        self.colour.repeat_x = self.colour.repeat_y = False
        self.depth.compare_func = ""
        self.depth.filter = moderngl.NEAREST, moderngl.NEAREST
        self._target = context.framebuffer(self.colour, self.depth)
        self._under = context.framebuffer(self.colour, context.depth_renderbuffer(size))
        self._multisampled = context.framebuffer(
            context.renderbuffer(size, samples=samples),
            context.depth_renderbuffer(size, samples=samples),
        )
        self._gpu = gpu
        self._shadows = ShadowMap(gpu, SHADOW_MAP_SIDE[quality])
        self._surfaces = Surfaces(gpu, self._shadows)
        self.paint = PaintedLand(gpu, self._surfaces)
        self._shown: World | None = None
        self._cleared: Squares = frozenset()
        self._painted = False
        self._mist: MistLayer | None = None

    def release(self) -> None:
        samples = self._multisampled
        self._gpu.release(
            *(*samples.color_attachments, samples.depth_attachment, samples),
            *(self._under.depth_attachment, self._under),
            *(self._target, self.colour, self.depth, self._shadows, self._surfaces, self.paint),
            *filter(None, [self._mist]),
        )

    def mist_layer(self) -> MistLayer:
        """Mist is soft, so software can draw a quarter of its pixels."""
        if not self._mist:
            shrink = 2 if self.quality is Quality.LOW else 1
            width, height = (max(side // shrink, 1) for side in self.size)
            self._mist = MistLayer(self._gpu, (width, height))
        return self._mist

    def draw(
        self, world: World, cleared: Squares = frozenset(), scale: float = 1.0, cull: bool = True
    ) -> None:
        """`scale` is its own pixels to one of the window's."""
        part, planes = (0, 0, *self.size), None
        if world is not self._shown:
            if self._prepare(world, scale, cull) != world.bounds and cull:
                planes = side_planes(world.view_projection)
        elif changed := cleared ^ self._cleared:
            part = pixels_of(_box_of(changed, world), world.view_projection, self.size)
            if min(part[2:]) > 0:
                planes = side_planes(narrowed(world.view_projection, part, self.size))
        else:
            return
        self._shown, self._cleared = world, cleared
        shading = SHADING[self.quality]._replace(rich=self._is_rich(world))
        # In motion a software renderer does better to keep up than to smooth its edges.
        draft = world.moving and self.quality is Quality.LOW
        if draft:
            shading = shading._replace(taps=1)
        paint = self.paint if self._painted else None
        drawing = WorldDrawing(self._gpu, world, cleared, shading, planes, self._surfaces, paint)
        self._run_passes(drawing, self._target if draft else self._multisampled, part)

    def _is_rich(self, world: World) -> bool:
        return SHADING[self.quality].rich and world.land is not None

    def _prepare(self, world: World, scale: float, cull: bool) -> Bounds:
        """Bring the shadows and the paint up to date. Gives the part of the world in view."""
        region, land = region_in_view(world), world.land
        self._painted = land is not None and self._suits_paint(world, land, scale)
        if land:
            shadowed = world.bounds if self._painted else region
            in_part = cull and shadowed != world.bounds
            old = self._shown and self._shown.land
            growing = cull and self._painted and world.moving and old and old.shore is land.shore
            changed = changed_box(old, land) if growing and old else None
            self._shadows.update(world, shadowed, in_part, self._is_rich(world), changed)
        if land and self._painted:
            pixels = world.usual_tile_pixels * scale
            self.paint.update(world, land, pixels, SHADING[self.quality])
        return region

    def _suits_paint(self, world: World, land: GroundAndSea, scale: float) -> bool:
        if self.quality is not Quality.LOW:
            return False
        texels = texels_a_tile(land, world.usual_tile_pixels * scale)
        only_the_camera_moves = world.moving and self._shown and self._shown.land is land
        most = _MOST_PIXELS_A_TEXEL_IN_MOTION if only_the_camera_moves else _MOST_PIXELS_A_TEXEL
        return world.tile_pixels * scale <= texels * most

    def _run_passes(
        self, drawing: WorldDrawing, target: moderngl.Framebuffer, part: PixelBox
    ) -> None:
        context = self._gpu.context
        # In software, multisampling the painted sea would take a sixth of a frame, for nothing.
        sea_goes_under = drawing.paint and target is not self._target
        _begin(target, part, (0, 0, 0) if sea_goes_under else drawing.world.haze)
        for draw_pass in LAND_PASSES:
            draw_pass(drawing)
        if sea_goes_under:
            _begin(self._under, part, (0, 0, 0))
            context.copy_framebuffer(self._target, target)
            context.enable_only(moderngl.DEPTH_TEST | moderngl.BLEND)
            context.blend_func = moderngl.ONE_MINUS_DST_ALPHA, moderngl.ONE
            sea(drawing)
            context.blend_func = PREMULTIPLIED
        else:
            sea(drawing)
            if target is not self._target:
                context.copy_framebuffer(self._target, target)


def _begin(target: moderngl.Framebuffer, part: PixelBox, colour: Vector) -> None:
    target.scissor = part
    target.use()
    target.clear(*colour, 0.0, depth=1.0, viewport=part)


def _box_of(squares: Squares, world: World) -> Bounds:
    """A box round all the cover that can stand on the squares. Crowns lean out a little."""
    xs, ys = zip(*squares, strict=True)
    levels = [float(world.land.fields[2, -y, x + 1, 0]) if world.land else 0 for x, y in squares]
    low, high = min(levels) * STEP, max(levels) * STEP + _TALLEST_COVER
    return (min(xs) - 0.2, min(ys) - 0.2, low), (max(xs) + 1.2, max(ys) + 1.2, high)
