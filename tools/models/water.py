"""Falling water."""

from itertools import pairwise
from random import Random

from reforestation.frame import STEP
from tools.models.kit import Material, Model, Ring, ring, tinted

_FROTH = Material("fall_white", "#F4FCFF")
_BLUE, _PALE = Material("fall_blue", "#6CBCF4"), Material("fall_pale", "#B4E2FA")
# How far out and how high it is, from the lake above down to the one below.
_CURVE = (-0.13, 0.003), (-0.05, 0.024), (0.04, 0.016), (0.09, -0.08), (0.115, -STEP + 0.004)


def waterfall() -> Model:
    """It pours towards +x, over a step whose edge is the y axis."""
    model, rng = Model(), Random(4)
    rows: list[Ring] = [[(x, y * 0.14, z) for y in range(-2, 3)] for x, z in _CURVE]
    sheets = tinted("fall"), tinted("fall"), _BLUE, _BLUE
    for material, (upper, lower) in zip(sheets, pairwise(rows), strict=True):
        model.strip(material, lower, upper)
    # Streaks of white water lie just outside the sheet, and widen as they fall.
    for streak in range(6):
        y, half = (streak - 2.5) * 0.09 + rng.uniform(-0.03, 0.03), rng.uniform(0.02, 0.04)
        path = _CURVE[(1, 2, 3, 1, 3, 2)[streak] :]
        edges: list[Ring] = [
            [(x + 0.008, y + side * half * at / (len(path) - 1), z + 0.006) for side in (-1, 1)]
            for at, (x, z) in enumerate(path)
        ]
        for upper, lower in pairwise(edges):
            model.strip(_PALE, lower, upper)
    for puff in range(5):
        at, radius = (0.135 + rng.uniform(0, 0.02), (puff - 2) * 0.11), rng.uniform(0.085, 0.11)
        model.cone(_FROTH, ring(radius, -STEP + 0.004, 8, at), (*at, -STEP + 0.03))
    return model


def drop() -> Model:
    model = Model()
    profile = (0.0, 0.0), (0.1, 0.035), (0.145, 0.13), (0.11, 0.24), (0.0, 0.44)
    model.loft(tinted("drop"), *(ring(radius, z, 8) for radius, z in profile))
    return model


def models() -> dict[str, Model]:
    return {"waterfall": waterfall(), "drop": drop()}
