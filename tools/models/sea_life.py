"""What flies over the sea and swims in it. All face +x."""

from collections.abc import Sequence
from itertools import pairwise

from tools.models.building import CREAM, DARK, lump, spike, trimmed, tube
from tools.models.kit import Material, Model, Point

Flat = tuple[float, float]
Slice = tuple[float, float, float]  # x, a half width and a height.

SIDES = (-1, 1)
WHITE = "#FFFDF6"

# A wing: the front and back of its root, the back and front of its wrist, then its tip.
POINTED = (0.035, 0.01), (-0.03, 0.01), (-0.002, 0.12), (0.05, 0.105), (-0.025, 0.2)
SWEPT = (0.04, 0.008), (-0.012, 0.008), (0.002, 0.07), (0.048, 0.07), (-0.06, 0.155)
BROAD = (0.035, 0.01), (-0.04, 0.01), (-0.04, 0.12), (0.052, 0.11), (0.035, 0.2), (-0.022, 0.185)
ROUND = (0.04, 0.01), (-0.04, 0.01), (-0.045, 0.1), (0.055, 0.1), (0.03, 0.165), (-0.02, 0.16)
WEBBED = (0.02, 0.008), (-0.01, 0.008), (-0.06, 0.08), (0.06, 0.07), (-0.03, 0.18), (-0.005, 0.115)


def _mirrored(model: Model, material: Material, points: Sequence[Point], both: bool = True) -> None:
    draw = model.sheet if both else model.face
    draw(material, points)
    draw(material, [(x, -y, z) for x, y, z in points[::-1]])


def _flier(
    wing: Sequence[Flat], colours: str, head: tuple[float, float, float], tail: Sequence[Flat]
) -> Model:
    """`colours` are of the trunk, head, bill, wing, wing tip and tail.

    `head` is its x, its half width and the length of the bill. `tail` is half of one.
    """
    names = "trunk", "head", "bill", "wing", "wing_tip", "tail"
    trunk, face, bill, inner, outer, rear = map(Material, names, colours.split())
    model, (x, half, beak) = Model(), head
    slices = (
        (-0.075, 0),
        (0.01, 0.028),
        (min(x - 0.025, 0.06), half if x < 0.1 else 0.01),
        (x, half * 0.7),
        (x + beak, 0),
    )
    # The bird is a ridge, open underneath.
    ridges = [[(a, -w, -w * 0.4), (a, 0, w), (a, w, -w * 0.4)] for a, w in slices]
    for paint, (back, front) in zip((trunk, trunk, face, bill), pairwise(ridges), strict=True):
        model.strip(paint, front, back)
    points = [(a, b, min(b, 0.11) * 0.22) for a, b in wing]
    _mirrored(model, inner, points[3::-1])
    _mirrored(model, outer, [*points[3:], points[2]])
    _mirrored(model, rear, [(-0.03, 0, 0.004), *((a, b, 0.004) for a, b in tail)], both=False)
    return model


def _fliers() -> dict[str, Model]:
    fan, fork = ((-0.105, 0.035), (-0.115, 0)), ((-0.145, 0.04), (-0.08, 0))
    legs, train = ((-0.19, 0.013), (-0.16, 0)), ((-0.1, 0.022), (-0.21, 0))
    plans = {
        "gull": (
            POINTED,
            f"{WHITE} {WHITE} #FFB52E #EEF2F6 #48505E {WHITE}",
            (0.08, 0.018, 0.035),
            fan,
        ),
        "owl": (
            ROUND,
            "#B98650 #FFF0D2 #FFF0D2 #D2A064 #8A5C36 #8A5C36",
            (0.082, 0.042, 0.008),
            fan,
        ),
        "flamingo": (
            POINTED,
            "#FF9DB0 #FF9DB0 #33282E #FF7F9A #33282E #F0607E",
            (0.15, 0.02, 0.035),
            legs,
        ),
        "eagle": (
            BROAD,
            f"#6A452C {WHITE} #FFC22E #7E5434 #4A3022 {WHITE}",
            (0.082, 0.024, 0.03),
            fan,
        ),
        "parrot": (
            ROUND,
            "#F03A30 #F03A30 #FFF0D2 #FFC92E #2446D0 #F03A30",
            (0.075, 0.024, 0.025),
            train,
        ),
        "swallow": (
            SWEPT,
            "#2A3C78 #D2553A #2B2220 #2A3672 #181E3C #F2EAD8",
            (0.068, 0.02, 0.018),
            fork,
        ),
        "bat": (
            WEBBED,
            "#4A3640 #4A3640 #4A3640 #A8748E #80567A #80567A",
            (0.055, 0.024, 0.012),
            ((-0.045, 0.03), (-0.08, 0)),
        ),
        "goose": (
            POINTED,
            f"#D8CBB6 #2E2A2A #F59A2E #A38C70 #54463C {WHITE}",
            (0.135, 0.019, 0.028),
            fan,
        ),
        "crane": (
            BROAD,
            f"{WHITE} {WHITE} #E0483A {WHITE} #2E2A30 #2E2A30",
            (0.14, 0.016, 0.05),
            legs,
        ),
    }
    return {name: _flier(*plan) for name, plan in plans.items()}


def _back(
    model: Model, top: Sequence[Material], flank: Sequence[Material], slices: Sequence[Slice]
) -> None:
    """What shows above the water, from tail to nose, with a material a stretch."""
    arch = (-1, 0), (-0.68, 0.7), (0, 1), (0.68, 0.7), (1, 0)
    ribs = [[(x, y * half, z * height) for y, z in arch] for x, half, height in slices]
    for upper, lower, (back, front) in zip(top, flank, pairwise(ribs), strict=True):
        for at, paint in enumerate((lower, upper, upper, lower)):
            model.strip(paint, front[at : at + 2], back[at : at + 2])


def _fin(model: Model, material: Material, base: Point, tip: Point, half: float) -> None:
    x, y, z = base
    model.cone(
        material,
        [(x + half, y, z), (x - half, y + half * 0.4, z), (x - half, y - half * 0.4, z)],
        tip,
    )


def _flukes(model: Model, material: Material, at: Point, size: float, lift: float) -> None:
    x, _, z = at
    tip, notch = (x - size * 0.8, size, z + lift), (x - size * 0.55, 0, z + lift * 0.6)
    _mirrored(model, material, [(x + size * 0.25, 0, z - lift * 0.2), tip, notch])


def _eyes(model: Model, at: Point, size: float, material: Material = DARK) -> None:
    x, y, z = at
    for s in SIDES:
        spike(
            model, material, (x, s * y, z), (x + size * 0.4, s * (y + size), z + size * 0.7), size
        )


def dolphin() -> Model:
    model, skin = Model(), Material("skin", "#B4C8DE")
    arc = [
        (-0.18, 0, 0.035, 0.012),
        (-0.08, 0, 0.09, 0.04),
        (0.04, 0, 0.108, 0.056),
        (0.14, 0, 0.075, 0.04),
        (0.165, 0, 0.05, 0.016),
        (0.22, 0, 0.025, 0),
    ]
    tube(model, [skin, skin, skin, skin, CREAM], arc, 5)
    fin = Material("fin", "#6484AC")
    _fin(model, fin, (0, 0, 0.145), (-0.06, 0, 0.225), 0.04)
    _flukes(model, fin, (-0.18, 0, 0.035), 0.07, -0.02)
    _mirrored(model, fin, [(0.1, 0.035, 0.08), (0.02, 0.11, 0.04), (0.05, 0.04, 0.08)])
    _eyes(model, (0.13, 0.034, 0.087), 0.008)
    return model


def otter() -> Model:
    """Afloat on its back, with a shell."""
    model, fur, pale = Model(), Material("fur", "#8A5A38"), Material("pale", "#E8CFA4")
    _back(
        model,
        [fur, Material("belly", "#B9875A"), pale],
        [fur] * 3,
        [(-0.21, 0, 0), (-0.08, 0.046, 0.035), (0.03, 0.056, 0.05), (0.1, 0.03, 0.025)],
    )
    lump(model, pale, (0.115, 0, 0), 0.058, 1.3)
    spike(model, DARK, (0.105, 0, 0.075), (0.1, 0, 0.092), 0.012)
    _eyes(model, (0.135, 0.024, 0.058), 0.009)
    for s in SIDES:
        spike(model, fur, (-0.07, s * 0.03, 0.02), (-0.115, s * 0.06, 0.06), 0.022)
        spike(model, fur, (0.045, s * 0.045, 0.03), (0.015, s * 0.012, 0.08), 0.018)
    lump(model, Material("shell", "#F58A78"), (-0.005, 0, 0.047), 0.034, sides=3)
    return model


def turtle() -> Model:
    model, skin = Model(), Material("skin", "#B4D27A")
    shell = Material("shell", "#9A6A34")
    lump(model, shell, (0, 0, 0), 0.11, 0.62, 7)
    scute = Material("scute", "#D2A24C")
    model.faces = [
        (scute if at % 2 else shell, points) for at, (_, points) in enumerate(model.faces)
    ]
    tube(model, skin, [(0.08, 0, 0.02, 0.022), (0.15, 0, 0.035, 0.034), (0.195, 0, 0.03, 0)], 5)
    _mirrored(
        model,
        skin,
        [(0.08, 0.05, 0.02), (0.09, 0.14, 0.02), (0, 0.2, 0.005), (0.03, 0.07, 0.01)],
        False,
    )
    _mirrored(
        model,
        skin,
        [(-0.05, 0.06, 0.012), (-0.12, 0.11, 0.005), (-0.145, 0.06, 0.005), (-0.08, 0.02, 0.012)],
        False,
    )
    _eyes(model, (0.16, 0.02, 0.045), 0.008)
    return model


def orca() -> Model:
    model, black, white = Model(), Material("skin", "#262B36"), Material("white", WHITE)
    slices = [
        (-0.3, 0.015, 0.025),
        (-0.13, 0.08, 0.085),
        (-0.04, 0.105, 0.115),
        (0.19, 0.11, 0.12),
        (0.31, 0.075, 0.08),
        (0.4, 0, 0),
    ]
    _back(
        model,
        [black, Material("saddle", "#9AA4B4"), black, black, black],
        [black, white, black, white, black],
        slices,
    )
    _fin(model, black, (0.04, 0, 0.1), (-0.04, 0, 0.32), 0.075)
    _flukes(model, black, (-0.3, 0, 0.025), 0.125, 0.04)
    _mirrored(
        model,
        black,
        [(0.19, 0.1, 0.02), (0.11, 0.2, 0.01), (0.05, 0.19, 0.01), (0.09, 0.09, 0.02)],
        False,
    )
    return model


def crocodile() -> Model:
    model, hide, ridge = Model(), Material("hide", "#7E9A3E"), Material("ridge", "#44602C")
    slices = [
        (-0.25, 0, 0),
        (-0.07, 0.05, 0.035),
        (0.03, 0.056, 0.04),
        (0.12, 0.04, 0.036),
        (0.235, 0.026, 0.022),
        (0.25, 0, 0),
    ]
    _back(model, [hide] * 5, [hide, hide, hide, Material("jaw", "#E6DEA6"), hide], slices)
    for x, z in ((-0.17, 0.012), (-0.11, 0.022), (-0.05, 0.03), (0.01, 0.034)):
        _fin(model, ridge, (x, 0, z), (x - 0.012, 0, z + 0.04), 0.03)
    _eyes(model, (0.115, 0.016, 0.036), 0.018, Material("eye", "#FFD83D"))
    for x in (-0.06, 0.05):
        _mirrored(
            model,
            ridge,
            [
                (x + 0.02, 0.04, 0.012),
                (x - 0.005, 0.1, 0.004),
                (x - 0.04, 0.085, 0.004),
                (x - 0.02, 0.04, 0.012),
            ],
            False,
        )
    return model


def seal() -> Model:
    model, coat = Model(), Material("coat", "#C4C8CE")
    _back(
        model,
        [coat] * 3,
        [coat] * 3,
        [(-0.14, 0.01, 0.025), (-0.04, 0.055, 0.055), (0.06, 0.06, 0.065), (0.12, 0, 0)],
    )
    tube(
        model,
        [coat, coat, CREAM],
        [
            (0.06, 0, 0.03, 0.05),
            (0.08, 0, 0.11, 0.046),
            (0.13, 0, 0.125, 0.028),
            (0.165, 0, 0.12, 0),
        ],
        5,
    )
    spike(model, DARK, (0.15, 0, 0.124), (0.175, 0, 0.128), 0.012)
    _eyes(model, (0.113, 0.024, 0.138), 0.01)
    fin = Material("fin", "#7E8692")
    _flukes(model, fin, (-0.14, 0, 0.025), 0.055, 0.045)
    _mirrored(model, fin, [(0.06, 0.05, 0.02), (0, 0.12, 0.004), (0.01, 0.05, 0.02)], False)
    return model


def whale() -> Model:
    model, skin, pale = Model(), Material("skin", "#4A5A96"), Material("pale", "#C8D6E6")
    slices = [
        (-0.24, 0.02, 0.02),
        (0.03, 0.125, 0.115),
        (0.22, 0.15, 0.15),
        (0.35, 0.11, 0.11),
        (0.41, 0, 0),
    ]
    _back(model, [skin] * 4, [skin, skin, pale, pale], slices)
    tube(model, skin, [(-0.21, 0, 0, 0.048), (-0.28, 0, 0.13, 0.022)], 4)
    _flukes(model, skin, (-0.28, 0, 0.12), 0.145, 0.1)
    _eyes(model, (0.22, 0.118, 0.07), 0.015)
    for x, y in ((0.06, 0), (-0.03, 0.055), (-0.03, -0.055)):
        top = (0.22 + x, y, 0.29, 0.042)
        tube(model, Material("spout", "#F2FAFF"), [(0.22, 0, 0.14, 0), top], 3, closed=True)
    return model


def swan() -> Model:
    model, white = Model(), Material("white", WHITE)
    _back(
        model,
        [white] * 3,
        [white] * 3,
        [(-0.13, 0, 0.07), (-0.06, 0.06, 0.06), (0.05, 0.062, 0.06), (0.12, 0, 0)],
    )
    neck = [
        (0.07, 0, 0.02, 0.03),
        (0.095, 0, 0.1, 0.019),
        (0.075, 0, 0.18, 0.017),
        (0.11, 0, 0.205, 0.026),
        (0.14, 0, 0.185, 0.016),
        (0.185, 0, 0.16, 0),
    ]
    tube(model, [white, white, white, white, Material("bill", "#FF8A2E")], neck, 3)
    for s in SIDES:
        tube(
            model,
            white,
            [
                (0.06, s * 0.035, 0.035, 0),
                (-0.02, s * 0.045, 0.065, 0.036),
                (-0.13, s * 0.05, 0.125, 0),
            ],
            3,
        )
    _eyes(model, (0.127, 0.011, 0.195), 0.007)
    return model


def fish() -> Model:
    model, fin = Model(), Material("fin", "#F2763A")
    tube(
        model,
        [Material("scales", "#FFB070"), CREAM],
        [(-0.045, 0, 0, 0), (0.025, 0, 0, 0.032), (0.07, 0, 0, 0)],
        5,
        0.65,
    )
    for y in SIDES:
        model.sheet(fin, [(-0.03, 0, 0), (-0.07, y * 0.012, y * 0.032), (-0.058, 0, 0)])
    model.sheet(fin, [(0.025, 0, 0.028), (-0.01, 0, 0.045), (-0.015, 0, 0.01)])
    return model


def models() -> dict[str, Model]:
    swimmers = dolphin, otter, turtle, orca, crocodile, seal, whale, swan
    return _fliers() | {make.__name__: trimmed(make()) for make in swimmers} | {"fish": fish()}
