"""What breaks the line of a coast: crags, stacks, an arch, scree and a wreck."""

from itertools import pairwise
from math import cos, pi, sin
from random import Random

from reforestation.frame import SEA_LEVEL
from tools.models.building import PLANK, WOOD, pole, shaded, spike, tube
from tools.models.kit import Material, Model, Point, ring, roughen, tinted

_WET, _DARK, _MID, _PALE = (tinted(f"cliff{n}", n / 100) for n in (55, 70, 84, 100))
_CLIFF = -SEA_LEVEL


def _pillar(model: Model, rng: Random, at: Point, radius: float, sides: int = 5) -> None:
    """`at` is its top. It stands in beds, each a little in or out from the last."""
    x, y, top = at
    beds = [(1.2, 0.0, _WET), (1.04, min(0.07, top * 0.5), _WET)]
    count = max(round(top / 0.19), 1)
    for bed in range(1, count + 1):
        narrowing = 1.02 - 0.2 * bed / count + rng.uniform(-0.1, 0.1)
        beds.append(
            (narrowing, beds[1][1] + (top - beds[1][1]) * bed / count, (_DARK, _MID)[bed % 2])
        )
    turn, lean = rng.random(), (rng.uniform(-0.1, 0.1), rng.uniform(-0.1, 0.1))
    reach = [rng.uniform(0.8, 1.2) for _ in range(sides)]
    rings = []
    for share, z, _ in beds:
        points = ring(radius * share, z, sides, turn=turn)
        points = [(a * r, b * r, z) for (a, b, _), r in zip(points, reach, strict=True)]
        points = roughen(points, radius * 0.13, rng, 0.9 if z else 0)
        rings.append([(x + a + lean[0] * z, y + b + lean[1] * z, c) for a, b, c in points])
    for (lower, upper), (*_, paint) in zip(pairwise(rings), beds[1:], strict=True):
        model.band(paint, lower, upper)
    model.cone(_PALE, rings[-1], (x + lean[0] * top, y + lean[1] * top, top + radius * 0.14))


def _pillars(seed: int, *pillars: tuple[float, float, float, float]) -> Model:
    model, rng = Model(), Random(seed)
    for x, y, top, radius in pillars:
        _pillar(model, rng, (x, y, top), radius, 5 if radius > 0.1 else 4)
    return model


def arch() -> Model:
    """It reaches out along x, from a cliff at the origin."""
    model = _pillars(6, (0.66, 0, 0.3, 0.15), (0.86, 0.1, 0.1, 0.08))
    span = (
        (-0.08, 0, 0.27, 0.19),
        (0.16, 0, 0.37, 0.13),
        (0.42, 0.02, 0.39, 0.1),
        (0.64, 0, 0.29, 0.14),
    )
    tube(model, [_MID, _PALE, _MID], span, 5, 1.25, closed=True)
    return model


def scree() -> Model:
    """A fan of fallen stone, which leans on a cliff at the origin and spreads along x."""
    model, rng = Model(), Random(3)
    hem = [(cos(a) * 0.42, sin(a) * 0.4, 0.0) for a in (pi * (n / 6 - 0.5) for n in range(7))]
    model.strip(_DARK, roughen(hem, 0.03, rng, 0), [(-0.05, 0, _CLIFF * 0.8)] * 7)
    for _ in range(11):
        angle, out, size = rng.uniform(-1.4, 1.4), rng.uniform(0.3, 1.15), rng.uniform(0.04, 0.08)
        x, y, z = cos(angle) * 0.42 * out, sin(angle) * 0.4 * out, max(0.36 * (0.92 - out), 0)
        base = ring(size, z, 4, (x, y), rng.random())
        model.cone(rng.choice((_MID, _PALE)), base, (x + 0.01, y, z + size * 1.3))
    return model


def wreck() -> Model:
    """The ribs of a ship, heeled over in the sand."""
    model, timber = Model(), shaded(WOOD, 0.85)
    keel = (
        (-0.42, 0, 0.12, 0.02),
        (-0.3, 0, 0.02, 0.025),
        (0.25, 0, 0.03, 0.025),
        (0.44, 0.03, 0.3, 0.018),
    )
    tube(model, timber, keel, 3)
    tips: list[Point] = []
    for rib in range(6):
        x, wide = rib * 0.11 - 0.29, 0.17 - 0.011 * (rib - 2.5) ** 2
        for side, top in (1, 0.27 - 0.04 * (rib % 2)), (-1, 0.1 + 0.05 * (rib % 3)):
            path = (x, 0, 0.02, 0.017), (x, side * wide, 0.09, 0.016), (x, side * wide, top, 0)
            tube(model, timber, path, 3)
        tips.append((x, wide + 0.012, 0.09))
    for a, b in pairwise(tips[:5]):
        model.sheet(shaded(PLANK, 0.8), (a, b, (b[0], b[1], 0.17), (a[0], a[1], 0.17)))
    spike(model, WOOD, (0, 0, 0), (0.1, -0.22, 0.56), 0.03)
    pole(model, WOOD, (-0.08, -0.14, 0.44), (0.22, -0.17, 0.33), 0.011)
    model.sheet(
        Material("rag", "#E8DCC0"), ((-0.05, -0.14, 0.42), (0.02, -0.15, 0.22), (0.12, -0.16, 0.36))
    )
    return model


def isle() -> Model:
    """A hill of an island on the horizon, one unit high, with its cliff."""
    model, rng = Model(), Random(2)
    contours = (1, 0), (0.93, 0.24), (0.66, 0.58), (0.34, 0.9)
    foot, *slopes = (roughen(ring(radius, z, 12), 0.045, rng, z) for radius, z in contours)
    model.band(Material("far_cliff", "#B09880"), foot, slopes[0])
    for lower, upper in pairwise(slopes):
        model.band(tinted("turf"), lower, upper)
    model.cone(tinted("turf"), slopes[-1], (0.05, 0, 1))
    return model


def models() -> dict[str, Model]:
    return {
        "crag_1": _pillars(
            1, (0.03, 0.02, 0.4, 0.21), (0.25, -0.13, 0.24, 0.15), (0.2, 0.2, 0.11, 0.1)
        ),
        "crag_2": _pillars(
            2, (0.0, -0.16, 0.33, 0.18), (0.06, 0.15, 0.43, 0.16), (0.28, 0.02, 0.15, 0.14)
        ),
        "crag_3": _pillars(
            3, (0.06, 0, 0.3, 0.26), (0.36, 0.06, 0.17, 0.17), (0.58, -0.03, 0.08, 0.1)
        ),
        "stack_1": _pillars(
            4, (0, 0, 0.8, 0.16), (0.17, -0.1, 0.27, 0.11), (-0.17, -0.1, 0.1, 0.07)
        ),
        "stack_2": _pillars(
            5, (0, 0, 0.6, 0.2), (-0.27, 0.06, 0.42, 0.09), (0.2, -0.16, 0.1, 0.08)
        ),
        "arch": arch(),
        "scree": scree(),
        "wreck": wreck(),
        "isle": isle(),
    }
