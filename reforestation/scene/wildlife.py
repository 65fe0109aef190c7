"""The life on a board that means nothing to the rules: butterflies, sparks, and a win's animals."""

from collections.abc import Iterator
from itertools import islice
from math import cos, hypot, pi, sin, tau

from reforestation.rules import Board, Cell, Cover, Ground
from reforestation.scene.measures import TILE_TOP, centre
from reforestation.scene.pieces import Piece, TileRandom

ARRIVAL_SECONDS = 1.6
_MOST = 10


def ambient_life(board: Board, clock: float) -> Iterator[Piece]:
    forest, fire = board.covers.forest, board.covers.fire
    haunts = board.terrain.meadow & ~board.spoiled or forest & board.watered
    for number, cell in enumerate(islice(board.cells(haunts), 0, 3 * _MOST, 3)):
        x, y, z = centre(board, cell)
        angle = clock * 0.7 + TileRandom(*cell, 30).uniform(0, tau)
        z += (0.75 if board.cover(cell) else 0.36) + 0.06 * sin(angle * 5)
        place = x + 0.3 * cos(angle), y + 0.22 * sin(angle), z
        yield Piece("butterfly", place, angle + pi / 2, 0.95, ("#FFE066", "#FFFFFF")[number % 2])
    for cell in islice(board.cells(fire), _MOST):
        x, y, z = centre(board, cell)
        rng = TileRandom(*cell, 31)
        for spark in range(4):
            age = (clock * 0.5 + spark / 4 + rng.uniform(0, 0.2)) % 1
            place = (
                x + rng.uniform(-0.2, 0.2) + age * 0.15,
                y + rng.uniform(-0.2, 0.1),
                z + 0.3 + age * 0.7,
            )
            yield Piece("mote", place, 0, 0.028 * (1 - age), "#FFC04A", glow=0.2)


def visitors(board: Board, since_win: float, clock: float) -> Iterator[Piece]:
    """Birds fly in and circle. Deer and rabbits step out of the trees."""
    near = 1 - (1 - min(max(since_win / ARRIVAL_SECONDS, 0), 1)) ** 3
    if not near:
        return
    radius = hypot(board.width, board.height) * 0.2
    for bird in range(5):
        angle = clock * 0.35 + bird * 0.42 + (bird > 2) * 2.2 + near * 1.5 - 0.9
        away = radius * (1 + bird % 2 * 0.3) + (1 - near) * 7
        x, y = board.width / 2 + cos(angle) * away, -board.height / 2 + sin(angle) * away
        height = 1.3 + bool(board.heights) * 0.4 + bird % 3 * 0.1 + (1 - near) * 1.5
        yield Piece("bird", (x, y, height), angle + pi / 2, 1.15, "#FFFDF6", glow=0.25)

    clearings = sorted(_clearings(board), key=lambda cell: TileRandom(cell.x, cell.y, 32).uniform())
    for number, cell in enumerate(clearings[: min(2 + len(clearings) // 3, _MOST)]):
        x, y, z = centre(board, cell)
        rng = TileRandom(*cell, 33)
        heading = -pi / 2 + (1 if rng.below(2) else -1) * rng.uniform(0.9, 1.3)
        rabbit = number % 3 == 1
        hop = abs(sin(near * pi * 4)) * 0.08 + rabbit * max(sin(clock * 2 + number) - 0.9, 0) * 0.6
        place = x, y - 0.1 - 0.29 * near, z + TILE_TOP + hop
        yield Piece("rabbit" if rabbit else "deer", place, heading, 1.15 * min(near * 2, 1))


def _clearings(board: Board) -> list[Cell]:
    """Forest with nothing tall in front, where an animal can be seen."""

    def open_to_view(cell: Cell) -> bool:
        front = Cell(cell.x, cell.y + 1)
        return front not in board or (
            board.cover(front) is not Cover.FOREST and board.ground(front) is not Ground.MOUNTAIN
        )

    forest = list(board.cells(board.covers.forest))
    return [cell for cell in forest if open_to_view(cell)] or forest
