"""Walking about on sets of cells, in an order that is the same everywhere."""

from collections.abc import Container, Iterable, Iterator
from functools import cache

from reforestation.rules import Cell

WIDTH, DEPTH = 28, 20
BOX = tuple(Cell(x, y) for y in range(DEPTH) for x in range(WIDTH))
STEPS = (1, 0), (0, 1), (-1, 0), (0, -1)


@cache
def sides(cell: Cell) -> tuple[Cell, ...]:
    return tuple(Cell(cell.x + dx, cell.y + dy) for dx, dy in STEPS)


def neighbours(cell: Cell, within: Container[Cell]) -> list[Cell]:
    return [side for side in sides(cell) if side in within]


def distances(starts: Iterable[Cell], within: Container[Cell]) -> dict[Cell, int]:
    """The steps to each cell that can be reached, nearest first."""
    steps = dict.fromkeys(starts, 0)
    queue = list(steps)
    for cell in queue:
        for side in sides(cell):
            if side in within and side not in steps:
                steps[side] = steps[cell] + 1
                queue.append(side)
    return steps


def pieces(cells: Iterable[Cell]) -> Iterator[list[Cell]]:
    """Each group that joins side to side."""
    left = set(cells)
    while left:
        piece = list(distances([min(left)], left))
        left.difference_update(piece)
        yield piece


def largest_piece(cells: Iterable[Cell]) -> list[Cell]:
    return max(pieces(cells), key=len)
