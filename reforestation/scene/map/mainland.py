"""The campaign's coast. A headland curls into the sea like a fern, and regions wind round it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np

from reforestation.frame import Floats, Mainland, Plot, X, Y
from reforestation.resources.colours import linear
from reforestation.resources.themes import Theme
from reforestation.scene.map.layout import Archipelago
from reforestation.scene.map.patterns import BRANCHING_PITCH, Points
from reforestation.scene.pieces import Piece, TileRandom, rows_of

# Each stretch of land is a line of circles: x, y and radius, among regions of the larger pitch.
_FERN = (
    (-250, -22, 34), (-196, -40, 17), (-160, -50, 10), (-118, -49, 10.5), (-76, -52, 11),
    (-34, -56, 11.5), (8, -53, 10), (44, -43, 10.5), (68, -24, 10), (75, 0, 8.5), (67, 24, 8.5),
    (48, 42, 9), (20, 50, 9), (-8, 48, 7.5), (-30, 44, 8.5),
)  # fmt: skip
_WEST = (-330, -230, 95), (-292, -110, 84), (-280, -20, 76), (-268, 60, 80), (-215, 140, 74)
_NORTH = (
    (-215, 140, 74),
    (-120, 196, 66),
    (-20, 222, 74),
    (80, 208, 62),
    (140, 158, 34),
    (196, 122, 13),
)
_ISLES = (
    ((219, 108, 5.5), (224, 104, 4)),
    ((-58, 42, 3.4), (-54, 43, 3)),
    ((176, -96, 7), (188, -84, 5)),
)
# The fern's leaflets, which reach into the gaps between regions.
_SPURS = (
    ((-84, -52, 11), (-80, -68, 6), (-76, -82, 3.5)),
    ((26, -48, 11), (31, -64, 6.5), (33, -78, 3.5)),
    ((-66, -50, 10), (-61, -32, 6), (-60, -16, 3.5)),
    ((62, -32, 10), (82, -46, 6), (92, -57, 3.5)),
    ((72, 10, 9), (90, 16, 5), (108, 17, 3.2)),
    ((-190, -42, 14), (-197, -70, 9), (-204, -96, 6)),
    ((44, 44, 9), (58, 58, 5), (66, 68, 3.2)),
)
_STRETCHES = _FERN, _WEST, _NORTH, *_SPURS, *_ISLES
_BOX = -420, -260, 720, 560
_TEXEL, _SQUARE = 2.5, 20
_SHALLOWS = 9.0
_GROWTH_APART, _FARTHEST_GROWTH = 3.3, 46
_TREE_SIZE, _PEAK_SIZE = 6.0, 8.0


def _spine() -> Points:
    """Circles along every stretch, close enough together to make a smooth coast."""
    circles = []
    for stretch in _STRETCHES:
        for start, end in pairwise(np.array(stretch, np.float32)):
            count = int(np.hypot(*(end - start)[:2]) / min(start[2], end[2]) * 1.6) + 2
            circles.append(np.linspace(start, end, count))
    return np.concatenate(circles)


@lru_cache(maxsize=1)
def _inland() -> tuple[Floats, Floats, Floats]:
    """Each texel's x and y, and how far inland it is."""
    west, south, width, depth = _BOX
    x = np.arange(west, west + width, _TEXEL, dtype=np.float32) + _TEXEL / 2
    y = np.arange(south, south + depth, _TEXEL, dtype=np.float32)[:, None] + _TEXEL / 2
    inland = np.full((len(y), len(x)), -99, np.float32)
    for across, up, radius in _spine().tolist():
        columns, rows = (
            slice(*np.searchsorted(axis, (at - radius - 30, at + radius + 30)))
            for axis, at in ((x, across), (y[:, 0], up))
        )
        here = radius - np.hypot(x[columns] - across, y[rows] - up)
        np.maximum(inland[rows, columns], here, out=inland[rows, columns])
    # Bays and points, which are larger where there is room for them.
    bays = np.sin(x * 0.07 + 2 * np.sin(y * 0.06)) * np.sin(y * 0.085 + 2 * np.sin(x * 0.05))
    coves = np.sin(x * 0.27 + 1.5 * np.sin(y * 0.21)) * np.sin(y * 0.31 + 1.5 * np.sin(x * 0.17))
    outer = np.clip(np.maximum(-x - 190, y - 118) / 14, 0, 1)
    inland += bays * (1.8 + 7 * outer) + coves * (1.7 + outer)
    return np.broadcast_to(x, inland.shape), np.broadcast_to(y, inland.shape), inland


def mainland_of(
    archipelago: Archipelago, themes: Sequence[Theme], greenness: Sequence[float]
) -> Mainland:
    """Each part looks like the region beside it, and is as green. Both lists go by region."""
    middles = tuple(region.middle for region in archipelago.regions)
    scale = archipelago.pitch[0] / BRANCHING_PITCH[0], archipelago.pitch[1] / BRANCHING_PITCH[1]
    return _mainland(middles, scale, tuple(themes), tuple(greenness))


@lru_cache(maxsize=2)
def _mainland(
    middles: tuple[tuple[float, float], ...],
    scale: tuple[float, float],
    themes: tuple[Theme, ...],
    greenness: tuple[float, ...],
) -> Mainland:
    x, y, inland = _inland()
    near = inland > -2 * _SHALLOWS
    spots = np.column_stack((x[near], y[near]))
    gaps = np.linalg.norm((spots[:, None] * scale - middles) / (1.4, 1), axis=2)
    weights = np.exp((gaps.min(axis=1, keepdims=True) - gaps) / 7)
    looks = [
        (*linear(t.bare), 0, *linear(t.grass), g) for t, g in zip(themes, greenness, strict=True)
    ]
    fields = np.zeros((*inland.shape, 8), np.float32)
    fields[near] = weights @ looks / weights.sum(axis=1, keepdims=True)
    fields[..., 3] = inland * scale[0]
    owners = np.zeros(inland.shape, int)
    owners[near] = gaps.argmin(axis=1)

    growth = rows_of(_growth(inland, owners, fields[..., 7], themes, scale[0]))
    growth[:, [X, Y]] *= scale
    west, south, width, depth = _BOX
    box: Plot = west * scale[0], south * scale[1], width * scale[0], depth * scale[1]
    each = round(_SQUARE / _TEXEL)
    covered = (inland > -_SHALLOWS - 3).reshape(-1, each, inland.shape[1] // each, each)
    squares = (np.argwhere(covered.any(axis=(1, 3)))[:, ::-1] + 0.5) * _SQUARE + (west, south)
    tiles = rows_of([Piece("tile", (0, 0, 0), size=_SQUARE * scale[1], long=scale[0] / scale[1])])
    tiles = tiles.repeat(len(squares), axis=0)
    tiles[:, [X, Y]] = squares * scale
    earth, grass = (np.ascontiguousarray(half) for half in np.split(fields, 2, axis=2))
    return Mainland(tiles, earth, grass, box, growth)


def _growth(
    inland: Floats,
    owners: np.typing.NDArray[np.int_],
    green: Floats,
    themes: Sequence[Theme],
    size: float,
) -> Iterator[Piece]:
    """Peaks, and woods or their remains, from the back to the front."""
    west, south, width, depth = _BOX
    rng, (rows, columns) = (
        TileRandom(0, 0, 62),
        np.mgrid[depth - 4 : 4 : -_GROWTH_APART, 4 : width - 4 : _GROWTH_APART],
    )
    jitter = np.sin(rows * 12.9 + columns * 78.2) * 437.5 % 1
    xs, ys = columns + (jitter - 0.5) * 3, rows + (jitter * 17 % 1 - 0.5) * 1.6
    at = (ys / _TEXEL).astype(int), (xs / _TEXEL).astype(int)
    woods = np.sin(xs * 0.19 + 2 * np.sin(ys * 0.13)) * np.sin(ys * 0.23 + 2 * np.sin(xs * 0.11))
    is_peak = (inland[at] > 6.5) & (woods < -0.1) & (jitter < 0.3) | (inland[at] > 22) & (
        jitter < 0.05
    )
    is_tree = (
        (woods * 0.5 + jitter * 0.4 + green[at] * 0.95 > 0.85)
        & (green[at] > 0.03)
        & (inland[at] < 30)
    )
    is_dead = (woods > 0.35) & (jitter < 0.3) & (inland[at] < 18)
    chosen = (inland[at] > 2.6) & (inland[at] < _FARTHEST_GROWTH) & (is_peak | is_tree | is_dead)
    columns_of = xs + west, ys + south, inland[at], owners[at], is_peak, is_tree
    for x, y, deep, owner, peak, tree in zip(
        *(each[chosen].tolist() for each in columns_of), strict=True
    ):
        theme, turn, place = themes[owner], rng.uniform(0, 6), (x, y, 0.0)
        if peak:
            height = _PEAK_SIZE * min(0.5 + deep / 26, 1.7) * rng.uniform(0.8, 1.2)
            yield Piece(
                f"{theme.geology}_peak_{rng.below(2) + 1}", place, turn, height * size, theme.rock
            )
        elif tree:
            model, colour = theme.trees[rng.below(len(theme.trees))]
            yield Piece(model, place, turn, _TREE_SIZE * size * rng.uniform(1, 1.6), colour)
        else:
            yield Piece("burnt_stand", place, turn, _TREE_SIZE * size)
