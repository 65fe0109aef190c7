"""The wilder landmarks. `landmarks.models` includes them."""

from itertools import pairwise
from random import Random

from tools.models.building import (
    CREAM,
    DARK,
    LAMP,
    PLANK,
    RED,
    WOOD,
    crag,
    crown,
    dust,
    lantern,
    lump,
    oblong,
    pane,
    placed,
    pole,
    shaded,
    spike,
    stairs,
    trimmed,
    tube,
    turret,
)
from tools.models.kit import Material, Model, Point, Ring, ring, roughen

CRATER = (0.0, 0.05, 1.0)


def great_tree() -> Model:
    model, moss = Model(), Material("moss", "#6FA648")
    grey, bark = Material("crag", "#8B948E"), Material("bark", "#96694A")
    crag(model, 2, [(0.68, 0, moss), (0.55, 0.22, grey), (0.38, 0.33, moss)], 9)
    trunk = [
        (0, 0.05, 0.3, 0.28),
        (0.02, 0.05, 0.56, 0.19),
        (-0.03, 0.08, 0.9, 0.16),
        (0, 0.12, 1.25, 0.2),
    ]
    tube(model, bark, trunk, 6)
    root = (
        (0.1, 0, 0.46, 0.14),
        (0.35, 8, 0.32, 0.09),
        (0.53, -6, 0.2, 0.075),
        (0.7, 6, -0.01, 0.04),
    )
    for at, angle in enumerate((-136, -48, -2, 52, 112, 172)):
        path = [
            (*placed((0, 0.02, z), angle + bend * (-1) ** at)((out, 0, 0)), radius)
            for out, bend, z, radius in root
        ]
        tube(model, bark, path, 4)
    for side in (-1, 1):
        tube(
            model,
            bark,
            [(0, 0.06, 0.75, 0.12), (side * 0.33, 0, 0.96, 0.07), (side * 0.5, 0.05, 1.2, 0)],
            3,
        )
    deep, mid, light = (
        Material(f"canopy_{at}", c) for at, c in enumerate(("#2F7D46", "#4A9C48", "#7DBB4E"))
    )
    crown(model, light, (-0.12, 0.12, 1.48), 0.33, 0.76)
    crown(model, shaded(light, 0.9), (0.24, 0.24, 1.46), 0.26, 0.8, 5)
    crown(model, mid, (-0.46, 0.06, 1.22), 0.3, 0.75)
    crown(model, mid, (0.45, 0.08, 1.28), 0.31, 0.75)
    crown(model, deep, (0.05, 0.46, 1.22), 0.33, 0.75, 5)
    crown(model, shaded(mid, 1.1), (0.14, -0.13, 1.29), 0.21, 0.75, 5)
    for x, y, z in (
        (-0.55, -0.12, 0.76),
        (0.56, -0.1, 0.82),
        (-0.27, -0.16, 0.7),
        (0.2, 0.6, 0.78),
    ):
        lantern(model, (x, y, z), 0.048)
        spike(model, DARK, (x, y, 1.15), (x, y, z + 0.06), 0.012)
    pane(model, LAMP, (0, 0.05, 0.33), (0.11, 0.17), 0, 0.315, True)
    pane(model, LAMP, (0, 0.05, 0.66), (0.05, 0.08), 0, 0.18, True)
    stairs(model, PLANK, (0, -0.36, 0.345), (0.13, 0.4, 0.345), 3)
    for x, y, z, size in ((0.44, -0.16, 0.26, 0.075), (-0.44, -0.14, 0.26, 0.06)):
        spike(model, CREAM, (x, y, z), (x, y, z + size * 2), size * 0.5)
        model.cone(RED, ring(size, z + size * 1.4, 5, (x, y)), (x, y, z + size * 2.1))
    return model


def sea_arch() -> Model:
    model, rng = Model(), Random(6)
    sand, straw = Material("sand", "#EFCB8C"), Material("straw", "#D9BC5A")
    rust, ochre, buff = (
        Material(f"band_{at}", c) for at, c in enumerate(("#BC5334", "#DE8146", "#F2BC84"))
    )
    # The sea runs between two banks of sand.
    for side in (-1, 1):
        crag(model, 9 + side, [(0.31, 0, sand), (0.25, 0.05, sand)], 9, (side * 0.42, 0), 1.8)

    def level(x: float, z: float, long: float, deep: float, sides: int) -> Ring:
        points = [(x + a * long, b * deep, z + a * 0.02) for a, b, _ in ring(1, 0, sides, turn=0.5)]
        return roughen(points, 0.022, rng, 0.5)

    heights, paints = (0.02, 0.22, 0.32, 0.56, 0.66, 0.9), (rust, buff, ochre, buff, rust)
    for side, bulk in ((-1, 1.1), (1, 0.86)):
        shape = (0.42, 0.27), (0.44, 0.21), (0.44, 0.21), (0.43, 0.17), (0.38, 0.2), (0.24, 0.31)
        rings = [
            level(side * x, z, r * bulk, min(r, 0.25 - z * 0.07) * bulk, 6)
            for (x, r), z in zip(shape, heights, strict=True)
        ]
        for paint, (lower, upper) in zip(paints, pairwise(rings), strict=True):
            model.band(paint, lower, upper)
        model.face(rust, rings[-1])
    span = [
        level(-0.04, z, long, deep, 10)
        for z, long, deep in (
            (0.86, 0.54, 0.19),
            (0.97, 0.54, 0.21),
            (1.03, 0.49, 0.19),
            (1.1, 0.43, 0.15),
        )
    ]
    for paint, (lower, upper) in zip((ochre, buff, rust), pairwise(span), strict=True):
        model.band(paint, lower, upper)
    model.cone(straw, span[-1], (-0.04, 0, 1.15))
    tube(
        model, WOOD, [(-0.24, 0, 1.08, 0.04), (-0.2, 0, 1.27, 0.028), (-0.33, 0.02, 1.48, 0.018)], 3
    )
    spike(model, WOOD, (-0.2, 0, 1.25), (-0.03, 0.05, 1.45), 0.026)
    lump(model, Material("acacia", "#86A63C"), (-0.34, 0.04, 1.47), 0.25, 0.36, 7)
    lump(model, Material("acacia_low", "#6B9238"), (-0.04, 0.07, 1.4), 0.17, 0.4, 6)
    turret(model, (0.27, -0.01), 6, [(0.06, 1.1, WOOD), (0.095, 1.17, WOOD), (0, 1.13, PLANK)])
    for x, y in ((0.245, -0.01), (0.3, 0)):
        model.blob(CREAM, (x, y, 1.175), 0.032, sides=4, layers=1)
    lump(model, rust, (-0.36, -0.42, 0), 0.14, 1.2)
    lump(model, rust, (0.08, -0.64, 0), 0.08)
    lump(model, rust, (-0.14, 0.62, 0), 0.1)
    lump(model, ochre, (0.46, -0.36, 0), 0.11, 1.8)
    lump(model, ochre, (0.3, 0.5, 0), 0.14, 2.2)
    lump(model, Material("acacia", "#86A63C"), (-0.54, -0.27, 0.02), 0.08)
    return model


def _palm(model: Model, foot: Point, top: Point) -> None:
    pole(model, PLANK, foot, top, 0.022)
    for at in range(6):
        paint, move = (
            shaded(Material("frond", "#4DBB4A"), (1, 0.85)[at % 2]),
            placed(top, at * 60 + 15),
        )
        outline = (0, 0, 0), (0.11, -0.05, 0.045), (0.24, 0, -0.04), (0.11, 0.05, 0.045)
        root, left, tip, right = map(move, outline)
        model.face(paint, (left, tip, right, root))


def temple() -> Model:
    model, jungle = Model(), Material("jungle", "#3E9E4A")
    karst, pale = Material("karst", "#BFC0B0"), Material("pale", "#E2D8B8")
    gold, roof = Material("gold", "#FFE08A"), Material("roof", "#F2B43A")
    sand = Material("sand", "#E6D6A4")
    crag(model, 14, [(0.71, 0, sand), (0.6, 0.07, sand)], 10)
    stack = [
        (0.42, 0.05, jungle),
        (0.47, 0.3, shaded(karst, 0.85)),
        (0.44, 0.52, karst),
        (0.38, 0.6, jungle),
    ]
    crag(model, 7, stack, 8, (0, 0.1))
    turret(model, (0, 0.1), 4, [(0.34, 0.58, pale), (0.32, 0.66, pale)], lid=True)
    for z, half, eave in ((0.66, 0.16, 0.25), (0.98, 0.12, 0.19), (1.26, 0.08, 0.135)):
        centre, tall = (0, 0.1, z), 0.15 + half * 0.5
        model.band(
            RED,
            oblong(centre, half * 2, half * 2),
            oblong(centre, half * 2, half * 2, 0, tall + 0.04),
        )
        # The corners of each roof turn up.
        square = (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)
        rim = [(x * eave, 0.1 + y * eave, z + tall + abs(x * y) * 0.04 - 0.01) for x, y in square]
        rim = [
            (x * (1 if at % 2 == 0 else 0.88), 0.1 + (y - 0.1) * (1 if at % 2 == 0 else 0.88), h)
            for at, (x, y, h) in enumerate(rim)
        ]
        model.cone(roof, rim, (0, 0.1, z + tall + 0.14))
        for turn in (0, 90, 180, 270):
            pane(model, LAMP if turn == 0 else DARK, centre, (half * 0.7, tall * 0.65), turn, half)
    spike(model, gold, (0, 0.1, 1.53), (0, 0.1, 1.7), 0.035)
    stairs(model, pale, (0, -0.26, 0.61), (0.15, 0.44, 0.56), 7)
    for x in (-0.14, 0.14):
        lantern(model, (x, -0.57, 0.1), 0.038)
    for x, y, z, size, share in (
        (-0.33, -0.05, 0.54, 0.14, 0.8),
        (0.3, 0.33, 0.55, 0.16, 0.85),
        (0.27, -0.15, 0.54, 0.1, 1.2),
        (-0.36, -0.34, 0.06, 0.14, 1.15),
        (-0.25, 0.36, 0.55, 0.14, 1.15),
    ):
        lump(model, shaded(jungle, share), (x, y, z), size)
    for x, y, z in ((-0.22, -0.3, 0.2), (0.2, -0.31, 0.26), (-0.41, -0.13, 0.16), (0.1, 0.58, 0.2)):
        spike(model, shaded(jungle, 0.8), (x * 0.9, y * 0.86, 0.56), (x * 1.08, y * 1.1, z), 0.065)
    lump(model, karst, (-0.55, 0.22, 0), 0.14, 3)
    dust(model, karst, jungle, 0.6, 0.2)
    lump(model, shaded(jungle, 1.15), (0.42, 0.36, 0.05), 0.15)
    lump(model, Material("orchid", "#F272A8"), (0.25, -0.42, 0.06), 0.075)
    lump(model, karst, (0.5, -0.44, 0), 0.12, 1.2)
    lump(model, shaded(jungle, 0.85), (-0.48, -0.16, 0.05), 0.11)
    lump(model, karst, (-0.36, -0.54, 0), 0.1)
    _palm(model, (0.44, -0.28, 0.06), (0.56, -0.3, 0.48))
    _palm(model, (-0.32, 0.2, 0.58), (-0.46, 0.24, 1.02))
    return model


def volcano() -> Model:
    model, rng, sides = Model(), Random(3), 14
    basalt, ash = Material("basalt", "#4A4350"), Material("ash", "#665A66")
    lava, scorched = Material("lamp", "#FF7A26"), Material("scorched", "#7E4038")
    x, y, top = CRATER
    rings = []
    slope = (0.73, 0), (0.62, 0.1), (0.49, 0.25), (0.38, 0.5), (0.29, 0.78), (0.235, top + 0.05)
    for (radius, z), twist in zip(slope, (0.3, 0.5, 0.2, 0.5, 0.25, 0.35), strict=True):
        # Every other line down the cone is a winding gully.
        outline = roughen(ring(radius, 0, sides, turn=twist), radius * 0.07, rng)
        rings.append(
            [
                (
                    x + a * (1 - at % 2 * 0.1),
                    y * z + b * (1 - at % 2 * 0.1),
                    z * (1 - at % 2 * 0.04),
                )
                for at, (a, b, _) in enumerate(outline)
            ]
        )
    paints = shaded(basalt, 0.8), basalt, basalt, ash, scorched
    for paint, (lower, upper) in zip(paints, pairwise(rings), strict=True):
        model.band(paint, lower, upper)
    lake = ring(0.17, top - 0.01, sides, (x, y), 0.3)
    model.band(shaded(scorched, 0.7), rings[-1], lake)
    model.face(lava, lake)
    # Lava lies in the gullies, just clear of the rock.
    for gully, lowest in ((9, 0), (11, 2), (13, 0), (3, 0), (7, 3), (5, 2)):
        left, middle, right = (
            [
                _between(points[gully], points[(gully + side) % sides], share)
                for points, share in zip(rings, (0.55, 0.3, 0.17, 0.34, 0.22, 0.45), strict=True)
            ][lowest:]
            for side in (-1, 0, 1)
        )
        if lowest:
            left[0] = right[0] = middle[0]
        model.strip(lava, middle, left)
        model.strip(lava, right, middle)
    for a, b, tall in (
        (0.52, -0.42, 0.26),
        (0.63, -0.33, 0.17),
        (0.5, -0.55, 0.11),
        (-0.64, -0.2, 0.2),
        (-0.62, -0.34, 0.1),
    ):
        turret(model, (a, b), 6, [(0.075, 0, basalt), (0.075, tall, basalt)], lid=True)
    dust(model, basalt, shaded(ash, 1.25), 0.99)
    vent = [(0.2, 0.1, basalt), (0.09, 0.48, ash), (0.06, 0.45, scorched), (0, 0.46, lava)]
    turret(model, (-0.45, 0.3), 6, vent)
    # A little red gate at the shore gives the mountain its size.
    for side in (-1, 1):
        pole(model, RED, (0.06 + side * 0.075, -0.74, 0), (0.06 + side * 0.065, -0.74, 0.23), 0.018)
    model.loft(
        RED, oblong((0.06, -0.74, 0.22), 0.2, 0.035), oblong((0.06, -0.74, 0.255), 0.26, 0.045)
    )
    pole(model, RED, (-0.03, -0.74, 0.17), (0.15, -0.74, 0.17), 0.013)
    return model


def _between(start: Point, end: Point, share: float) -> Point:
    x, y, z = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return x * 1.025, y * 1.025, z + 0.008


def models() -> dict[str, Model]:
    return {make.__name__: trimmed(make()) for make in (great_tree, sea_arch, temple, volcano)}
