"""Trees, and what grows between them."""

from math import cos, sin, tau
from random import Random

from tools.models.kit import Material, Model, Point, ring, tinted

BARK = Material("bark", "#7A5238")
STEM = Material("stem", "#5C9A48")


def _leaves(shade: float) -> Material:
    return tinted(f"leaves{round(shade * 100)}", shade)


def _trunk(height: float, radius: float = 0.034, bark: Material = BARK) -> Model:
    model = Model()
    model.band(bark, ring(radius * 1.25, 0, 5), ring(radius * 0.75, height, 5))
    return model


def conifer(height: float, radius: float, tiers: int) -> Model:
    model = _trunk(0.16)
    for tier in range(tiers):
        along = tier / tiers
        foot = 0.11 + (height - 0.11) * along * 0.86
        # Every other bough droops and reaches further, which gives a ragged hem.
        hem = [
            (x, y, z - 0.022) if side % 2 else (x * 0.84, y * 0.84, z + 0.012)
            for side, (x, y, z) in enumerate(ring(radius * (1 - along * 0.66), foot, 10, turn=tier))
        ]
        top = height if tier == tiers - 1 else foot + (height - 0.11) * 1.6 / tiers
        model.cone(_leaves(0.84 + 0.16 * tier / (tiers - 1)), hem, (0, 0, top))
    return model


def broadleaf(seed: int, bark: Material, *crowns: tuple[Point, float, float]) -> Model:
    """Each crown is a centre, a radius and an upward stretch. The first is the main one."""
    model, rng = _trunk(crowns[0][0][2], 0.03, bark), Random(seed)
    for number, (centre, radius, stretch) in enumerate(crowns):
        leaves = _leaves(0.9 if number else 1.0)
        sides, layers = (5, 2) if number else (7, 3)
        model.blob(leaves, centre, radius, (1, 1, stretch), sides, layers, rng)
    return model


def far_tree(*profile: tuple[float, float]) -> Model:
    model = Model()
    model.loft(tinted("leaves", 0.9), *(ring(radius, z, 4) for radius, z in profile))
    return model


def _blades(model: Model, material: Material, x: float, y: float, height: float) -> None:
    for blade in range(3):
        angle = blade * tau / 3 + x * 20
        tip = x + cos(angle) * height * 0.4, y + sin(angle) * height * 0.4, height - blade * 0.015
        model.cone(
            material, ring(0.017, 0, 3, (x + cos(angle) * 0.012, y + sin(angle) * 0.012)), tip
        )


def tuft() -> Model:
    model = Model()
    _blades(model, tinted("grass"), 0, 0, 0.12)
    return model


def reeds() -> Model:
    model = Model()
    _blades(model, Material("reed", "#6FA650"), 0, 0, 0.17)
    for x, top in ((-0.025, 0.22), (0.03, 0.18)):
        model.rod(Material("reed", "#6FA650"), (0, 0, 0), (x, 0, top), 0.007)
        model.rod(Material("reed_head", "#7A4B2E"), (x * 0.8, 0, top - 0.05), (x, 0, top), 0.017)
    return model


def flower() -> Model:
    model = Model()
    model.cone(STEM, ring(0.012, 0, 3), (0, 0, 0.1))
    for petal in range(5):
        outline = ring(0.066, 0.112, 15)
        left, tip, right = outline[petal * 3 - 1], outline[petal * 3], outline[petal * 3 + 1]
        near = [(x * 0.8, y * 0.8, z) for x, y, z in (left, right)]
        model.face(tinted("petal"), [(0, 0, 0.095), near[0], tip, near[1]])
    model.cone(Material("pollen", "#F2A93B"), ring(0.022, 0.106, 4), (0, 0, 0.122))
    return model


def mushrooms() -> Model:
    model = Model()
    for x, y, size in ((0.0, 0.0, 0.046), (0.06, -0.03, 0.03)):
        model.rod(Material("stalk", "#F5EBD7"), (x, y, 0), (x, y, size * 1.3), size * 0.35)
        cap = ring(size, size * 1.1, 6, (x, y)), ring(size * 0.55, size * 1.75, 6, (x, y))
        model.loft(Material("cap", "#D9553F"), *cap)
    return model


def models() -> dict[str, Model]:
    pale = Material("bark_pale", "#EFE9DC")
    return {
        "conifer_pine": conifer(0.6, 0.2, 3),
        "conifer_spruce": conifer(0.68, 0.165, 4),
        "conifer_far": far_tree((0.24, 0.03), (0, 0.62)),
        "broadleaf_oak": broadleaf(
            1,
            BARK,
            ((0, 0, 0.36), 0.165, 0.92),
            ((0.1, -0.05, 0.26), 0.105, 0.9),
            ((-0.1, 0.03, 0.27), 0.11, 0.9),
        ),
        "broadleaf_birch": broadleaf(
            2, pale, ((0, 0, 0.39), 0.135, 1.25), ((0.08, 0.03, 0.28), 0.085, 1.0)
        ),
        "broadleaf_poplar": broadleaf(3, BARK, ((0, 0, 0.36), 0.115, 2.3)),
        "broadleaf_acacia": broadleaf(
            4, BARK, ((0, 0, 0.38), 0.19, 0.48), ((0.08, -0.07, 0.26), 0.11, 0.5)
        ),
        "broadleaf_far": far_tree((0.22, 0.18), (0, 0.52)),
        "tuft": tuft(),
        "reeds": reeds(),
        "flower": flower(),
        "mushrooms": mushrooms(),
    }
