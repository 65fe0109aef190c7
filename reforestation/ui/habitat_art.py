"""Diagrams of the tiles that each animal wants, seen from above."""

from math import sin, tau

from reforestation.rules import SEA, Cell, Cover, Ground
from reforestation.rules.land import Animal
from reforestation.ui.canvas import Canvas, arc

# In a level file's symbols. Sea stands for a tile that does not matter.
HABITAT_ROWS = {
    Animal.DUCK: ("~F~", "FLF", "~F~"),
    Animal.DEER: ("~F~", "F.F", "~F~"),
    Animal.BEAR: ("FFF", "FFF", "FFF"),
    Animal.FROG: ("LL", "LL"),
    Animal.OTTER: ("LLLLL",),
    Animal.CRANE: ("LFL", "~L~"),
    Animal.SALMON: ("L", "L"),
    Animal.GOAT: ("#F", "F~"),
}
HABITAT_HEIGHTS = {Animal.SALMON: ("1", "0")}
HABITAT_HEARTS = {
    Animal.DUCK: Cell(1, 1),
    Animal.DEER: Cell(1, 1),
    Animal.BEAR: Cell(1, 1),
    Animal.FROG: Cell(0, 0),
    Animal.OTTER: Cell(2, 0),
    Animal.CRANE: Cell(1, 0),
    Animal.SALMON: Cell(0, 1),
    Animal.GOAT: Cell(0, 0),
}
_DRY_FOREST = "#6E9A3C", "#86B04A"  # watered forest would grow over the deer's clearing
CLIFF = 0.36  # in tiles


def _tree(canvas: Canvas, x: float, y: float, size: float) -> None:
    canvas.box("#D9F0B8", x - size * 0.05, y, size * 0.1, size * 0.33)
    for tip, hem, half in ((-0.34, 0, 0.19), (-0.18, 0.2, 0.27)):
        corners = (x - half * size, y + hem * size), (x + half * size, y + hem * size)
        canvas.polygon("#D9F0B8", (x, y + tip * size), *corners)


def _ripple(canvas: Canvas, x: float, y: float, size: float) -> None:
    for row in (-0.13, 0.13):
        wave = [
            (x + size * (step / 16 - 0.5) * 0.56, y + size * (row + 0.045 * sin(step / 11 * tau)))
            for step in range(17)
        ]
        canvas.line("#FFFFFF", size * 0.08, wave)


def _grit(canvas: Canvas, x: float, y: float, size: float) -> None:
    for across, down in ((-0.22, -0.18), (-0.16, 0.2), (0.05, -0.02)):
        canvas.oval("#C4A468", x + across * size, y + down * size, size * 0.045)


def _peak(canvas: Canvas, x: float, y: float, size: float) -> None:
    for colour, corners in (
        ("#7C808A", ((-0.38, 0.33), (0, -0.36), (0.38, 0.33))),
        ("#565A66", ((0.06, 0.33), (0, -0.36), (0.38, 0.33))),
        ("#FFFFFF", ((-0.15, -0.09), (0, -0.36), (0.15, -0.09), (0, -0.14))),
    ):
        canvas.polygon(colour, *((x + a * size, y + b * size) for a, b in corners))


# Each tile's rim, colour and emblem.
TILE_ART = {
    Cover.FOREST.value: ("#246E4E", "#2F8050", _tree),
    Cover.LAKE.value: ("#2F8FCE", "#48AEDB", _ripple),
    Ground.PLAIN.value: ("#B8955A", "#F0DCA8", _grit),
    Ground.MOUNTAIN.value: ("#8C9099", "#C9CBD0", _peak),
}


def _square(canvas: Canvas, colour: str, x: float, y: float, side: float) -> None:
    canvas.box(colour, x - side / 2, y - side / 2, side, side, side * 0.14)


def _heart(canvas: Canvas, colour: str, x: float, y: float, radius: float) -> None:
    left = arc(x - radius * 0.48, y - radius * 0.3, radius * 0.55, 135, 330)
    right = arc(x + radius * 0.48, y - radius * 0.3, radius * 0.55, 210, 405)
    canvas.polygon(colour, *left, *right, (x, y + radius * 0.95))


def _waterfall(canvas: Canvas, x: float, brink: float, size: float) -> None:
    drop = size * CLIFF
    canvas.box("#7A5238", x - size * 0.47, brink - size * 0.03, size * 0.94, drop + size * 0.06)
    canvas.box("#A4E3F4", x - size * 0.26, brink - size * 0.08, size * 0.52, drop + size * 0.16)
    for across in (-0.13, 0.13):
        streak = [(x + across * size, brink), (x + across * size, brink + drop)]
        canvas.line("#FFFFFF", size * 0.07, streak)
    for across in (-0.22, 0, 0.22):
        canvas.oval("#FFFFFF", x + across * size, brink + drop + size * 0.04, size * 0.12)


def paint_habitat(width: int, height: int, animal: Animal) -> bytes:
    canvas, rows = Canvas(width, height), HABITAT_ROWS[animal]
    cliff = CLIFF if animal in HABITAT_HEIGHTS else 0
    across, down = len(rows[0]), len(rows) + cliff
    size = 0.99 * min(100 / across, canvas.bottom / max(down, 2.25))
    canvas.origin = (100 - size * across) / 2, (canvas.bottom - size * down) / 2

    def middle(cell: Cell) -> tuple[float, float]:
        return (cell.x + 0.5) * size, (cell.y * (1 + cliff) + 0.5) * size

    for row, symbols in enumerate(rows):
        for column, symbol in enumerate(symbols):
            if symbol == SEA:
                continue
            (rim, colour, draw), (x, y) = TILE_ART[symbol], middle(Cell(column, row))
            if animal is Animal.DEER and symbol == Cover.FOREST.value:
                rim, colour = _DRY_FOREST
            _square(canvas, rim, x, y, size * 0.93)
            _square(canvas, colour, x, y, size * 0.83)
            draw(canvas, x, y, size)
    if cliff:
        _waterfall(canvas, size / 2, size, size)
    x, y = middle(HABITAT_HEARTS[animal])
    x, y, radius = x + size / 2 - 8, y + size * 0.27, 6
    _heart(canvas, "#FFFFFF", x, y, radius * 1.35)
    _heart(canvas, "#D92F45", x, y, radius)
    return canvas.pixels()
