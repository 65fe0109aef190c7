"""A finished level's frame of mountains, turned into a coastline."""

from dataclasses import replace

from reforestation.generator.chance import SeededRandom
from reforestation.generator.looks import coast, sides
from reforestation.rules import SEA, Board, Level, with_symbol
from reforestation.rules.moves import Moves
from reforestation.rules.settling import beside, flood


def as_island(level: Level, line: Moves) -> Level:
    """The line still wins, and no other begins to: sea differs only in taking no Rain."""
    board = Board.from_rows(level.board, level.heights)
    stride, outline = board.terrain.stride, coast(board)
    sunk = outline & ~_ridge(board, outline, SeededRandom(*level.board))
    for move in line:
        sunk &= ~board.bit(move.cell)
    edge = 0
    for side in sides(board):
        edge |= side
        # The box must stay the size that was asked for.
        if not side & ~sunk:
            stays = side & beside(board.terrain.tiles & ~sunk, stride) or side
            sunk ^= stays & -stays
    rows, heights = level.board, level.heights
    for cell in board.cells(flood(sunk & edge, sunk, stride)):
        rows, heights = with_symbol(rows, cell, SEA), heights and with_symbol(heights, cell, "0")
    return replace(level, board=rows, heights=heights)


def _ridge(board: Board, outline: int, rng: SeededRandom) -> int:
    """The mountains to keep: together, behind the land, and leaving a fifth of the box sea."""
    behind = board.cells(outline & board.terrain.land >> board.terrain.stride)
    peak = rng.below(board.width)
    nearest = sorted(
        (cell for cell in behind if 2 * cell.y < board.height),
        key=lambda cell: abs(cell.x - peak) + cell.y,
    )
    spare = outline.bit_count() - -(-board.width * board.height // 5)
    return sum(map(board.bit, nearest[: max(min(outline.bit_count() // 3, spare), 0)]))
