"""A board: ground and heights that never change, under cover that does."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from math import floor

from reforestation.rules.moves import Cell
from reforestation.rules.settling import Covers, Terrain, Waves, advance, beside, bits

MAX_HEIGHT = 3


class Ground(Enum):
    PLAIN = "."
    WILDERNESS = "w"
    MEADOW = "o"
    MOUNTAIN = "#"


class Cover(Enum):
    FOREST = "F"
    LAKE = "L"
    FIRE = "x"


SYMBOLS = ".FL#wox"
_SELECT = {
    wanted: str.maketrans({symbol: "01"[symbol in wanted] for symbol in SYMBOLS + "0123 "})
    for wanted in (".FLwox", ".FLx", "o", "F", "L", "x", "123", "23", "3")
}


def _mask(rows: Sequence[str], wanted: str) -> int:
    return int(" ".join(rows).translate(_SELECT[wanted])[::-1], 2)


@dataclass(frozen=True, slots=True)
class Board:
    width: int
    height: int
    heights: tuple[str, ...] | None
    terrain: Terrain
    covers: Covers

    @classmethod
    def from_rows(cls, rows: Sequence[str], heights: Sequence[str] | None = None) -> "Board":
        """The board exactly as written, before it settles."""
        stride = len(rows[0]) + 1
        land = _mask(rows, ".FLwox")
        drops = [0, 0, 0, 0]
        for above in (_mask(heights, digits) for digits in ("123", "23", "3") if heights):
            below = land & ~above
            for side, lower in enumerate(
                (below >> 1, below << 1, below >> stride, below << stride)
            ):
                drops[side] |= above & lower & land
        terrain = Terrain(
            stride, land, _mask(rows, ".FLx"), _mask(rows, "o"), tuple(drops) if any(drops) else ()
        )
        covers = _mask(rows, "F"), _mask(rows, "L"), _mask(rows, "x")
        return cls(stride - 1, len(rows), tuple(heights) if heights else None, terrain, covers)

    def settled(self, waves: Waves | None = None) -> "Board":
        return replace(self, covers=advance(self.terrain, self.covers, waves=waves))

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell.x < self.width and 0 <= cell.y < self.height

    def cell_at(self, x: float, y: float) -> Cell | None:
        """The cell under a point of the world. A tile is one unit, and rows run towards -y."""
        cell = Cell(floor(x), floor(-y))
        return cell if cell in self else None

    def bit(self, cell: Cell) -> int:
        return 1 << cell.y * self.terrain.stride + cell.x

    def cells(self, mask: int | None = None) -> Iterator[Cell]:
        """The masked cells, or all of them, in reading order."""
        if mask is None:
            return (Cell(x, y) for y in range(self.height) for x in range(self.width))
        stride = self.terrain.stride
        return (Cell(index % stride, index // stride) for index in bits(mask))

    def ground(self, cell: Cell) -> Ground:
        bit = self.bit(cell)
        if bit & self.terrain.plain:
            return Ground.PLAIN
        if bit & self.terrain.meadow:
            return Ground.MEADOW
        return Ground.WILDERNESS if bit & self.terrain.land else Ground.MOUNTAIN

    def cover(self, cell: Cell) -> Cover | None:
        bit = self.bit(cell)
        forest, lake, fire = self.covers
        if bit & forest:
            return Cover.FOREST
        return Cover.LAKE if bit & lake else Cover.FIRE if bit & fire else None

    def elevation(self, cell: Cell) -> int:
        return int(self.heights[cell.y][cell.x]) if self.heights else 0

    @property
    def watered(self) -> int:
        return beside(self.covers[1], self.terrain.stride) & self.terrain.land

    @property
    def unfilled(self) -> int:
        """The tiles to go: plain and wilderness that is neither forest nor lake."""
        forest, lake, _ = self.covers
        return self.terrain.land & ~(self.terrain.meadow | forest | lake)

    @property
    def spoiled(self) -> int:
        """The meadows that have cover."""
        forest, lake, fire = self.covers
        return self.terrain.meadow & (forest | lake | fire)

    def symbol(self, cell: Cell) -> str:
        cover = self.cover(cell)
        return cover.value if cover else self.ground(cell).value

    def rows(self) -> tuple[str, ...]:
        return tuple(
            "".join(self.symbol(Cell(x, y)) for x in range(self.width)) for y in range(self.height)
        )
