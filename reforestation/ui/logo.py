"""The game's name, drawn with a round pen. One t is a fir, the i sprouts, and the o holds a sun."""

from math import cos, radians, sin

from reforestation.ui.canvas import Canvas, Point

ASPECT = 4.5
_PEN, _EDGE = 2.15, 0.62
_CREAM, _DARK, _LEAF, _FIR, _SUN = "#FFF8E4", "#17402E", "#9BD84E", "#4CB868", "#FFC850"
_SCALE, _LEFT, _BASELINE = 0.725, 3.0, 17.0  # in the canvas's own units
Stroke = list[Point]


def _arc(x: float, y: float, across: float, up: float, start: float, end: float) -> Stroke:
    """Angles are in degrees, anticlockwise from the right. A small letter is 10 high."""
    angles = (radians(start + (end - start) * step / 28) for step in range(29))
    return [(x + across * cos(angle), y + up * sin(angle)) for angle in angles]


def _leaf(x: float, y: float, length: float, heading: float) -> Stroke:
    c, s = cos(radians(heading)) * length, sin(radians(heading)) * length
    half = [(at / 10, sin(radians(at * 18)) * 0.3 * (1.25 - at / 16)) for at in range(11)]
    outline = half + [(along, -out) for along, out in reversed(half)]
    return [(x + along * c - out * s, y + along * s + out * c) for along, out in outline]


_RING = _arc(4.6, 5, 4.6, 5, 0, 360)
_T = [[(2.2, 14), *_arc(5.1, 3, 2.9, 3, 180, 295)], [(-0.4, 9.6), (5.8, 9.6)]]
# Each letter's strokes, and how far on the next begins.
_LETTERS: dict[str, tuple[list[Stroke], float]] = {
    "R": (
        [
            [(0, 0), (0, 17), *_arc(4.4, 12.4, 4.9, 4.6, 90, -90), (0, 7.8)],
            [(4, 7.8), *_arc(19.5, 3.2, 13, 7.6, 196, 268), (26, -4.2)],
        ],
        12.6,
    ),
    "e": ([[(0.2, 4.3), *_arc(4.5, 5, 4.5, 5, 12, 312)]], 12.2),
    "f": ([[(2.2, 0), *_arc(5.6, 13.4, 3.4, 3.4, 180, 62)], [(-0.6, 9.6), (5.8, 9.6)]], 8.6),
    "o": ([_RING], 13.0),
    "r": ([[(0, 0), (0, 10)], _arc(4.4, 5.4, 4.4, 4.6, 180, 74)], 7.9),
    "s": ([_arc(3.2, 7.5, 3, 2.5, 28, 270) + _arc(3.2, 2.5, 3.3, 2.5, 90, -152)], 10.6),
    "t": (_T, 9.4),
    "a": ([_RING, [(9.2, 10), (9.2, 0)]], 13.0),
    "i": ([[(0.4, 0), (0.4, 10)]], 4.3),
    "n": ([[(0, 0), (0, 10)], [*_arc(4.1, 5.8, 4.1, 4.2, 180, 0), (8.2, 0)]], 9),
}
_FIR_TIERS = [
    [(2.2 - w, z), (2.2 + w, z), (2.2, z + 5.2)] for w, z in ((4.2, 12.4), (3.2, 15.4), (2.2, 18))
]
# Shapes that grow on a letter, by its place in the word.
_GROWTH: dict[int, list[tuple[str, Stroke]]] = {
    0: [(_LEAF, _leaf(25.5, -4.2, 7.5, 4))],
    3: [(_SUN, _arc(4.6, 5, 3.6, 4, 0, 360))],
    7: [(_FIR, tier) for tier in _FIR_TIERS],
    10: [(_LEAF, _leaf(0.4, 12.2, 7.2, 52)), (_LEAF, _leaf(0.4, 12.2, 5.2, 124))],
}


def paint_logo(width: int, height: int) -> bytes:
    canvas, strokes, shapes, x = Canvas(width, height), list[Stroke](), [], 0.0

    def placed(points: Stroke) -> Stroke:
        return [(_LEFT + (x + u) * _SCALE, _BASELINE - v * _SCALE) for u, v in points]

    for at, letter in enumerate("Reforestation"):
        own, advance = _LETTERS[letter]
        strokes += map(placed, own)
        shapes += [(colour, placed(outline)) for colour, outline in _GROWTH.get(at, ())]
        x += advance * 0.955
    for canvas.origin in (0.12, 0.5), (0, 0):
        for stroke in strokes:
            canvas.line(_DARK, _PEN + _EDGE, stroke)
        for _, outline in shapes:
            canvas.line(_DARK, _EDGE, [*outline, outline[0]])
    for colour, outline in shapes:
        canvas.polygon(colour, *outline)
    for stroke in strokes:
        canvas.line(_CREAM, _PEN, stroke)
    for colour, outline in shapes:
        if colour == _FIR:
            canvas.polygon(colour, *outline)
    return canvas.pixels()
