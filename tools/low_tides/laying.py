"""Lays islands side by side, the right way up, with a strait between them for the flats."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from reforestation.generator.chance import SeededRandom
from reforestation.rules import SEA, Cell, Ground, Level, start
from reforestation.rules.level import Rows

_REACH = 16  # how far from the first island another may lie
_ROUND = list(product((-1, 0, 1), repeat=2))
_NEAR = [(x, y) for x, y in product(range(-3, 4), repeat=2) if abs(x) + abs(y) <= 3]


class Layout(NamedTuple):
    rows: Rows  # with sea where the flats may go
    heights: Rows
    islands: dict[str, tuple[Cell, ...]]
    straits: list[Cell]


def laid_out(levels: Sequence[Level], rng: SeededRandom) -> Layout:
    tiles: dict[Cell, tuple[str, int, str]] = {}  # symbol, height and island
    waiting = list(levels)
    while waiting:
        level = waiting.pop(rng.below(len(waiting)))
        board = start(level).board
        own = list(board.cells())
        tall = [c for c in own if board.elevation(c) > 1 or board.ground(c) is Ground.MOUNTAIN]
        dx, dy = _place(own, tall, set(tiles), rng) if tiles else (0, 0)
        for x, y in own:
            tiles[Cell(x + dx, y + dy)] = level.board[y][x], board.elevation(Cell(x, y)), level.name
    left, top = map(min, zip(*tiles, strict=True))
    tiles = {Cell(x - left, y - top): tile for (x, y), tile in tiles.items()}
    right, bottom = map(max, zip(*tiles, strict=True))
    box = [[Cell(x, y) for x in range(right + 1)] for y in range(bottom + 1)]
    rows, heights = (
        tuple("".join(str(tiles.get(cell, (SEA, 0))[part]) for cell in row) for row in box)
        for part in (0, 1)
    )

    def neighbours(cell: Cell) -> set[str]:
        near = (Cell(cell.x + x, cell.y + y) for x, y in _NEAR)
        return {tiles[other][2] for other in near if other in tiles}

    cells = [cell for row in box for cell in row]
    islands = {
        level.name: tuple(c for c in cells if c in tiles and tiles[c][2] == level.name)
        for level in levels
    }
    straits = [cell for cell in cells if cell not in tiles and len(neighbours(cell)) > 1]
    return Layout(rows, heights, islands, straits)


def _place(own: list[Cell], tall: list[Cell], laid: set[Cell], rng: SeededRandom) -> Cell:
    """Where the whole is most compact on a wide screen, and no hill hides what is behind it."""
    taken = {Cell(x + i, y + j) for x, y in laid for i, j in _ROUND}

    def cost(shift: Cell) -> int:
        moved = [Cell(x + shift.x, y + shift.y) for x, y in own]
        width, height = (max(side) - min(side) + 1 for side in zip(*laid, *moved, strict=True))
        hidden = sum(Cell(x + shift.x, y + shift.y - 1) in taken for x, y in tall)
        facing = sum(any(Cell(x + i, y + j) in taken for i, j in _ROUND) for x, y in moved)
        extent: int = max(2 * width, 3 * height)
        return 3 * extent + 8 * hidden - 2 * facing + rng.below(12)

    shifts = map(Cell._make, product(range(-_REACH, _REACH + 1), repeat=2))
    free = (s for s in shifts if not any(Cell(x + s.x, y + s.y) in taken for x, y in own))
    return min(free, key=cost)
