"""Where people lived, and live again once an island is green, and how landmarks are mended."""

from itertools import pairwise
from random import Random

from tools.models.building import (
    CREAM,
    DARK,
    LAMP,
    PLANK,
    RED,
    WOOD,
    box,
    house,
    lantern,
    lump,
    pane,
    placed,
    pole,
    shaded,
    spike,
    turret,
)
from tools.models.kit import Material, Model, ring

_STONE, _THATCH = Material("masonry", "#D8CCB4"), Material("thatch", "#D9A850")
_TILE, _SLATE = Material("tile", "#D4573A"), Material("slate", "#4A6A92")
CHIMNEY = 0.1, 0.03, 0.42  # every one has its smoke there


def _lamp_post(model: Model, x: float, y: float) -> None:
    spike(model, DARK, (x, y, 0), (x, y, 0.3), 0.012)
    lantern(model, (x, y, 0.15), 0.02)


def _chimney(model: Model, foot: float) -> None:
    x, y, top = CHIMNEY
    box(model, shaded(_STONE, 0.8), (x, y, foot), (0.055, 0.055, top - foot))


def _windows(model: Model, half: tuple[float, float], z: float, *across: float) -> None:
    for turn in 0, 180:
        for x in across:
            pane(model, LAMP, (x, 0, z), (0.05, 0.06), turn, half[1])
    for turn in 90, 270:
        pane(model, LAMP, (0, 0, z), (0.055, 0.06), turn, half[0])


def cottage() -> Model:
    model = house((0.4, 0.26, 0.18), [shaded(_STONE, 0.85), CREAM, CREAM], _TILE, 0.62)
    _windows(model, (0.2, 0.13), 0.07, -0.125, 0.125)
    pane(model, Material("door", "#2F7E78"), (0, 0, 0), (0.07, 0.13), 0, 0.13, arched=True)
    _chimney(model, 0)
    model.add(house((0.13, 0.15, 0.1), [PLANK], _TILE), placed((-0.255, 0.03, 0)))
    _lamp_post(model, 0.22, -0.22)
    return model


def tower() -> Model:
    model, at = Model(), (-0.08, 0.02)
    courses = [(0.145 - 0.006 * n, n * 0.1, shaded(_STONE, 1 - n % 2 * 0.12)) for n in range(6)]
    turret(model, at, 8, courses)
    turret(model, at, 8, [(0.16, 0.49, _SLATE), (0, 0.72, _SLATE)])
    pane(model, WOOD, (*at, 0), (0.07, 0.13), 0, 0.134, arched=True)
    for turn in 0, 90, 180, 270:
        pane(model, LAMP, (*at, 0.34), (0.045, 0.08), turn, 0.116, arched=True)
    wing = house((0.22, 0.19, 0.15), [CREAM], RED)
    _windows(wing, (0.11, 0.095), 0.05, 0.03)
    model.add(wing, placed((0.13, 0, 0)))
    _chimney(model, 0.1)
    _lamp_post(model, -0.24, -0.2)
    return model


def longhouse() -> Model:
    model = house((0.48, 0.24, 0.15), [_STONE, PLANK, shaded(PLANK, 0.85)], _THATCH, 0.85)
    _windows(model, (0.24, 0.12), 0.055, -0.16, 0.04, 0.16)
    pane(model, RED, (-0.06, 0, 0), (0.065, 0.12), 0, 0.12)
    _chimney(model, 0)
    posts = [(x, -0.25) for x in (-0.26, -0.14, -0.02)]
    for x, y in posts:
        spike(model, WOOD, (x, y, 0), (x, y, 0.1), 0.014)
    for (a, b), (c, d) in pairwise(posts):
        pole(model, PLANK, (a, b, 0.05), (c, d, 0.05), 0.007)
    _lamp_post(model, 0.2, -0.22)
    return model


def rubble() -> Model:
    model, rng = Model(), Random(5)
    for x, y, _ in ring(0.3, 0, 7):
        out, size = rng.uniform(0.7, 1.15), rng.uniform(0.04, 0.075)
        paint = shaded(_STONE, rng.choice((0.62, 0.76)))
        if rng.random() < 0.6:
            box(
                model,
                paint,
                (x * out, y * out, 0),
                (size * 1.4, size, size * 0.7),
                rng.random() * 180,
            )
        else:
            lump(model, paint, (x * out, y * out, 0), size, sides=4)
    return model


def scaffold() -> Model:
    """One unit high, and stretched to the height that the work has reached."""
    model = Model()
    corners = [(-0.16, -0.1), (0.16, -0.1), (0.16, 0.06), (-0.16, 0.06)]
    for x, y in corners:
        pole(model, PLANK, (x, y, 0), (x, y, 1.08), 0.013)
    for z in 0.45, 0.92:
        box(model, PLANK, (0, -0.02, z), (0.38, 0.17, 0.022))
    pole(model, WOOD, (-0.16, -0.11, 0.02), (0.16, -0.11, 0.45), 0.01)
    pole(model, WOOD, (0.16, -0.11, 0.47), (-0.16, -0.11, 0.92), 0.01)
    model.sheet(RED, [(0.16, -0.1, 1.08), (0.16, -0.1, 0.98), (0.3, -0.12, 1.03)])
    return model


def models() -> dict[str, Model]:
    return {make.__name__: make() for make in (cottage, tower, longhouse, rubble, scaffold)}
