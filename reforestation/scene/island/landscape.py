"""One board at rest: the land, which play never changes, and all that stands on it."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from reforestation.frame import SEA_LEVEL, STEP, Batch, Bounds, Floats, GroundAndSea
from reforestation.resources.themes import Theme
from reforestation.rules import Board, Cell
from reforestation.rules.settling import around
from reforestation.scene.island.fields import fields_of, shaded
from reforestation.scene.island.offshore import Offshore
from reforestation.scene.island.terraces import terraces_of
from reforestation.scene.island.tiles import look_of, tile_pieces
from reforestation.scene.lighting import ground_look, sea_look
from reforestation.scene.measures import PEAK_HEIGHT, height_grid
from reforestation.scene.pieces import batches_of, rows_of


class Landform:
    """All that depends only on which cells are tiles, and how high."""

    def __init__(self, board: Board, theme: Theme, like: "Landform | None", on_map: bool) -> None:
        self.heights: NDArray[np.int8] = height_grid(board)
        same_coast = like and np.array_equal(like.heights < 0, self.heights < 0)
        self.offshore: Offshore = (
            like.offshore
            if like and same_coast
            else Offshore(self.heights >= 0, theme, on_map, bool(board.flats))
        )
        self.terraces = terraces_of(self.heights, theme)
        self.tops = batches_of(self.terraces.tops)
        self.solids = batches_of(np.concatenate((self.terraces.cliffs, self.offshore.rows)))
        east, front, _ = self.offshore.landmark
        reach = self.offshore.scale
        top = max(int(self.heights.max()) * STEP + PEAK_HEIGHT, SEA_LEVEL + 1.8 * reach)
        south = min(-board.height - 1.3, front - reach)
        self.bounds: Bounds = (-1.6, south, SEA_LEVEL), (east + 1.5 * reach, 1.3, top)


class Landscape:
    def __init__(
        self,
        board: Board,
        theme: Theme,
        like: "Landscape | None" = None,
        won: bool = False,
        on_map: bool = False,
        clearings: int = 0,
    ) -> None:
        """What has not changed is shared with `like`, so a move costs what it changes.

        Forest on the `clearings` stands back, so that an animal can be seen there.
        """
        self.board, self.theme, self.won, self.clearings = board, theme, won, clearings
        if like and (like.theme, _extent(like.board)) != (theme, _extent(board)):
            like = None
        if like and _shape(like.board) == _shape(board):
            self.landform: Landform = like.landform
        else:
            self.landform = Landform(board, theme, like.landform if like else None, on_map)
        self.tiles: dict[Cell, Floats] = dict(like.tiles) if like else {}
        self.rebuilt = self._near_changes(like) if like else list(board.cells())
        if like:
            for cell in board.cells(like.board.terrain.tiles & ~board.terrain.tiles):
                del self.tiles[cell]
        watered = board.watered
        for cell in self.rebuilt:
            look = look_of(board, cell, watered, won)
            if clearings & board.bit(cell):
                look = look._replace(clearing=True)
            self.tiles[cell] = rows_of(tile_pieces(cell, look, theme))

    def _near_changes(self, like: "Landscape") -> list[Cell]:
        old, new = like.board, self.board
        changed = new.covers.forest if like.won != self.won else 0
        changed |= like.clearings ^ self.clearings
        if old.mist != new.mist:
            changed |= old.watered ^ new.watered
        for before, after in zip(_masks(old), _masks(new), strict=True):
            changed |= before ^ after
        for y, x in np.argwhere(like.landform.heights != self.landform.heights).tolist():
            changed |= new.bit(Cell(x, y))
        return list(new.cells(around(changed, new.terrain.stride) & new.terrain.tiles))

    @cached_property
    def standing(self) -> Floats:
        return np.concatenate(list(self.tiles.values()))

    @cached_property
    def solids(self) -> tuple[Batch, ...]:
        return self.solids_with(self.standing)

    @cached_property
    def land(self) -> GroundAndSea:
        return self.land_with(fields_of(self.board), self.standing)

    def solids_with(self, standing: Floats) -> tuple[Batch, ...]:
        return *batches_of(standing), *self.landform.solids

    def land_with(self, fields: Floats, standing: Floats) -> GroundAndSea:
        return GroundAndSea(
            self.landform.tops,
            shaded(fields, standing),
            self.landform.offshore.shore,
            ground_look(self.theme),
            sea_look(self.theme),
            max(1.0, *(side / 9 for side in _extent(self.board))),
            self.theme.clouds,
        )


def _extent(board: Board) -> tuple[int, int]:
    return board.width, board.height


def _shape(board: Board) -> tuple[object, ...]:
    return board.terrain.tiles, board.heights


def _masks(board: Board) -> tuple[int, ...]:
    return *board.covers, *board.terrain.grounds, board.flats
