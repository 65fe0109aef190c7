"""The land's shape: a layer for the coast and one for each height, cut where four tiles meet."""

from math import pi
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reforestation.frame import STEP, Floats, X, Y
from reforestation.resources.colours import mix
from reforestation.resources.themes import Theme
from reforestation.rules import MAX_HEIGHT
from reforestation.scene.island.shore import roomy_sea
from reforestation.scene.pieces import Piece, rows_of

# A bit for each tile round a point that is in the layer, anticlockwise from the south-west.
_FULL = 0b1111
# A top and the cliff below it, for each shape of the coast and of a terrace.
_COAST = {shape: [(f"brow_{shape}", f"coast_{shape}")] for shape in ("cape", "edge", "bay")}
_COAST["edge"] += [("brow_edge", "coast_edge_2")]
_HEADLANDS = [("brow_head_1", "coast_head_1"), ("brow_head_2", "coast_head_2")]
_TERRACE = {shape: [(f"top_{shape}", f"cliff_{shape}")] for shape in _COAST}
_TERRACE["edge"] += [("top_edge", "cliff_edge_2")]


def _shapes() -> dict[int, list[tuple[str, float]]]:
    """The shapes and turns that fit each set of tiles. Diagonal ones are two capes."""
    shapes = {
        (bits << turns | bits >> 4 - turns) & _FULL: [(name, turns * pi / 2)]
        for name, bits in (("cape", 0b0001), ("edge", 0b0011), ("bay", 0b1011))
        for turns in range(4)
    }
    return shapes | {a | b: shapes[a] + shapes[b] for a, b in ((1, 4), (2, 8))}


_SHAPES = _shapes()


class Terraces(NamedTuple):
    tops: Floats  # rows of pieces
    cliffs: Floats


def terraces_of(heights: NDArray[np.int8], theme: Theme) -> Terraces:
    padded = np.pad(heights, 1, constant_values=-1)
    tops, cliffs = [rows_of(())], [rows_of(())]
    above = np.zeros(np.add(heights.shape, 1), int)
    rows, columns = np.indices(above.shape)
    chance = (rows * 73 + columns * 151 + 5) ** 2 % 1009 // 7
    # A headland would choke a narrow inlet.
    roomy = _round_each_point(roomy_sea(heights >= 0, 1) | (padded >= 0)) == _FULL
    ledge = mix(theme.cliff, "#000000", 0.18)
    for height in range(MAX_HEIGHT, -1, -1):
        layer = _round_each_point(padded >= height)
        at, colour = (0, 0, height * STEP), mix(theme.cliff, "#FFF8EA", height * 0.08)
        tops.append(_placed(Piece("tile", at), (layer == _FULL) & (above != _FULL)))
        for bits in set(layer.ravel().tolist()) & _SHAPES.keys():
            # Under a layer of the same shape a top is hidden, but for the coast's ledge of rock.
            shown = above != bits
            for shape, turn in _SHAPES[bits]:
                kinds = (_TERRACE if height else _COAST)[shape]
                more = _HEADLANDS if shape == "edge" and not height else []
                chosen = (chance + height) % (len(kinds) + len(more) * roomy)
                for number, (top, cliff) in enumerate(kinds + more):
                    points = (layer == bits) & (chosen == number)
                    tops.append(_placed(Piece(top, at, turn), points & shown))
                    cliffs.append(_placed(Piece(cliff, at, turn, colour=colour), points))
                    if not height:
                        cliffs.append(_placed(Piece(top, at, turn, colour=ledge), points & ~shown))
        above = layer
    return Terraces(np.concatenate(tops), np.concatenate(cliffs))


def _round_each_point(tiles: NDArray[np.bool_]) -> NDArray[np.int_]:
    return np.asarray(tiles[1:, :-1] + tiles[1:, 1:] * 2 + tiles[:-1, 1:] * 4 + tiles[:-1, :-1] * 8)


def _placed(piece: Piece, points: NDArray[np.bool_]) -> Floats:
    ys, xs = points.nonzero()
    rows = rows_of([piece]).repeat(len(xs), axis=0)
    rows[:, X], rows[:, Y] = xs, -ys
    return rows
