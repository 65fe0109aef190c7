"""The lines round an expedition's districts, as decals."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from reforestation.frame import NO_DECALS, Floats, Shape
from reforestation.resources.colours import rgba
from reforestation.rules import Board
from reforestation.rules.settling import Covers
from reforestation.scene.measures import SIDES, centre, neighbours

_LIFT = 0.035


class _Stroke(NamedTuple):
    colour: str
    opacity: float
    half_width: float
    inset: float  # from the tile's edge
    dashes: int = 0  # to a tile. A dashed line hides behind trees, and leaves out the coast.


_DISTRICT = (_Stroke("#22302E", 0.4, 0.042, 0, 3), _Stroke("#FFFFFF", 0.95, 0.026, 0, 3))
_DISTRICT_IN_PLAN = (_Stroke("#5B3FA8", 1, 0.045, 0),)
_OFFERED_IN_PLAN = (_Stroke("#E8A21A", 1, 0.06, 0.1),)
_FOCUS = (_Stroke("#22302E", 0.35, 0.046, 0.04), _Stroke("#FFF3C4", 1, 0.028, 0.04))
_FOCUS_IN_PLAN = (_Stroke("#3A2380", 1, 0.075, 0.02),)


def border_decals(
    board: Board, plan: bool, districts: tuple[int, ...], offered: tuple[int, ...], focus: int
) -> Floats:
    """On the island, the mist itself shows which districts are offered."""
    if not (districts or focus):
        return NO_DECALS
    strokes = _DISTRICT_IN_PLAN if plan else _DISTRICT
    # Of two that share an edge, the first draws it.
    earlier = accumulate(districts, initial=0)
    lines = [(tiles, drawn, strokes) for tiles, drawn in zip(districts, earlier, strict=False)]
    lines += [(tiles, 0, _OFFERED_IN_PLAN) for tiles in offered if plan]
    lines += [(focus, 0, _FOCUS_IN_PLAN if plan else _FOCUS)]
    bare = Board(board.width, board.height, board.heights, board.terrain, Covers(0, 0, 0))
    return np.concatenate([_border(bare, *line) for line in lines])


@lru_cache(maxsize=128)
def _border(board: Board, tiles: int, drawn: int, strokes: tuple[_Stroke, ...]) -> Floats:
    edges = [
        (centre(board, cell), side, other in board)
        for cell in board.cells(tiles)
        for side, other in zip(SIDES, neighbours(cell), strict=True)
        if not (other in board and (tiles | drawn) & board.bit(other))
    ]
    rows = []
    for colour, opacity, half, inset, dashes in strokes:
        shape, count = (Shape.FILLED, dashes) if dashes else (Shape.DOT, 1)
        length = 0.2 / count + half if dashes else 0.5 - inset + half
        for (x, y, z), (dx, dy), inland in edges:
            for dash in range(count if inland or not dashes else 0):
                along, out = (dash + 0.5) / count - 0.5, 0.5 - inset
                place = x + dx * out + dy * along, y + dy * out + dx * along, z + _LIFT
                size = (half, length) if dx else (length, half)
                rows.append((*place, shape, *size, half, 0, *rgba(colour, opacity)))
    return np.array(rows, np.float32).reshape(-1, 12)
