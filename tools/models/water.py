"""Lakes, a quarter of a tile at a time, so that any shape joins into one body."""

from collections.abc import Callable
from itertools import pairwise
from math import cos, pi, sin

from tools.models.kit import Material, Model, Ring, ring, tinted

DEEP = tinted("water_deep", 0.9)
FOAM = Material("foam", "#F4FBFA")
HALF = 0.25
# From the land inwards: distance, height, and the material of the band that ends there.
CONTOURS = (
    (0.045, 0.028, Material("sand", "#E4CE9E")),
    (0.095, 0.0, Material("sand_wet", "#CDB07C")),
    (0.125, 0.0, FOAM),
    (0.19, 0.0, Material("water_shallow", "#8FDCE0")),
    (0.27, 0.0, tinted("water_shelf")),
)


def _shore(contour: Callable[[float, float], Ring], inside: Ring) -> Model:
    """`contour` runs with the land on its right. `inside` closes the deep water."""
    model = Model()
    lines = [contour(0, 0), *(contour(distance, z) for distance, z, _ in CONTOURS)]
    for (outer, inner), (_, _, material) in zip(pairwise(lines), CONTOURS, strict=True):
        model.strip(material, outer, inner)
    # The bank's ends are closed, because they show at a waterfall.
    model.face(CONTOURS[1][2], [line[0] for line in lines[:3]])
    model.face(CONTOURS[1][2], [line[-1] for line in lines[:3]][::-1])
    model.face(DEEP, [*inside[1:], *lines[-1], inside[0]])
    return model


def straight() -> Model:
    """Land on the +x side."""

    def contour(distance: float, z: float) -> Ring:
        sway = min(distance, 0.1) * 0.14
        return [(HALF - distance - sway * (y == 0), y, z) for y in (-HALF, 0, HALF)]

    return _shore(contour, [(-HALF, HALF, 0), (-HALF, -HALF, 0)])


def bay() -> Model:
    """Land on the +x and +y sides."""

    def contour(distance: float, z: float) -> Ring:
        edge = HALF - distance
        radius = 0.0 if distance == 0 else min(0.04 + distance * 2.2, edge + HALF)
        arc = [
            (edge - radius + radius * cos(a), edge - radius + radius * sin(a), z)
            for a in (step * pi / 6 for step in range(4))
        ]
        return [(edge, -HALF, z), *arc, (-HALF, edge, z)]

    return _shore(contour, [(-HALF, -HALF, 0)] * 2)


def cape() -> Model:
    """Land only at the +x, +y corner."""

    def contour(distance: float, z: float) -> Ring:
        angles = (step * pi / 6 for step in range(4))
        return [(HALF - distance * sin(a), HALF - distance * cos(a), z) for a in angles]

    model = _shore(contour, [(-HALF, HALF, 0), (-HALF, -HALF, 0)])
    model.face(DEEP, [(-HALF, -HALF, 0), (HALF, -HALF, 0), contour(CONTOURS[-1][0], 0)[0]])
    return model


def open_water() -> Model:
    model = Model()
    model.face(DEEP, ring(HALF * 2**0.5, 0, 4, turn=0.5))
    return model


def waterfall() -> Model:
    """Over the +x edge of a tile, one unit high. The game scales it to the drop."""
    model = Model()
    edges = -0.39, -0.33, -0.16, -0.1, 0.08, 0.13, 0.33, 0.39
    profile = (0.545, -1.0), (0.535, -0.3), (0.495, 0.012)
    for stripe, (left, right) in enumerate(pairwise(edges)):
        material = tinted("fall") if stripe % 2 else Material("fall_white", "#E9F8FA")
        for (low_x, low_z), (high_x, high_z) in pairwise(profile):
            lower, upper = (
                [(x, left, z), (x, right, z)] for x, z in ((low_x, low_z), (high_x, high_z))
            )
            model.strip(material, lower, upper)
    return model


def splash() -> Model:
    model = Model()
    for at, y in enumerate((-0.3, -0.15, 0.0, 0.15, 0.3)):
        model.blob(FOAM, (0.56, y, 0), 0.085 - 0.02 * (at % 2), (1, 1.2, 0.6), 5, 2)
    return model


def _puddle(model: Model, material: Material, x: float, y: float, radius: float, z: float) -> None:
    model.face(material, [(x + dx * 1.35, y + dy, z) for dx, dy, _ in ring(radius, 0, 8)])


def ripple() -> Model:
    model = Model()
    for x, y, half in ((-0.03, 0.04, 0.1), (0.05, -0.035, 0.065)):
        dash = (
            (x - half, y, 0.003),
            (x, y - 0.014, 0.003),
            (x + half, y, 0.003),
            (x, y + 0.01, 0.003),
        )
        model.face(Material("foam_ripple", "#CDEFF5"), dash)
    return model


def lily() -> Model:
    model = Model()
    for x, y, radius in ((0.0, 0.0, 0.075), (0.11, 0.06, 0.05)):
        model.face(Material("pad", "#67B262"), [(x, y, 0.004), *ring(radius, 0.004, 8, (x, y))])
    model.blob(Material("lily", "#FFD3E0"), (-0.015, 0.01, 0.025), 0.032, sides=5, layers=1)
    return model


def puddles() -> Model:
    """What marks bare land as watered."""
    model = Model()
    for x, y, radius in ((-0.19, -0.17, 0.1), (-0.06, -0.2, 0.06), (0.21, 0.07, 0.07)):
        _puddle(model, Material("moss", "#93B25A"), x, y, radius, 0.001)
    for x, y, radius in ((-0.12, -0.12, 0.085), (0.16, 0.02, 0.06), (-0.05, 0.18, 0.045)):
        _puddle(model, Material("mud", "#8A6A48"), x, y, radius + 0.022, 0.002)
        _puddle(model, Material("puddle", "#9BDCF0"), x, y, radius, 0.004)
    return model


def drop() -> Model:
    model = Model()
    profile = (0.0, 0.0), (0.1, 0.035), (0.145, 0.13), (0.11, 0.24), (0.0, 0.44)
    model.loft(tinted("drop"), *(ring(radius, z, 8) for radius, z in profile))
    return model


def models() -> dict[str, Model]:
    return {
        "shore_straight": straight(),
        "shore_bay": bay(),
        "shore_cape": cape(),
        "shore_open": open_water(),
        "shore_far": open_water(),
        "waterfall": waterfall(),
        "splash": splash(),
        "ripple": ripple(),
        "lily": lily(),
        "puddles": puddles(),
        "drop": drop(),
    }
