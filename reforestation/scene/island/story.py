"""What happened to an island: where sand drifted, lakes dried, woods burnt and people lived."""

from enum import IntEnum
from zlib import crc32

import numpy as np

from reforestation.frame import Floats
from reforestation.resources.manifest import ruin_name
from reforestation.resources.themes import Theme
from reforestation.rules import Board, Cell
from reforestation.scene.pieces import TileRandom

HOME_TURN, HOME_SIZE = -0.35, 1.1
_HOMES = "cottage", "tower", "longhouse"
_EARTH = 3  # its share, against a theme's `barrens`
_PATCH = 2.2  # tiles across
_RUINS_APART = 5
_TILES_A_HOME, _MOST_HOMES = 22, 7


class Barren(IntEnum):
    EARTH = 0
    DUNES = 1
    DRY_LAKE = 2
    ASH = 3


def seed_of(board: Board) -> int:
    """It goes by the land, and so play never changes it."""
    return crc32(f"{board.terrain.tiles:x}{board.terrain.land:x}{board.heights}".encode()) % 9973


class Story:
    """It depends on no tile, so painting one in the editor changes no other."""

    def __init__(self, columns: int, rows: int, theme: Theme, seed: int) -> None:
        self.seed = seed
        y, x = np.mgrid[-1 : rows + 1, -1 : columns + 1]
        across = (x + 0.9 * np.sin(y * 1.3 + seed)) // _PATCH
        down = (y + 0.9 * np.sin(x * 1.1 + seed * 2)) // _PATCH
        # These steps keep patches that touch from being alike.
        chances = (across * 0.382 + down * 0.7549 + seed * 0.618) % 1
        shares = np.cumsum((_EARTH, *theme.barrens))
        self._kinds = np.searchsorted(shares, chances * shares[-1])
        self.field: Floats = (self._kinds[..., None] == (1, 2, 3)).astype(np.float32)

    def kind(self, cell: Cell) -> Barren:
        return Barren(self._kinds[cell.y + 1, cell.x + 1])

    def ruin_on(self, cell: Cell) -> str:
        """Its model, on one tile of each square of five by five."""
        rng = TileRandom(cell.x // _RUINS_APART + self.seed, cell.y // _RUINS_APART, 11)
        if any(at % _RUINS_APART != rng.below(_RUINS_APART - 1) + 1 for at in cell):
            return ""
        return ruin_name(_HOMES[rng.below(len(_HOMES))], rng.below(2))

    def homes(self, board: Board) -> dict[Cell, str]:
        """Where people come back to: forest at the front, where a house can be seen."""

        def hiddenness(cell: Cell) -> float:
            ahead = (Cell(cell.x - left, cell.y + down) for left, down in ((0, 1), (1, 1), (0, 2)))
            in_the_way = sum(
                other in board
                and not board.covers.lake & board.bit(other)
                and board.elevation(other) >= board.elevation(cell)
                for other in ahead
            )
            return in_the_way + TileRandom(cell.x + self.seed, cell.y, 12).uniform(0, 0.9)

        sites = sorted(board.cells(board.covers.forest & board.terrain.plain), key=hiddenness)
        wanted = min(1 + len(sites) // _TILES_A_HOME, _MOST_HOMES) if len(sites) > 3 else 0
        return {cell: _HOMES[(self.seed + at) % 3] for at, cell in enumerate(sites[:wanted])}
