"""Where labels go on the board: terraces' heights, islands' names, and the order of waves."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from reforestation.rules import MAX_HEIGHT, Board, Cell, Cover, Event, Ground
from reforestation.rules.settling import Tiles, patches

WaveStep = tuple[int, Cover | None]  # a wave's number, and what it leaves


@lru_cache(maxsize=2)
def spot_heights(board: Board) -> tuple[Cell, ...]:
    """One tile at the front of each stretch of level land, but for the lowest."""
    return tuple(_spots(board)) if board.heights else ()


def _spots(board: Board) -> Iterator[Cell]:
    levels = [0] * (MAX_HEIGHT + 1)
    for cell in board.cells(board.terrain.land & ~board.mist):
        levels[board.elevation(cell)] |= board.bit(cell)
    for tiles in levels[1:]:
        for stretch in patches(tiles, board.terrain.stride):
            yield min(board.cells(stretch), key=lambda cell: (is_screened(board, cell), -cell.y))


def is_screened(board: Board, cell: Cell) -> bool:
    """Higher land or a mountain hides its front, in the usual view."""
    front = Cell(cell.x, cell.y + 1)
    return front in board and (
        board.elevation(front) > board.elevation(cell) or board.ground(front) is Ground.MOUNTAIN
    )


@lru_cache(maxsize=16)
def name_place(board: Board, island: Tiles) -> tuple[Cell, float] | None:
    """A tile, and how far north of it the name goes: over the widest sea, near the middle."""
    if not (cells := list(board.cells(island))):
        return None
    middle = sum(cell.x for cell in cells) / len(cells)

    def cost(place: tuple[Cell, int]) -> float:
        (x, y), south = place
        covered = sum(Cell(x + dx, y + south) in board for dx in (-1, 0, 0, 1))
        return 3 * covered + abs(x - middle) + (south < 0)

    cell, south = min(product(cells, (1, -1)), key=cost)
    return cell, -1.2 if south > 0 else 1.15


def wave_steps(waves: Sequence[Event]) -> dict[Cell, list[WaveStep]]:
    """What happens to each tile, and when. A lone wave has no order to show."""
    steps: dict[Cell, list[WaveStep]] = defaultdict(list)
    for number, wave in enumerate(waves if len(waves) > 1 else (), 1):
        for cell in wave.cells:
            steps[cell].append((number, wave.cover))
    return steps
