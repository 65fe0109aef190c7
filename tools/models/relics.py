"""What lies about on a barren island, and the dry-stone wall."""

from itertools import pairwise
from math import cos, sin
from random import Random

from tools.models.kit import Material, Model, Point, Ring, ring, tinted
from tools.models.shapes import between, fuse, hull, limb, lump, polar

BLEACHED = Material("dead_wood", "#DDD2BE")
WEATHERED = Material("old_bark", "#86705B")
HEARTWOOD = Material("heartwood", "#E3C998")
MARBLE = Material("marble", "#EBE2CE")
WORN = Material("marble_worn", "#CDBFA5")
BONE = Material("bone", "#F6F0E0")
STONES = [
    Material(f"wall_{number}", colour)
    for number, colour in enumerate(("#7C7E84", "#A8A49C", "#909294", "#B4B1AA"))
]
COPING = [
    Material(f"coping_{number}", colour)
    for number, colour in enumerate(("#C6C3BB", "#A4A5A6", "#B5B0A7"))
]


def dead_tree_1() -> Model:
    fork, crook = (0.018, 0.0, 0.1), (-0.018, 0.01, 0.19)
    left, right = (-0.075, -0.03, 0.15), (0.085, 0.02, 0.17)
    return fuse(
        limb(BLEACHED, ((0, 0, 0), 0.04), (fork, 0.03), (crook, 0.023), ((0.015, 0, 0.31), 0)),
        limb(BLEACHED, (fork, 0.023), (right, 0.018), ((0.1, 0.04, 0.27), 0)),
        limb(BLEACHED, ((0.012, 0, 0.08), 0.022), (left, 0.017), ((-0.11, -0.05, 0.23), 0)),
        limb(BLEACHED, (crook, 0.014), ((-0.06, 0.07, 0.27), 0)),
        limb(BLEACHED, (right, 0.011), ((0.14, -0.03, 0.19), 0)),
        limb(BLEACHED, ((0, 0, 0.02), 0.022), ((0.05, -0.07, 0.001), 0)),
    )


def dead_tree_2() -> Model:
    """Bent by the wind."""
    knee, neck, elbow = (-0.045, 0.0, 0.11), (0.02, 0.01, 0.2), (0.04, -0.05, 0.125)
    return fuse(
        limb(BLEACHED, ((-0.02, 0, 0), 0.042), (knee, 0.032), (neck, 0.024), ((0.13, 0, 0.25), 0)),
        limb(BLEACHED, ((-0.04, 0, 0.09), 0.022), (elbow, 0.017), ((0.11, -0.08, 0.18), 0)),
        limb(BLEACHED, (knee, 0.022), ((-0.08, 0.04, 0.19), 0.017), ((-0.05, 0.07, 0.27), 0)),
        limb(BLEACHED, (neck, 0.015), ((0.025, -0.02, 0.31), 0)),
        limb(BLEACHED, ((-0.02, 0, 0.02), 0.022), ((-0.11, -0.04, 0.001), 0)),
    )


def burnt_stand() -> Model:
    """What a fire left of a grove."""
    model, rng = Model(), Random(9)
    char, ash = Material("char", "#3A3230"), Material("ash", "#8E8680")
    for number, (x, y, top) in enumerate(
        ((0, 0.03, 0.42), (-0.15, -0.04, 0.3), (0.14, 0.09, 0.25), (0.08, -0.13, 0.14))
    ):
        tip = x + rng.uniform(-0.05, 0.05), y + rng.uniform(-0.03, 0.03), top
        waist = between((x, y, 0), tip, 0.45)
        model.faces += limb(char, ((x, y, 0), 0.03), (waist, 0.018)).faces
        model.faces += limb(ash if number % 2 else char, (waist, 0.018), (tip, 0)).faces
        for bough in range(2 - number * 2 // 3):
            start = between((x, y, 0), tip, 0.4 + 0.22 * bough)
            dx, dy, _ = polar(0.1, number * 0.37 + bough * 0.45, 0)
            end = start[0] + dx, start[1] + dy, start[2] + 0.09
            model.faces += limb(char, (start, 0.012), (end, 0)).faces
    return model


def stump() -> Model:
    model = Model()
    roots = [polar(0.052 if side % 2 else 0.1, side / 8, 0) for side in range(8)]
    waist = ring(0.052, 0.03, 8)
    cut = [(x, y, z + x * 0.25) for x, y, z in ring(0.047, 0.08, 8)]
    model.band(WEATHERED, roots, waist)
    model.band(WEATHERED, waist, cut)
    model.face(HEARTWOOD, cut)
    return model


def _drum(side: Material, end: Material, at: Point, length: float, heading: float) -> Model:
    """A six-sided cylinder on its side. `at` is x, y and its radius."""
    c, s, model = cos(heading), sin(heading), Model()
    near, far = (
        [
            (at[0] + x * c - y * s, at[1] + x * s + y * c, z + at[2] * 0.867)
            for y, z, _ in ring(at[2], 0, 6, turn=-1)
        ]
        for x in (-length / 2, length / 2)
    )
    model.strip(side, near, far)
    model.face(end, far)
    model.face(end, near[::-1])
    return model


def log() -> Model:
    return fuse(
        _drum(WEATHERED, HEARTWOOD, (0, 0, 0.04), 0.26, 0.3),
        limb(WEATHERED, ((0.02, 0, 0.04), 0.022), ((0.06, -0.04, 0.125), 0)),
        limb(WEATHERED, ((-0.05, -0.01, 0.04), 0.018), ((-0.06, 0.08, 0.08), 0)),
    )


def _block(side: Material, top: Material, lower: Ring, upper: Ring) -> Model:
    model = Model()
    model.band(side, lower, upper)
    model.face(top, upper)
    return model


def column() -> Model:
    at = -0.055, 0.035
    broken = [(x, y, z + (x - at[0]) * -0.5) for x, y, z in ring(0.04, 0.17, 6, at)]
    return fuse(
        _block(WORN, WORN, ring(0.082, 0, 4, at, 0.5), ring(0.078, 0.03, 4, at, 0.5)),
        _block(MARBLE, WORN, ring(0.045, 0.03, 6, at), broken),
        _drum(MARBLE, WORN, (0.075, -0.055, 0.04), 0.1, 0.7),
    )


def ruin_arch() -> Model:
    """Five stones, from the foot of one pier over to the foot of the other."""
    model = Model()
    outer = (-0.125, 0.0), (-0.12, 0.16), (-0.05, 0.25), (0.05, 0.235), (0.12, 0.15), (0.125, 0.0)
    inner = (-0.068, 0.0), (-0.068, 0.135), (-0.028, 0.19), (0.028, 0.19), (0.068, 0.13), (0.068, 0)
    joints = [
        [(x, -0.028, z), (u, -0.028, w), (u, 0.028, w), (x, 0.028, z)]
        for (x, z), (u, w) in zip(outer, inner, strict=True)
    ]
    for number, (lower, upper) in enumerate(pairwise(joints)):
        model.band(WORN if number % 2 else MARBLE, lower, upper)
    at = 0.06, -0.09
    fallen = _block(WORN, MARBLE, ring(0.042, 0, 4, at, 0.2), ring(0.036, 0.04, 4, at, 0.2))
    return fuse(model, fallen)


def bones() -> Model:
    """Pairs of ribs arch down from a spine, behind a skull."""
    model = limb(
        BONE,
        ((-0.1, 0, 0.02), 0.012),
        ((-0.035, 0, 0.072), 0.015),
        ((0.075, 0, 0.052), 0.012),
        ((0.16, 0.02, 0.004), 0),
    )
    for x, size in ((-0.035, 1.0), (0.02, 0.92), (0.075, 0.7)):
        for way in (-1, 1):
            root, tip = (x, 0.0, 0.07 * size), (x + 0.03, way * 0.09 * size, 0.0)
            left, right = ((x + dx, way * 0.062 * size, 0.066 * size) for dx in (-0.008, 0.022))
            model.sheet(BONE, (left, root, right, tip))
    skull = lump((-0.11, 0, 0), (0.05, 0.036, 0.045), ((5, 1, 0), (3, 0.6, 1)), Random(2))
    return fuse(model, hull(skull, BONE, BONE))


def cartwheel() -> Model:
    """It lies tilted on its hub."""
    flat, wood = Model(), Material("cart_wood", "#7C5A3E")
    outer, inner = ring(0.115, 0.016, 8), ring(0.086, 0.016, 8)
    flat.band(wood, outer, inner)
    flat.band(Material("iron", "#57514E"), ring(0.115, 0, 8), outer)
    for spoke in range(3):
        turns = (spoke / 6 + offset for offset in (-0.016, 0.016, 0.484, 0.516))
        flat.face(wood, [polar(0.094, turn, 0.013 - spoke * 0.001) for turn in turns])
    flat.cone(HEARTWOOD, ring(0.028, 0.013, 5), (0, 0, 0.04))
    model = Model()
    model.add(flat, lambda p: (p[0], p[1], p[2] + (p[1] + 0.115) * 0.2))
    return model


def driftwood() -> Model:
    fork, grey = (-0.01, 0.015, 0.03), Material("driftwood", "#C4B9A8")
    butt = (-0.13, -0.02, 0.022)
    return fuse(
        limb(
            grey,
            ((-0.155, -0.015, 0.03), 0),
            (butt, 0.028),
            (fork, 0.021),
            ((0.07, -0.02, 0.018), 0.016),
            ((0.16, -0.01, 0.05), 0),
            sides=4,
        ),
        limb(grey, (fork, 0.017), ((0.045, 0.065, 0.04), 0.012), ((0.11, 0.085, 0.02), 0)),
        limb(grey, (between(butt, fork, 0.3), 0.016), ((-0.08, -0.06, 0.09), 0)),
    )


def pebbles() -> Model:
    rng, stone, form = Random(3), tinted("stone"), ((5, 1, 0), (3, 0.62, 1))
    places = (-0.04, 0.02, 0.062), (0.06, -0.02, 0.042), (-0.01, -0.08, 0.03), (0.06, 0.08, 0.026)
    lumps = (lump((x, y, 0), (r, r * 0.85, r * 0.7), form, rng) for x, y, r in places)
    return fuse(*(hull(points, stone, stone) for points in lumps))


def starfish() -> Model:
    model = Model()
    rim = [polar(0.036 if point % 2 else 0.105, point / 10, 0.004) for point in range(10)]
    model.cone(Material("starfish", "#F2764A"), rim, (0, 0, 0.034))
    return model


def shell() -> Model:
    """A scallop, whose ribs fan out from its hinge."""
    model, ribs = Model(), (Material("shell", "#FFF1E4"), Material("shell_rib", "#F2B9A6"))
    rim = [polar(0.13, 0.09 + rib * 0.32 / 6, 0.002) for rib in range(7)]
    for rib, (a, b) in enumerate(pairwise(rim)):
        crown = [(x * 0.55, y * 0.55, 0.035) for x, y, _ in (a, b)]
        model.face(ribs[rib % 2], ((0, 0, 0.004), *crown))
        model.face(ribs[rib % 2], (crown[0], a, b, crown[1]))
    return model


def seaweed() -> Model:
    """Fronds, all left lying one way by the ebb."""
    rng, weed = Random(5), Material("seaweed", "#6B6232")
    ends = (polar(rng.uniform(0.17, 0.26), frond * 0.04, 0.004) for frond in range(-2, 3))
    root = -0.1, 0.0, 0.012
    return fuse(
        *(
            limb(weed, (root, 0.008), ((x / 2 - 0.1, y * 0.7, 0.014), 0.02), ((x - 0.1, y, z), 0))
            for x, y, z in ends
        )
    )


def _section(x: float, half: float, top: float, skew: float) -> Ring:
    """Across a slab: up the back, over the top and down the front. Square at a wall's end."""
    skew *= abs(x) < 0.5
    back, front = x + skew, x - skew
    return [
        (back, half, 0.088),
        (back, half * 0.8, top),
        (front, -half * 0.8, top),
        (front, -half, 0.088),
    ]


def wall() -> Model:
    """Two courses with staggered, slanting joints, under slabs that lie a little askew."""
    model = Model()
    # A joint is its x at the bottom and its x at the top.
    lower = (-0.5, -0.5), (-0.27, -0.25), (0.01, -0.02), (0.22, 0.245), (0.5, 0.5)
    upper = (-0.5, -0.5), (-0.37, -0.39), (-0.14, -0.12), (0.12, 0.1), (0.35, 0.37), (0.5, 0.5)
    courses = (
        ((0.0425, 0.0), (0.037, 0.047), lower, (2, 1, 0, 1)),
        ((0.037, 0.047), (0.033, 0.09), upper, (3, 0, 3, 2, 3)),
    )
    for (wide, low), (narrow, high), joints, shades in courses:
        for ((a, d), (b, c)), shade in zip(pairwise(joints), shades, strict=True):
            side = [(a, -wide, low), (b, -wide, low), (c, -narrow, high), (d, -narrow, high)]
            model.face(STONES[shade], side)
            model.face(STONES[shade], [(x, -y, z) for x, y, z in side[::-1]])
    rng = Random(4)
    for number, (a, b) in enumerate(pairwise((-0.5, -0.33, -0.18, 0.02, 0.17, 0.32, 0.5))):
        # Every other slab is larger and has ends, which hide the open ends of its neighbours.
        large = number % 2
        half, top = (0.0425, 0.12) if large else (0.036, 0.111)
        left, right = (
            _section(x, half, top - rng.uniform(0, 0.006), sin(x * 37) * 0.014) for x in (a, b)
        )
        paint = COPING[number % 3]
        model.strip(paint, left, right)
        if large:
            model.face(paint, left[::-1])
            model.face(paint, right)
    for x in (-0.5, 0.5):
        end = [(x, 0.0425, 0.0), (x, 0.032, 0.104), (x, -0.032, 0.104), (x, -0.0425, 0.0)]
        model.face(STONES[2], end if x > 0 else end[::-1])
    return model


def wall_post() -> Model:
    model = Model()
    eaves = ring(0.0848, 0.145, 4, turn=0.5)
    model.band(STONES[2], ring(0.08, 0, 4, turn=0.5), ring(0.072, 0.12, 4, turn=0.5))
    model.band(COPING[1], ring(0.0848, 0.115, 4, turn=0.5), eaves)
    model.cone(COPING[0], eaves, (0, 0, 0.16))
    return model


def wall_far() -> Model:
    model = Model()
    profile = (0.0425, 0.0), (0.036, 0.12), (-0.036, 0.12), (-0.0425, 0.0)
    model.strip(STONES[1], *([(x, y, z) for y, z in profile] for x in (-0.5, 0.5)))
    return model


def bramble() -> Model:
    model = Model()
    for spike in range(5):
        x, y, _ = polar(0.016 if spike else 0, spike / 4, 0)
        tip = polar(0.075, spike / 4 + 0.04, 0.05 + spike * 0.006) if spike else (0.005, 0, 0.1)
        model.cone(tinted("grass"), ring(0.028, 0, 3, (x, y), spike * 0.75), tip)
    return model


def models() -> dict[str, Model]:
    makers = (
        *(dead_tree_1, dead_tree_2, burnt_stand, stump, log, column, ruin_arch, bones, cartwheel),
        *(starfish, shell, seaweed, driftwood, pebbles, wall, wall_post, wall_far, bramble),
    )
    return {make.__name__: make() for make in makers}
