"""The land, in pieces that each lie round one point where four tiles meet.

A piece is one unit square, so it reaches to the middle of each of those tiles. Land holds all of
`tile`, the south half of an edge, the south-west quarter of a cape, and all but the north-east
quarter of a bay.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import cos, pi, sin
from random import Random

from reforestation.frame import SEA_LEVEL, STEP
from tools.models.kit import Material, Model, Point, Ring, tinted

# A point of an outline, and its outward normal. The land lies to the left.
Outline = list[tuple[float, float, float, float]]
# How far out and how high a row of a cliff is, how rough, and the shade of the strip below it.
Profile = Sequence[tuple[float, float, float, float]]

TOP, TURF = Material("top", "#FFFFFF"), Material("turf", "#EEEEEE")
_RIM, _BROW = -0.066, 0.04
_UNDER_RIM = -0.02  # so that the paint of the land below cannot bleed into sight
TERRACE: Profile = (
    # A dark line and a pale one, which show a step even when its cliff faces away.
    (_RIM, 0.0, 0, 0.55),
    (-0.04, 0.012, 0, 1.0),
    (0.0, 0.01, 0.007, 0.9),
    (0.018, -0.07, 0.016, 0.8),
    (0.018, -0.18, 0.024, 0.66),
    (0.05, -STEP - 0.004, 0.016, 0),
)
COAST: Profile = (
    # It is cut back under the turf.
    (_BROW, -0.02, 0, 0.55),
    (0.05, -0.13, 0.03, 1.0),
    (0.085, -0.28, 0.06, 0.84),
    (0.1, SEA_LEVEL + 0.09, 0.07, 0.55),
    (0.16, SEA_LEVEL, 0.07, 0),
)
_SHADES = 0.55, 0.62, 0.66, 0.7, 0.8, 0.84, 0.9, 1.0
_ROOT = Material("root", "#5A4030")
_BEACH_SQUARES = 4
FAR: Profile = (_RIM, 0.0, 0, 0.8), (0.06, SEA_LEVEL, 0, 0)


def edge(fine: bool) -> Outline:
    return [(x, 0, 0, 1) for x in ((0.5, 0.27, 0.0, -0.24, -0.5) if fine else (0.5, -0.5))]


def headland(*reaches: float) -> Outline:
    """An edge that stands out into the sea by so much at each of its inner points."""
    return [(x, y, 0, 1) for (x, *_), y in zip(edge(True), (0, *reaches, 0), strict=True)]


def _arc(radius: float, fine: bool) -> list[tuple[float, float, float]]:
    angles = [pi / 2 * step / 3 for step in range(4)] if fine else []
    return [(radius, cos(angle), sin(angle)) for angle in angles]


def cape(fine: bool) -> Outline:
    bend = [(r * (c - 1), r * (s - 1), c, s) for r, c, s in _arc(0.25, fine)]
    return [(0, -0.5, 1, 0), *(bend or [(0, 0, 0.7, 0.7)]), (-0.5, 0, 0, 1)]


def bay(fine: bool) -> Outline:
    bend = [(r * (1 - s), r * (1 - c), s, c) for r, c, s in _arc(0.22, fine)]
    return [(0.5, 0, 0, 1), *(bend or [(0, 0, 1, 1)]), (0, 0.5, 1, 0)]


def _row(outline: Outline, out: float, z: float) -> Ring:
    return [(x + nx * out, y + ny * out, z) for x, y, nx, ny in outline]


def top(outline: Outline, out: float) -> Model:
    model = Model()
    east: list[Point] = [(0.5, -0.5, 0)] * (outline[0][0] == 0.5)
    north: list[Point] = [(-0.5, 0.5, 0)] * (outline[-1][1] == 0.5)
    model.face(TOP, [(-0.5, -0.5, 0), *east, *_row(outline, out, 0), *north])
    return model


def brow(outline: Outline, seed: int) -> Model:
    """The top of the coast, where the turf rolls over the edge and hangs in a ragged hem."""
    model, rng = top(outline, _BROW), Random(seed)
    hem = _row(outline, _BROW + 0.06, -0.06)
    hem[1:-1] = [(x, y, z + rng.uniform(-0.055, 0.025)) for x, y, z in hem[1:-1]]
    model.strip(TURF, hem, _row(outline, _BROW, 0))
    return model


def rooted(outline: Outline, seed: int) -> Model:
    """A coast's cliff, with roots that hang from under the turf."""
    model, rng = cliff(outline, COAST, seed), Random(seed)
    for (x, y, nx, ny), (x2, y2, *_) in pairwise(outline):
        if rng.random() < 0.55:
            share, drop, lean = rng.random(), rng.uniform(0.17, 0.3), rng.uniform(-0.05, 0.05)
            x, y = x + (x2 - x) * share + nx * 0.095, y + (y2 - y) * share + ny * 0.095
            tip = x + nx * 0.05 + ny * lean, y + ny * 0.05 - nx * lean, -drop
            model.sheet(_ROOT, [(x + ny * d, y - nx * d, -0.05) for d in (-0.014, 0.014)] + [tip])
    return model


def cliff(outline: Outline, profile: Profile, seed: int) -> Model:
    """Its two ends are smooth, so that any piece meets any other."""
    model, rng, last = Model(), Random(seed), len(outline) - 1
    # A buttress or a gully runs all the way down.
    bulges = [rng.uniform(0.3, 1) * (-1) ** (at + seed) * (0 < at < last) for at in range(last + 1)]
    rows = []
    for number, (out, z, rough, _) in enumerate(profile):
        row = []
        for at, (x, y, nx, ny) in enumerate(outline):
            loose = rough * (0 < at < last)
            reach = out + rough * bulges[at] + loose * rng.uniform(-0.6, 0.6)
            lift = loose * rng.uniform(-1, 1) * (number < len(profile) - 1)
            row.append((x + nx * reach, y + ny * reach, z + lift))
        rows.append(row)
    for (upper, lower), (*_, shade) in zip(pairwise(rows), profile, strict=False):
        for at in range(last):
            # Some faces have weathered darker than their bed.
            near = _SHADES[max(_SHADES.index(shade) - rng.choice((0, 0, 1, 2)) * (last > 2), 0)]
            model.strip(
                tinted(f"cliff{near * 100:.0f}", near), lower[at : at + 2], upper[at : at + 2]
            )
    return model


def tile() -> Model:
    model = Model()
    model.face(TOP, [(-0.5, -0.5, 0), (0.5, -0.5, 0), (0.5, 0.5, 0), (-0.5, 0.5, 0)])
    return model


def beach() -> Model:
    """A level grid, which the shader lifts into the shape of the sand."""
    model, steps = Model(), [at / _BEACH_SQUARES - 0.5 for at in range(_BEACH_SQUARES + 1)]
    for south, north in pairwise(steps):
        rows: list[Ring] = [[(x, y, 0) for x in steps] for y in (south, north)]
        model.strip(Material("sand", "#FFFFFF"), *rows)
    return model


def models() -> dict[str, Model]:
    made = {"tile": tile(), "beach": beach()}
    shapes: dict[str, Callable[[bool], Outline]] = {"edge": edge, "cape": cape, "bay": bay}
    for name, outline in shapes.items():
        made[f"top_{name}"] = top(outline(True), _UNDER_RIM)
        made[f"brow_{name}"] = brow(outline(True), 1)
        made[f"top_{name}_far"] = top(outline(False), _RIM)
        made[f"cliff_{name}_far"] = cliff(outline(False), FAR, 0)
        made[f"cliff_{name}"] = cliff(outline(True), TERRACE, 1)
        made[f"coast_{name}"] = rooted(outline(True), 2)
    made["cliff_edge_2"] = cliff(edge(True), TERRACE, 5)
    made["coast_edge_2"] = rooted(edge(True), 7)
    for number, reaches in enumerate(((0.15, 0.2, 0.05), (-0.04, 0.12, 0.17)), 1):
        made[f"brow_head_{number}"] = brow(headland(*reaches), 10 + number)
        made[f"coast_head_{number}"] = rooted(headland(*reaches), 10 + number)
    return made
