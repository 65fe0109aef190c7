"""What the game hands the renderer: plain data that says nothing of rules or screens."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Size = tuple[int, int]
Vector = tuple[float, float, float]
Bounds = tuple[Vector, Vector]  # its least corner and its greatest
Plot = tuple[float, float, float, float]  # of ground or sea: west, south, width and depth
Squares = frozenset[tuple[int, int]]  # of the ground, each by its least x and y

# One unit is a tile, and z is up. The lowest land lies at 0.
STEP = 0.3  # one height
SEA_LEVEL = -0.52
LARGEST_CUTOUT = 768
# An instance is a row of floats: a position, a turn about z in radians, a scale, an opacity
# (for ghosts), a linear tint, a whiteness, and the number of its model.
X, Y, Z, TURN, SCALE_X, SCALE_Y, SCALE_Z, OPACITY, RED, GREEN, BLUE, GLOW, MODEL = range(13)
NO_INSTANCES: Floats = np.empty((0, MODEL + 1), np.float32)
# A decal is a row of 12 floats: a position, a shape, a half-size in x and y, a corner radius, a
# line width, and an sRGB colour with its opacity.
NO_DECALS: Floats = np.empty((0, 12), np.float32)


class Shape(IntEnum):
    FILLED = 0
    OUTLINE = 1
    DASHED = 2
    HATCHED = 3
    CROSS = 4
    DOT = 5  # it is filled, and shows through trees


class Quality(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"


class Overlay(NamedTuple):
    """What is drawn over the world without redrawing it."""

    marks: Floats  # decals
    ghosts: Floats  # instances, from the back to the front
    cleared: Squares = frozenset()  # whose tall cover is left out, to make room for ghosts


NO_OVERLAY = Overlay(NO_DECALS, NO_INSTANCES)


class Light(NamedTuple):
    """Colours are linear, and may be over 1. Directions are unit vectors."""

    towards_sun: Vector
    sun: Vector
    sky: Vector
    bounce: Vector
    haze: Vector  # of the horizon. With no land, it is the background.
    zenith: Vector = (0.0, 0.0, 0.0)
    glow: Vector = (0.0, 0.0, 0.0)  # of the sky round the sun
    sun_seen: Vector = (0.0, 0.0, 1.0)  # it can set, while light still comes from above
    night: float = 0.0  # up to 1
    lamps: float = 1.0  # how bright they are


class Horizon(NamedTuple):
    """The sea curves away, so that a steep camera has a sky too. Distances are from the eye."""

    bend: float = 900.0  # where it starts to
    brink: float = 1000.0  # where it meets the sky
    spread: float = 0.4  # the tangent of half the sky's height, were it to fill the picture


class Shore(NamedTuple):
    """A field over the sea round the land. Its rows run from the south."""

    field: Floats
    box: Plot


@dataclass(frozen=True, eq=False)
class GroundAndSea:
    """Ground and sea, which take their colours from fields and not from models."""

    tops: Floats  # instances
    beaches: Floats  # instances, which the shore's field lifts out of the sea
    fields: Floats  # layers of a texel a tile, with a border of one; rows run from the north
    shore: Shore
    ground_look: Mapping[str, object]  # uniforms
    sea_look: Mapping[str, object]
    swell: float  # how much larger than usual the open sea's pattern is
    cloud_cover: float
    has_flats: bool = False
    drizzles: bool = False
    cloud_turn: float = 0.0  # how far round the sky its clouds have come, up to 1


@dataclass(frozen=True, eq=False)
class World:
    """The 3D scene. The renderer keeps its picture for as long as it is given the same object."""

    view_projection: Floats  # rows first: clip = matrix @ point
    light: Light
    bounds: Bounds
    land: GroundAndSea | None
    solids: Floats  # instances. Their shadows are kept while this is the same object.
    effects: Floats = field(default_factory=NO_INSTANCES.copy)
    tile_pixels: float = 0.0  # about how wide a tile is on screen
    usual_tile_pixels: float = 0.0  # a tile's width before the player has moved the camera
    clock: float = 0.0  # seconds, for ambient motion
    distant: bool = False  # tiles are so small that simpler models will do
    moving: bool = False  # the next picture will differ, so this one may be a draft
    horizon: Horizon = Horizon()  # noqa: RUF009
    far: Floats = field(default_factory=NO_INSTANCES.copy)  # on the horizon, round the origin
    scenic: float = 0.0  # up to 1, as the grid fades and the lens opens
    whiteout: float = 0.0  # up to 1, as haze hides it all


@dataclass(frozen=True, eq=False)
class Mist:
    """Banks of cloud over a world. They can change while the world's picture is kept."""

    veil: Floats  # a texel a tile, as in `fields`: thickness, the ground's z, warmth, and 0
    puffs: Floats  # rows of a position, a radius, an opacity, a shape, a warmth and a brightness
    lit: Vector  # sRGB
    shaded: Vector


@dataclass(frozen=True, eq=False)
class Cutout:
    """A little world that is drawn once. Its sea fades out beyond the shallows."""

    world: World
    size: Size  # at most LARGEST_CUTOUT each way


class Sprite(NamedTuple):
    """A cutout, flat on the map's sea. It was drawn at the slant that the map is seen from."""

    cutout: Cutout
    area: Plot
    opacity: float = 1.0
    glow: float = 0.0


class Tints(NamedTuple):
    """The roots of the sea's linear colours, as bytes. Rows run from the south."""

    colours: NDArray[np.uint8]
    box: Plot


class Mainland(NamedTuple):
    """The map's coast. The rows of its fields run from the south."""

    squares: Floats  # instances that cover it
    earth: Floats  # the colour of bare ground, and how far inland that is
    grass: Floats  # the colour of grass, and how much of it there is
    box: Plot
    growth: Floats  # instances, from the back to the front


class Sands(NamedTuple):
    """The banks that a falling tide lays bare. Colours are sRGB."""

    area: Plot
    heart: tuple[float, float]  # where they are highest
    fallen: float  # up to 1
    sand: Vector
    shallows: Vector


@dataclass(frozen=True, eq=False)
class Chart:
    """The map. Its sea is at z=0."""

    view_projection: Floats
    in_view: Plot
    tints: Tints
    light: Light
    nearness: float  # from 0 to 1: how much of the waves shows
    sprites: tuple[Sprite, ...]  # from the back to the front
    route: Floats  # decals
    mists: tuple[tuple[Plot, float], ...] = ()  # each with its thickness, up to 1
    rainbow: tuple[Plot, float] | None = None  # and how much of it has risen
    clock: float = 0.0
    sands: tuple[Sands, ...] = ()
    mainland: Mainland | None = None


class Picture(NamedTuple):
    """An image by key. `paint(width, height, *arguments)` gives premultiplied RGBA bytes."""

    width: int
    height: int
    paint: Callable[..., bytes]
    arguments: tuple[Hashable, ...]


class Quad(NamedTuple):
    """A rounded rectangle or a picture, in pixels from the top left. Colours are sRGB."""

    x: float
    y: float
    width: float
    height: float
    colour: tuple[float, float, float, float]
    radius: float = 0.0
    blur: float = 0.0
    outline: float = 0.0
    angle: float = 0.0  # clockwise about its centre, in radians
    picture: Picture | None = None


@dataclass(frozen=True, eq=False)
class Frame:
    """It has a world or a chart, or both while the camera flies between them."""

    size: Size
    world: World | None
    quality: Quality
    render_scale: float = 1.0
    marks: Floats = field(default_factory=NO_DECALS.copy)
    ghosts: Floats = field(default_factory=NO_INSTANCES.copy)
    cleared: Squares = frozenset()
    quads: tuple[Quad, ...] = ()
    chart: Chart | None = None
    mist: Mist | None = None
    world_opacity: float = 1.0  # over the chart

    def looks_like(self, other: "Frame") -> bool:
        """Its makers keep the same objects for as long as they look the same."""
        kept = self.world is other.world and self.chart is other.chart and self.mist is other.mist
        kept = kept and self.marks is other.marks and self.quads is other.quads
        settings = self.size, self.quality, self.render_scale
        return kept and settings == (other.size, other.quality, other.render_scale)
