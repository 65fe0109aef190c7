"""Every piece of one board at rest."""

from functools import cached_property
from math import pi

import numpy as np

from reforestation.frame import SCALE_X, Batch, Floats, Shape, Vector
from reforestation.resources.colours import mix
from reforestation.resources.themes import Theme
from reforestation.rules import Board, Cell, Cover
from reforestation.rules.settling import around
from reforestation.scene.camera import default_aspect
from reforestation.scene.measures import PIECE_HEIGHT, RIM, SLAB_DEPTH, STEP
from reforestation.scene.pieces import (
    MODEL,
    Piece,
    TileRandom,
    batches_of,
    numbered_models,
    rows_of,
)
from reforestation.scene.tiles import look_of, tile_pieces


class Landscape:
    def __init__(self, board: Board, theme: Theme, like: "Landscape | None" = None) -> None:
        """Tiles that have not changed are shared with `like`, so a move costs what it changes."""
        self.board, self.theme = board, theme
        self.tiles: dict[Cell, Floats] = {}
        self.rebuilt = list(board.box())
        if like and like.theme == theme and _extent(like.board) == _extent(board):
            self.tiles = dict(like.tiles)
            self.rebuilt = self._near_changes(like.board)
        watered = board.watered
        for cell in self.rebuilt:
            self.tiles[cell] = rows_of(tile_pieces(cell, look_of(board, cell, watered), theme))
        self.slab = rows_of(_slab(board, theme))

    def _near_changes(self, old: Board) -> list[Cell]:
        new = self.board
        changed = 0
        for before, after in zip(_masks(old), _masks(new), strict=True):
            changed |= before ^ after
        if old.heights != new.heights:
            moved = (cell for cell in new.box() if old.elevation(cell) != new.elevation(cell))
            changed |= sum(map(new.bit, moved))
        return [cell for cell in new.cells(around(changed, new.terrain.stride)) if new.spans(cell)]

    @cached_property
    def rows(self) -> Floats:
        return np.concatenate([self.slab, *self.tiles.values()])

    @cached_property
    def batches(self) -> tuple[Batch, ...]:
        return batches_of(self.rows)

    @cached_property
    def bounds(self) -> tuple[Vector, Vector]:
        board = self.board
        top = int(max("".join(board.heights or "0"))) * STEP + PIECE_HEIGHT
        out = RIM + 0.05  # the strata are rough
        return (-out, -board.height - out, -SLAB_DEPTH - 0.05), (board.width + out, out, top)

    @cached_property
    def aspect(self) -> float:
        return default_aspect(self.board)

    @cached_property
    def shades(self) -> Floats:
        return contact_shades(self.rows)

    @cached_property
    def table_shade(self) -> Floats:
        width, height = self.board.width, self.board.height
        soft = 0.7 + 0.07 * max(width, height)
        place = width / 2 + 0.2, -height / 2, -SLAB_DEPTH - 0.3, Shape.SOFT
        size = width / 2 + soft * 0.75, height / 2 + soft * 0.75, soft, soft * 1.1
        return np.array([(*place, *size, 0.14, 0.16, 0.22, 0.3)], np.float32)


def contact_shades(rows: Floats) -> Floats:
    shade_of = np.array([model.foot_shade for model in numbered_models()])
    reach = shade_of[rows[:, MODEL].astype(int)] * rows[:, SCALE_X]
    standing = reach > 0.02
    shades = np.empty((standing.sum(), 12), np.float32)
    shades[:, :3] = rows[standing, :3] + (0, 0, 0.004)
    shades[:, 3] = Shape.SOFT
    shades[:, 4:8] = reach[standing, None]
    shades[:, 8:] = 0.05, 0.14, 0.12, 0.32
    return shades


def _extent(board: Board) -> tuple[int, int]:
    return board.width, board.height


def _masks(board: Board) -> tuple[int, ...]:
    return *board.covers, *board.terrain.grounds


def _slab(board: Board, theme: Theme) -> list[Piece]:
    east, south = board.width - 1, board.height - 1
    rows, columns = range(board.height), range(board.width)
    # Anticlockwise from +x: the cells along each side, and the corner at which it ends.
    sides = (
        ([(east, y) for y in rows], (east, 0)),
        ([(x, 0) for x in columns], (0, 0)),
        ([(0, y) for y in rows], (0, south)),
        ([(x, south) for x in columns], (east, south)),
    )
    pieces = []
    for side, (cells, corner) in enumerate(sides):
        models = [f"slab_side_{TileRandom(x, y, side).below(2) + 1}" for x, y in cells]
        for model, (x, y) in zip([*models, "slab_corner"], [*cells, corner], strict=True):
            # The turf round the edge is parched, until forest or water reaches it.
            green = board.cover(Cell(x, y)) in (Cover.FOREST, Cover.LAKE)
            turf = mix(theme.grass, theme.dry_grass, 0.25 if green else 0.6)
            pieces.append(Piece(model, (x + 0.5, -y - 0.5, 0), side * pi / 2, colour=turf))
    return pieces
