"""Sizes that the models and the scene agree on. One unit is a tile, and z is up."""

from reforestation.rules import Board, Cell

STEP = 0.26  # one height
TILE_TOP = 0.03  # how far a tile swells above its edges
RIM = 0.16
SLAB_DEPTH = 0.66
PIECE_HEIGHT = 0.9


def centre(board: Board, cell: Cell) -> tuple[float, float, float]:
    """Rows run towards -y, so that a1 is at the top left from the default view."""
    return cell.x + 0.5, -cell.y - 0.5, board.elevation(cell) * STEP
