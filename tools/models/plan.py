"""The flat symbols of the plan view. Each takes its colour from the game."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, dist, pi, sin, tau

from tools.models.kit import Model, ring, tinted

Flat = tuple[float, float]
_INK = tinted("ink")
_DIGITS: dict[int, Sequence[Flat]] = {
    1: ((-4, 5), (1, 9), (1, -9)),
    2: ((-5, 5), (-3, 8), (0, 9), (3, 8), (5, 5), (4, 1), (-5, -9), (6, -9)),
    3: (
        *((-5, 7), (-1, 9), (3, 8), (4.5, 5), (3, 2), (-1, 0.5)),
        *((3.5, -1), (5, -4.5), (3.5, -8), (-1, -9), (-5, -7)),
    ),
}


class _Sheet(Model):
    def fill(self, *points: Flat) -> "_Sheet":
        """Anticlockwise, and all in sight of the first point."""
        self.face(_INK, [(x, y, 0) for x, y in points])
        return self

    def box(self, x: float, y: float, wide: float, deep: float) -> "_Sheet":
        corners = (-1, -1), (1, -1), (1, 1), (-1, 1)
        return self.fill(*((x + dx * wide / 2, y + dy * deep / 2) for dx, dy in corners))

    def dot(self, x: float, y: float, radius: float, sides: int = 12) -> "_Sheet":
        self.face(_INK, ring(radius, 0, sides, (x, y)))
        return self

    def stroke(self, width: float, points: Sequence[Flat]) -> "_Sheet":
        for (ax, ay), (bx, by) in pairwise(points):
            half = width / 2 / dist((ax, ay), (bx, by))
            dx, dy = (by - ay) * half, (ax - bx) * half
            self.fill(
                (ax + dx, ay + dy), (bx + dx, by + dy), (bx - dx, by - dy), (ax - dx, ay - dy)
            )
        for point in points:
            self.dot(*point, width / 2, 6)
        return self

    def tree(self, x: float, y: float, size: float) -> "_Sheet":
        self.box(x, y - size * 0.4, size * 0.16, size * 0.25)
        for foot, half, top in (-0.3, 0.4, 0.25), (0.0, 0.3, 0.52):
            tier = (-half, foot), (half, foot), (0, top)
            self.fill(*((x + dx * size, y + dy * size) for dx, dy in tier))
        return self


def _teardrop(radius: float, tip: Flat, y: float) -> list[Flat]:
    angles = (pi * (0.85 + step * 1.3 / 9) for step in range(10))
    return [tip, *((cos(angle) * radius, y + sin(angle) * radius) for angle in angles)]


def models() -> dict[str, Model]:
    flower, waves, wall = _Sheet().dot(0, 0, 0.06), _Sheet(), _Sheet()
    for petal in range(6):
        flower.dot(cos(petal * tau / 6) * 0.17, sin(petal * tau / 6) * 0.17, 0.078)
    for y in 0.06, -0.14:
        waves.stroke(
            0.05, [(step * 0.0625, y + 0.04 * sin(step * pi / 2)) for step in range(-4, 5)]
        )
    for side in -0.42, 0.42:
        wall.box(0, side, 0.88, 0.04).box(side, 0, 0.04, 0.88)
        for along in -0.3, -0.1, 0.1, 0.3:
            wall.box(along, side * 0.88, 0.1, 0.07).box(side * 0.88, along, 0.07, 0.1)
    crown = [(x, y + 0.04) for x, y, _ in ring(0.12, 0, 10)]
    flame = _Sheet().fill(*_teardrop(0.19, (0.03, 0.32), -0.1))
    flame.fill((-0.19, -0.1), (-0.02, 0), (-0.2, 0.17)).fill((0.19, -0.1), (0.21, 0.13), (0.05, 0))
    sheets: dict[str, Model] = {
        "square": _Sheet().box(0, 0, 1, 1),
        "disc": _Sheet().dot(0, 0, 0.5, 32),
        "step": _Sheet().box(0, 0, 0.09, 1.09),
        "coast": _Sheet().box(0, 0, 0.04, 1.04),
        "wall": wall,
        "drop": _Sheet().fill(*_teardrop(0.058, (0, 0.11), -0.015)),
        "flower": flower,
        "peak": _Sheet()
        .fill((-0.34, -0.24), (0.2, -0.24), (-0.07, 0.28))
        .fill((0, -0.24), (0.36, -0.24), (0.18, 0.08)),
        "sapling": _Sheet().stroke(0.042, [*crown, crown[0]]).box(0, -0.16, 0.045, 0.16),
        "trees": _Sheet().tree(0, 0.12, 0.38).tree(-0.19, -0.16, 0.38).tree(0.19, -0.16, 0.38),
        "waves": waves,
        "flame": flame,
    }
    for digit, points in _DIGITS.items():
        sheets[str(digit)] = _Sheet().stroke(0.04, [(x * 0.0105, y * 0.0105) for x, y in points])
    return {f"plan_{name}": sheet for name, sheet in sheets.items()}
