"""A board as a small flat picture."""

from reforestation.resources.colours import mix
from reforestation.resources.themes import Theme
from reforestation.ui.canvas import Canvas

_MOST_TILES_IN_DETAIL = 200
_SQUASH = 0.84  # as if seen from above and in front


def paint_board(
    width: int, height: int, rows: tuple[str, ...], heights: tuple[str, ...] | None, theme: Theme
) -> bytes:
    """`rows` use the symbols of a level file."""
    canvas = Canvas(width, height)
    across, down = len(rows[0]), len(rows)
    rise = int(max("".join(heights or "0"))) * 0.13
    side = min(100 / (across + 0.2), canvas.bottom / (down * _SQUASH + 0.5 + rise))
    deep = side * _SQUASH
    left, top = 50 - across * side / 2, (canvas.bottom - down * deep + (rise - 0.05) * side) / 2
    edge = side * 0.08
    slab = left - edge, top - edge, across * side + 2 * edge, down * deep + side * 0.3
    canvas.box("#8F603C", *slab, side * 0.16)
    grounds = {"F": theme.grass, "L": theme.water, "#": theme.rock, "o": "#CBE28C", "x": "#4A3836"}
    if across * down > _MOST_TILES_IN_DETAIL:
        colours = [[grounds.get(symbol, theme.bare) for symbol in row] for row in rows]
        canvas.mosaic(colours, left, top, across * side, down * deep)
        return canvas.pixels()
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            step = int(heights[y][x]) if heights else 0
            at = left + x * side, top + y * deep - step * 0.13 * side
            colour = mix(grounds.get(symbol, theme.bare), "#FFFFFF", step * 0.11)
            gap = side * 0.025 * (symbol != "L")
            if step:
                canvas.box("#7C5134", *at, side, deep + step * 0.13 * side)
            canvas.box(colour, at[0] + gap, at[1] + gap, side - 2 * gap, deep - 2 * gap)
            _detail(canvas, symbol, at[0] + side / 2, at[1] + deep / 2, side, theme)
    return canvas.pixels()


def _detail(canvas: Canvas, symbol: str, x: float, y: float, side: float, theme: Theme) -> None:
    def shape(colour: str, *points: tuple[float, float]) -> None:
        canvas.polygon(colour, *((x + dx * side, y + dy * side) for dx, dy in points))

    if symbol == "F":
        shape("#2A7A58", (-0.42, 0.2), (-0.16, -0.5), (0.1, 0.2))
        shape("#1F6449", (-0.06, 0.32), (0.18, -0.3), (0.42, 0.32))
    elif symbol == "#":
        shape(mix(theme.rock, "#FFFFFF", 0.3), (-0.44, 0.32), (0, -0.54), (0.06, 0.36))
        shape(mix(theme.rock, "#202040", 0.3), (0.44, 0.32), (0, -0.54), (0.06, 0.36))
        shape("#FFFFFF", (-0.15, -0.24), (0, -0.54), (0.15, -0.24), (0.02, -0.16))
    elif symbol == "L":
        shape("#DDF4F8", (-0.24, 0), (0, -0.045), (0.24, 0), (0, 0.045))
    elif symbol == "x":
        shape("#F4552B", (-0.3, 0.1), (0.02, -0.52), (0.3, 0.1), (0.16, 0.32), (-0.16, 0.32))
        shape("#FFD45C", (-0.14, 0.3), (0, -0.08), (0.14, 0.3))
    elif symbol == "o":
        for colour, dx, dy in (
            ("#E8578C", -0.22, 0.14),
            ("#FFFFFF", 0, -0.16),
            ("#8A68DC", 0.22, 0.12),
        ):
            canvas.oval(colour, x + dx * side, y + dy * side, side * 0.12)
    elif symbol == "w":
        corners = [(x + dx * side * 0.35, y + dy * side * 0.28) for dx, dy in _SQUARE]
        canvas.line("#7A4B2E", side * 0.07, corners)
        for corner in corners:
            canvas.oval("#54341F", *corner, side * 0.085)


_SQUARE = (-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)
