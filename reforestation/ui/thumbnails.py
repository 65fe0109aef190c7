"""A board as a small flat picture."""

from collections.abc import Callable
from typing import NamedTuple

from reforestation.resources.colours import mix
from reforestation.resources.themes import Theme
from reforestation.rules import SEA, TILE_OF_SYMBOL, Cell, Cover, Ground, Tile
from reforestation.rules.level import Rows
from reforestation.ui.canvas import Canvas

_MOST_TILES_IN_DETAIL = 200
_SQUASH = 0.84  # as if seen from above and in front
_RISE = 0.17  # of one height, in tiles
_EARTH = "#6E472C"
_SIDES = (1, 0), (0, 1), (-1, 0), (0, -1)


def _fitted(bottom: float, rows: Rows, heights: Rows | None) -> tuple[float, float, float]:
    """The left, the top and a tile's side, on a canvas that reaches down so far."""
    across, down = len(rows[0]), len(rows)
    rise = int(max("".join(heights or "0"))) * _RISE
    side = min(100 / (across + 0.2), bottom / (down * _SQUASH + 0.5 + rise))
    return 50 - across * side / 2, (bottom - (down * _SQUASH - rise + 0.05) * side) / 2, side


def place_of(
    width: float, height: float, rows: Rows, heights: Rows | None, cell: Cell
) -> tuple[float, float]:
    """The middle of a tile, in a picture of that size."""
    left, top, side = _fitted(height / width * 100, rows, heights)
    down = (cell.y + 0.5) * _SQUASH - int(heights[cell.y][cell.x] if heights else 0) * _RISE
    return (left + (cell.x + 0.5) * side) * width / 100, (top + down * side) * width / 100


def paint_board(
    width: int,
    height: int,
    rows: Rows,
    heights: Rows | None,
    theme: Theme,
    rained_on: tuple[Cell, ...] = (),
) -> bytes:
    """`rows` use the symbols of a level file. Sea is left clear, unless it is all there is."""
    canvas = Canvas(width, height)
    across, down = len(rows[0]), len(rows)
    tiles = [
        (x, y, symbol, int(heights[y][x]) if heights else 0)
        for y, row in enumerate(rows)
        for x, symbol in enumerate(row)
        if symbol != SEA
    ]
    left, top, side = _fitted(canvas.bottom, rows, heights)
    deep = side * _SQUASH
    grounds = {tile.value: art.colour(theme) for tile, art in TILE_ART.items()}
    if across * down > _MOST_TILES_IN_DETAIL:
        for colour_of, drop in (dict.fromkeys(grounds, _EARTH), side * 0.22), (grounds, 0):
            colours = [[None if s == SEA else colour_of[s] for s in row] for row in rows]
            canvas.mosaic(colours, left, top + drop, across * side, down * deep)
        return canvas.pixels()
    edge = side * 0.08
    for x, y, *_ in tiles:
        corner = left + x * side - edge, top + y * deep - edge
        canvas.box(_EARTH, *corner, side + 2 * edge, deep + side * 0.3, edge)
    lakes = [(x, y) for x, y, symbol, _ in tiles if symbol == Cover.LAKE.value]
    wet = {*rained_on, *((x + dx, y + dy) for x, y in lakes for dx, dy in _SIDES)}
    for x, y, symbol, step in tiles or [(0, 0, SEA, 0)]:
        at = left + x * side, top + y * deep - step * _RISE * side
        art = TILE_ART[TILE_OF_SYMBOL[symbol]]
        art = art.watered if art.watered and (x, y) in wet else art
        colour = mix(art.colour(theme), "#FFFFFF", step * 0.11)
        gap = 0 if symbol == Cover.LAKE.value else side * 0.025
        if step:
            canvas.box("#7C5134", *at, side, deep + step * _RISE * side)
        canvas.box(colour, at[0] + gap, at[1] + gap, side - 2 * gap, deep - 2 * gap)
        spot = _Spot(canvas, at[0] + side / 2, at[1] + deep / 2, side, theme)
        if art.detail:
            art.detail(spot)
        if (x, y) in rained_on:
            _raindrops(spot)
    return canvas.pixels()


class _Spot(NamedTuple):
    """The middle of one tile. Offsets from it are in tiles."""

    canvas: Canvas
    x: float
    y: float
    side: float
    theme: Theme

    def at(self, dx: float, dy: float) -> tuple[float, float]:
        return self.x + dx * self.side, self.y + dy * self.side

    def shape(self, colour: str, *points: tuple[float, float]) -> None:
        self.canvas.polygon(colour, *(self.at(*point) for point in points))


def _trees(spot: _Spot) -> None:
    spot.shape("#2A7A58", (-0.42, 0.2), (-0.16, -0.5), (0.1, 0.2))
    spot.shape("#1F6449", (-0.06, 0.32), (0.18, -0.3), (0.42, 0.32))


def _sapling(spot: _Spot) -> None:
    spot.shape("#4E9450", (-0.2, 0.2), (0, -0.3), (0.2, 0.2))


def _raindrops(spot: _Spot) -> None:
    for dx, dy in (-0.26, -0.28), (0.02, -0.02), (0.3, -0.24):
        streak = [spot.at(dx, dy), spot.at(dx - 0.06, dy + 0.2)]
        spot.canvas.line("#8FD4FF", spot.side * 0.07, streak)


def _peak(spot: _Spot) -> None:
    spot.shape(mix(spot.theme.rock, "#FFFFFF", 0.3), (-0.44, 0.32), (0, -0.54), (0.06, 0.36))
    spot.shape(mix(spot.theme.rock, "#202040", 0.3), (0.44, 0.32), (0, -0.54), (0.06, 0.36))
    spot.shape("#FFFFFF", (-0.15, -0.24), (0, -0.54), (0.15, -0.24), (0.02, -0.16))


def _ripple(spot: _Spot) -> None:
    spot.shape("#DDF4F8", (-0.24, 0), (0, -0.045), (0.24, 0), (0, 0.045))


def _waves(spot: _Spot) -> None:
    for dy in -0.15, 0.15:
        crests = [spot.at(at * 0.11, dy + 0.045 * (-1) ** at) for at in range(-3, 4)]
        spot.canvas.line("#DDF4F8", spot.side * 0.06, crests)


def _flame(spot: _Spot) -> None:
    spot.shape("#F4552B", (-0.3, 0.1), (0.02, -0.52), (0.3, 0.1), (0.16, 0.32), (-0.16, 0.32))
    spot.shape("#FFD45C", (-0.14, 0.3), (0, -0.08), (0.14, 0.3))


def _flowers(spot: _Spot) -> None:
    for colour, dx, dy in ("#E8578C", -0.22, 0.14), ("#FFFFFF", 0, -0.16), ("#8A68DC", 0.22, 0.12):
        spot.canvas.oval(colour, *spot.at(dx, dy), spot.side * 0.12)


def _wall(spot: _Spot) -> None:
    square = (-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)
    corners = [spot.at(dx * 0.35, dy * 0.28) for dx, dy in square]
    spot.canvas.line("#D8D2C4", spot.side * 0.13, corners)


class TileArt(NamedTuple):
    colour: Callable[[Theme], str]
    detail: Callable[[_Spot], None] | None = None
    watered: "TileArt | None" = None


TILE_ART: dict[Tile, TileArt] = {
    Ground.PLAIN: TileArt(lambda theme: theme.bare, None, TileArt(lambda theme: theme.wet)),
    Ground.WILDERNESS: TileArt(
        lambda theme: theme.bare, _wall, TileArt(lambda theme: theme.wet, _wall)
    ),
    Ground.MEADOW: TileArt(lambda _: "#CBE28C", _flowers),
    Ground.MOUNTAIN: TileArt(lambda theme: theme.rock, _peak),
    Ground.SEA: TileArt(lambda theme: mix(theme.water, "#12386B", 0.45), _waves),
    Cover.FOREST: TileArt(
        lambda theme: theme.dry_grass, _sapling, TileArt(lambda theme: theme.grass, _trees)
    ),
    Cover.LAKE: TileArt(lambda theme: theme.water, _ripple),
    Cover.FIRE: TileArt(lambda _: "#4A3836", _flame),
}
