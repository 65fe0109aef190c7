"""What an island's chapter adds to its picture: the others on the horizon, and the landmark."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from math import cos, radians, sin, tau
from typing import NamedTuple

from reforestation.frame import SEA_LEVEL, Floats, Vector
from reforestation.resources.colours import mix
from reforestation.resources.manifest import RUIN_STAGES, drawn_models, ruin_name
from reforestation.resources.models import mesh
from reforestation.resources.ruins import break_height
from reforestation.resources.themes import Theme
from reforestation.rules import Board, Ground
from reforestation.scene.pieces import Piece, TileRandom, rows_of

# The bearing of each place on the horizon, clockwise from north in degrees, and its distance.
_PLACES = (
    (-7, 29),
    (54, 27),
    (12, 44),
    (68, 38),
    (-24, 36),
    (39, 47),
    (120, 34),
    (215, 30),
    (285, 38),
)
_MOST_TILES = 150  # that are looked at for an island's outline
_HILLS, _TREES_A_HILL = 4, 12


class Surroundings(NamedTuple):
    """With no chapter, the landmark is a ruin until this island is won, and then is whole."""

    neighbours: tuple[tuple[Board, bool], ...] = ()  # each with whether it is solved
    built: float = 0.0  # the share of the landmark that stands


def stage_of(built: float) -> int:
    """Any work shows, and only the last of it makes the landmark whole."""
    stage = round(built * RUIN_STAGES)
    return min(max(stage, 1), RUIN_STAGES - 1) if 0 < built < 1 else stage


def landmark_pieces(theme: Theme, at: Vector, scale: float, stage: int) -> Iterator[Piece]:
    yield Piece(ruin_name(theme.landmark, stage), at, 0, scale)
    footing = drawn_models()[theme.landmark].footing
    if footing is None or stage >= RUIN_STAGES:
        return
    x, y, z = at
    height = break_height(mesh(theme.landmark).top, footing, stage / RUIN_STAGES) - footing
    place = x + 0.14 * scale, y - 0.12 * scale, z + footing * scale
    yield Piece("scaffold", place, 0.5, scale * 0.8, tall=height / 0.7)


@lru_cache(maxsize=2)
def horizon_rows(neighbours: Sequence[tuple[Board, bool]], theme: Theme) -> Floats:
    placed = zip(_PLACES, neighbours, strict=False)
    return rows_of(piece for place, each in placed for piece in _far_island(place, *each, theme))


def _far_island(
    place: tuple[float, float], board: Board, is_solved: bool, theme: Theme
) -> Iterator[Piece]:
    """A few hills side by side, each as high as a part of the board."""
    bearing, distance = radians(place[0]), place[1]
    rng, width = TileRandom(board.width, board.height, round(distance)), min(board.width, 9) * 0.55
    parts: list[list[float]] = [[] for _ in range(_HILLS)]
    for cell in islice(board.cells(), _MOST_TILES):
        is_peak = board.ground(cell) is Ground.MOUNTAIN
        parts[cell.x * _HILLS // board.width].append(board.elevation(cell) * 0.22 + is_peak * 0.5)

    def at(across: float, nearer: float, z: float) -> Vector:
        ahead = distance - nearer
        x, y = sin(bearing), cos(bearing)
        return x * ahead + y * across, y * ahead - x * across, SEA_LEVEL + z

    for number, heights in enumerate(parts):
        if not heights:
            continue
        across, radius = ((number + 0.5) / _HILLS - 0.5) * width, width * rng.uniform(0.2, 0.3)
        top = (rng.uniform(0.3, 0.7) + max(heights) * 0.6) * (1 - abs(across) / width)
        colour = theme.grass if is_solved else theme.bare
        yield Piece("isle", at(across, 0, 0), rng.uniform(0, tau), radius, colour, top / radius)
        for _ in range(_TREES_A_HILL if is_solved else 0):
            model, leaf = theme.trees[rng.below(len(theme.trees))]
            out = rng.uniform(-0.8, 0.8)
            spot = at(across + out * radius, radius * 0.3, top * (0.82 - abs(out) * 0.65))
            form = drawn_models()[model].far or model
            yield Piece(form, spot, out * 9, rng.uniform(0.6, 1.15), mix(leaf, theme.grass, 0.3))
