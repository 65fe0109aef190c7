"""Tiles, cliffs, mountains, and the slab that the board stands on."""

from itertools import pairwise
from math import cos, pi, sin
from random import Random

from reforestation.scene.measures import RIM, SLAB_DEPTH, STEP, TILE_TOP
from tools.models.kit import Material, Model, Point, Ring, ring, roughen, tinted

SNOW = Material("snow", "#FBFCFF")
# How far out from the board, how high, and the colour of the layer that ends there.
# The layers with no colour are turf, which the game tints.
STRATA = (
    (0.0, 0.0, ""),
    (RIM * 0.6, 0.0, ""),
    (RIM, -0.04, ""),
    (RIM * 1.04, -0.115, ""),
    (RIM * 0.85, -0.2, "#7A5236"),
    (RIM * 0.95, -0.33, "#E8C088"),
    (RIM * 0.9, -0.48, "#C4865A"),
    (RIM * 0.5, -SLAB_DEPTH, "#A89CA0"),
)


def _outline(half: float, cut: float, z: float) -> Ring:
    """A square with its corners cut off."""
    near = half - cut
    corners = [(half, near), (near, half)]
    for _ in range(3):
        corners += [(-y, x) for x, y in corners[-2:]]
    return [(x, y, z) for x, y in corners]


def tile() -> Model:
    # The edges lie at height 0 and the top swells above, so the board plane picks the right tile.
    model = Model()
    foot, top = _outline(0.487, 0.04, 0.002), _outline(0.445, 0.035, TILE_TOP)
    model.band(tinted("groove", 0.68), _outline(0.5, 0, 0), foot)
    model.band(tinted("bevel", 0.97), foot, top)
    model.face(tinted("top"), top)
    return model


def far_tile() -> Model:
    model = Model()
    model.face(tinted("top", 0.98), _outline(0.5, 0, 0)[::2])
    return model


def cliff() -> Model:
    """One step of height, below the +x edge of a tile."""
    model, rng = Model(), Random(3)
    places = (-0.5, -0.25, 0.0, 0.25, 0.5)

    def line(z: float, rough: float) -> Ring:
        return [
            (0.5 - rng.random() * rough, y, z + (rng.random() - 0.5) * rough)
            if abs(y) < 0.5
            else (0.5, y, z)
            for y in places
        ]

    foot, seam, lip, top = line(-STEP, 0), line(-STEP * 0.78, 0.02), line(-0.06, 0.035), line(0, 0)
    model.strip(Material("cliff_foot", "#7A5236"), foot, seam)
    model.strip(Material("cliff", "#D39A62"), seam, lip)
    model.strip(tinted("cliff_lip", 0.86), lip, top)
    return model


def far_cliff() -> Model:
    model = Model()
    wall = (0.5, -0.5, -STEP), (0.5, 0.5, -STEP), (0.5, 0.5, 0.0), (0.5, -0.5, 0.0)
    model.face(Material("cliff", "#A06E46"), wall)
    return model


def _layer(number: int) -> Material:
    colour = STRATA[number][2]
    return Material(f"layer{number}", colour) if colour else tinted("turf")


def _layers(lines: list[Ring]) -> Model:
    model = Model()
    for number, (upper, lower) in enumerate(pairwise(lines), 1):
        model.strip(_layer(number), lower, upper)
    return model


def slab_side(seed: int) -> Model:
    """Beyond the +x edge of a tile. The ends are alike in every variant, so that they join."""
    rng = Random(seed)
    lines = []
    for out, z, _ in STRATA:
        middle = [(0.5 + out, y, z) for y in (-0.17, 0.17)]
        rough = 0.0 if z > -0.1 else 0.022 - z * 0.04
        lines.append([(0.5 + out, -0.5, z), *roughen(middle, rough, rng), (0.5 + out, 0.5, z)])
    return _layers(lines)


def far_slab_side() -> Model:
    model = Model()
    for upper, lower in ((0, 3), (3, 7)):
        top, foot = (
            [(0.5 + STRATA[at][0], y, STRATA[at][1]) for y in (-0.5, 0.5)] for at in (upper, lower)
        )
        model.strip(_layer(upper + 1), foot, top)
    return model


def slab_corner() -> Model:
    angles = [step * pi / 6 for step in range(4)]
    lines = [[(0.5 + out * cos(a), 0.5 + out * sin(a), z) for a in angles] for out, z, _ in STRATA]
    return _layers(lines)


def _peak(
    model: Model, rng: Random, at: tuple[float, float], radius: float, height: float, snow: bool
) -> None:
    sides = 7 if radius > 0.25 else 5
    profile = (1, 0), (0.74, 0.3), (0.37, 0.64)
    rings = [
        roughen(ring(radius * wide, height * high, sides, at, layer / 2), radius * 0.1, rng, layer)
        for layer, (wide, high) in enumerate(profile)
    ]
    for layer, (lower, upper) in enumerate(pairwise(rings)):
        for side in range(sides):
            after = (side + 1) % sides
            rock = tinted(f"rock{layer}", 0.97 + 0.03 * layer)
            model.face(rock, (lower[side], lower[after], upper[side]))
            # Snow runs down some gullies, which gives it a ragged hem.
            streak = snow and layer == 1 and side % 3 == 0
            model.face(SNOW if streak else rock, (lower[after], upper[after], upper[side]))
    tip: Point = (at[0] + radius * 0.06, at[1], height * (1 if snow else 0.88))
    model.cone(SNOW if snow else tinted("rock1"), rings[-1], tip)


def mountain(seed: int, *peaks: tuple[float, float, float, float]) -> Model:
    model, rng = Model(), Random(seed)
    for x, y, radius, height in peaks:
        _peak(model, rng, (x, y), radius, height, snow=height > 0.55)
    return model


def far_mountain() -> Model:
    model, shoulder = Model(), ring(0.17, 0.52, 4)
    model.band(tinted("rock"), ring(0.48, 0, 4), shoulder)
    model.cone(SNOW, shoulder, (0, 0, 0.8))
    return model


def height_mark(height: int) -> Model:
    """So many small arrowheads in a row, pale on dark so that they show on any ground."""
    model = Model()
    for number in range(height):
        x = (number - (height - 1) / 2) * 0.15
        for name, colour, size, z in (
            ("edge", "#6B4A32", 0.1, 0.006),
            ("mark", "#FFFBEE", 0.062, 0.01),
        ):
            model.face(Material(f"{name}", colour), ring(size, z, 3, (x, 0), turn=0.75))
    return model


def models() -> dict[str, Model]:
    return {
        "tile": tile(),
        "tile_far": far_tile(),
        "cliff": cliff(),
        "cliff_far": far_cliff(),
        **{f"slab_side_{seed}": slab_side(seed) for seed in (1, 2)},
        "slab_side_far": far_slab_side(),
        "slab_corner": slab_corner(),
        "mountain_1": mountain(
            4, (0, 0.02, 0.42, 0.82), (0.26, -0.25, 0.19, 0.3), (-0.3, -0.27, 0.15, 0.17)
        ),
        "mountain_2": mountain(
            9, (-0.1, 0.09, 0.35, 0.74), (0.17, -0.14, 0.29, 0.56), (-0.29, -0.29, 0.16, 0.2)
        ),
        "mountain_3": mountain(
            14, (0.07, 0.07, 0.38, 0.64), (-0.22, -0.19, 0.24, 0.42), (0.3, -0.3, 0.15, 0.2)
        ),
        "mountain_far": far_mountain(),
        **{f"height_{height}": height_mark(height) for height in (1, 2, 3)},
    }
