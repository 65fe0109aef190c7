"""Stumps, stones, the fence, fire and weather."""

from random import Random

from tools.models.kit import Material, Model, ring, roughen, tinted

WOOD = Material("wood", "#86573A")
CUT = Material("cut", "#EBCB96")


def stump() -> Model:
    model = Model()
    roots = [
        (x * 1.35, y * 1.35, z) if side % 2 else (x, y, z)
        for side, (x, y, z) in enumerate(ring(0.075, 0, 8))
    ]
    top = [(x, y, z + x * 0.2) for x, y, z in ring(0.06, 0.095, 8)]
    model.band(WOOD, roots, ring(0.063, 0.035, 8))
    model.band(WOOD, ring(0.063, 0.035, 8), top)
    model.face(CUT, top)
    return model


def pebbles() -> Model:
    model, rng = Model(), Random(2)
    for x, y, size in ((0.0, 0.0, 0.055), (0.085, -0.03, 0.034), (-0.03, -0.085, 0.026)):
        foot, top = ring(size, 0, 5, (x, y)), ring(size * 0.6, size * 0.75, 5, (x, y))
        model.loft(tinted("stone"), roughen(foot, size * 0.15, rng, 0), top)
    return model


def cracks() -> Model:
    model = Model()
    joint = 0.0, 0.0, 0.002
    for (ax, ay), (bx, by) in (
        ((0.09, 0.02), (0.17, -0.03)),
        ((-0.05, 0.07), (-0.05, 0.16)),
        ((-0.04, -0.07), (-0.14, -0.1)),
    ):
        left, right = (
            (ax - ay * 0.14, ay + ax * 0.14, 0.002),
            (ax + ay * 0.14, ay - ax * 0.14, 0.002),
        )
        model.face(tinted("crack", 0.8), (right, (bx, by, 0.002), left, joint))
    return model


def fence() -> Model:
    """All the way round a tile."""
    model, reach = Model(), 0.43
    corners = [(reach, reach), (-reach, reach), (-reach, -reach), (reach, -reach)]
    post, rail = Material("post", "#744326"), Material("rail", "#FFF1D2")
    for (ax, ay), (bx, by) in zip(corners, corners[1:] + corners[:1], strict=True):
        model.rod(post, (ax, ay, -0.03), (ax, ay, 0.22), 0.044, 0.85)
        middle = (ax + bx) / 2, (ay + by) / 2
        model.rod(post, (*middle, -0.03), (*middle, 0.19), 0.034, 0.85)
        # One dark rail and one pale, so that it shows on any ground.
        for material, z in (post, 0.06), (rail, 0.15):
            model.rod(material, (ax, ay, z), (bx, by, z), 0.023)
    return model


def far_fence() -> Model:
    model = Model()
    outer, inner = (ring(radius, 0.1, 4, turn=0.5) for radius in (0.66, 0.52))
    model.band(Material("post", "#744326"), outer, inner)
    return model


def flame() -> Model:
    model = Model()
    for name, colour, size, y in (
        ("outer", "#F4552B", 1.0, 0.0),
        ("middle", "#FF9D2E", 0.74, -0.06),
        ("inner", "#FFE680", 0.46, -0.115),
    ):
        profile = (0.07, 0.0, 0.0), (0.135, 0.11, 0.0), (0.075, 0.27, 0.025), (0.0, 0.48, -0.02)
        rings = (ring(radius * size, z * size, 6, (lean, y)) for radius, z, lean in profile)
        model.loft(Material(f"flame_{name}", colour), *rings)
    return model


def snag() -> Model:
    model, char = Model(), Material("char", "#2A2326")
    model.rod(char, (0, 0, 0), (0.02, 0, 0.42), 0.045, 0.25)
    model.rod(char, (0, 0, 0.16), (0.12, 0.02, 0.3), 0.022, 0.3)
    model.rod(char, (0, 0, 0.23), (-0.09, -0.02, 0.34), 0.018, 0.3)
    return model


def cloud() -> Model:
    model, rng = Model(), Random(6)
    for x, y, z, radius in (
        (0, 0, 0.07, 0.33),
        (0.36, 0.03, 0, 0.25),
        (-0.35, -0.02, 0, 0.26),
        (0.12, -0.2, -0.03, 0.21),
        (-0.6, 0.02, -0.05, 0.15),
        (0.6, 0.0, -0.05, 0.14),
    ):
        model.blob(tinted("cloud"), (x, y, z), radius, (1, 0.9, 0.72), 7, 3, rng)
    return model


def mote() -> Model:
    """A speck for rain, sparks, leaves, steam and spray."""
    model = Model()
    model.blob(tinted("mote"), (0, 0, 0), 1, sides=5, layers=2)
    return model


def pointer() -> Model:
    """An arrow that points down at the origin, for hints."""
    model, paint = Model(), tinted("pointer")
    model.loft(paint, ring(0, 0, 8), ring(0.2, 0.36, 8))
    model.loft(tinted("shaft", 0.9), ring(0.075, 0.36, 8), ring(0.075, 0.66, 8))
    return model


def models() -> dict[str, Model]:
    return {
        "stump": stump(),
        "pebbles": pebbles(),
        "cracks": cracks(),
        "fence": fence(),
        "fence_far": far_fence(),
        "flame": flame(),
        "snag": snag(),
        "cloud": cloud(),
        "mote": mote(),
        "pointer": pointer(),
    }
