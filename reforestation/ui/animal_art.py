"""The animals' round portraits."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from reforestation.rules.land import Animal
from reforestation.ui.canvas import Canvas, Point, arc

SIDES = (-1, 1)
DARK, WHITE, CREAM, BLUSH = "#2B2220", "#FFFFFF", "#FFF6E4", "#F4A08E"
WATER, RIPPLE = "#48AEDB", "#C9EFF6"
UNKNOWN_DISC, UNKNOWN_ANIMAL = "#ECE7DA", "#A9A59B"


class _Silhouette(Canvas):
    """Draws everything in one grey."""

    def polygon(self, colour: str, *points: Point) -> None:
        super().polygon(UNKNOWN_ANIMAL, *points)

    def oval(
        self, colour: str, x: float, y: float, across: float, down: float | None = None
    ) -> None:
        super().oval(UNKNOWN_ANIMAL, x, y, across, down)

    def line(self, colour: str, width: float, points: Sequence[Point]) -> None:
        super().line(UNKNOWN_ANIMAL, width, points)


def _curve(*points: Point) -> list[Point]:
    """A Bézier curve from the first point to the last."""

    def at(share: float) -> Point:
        corners = [complex(*point) for point in points]
        while len(corners) > 1:
            corners = [a + (b - a) * share for a, b in pairwise(corners)]
        return corners[0].real, corners[0].imag

    return [at(step / 20) for step in range(21)]


def _mirrored(side: int, *points: Point) -> list[Point]:
    """Each x is measured from the middle of the face."""
    return [(50 + side * x, y) for x, y in points]


def _leaf(canvas: Canvas, colour: str, root: Point, tip: Point, half: float) -> None:
    """Pointed at both ends: an ear, a wing or a fin."""
    start, end = complex(*root), complex(*tip)
    middle, bulge = (start + end) / 2, (end - start) / abs(end - start) * 2j * half
    left, right = ((p.real, p.imag) for p in (middle + bulge, middle - bulge))
    canvas.polygon(colour, *_curve(root, left, tip), *_curve(tip, right, root))


def _eye(canvas: Canvas, x: float, y: float, radius: float = 3.8) -> None:
    canvas.oval(DARK, x, y, radius)
    canvas.oval(WHITE, x - radius * 0.28, y - radius * 0.3, radius * 0.34)


def _mouth(canvas: Canvas, y: float, radius: float, colour: str = DARK) -> None:
    for side in SIDES:
        canvas.line(colour, 1.5, arc(50 + side * radius, y, radius, 90 + side * 90, 90 - side * 50))


def _duck(canvas: Canvas) -> None:
    canvas.polygon("#E9E0CF", *_curve((7, 55), (20, 66), (44, 64)), (50, 92), (14, 84))
    canvas.oval("#E9E0CF", 42, 80, 31, 17)
    canvas.oval("#9A5636", 60, 76, 19, 18)
    _leaf(canvas, "#A98D70", (53, 78), (15, 69), 8)
    _leaf(canvas, "#3F63C0", (38, 77), (22, 71.5), 2.6)
    canvas.line(WHITE, 23, [(54, 48), (55, 55)])
    canvas.line("#1F9462", 23, [(54, 40), (54.6, 50)])
    canvas.polygon("#F29A1F", *_curve((68, 42), (96, 42), (90, 51), (66, 49)))
    canvas.oval("#1F9462", 52, 35, 21, 20)
    canvas.oval("#3DB57C", 46, 25, 9, 5.5)
    canvas.polygon("#FFC02E", *_curve((71, 33), (78, 42), (99, 36), (94, 50), (65, 45)))
    canvas.oval(WHITE, 59, 32, 5.4)
    _eye(canvas, 59.6, 32)


def _deer(canvas: Canvas) -> None:
    for side in SIDES:
        for tine in (
            ((8, 38), (11, 25), (24, 24), (23, 13)),
            ((12, 28), (7, 20), (9, 10)),
            ((18, 23), (25, 26), (31, 21)),
        ):
            canvas.line("#7A5238", 4.2, _curve(*_mirrored(side, *tine)))
        root, tip, inner_tip = _mirrored(side, (13, 49), (43, 35), (38, 37.5))
        _leaf(canvas, "#C4763A", root, tip, 8)
        _leaf(canvas, "#FAD3BC", root, inner_tip, 4.2)
    canvas.oval("#C4763A", 50, 100, 19, 34)
    canvas.oval(CREAM, 50, 98, 9, 20)
    canvas.oval("#E2964E", 50, 52, 22, 19)
    canvas.polygon("#E2964E", *_curve((28.5, 56), (42, 90), (58, 90), (71.5, 56)))
    canvas.oval(CREAM, 50, 73, 11.5, 9.5)
    canvas.oval(DARK, 50, 70, 5.4, 3.9)
    _mouth(canvas, 74.5, 3)
    for side in SIDES:
        _eye(canvas, 50 + side * 11.5, 55, 4.2)
        canvas.oval(CREAM, 50 + side * 5, 44, 1.8)
    canvas.oval(CREAM, 50, 39.5, 1.8)


def _bear(canvas: Canvas) -> None:
    canvas.oval("#573826", 50, 100, 40, 32)
    canvas.oval("#D9B283", 50, 99, 15, 13)
    for side in SIDES:
        canvas.oval("#6B452C", 50 + side * 23, 26, 11.5)
        canvas.oval("#C99A6C", 50 + side * 23, 26.5, 6)
    canvas.oval("#7D5234", 50, 50, 30, 28)
    canvas.oval("#7D5234", 50, 58, 33, 22)
    canvas.oval("#E6C496", 50, 62, 15, 13)
    canvas.oval(DARK, 50, 56.5, 7, 5)
    canvas.oval("#6E625E", 48, 54.8, 2.6, 1.2)
    canvas.line(DARK, 1.5, [(50, 60), (50, 64)])
    _mouth(canvas, 64, 4.2)
    for side in SIDES:
        _eye(canvas, 50 + side * 14, 45)
        canvas.oval("#A5644A", 50 + side * 23, 58, 5, 3.4)


def _frog(canvas: Canvas) -> None:
    for side in SIDES:
        canvas.line("#4A9A3C", 15, _mirrored(side, (17, 82), (28, 73)))
    canvas.oval("#5BAE42", 50, 74, 23, 17)
    canvas.oval("#F3F2B8", 50, 77, 13, 13)
    canvas.oval("#74C64C", 50, 50, 35, 21)
    for side in SIDES:
        canvas.oval("#74C64C", 50 + side * 18, 31, 13.5)
        canvas.oval(WHITE, 50 + side * 18, 31, 9.3)
        _eye(canvas, 50 + side * 17, 31.5, 5.8)
        canvas.oval(BLUSH, 50 + side * 26, 54, 5, 3.6)
        canvas.oval("#2F6B2C", 50 + side * 3.5, 45, 1.2)
        canvas.line("#74C64C", 6.5, _mirrored(side, (17, 73), (14, 86)))
        for toe in (8, 14, 20):
            canvas.line("#74C64C", 4, _mirrored(side, (14, 86), (toe, 90)))
    canvas.line("#24522A", 2.6, _curve((31, 51), (50, 68), (69, 51)))


def _otter(canvas: Canvas) -> None:
    canvas.oval("#87593A", 50, 84, 23, 36)
    canvas.oval("#F3E0BE", 50, 72, 15, 22)
    for side in SIDES:
        canvas.oval("#6E462E", 50 + side * 26, 29, 6)
    canvas.oval("#9A6A45", 50, 39, 29, 22)
    canvas.polygon("#FAEBD0", *_curve((22, 45), (28, 69), (72, 69), (78, 45)), (50, 42))
    for side in SIDES:
        canvas.oval("#FAEBD0", 50 + side * 11, 47, 15, 8.5)
        _eye(canvas, 50 + side * 14, 34)
        for root, tip in ((47, 43), (50, 51), (53, 59)):
            canvas.line("#6E462E", 1.1, _mirrored(side, (18, root), (38 - abs(tip - 51) / 3, tip)))
    canvas.polygon(DARK, *_curve((50, 48), (30, 35), (70, 35), (50, 48)))
    _mouth(canvas, 48, 4.2)
    _leaf(canvas, "#F2763A", (31, 74), (64, 72), 6.5)
    canvas.polygon("#F2763A", (60, 72), (72, 64), (72, 79))
    canvas.oval(DARK, 37.5, 72.6, 1.3)
    for x in (43, 57):
        canvas.oval("#5E3A24", x, 79, 5, 4.4)


def _crane(canvas: Canvas) -> None:
    for tip in ((4, 72), (7, 82)):
        _leaf(canvas, "#33303A", (36, 84), tip, 6)
    canvas.oval(WHITE, 40, 89, 28, 19)
    _leaf(canvas, "#DDE2EA", (50, 92), (14, 82), 7)
    neck = _curve((43, 33), (30, 52), (62, 58), (57, 84))
    canvas.line(WHITE, 12.5, neck[12:])
    canvas.line("#33303A", 12.5, neck[:14])
    canvas.polygon("#F2B63C", (56, 25), (92, 39), (54, 37))
    canvas.polygon("#D9952A", (56, 32), (92, 39), (54, 37))
    canvas.oval("#33303A", 46, 30, 14.5, 13.5)
    canvas.oval(WHITE, 44, 28.5, 12.8, 11.5)
    canvas.polygon("#E0483A", *arc(46, 29, 14.5, 212, 335), (47, 21.5))
    _eye(canvas, 48.5, 29, 3.3)


def _salmon(canvas: Canvas) -> None:
    fin = "#B8443E"
    canvas.polygon(fin, (27, 60), (7, 68), (22, 71), (30, 84), (34, 62))
    canvas.polygon(fin, (33, 34), (33, 17), (54, 23))
    canvas.polygon(fin, (38, 56), (45, 66), (48, 52))
    back = _curve((24, 66), (22, 24), (66, 10), (90, 40))
    canvas.polygon("#FFE2D2", *back, *_curve((90, 40), (78, 64), (46, 48), (32, 68)))
    canvas.polygon("#F07462", *back, *_curve((90, 40), (70, 50), (42, 38), (29, 67)))
    canvas.polygon("#6F9C7C", *back[15:], *_curve((90, 40), (80, 48), (68, 46), (62, 36), back[15]))
    _leaf(canvas, fin, (65, 47), (53, 63), 4)
    for x, y in ((35, 42), (41, 34), (44, 40), (50, 30), (53, 36), (58, 30)):
        canvas.oval("#9C3A38", x, y, 1.4)
    canvas.oval(WHITE, 75, 36, 5)
    _eye(canvas, 75.5, 36, 3.4)
    canvas.line("#3E5C4A", 1.4, _curve((88, 42), (84, 46), (79, 44.5)))


def _goat(canvas: Canvas) -> None:
    canvas.oval("#E4DCCB", 50, 102, 27, 34)
    for side in SIDES:
        outer = _curve(*_mirrored(side, (3, 33), (4, 6), (30, 4), (34, 28)))
        inner = _curve(*_mirrored(side, (34, 28), (26, 15), (15, 18), (14, 35)))
        canvas.polygon("#6E5844", *outer, *inner)
        root, tip, inner_tip = _mirrored(side, (13, 41), (42, 52), (37, 50.2))
        _leaf(canvas, CREAM, root, tip, 6.5)
        _leaf(canvas, "#F0B2A6", root, inner_tip, 3)
    _leaf(canvas, "#B9AB92", (50, 68), (50, 97), 7)
    canvas.oval("#FFFDF6", 50, 46, 20, 18)
    canvas.polygon("#FFFDF6", *_curve((30, 47), (36, 91), (64, 91), (70, 47)))
    for x in (44, 50, 56):
        _leaf(canvas, "#E4DCCB", (50, 25), (x, 40), 3)
    canvas.polygon("#D9807A", *_curve((50, 71), (34, 61), (66, 61), (50, 71)))
    _mouth(canvas, 71, 3.6, "#6E5844")
    for side in SIDES:
        _eye(canvas, 50 + side * 11, 50)


def _pond(canvas: Canvas) -> None:
    canvas.box(WATER, 0, 84, 100, 20)
    canvas.line(RIPPLE, 2, [(32, 92), (48, 92)])
    canvas.line(RIPPLE, 2, [(58, 89), (70, 89)])


def _rapids(canvas: Canvas) -> None:
    _pond(canvas)
    for tip in ((42, 73), (51, 69), (61, 74)):
        _leaf(canvas, WATER, (50, 88), tip, 2.4)


Draw = Callable[[Canvas], None]
# The disc's colour, the animal, and any water in front of it.
ANIMAL_ART: dict[Animal, tuple[str, Draw, Draw | None]] = {
    Animal.DUCK: ("#FBEBB0", _duck, _pond),
    Animal.DEER: ("#D3EABB", _deer, None),
    Animal.BEAR: ("#FAD5A5", _bear, None),
    Animal.FROG: ("#FADCE2", _frog, None),
    Animal.OTTER: ("#BFE8DD", _otter, _pond),
    Animal.CRANE: ("#C9BFE8", _crane, None),
    Animal.SALMON: ("#D6EEF6", _salmon, _rapids),
    Animal.GOAT: ("#9FC3E6", _goat, None),
}


def paint_animal(width: int, height: int, animal: Animal, known: bool = True) -> bytes:
    """One that is not yet `known` is a grey silhouette."""
    disc, draw, water = ANIMAL_ART[animal]
    canvas = Canvas(width, height, disc) if known else _Silhouette(width, height, UNKNOWN_DISC)
    canvas.origin = 0, (canvas.bottom - 100) / 2
    draw(canvas)
    if known and water:
        water(canvas)
    return canvas.pixels(corner_radius=50)
