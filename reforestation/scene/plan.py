"""The board from straight above, in plain symbols. It looks the same in every biome."""

from collections.abc import Iterator
from functools import lru_cache
from math import pi
from typing import NamedTuple

from reforestation.frame import Floats, Light
from reforestation.resources.colours import linear, mix
from reforestation.rules import Board, Cell, Cover, Ground, Tile
from reforestation.scene.measures import SIDES, neighbours
from reforestation.scene.pieces import Piece, rows_of

BACKGROUND, INK = "#D3DEE0", "#22302E"
UNLIT = Light((0, 0, 1), (0, 0, 0), (1, 1, 1), (1, 1, 1), linear(BACKGROUND))
WATER, WALL, MIST = "#1478C8", "#5E4630", "#E4E6F6"
_SAND, _OLD_COAST = "#D9DCD2", "#FFFDF4"
HEIGHT_SPOT, DROP_SPOT = (-0.32, 0.32), (0.33, 0.31)  # from the middle of a tile


class Symbol(NamedTuple):
    paper: str
    model: str = ""
    ink: str = INK
    watered: "Symbol | None" = None  # if it then looks different


PLAN_SYMBOLS: dict[Tile, Symbol] = {
    Ground.PLAIN: Symbol("#F6E7C1", watered=Symbol("#CDB384")),
    Ground.WILDERNESS: Symbol("#F6E7C1", watered=Symbol("#CDB384")),
    Ground.MEADOW: Symbol("#EDF6CF", "plan_flower", "#C8407C"),
    Ground.MOUNTAIN: Symbol("#9A9CA6", "plan_peak", "#3C3E4A"),
    Ground.SEA: Symbol(BACKGROUND),
    Cover.FOREST: Symbol(
        "#C2DC86", "plan_sapling", "#3F6428", Symbol("#2F7F48", "plan_trees", "#F0FAE0")
    ),
    Cover.LAKE: Symbol("#3D9BE0", "plan_waves", "#FFFFFF"),
    Cover.FIRE: Symbol("#3A2A28", "plan_flame", "#FF9A3C"),
}


def symbol_of(tile: Tile, watered: bool) -> Symbol:
    symbol = PLAN_SYMBOLS[tile]
    return (watered and symbol.watered) or symbol


@lru_cache(maxsize=1)
def plan_of(board: Board) -> Floats:
    watered = board.watered & ~board.covers.lake
    tiles = (_tile(board, cell, bool(watered & board.bit(cell))) for cell in board.cells())
    return rows_of(piece for pieces in tiles for piece in pieces)


def _tile(board: Board, cell: Cell, watered: bool) -> Iterator[Piece]:
    in_mist = board.mist & board.bit(cell)

    def flat(model: str, colour: str, layer: int, at: tuple[float, float] = (0, 0)) -> Piece:
        place = cell.x + 0.5 + at[0], -cell.y - 0.5 + at[1], layer * 0.002
        return Piece(model, place, colour=mix(colour, MIST, 0.68) if in_mist else colour)

    def is_on_flats(at: Cell) -> bool:
        return bool(board.flats & board.bit(at))

    def is_land(at: Cell) -> bool:
        return bool(board.terrain.land & board.bit(at))

    ground, height = board.ground(cell), board.elevation(cell)
    symbol = symbol_of(board.cover(cell) or ground, watered)
    if is_on_flats(cell) and not symbol.model:
        symbol = symbol._replace(paper=mix(symbol.paper, _SAND, 0.55))
    yield flat("plan_square", mix(symbol.paper, INK, 0.45), 0)
    yield flat("plan_square", symbol.paper, 1)._replace(size=0.965)
    if symbol.model:
        yield flat(symbol.model, symbol.ink, 2)
    if ground is Ground.WILDERNESS:
        yield flat("plan_wall", symbol.ink if board.cover(cell) else WALL, 2)
    if ground is Ground.MEADOW and board.cover(cell):
        yield flat("plan_flower", "#FFFFFF", 3, (0.3, -0.3))._replace(size=0.5)
    if watered:
        yield flat("plan_drop", "#FFFFFF", 3, DROP_SPOT)._replace(size=1.4)
        yield flat("plan_drop", WATER, 4, DROP_SPOT)
    if height and is_land(cell):
        yield flat("plan_square", "#FFFFFF", 3, HEIGHT_SPOT)._replace(size=0.3)
        yield flat(f"plan_{height}", INK, 4, HEIGHT_SPOT)
    for side, ((dx, dy), other) in enumerate(zip(SIDES, neighbours(cell), strict=True)):
        if other not in board:
            model, ink = "plan_coast", INK
        elif is_land(cell) and is_land(other) and board.elevation(other) < height:
            model, ink = "plan_step", INK
        elif is_on_flats(other) and not is_on_flats(cell):
            model, ink = "plan_coast", _OLD_COAST
        else:
            continue
        yield flat(model, ink, 5, (dx / 2, dy / 2))._replace(turn=side * pi / 2)
