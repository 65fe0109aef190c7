"""One board at rest: the land, which play never changes, and all that stands on it."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from reforestation.frame import SEA_LEVEL, STEP, Bounds, Floats, GroundAndSea
from reforestation.resources.themes import Theme
from reforestation.rules import Board, Cell
from reforestation.rules.settling import around
from reforestation.scene.island.fields import completed, fields_of
from reforestation.scene.island.offshore import Offshore
from reforestation.scene.island.story import Story
from reforestation.scene.island.terraces import terraces_of
from reforestation.scene.island.tiles import look_of, tile_pieces
from reforestation.scene.lighting import ground_look, sea_look
from reforestation.scene.measures import PEAK_HEIGHT, height_grid
from reforestation.scene.pieces import rows_of


class Landform:
    """All that depends only on which cells are tiles, and how high."""

    def __init__(
        self, board: Board, theme: Theme, seed: int, like: "Landform | None", on_map: bool
    ) -> None:
        self.heights: NDArray[np.int8] = height_grid(board)
        same_coast = like and np.array_equal(like.heights < 0, self.heights < 0)
        self.offshore: Offshore = (
            like.offshore
            if like and same_coast
            else Offshore(self.heights >= 0, theme, seed, on_map, bool(board.flats))
        )
        self.story = Story(board.width, board.height, theme, seed)
        self.terraces = terraces_of(self.heights, theme)
        self.solids = np.concatenate((self.terraces.cliffs, self.offshore.rows))
        east, front, _ = self.offshore.landmark
        reach = self.offshore.scale
        top = max(int(self.heights.max()) * STEP + PEAK_HEIGHT, SEA_LEVEL + 1.8 * reach)
        south = min(-board.height - 1.6, front - 1.3 * reach)
        self.bounds: Bounds = (-2.2, south, SEA_LEVEL), (east + 1.5 * reach, 1.6, top)


class Landscape:
    def __init__(
        self,
        board: Board,
        theme: Theme,
        like: "Landscape | None" = None,
        won: bool = False,
        on_map: bool = False,
        clearings: int = 0,
        seed: int = 0,
    ) -> None:
        """What has not changed is shared with `like`, so a move costs what it changes.

        Forest on the `clearings` stands back, so that an animal can be seen there. The `seed`
        gives an island its own coast and story, and is that of `like` if there is one.
        """
        self.board, self.theme, self.won, self.clearings = board, theme, won, clearings
        self.seed: int = like.seed if like else seed
        if like and (like.theme, _extent(like.board)) != (theme, _extent(board)):
            like = None
        if like and _shape(like.board) == _shape(board):
            self.landform: Landform = like.landform
        else:
            old = like.landform if like else None
            self.landform = Landform(board, theme, self.seed, old, on_map)
        self.tiles: dict[Cell, Floats] = dict(like.tiles) if like else {}
        self.rebuilt = self._near_changes(like) if like else list(board.cells())
        if like:
            for cell in board.cells(like.board.terrain.tiles & ~board.terrain.tiles):
                del self.tiles[cell]
        watered, story = board.watered, self.landform.story
        self.homes = story.homes(board) if won and not on_map else {}
        for cell in self.rebuilt:
            look = look_of(board, cell, watered, won)
            if clearings & board.bit(cell):
                look = look._replace(clearing=True)
            if cell in self.homes:
                look = look._replace(home=self.homes[cell])
            self.tiles[cell] = rows_of(tile_pieces(cell, look, theme, story))

    def _near_changes(self, like: "Landscape") -> list[Cell]:
        old, new = like.board, self.board
        changed = new.covers.forest if like.won or self.won else 0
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
    def solids(self) -> Floats:
        """All but the landmark."""
        return np.concatenate((self.standing, self.landform.solids))

    @cached_property
    def land(self) -> GroundAndSea:
        return self.land_with(fields_of(self.board), self.standing)

    def land_with(self, fields: Floats, standing: Floats) -> GroundAndSea:
        return GroundAndSea(
            self.landform.terraces.tops,
            self.landform.offshore.beaches,
            completed(fields, standing, self.landform.story.field),
            self.landform.offshore.shore,
            ground_look(self.theme),
            sea_look(self.theme),
            max(1.0, *(side / 9 for side in _extent(self.board))),
            self.theme.clouds,
            bool(self.board.flats),
            self.theme.drizzle > 0,
            self.seed * 0.618 % 1,
        )


def _extent(board: Board) -> tuple[int, int]:
    return board.width, board.height


def _shape(board: Board) -> tuple[object, ...]:
    return board.terrain.tiles, board.heights


def _masks(board: Board) -> tuple[int, ...]:
    return *board.covers, *board.terrain.grounds, board.flats
