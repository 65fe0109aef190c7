"""The beaver and the wildlife. All face +x."""

from tools.models.kit import Material, Model, tinted

DARK = Material("dark", "#2B2220")
CREAM = Material("cream", "#FFF6E4")


def beaver() -> Model:
    model, fur = Model(), Material("fur", "#96603A")
    model.blob(fur, (0, 0, 0.09), 0.15, (1.3, 0.95, 0.9), 7)
    model.blob(fur, (0.19, 0, 0.18), 0.1, (1.1, 1, 0.92), 7)
    model.blob(Material("tail", "#4B352B"), (-0.29, 0, 0.05), 0.13, (1.15, 0.68, 0.16), 7, 2)
    model.blob(DARK, (0.3, 0, 0.19), 0.024, sides=4, layers=1)
    model.rod(CREAM, (0.28, 0, 0.155), (0.285, 0, 0.1), 0.024)
    model.rod(Material("log", "#E0BC84"), (0.27, -0.2, 0.09), (0.27, 0.2, 0.1), 0.03)
    for side in (-1, 1):
        model.blob(DARK, (0.255, side * 0.055, 0.235), 0.016, sides=4, layers=1)
        model.blob(Material("tail", "#4B352B"), (0.15, side * 0.075, 0.26), 0.03, sides=4, layers=1)
    return model


def deer() -> Model:
    model, coat = Model(), Material("coat", "#D08B4C")
    model.blob(coat, (0, 0, 0.21), 0.072, (1.9, 0.85, 0.95))
    model.rod(coat, (0.085, 0, 0.22), (0.135, 0, 0.36), 0.042, 0.7)
    model.blob(coat, (0.165, 0, 0.37), 0.038, (1.6, 0.9, 0.9), 5, 2)
    model.blob(DARK, (0.225, 0, 0.368), 0.013, sides=4, layers=1)
    model.blob(CREAM, (-0.135, 0, 0.245), 0.028, sides=4, layers=2)
    for side in (-1, 1):
        for x in (-0.085, 0.08):
            model.rod(coat, (x, side * 0.035, 0.19), (x * 1.1, side * 0.035, 0), 0.022, 0.55)
        model.rod(coat, (0.135, side * 0.02, 0.39), (0.115, side * 0.07, 0.41), 0.016, 0.4)
        model.rod(CREAM, (0.145, side * 0.015, 0.39), (0.12, side * 0.06, 0.51), 0.011, 0.6)
        model.rod(CREAM, (0.135, side * 0.035, 0.445), (0.18, side * 0.055, 0.49), 0.009, 0.6)
    return model


def rabbit() -> Model:
    model = Model()
    model.blob(CREAM, (0, 0, 0.055), 0.06, (1.25, 0.9, 0.95))
    model.blob(CREAM, (0.065, 0, 0.105), 0.038, sides=5, layers=2)
    model.blob(CREAM, (-0.08, 0, 0.05), 0.022, sides=4, layers=1)
    for side in (-1, 1):
        model.rod(CREAM, (0.055, side * 0.015, 0.12), (0.035, side * 0.03, 0.21), 0.016, 0.6)
        model.blob(DARK, (0.088, side * 0.022, 0.118), 0.008, sides=4, layers=1)
    return model


def duck() -> Model:
    model = Model()
    model.blob(CREAM, (0, 0, 0.025), 0.06, (1.45, 0.9, 0.8))
    model.rod(CREAM, (-0.05, 0, 0.035), (-0.11, 0, 0.075), 0.03, 0.2)
    model.blob(Material("head", "#2F8560"), (0.06, 0, 0.1), 0.037, sides=5, layers=2)
    model.rod(Material("bill", "#F5A02E"), (0.085, 0, 0.097), (0.13, 0, 0.09), 0.017, 0.7)
    return model


def bird() -> Model:
    model, wing = Model(), tinted("wing")
    model.blob(tinted("body"), (0, 0, 0), 0.032, (2.4, 0.9, 0.9), 5, 2)
    model.rod(Material("bill", "#F5A02E"), (0.065, 0, 0), (0.105, 0, 0), 0.012, 0.1)
    model.sheet(tinted("body"), [(-0.05, 0, 0), (-0.13, 0.035, 0), (-0.13, -0.035, 0)])
    for side in (-1, 1):
        elbow, tip = (0.045, side * 0.1, 0.04), (-0.05, side * 0.22, 0.025)
        model.sheet(wing, [(-0.035, 0, 0.005), (0.04, 0, 0.005), elbow, (-0.03, side * 0.1, 0.035)])
        model.sheet(wing, [(-0.03, side * 0.1, 0.035), elbow, tip])
    return model


def butterfly() -> Model:
    model = Model()
    model.rod(DARK, (-0.025, 0, 0), (0.025, 0, 0), 0.006)
    for side in (-1, 1):
        outline = (0.0, 0.0), (0.05, 0.055), (0.0, 0.062), (-0.04, 0.04)
        model.sheet(tinted("wing"), [(x, y * side, y * 0.4) for x, y in outline])
    return model


def models() -> dict[str, Model]:
    return {make.__name__: make() for make in (beaver, deer, rabbit, duck, bird, butterfly)}
