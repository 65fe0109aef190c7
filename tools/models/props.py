"""Fire, weather, and what the game points with."""

from random import Random

from tools.models.kit import Material, Model, Point, ring, tinted


def flame() -> Model:
    model = Model()
    for name, colour, size, y in (
        ("outer", "#FF7A24", 1.0, 0.0),
        ("middle", "#FFC23A", 0.74, -0.06),
        ("inner", "#FFF6C0", 0.46, -0.115),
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


def puff() -> Model:
    """Spray, steam, smoke and snow."""
    model = Model()
    model.blob(tinted("puff"), (0, 0, 0), 1, sides=5, layers=2)
    return model


def speck(material: Material, stretch: Point) -> Model:
    model = Model()
    model.blob(material, (0, 0, 0), 1, stretch, sides=4, layers=1)
    return model


def far_flame() -> Model:
    model = Model()
    model.cone(Material("flame_middle", "#FF9D2E"), ring(0.16, 0, 3), (0, 0, 0.48))
    return model


def ghost_tree() -> Model:
    """Ghosts have no depths of their own, so each part is made after those that it covers."""
    model = Model()
    for radius, foot, top in (0.17, 0.03, 0.3), (0.12, 0.2, 0.46):
        model.cone(tinted("ghost"), ring(radius, foot, 7), (0, 0, top))
    return model


def pointer() -> Model:
    """An arrow that points down at the origin, for hints."""
    model, paint = Model(), tinted("pointer")
    model.loft(paint, ring(0, 0, 8), ring(0.2, 0.36, 8))
    model.loft(tinted("shaft", 0.9), ring(0.075, 0.36, 8), ring(0.075, 0.66, 8))
    return model


def models() -> dict[str, Model]:
    return {
        "flame": flame(),
        "flame_far": far_flame(),
        "snag": snag(),
        "cloud": cloud(),
        "puff": puff(),
        "spark": speck(tinted("spark"), (1, 1, 1)),
        "leaf": speck(tinted("puff"), (1, 0.6, 0.2)),
        "streak": speck(tinted("puff"), (0.05, 0.05, 0.6)),
        "ghost_tree": ghost_tree(),
        "pointer": pointer(),
    }
