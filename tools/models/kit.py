"""A few shapes from which all the models are put together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import cos, dist, pi, sin, tau
from random import Random

from reforestation.resources.colours import linear

Point = tuple[float, float, float]
Ring = list[Point]


@dataclass(frozen=True)
class Material:
    """The manifest says how the game treats it, by its name."""

    name: str
    colour: str


def tinted(name: str, shade: float = 1.0) -> Material:
    """A grey, for a material that takes its colour from the theme."""
    return Material(name, "#" + f"{round(shade * 255):02x}" * 3)


def ring(
    radius: float, z: float, sides: int, at: tuple[float, float] = (0, 0), turn: float = 0
) -> Ring:
    """Anticlockwise from above. `turn` is in sides."""
    angles = ((side + turn) * tau / sides for side in range(sides))
    return [(at[0] + radius * cos(a), at[1] + radius * sin(a), z) for a in angles]


def roughen(points: Ring, amount: float, rng: Random, vertical: float = 1.0) -> Ring:
    def nudge() -> float:
        return (rng.random() * 2 - 1) * amount

    return [(x + nudge(), y + nudge(), z + nudge() * vertical) for x, y, z in points]


class Model:
    def __init__(self) -> None:
        self.faces: list[tuple[Material, Sequence[Point]]] = []

    def face(self, material: Material, points: Sequence[Point]) -> None:
        """Anticlockwise as seen from outside. Written as a fan of triangles."""
        for second, third in pairwise(points[1:]):
            corners = points[0], second, third
            if min(dist(corners[at], corners[at - 1]) for at in range(3)) > 1e-5:
                self.faces.append((material, corners))

    def sheet(self, material: Material, points: Sequence[Point]) -> None:
        """A face that shows from both sides."""
        self.face(material, points)
        self.face(material, points[::-1])

    def strip(self, material: Material, lower: Ring, upper: Ring) -> None:
        """Faces whoever sees `lower` run from left to right, below `upper`."""
        for (a, b), (d, c) in zip(pairwise(lower), pairwise(upper), strict=True):
            self.face(material, (a, b, c, d))

    def band(self, material: Material, lower: Ring, upper: Ring) -> None:
        self.strip(material, [*lower, lower[0]], [*upper, upper[0]])

    def cone(self, material: Material, base: Ring, tip: Point) -> None:
        self.band(material, base, [tip] * len(base))

    def loft(self, material: Material, *rings: Ring) -> None:
        for lower, upper in pairwise(rings):
            self.band(material, lower, upper)
        self.face(material, rings[-1])

    def blob(
        self,
        material: Material,
        centre: Point,
        radius: float,
        stretch: Point = (1, 1, 1),
        sides: int = 6,
        layers: int = 3,
        rng: Random | None = None,
    ) -> None:
        rings = []
        for layer in range(layers + 2):
            angle = pi * layer / (layers + 1)
            points = ring(sin(angle), -cos(angle), sides, turn=layer / 2)
            if rng and 0 < layer <= layers:
                points = roughen(points, 0.09, rng)
            rings.append([_scaled(point, centre, radius, stretch) for point in points])
        for lower, upper in pairwise(rings):
            # Each ring is turned half a side from the last, which gives even triangles.
            for side in range(sides):
                after = (side + 1) % sides
                self.face(material, (lower[side], lower[after], upper[side]))
                self.face(material, (lower[after], upper[after], upper[side]))

    def rod(
        self, material: Material, start: Point, end: Point, radius: float, taper: float = 1.0
    ) -> None:
        """Four-sided, in any direction, and closed at its end."""
        length = dist(start, end)
        dx, dy, dz = ((b - a) / length for a, b in zip(start, end, strict=True))
        flat = (dx * dx + dy * dy) ** 0.5
        ux, uy = (-dy / flat, dx / flat) if flat > 1e-6 else (1.0, 0.0)
        vx, vy, vz = -dz * uy, dz * ux, dx * uy - dy * ux

        def around(at: Point, size: float) -> Ring:
            return [
                (at[0] + ux * u + vx * v, at[1] + uy * u + vy * v, at[2] + vz * v)
                for u, v, _ in ring(size, 0, 4, turn=0.5)
            ]

        self.loft(material, around(start, radius), around(end, radius * taper))

    def add(self, part: "Model", move: Callable[[Point], Point]) -> None:
        self.faces += [(material, list(map(move, points))) for material, points in part.faces]

    def obj_text(self, name: str) -> str:
        """Y is up in the file, as Blender writes it."""
        vertices: dict[str, int] = {}
        lines, current = [], None
        for material, points in self.faces:
            if material != current:
                current = material
                lines.append(f"usemtl {material.name}")
            written = (f"v {_short(x)} {_short(z)} {_short(-y)}" for x, y, z in points)
            numbers = [vertices.setdefault(vertex, len(vertices) + 1) for vertex in written]
            lines.append("f {} {} {}".format(*numbers))
        return "\n".join([f"mtllib {name}.mtl", f"o {name}", *vertices, *lines, ""])

    def mtl_text(self) -> str:
        return "".join(
            f"newmtl {material.name}\nKd {' '.join(map(_short, linear(material.colour)))}\n"
            for material in dict.fromkeys(material for material, _ in self.faces)
        )


def _scaled(point: Point, centre: Point, radius: float, stretch: Point) -> Point:
    x, y, z = (c + p * radius * s for p, c, s in zip(point, centre, stretch, strict=True))
    return x, y, z


def _short(number: float) -> str:
    return f"{round(number, 4) + 0.0:g}"
