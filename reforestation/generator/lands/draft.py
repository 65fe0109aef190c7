"""A land while it is being made."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from reforestation.generator.lands.grid import distances, neighbours
from reforestation.rules import SEA, Board, Cell, Cover, Ground, Tile
from reforestation.rules.level import Rows


@dataclass
class Draft:
    tiles: dict[Cell, Tile]  # all but the sea
    heights: dict[Cell, int]
    districts: dict[Cell, str] = field(default_factory=dict)

    def copy(self) -> "Draft":
        return Draft(dict(self.tiles), dict(self.heights), dict(self.districts))

    def all_of(self, tile: Tile) -> list[Cell]:
        return [cell for cell, there in self.tiles.items() if there is tile]

    def playable(self) -> list[Cell]:
        return [cell for cell, there in self.tiles.items() if there is not Ground.MOUNTAIN]

    def beside(self, cell: Cell, tile: Tile) -> list[Cell]:
        return [side for side in neighbours(cell, self.tiles) if self.tiles[side] is tile]

    def steps_from_water(self) -> dict[Cell, int]:
        return distances(self.all_of(Cover.LAKE), self.tiles)

    def board(self) -> Board:
        return Board.from_rows(self.tile_rows(), self.height_rows())

    def tile_rows(self) -> Rows:
        return self._rows({cell: tile.value for cell, tile in self.tiles.items()}, SEA)

    def height_rows(self) -> Rows:
        return self._rows(self.heights, "0")

    def district_rows(self) -> Rows:
        return self._rows(self.districts, SEA)

    def _rows(self, symbols: Mapping[Cell, object], at_sea: str) -> Rows:
        """Cropped to the land."""
        xs, ys = (range(min(each), max(each) + 1) for each in zip(*self.tiles, strict=True))
        return tuple("".join(str(symbols.get(Cell(x, y), at_sea)) for x in xs) for y in ys)
