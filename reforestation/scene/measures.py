"""Where things are. One unit is a tile, and z is up."""

import numpy as np
from numpy.typing import NDArray

from reforestation.frame import SEA_LEVEL, STEP, Vector
from reforestation.rules import Board, Cell

PEAK_HEIGHT = 1.15  # nothing stands taller over the highest ground beside it
ISLET = 0.66  # the radius of a landmark's own rock
EDITING_MARGIN = 1  # cells of sea round the box, in which a stroke can begin
# In the world, anticlockwise from +x.
SIDES = (1, 0), (0, 1), (-1, 0), (0, -1)


def centre(board: Board, cell: Cell) -> tuple[float, float, float]:
    """Rows run towards -y, so that a1 is at the top left from the default view."""
    return cell.x + 0.5, -cell.y - 0.5, board.elevation(cell) * STEP if cell in board else 0.0


def landmark_site(tiles: NDArray[np.bool_]) -> tuple[Vector, float]:
    """Its place and its scale. It is to the east, as close in as the coast there lets it be."""
    rows, columns = tiles.shape
    scale = min(max(rows / 6.0, columns / 9, 0.8), 3.0)
    down, clear = rows * 0.62 + 0.6 * scale, 1.55 + ISLET * scale
    ys, xs = tiles.nonzero()
    reach = np.sqrt(np.maximum(clear**2 - (ys + 0.5 - down) ** 2, 0))
    east = float((xs + 0.5 + reach).max(where=reach > 0, initial=columns + ISLET * scale))
    return (east, -down, SEA_LEVEL), scale


def eased(share: float) -> float:
    """From 0 to 1, slowly at both ends."""
    share = min(max(share, 0.0), 1.0)
    return share * share * (3 - 2 * share)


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
