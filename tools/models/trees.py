"""Two trees for each biome. The game tints the foliage; trunks and fruit keep their colours."""

from math import hypot
from random import Random

from tools.models.kit import Material, Model, Point, ring, tinted
from tools.models.shapes import between, fuse, hull, limb, lump, normal, polar

LEAVES = tinted("leaves", 0.92)
DARK = tinted("leaves_dark", 0.76)
LIGHT = tinted("leaves_light", 1.0)
NEEDLES = tinted("needles", 0.92)
DARK_NEEDLES, LIGHT_NEEDLES = tinted("needles_dark", 0.76), tinted("needles_light", 1.0)
FROND, YOUNG_FROND = tinted("frond", 0.86), tinted("frond_young", 1.0)
BARK = Material("bark", "#80583A")

# Crowns, as rings of a count, a radius and a height.
Form = tuple[tuple[int, float, float], ...]
BALL: Form = ((5, 0.72, -0.72), (7, 1.02, -0.1), (5, 0.76, 0.6), (1, 0, 0.95))
DOME: Form = ((6, 0.88, -0.55), (6, 0.96, 0.3), (3, 0.45, 0.88))
PUFF: Form = ((5, 0.9, -0.55), (5, 0.92, 0.4), (1, 0, 0.95))
TUFT: Form = ((4, 1.0, -0.55), (4, 0.9, 0.45), (1, 0, 0.9))
PLATE: Form = ((7, 1.0, 0), (4, 0.62, 1))
SAUCER: Form = ((5, 1.0, 0), (3, 0.55, 1))


def _crown(
    rng: Random, form: Form, at: Point, radius: float, height: float = 0, shaded: bool = False
) -> Model:
    points = lump(at, (radius, radius, height or radius), form, rng)
    return hull(points, DARK, LEAVES, 0.3) if shaded else hull(points, LEAVES, LIGHT, 0.55)


def _trunk(height: float, radius: float = 0.036, bark: Material = BARK) -> Model:
    """A spike whose point is lost in the crown."""
    return limb(bark, ((0, 0, 0), radius), ((0, 0, height), 0))


def _boughs(
    material: Material, radius: float, foot: float, top: float, points: int, turn: float = 0
) -> Model:
    """A skirt whose hem droops to points."""
    hem = [
        (x * 0.76, y * 0.76, z + radius * 0.2) if side % 2 else (x, y, z)
        for side, (x, y, z) in enumerate(ring(radius, foot, points * 2, turn=turn))
    ]
    model = Model()
    model.cone(material, hem, (0, 0, top))
    return model


def oak() -> Model:
    rng = Random(1)
    return fuse(
        _trunk(0.34),
        _crown(rng, DOME, (0, 0.01, 0.29), 0.124),
        _crown(rng, TUFT, (0.064, -0.04, 0.215), 0.088),
        _crown(rng, TUFT, (-0.07, -0.02, 0.215), 0.085, shaded=True),
    )


def pine() -> Model:
    return fuse(
        _trunk(0.3),
        _boughs(DARK_NEEDLES, 0.15, 0.08, 0.33, 6),
        _boughs(NEEDLES, 0.12, 0.2, 0.41, 5, 1),
        _boughs(LIGHT_NEEDLES, 0.082, 0.315, 0.48, 4),
    )


def elder_oak() -> Model:
    rng, bark, roots = Random(5), Material("bark", "#66503C"), Model()
    star = [polar(0.03 if side % 2 else 0.105, side / 8, 0) for side in range(8)]
    roots.cone(bark, star, (0, 0, 0.15))
    return fuse(
        roots,
        _trunk(0.38, 0.058, bark),
        _crown(rng, PUFF, (-0.01, 0.025, 0.335), 0.13, 0.09),
        _crown(rng, TUFT, (0.062, -0.035, 0.26), 0.092, 0.07),
        _crown(rng, SAUCER, (-0.058, -0.025, 0.21), 0.098, 0.09, shaded=True),
    )


def redwood() -> Model:
    """A narrow spire on a tall red trunk."""
    return fuse(
        _trunk(0.44, 0.052, Material("bark", "#B85C34")),
        _boughs(DARK_NEEDLES, 0.125, 0.19, 0.41, 5),
        _boughs(NEEDLES, 0.105, 0.27, 0.47, 5, 1),
        _boughs(LIGHT_NEEDLES, 0.072, 0.37, 0.52, 4),
    )


def acacia() -> Model:
    rng, bark = Random(3), Material("bark", "#6E4B35")
    return fuse(
        limb(bark, ((0, 0, 0), 0.024), ((0.012, 0, 0.13), 0.017), ((-0.05, 0.02, 0.36), 0)),
        limb(bark, ((0.01, 0, 0.1), 0.017), ((0.09, -0.04, 0.28), 0)),
        _crown(rng, PLATE, (-0.025, 0.015, 0.33), 0.135, 0.045),
        _crown(rng, SAUCER, (0.07, -0.035, 0.25), 0.088, 0.035, shaded=True),
    )


def baobab() -> Model:
    rng, bark, bole = Random(4), Material("bark", "#C49A76"), Model()
    belly = ring(0.062, 0.14, 5)
    bole.band(bark, ring(0.066, 0, 5), belly)
    bole.cone(bark, belly, (0, 0, 0.37))
    parts = [bole]
    for turns, z in ((0.0, 0.3), (0.34, 0.335), (0.67, 0.28)):
        parts.append(limb(bark, ((0, 0, 0.17), 0.04), (polar(0.095, turns, z + 0.02), 0)))
        tuft = lump(polar(0.066, turns, z), (0.09, 0.09, 0.055), ((6, 1, 0), (2, 0.35, 1)), rng)
        parts.append(hull(tuft, LEAVES, LIGHT, 0.8))
    return fuse(*parts)


def spruce() -> Model:
    """Snow lies on the spire, and on the shoulder of the tier below."""
    snow, model = Material("needles_snow", "#E4ECF4"), _trunk(0.2)
    model.faces += _boughs(DARK_NEEDLES, 0.13, 0.05, 0.31, 5).faces
    for material, radius, foot, top, sides in (
        (NEEDLES, 0.1, 0.17, 0.39, 6),
        (LIGHT_NEEDLES, 0.07, 0.3, 0.5, 4),
    ):
        hem, tip = ring(radius, foot, sides, turn=0.5), (0.0, 0.0, top)
        line = [between(at, tip, 0.46 if side % 2 else 0.26) for side, at in enumerate(hem)]
        model.band(material, hem, line)
        model.cone(snow, line, tip)
    return model


def fir() -> Model:
    return fuse(
        _trunk(0.2),
        _boughs(DARK_NEEDLES, 0.135, 0.05, 0.27, 5),
        _boughs(NEEDLES, 0.112, 0.15, 0.35, 5, 1),
        _boughs(NEEDLES, 0.086, 0.25, 0.42, 4),
        _boughs(LIGHT_NEEDLES, 0.058, 0.345, 0.49, 3, 1),
    )


def palm() -> Model:
    bark, heart = Material("bark", "#B48E5E"), (0.02, 0.0, 0.36)
    model = limb(bark, ((-0.015, 0, 0), 0.027), ((0.018, 0, 0.18), 0.019), ((0.02, 0, 0.4), 0))
    for frond in range(9):
        # Six spread and droop, and three young ones stand above them.
        young = frond >= 6
        turns = frond / 3 + 0.08 if young else frond / 6
        reach, rise, droop = (0.1, 0.075, 0.06) if young else (0.15, 0.035, -0.06)
        left, spine, right, tip = (
            (heart[0] + x - 0.01, y, heart[2] + z)
            for x, y, z in (
                polar(reach * 0.62, turns + 0.088, rise - 0.035),
                polar(reach * 0.55, turns, rise),
                polar(reach * 0.62, turns - 0.088, rise - 0.035),
                polar(reach, turns, droop),
            )
        )
        model.face(YOUNG_FROND if young else FROND, (spine, tip, left, heart))
        model.face(YOUNG_FROND if young else FROND, (spine, heart, right, tip))
    return model


def kapok() -> Model:
    rng, bark, roots = Random(6), Material("bark", "#BDB196"), Model()
    star = [polar(0.018 if side % 2 else 0.085, side / 6, 0) for side in range(6)]
    roots.cone(bark, star, (0, 0, 0.19))
    return fuse(
        roots,
        _trunk(0.46, 0.038, bark),
        _crown(rng, ((7, 1, 0), (6, 0.76, 0.7), (1, 0, 1)), (0, 0.01, 0.39), 0.14, 0.07),
        _crown(rng, SAUCER, (0.062, -0.04, 0.27), 0.085, 0.05, shaded=True),
        _crown(rng, SAUCER, (-0.065, -0.02, 0.23), 0.085, 0.05, shaded=True),
    )


def cherry() -> Model:
    rng = Random(7)
    return fuse(
        _trunk(0.3, 0.036, Material("bark", "#63403C")),
        _crown(rng, PUFF, polar(0.06, 0, 0.3), 0.098, 0.085),
        _crown(rng, PUFF, polar(0.066, 0.34, 0.26), 0.094, 0.08),
        _crown(rng, PUFF, polar(0.066, 0.67, 0.225), 0.092, 0.078),
    )


def poplar() -> Model:
    form = ((5, 0.55, 0), (6, 1, 0.27), (5, 0.78, 0.7), (2, 0.2, 0.95))
    crown = _crown(Random(8), form, (0, 0, 0.08), 0.112, 0.41)
    return fuse(_trunk(0.3, 0.03, Material("bark", "#A89878")), crown)


def dragon_tree() -> Model:
    """A bristling umbrella on a funnel of branches."""
    bark, model = Material("bark", "#B39A85"), Model()
    model.band(bark, ring(0.04, 0, 3), ring(0.028, 0.15, 3))
    for branch in range(4):
        model.faces += limb(bark, ((0, 0, 0.12), 0.027), (polar(0.12, branch / 4, 0.3), 0)).faces
    hem = [polar(0.115 if side % 2 else 0.15, side / 12, 0.29) for side in range(12)]
    brow = ring(0.088, 0.355, 6, turn=0.5)
    for side in range(6):
        model.face(LEAVES, (hem[side * 2], brow[side], brow[side - 1]))
        model.face(DARK, (brow[side], hem[side * 2], hem[side * 2 + 1], hem[side * 2 - 10]))
    model.cone(LIGHT, brow, (0, 0, 0.385))
    return model


def stone_pine() -> Model:
    rng, bark = Random(9), Material("bark", "#93583E")
    return fuse(
        limb(bark, ((0, 0, 0), 0.026), ((-0.018, 0, 0.17), 0.019), ((0.03, 0, 0.42), 0)),
        _crown(rng, DOME, (0.03, 0.01, 0.385), 0.125, 0.065),
        _crown(rng, PUFF, (-0.065, -0.03, 0.33), 0.088, 0.05, shaded=True),
    )


def maple() -> Model:
    rng = Random(14)
    return fuse(
        _trunk(0.3, 0.036, Material("bark", "#64452F")),
        _crown(rng, BALL, (-0.015, 0.01, 0.27), 0.132, 0.15),
        _crown(rng, PUFF, (0.058, -0.03, 0.225), 0.095, 0.09),
    )


def birch() -> Model:
    rng, white = Random(11), Material("bark", "#F3EEE2")
    trunk = limb(white, ((0, 0, 0.085), 0.021), ((0, 0, 0.44), 0))
    trunk.faces += limb(white, ((0, 0, 0), 0.024), ((0, 0, 0.065), 0.022)).faces
    scar = Material("bark_scar", "#4A433E")
    trunk.faces += limb(scar, ((0, 0, 0.065), 0.022), ((0, 0, 0.085), 0.021)).faces
    return fuse(
        trunk,
        _crown(rng, PUFF, (-0.015, 0, 0.335), 0.118, 0.14),
        _crown(rng, PUFF, (0.06, -0.02, 0.25), 0.085, 0.09),
    )


def cypress() -> Model:
    rng = Random(12)
    flame = ((5, 0.7, 0), (5, 1, 0.26), (5, 0.66, 0.62), (1, 0, 0.98))
    return fuse(
        _trunk(0.15, 0.028),
        _crown(rng, flame, (-0.02, 0, 0.035), 0.095, 0.44),
        _crown(rng, (*flame[:2], flame[3]), (0.06, -0.02, 0.01), 0.06, 0.29, shaded=True),
    )


def apple() -> Model:
    crown = _crown(Random(13), BALL, (0, 0, 0.25), 0.138, 0.128)
    model = fuse(_trunk(0.3), crown)
    for turns, z in ((0.0, 0.3), (0.25, 0.36), (0.5, 0.29), (0.74, 0.34)):
        # Each fruit sits on the nearest face.
        x, y, _ = polar(0.13, turns, z)
        centres = {between(between(a, b), c, 1 / 3): (a, b, c) for _, (a, b, c) in crown.faces}
        at = min(centres, key=lambda p: hypot(p[0] - x, p[1] - y, p[2] - z))
        nx, ny, nz = normal(centres[at])
        out = at[0] + nx * 0.05, at[1] + ny * 0.05, at[2] + nz * 0.05
        model.faces += limb(
            Material("fruit", "#E2402F"), (between(at, out), 0.017), (out, 0), sides=4
        ).faces
    return model


def bush() -> Model:
    return _crown(Random(15), ((5, 1, 0), (4, 0.8, 0.65), (1, 0, 1)), (0, 0, 0), 0.085, 0.1)


def round_far() -> Model:
    model = Model()
    rim = ring(0.155, 0.2, 6)
    model.cone(LEAVES, rim, (0, 0, 0.365))
    return model


def pointed_far() -> Model:
    model = Model()
    model.cone(LEAVES, ring(0.145, 0.04, 5), (0, 0, 0.48))
    return model


def models() -> dict[str, Model]:
    makers = (
        *(oak, pine, elder_oak, redwood, acacia, baobab, spruce, fir, palm, kapok),
        *(cherry, poplar, dragon_tree, stone_pine, maple, birch, cypress, apple),
        *(bush, round_far, pointed_far),
    )
    return {make.__name__: make() for make in makers}
