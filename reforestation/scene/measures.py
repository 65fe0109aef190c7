"""Where things are. One unit is a tile, and z is up."""

import numpy as np
from numpy.typing import NDArray

from reforestation.frame import STEP
from reforestation.rules import Board, Cell

PEAK_HEIGHT = 1.15  # nothing stands taller over the highest ground beside it
EDITING_MARGIN = 1  # cells of sea round the box, in which a stroke can begin
# In the world, anticlockwise from +x.
SIDES = (1, 0), (0, 1), (-1, 0), (0, -1)


def centre(board: Board, cell: Cell) -> tuple[float, float, float]:
    """Rows run towards -y, so that a1 is at the top left from the default view."""
    return cell.x + 0.5, -cell.y - 0.5, board.elevation(cell) * STEP if cell in board else 0.0


def is_near(board: Board, cell: Cell, margin: int) -> bool:
    return -margin <= cell.x < board.width + margin and -margin <= cell.y < board.height + margin


def neighbours(cell: Cell) -> list[Cell]:
    """They come in the order of `SIDES`."""
    return [Cell(cell.x + dx, cell.y - dy) for dx, dy in SIDES]


def grid_of(board: Board, mask: int) -> NDArray[np.bool_]:
    """A mask as an array of rows."""
    count = board.terrain.stride * board.height
    data = np.frombuffer((mask & (1 << count) - 1).to_bytes(count // 8 + 1, "little"), np.uint8)
    flags = np.unpackbits(data, count=count, bitorder="little").astype(bool)
    return flags.reshape(board.height, -1)[:, : board.width]


def height_grid(board: Board) -> NDArray[np.int8]:
    """Sea is -1."""
    digits = "".join(board.heights or "0" * board.width * board.height).encode()
    heights = np.frombuffer(digits, np.int8).reshape(board.height, -1) - np.int8(ord("0"))
    return np.where(grid_of(board, board.terrain.tiles), heights, np.int8(-1))
