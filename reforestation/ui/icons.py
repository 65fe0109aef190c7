"""White symbols, to be tinted."""

from math import cos, pi, sin

from reforestation.ui.canvas import Canvas, Point, arc

_UNDO: list[list[Point]] = [
    [(36, 18), (14, 40), (36, 62)],
    [(16, 40), *arc(62, 62, 22, -90, 90), (44, 84)],
]
_CHEVRON: list[list[Point]] = [[(62, 20), (32, 50), (62, 80)]]
_STROKES: dict[str, list[list[Point]]] = {
    "undo": _UNDO,
    "redo": [[(100 - x, y) for x, y in line] for line in _UNDO],
    "restart": [arc(52, 52, 33, -150, 160), [(17, 14), (21, 38), (45, 35)]],
    "hint": [[(38, 68), *arc(50, 37, 27, 125, 415), (62, 68), (38, 68)], [(42, 88), (58, 88)]],
    "menu": [[(16, y), (84, y)] for y in (26, 50, 74)],
    "left": _CHEVRON,
    "right": [[(100 - x, y) for x, y in _CHEVRON[0]]],
    "up": [[(y, x) for x, y in _CHEVRON[0]]],
    "down": [[(y, 100 - x) for x, y in _CHEVRON[0]]],
    "close": [[(24, 24), (76, 76)], [(76, 24), (24, 76)]],
    "tick": [[(18, 54), (41, 76), (83, 27)]],
    "view": [[(14, 48), (50, 14), (86, 48)], [(26, 42), (26, 84), (74, 84), (74, 42)]],
    "pencil": [[(14, 86), (20, 62), (68, 14), (86, 32), (38, 80), (14, 86)], [(57, 25), (75, 43)]],
    "plan": [
        [(16, 16), (84, 16), (84, 84), (16, 84), (16, 16)],
        [(50, 16), (50, 84)],
        [(16, 50), (84, 50)],
    ],
    "save": [
        [(50, 12), (50, 60)],
        [(30, 42), (50, 62), (70, 42)],
        [(16, 68), (16, 86), (84, 86), (84, 68)],
    ],
    "edit": [[(18, 82), (24, 58), (66, 16), (84, 34), (42, 76), (18, 82)], [(60, 86), (88, 86)]],
    "lock": [[(32, 48), *arc(50, 32, 18, 180, 360), (68, 48)]],
    "flag": [[(26, 88), (26, 14)]],
    "alert": [[(50, 16), (50, 58)], [(50, 82), (50, 83)]],
}
_SHAPES: dict[str, list[Point]] = {
    "lock": [(18, 46), (82, 46), (82, 92), (18, 92)],
    "flag": [(26, 10), (88, 34), (26, 58)],
    "steps": [(4, 92), (4, 64), (35, 64), (35, 36), (66, 36), (66, 8), (96, 8), (96, 92)],
    "tree": [(50, 0), (92, 76), (60, 76), (60, 98), (40, 98), (40, 76), (8, 76)],
    "drop": [(50, 0), *arc(50, 64, 33, -25, 205)],
    "flame": [(14, 24), (36, 44), (54, 0), (70, 40), (86, 28), *arc(50, 62, 37, 0, 180)],
    "play": [(26, 12), (88, 50), (26, 88)],
    "star": [
        (50 + reach * sin(at * pi / 5), 54 - reach * cos(at * pi / 5))
        for at, reach in enumerate((49, 22) * 5)
    ],
}


def paint_icon(width: int, height: int, name: str) -> bytes:
    canvas = Canvas(width, height)
    for line in _STROKES.get(name, ()):
        canvas.line("white", 12, line)
    if name in _SHAPES:
        canvas.polygon("white", *_SHAPES[name])
    return canvas.pixels()
