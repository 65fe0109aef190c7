"""What passes over the board during a move: rain, the beaver, spray, leaves, steam and sparks."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from math import cos, pi, sin, tau
from typing import NamedTuple

import numpy as np

from reforestation.frame import Floats, Vector
from reforestation.rules import Board, Card, Cell, Event, Move
from reforestation.rules.settling import Cause
from reforestation.scene.measures import centre, grid_of
from reforestation.scene.pieces import Piece, TileRandom

CARD_SECONDS = 1.6
CLOUD_HEIGHT = 1.5
_BURST_SECONDS = 0.5
_MOST_BURSTS = 24
# Colour, size, and how strongly the specks fall back.
BURSTS = {
    Cause.PLANTED: ("#B6E06A", 0.035, 1.0),
    Cause.GREW: ("#B6E06A", 0.028, 1.0),
    Cause.DUG: ("#DDF6FA", 0.045, 1.0),
    Cause.SPILLED: ("#DDF6FA", 0.035, 1.0),
    Cause.FLOODED: ("#E9C78F", 0.04, 1.0),
    Cause.DOUSED: ("#F4F4F4", 0.13, 0.0),
    Cause.BURNED: ("#FFB13B", 0.035, 0.0),
}


def move_effects(
    board: Board, move: Move, events: Sequence[Event], times: Sequence[float], time: float
) -> Iterator[Piece]:
    for event, start in zip(events, times, strict=True):
        if 0 < (age := (time - start) / _BURST_SECONDS) < 1:
            for cell in islice(event.cells, _MOST_BURSTS):
                yield from _burst(board, cell, event.cause, age)
    if (presence := _presence(time)) > 0 and (effect := CARD_STYLES[move.card].effect):
        yield from effect(board, move.cell, time, presence)


def _presence(time: float) -> float:
    age = time / CARD_SECONDS
    return min(1.0, age * 7, (1 - age) * 6)


def shower(board: Board, move: Move, time: float) -> Floats | None:
    """How wet the card has made each tile for the moment, if it waters an area."""
    area, wetness = CARD_STYLES[move.card].area, min(_presence(time), time * 3 - 0.3)
    if not area or wetness <= 0:
        return None
    reached = sum(board.bit(cell) for cell in area(move.cell) if cell in board)
    return grid_of(board, reached & board.terrain.land) * np.float32(wetness)


def _burst(board: Board, cell: Cell, cause: Cause, age: float) -> Iterator[Piece]:
    colour, size, weight = BURSTS[cause]
    x, y, z = centre(board, cell)
    rng = TileRandom(*cell, 20)
    for speck in range(6):
        angle, reach = (speck + rng.uniform()) * tau / 6, rng.uniform(0.2, 0.45) * age**0.6
        rise = rng.uniform(0.5, 1.0) * age * (1 + weight * (2 - 3 * age))
        place = x + cos(angle) * reach, y + sin(angle) * reach, z + 0.1 + rise
        yield Piece("puff", place, angle, size * sin(pi * age**0.5), colour, glow=0.15)


def sparkle(at: Vector, scale: float, since: float) -> Iterator[Piece]:
    """Dust and sparks hide the moment, `since` seconds ago, at which a landmark grew."""
    if not 0 < (age := (since + 0.3) / 1.5) < 1:
        return
    rng, (x, y, z) = TileRandom(0, 0, 22), at
    for speck in range(46):
        angle, rise = rng.uniform(0, tau), rng.uniform(0.3, 1.4)
        is_dust = speck < 14
        out = (0.2 + (0.3 if is_dust else rng.uniform(0.3, 0.9)) * age**0.6) * scale
        place = x + cos(angle) * out, y + sin(angle) * out, z + (rise + 0.4 * age) * scale
        if is_dust:
            size = 0.17 * scale * sin(pi * min(age * 2.2, 1) ** 0.8)
            yield Piece("puff", place, angle, size, "#FFF4E0", glow=0.3)
        else:
            yield Piece("spark", place, angle, 0.03 * scale * sin(pi * age), "#FFE080")


def _rain(board: Board, cell: Cell, time: float, presence: float) -> Iterator[Piece]:
    x, y, z = centre(board, cell)
    yield Piece("cloud", (x + time * 0.1, y, z + CLOUD_HEIGHT), 0.2, presence * 1.35, "#C9D6EA")
    rng = TileRandom(*cell, 21)
    for _ in range(int(110 * presence)):
        dx, dy = rng.uniform(-1.4, 1.4), rng.uniform(-1.4, 1.4)
        fallen = (time * 2.2 + rng.uniform()) % 1
        if board.cell_at(x + dx, y + dy):
            spread = 0.45 + 0.55 * fallen
            place = x + dx * spread, y + dy * spread, z + CLOUD_HEIGHT * (1 - fallen)
            yield Piece("streak", place, 0, 0.2, "#BFE4FF")


def _beaver(board: Board, cell: Cell, time: float, presence: float) -> Iterator[Piece]:
    """The beaver surfaces, gnaws its way round the shore, and dives."""
    x, y, z = centre(board, cell)
    heading = -pi / 2 + tau * min(time / (CARD_SECONDS * 0.75), 1)
    gnaw = abs(sin(time * 22)) * 0.05
    place = x + cos(heading) * gnaw, y + sin(heading) * gnaw, z - 0.3 * (1 - presence) + gnaw
    yield Piece("beaver", place, heading, 1.45 * presence)


def _three_by_three(middle: Cell) -> list[Cell]:
    return [Cell(middle.x + dx, middle.y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]


class CardStyle(NamedTuple):
    """What a card shows besides the changes that it makes."""

    effect: Callable[[Board, Cell, float, float], Iterator[Piece]] | None = None
    lead_in: float = 0.0  # seconds of the effect before the first wave
    ghost: tuple[str, float, float, str] | None = None  # a model, its height, size and colour
    area: Callable[[Cell], list[Cell]] | None = None  # what it waters, on the board or off it


CARD_STYLES = {
    Card.FOREST: CardStyle(),
    Card.LAKE: CardStyle(),
    Card.RAIN: CardStyle(_rain, 0.4, ("cloud", CLOUD_HEIGHT, 0.7, "#7FB2EE"), _three_by_three),
    Card.BEAVER: CardStyle(_beaver, 0.5, ("beaver", 0.02, 1.3, "#FFFFFF")),
}
