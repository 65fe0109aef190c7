"""Thrifty shapes for things that stand in hundreds: no undersides, and no buried faces."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from math import cos, hypot, sin, tau
from random import Random

from tools.models.kit import Material, Model, Point, Ring, ring, roughen


def _minus(a: Point, b: Point) -> Point:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def _cross(a: Point, b: Point) -> Point:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def _unit(a: Point) -> Point:
    length = hypot(*a) or 1.0
    return a[0] / length, a[1] / length, a[2] / length


def normal(corners: Sequence[Point]) -> Point:
    return _unit(_cross(_minus(corners[1], corners[0]), _minus(corners[2], corners[0])))


def between(a: Point, b: Point, along: float = 0.5) -> Point:
    x, y, z = (p + (q - p) * along for p, q in zip(a, b, strict=True))
    return x, y, z


def polar(radius: float, turns: float, z: float) -> Point:
    return radius * cos(turns * tau), radius * sin(turns * tau), z


def hull(points: Sequence[Point], side: Material, top: Material, level: float = 0.7) -> Model:
    """The skin of rough points. Faces whose normal rises above `level` are `top`."""
    model = Model()
    for a, b, c in combinations(points, 3):
        x, y, z = normal((a, b, c))
        depths = [x * (p[0] - a[0]) + y * (p[1] - a[1]) + z * (p[2] - a[2]) for p in points]
        for corners, rise, beyond in (((a, b, c), z, max(depths)), ((a, c, b), -z, -min(depths))):
            if beyond < 1e-9 and rise > -0.93:
                model.face(top if rise > level else side, corners)
    return model


def lump(at: Point, size: Point, rings: Sequence[tuple[int, float, float]], rng: Random) -> Ring:
    """Points for a hull. A ring is a count, a radius and a height, in parts of `size`."""
    start, points = rng.random(), list[Point]()
    for number, (sides, radius, z) in enumerate(rings):
        circle = ring(radius, z, sides, turn=start * sides + number / 2)
        points += roughen(circle, 0.08, rng, vertical=0.8 if number else 0)
    return [(at[0] + x * size[0], at[1] + y * size[1], at[2] + z * size[2]) for x, y, z in points]


def limb(material: Material, *joints: tuple[Point, float], sides: int = 3) -> Model:
    """An open tube through centres with radii. A last radius of 0 makes a cheap spike."""
    model, rings = Model(), []
    whole = _unit(_minus(joints[-1][0], joints[0][0]))
    across = _unit(_cross(whole, (0.3, 1.0, 0.05)))
    for number, (centre, radius) in enumerate(joints):
        before, after = joints[max(number - 1, 0)], joints[min(number + 1, len(joints) - 1)]
        way = _unit(_minus(after[0], before[0])) if centre[2] else (0.0, 0.0, 1.0)
        v = _unit(_cross(way, across))
        u = _cross(v, way)
        points = []
        for a, b, _ in ring(radius, 0, sides):
            x, y, z = (centre[axis] + u[axis] * a + v[axis] * b for axis in range(3))
            points.append((x, y, max(z, 0.0)))
        rings.append(points)
    for lower, upper in pairwise(rings):
        model.band(material, lower, upper)
    return model


def _inside(point: Point, part: Model) -> bool:
    """Counts the crossings of a level ray, since parts are open below."""
    x, y, z = point[0], point[1] + 1e-6, point[2] + 1e-4
    ahead = behind = 0
    for _, (a, b, c) in part.faces:
        weights = [
            (p[1] - y) * (q[2] - z) - (p[2] - z) * (q[1] - y) for p, q in ((b, c), (c, a), (a, b))
        ]
        if min(weights) > 0 or max(weights) < 0:
            hit = (weights[0] * a[0] + weights[1] * b[0] + weights[2] * c[0]) / sum(weights)
            ahead, behind = ahead + (hit > x), behind + (hit < x)
    return ahead % 2 == 1 and behind % 2 == 1


def fuse(*parts: Model) -> Model:
    """One model, without the faces that lie wholly within other parts."""
    model = Model()
    for part in parts:
        others = [other for other in parts if other is not part]
        for material, (a, b, c) in part.faces:
            probes = a, b, c, between(a, b), between(b, c), between(c, a)
            if not all(any(_inside(probe, other) for other in others) for probe in probes):
                model.face(material, (a, b, c))
    return model
