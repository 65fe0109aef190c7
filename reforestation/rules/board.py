"""A board: ground and heights that never change, under cover that does."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import compress

from reforestation.rules.moves import Cell
from reforestation.rules.pieces import CARDS, SEA, SYMBOLS, TILE_RULES, Cover, Ground
from reforestation.rules.settling import Covers, Terrain, Waves, advance, beside, bits

MAX_HEIGHT = 3
_COVERS = tuple(Cover)
_NO_CARDS = (0,) * len(CARDS)
_GROUND_WITH = {rule.grounds: t for t, rule in TILE_RULES.items() if isinstance(t, Ground)}
# For each of the ground masks, the symbols that it holds.
_GROUND_SYMBOLS = [
    "".join(compress(SYMBOLS, flags))
    for flags in zip(*(rule.grounds for rule in TILE_RULES.values()), strict=True)
]


@cache
def _to_binary(wanted: str) -> dict[int, str]:
    return str.maketrans({s: "1" if s in wanted else "0" for s in SYMBOLS + "0123 "})


def _mask(rows: Sequence[str], wanted: str) -> int:
    return int(" ".join(rows).translate(_to_binary(wanted))[::-1], 2)


def _sea_at_zero(rows: Sequence[str], heights: Sequence[str]) -> tuple[str, ...] | None:
    levelled = tuple(
        "".join("0" if symbol == SEA else digit for symbol, digit in zip(row, digits, strict=True))
        if SEA in row
        else digits
        for row, digits in zip(rows, heights, strict=True)
    )
    return levelled if "".join(levelled).strip("0") else None


@dataclass(frozen=True, slots=True)
class Board:
    """A box of cells. Those that are not sea are its tiles, and only they are `in` it."""

    width: int
    height: int
    heights: tuple[str, ...] | None  # 0 on sea, and None if all are 0
    terrain: Terrain
    covers: Covers
    mist: int = 0  # an expedition's unopened tiles
    flats: int = 0  # the tiles between a level's islands. They differ only in their look.

    @classmethod
    def from_rows(cls, rows: Sequence[str], heights: Sequence[str] | None = None) -> "Board":
        """The board exactly as written, before it settles."""
        stride = len(rows[0]) + 1
        heights = _sea_at_zero(rows, heights) if heights else None
        tiles, land, plain, meadow = (_mask(rows, symbols) for symbols in _GROUND_SYMBOLS)
        drops = [0, 0, 0, 0]
        for above in (_mask(heights, digits) for digits in ("123", "23", "3") if heights):
            below = land & ~above
            beside_lower = below >> 1, below << 1, below >> stride, below << stride
            for side, lower in enumerate(beside_lower):
                drops[side] |= above & lower & land
        terrain = Terrain(stride, tiles, land, plain, meadow, tuple(drops) if any(drops) else ())
        covers = Covers(*(_mask(rows, cover.value) for cover in Cover))
        return cls(stride - 1, len(rows), heights, terrain, covers)

    def settled(self, waves: Waves | None = None) -> "Board":
        return replace(self, covers=advance(self.terrain, self.covers, _NO_CARDS, waves))

    def __contains__(self, cell: Cell) -> bool:
        return self.spans(cell) and bool(self.terrain.tiles & self.bit(cell))

    def spans(self, cell: Cell) -> bool:
        """Whether it is in the box, as a tile or as sea."""
        return 0 <= cell.x < self.width and 0 <= cell.y < self.height

    def cell_at(self, x: float, y: float) -> Cell | None:
        """The tile under a point of the world."""
        cell = Cell.at(x, y)
        return cell if cell in self else None

    def bit(self, cell: Cell) -> int:
        return 1 << cell.y * self.terrain.stride + cell.x

    def mask(self, cells: Iterable[Cell]) -> int:
        """Those that are not tiles are passed over."""
        return sum({self.bit(cell) for cell in cells if cell in self})

    def box(self) -> Iterator[Cell]:
        """Every cell, sea too, in reading order."""
        return (Cell(x, y) for y in range(self.height) for x in range(self.width))

    def cells(self, mask: int | None = None) -> Iterator[Cell]:
        """The masked cells, or all the tiles, in reading order."""
        stride, mask = self.terrain.stride, self.terrain.tiles if mask is None else mask
        return (Cell(index % stride, index // stride) for index in bits(mask))

    def ground(self, cell: Cell) -> Ground:
        bit = self.bit(cell)
        return _GROUND_WITH[tuple(bool(bit & mask) for mask in self.terrain.grounds)]

    def mask_of(self, ground: Ground) -> int:
        stride = self.terrain.stride
        mask = ((1 << stride * self.height) - 1) // ((1 << stride) - 1) * ((1 << self.width) - 1)
        for held, tiles in zip(TILE_RULES[ground].grounds, self.terrain.grounds, strict=True):
            mask &= tiles if held else ~tiles
        return mask

    def cover(self, cell: Cell) -> Cover | None:
        bit = self.bit(cell)
        for cover, mask in zip(_COVERS, self.covers, strict=True):
            if bit & mask:
                return cover
        return None

    def elevation(self, cell: Cell) -> int:
        return int(self.heights[cell.y][cell.x]) if self.heights else 0

    @property
    def watered(self) -> int:
        """What is in the mist waters nothing, and is not watered."""
        land = self.terrain.land & ~self.mist
        return beside(self.covers.lake & ~self.mist, self.terrain.stride) & land

    @property
    def unfilled(self) -> int:
        """The tiles to go: plain and wilderness that is neither forest nor lake."""
        return self.terrain.goal & ~self.covers.filled

    @property
    def spoiled(self) -> int:
        """The meadows that have cover."""
        return self.terrain.meadow & self.covers.any

    def rows(self) -> tuple[str, ...]:
        symbols = "".join((self.cover(cell) or self.ground(cell)).value for cell in self.box())
        return tuple(symbols[at : at + self.width] for at in range(0, len(symbols), self.width))
