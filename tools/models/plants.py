"""The small plants that tell one ground from another."""

from math import cos, sin, tau

from tools.models.kit import Material, Model, ring, tinted


def sprout() -> Model:
    """Two seed leaves: what marks bare land as watered."""
    model = Model()
    for way, colour in (1, "#9BE04E"), (-1, "#6CC23E"):
        leaf = (0, 0, 0.005), (way * 0.04, -way * 0.026, 0.04), (way * 0.085, 0, 0.06)
        model.face(Material(f"sprout{way + 1}", colour), [*leaf, (way * 0.04, way * 0.026, 0.04)])
    return model


def flower() -> Model:
    model = Model()
    for petal in range(5):
        angles = ((petal + side) * tau / 5 for side in (-0.4, 0.4))
        tips = [(cos(angle) * 0.062, sin(angle) * 0.062, 0.07) for angle in angles]
        model.face(tinted("petal"), [(0, 0, 0.05), *tips])
    model.face(Material("pollen", "#F2A02B"), ring(0.021, 0.066, 4))
    return model


def lily() -> Model:
    model = Model()
    for x, y, radius in ((0.0, 0.0, 0.075), (0.12, 0.07, 0.05)):
        model.face(Material("pad", "#74C45E"), [(x, y, 0.004), *ring(radius, 0.004, 7, (x, y))])
    model.cone(
        Material("lily", "#FFD3E0"), ring(0.032, 0.008, 5, (-0.015, 0.01)), (-0.015, 0.01, 0.04)
    )
    return model


def reeds() -> Model:
    model = Model()
    for blade, (x, y) in enumerate(((0, 0), (0.05, 0.02), (-0.04, 0.03), (0.01, -0.04))):
        tip = x * 1.8, y * 1.8, 0.2 - blade * 0.025
        model.cone(Material("reed", "#7CB84E"), ring(0.02, 0, 3, (x, y), blade / 2), tip)
    model.rod(Material("reed_head", "#7A4B2E"), (0, 0, 0.14), (0, 0, 0.21), 0.016)
    return model


def tuft() -> Model:
    """Dry grass, or a fern."""
    model = Model()
    for blade in range(5):
        angle = blade * tau / 5 + blade % 2 * 0.3
        x, y, rise = cos(angle), sin(angle), 0.07 + blade % 3 * 0.02
        foot = [(x * 0.012 + y * side, y * 0.012 - x * side, 0) for side in (-0.014, 0.014)]
        model.sheet(tinted("grass"), [*foot, (x * 0.065, y * 0.065, rise)])
    return model


def models() -> dict[str, Model]:
    return {
        "sprout": sprout(),
        "flower": flower(),
        "lily": lily(),
        "reeds": reeds(),
        "tuft": tuft(),
    }
