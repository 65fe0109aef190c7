"""A win in the plan view: a ripple crosses the tiles, and the plan becomes a finished chart."""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, dist, pi, sin, tau

import numpy as np

from reforestation.frame import GLOW, MODEL, SCALE_X, SCALE_Y, Floats, X, Y, Z
from reforestation.resources.colours import mix
from reforestation.resources.manifest import model_numbers
from reforestation.rules import Board, Cell
from reforestation.scene.island.tiles import PETALS
from reforestation.scene.measures import SIDES, eased, neighbours
from reforestation.scene.pieces import Piece, TileRandom, rows_of
from reforestation.scene.plan import BACKGROUND

_RIPPLE_SECONDS, _CROSSING_SECONDS = 0.55, 1.4
# How far each band of water reaches from the coast, and how blue it is.
_BANDS = (1.0, 0.16), (0.66, 0.34), (0.36, 0.56)
_SHALLOWS, _SAND, _LEAF = "#38B8D0", "#FBEFC8", "#3F9447"
_MOST_FLOWERS = 160


def won_plan(plan: Floats, board: Board, start: Cell, since: float) -> Floats:
    """`plan` as it is `since` seconds after a win, whose last card went on `start`."""
    rows, since = plan.copy(), min(since, 99)
    away = np.hypot(np.floor(rows[:, X]) - start.x, np.floor(-rows[:, Y]) - start.y)
    passed = np.clip((since - away / (away.max() or 1) * _CROSSING_SECONDS) / _RIPPLE_SECONDS, 0, 1)
    pulse = np.sin(passed * pi) * (passed < 1)
    is_paper = rows[:, MODEL] == model_numbers()["plan_square"]
    is_symbol = np.isclose(rows[:, Z], 0.004)
    # The paper of each tile spreads over the grid.
    rows[is_paper & np.isclose(rows[:, Z], 0.002) & (passed > 0.5), SCALE_X : SCALE_Y + 1] = 1
    rows[is_symbol, SCALE_X : SCALE_Y + 1] *= 1 + 0.45 * pulse[is_symbol, None]
    rows[is_paper, GLOW] = 0.3 * pulse[is_paper]
    return np.concatenate((rows, rows_of(_border(board, since))))


@lru_cache(maxsize=1)
def _coast(board: Board) -> list[tuple[Cell, int, int]]:
    return [
        (cell, dx, dy)
        for cell in board.cells()
        for (dx, dy), other in zip(SIDES, neighbours(cell), strict=True)
        if other not in board
    ]


def _border(board: Board, since: float) -> Iterator[Piece]:
    """Shallows spread from the coast, and a garland opens along it, one way round."""
    coast, middle = _coast(board), (board.width / 2, -board.height / 2)
    shore = dict.fromkeys(cell for cell, _, _ in coast)
    bands = [(reach, mix(BACKGROUND, _SHALLOWS, blue)) for reach, blue in _BANDS] + [(0.1, _SAND)]
    for layer, (reach, colour) in enumerate(bands):
        size = 1.45 + 2 * reach * eased(since / 2.2)
        for cell in shore if since > 0 else ():
            place = cell.x + 0.5, -cell.y - 0.5, (layer - len(bands)) * 0.002
            yield Piece("plan_disc", place, size=size, colour=colour)
    for cell, dx, dy in coast[:: len(coast) // _MOST_FLOWERS + 1]:
        rng = TileRandom(*cell, 80 + dx + 3 * dy)
        x, y = cell.x + 0.5 + dx * 0.56, -cell.y - 0.5 + dy * 0.56
        turn = np.arccos((x - middle[0]) / (dist((x, y), middle) or 1)) / pi
        if opened := eased((since - 1.3 - turn * 1.4) / 0.5):
            for along in -0.27, 0.27:
                angle = rng.uniform(0, tau)
                place = (
                    x + dy * along + 0.04 * cos(angle),
                    y + dx * along + 0.04 * sin(angle),
                    0.012,
                )
                yield Piece("plan_drop", place, angle, 1.5 * opened, _LEAF)
            colour = PETALS[rng.below(len(PETALS))]
            yield Piece("plan_flower", (x, y, 0.014), opened * 2, 0.62 * opened, colour)
