"""The beaver and the wildlife. All face +x."""

from collections.abc import Sequence

from tools.models.building import CREAM, DARK, dust, lump, spike, trimmed, tube
from tools.models.kit import Material, Model, Point, tinted

Slice = tuple[float, float, float]  # x, z and a radius.

SIDES = (-1, 1)
PINK = Material("pink", "#F0A29A")


def _trunk(
    model: Model,
    paint: Material | Sequence[Material],
    slices: Sequence[Slice],
    sides: int = 6,
    wide: float = 1,
    closed: bool = True,
) -> None:
    tube(model, paint, [(x, 0, z, radius) for x, z, radius in slices], sides, wide, closed)


def _legs(model: Model, paint: Material, back: float, front: float, hip: Slice) -> None:
    """`hip` is the y, the z and the radius of the top of each."""
    y, z, radius = hip
    for side in SIDES:
        for x in (back, front):
            tube(model, paint, [(x, side * y, 0, radius * 0.65), (x, side * y, z, radius)], 3)


def _pair(model: Model, paint: Material, start: Point, tip: Point, radius: float) -> None:
    for s in SIDES:
        spike(
            model, paint, (start[0], s * start[1], start[2]), (tip[0], s * tip[1], tip[2]), radius
        )


def _eyes(model: Model, at: Point, radius: float = 0.009) -> None:
    x, y, z = at
    _pair(model, DARK, at, (x + 0.003, y + radius, z + 0.004), radius)


def beaver() -> Model:
    model, fur, tail = Model(), Material("fur", "#A5683C"), Material("tail", "#4B352B")
    model.blob(fur, (-0.01, 0, 0.1), 0.15, (1.25, 0.95, 0.95), 7, 3)
    model.blob(Material("face", "#B87A48"), (0.19, 0, 0.19), 0.105, (1.2, 1, 0.9), 6, 3)
    paddle = (-0.15, 0.035), (-0.28, 0.09), (-0.39, 0.08), (-0.44, 0.03)
    outline = [*((x, y, 0.05) for x, y in paddle), *((x, -y, 0.05) for x, y in paddle[::-1])]
    model.cone(tail, outline, (-0.3, 0, 0.075))
    spike(model, DARK, (0.3, 0, 0.208), (0.335, 0, 0.212), 0.03)
    model.sheet(
        CREAM,
        [(0.31, -0.024, 0.17), (0.322, -0.02, 0.11), (0.322, 0.02, 0.11), (0.31, 0.024, 0.17)],
    )
    tube(
        model,
        Material("log", "#E8C68E"),
        [(0.27, -0.2, 0.1, 0.034), (0.27, 0.2, 0.11, 0.034)],
        4,
        closed=True,
    )
    for s in SIDES:
        model.blob(tail, (0.15, s * 0.068, 0.262), 0.03, (0.7, 1, 1), 4, 1)
    _eyes(model, (0.262, 0.052, 0.238), 0.019)
    return model


def deer() -> Model:
    model, coat = Model(), Material("coat", "#D98A45")
    _trunk(
        model, [CREAM, coat], [(-0.12, 0.155, 0.028), (-0.09, 0.15, 0.054), (0.075, 0.15, 0.055)], 5
    )
    _legs(model, Material("leg", "#A8632F"), -0.075, 0.05, (0.027, 0.14, 0.022))
    _trunk(model, coat, [(0.05, 0.15, 0.044), (0.09, 0.26, 0.028)], 4, closed=False)
    _trunk(model, [coat, DARK], [(0.065, 0.268, 0.038), (0.15, 0.25, 0.02), (0.168, 0.25, 0)], 5)
    spike(model, CREAM, (-0.11, 0, 0.17), (-0.145, 0, 0.22), 0.02)
    _pair(model, coat, (0.075, 0.02, 0.275), (0.06, 0.08, 0.295), 0.018)
    _pair(model, CREAM, (0.085, 0.012, 0.285), (0.05, 0.07, 0.38), 0.017)
    _pair(model, CREAM, (0.075, 0.03, 0.32), (0.125, 0.06, 0.37), 0.011)
    _eyes(model, (0.11, 0.025, 0.268))
    for x in (-0.065, -0.03, 0.005):  # Dapples.
        _pair(model, CREAM, (x, 0.026, 0.188), (x, 0.029, 0.192), 0.011)
    return model


def boar() -> Model:
    model, hide, mane = Model(), Material("hide", "#7C5646"), Material("mane", "#3F2E2A")
    slices = [
        (-0.125, 0.09, 0.035),
        (-0.08, 0.095, 0.062),
        (0.04, 0.105, 0.078),
        (0.13, 0.075, 0.032),
        (0.155, 0.07, 0.032),
    ]
    _trunk(model, [hide, hide, Material("cheek", "#9A7058"), PINK], slices, 6, 0.9)
    _legs(model, mane, -0.075, 0.04, (0.035, 0.07, 0.026))
    for x, z in ((0.03, 0.165), (-0.015, 0.158), (-0.06, 0.148)):
        spike(model, mane, (x, 0, z - 0.01), (x - 0.025, 0, z + 0.045), 0.03)
    _pair(model, CREAM, (0.125, 0.025, 0.06), (0.145, 0.06, 0.125), 0.014)
    _pair(model, mane, (0.06, 0.04, 0.14), (0.06, 0.075, 0.195), 0.022)
    _eyes(model, (0.098, 0.036, 0.108))
    spike(model, mane, (-0.12, 0, 0.11), (-0.155, 0, 0.07), 0.012)
    return model


def giraffe() -> Model:
    model, coat, patch = Model(), Material("coat", "#F7C552"), Material("patch", "#B0642C")
    _trunk(model, coat, [(-0.085, 0.16, 0.042), (0.055, 0.18, 0.053)], 6, 0.9)
    _legs(model, coat, -0.065, 0.035, (0.024, 0.16, 0.02))
    neck = [(0.03 + at * 0.013, 0.18 + at * 0.04, 0.036 - at * 0.0035) for at in range(6)]
    _trunk(model, [coat, patch, coat, patch, coat], neck, 3, closed=False)
    _trunk(
        model, [coat, patch], [(0.075, 0.378, 0.028), (0.135, 0.365, 0.023), (0.165, 0.358, 0)], 4
    )
    _pair(model, patch, (0.09, 0.01, 0.385), (0.082, 0.018, 0.425), 0.011)
    _pair(model, coat, (0.085, 0.015, 0.38), (0.075, 0.06, 0.39), 0.013)
    spike(model, patch, (-0.082, 0, 0.185), (-0.125, 0, 0.11), 0.012)
    # A patch floats just clear of the middle of each big facet of the trunk.
    for _, points in model.faces[:12]:
        x, y, z = (sum(axis) / 3 for axis in zip(*points, strict=True))
        spot = [
            ((a + x) / 2, (b * 0.7 + y * 0.3) * 1.05, 0.17 + (c * 0.7 + z * 0.3 - 0.17) * 1.05)
            for a, b, c in points
        ]
        model.face(patch, spot)
    return model


def goat() -> Model:
    model, horn = Model(), Material("horn", "#6E5844")
    _trunk(model, CREAM, [(-0.1, 0.12, 0.046), (0.02, 0.128, 0.06), (0.075, 0.14, 0.042)], 5)
    _legs(model, Material("leg", "#D9D0C0"), -0.075, 0.04, (0.028, 0.11, 0.023))
    _trunk(model, CREAM, [(0.05, 0.14, 0.04), (0.08, 0.21, 0.03)], 3, closed=False)
    _trunk(model, [CREAM, DARK], [(0.06, 0.218, 0.038), (0.14, 0.19, 0.023), (0.152, 0.187, 0)], 4)
    for s in SIDES:
        tube(
            model,
            horn,
            [
                (0.085, s * 0.015, 0.225, 0.016),
                (0.055, s * 0.03, 0.29, 0.014),
                (-0.01, s * 0.045, 0.275, 0),
            ],
            3,
        )
    _pair(model, CREAM, (0.07, 0.02, 0.22), (0.065, 0.07, 0.21), 0.014)
    spike(model, CREAM, (0.12, 0, 0.185), (0.118, 0, 0.13), 0.016)
    spike(model, CREAM, (-0.09, 0, 0.145), (-0.125, 0, 0.19), 0.017)
    _eyes(model, (0.105, 0.02, 0.212))
    return model


def tapir() -> Model:
    model, hide = Model(), Material("hide", "#3C3844")
    slices = [(-0.135, 0.1, 0.035), (-0.09, 0.11, 0.068), (0.01, 0.11, 0.068), (0.065, 0.118, 0.05)]
    _trunk(model, [CREAM, CREAM, hide], slices)
    head = [
        (0.06, 0.125, 0.05),
        (0.135, 0.115, 0.031),
        (0.172, 0.095, 0.017),
        (0.182, 0.058, 0.012),
    ]
    _trunk(model, hide, head, 5, closed=False)
    _legs(model, hide, -0.085, 0.035, (0.035, 0.09, 0.03))
    _pair(model, CREAM, (0.08, 0.026, 0.152), (0.075, 0.04, 0.185), 0.02)
    _pair(model, CREAM, (0.12, 0.028, 0.127), (0.122, 0.038, 0.131), 0.008)
    return model


def rabbit() -> Model:
    model, fur = Model(), Material("fur", "#EBD9C0")
    _trunk(model, fur, [(-0.075, 0.045, 0.032), (-0.035, 0.058, 0.062), (0.045, 0.06, 0.04)])
    _trunk(
        model,
        [fur, fur, PINK],
        [(0.02, 0.112, 0.022), (0.058, 0.112, 0.042), (0.1, 0.102, 0.014), (0.108, 0.102, 0)],
        5,
    )
    model.blob(Material("scut", "#FFFFFF"), (-0.088, 0, 0.06), 0.028, sides=4, layers=1)
    for s in SIDES:
        ear = [
            (0.05, s * 0.014, 0.13, 0.008),
            (0.035, s * 0.03, 0.19, 0.02),
            (0.02, s * 0.04, 0.235, 0),
        ]
        tube(model, [fur, PINK], ear, 3)
    _pair(model, CREAM, (0.035, 0.018, 0.06), (0.062, 0.024, 0), 0.022)
    _eyes(model, (0.076, 0.026, 0.12))
    return model


def fox() -> Model:
    model, coat = Model(), Material("coat", "#F2762A")
    _trunk(model, coat, [(-0.06, 0.085, 0.038), (0.065, 0.092, 0.044)], 5)
    _legs(model, DARK, -0.042, 0.045, (0.022, 0.075, 0.018))
    tail = [(-0.05, 0.095, 0.014), (-0.1, 0.11, 0.04), (-0.135, 0.13, 0.034), (-0.175, 0.165, 0)]
    _trunk(model, [coat, coat, CREAM], tail, 5)
    head = [(0.05, 0.14, 0.026), (0.09, 0.138, 0.043), (0.145, 0.122, 0.012), (0.16, 0.122, 0)]
    _trunk(model, [coat, CREAM, DARK], head, 5, 1.15)
    dust(model, CREAM, coat, 0.66, 0.115)
    _pair(model, Material("ear", "#8A3C1E"), (0.078, 0.024, 0.16), (0.074, 0.042, 0.222), 0.022)
    _eyes(model, (0.11, 0.027, 0.146), 0.008)
    return model


def moose() -> Model:
    model, coat, palm = Model(), Material("coat", "#7A4E34"), Material("antler", "#F2DDB0")
    _trunk(model, coat, [(-0.135, 0.165, 0.048), (0.01, 0.18, 0.072), (0.08, 0.195, 0.044)], 5, 0.9)
    _legs(model, Material("leg", "#B8987A"), -0.105, 0.03, (0.03, 0.15, 0.024))
    head = [(0.07, 0.232, 0.04), (0.14, 0.218, 0.03), (0.19, 0.195, 0.033)]
    _trunk(model, [coat, Material("muzzle", "#A57650")], head, 5)
    spike(model, coat, (0.115, 0, 0.2), (0.11, 0, 0.135), 0.018)
    # Each antler is a broad beam with three tines.
    for s in SIDES:
        beam = [(0.09, s * 0.01, 0.255, 0.008), (0.085, s * 0.095, 0.275, 0.04)]
        tube(model, palm, beam, 3, closed=True)
    for x in (-0.024, 0, 0.024):
        _pair(model, palm, (0.085 + x, 0.08, 0.272), (0.085 + x * 2.2, 0.125, 0.34), 0.02)
    _pair(model, CREAM, (0.125, 0.026, 0.23), (0.127, 0.035, 0.233), 0.007)
    return model


def sheep() -> Model:
    model, face = Model(), Material("face", "#3E3638")
    model.blob(CREAM, (-0.01, 0, 0.105), 0.078, (1.35, 1, 0.9), 7)
    _legs(model, face, -0.055, 0.04, (0.033, 0.07, 0.018))
    _trunk(model, face, [(0.075, 0.14, 0.04), (0.148, 0.115, 0.023)], 5)
    lump(model, CREAM, (0.09, 0, 0.155), 0.036, 0.9)
    _pair(model, face, (0.095, 0.02, 0.145), (0.09, 0.08, 0.13), 0.016)
    _pair(model, CREAM, (0.122, 0.025, 0.133), (0.124, 0.033, 0.136), 0.007)
    model.blob(CREAM, (-0.12, 0, 0.115), 0.025, sides=4, layers=1)
    return model


def duck() -> Model:
    model, chest = Model(), Material("chest", "#A35E3C")
    slices = [(-0.11, 0.075, 0), (-0.05, 0.03, 0.042), (0.03, 0.022, 0.052), (0.08, 0.025, 0.028)]
    _trunk(model, [CREAM, CREAM, chest], slices, 6, 1.1)
    model.blob(Material("head", "#1F9462"), (0.055, 0, 0.095), 0.038, sides=5, layers=2)
    _trunk(
        model, Material("bill", "#FFB52E"), [(0.08, 0.092, 0.014), (0.125, 0.085, 0.009)], 4, 1.7
    )
    _pair(model, Material("folded", "#B59A7C"), (0.025, 0.04, 0.045), (-0.08, 0.035, 0.068), 0.024)
    _eyes(model, (0.068, 0.026, 0.105), 0.007)
    return model


def butterfly() -> Model:
    model = Model()
    model.rod(DARK, (-0.025, 0, 0), (0.025, 0, 0), 0.006)
    fore = (0.0, 0.0), (0.05, 0.04), (0.042, 0.068), (0.0, 0.056)
    hind = (0.0, 0.0), (-0.004, 0.046), (-0.032, 0.05), (-0.042, 0.022)
    for side in SIDES:
        for outline in (fore, hind):
            model.sheet(tinted("wing"), [(x, y * side, y * 0.4) for x, y in outline])
    return model


def models() -> dict[str, Model]:
    walkers = beaver, deer, boar, giraffe, goat, tapir, rabbit, fox, moose, sheep, duck
    return {make.__name__: trimmed(make()) for make in walkers} | {"butterfly": butterfly()}
