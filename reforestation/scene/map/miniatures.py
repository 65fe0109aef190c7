"""The little worlds on the map: an island, a landmark and the boat, each as a cutout."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import chain
from math import ceil, cos, pi, sin, tan, tau
from typing import NamedTuple

import numpy as np

from reforestation.frame import (
    LARGEST_CUTOUT,
    SEA_LEVEL,
    Bounds,
    Cutout,
    Floats,
    GroundAndSea,
    Plot,
    World,
)
from reforestation.resources.themes import Theme, themes
from reforestation.rules import Board
from reforestation.scene.camera import Pose
from reforestation.scene.island.landscape import Landscape
from reforestation.scene.island.shore import shore_of
from reforestation.scene.island.story import seed_of
from reforestation.scene.island.tiles import PETALS
from reforestation.scene.life import wildlife
from reforestation.scene.lighting import ground_look, light_of, sea_look
from reforestation.scene.map.camera import PITCH
from reforestation.scene.measures import ISLET
from reforestation.scene.pieces import Piece, TileRandom, rows_of
from reforestation.scene.surroundings import landmark_pieces

_ROOM = 7.4, 6.6  # for an island's land, across and up the map
_MOST_ENLARGED = 1.2
_SHALLOWS = 2.3
_SIMPLE_BELOW = 13  # texels a tile
_LANDMARK_SIZE, _BOAT_SIZE = 3.3, 3.6
_LANDMARK_PLOT = -6.6, -7.6, 13.2, 17.0


class IslandLook(NamedTuple):
    board: Board
    theme: Theme
    won: bool
    size: float = 1.0  # of its room on the map


def scale_on_map(board: Board, size: float) -> float:
    return size * min(_ROOM[0] / board.width, _ROOM[1] / board.height, _MOST_ENLARGED)


def offset_on_map(look: IslandLook, x: float, y: float) -> tuple[float, float]:
    """From the island's place to a point of its world, at the level of the sea."""
    middle = look.board.width / 2, -look.board.height / 2
    slant = _slant(middle, scale_on_map(look.board, look.size))
    across, up, *_ = (slant @ (x, y, SEA_LEVEL, 1)).tolist()
    return across, up


class Miniature(NamedTuple):
    cutout: Cutout
    plot: Plot  # what it covers on the map, about its own middle
    density: float  # as asked for, in texels to a unit of the map

    def plot_at(self, x: float, y: float, scale: float = 1.0) -> Plot:
        west, south, width, depth = (length * scale for length in self.plot)
        return x + west, y + south, width, depth


def island(look: IslandLook, density: float, clock: float = 0.0) -> Miniature:
    landscape, board, scale = _landscape(look), look.board, scale_on_map(look.board, look.size)
    simple = density * scale < _SIMPLE_BELOW
    life = chain(
        wildlife.residents(landscape, 0, look.won, clock),
        wildlife.celebration(landscape, 1, clock) if look.won else (),
    )
    middle = board.width / 2, -board.height / 2
    slant = _slant(middle, scale)
    tiles = np.array([(x + 0.5, -y - 0.5, SEA_LEVEL, 1) for x, y in board.cells()]) @ slant.T
    reach = (0.5 + _SHALLOWS) * scale
    low, high = tiles.min(axis=0) - reach, tiles.max(axis=0) + reach
    effects = rows_of(() if simple else life)
    world = _world(look.theme, slant, landscape.landform.bounds, landscape.solids)
    world = replace(world, land=landscape.land, effects=effects, clock=clock, distant=simple)
    return _miniature(world, (*low[:2].tolist(), *(high - low)[:2].tolist()), density)


@lru_cache(maxsize=2)  # the one that lives is asked for at every tick
def _landscape(look: IslandLook) -> Landscape:
    return Landscape(look.board, look.theme, won=look.won, on_map=True, seed=seed_of(look.board))


def landmark(
    theme: Theme, density: float, stage: int, awake: float, clock: float = 0.0
) -> Miniature:
    """A landmark with its water. `awake` rises from 0 to 1 as life comes to one that is whole."""
    at = 0, 0, SEA_LEVEL
    life = chain(wildlife.round_landmark(theme, at, 1, clock, True), _garland(theme, awake, clock))
    bounds: Bounds = (-2, -2, SEA_LEVEL), (2, 2, 1.6)
    solids = rows_of(landmark_pieces(theme, at, 1, stage))
    world = _world(theme, _slant((0, 0.4), _LANDMARK_SIZE), bounds, solids)
    world = replace(world, land=_islet(theme), effects=rows_of(life if awake else ()), clock=clock)
    return _miniature(world, _LANDMARK_PLOT, density)


@cache
def _islet(theme: Theme) -> GroundAndSea:
    shore = shore_of(np.zeros((1, 1), bool), 3, [(0, 0, ISLET)], 0, 24)
    no_fields = np.zeros((4, 3, 3, 4), np.float32)
    return GroundAndSea(
        rows_of(()),
        rows_of(()),
        no_fields,
        shore,
        ground_look(theme),
        sea_look(theme),
        0.4,
        theme.clouds,
    )


def _garland(theme: Theme, awake: float, clock: float) -> Iterator[Piece]:
    """Lilies open on the water, and swimmers come. Sparks fly only while it is waking."""
    rng = TileRandom(0, 0, 61)
    for number in range(22):
        angle, reach = number * tau / 22 + rng.uniform(-0.1, 0.1), rng.uniform(0.88, 1.15)
        if (opened := min(awake * 2.5 - number / 22, 1)) > 0:
            place = cos(angle) * reach, sin(angle) * reach, SEA_LEVEL
            yield Piece("lily", place, angle, 0.7 * opened)
            yield Piece("flower", place, angle, 0.85 * opened, PETALS[number % len(PETALS)])
    for angle in clock * 0.2 + 3.9, clock * 0.2 + 5.7:
        place = cos(angle) * 1.45, sin(angle) * 1.45, SEA_LEVEL
        yield Piece(theme.swimmer, place, angle + pi / 2, 0.8 * awake)
    for number in range(90 if awake < 1 else 0):
        burst, angle, speed = number % 5, rng.uniform(0, tau), rng.uniform(0.5, 1)
        if 0 < (age := awake * 2.2 - burst * 0.3) < 1:
            out = speed * 0.62 * (1 - (1 - age) ** 3)
            x, z = (burst * 3 % 5 - 2) * 0.55 + cos(angle) * out, 1.2 + sin(angle) * out - age * 0.2
            yield Piece("spark", (x, -0.3, z), 0, 0.06 * (1 - age * age), PETALS[burst])


@lru_cache(maxsize=20)
def boat(heading: float, density: float) -> Miniature:
    solids = rows_of([Piece("boat", (0, 0, SEA_LEVEL), heading - Pose().yaw)])
    bounds: Bounds = (-0.6, -0.6, SEA_LEVEL), (0.6, 0.6, 0.6)
    world = _world(themes()[0], _slant((0, 0), _BOAT_SIZE), bounds, solids)
    return _miniature(world, (-2.0, -2.0, 4.0, 6.0), density)


def _slant(middle: tuple[float, float], scale: float) -> Floats:
    """Maps a little world to the map: each point falls on the sea along the line of sight."""
    c, s = cos(Pose().yaw), sin(Pose().yaw)
    matrix = np.eye(4, dtype=np.float32)
    matrix[:2, :3] = np.array([(c, s, 0), (-s, c, 1 / tan(PITCH))]) * scale
    matrix[2, 2] = -0.2
    matrix[:2, 3] = -matrix[:2, :3] @ (*middle, SEA_LEVEL)
    return matrix


def _world(theme: Theme, slant: Floats, bounds: Bounds, solids: Floats) -> World:
    return World(slant, light_of(theme), bounds, None, solids)


def _miniature(world: World, plot: Plot, density: float) -> Miniature:
    """`world` is seen through `_slant`, and `plot` is the part of the map that it covers."""
    west, south, width, depth = plot
    to_clip = np.diag((2 / width, 2 / depth, 1, 1)).astype(np.float32)
    to_clip[:2, 3] = -1 - 2 * west / width, -1 - 2 * south / depth
    world = replace(world, view_projection=to_clip @ world.view_projection)
    # The map is seen at a slant, so it needs fewer texels up than across.
    across, up = (min(ceil(side * density), LARGEST_CUTOUT) for side in (width, depth * sin(PITCH)))
    return Miniature(Cutout(world, (across, up)), plot, density)
