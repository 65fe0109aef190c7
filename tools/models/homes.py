"""What marks a habitat once its animal has come home."""

from math import cos, sin, tau
from random import Random

from tools.models.building import CREAM, DARK, RED, dust, lump, spike, trimmed, tube, turret
from tools.models.kit import Material, Model, Ring, ring, roughen


def nest() -> Model:
    model = Model()
    straw, twig = Material("straw", "#DDB468"), Material("twig", "#A87840")
    lining = Material("lining", "#6E4A2C")
    layers = [(0.11, 0, twig), (0.145, 0.045, twig), (0.118, 0.072, straw), (0.09, 0.06, straw)]
    turret(model, (0, 0), 8, [*layers, (0.07, 0.035, lining)], lid=True)
    for at, (x, y, _) in enumerate(ring(0.128, 0, 7)):
        tip = x * 1.1 - y * 0.75, y * 1.1 + x * 0.75, 0.07
        spike(model, (straw, twig)[at % 2], (x, y, 0.06), tip, 0.014)
    for x, y, _ in ring(0.04, 0, 3, turn=0.25):
        model.blob(Material("egg", "#F2FAF0"), (x, y, 0.068), 0.034, (1, 1, 1.25), 5, 2)
    reed, head = Material("reed", "#5FA548"), Material("reed_head", "#7A4B2E")
    for x, y, height in ((-0.11, 0.11, 0.3), (-0.04, 0.15, 0.24)):
        stem = (0, 0.009, reed), (0.7, 0.007, reed), (0.72, 0.018, head), (1, 0.016, head)
        path = [(x - up * 0.02, y + up * 0.02, up * height, radius) for up, radius, _ in stem]
        tube(model, [paint for *_, paint in stem[1:]], path, 3, closed=True)
    for x, y, height in ((-0.15, 0.05, 0.2), (-0.08, 0.13, 0.19), (0.02, 0.15, 0.18)):
        spike(model, reed, (x, y, 0), (x * 1.35, y * 1.3, height), 0.02)
    return trimmed(model)


def lily_pad() -> Model:
    """Its middle is clear for the frog, and its top is at z=0.02."""
    model, top = Model(), 0.02
    greens = Material("pad", "#2F8F55"), Material("pad_pale", "#3A9E5E")
    angles = [tau * (0.89 + step * 0.92 / 12) for step in range(13)]
    edge: Ring = [(0.215 * cos(angle), 0.215 * sin(angle), top) for angle in angles]
    notch = (0.04, -0.055, top)
    for at in range(12):
        model.face(greens[at % 2], ((0, 0, top), edge[at], edge[at + 1]))
    model.face(greens[1], ((0, 0, top), notch, edge[0]))
    model.face(greens[0], ((0, 0, top), edge[-1], notch))
    outline = [notch, *edge]
    model.band(Material("pad_rim", "#226E44"), [(x, y, 0) for x, y, _ in outline], outline)
    x, y = -0.135, 0.125
    for paint, reach, height, turn in (
        (Material("bloom", "#F78CB0"), 0.092, 0.06, 0),
        (Material("bloom_pale", "#FFE0EA"), 0.06, 0.098, 0.5),
    ):
        for tip in ring(reach, height, 6, (x, y), turn):
            middle = x + (tip[0] - x) * 0.6, y + (tip[1] - y) * 0.6, (top + height) / 2
            tube(model, paint, [(x, y, top, 0), (*middle, 0.021), (*tip, 0)], 3)
    lump(model, Material("stamen", "#FFC92E"), (x, y, 0.055), 0.026, 1.3)
    return model


def den() -> Model:
    """A cave, whose mouth faces +x."""
    model = Model()
    rock, moss = Material("rock", "#9A9CA2"), Material("moss", "#9CC654")

    def arch(x: float, half: float, height: float, lean: float) -> Ring:
        """`lean` draws its top back, so that the mouth shows from above."""
        shape = (1, 0), (0.94, 0.46), (0.6, 0.87), (0.04, 1), (-0.55, 0.9), (-0.92, 0.5), (-1, 0)
        return [(x - lean * z, y * half, z * height) for y, z in shape]

    back, hump = arch(-0.25, 0.11, 0.12, 0), arch(-0.13, 0.22, 0.25, 0)
    brow, lip = arch(0.13, 0.25, 0.33, 0.14), arch(0.22, 0.2, 0.28, 0.14)
    mouth = arch(0.22, 0.14, 0.22, 0.11)
    rng = Random(3)
    hump, brow = (roughen(rib, 0.028, rng, 0) for rib in (hump, brow))
    pale = Material("rock_pale", "#B9BAC0")
    for paint, behind, ahead in ((rock, back, hump), (rock, hump, brow), (rock, brow, lip)):
        model.strip(paint, behind, ahead)
    model.strip(pale, lip, mouth)
    model.face(rock, back[::-1])
    model.face(DARK, mouth)
    dust(model, rock, moss, 0.68)
    for at, radius in (
        ((0.18, 0.2, 0.0), 0.075),
        ((0.15, -0.22, 0), 0.065),
        ((-0.13, -0.21, 0), 0.08),
    ):
        lump(model, pale, at, radius)
    for at, radius in (((-0.06, 0.07, 0.255), 0.075), ((-0.12, 0.2, 0), 0.085)):
        lump(model, Material("shrub", "#4E9A48"), at, radius, 0.8)
    for x, y, z, size in ((0.25, -0.18, 0, 0.04), (-0.02, -0.09, 0.28, 0.036)):
        turret(model, (x, y), 4, [(size * 0.4, z, CREAM), (size * 0.35, z + size * 1.2, CREAM)])
        lump(model, RED, (x, y, z + size), size, 0.7)
    return trimmed(model)


def models() -> dict[str, Model]:
    return {make.__name__: make() for make in (nest, lily_pad, den)}
