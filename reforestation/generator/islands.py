"""A finished level's frame of mountains, turned into a coastline."""

from dataclasses import replace

from reforestation.generator.recipe import SeededRandom
from reforestation.generator.sketches import coast, sides
from reforestation.rules import SEA, Board, Level, with_symbol
from reforestation.rules.settling import beside, flood
from reforestation.solver.mechanics import Solutions


def as_island(level: Level, solutions: Solutions) -> Level:
    """The solutions stay the same: sea differs from a mountain only in taking no Rain."""
    board = Board.from_rows(level.board, level.heights)
    stride, outline = board.terrain.stride, coast(board)
    sunk = outline & ~_ridge(board, outline, SeededRandom(*level.board))
    for line in solutions:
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
    """The mountains to keep: up to a third of the outline, together and behind the land."""
    behind = board.cells(outline & board.terrain.land >> board.terrain.stride)
    peak = rng.below(board.width)
    nearest = sorted(
        (cell for cell in behind if 2 * cell.y < board.height),
        key=lambda cell: abs(cell.x - peak) + cell.y,
    )
    return sum(map(board.bit, nearest[: outline.bit_count() // 3]))
