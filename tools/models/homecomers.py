"""The animals that come home in an expedition, other than the biomes' own. All face +x."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, radians, sin

from tools.models.building import CREAM, DARK, RED, dust, spike, trimmed, tube
from tools.models.kit import Material, Model, Point, ring

Slice = tuple[float, float, float]  # x, z and a radius.

WHITE = Material("white", "#FFFDF6")


def _trunk(
    model: Model,
    paint: Material | Sequence[Material],
    slices: Sequence[Slice],
    sides: int = 6,
    wide: float = 1,
) -> None:
    tube(model, paint, [(x, 0, z, radius) for x, z, radius in slices], sides, wide, closed=True)


def _on_both_sides(model: Model, left: Model) -> None:
    model.faces += left.faces
    for material, points in left.faces:
        model.face(material, [(x, -y, z) for x, y, z in points[::-1]])


def _bead(model: Model, material: Material, at: Point, radius: float) -> None:
    """Eight triangles: an eye or a nose."""
    model.blob(material, at, radius, sides=4, layers=1)


def _dome(model: Model, material: Material, at: Point, rise: Point, radius: float) -> None:
    """Round, and one-sided: a pupil or the inside of an ear."""
    x, y, z = (a + b for a, b in zip(at, rise, strict=True))
    tube(model, material, [(*at, radius), (x, y, z, 0)], 6)


def _looking_up(model: Model, head: Model, at: Point, degrees: float) -> None:
    """The camera is overhead, so a level head would hide its face."""
    c, s = cos(radians(degrees)), sin(radians(degrees))
    x, y, z = at
    model.add(head, lambda p: (x + p[0] * c - p[2] * s, y + p[1], z + p[0] * s + p[2] * c))


def bear() -> Model:
    model, left = Model(), Model()
    fur, face = Material("fur", "#8A5634"), Material("face", "#A66E42")
    paw, muzzle = Material("paw", "#643F28"), Material("muzzle", "#F2D4A4")
    slices = [(-0.16, 0.125, 0.05), (-0.105, 0.13, 0.098), (0.02, 0.14, 0.098), (0.09, 0.15, 0.06)]
    _trunk(model, fur, slices, 7)
    _bead(model, paw, (-0.168, 0, 0.15), 0.026)
    for x in (-0.095, 0.04):
        tube(left, paw, [(x + 0.008, 0.058, 0, 0.04), (x, 0.05, 0.11, 0.048)], 4)
    _on_both_sides(model, left)
    head, left = Model(), Model()
    head.blob(face, (0, 0, 0), 0.088, (0.9, 1.08, 0.95), 8, 3)
    _trunk(head, muzzle, [(0.055, -0.018, 0.046), (0.108, -0.018, 0.032)])
    _bead(head, DARK, (0.108, 0, -0.002), 0.021)
    left.blob(fur, (-0.004, 0.066, 0.072), 0.035, (0.6, 1, 1), 5, 2)
    _dome(left, muzzle, (0.015, 0.068, 0.076), (0.005, 0, 0), 0.018)
    _dome(left, DARK, (0.063, 0.038, 0.03), (0.007, 0.003, 0.003), 0.013)
    _on_both_sides(head, left)
    _looking_up(model, head, (0.125, 0, 0.205), 18)
    return trimmed(model)


def frog() -> Model:
    model, left = Model(), Model()
    skin, leg = Material("skin", "#A4E640"), Material("leg", "#80D038")
    throat = Material("throat", "#FBF6B8")
    _trunk(
        model, skin, [(-0.08, 0.022, 0.018), (-0.04, 0.04, 0.046), (0.025, 0.065, 0.044)], 6, 1.2
    )
    # The head is turned on a lathe, and one thin course of it is the mouth.
    courses = (0.052, 0.046), (0.057, 0.072), (0.055, 0.079), (0.048, 0.098), (0.026, 0.116)
    rings = [[(x + 0.035, y * 1.25, z) for x, y, z in ring(*course, 8)] for course in courses]
    mouth = Material("mouth", "#2F6B2C")
    for front, (lower, upper) in zip((throat, mouth, skin, skin), pairwise(rings), strict=True):
        model.strip(front, lower[-2:] + lower[:3], upper[-2:] + upper[:3])
        model.strip(skin, lower[2:-1], upper[2:-1])
    model.face(skin, rings[-1])
    left.blob(skin, (0.03, 0.038, 0.122), 0.03, sides=5, layers=2)
    _dome(left, WHITE, (0.05, 0.043, 0.135), (0.006, 0.002, 0.004), 0.023)
    _dome(left, DARK, (0.054, 0.044, 0.138), (0.006, 0.002, 0.004), 0.014)
    thigh = [(-0.06, 0.03, 0.02, 0.02), (-0.025, 0.07, 0.042, 0.032), (0.012, 0.09, 0.05, 0.008)]
    tube(left, leg, thigh, 4, closed=True)
    tube(left, leg, [(0.055, 0.045, 0, 0.01), (0.035, 0.04, 0.06, 0.014)], 3)
    toe = Material("toe", "#FFB52E")
    for x, y, reach in ((0.05, 0.043, 0.04), (-0.03, 0.08, 0.06)):
        for dx, dy in ((1, -0.1), (0.8, 0.55), (0.25, 0.9)):
            spike(left, toe, (x, y, 0.006), (x + dx * reach, y + dy * reach, 0.003), 0.011)
    _on_both_sides(model, left)
    return trimmed(model)


def salmon() -> Model:
    """Centred on the origin, and whole underneath, as it leaps."""
    model, left = Model(), Model()
    flank, head = Material("flank", "#F0604E"), Material("head", "#6F9C6C")
    belly, fin = Material("belly", "#FFD9C6"), Material("fin", "#B23A38")
    slices = [
        (-0.125, -0.016, 0.014),
        (-0.06, 0.004, 0.045),
        (0.015, 0.01, 0.062),
        (0.09, 0.002, 0.052),
        (0.14, -0.01, 0.034),
        (0.168, -0.022, 0.012),
    ]
    _trunk(model, [belly, belly, belly, head, head], slices, 8, 0.72)
    dust(model, belly, flank, -0.15, above=-1)
    model.sheet(fin, [(0.04, 0, 0.055), (-0.02, 0, 0.105), (-0.04, 0, 0.04)])
    # The tail's lobes lean apart, so that it shows from above too.
    for lean, z in ((0.022, 0.042), (-0.022, -0.085)):
        model.sheet(fin, [(-0.105, 0, -0.012), (-0.19, lean, z), (-0.162, 0, -0.024)])
    left.sheet(fin, [(0.08, 0.028, -0.012), (0.02, 0.078, -0.035), (0.035, 0.034, -0.014)])
    _dome(left, WHITE, (0.12, 0.027, 0.012), (0.001, 0.004, 0.002), 0.016)
    _dome(left, DARK, (0.121, 0.03, 0.0135), (0.001, 0.004, 0.002), 0.01)
    for x, y, z in ((0.05, 0.028, 0.04), (0.01, 0.031, 0.045), (-0.03, 0.026, 0.036)):
        spike(left, CREAM, (x, y, z), (x, y + 0.005, z + 0.004), 0.008)
    _on_both_sides(model, left)
    return model


def standing_crane() -> Model:
    model, left = Model(), Model()
    black, bill = Material("plume", "#33303A"), Material("bill", "#F2B63C")
    slices = [(-0.15, 0.15, 0), (-0.085, 0.19, 0.042), (-0.02, 0.205, 0.058), (0.055, 0.225, 0.035)]
    _trunk(model, [black, WHITE, WHITE], slices)
    neck = [(0.04, 0.22, 0.032), (0.08, 0.27, 0.019), (0.066, 0.325, 0.015), (0.075, 0.38, 0.016)]
    _trunk(model, [WHITE, black, black], neck, 4)
    model.blob(WHITE, (0.083, 0, 0.388), 0.036, (1.15, 0.95, 0.95), 6, 2)
    model.blob(RED, (0.084, 0, 0.415), 0.024, (1.15, 1, 0.7), 5, 1)
    _trunk(model, bill, [(0.11, 0.386, 0.017), (0.2, 0.372, 0)], 4)
    wing = [(0.04, 0.034, 0.228, 0), (-0.02, 0.045, 0.215, 0.034), (-0.075, 0.042, 0.2, 0.026)]
    tube(left, [WHITE, WHITE, black], [*wing, (-0.145, 0.04, 0.175, 0)], 4)
    _bead(left, DARK, (0.1, 0.025, 0.392), 0.009)
    _on_both_sides(model, left)
    leg = Material("leg", "#5A5058")
    for y, foot in ((-0.02, 0.02), (0.02, -0.035)):
        shank = [(foot, y, 0, 0.008), (foot - 0.02, y, 0.085, 0.009), (-0.01, y, 0.17, 0.011)]
        tube(model, leg, shank, 3)
        for spread in (-0.018, 0.018):
            spike(model, leg, (foot, y, 0.005), (foot + 0.04, y + spread, 0.003), 0.008)
    return trimmed(model)


def river_otter() -> Model:
    """Swimming with its head up. The water is at z=0."""
    model, left = Model(), Model()
    fur, pale = Material("fur", "#A66E42"), Material("pale", "#FAEBD0")
    dark_fur = Material("dark_fur", "#6E462E")
    slices = [(-0.12, -0.004, 0.028), (-0.05, 0.014, 0.05), (0.03, 0.006, 0.05), (0.1, 0.02, 0.04)]
    _trunk(model, fur, slices)
    tail = [(-0.1, 0, 0, 0.03), (-0.17, 0.012, 0.006, 0.025), (-0.22, 0.03, 0.03, 0.016)]
    tube(model, dark_fur, [*tail, (-0.25, 0.04, 0.065, 0)], 5)
    _trunk(model, fur, [(0.085, 0, 0.046), (0.112, 0.075, 0.038)], 5)
    model.blob(pale, (0.122, 0, 0.028), 0.04, (0.75, 0.85, 1.2), 5, 2)
    spike(left, dark_fur, (0.09, 0.035, 0.012), (0.135, 0.075, 0.004), 0.018)
    _on_both_sides(model, left)
    head, left = Model(), Model()
    head.blob(fur, (0, 0, 0), 0.058, (0.95, 1.12, 0.85), 8, 3)
    head.blob(pale, (0.034, 0, -0.014), 0.04, (0.9, 1.35, 0.72), 6, 2)
    _bead(head, DARK, (0.066, 0, 0.002), 0.015)
    _bead(left, dark_fur, (-0.012, 0.056, 0.028), 0.019)
    _dome(left, DARK, (0.038, 0.028, 0.024), (0.005, 0.002, 0.004), 0.01)
    for z in (0, -0.026):
        spike(left, WHITE, (0.052, 0.03, -0.01), (0.052, 0.095, z), 0.005)
    _on_both_sides(head, left)
    _looking_up(model, head, (0.118, 0, 0.1), 25)
    return trimmed(model)


def duckling() -> Model:
    """Afloat, like the duck."""
    model, left, down = Model(), Model(), Material("down", "#FFDC4A")
    slices = [
        (-0.062, 0.048, 0),
        (-0.028, 0.02, 0.028),
        (0.015, 0.016, 0.033),
        (0.044, 0.016, 0.014),
    ]
    _trunk(model, down, slices, 6, 1.1)
    model.blob(down, (0.026, 0, 0.063), 0.028, sides=6, layers=3)
    bill = Material("bill", "#FF8A2E")
    _trunk(model, bill, [(0.046, 0.06, 0.009), (0.072, 0.057, 0.006)], 4, 1.7)
    spike(left, Material("stub", "#E8B030"), (0.012, 0.027, 0.03), (-0.04, 0.04, 0.042), 0.015)
    _dome(left, DARK, (0.042, 0.016, 0.074), (0.003, 0.003, 0.002), 0.006)
    _on_both_sides(model, left)
    return trimmed(model)


def models() -> dict[str, Model]:
    makers = bear, frog, salmon, standing_crane, river_otter, duckling
    return {make.__name__: make() for make in makers}
