"""Mountains, the ridges that join them and rocks for the sea, in each biome's geology."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from tools.models.kit import Material, Model, Point, Ring, ring, tinted
from tools.models.shapes import fuse, hull, lump, normal, polar

EDGE = 0.47


class Tier(NamedTuple):
    """A contour of a crag, in parts of its size, and the paint from there up to the next."""

    radius: float
    z: float
    paint: Material
    gully: float = 0.0  # How far the gullies cut in between the spurs.
    sag: float = 0.0  # How much lower the contour lies in the gullies.
    ledge: Material | None = None  # Takes the place of `paint` on gentle slopes.


@dataclass(frozen=True)
class Geology:
    main: Sequence[Tier]
    spurs: int
    shoulder: Sequence[Tier]
    # For each shoulder: its distance from the centre, its radius and its height.
    shoulders: Sequence[tuple[float, float, float]]
    # The paint of a ridge's flank and crest, and the width and height at which they meet.
    ridge: tuple[Material, Material, float, float]
    rock: Callable[[Random], Model]
    seeds: tuple[int, int] = (1, 2)
    rough: float = 1.0
    sides: int = 6  # Of a shoulder.
    crater: float = 0.0
    corners: Sequence[Sequence[float]] = (0.875, 0.6, 0.2), (0.625, 0.1, 0.87)  # In turns.
    lean: float = 0.06
    splay: float = 1.25  # How far the top of a shoulder leans out from its foot.


def _skin(model: Model, tier: Tier, lower: Ring, upper: Ring) -> None:
    """Each quad folds along its higher diagonal on a spur, so that ridgelines stay sharp."""
    for side, ((a, b), (d, c)) in enumerate(zip(pairwise(lower), pairwise(upper), strict=True)):
        for corners in ((a, b, d), (b, c, d)) if side % 2 else ((a, b, c), (a, c, d)):
            gentle = tier.ledge if normal(corners)[2] > 0.6 else None
            model.face(gentle or tier.paint, corners)


def _crag(
    tiers: Sequence[Tier], sides: int, foot: Point, summit: Point, rough: float, rng: Random
) -> list[Ring]:
    """The contours of a crag. `foot` is x, y and a radius. Even corners are spurs."""
    whole, start = foot[2] >= EDGE, rng.random()
    if whole:
        start = 0.125  # A spur runs to a corner of the tile.
    bearings = [start + (side + rng.uniform(-0.25, 0.25)) / sides for side in range(sides)]
    rings = []
    for tier in tiers:
        points = []
        loose = rough * min(tier.z * 5, 1)
        twist = rng.uniform(-0.035, 0.035) * loose
        for side, bearing in enumerate(bearings):
            angle = (bearing + twist + rng.uniform(-0.15, 0.15) / sides * loose) * tau
            # The foot of a whole mountain is squarish, to fill its tile.
            square = (abs(cos(angle)) ** 5 + abs(sin(angle)) ** 5) ** -0.2
            reach = square ** max(1 - tier.z * 1.6, 0) if whole else 1.0
            reach *= foot[2] * tier.radius * (1 + rng.uniform(-0.12, 0.12) * loose)
            reach *= 1.07 if whole and not tier.z else 1
            z = tier.z + rng.uniform(-0.05, 0.05) * loose * min((1 - tier.z) * 4, 1)
            if side % 2:
                reach, z = reach * (1 - tier.gully), z - tier.sag
            x = foot[0] + (summit[0] - foot[0]) * tier.z + reach * cos(angle)
            y = foot[1] + (summit[1] - foot[1]) * tier.z + reach * sin(angle)
            points.append((min(max(x, -EDGE), EDGE), min(max(y, -EDGE), EDGE), z * summit[2]))
        rings.append([*points, points[0]])
    return [*rings, [summit] * (sides + 1)]


def _clothed(tiers: Sequence[Tier], rings: Sequence[Ring]) -> Model:
    model = Model()
    for tier, (lower, upper) in zip(tiers, pairwise(rings), strict=True):
        _skin(model, tier, lower, upper)
    return model


def peak(land: Geology, variant: int) -> Model:
    rng = Random(land.seeds[variant])
    summit = polar(land.lean, 0.35 + variant * 0.2, (0.94, 0.84)[variant])
    # Only the taller of two volcanoes has a crater.
    tiers = land.main[:-1] if land.crater and variant else land.main
    rings = _crag(tiers, land.spurs * 2, (0, 0, EDGE), summit, land.rough, rng)
    if land.crater and not variant:
        rings[-1] = [(summit[0], summit[1], summit[2] - land.crater)] * len(rings[0])
    parts = [_clothed(tiers, rings)]
    # Shoulders stand towards the corners, where there is room.
    corners = land.corners[variant]
    for corner, (far, radius, height) in zip(corners, land.shoulders, strict=False):
        x, y, _ = polar(far, corner + rng.uniform(-0.01, 0.01), 0)
        top = x * land.splay, y * land.splay, height * summit[2]
        rings = _crag(land.shoulder, land.sides, (x, y, radius), top, land.rough, rng)
        parts.append(_clothed(land.shoulder, rings))
    return fuse(*parts)


def ridge(land: Geology) -> Model:
    """A notched crest with a buttress on each side. Its ends are buried in the peaks."""
    flank, cap, width, level = land.ridge
    rng, model = Random(land.seeds[0]), Model()
    crest = [(-0.5, 0, 0.49), (-0.17, 0.03, 0.4), (0.0, -0.03, 0.45), (0.13, 0.02, 0.35)]
    crest.append((0.5, 0, 0.49))
    eaves = []
    for way in (1, -1):
        line, foot, brow = crest[::way], list[Point](), list[Point]()
        for (x, y, _), out in zip(line, (0.08, 0.3, 0.39, 0.3, 0.08), strict=True):
            spur = 1.1 if x == 0 else 0.65
            z = level + rng.uniform(-0.04, 0.04) * land.rough
            foot.append((x * 1.5 if abs(x) < 0.5 else x, -way * out, 0))
            brow.append((x, y - way * out * width * spur, z))
        _skin(model, Tier(0, 0, flank), foot, brow)
        _skin(model, Tier(0, 0, cap), brow, line)
        eaves.append((foot, brow, line))
    for (foot, brow, line), (other_foot, other_brow, _) in (eaves, eaves[::-1]):
        model.face(flank, (line[-1], brow[-1], foot[-1], other_foot[0], other_brow[0]))
    return model


def _boulders(side: Material, top: Material, height: float) -> Callable[[Random], Model]:
    def make(rng: Random) -> Model:
        big, small = ((5, 0.9, 0), (5, 0.95, 0.6), (3, 0.5, 1)), ((5, 1, 0), (3, 0.65, 1))
        return fuse(
            hull(lump((-0.04, 0.02, 0), (0.105, 0.105, height), big, rng), side, top),
            hull(lump((0.08, -0.04, 0), (0.065, 0.065, height * 0.45), small, rng), side, top),
        )

    return make


def _stack(height: float, *tiers: Tier) -> Callable[[Random], Model]:
    def make(rng: Random) -> Model:
        tall = _crag(tiers, 5, (-0.035, 0.015, 0.115), (-0.04, 0.02, height), 0.7, rng)
        small = lump((0.085, -0.04, 0), (0.06, 0.06, height * 0.4), ((5, 1, 0), (3, 0.5, 1)), rng)
        return fuse(_clothed(tiers, tall), hull(small, tiers[0].paint, tiers[1].paint))

    return make


def _columns(side: Material, top: Material) -> Callable[[Random], Model]:
    def make(_: Random) -> Model:
        parts = []
        for turns, height, sides in ((0.3, 0.25, 5), (0.63, 0.16, 4), (0.97, 0.09, 5)):
            x, y, _z = polar(0.066, turns, 0)
            column, lid = Model(), ring(0.075, height, sides, (x, y))
            column.band(side, ring(0.085, 0, sides, (x, y)), lid)
            column.face(top, lid)
            parts.append(column)
        return fuse(*parts)

    return make


def _paints(rock: str, dark: str, light: str, cap: str) -> tuple[Material, ...]:
    names = "rock", "rock_dark", "rock_light", "rock_cap"
    return tuple(map(Material, names, (rock, dark, light, cap)))


def coast() -> Geology:
    """Friendly grey horns with a little snow."""
    rock, dark, light, snow = _paints("#A3A2A9", "#92919A", "#BDB9B7", "#FAFBFD")
    main = (
        Tier(1, 0, dark, 0.1),
        Tier(0.66, 0.3, rock, 0.36, 0.04),
        Tier(0.33, 0.7, snow, 0.02, 0.13),
    )
    shoulder = Tier(1, 0, dark, 0.1), Tier(0.5, 0.55, rock, 0.25, 0.1)
    shoulders = (0.24, 0.3, 0.64), (0.29, 0.25, 0.46), (0.31, 0.23, 0.38)
    saddle, stack = (dark, rock, 0.5, 0.22), _boulders(rock, light, 0.18)
    return Geology(main, 5, shoulder, shoulders, saddle, stack)


def moss() -> Geology:
    """Old, blunt crags, with moss on every ledge."""
    rock, dark, light, green = _paints("#8C9491", "#76807E", "#CBD0C4", "#6F8552")
    main = (
        Tier(1, 0, dark, 0.08),
        Tier(0.72, 0.27, green, 0.22, 0.08),
        Tier(0.52, 0.39, rock, 0.2, 0.06),
        Tier(0.29, 0.78, light, 0.3, 0.08),
    )
    shoulder = Tier(1, 0, dark, 0.1), Tier(0.52, 0.68, light, 0.2, 0.12, green)
    shoulders = (0.27, 0.26, 0.57), (0.31, 0.23, 0.4)
    saddle, stack = (dark, rock, 0.55, 0.22), _boulders(rock, green, 0.17)
    return Geology(main, 5, shoulder, shoulders, saddle, stack, splay=1.15)


def mesa() -> Geology:
    """A stepped butte of level red strata on a skirt of scree."""
    rock, dark, light, cream = _paints("#C27350", "#A95C44", "#C98C62", "#DDAC82")
    main = (
        Tier(1, 0, light, 0.1),
        Tier(0.66, 0.22, dark, 0.08),
        Tier(0.6, 0.44, cream, 0.1),
        Tier(0.44, 0.54, rock, 0.28),
        Tier(0.36, 0.78, dark, 0.3),
        Tier(0.2, 0.97, cream, 0.2),
    )
    shoulder = Tier(1, 0, light), Tier(0.62, 0.38, dark), Tier(0.4, 0.96, cream)
    shoulders = ((0.3, 0.26, 0.55),)
    saddle, stack = (
        (light, dark, 0.36, 0.2),
        _stack(0.27, Tier(1, 0, dark), Tier(0.68, 0.45, rock), Tier(0.62, 0.96, cream)),
    )
    return Geology(main, 4, shoulder, shoulders, saddle, stack, rough=0.6, sides=4, splay=1)


def fjord() -> Geology:
    """Sheer dark walls under deep snow."""
    rock, dark, light, snow = _paints("#78859A", "#667288", "#94A1B3", "#F6FAFF")
    main = (
        Tier(1, 0, dark, 0.1),
        Tier(0.72, 0.32, rock, 0.36, 0.1),
        Tier(0.44, 0.66, snow, 0.14, 0.22),
    )
    shoulder = Tier(1, 0, dark, 0.1), Tier(0.44, 0.66, snow, 0, 0.14)
    shoulders = (0.23, 0.28, 0.68), (0.27, 0.25, 0.48)
    saddle, stack = (
        (rock, snow, 0.3, 0.32),
        _stack(0.29, Tier(1, 0, dark), Tier(0.8, 0.4, rock), Tier(0.45, 0.76, light)),
    )
    return Geology(main, 6, shoulder, shoulders, saddle, stack, (3, 4))


def karst() -> Geology:
    """Steep towers of pale limestone, with scrub clinging to their tops."""
    rock, dark, light, green = _paints("#BFC1B4", "#8A928B", "#DEDDCD", "#5F8258")
    main = (
        Tier(1, 0, dark, 0.08),
        Tier(0.6, 0.17, rock, 0.2),
        Tier(0.48, 0.58, light, 0.25, 0.1),
        Tier(0.31, 0.92, green, 0.1, 0.09),
    )
    shoulder = Tier(1, 0, rock), Tier(0.62, 0.8, light, 0.1, 0.1, green)
    shoulders = (0.32, 0.2, 0.62), (0.35, 0.19, 0.42), (0.36, 0.18, 0.34)
    saddle, stack = (
        (dark, rock, 0.4, 0.2),
        _stack(0.28, Tier(0.7, 0, dark), Tier(0.9, 0.35, rock), Tier(0.62, 0.84, green)),
    )
    return Geology(main, 4, shoulder, shoulders, saddle, stack, (5, 6), sides=5, splay=1.08)


def chalk() -> Geology:
    """White needles with a seam of flint, above a slope of turf."""
    rock, dark, light, turf = _paints("#E2DBC8", "#B9B3A5", "#F8F5EA", "#BCBE8E")
    main = (
        Tier(1, 0, rock, 0.08, ledge=turf),
        Tier(0.7, 0.18, rock, 0.25, 0.05),
        Tier(0.54, 0.46, dark, 0.33),
        Tier(0.47, 0.55, light, 0.33),
    )
    shoulder = Tier(1, 0, rock, 0.2), Tier(0.6, 0.55, light, 0.3)
    shoulders = (0.28, 0.25, 0.6), (0.32, 0.22, 0.4)
    saddle, stack = (
        (rock, light, 0.4, 0.24),
        _stack(0.29, Tier(1, 0, rock), Tier(0.74, 0.42, dark), Tier(0.68, 0.52, light)),
    )
    return Geology(main, 5, shoulder, shoulders, saddle, stack, (7, 8), 0.35, 4)


def basalt() -> Geology:
    """A cold, fluted volcano, pale with ash at the rim, with columns at its foot."""
    rock, dark, light, ash = _paints("#807988", "#6E6878", "#9C95A0", "#BDB4B6")
    main = (
        Tier(1, 0, dark, 0.1),
        Tier(0.62, 0.3, rock, 0.26),
        Tier(0.41, 0.72, ash, 0.04, 0.14),
        Tier(0.26, 0.96, Material("crater", "#57515F"), 0.04, 0.02),
    )
    shoulder = Tier(1, 0, rock), Tier(0.9, 1, light)
    shoulders = (0.35, 0.12, 0.44), (0.44, 0.11, 0.27)
    saddle, stack = (dark, rock, 0.45, 0.2), _columns(rock, light)
    return Geology(
        main,
        5,
        shoulder,
        shoulders,
        saddle,
        stack,
        (9, 10),
        0.4,
        6,
        crater=0.08,
        corners=((0.89, 0.86), (0.61, 0.64)),
        lean=0.02,
        splay=1,
    )


def granite() -> Geology:
    """Broad, leaning slabs of pink stone, with ochre lichen on the ledges."""
    rock, dark, light, lichen = _paints("#B8A39C", "#988887", "#DCCCC0", "#C4B08E")
    main = (
        Tier(1, 0, dark, 0.08),
        Tier(0.76, 0.22, rock, 0.15, 0.08, lichen),
        Tier(0.56, 0.42, rock, 0.12, 0.04),
        Tier(0.4, 0.8, light, 0.3, 0.12),
    )
    shoulder = Tier(1, 0, dark), Tier(0.6, 0.66, light, 0.1, 0.12)
    shoulders = (0.28, 0.26, 0.58), (0.33, 0.22, 0.38)
    saddle, stack = (dark, rock, 0.58, 0.25), _boulders(rock, light, 0.19)
    return Geology(
        main, 4, shoulder, shoulders, saddle, stack, (11, 12), sides=4, lean=0.1, splay=1.1
    )


def alpine() -> Geology:
    """A horn with four knife edges, and snowfields between them."""
    rock, dark, light, snow = _paints("#9C93A4", "#877F93", "#B4A9B2", "#FFFAF2")
    main = (
        Tier(1, 0, dark, 0.06),
        Tier(0.72, 0.26, rock, 0.32, 0.05),
        Tier(0.45, 0.58, snow, 0.12, 0.2),
        Tier(0.25, 0.78, snow, 0.42, 0.03),
    )
    shoulder = Tier(1, 0, rock, 0.1), Tier(0.42, 0.7, snow, 0, 0.14)
    shoulders = (0.23, 0.29, 0.62), (0.26, 0.26, 0.48)
    saddle, stack = (dark, rock, 0.45, 0.24), _boulders(rock, light, 0.2)
    return Geology(main, 4, shoulder, shoulders, saddle, stack, (13, 14))


def peak_far() -> Model:
    model = Model()
    foot = [polar(0.62 if side % 2 else 0.4, side / 8, 0) for side in range(8)]
    model.cone(tinted("stone"), foot, (0.03, 0.02, 0.85))
    return model


def models() -> dict[str, Model]:
    made = {"peak_far": peak_far()}
    for biome in (coast, moss, mesa, fjord, karst, chalk, basalt, granite, alpine):
        key, land = biome.__name__, biome()
        made[f"{key}_peak_1"], made[f"{key}_peak_2"] = peak(land, 0), peak(land, 1)
        made[f"{key}_ridge"] = ridge(land)
        made[f"{key}_rock"] = land.rock(Random(land.seeds[0]))
    return made
