"""Draws the world into a picture that is kept until the world changes, and refines a still one."""

from dataclasses import replace
from functools import cached_property

from reforestation.frame import STEP, Bounds, GroundAndSea, Quality, Size, Squares, Vector, World
from reforestation.render.culling import PixelBox, narrowed, pixels_of, side_planes
from reforestation.render.gpu import Gpu
from reforestation.render.lens import Lens
from reforestation.render.mist_layer import MistLayer
from reforestation.render.outlook import mirrored, outlook
from reforestation.render.paint import PaintedLand, changed_box, texels_a_tile
from reforestation.render.qualities import TIERS, Shading
from reforestation.render.shadows import STRAIGHT_UP, region_in_view
from reforestation.render.surfaces import Surfaces
from reforestation.render.targets import Target, shrunk
from reforestation.render.world_passes import WORLD_PASSES, WorldDrawing, solids
from reforestation.resources.colours import GAMMA

_TALLEST_COVER = 1.0
_MOST_PIXELS_A_TEXEL = 1.3  # beyond this the paint looks blurred, except in motion
_MOST_PIXELS_A_TEXEL_IN_MOTION = 4
_MOST_SAMPLES = 4 * 5120 * 2880  # in all, of 12 bytes each
_DRAFT_SHARE = 0.7  # of the size, where software must work out every pixel of a moving picture


class WorldPicture:
    """It has one size and quality. Release it, and make another, when either changes."""

    def __init__(self, gpu: Gpu, size: Size, quality: Quality) -> None:
        self.size, self.quality, self._gpu, self._tier = size, quality, gpu, TIERS[quality]
        self.latest = self._whole = Target(gpu, size, is_wide=self._tier.in_motion.wide)
        self._surfaces = Surfaces(gpu, self._tier.shadow_map_side, self._tier.shadow_blur)
        self.paint = PaintedLand(gpu, with_sea=not self._tier.in_motion.alive)
        self._owned: list[object] = [self._whole, self._surfaces, self.paint]
        self._shown: World | None = None
        self._cleared: Squares = frozenset()
        self._painted = False
        self._stage = 0  # of those at rest

    def release(self) -> None:
        self._gpu.release(*self._owned)

    def _own(self, size: Size, samples: int = 0, is_wide: bool = False) -> Target:
        is_wide |= self._whole.is_wide
        self._owned.append(target := Target(self._gpu, size, True, samples, is_wide))
        return target

    @cached_property
    def _multisampled(self) -> Target:
        wanted, room = self._tier.at_rest[0].samples, _MOST_SAMPLES / self.size[0] / self.size[1]
        return self._own(
            self.size, min(wanted if wanted <= room else 4, self._gpu.context.max_samples)
        )

    @cached_property
    def _draft(self) -> Target:
        return self._own(shrunk(self.size, _DRAFT_SHARE))

    @cached_property
    def _mirror(self) -> Target:
        return self._own(shrunk(self.size, self._tier.mirror_share), is_wide=True)

    @cached_property
    def _lens(self) -> Lens:
        self._owned.append(lens := Lens(self._gpu, self._whole))
        return lens

    @cached_property
    def mist_layer(self) -> MistLayer:
        """Mist is as soft as the mirror, and needs no more pixels."""
        self._owned.append(mist := MistLayer(self._gpu, shrunk(self.size, self._tier.mirror_share)))
        return mist

    @property
    def can_refine(self) -> bool:
        shown = self._shown
        return bool(shown and shown.land and not shown.moving) and self._stage < self._last_stage

    @property
    def _last_stage(self) -> int:
        return len(self._tier.at_rest) - 1

    def draw(
        self,
        world: World,
        cleared: Squares = frozenset(),
        scale: float = 1.0,
        at_once: bool = False,
        cull: bool = True,
    ) -> None:
        """`scale` is its own pixels to one of the window's. `at_once` skips to the finest."""
        part, planes, is_new = None, None, world is not self._shown
        if is_new or self.can_refine:
            self._stage = self._last_stage if at_once else 0 if is_new else self._stage + 1
            if self._prepare(world, scale) != world.bounds and cull:
                planes = side_planes(world.view_projection)
        elif changed := cleared ^ self._cleared:
            size = self.latest.size
            part = pixels_of(_box_of(changed, world), world.view_projection, size)
            if min(part[2:]) > 0:
                planes = side_planes(narrowed(world.view_projection, part, size))
        else:
            return
        self._shown, self._cleared = world, cleared
        uniforms = self._surfaces.uniforms(world) | self.paint.uniforms
        uniforms |= outlook(world, self.size) if world.land else {}
        shading = self._shading(world)
        self._run_passes(
            WorldDrawing(self._gpu, world, shading, uniforms, cleared, planes, self._painted), part
        )

    def _shading(self, world: World) -> Shading:
        shading = self._tier.in_motion if world.moving else self._tier.at_rest[self._stage]
        return shading if world.land else Shading(shading.samples, 1, False)

    def _prepare(self, world: World, scale: float) -> Bounds:
        """Brings the shadows and the paint up to date. Gives the part of the world in view."""
        region, land, old = region_in_view(world), world.land, self._shown and self._shown.land
        was_painted = self._painted
        self._painted = land is not None and self._suits_paint(world, land, scale)
        if land:
            same_land = was_painted and self._painted and old and old.shore is land.shore
            changed = changed_box(old, land, STRAIGHT_UP, 0) if same_land and old else None
            lit = world.bounds if self._painted or world.scenic else region
            alive = self._tier.in_motion.alive and not self._painted
            self._surfaces.light(world, lit, alive, changed)
        if land and self._painted:
            pixels = world.usual_tile_pixels * scale
            self.paint.update(world, land, pixels, self._surfaces.uniforms(world))
        return region

    def _suits_paint(self, world: World, land: GroundAndSea, scale: float) -> bool:
        if not self._tier.paints or world.scenic:
            return False
        texels = texels_a_tile(land, world.usual_tile_pixels * scale)
        only_the_camera_moves = world.moving and self._shown and self._shown.land is land
        most = _MOST_PIXELS_A_TEXEL_IN_MOTION if only_the_camera_moves else _MOST_PIXELS_A_TEXEL
        return world.tile_pixels * scale <= texels * most

    def _run_passes(self, drawing: WorldDrawing, part: PixelBox | None) -> None:
        world, shading = drawing.world, drawing.shading
        if shading.fine:
            if not part:
                self._draw_mirror(drawing)
            more = {"mirror": self._mirror.colour, "ripples": self._surfaces.ripples}
            drawing = drawing._replace(uniforms={**drawing.uniforms, **more})
        is_draft = world.land and not (shading.samples or drawing.painted)
        self.latest = self._draft if is_draft else self._whole
        target = self._multisampled if shading.samples else self.latest
        target.clear(_background(world), part)
        for draw_pass in WORLD_PASSES:
            draw_pass(drawing)
        if target is not self.latest:
            target.resolve_into(self.latest, part)
        if shading.fine:
            if not part:
                self._lens.gather()
            self._lens.apply(part, world.scenic, drawing.uniforms["horizon"])

    def _draw_mirror(self, drawing: WorldDrawing) -> None:
        """Ripples hide all detail, so it has no leaves and hard shadows."""
        matrix = mirrored(drawing.world.view_projection)
        self._mirror.clear()
        solids(
            drawing._replace(
                world=replace(drawing.world, view_projection=matrix),
                shading=drawing.shading._replace(taps=1, fine=False, wide=True),
                uniforms={**drawing.uniforms, "view_projection": matrix},
                cleared=frozenset(),
                planes=None if drawing.planes is None else side_planes(matrix),
            )
        )


def _background(world: World) -> Vector:
    """Only the plan view has one, and its picture holds what the screen shows."""
    red, green, blue = (channel ** (1 / GAMMA) for channel in world.light.haze)
    return red, green, blue


def _box_of(squares: Squares, world: World) -> Bounds:
    """A box round all the cover that can stand on the squares. Crowns lean out a little."""
    xs, ys = zip(*squares, strict=True)
    levels = [float(world.land.fields[2, -y, x + 1, 0]) if world.land else 0 for x, y in squares]
    low, high = min(levels) * STEP, max(levels) * STEP + _TALLEST_COVER
    return (min(xs) - 0.3, min(ys) - 0.3, low), (max(xs) + 1.3, max(ys) + 1.3, high)
