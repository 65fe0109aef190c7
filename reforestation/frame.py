"""What the game hands the renderer: plain data that says nothing of rules or screens."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Size = tuple[int, int]
Vector = tuple[float, float, float]

# An instance is a row of floats: a position, a turn about z in radians, a scale, an opacity
# (for ghosts), a linear tint, and a whiteness.
X, Y, Z, TURN, SCALE_X, SCALE_Y, SCALE_Z, OPACITY, RED, GREEN, BLUE, GLOW = range(12)
INSTANCE_FLOATS = 12
# A decal is a row of as many: a position, a shape, a half-size in x and y, a corner radius, a
# softness or line width, and an sRGB colour with its opacity.
NO_DECALS: Floats = np.empty((0, 12), np.float32)


class Shape(IntEnum):
    SOFT = 0
    FILLED = 1
    OUTLINE = 2
    DASHED = 3
    HATCHED = 4
    CROSS = 5


class Quality(StrEnum):
    LOW = "low"
    HIGH = "high"


class Batch(NamedTuple):
    mesh: str
    instances: Floats


class Overlay(NamedTuple):
    """What is drawn over the world without redrawing it."""

    marks: Floats  # decals
    ghosts: tuple[Batch, ...]


NO_OVERLAY = Overlay(NO_DECALS, ())


class Light(NamedTuple):
    """Linear colours. `towards_sun` is a unit vector."""

    towards_sun: Vector
    sun: Vector
    sky: Vector
    bounce: Vector


@dataclass(frozen=True, eq=False)
class World:
    """The 3D scene. The renderer keeps its picture for as long as it is given the same object."""

    view_projection: Floats  # rows first: clip = matrix @ point
    light: Light
    backdrop: Floats  # triangles; a row a vertex: clip x and y, and an sRGB colour
    bounds: tuple[Vector, Vector]
    table_shade: Floats  # a decal behind everything
    solids: tuple[Batch, ...]  # cast shadows, which are kept while this is the same object
    effects: tuple[Batch, ...] = ()
    shades: Floats = field(default_factory=NO_DECALS.copy)
    clock: float = 0.0  # seconds, for ambient motion
    distant: bool = False  # tiles are so small that simpler models will do
    moving: bool = False  # the next picture will differ, so this one may be a draft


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
    size: Size
    world: World
    quality: Quality
    render_scale: float = 1.0
    marks: Floats = field(default_factory=NO_DECALS.copy)
    ghosts: tuple[Batch, ...] = ()
    quads: tuple[Quad, ...] = ()

    def looks_like(self, other: "Frame") -> bool:
        """Its makers keep the same objects for as long as they look the same."""
        kept = self.world is other.world and self.marks is other.marks and self.quads is other.quads
        settings = self.size, self.quality, self.render_scale
        return kept and settings == (other.size, other.quality, other.render_scale)
