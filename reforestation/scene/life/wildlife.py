"""The life of an island, which means nothing to the rules. The greener it is, the more there is."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import atan2, cos, hypot, pi, sin, tau

from reforestation.frame import SEA_LEVEL, Vector
from reforestation.resources.models import mesh
from reforestation.resources.themes import Theme
from reforestation.rules import Board, Cell, Cover, Ground
from reforestation.scene.island.landscape import Landscape
from reforestation.scene.island.story import HOME_SIZE
from reforestation.scene.island.tiles import PETALS
from reforestation.scene.measures import centre
from reforestation.scene.pieces import Piece, TileRandom

_MOST = 10
_MOST_IN_FLOWER = 150
_ANIMAL_SIZE = 0.72
_CHIMNEY = 0.1, 0.03, 0.44  # of every homestead


def at_sea(landscape: Landscape, clock: float, is_built: bool) -> Iterator[Piece]:
    """The boat rocks, the landmark works, and birds and swimmers keep clear of the board."""
    theme, board, offshore = landscape.theme, landscape.board, landscape.landform.offshore
    yield Piece("boat", offshore.boat, pi + 0.15 + 0.07 * sin(clock * 0.9))
    yield from round_landmark(theme, offshore.landmark, offshore.scale, clock, is_built)
    haunts = (-1.8, -board.height * 0.3), (board.width + 0.3, -board.height - 1.5)
    for number, (x, y) in enumerate(haunts):
        angle = clock * 0.22 + number * 2.4 + 3.6
        dive = max(sin(clock * 0.5 + number * 4 - 0.9) - 0.35, 0) * 0.6
        place = x + 0.4 * cos(angle), y + 0.55 * sin(angle), SEA_LEVEL
        heading = atan2(0.55 * cos(angle), -0.4 * sin(angle))
        if (risen := 1 - dive * 3) > 0:
            yield Piece(theme.swimmer, place, heading, min(risen * 3, 1) * 1.1, tall=risen)


def round_landmark(
    theme: Theme, at: Vector, scale: float, clock: float, is_built: bool
) -> Iterator[Piece]:
    x, y, z = at
    for model, dx, dy, dz in theme.fittings if is_built else ():
        place = x + dx * scale, y + dy * scale, z + dz * scale
        if model == "smoke":
            yield from smoke(place, clock, 0.13 * scale, "#D8D0D4")
        else:
            yield Piece(model, place, 0, scale)
    for bird in range(3):
        angle, reach = clock * 0.45 + bird * 1.9, (0.75 + 0.16 * bird) * scale
        place = x + cos(angle) * reach, y + sin(angle) * reach, z + (1.1 + 0.3 * bird) * scale
        yield Piece(theme.flier, place, angle + pi / 2, (0.62 + 0.02 * bird) * scale**0.5)


def smoke(at: tuple[float, ...], clock: float, size: float, colour: str) -> Iterator[Piece]:
    for puff in range(4):
        age = (clock * 0.2 + puff / 4 + 0.12) % 1
        place = at[0] + age * age * size * 3, at[1], at[2] + age * size * 5
        yield Piece("puff", place, puff + age, size * sin(pi * age**0.75), colour, glow=0.12)


def small_motion(board: Board, clock: float) -> Iterator[Piece]:
    """What shows only in motion: butterflies, leaping fish and sparks."""
    haunts = board.terrain.meadow & ~board.spoiled or board.covers.forest & board.watered
    for number, cell in enumerate(islice(board.cells(haunts), 0, 3 * _MOST, 3)):
        x, y, z = centre(board, cell)
        angle = clock * 0.7 + TileRandom(*cell, 30).uniform(0, tau)
        z += (0.62 if board.cover(cell) else 0.3) + 0.06 * sin(angle * 5)
        place = x + 0.3 * cos(angle), y + 0.22 * sin(angle), z
        yield Piece("butterfly", place, angle + pi / 2, 0.7, ("#FFE066", "#FFFFFF")[number % 2])
    for cell in islice(board.cells(board.covers.lake), _MOST):
        (x, y, z), rng = centre(board, cell), TileRandom(*cell, 34)
        heading = rng.uniform(0, tau)
        if (leap := (clock + rng.uniform(1, 11)) % 12 / 0.7) < 1:
            along, lift = (leap - 0.5) * 0.36, sin(leap * pi) * 0.24 - 0.04
            place = x + cos(heading) * along, y + sin(heading) * along, z + lift
            yield Piece("fish", place, heading)
    for cell in islice(board.cells(board.covers.fire), _MOST):
        (x, y, z), rng = centre(board, cell), TileRandom(*cell, 31)
        for spark in range(4):
            age = (clock * 0.5 + spark / 4 + rng.uniform(0, 0.2)) % 1
            dx, dy = rng.uniform(-0.2, 0.2) + age * 0.15, rng.uniform(-0.2, 0.1)
            place = x + dx, y + dy, z + 0.3 + age * 0.7
            yield Piece("spark", place, 0, 0.026 * (1 - age), "#FFC04A")


def residents(landscape: Landscape, young: int, welcome: float, clock: float) -> Iterator[Piece]:
    """Some forest has an animal, unless it is `young`. More come as `welcome` rises to 1."""
    board = landscape.board
    settled, visiting = _groves_with_animals(board, young, welcome > 0)
    for cell, here in (dict.fromkeys(visiting, welcome) | dict.fromkeys(settled, 1.0)).items():
        (x, y, z), rng = centre(board, cell), TileRandom(*cell, 33)
        # It paces a flat loop along the front of its grove, and stops to graze.
        time = clock * 0.3 + rng.uniform(0, tau)
        angle = time + sin(time * 2) / 2
        hop = abs(sin(here * pi * 4)) * 0.08 + abs(sin(angle * 14)) * 0.012
        place = x + 0.2 * cos(angle), y - 0.38 + 0.04 * sin(angle), z + hop
        heading = atan2(0.04 * cos(angle), -0.2 * sin(angle))
        yield Piece(landscape.theme.animal, place, heading, _ANIMAL_SIZE * min(here * 2, 1))


@lru_cache(maxsize=2)
def _groves_with_animals(board: Board, young: int, won: bool) -> tuple[list[Cell], list[Cell]]:
    """Those that always have one, and those that gain one with a win."""
    forest = list(islice(board.cells(board.covers.forest & board.terrain.plain), _MOST_IN_FLOWER))
    chances = {cell: TileRandom(*cell, 32).uniform() for cell in forest}
    settled = [cell for cell in forest if chances[cell] < 0.12 and not young & board.bit(cell)]
    visiting = sorted(forest if won else (), key=lambda c: _crowding(board, c) + chances[c])
    return settled[:_MOST], visiting[: 2 + len(forest) // 12]


def _crowding(board: Board, cell: Cell) -> int:
    """How hard it would be to see an animal there."""
    front = Cell(cell.x, cell.y + 1)
    screened = front in board and (
        board.cover(front) is Cover.FOREST or board.ground(front) is Ground.MOUNTAIN
    )
    return (2 if board.watered & board.bit(cell) else 0) + (1 if screened else 0)


def celebration(landscape: Landscape, welcome: float, clock: float) -> Iterator[Piece]:
    """Flowers open, chimneys smoke, stacks turn green, ducks land, and a flock flies in."""
    board, theme = landscape.board, landscape.theme
    for cell in landscape.homes:
        (x, y, z), (dx, dy, dz) = centre(board, cell), (HOME_SIZE * way for way in _CHIMNEY)
        yield from smoke((x + dx, y + dy - 0.12, z + dz), clock, 0.055 * welcome, "#F0ECE8")
    for stack in landscape.landform.offshore.stacks:
        x, y, z = stack.at
        place = x, y, z + (mesh(stack.model).top - 0.07) * stack.size
        yield Piece("bush", place, stack.turn, 1.35 * welcome * stack.size, theme.trees[0][1])
    for cell in islice(board.cells(board.covers.forest), _MOST_IN_FLOWER):
        (x, y, z), rng = centre(board, cell), TileRandom(*cell, 35)
        colour = PETALS[rng.below(len(PETALS))]
        for _ in range(3 if board.watered & board.bit(cell) else 6):
            angle, reach = rng.uniform(2.6, 6.8), rng.uniform(0.27, 0.42)
            if (opened := min(welcome * 2 - rng.uniform(), 1)) > 0:
                place = x + cos(angle) * reach, y + sin(angle) * reach, z
                yield Piece("flower", place, angle, 0.6 * opened, colour)
    for cell in islice(board.cells(board.covers.lake), 0, 2 * _MOST, 3):
        x, y, z = centre(board, cell)
        angle = clock * 0.3 + TileRandom(*cell, 36).uniform(0, tau)
        place = x + 0.12 * cos(angle), y + 0.12 * sin(angle), z + (1 - welcome) ** 2 * 2
        yield Piece("duck", place, angle + pi / 2, 0.7 * min(welcome * 3, 1))
    radius = hypot(board.width, board.height) * 0.24
    for bird in range(5):
        angle = clock * 0.3 - abs(bird - 2) * 0.36 / radius + welcome * 1.5 + 1.7
        away = radius + (bird - 2) * 0.26 + (1 - welcome) * 9
        x, y = board.width / 2 + cos(angle) * away, -board.height / 2 + sin(angle) * away
        height = (2.3 if board.heights else 1.8) + (1 - welcome) * 1.5
        yield Piece(landscape.theme.flier, (x, y, height), angle + pi / 2, 0.7 + 0.01 * bird)
