"""Parts shared by the landmarks and the creatures. Angles are in degrees, and 0 faces -y."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import cos, hypot, radians, sin, tau
from random import Random

from tools.models.kit import Material, Model, Point, Ring, ring, roughen

Joint = tuple[float, float, float, float]  # A point and a radius.
Layer = tuple[float, float, Material]  # A radius, a height, and what leads up to them.

DARK = Material("dark", "#2B2220")
CREAM = Material("cream", "#FFF6E4")
LAMP = Material("lamp", "#FFD36B")
WOOD = Material("wood", "#8A5A38")
PLANK = Material("plank", "#D2A268")
RED = Material("red", "#E0483A")


def _towards(start: Point, end: Point) -> Point:
    x, y, z = (b - a for a, b in zip(start, end, strict=True))
    length = hypot(x, y, z) or 1
    return x / length, y / length, z / length


def _cross(a: Point, b: Point) -> Point:
    x, y, z = (a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3))
    return _towards((0, 0, 0), (x, y, z))


def _upwardness(points: Sequence[Point]) -> float:
    return _cross(_towards(points[0], points[1]), _towards(points[0], points[2]))[2]


def placed(at: Point, turn: float = 0, scale: float = 1) -> Callable[[Point], Point]:
    c, s = cos(radians(turn)) * scale, sin(radians(turn)) * scale
    return lambda p: (
        at[0] + p[0] * c - p[1] * s,
        at[1] + p[0] * s + p[1] * c,
        at[2] + p[2] * scale,
    )


def trimmed(model: Model) -> Model:
    """Without what lies below z=0, or faces too far down for the camera ever to see it."""
    kept = Model()
    for material, points in model.faces:
        above: Ring = []
        for a, b in pairwise([*points, points[0]]):
            if a[2] >= 0:
                above.append(a)
            if a[2] * b[2] < 0:
                part = a[2] / (a[2] - b[2])
                above.append((a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part, 0))
        if _upwardness(points) > -0.92:
            kept.face(material, above)
    return kept


def dust(model: Model, old: Material, new: Material, level: float, above: float = 0) -> None:
    """Snow or moss: repaints the faces of `old` that look up by more than `level`."""
    for at, (material, points) in enumerate(model.faces):
        if material == old and _upwardness(points) > level and min(p[2] for p in points) >= above:
            model.faces[at] = new, points


def tube(
    model: Model,
    paint: Material | Sequence[Material],
    path: Sequence[Joint],
    sides: int = 4,
    wide: float = 1,
    closed: bool = False,
) -> None:
    """Follows a path, with one material or one a stretch. `wide` stretches it along y."""
    paints = [paint] * (len(path) - 1) if isinstance(paint, Material) else paint
    rings: list[Ring] = []
    across: Point = (0.0001, 1, 0)
    for at, (x, y, z, radius) in enumerate(path):
        ahead = _towards(path[max(at - 1, 0)][:3], path[min(at + 1, len(path) - 1)][:3])
        up = _cross(ahead, across)
        across = _cross(up, ahead)
        rings.append([])
        for u, v, _ in ring(radius, 0, sides, turn=0.5 - sides / 4):
            dx, dy, dz = (a * u * wide + b * v for a, b in zip(across, up, strict=True))
            rings[-1].append((x + dx, y + dy, z + dz))
    for material, (lower, upper) in zip(paints, pairwise(rings), strict=True):
        model.band(material, lower, upper)
    if closed:
        model.face(paints[0], rings[0][::-1])
        model.face(paints[-1], rings[-1])


def spike(model: Model, material: Material, start: Point, tip: Point, radius: float) -> None:
    """Three triangles: an ear, a horn or a twig."""
    tube(model, material, [(*start, radius), (*tip, 0)], 3)


def pole(model: Model, material: Material, start: Point, end: Point, radius: float) -> None:
    tube(model, material, [(*start, radius), (*end, radius)], 3)


def oblong(at: Point, length: float, width: float, turn: float = 0, lift: float = 0) -> Ring:
    corners = (-1, -1), (1, -1), (1, 1), (-1, 1)
    return [placed(at, turn)((x * length / 2, y * width / 2, lift)) for x, y in corners]


def box(model: Model, material: Material, at: Point, size: Point, turn: float = 0) -> None:
    length, width, height = size
    model.loft(material, oblong(at, length, width, turn), oblong(at, length, width, turn, height))


def pane(
    model: Model,
    material: Material,
    at: Point,
    size: tuple[float, float],
    turn: float = 0,
    out: float = 0,
    arched: bool = False,
) -> None:
    """A door or a window, standing `out` in front of `at`."""
    x, z = size[0] / 2, size[1]
    top = [(x, z * 0.72), (0, z), (-x, z * 0.72)] if arched else [(x, z), (-x, z)]
    move = placed(at, turn)
    model.face(material, [move((a, -out - 0.005, b)) for a, b in [(-x, 0), (x, 0), *top]])


def house(size: Point, walls: Sequence[Material], roof: Material, pitch: float = 0.55) -> Model:
    """The ridge runs along x. Several `walls` make courses, from the ground up."""
    model, (length, width, height) = Model(), size
    for at, material in enumerate(walls):
        lower, upper = (
            oblong((0, 0, height * step / len(walls)), length, width) for step in (at, at + 1)
        )
        model.band(material, lower, upper)
    x, y, ridge, eave = length / 2, width / 2, height + width * pitch, 0.022
    low = height - eave * pitch * 2 + 0.004
    for s in (-1, 1):
        model.face(walls[-1], [(s * x, -s * y, height), (s * x, s * y, height), (s * x, 0, ridge)])
        a, b = s * (x + eave), s * (y + eave)
        model.face(roof, [(a, b, low), (-a, b, low), (-a, 0, ridge + 0.004), (a, 0, ridge + 0.004)])
    return model


def turret(
    model: Model, at: tuple[float, float], sides: int, layers: Sequence[Layer], lid: bool = False
) -> None:
    """Turned on a lathe, with a flat side towards -y."""
    rings = [ring(radius, z, sides, at, 0.5 - sides / 4) for radius, z, _ in layers]
    for (_, _, material), (lower, upper) in zip(layers[1:], pairwise(rings), strict=True):
        model.band(material, lower, upper)
    if lid:
        model.face(layers[-1][2], rings[-1])


def shaded(material: Material, share: float) -> Material:
    parts = (min(255, round(int(material.colour[at : at + 2], 16) * share)) for at in (1, 3, 5))
    colour = "#" + "".join(f"{part:02X}" for part in parts)
    return Material(f"{material.name}_{round(share * 100)}", colour)


def crag(
    model: Model,
    seed: int,
    layers: Sequence[Layer],
    sides: int = 11,
    at: tuple[float, float] = (0, 0),
    deep: float = 1,
) -> None:
    """Rough rock, level on top in the first layer's material. `deep` stretches it along y."""
    rng = Random(seed)
    reach = [rng.uniform(0.92, 1.08) + (0.06, -0.07, 0)[side % 3] for side in range(sides)]
    angles = [(side + rng.uniform(-0.25, 0.25)) * tau / sides for side in range(sides)]
    rings: list[Ring] = []
    for level, (radius, z, _) in enumerate(layers):
        rings.append([])
        gaps = [abs(z - other[1]) for other in layers if other[1] != z]
        sway = min(gaps) * 0.4 if 0 < level < len(layers) - 1 else 0
        for share, angle in zip(reach, angles, strict=True):
            out, angle = radius * share * rng.uniform(0.95, 1.05), angle + rng.uniform(-0.07, 0.07)
            x, y = at[0] + out * cos(angle), at[1] + out * sin(angle) * deep
            rings[-1].append((x, y, z + rng.uniform(-sway, sway)))
    for (_, _, material), (lower, upper) in zip(layers[1:], pairwise(rings), strict=True):
        for side in range(sides):
            paint = shaded(material, 0.92) if rng.random() < 0.3 else material
            model.face(paint, (lower[side - 1], lower[side], upper[side], upper[side - 1]))
    model.cone(layers[0][2], rings[-1], (*at, layers[-1][1]))


def lump(
    model: Model, material: Material, at: Point, radius: float, tall: float = 1, sides: int = 5
) -> None:
    """A boulder or a bush, in three triangles a side."""
    rng, (x, y, z) = Random(round(at[0] * 977 + at[1] * 131)), at
    turn, rough = rng.random(), radius * 0.14
    lower = roughen(ring(radius, z, sides, (x, y), turn), rough, rng, 0)
    upper = ring(radius * 0.74, z + radius * tall * 0.78, sides, (x, y), turn + 0.5)
    upper = roughen(upper, rough, rng, tall * 0.7)
    for side in range(sides):
        model.face(material, (lower[side - 1], lower[side], upper[side - 1]))
        model.face(material, (lower[side], upper[side], upper[side - 1]))
    model.cone(material, upper, (x, y, z + radius * tall * 1.12))


def crown(
    model: Model, material: Material, at: Point, radius: float, tall: float = 1, sides: int = 6
) -> None:
    """A ball of foliage."""
    rng = Random(round(at[0] * 977 + at[1] * 131))
    paint = Material(f"crown_{material.name}", material.colour)
    model.blob(paint, at, radius, (1.1, 1.1, tall * 0.85), sides, 2, rng)


def fir(model: Model, low: Material, high: Material, at: Point, height: float) -> None:
    x, y, z = at
    model.cone(low, ring(height * 0.3, z, 5, (x, y)), (x, y, z + height * 0.8))
    model.cone(high, ring(height * 0.21, z + height * 0.45, 5, (x, y), 0.5), (x, y, z + height))


def stairs(
    model: Model, material: Material, top: Point, size: Point, steps: int, turn: float = 0
) -> None:
    """Down from `top`. `size` is the width, the run and the drop."""
    part, (width, run, drop) = Model(), size
    edge = [
        (-run * (at // 2 + at % 2) / steps, -drop * (at // 2) / steps)
        for at in range(steps * 2 + 1)
    ]
    left, right = ([(x, y, z) for y, z in edge] for x in (-width / 2, width / 2))
    for at in range(steps * 2):
        paint = shaded(material, 0.8) if at % 2 else material
        part.face(paint, (left[at + 1], right[at + 1], right[at], left[at]))
    part.face(shaded(material, 0.8), (left[0], (-width / 2, 0, -drop), left[-1]))
    part.face(shaded(material, 0.8), (right[0], right[-1], (width / 2, 0, -drop)))
    model.add(part, placed(top, turn))


def ribbon(model: Model, material: Material, path: Sequence[Joint]) -> None:
    """A path or a stream, facing up."""
    left: Ring = []
    right: Ring = []
    for at, (x, y, z, half) in enumerate(path):
        ahead = _towards(path[max(at - 1, 0)][:3], path[min(at + 1, len(path) - 1)][:3])
        dx, dy, _ = _cross((0, 0, 1), ahead)
        left.append((x + dx * half, y + dy * half, z))
        right.append((x - dx * half, y - dy * half, z))
    model.strip(material, right, left)


def flag(model: Model, material: Material, at: Point, height: float) -> None:
    x, y, z = at[0], at[1], at[2] + height
    spike(model, DARK, at, (x, y, z + 0.04), 0.014)
    model.sheet(material, [(x, y, z), (x, y, z - 0.1), (x + 0.19, y - 0.03, z - 0.06)])


def lantern(model: Model, at: Point, size: float) -> None:
    x, y, z = at
    turret(model, (x, y), 4, [(size * 1.1, z, LAMP), (size, z + size * 2, LAMP)])
    model.cone(WOOD, ring(size, z + size * 2, 4, (x, y), 0.5), (x, y, z + size * 2.8))
