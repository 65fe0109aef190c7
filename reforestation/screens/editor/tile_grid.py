"""A level's tiles on an open sea, where the board can grow, shrink, turn and be moved about."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any, NamedTuple

from reforestation.rules import MAX_SIDE, SEA, Cell, Ground, Level, Move
from reforestation.rules.level import Islands
from reforestation.rules.moves import Moves
from reforestation.scene.measures import neighbours

BARE = Ground.PLAIN.value


class Square(NamedTuple):
    symbol: str
    height: str = "0"


_OPEN_SEA = Square(SEA)


class CellBox(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def round(cls, cells: Iterable[Cell]) -> "CellBox":
        xs, ys = zip(*cells, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    @property
    def corners(self) -> tuple[Cell, Cell]:
        last = Cell(self.left + self.width - 1, self.top + self.height - 1)
        return Cell(self.left, self.top), last

    def cells(self) -> Iterator[Cell]:
        for y, x in product(range(self.height), range(self.width)):
            yield Cell(self.left + x, self.top + y)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell.x - self.left < self.width and 0 <= cell.y - self.top < self.height


Shift = Callable[[Cell], Cell]


def _shifted_islands(islands: Islands, shift: Shift) -> Islands:
    return {name: tuple(map(shift, cells)) for name, cells in islands.items()}


def _shifted_lines(lines: Mapping[str, Moves], shift: Shift) -> dict[str, Moves]:
    return {key: tuple(Move(card, shift(at)) for card, at in line) for key, line in lines.items()}


def mirror(box: CellBox, across: bool) -> Shift:
    first, last = box.corners
    if across:
        return lambda cell: Cell(first.x + last.x - cell.x, cell.y)
    return lambda cell: Cell(cell.x, first.y + last.y - cell.y)


def quarter_turn(box: CellBox) -> Shift:
    """Clockwise, and as nearly about its middle as lets four turns end where they began."""
    slip = int((box.width - box.height) / 2)
    right, top = box.left + slip + box.height - 1, box.top - slip
    return lambda cell: Cell(right - (cell.y - box.top), top + cell.x - box.left)


class Place(NamedTuple):
    """What a grid holds that its level does not."""

    corner: Cell = Cell(0, 0)  # where a1 lies
    hidden: Mapping[Cell, Square] = {}  # what was cut off
    locks: frozenset[Cell] = frozenset()


@dataclass(frozen=True)
class TileGrid:
    """Its cells keep their places as the box changes. What lies outside the box is only hidden."""

    squares: Mapping[Cell, Square]
    box: CellBox
    lines: Mapping[str, Moves]  # the author's, by their keys, so that they move with the land
    locks: frozenset[Cell] = frozenset()
    islands: Islands = field(default_factory=dict)

    @classmethod
    def of(cls, level: Level, place: "Place") -> "TileGrid":
        corner, hidden, locks = place
        box = CellBox(*corner, len(level.board[0]), len(level.board))
        symbols = "".join(level.board)
        squares = map(Square, symbols, "".join(level.heights or "0" * len(symbols)))
        lines = {key: line for key in ("solution", "intended") if (line := getattr(level, key))}

        def placed(cell: Cell) -> Cell:
            return Cell(cell.x + corner.x, cell.y + corner.y)

        every = {**hidden, **dict(zip(box.cells(), squares, strict=True))}
        islands = _shifted_islands(level.islands, placed)
        return cls(every, box, _shifted_lines(lines, placed), locks, islands)

    @property
    def place(self) -> "Place":
        hidden = {cell: square for cell, square in self.squares.items() if not self.box.holds(cell)}
        locks = frozenset(cell for cell in self.locks if self.at(cell).symbol != SEA)
        return Place(self.box.corners[0], hidden, locks)

    @property
    def fits(self) -> bool:
        return max(self.box.width, self.box.height) <= MAX_SIDE

    def at(self, cell: Cell) -> Square:
        return self.squares.get(cell, _OPEN_SEA) if self.box.holds(cell) else _OPEN_SEA

    def on(self, level: Level) -> Level:
        def rows(characters: Iterable[str]) -> tuple[str, ...]:
            text, width = "".join(characters), self.box.width
            return tuple(text[at : at + width] for at in range(0, len(text), width))

        symbols, heights = zip(*map(self.at, self.box.cells()), strict=True)
        lines: dict[str, Any] = _shifted_lines(self.lines, self._on_the_board)
        islands = _shifted_islands(self.islands, self._on_the_board)
        return replace(level, board=rows(symbols), heights=rows(heights), islands=islands, **lines)

    def _on_the_board(self, cell: Cell) -> Cell:
        """A cell left of the board or above it has no name, so it goes off the other side."""
        left, top, width, height = self.box
        x, y = cell.x - left, cell.y - top
        return Cell(x if x >= 0 else width - 1 - x, y if y >= 0 else height - 1 - y)

    def _with(self, changes: Mapping[Cell, Square]) -> "TileGrid":
        land = (cell for cell, square in changes.items() if square.symbol != SEA)
        box = CellBox.round((*self.box.corners, *land))
        inside = {cell: square for cell, square in changes.items() if box.holds(cell)}
        return replace(self, squares={**self.squares, **inside}, box=box)

    def painted(self, cells: Iterable[Cell], brush: str) -> "TileGrid":
        """Sea has no height, so none is left under it to surprise whoever paints land there."""

        def square(old: Square) -> Square:
            if brush.isdigit():
                return old if old.symbol == SEA else old._replace(height=brush)
            return Square(brush) if SEA in (brush, old.symbol) else old._replace(symbol=brush)

        return self._with({cell: square(self.at(cell)) for cell in cells})

    def relocked(self, cells: Sequence[Cell]) -> "TileGrid":
        """They are all locked, unless the first was, which unlocks them."""
        unlocks = cells[0] in self.locks
        return replace(self, locks=self.locks - {*cells} if unlocks else self.locks | {*cells})

    def patch_at(self, start: Cell, by_height: bool) -> set[Cell]:
        """The cells that join it side to side, and are of its kind or else at its height."""

        def kind(cell: Cell) -> str:
            square = self.at(cell)
            return square.height if by_height and square.symbol != SEA else square.symbol

        patch, edge = {start}, [start] if self.box.holds(start) else []
        while edge:
            for cell in neighbours(edge.pop()):
                if cell not in patch and self.box.holds(cell) and kind(cell) == kind(start):
                    patch.add(cell)
                    edge.append(cell)
        return patch

    def swapped(self, source: Cell, target: Cell) -> "TileGrid":
        """The two pieces change places, and the ground under each keeps its height."""
        carried, displaced = self.at(source).symbol, self.at(target).symbol
        left_behind = BARE if displaced == SEA else displaced
        return self.painted([source], left_behind).painted([target], carried)

    def shifted(self, part: CellBox, shift: Shift, with_sea: bool = False) -> "TileGrid":
        """Moves a part, which leaves sea if it stood mostly in sea, and else bare land."""
        land = {cell: square for cell in part.cells() if (square := self.at(cell)).symbol != SEA}
        beside = (near for cell in land for near in neighbours(cell) if not part.holds(near))
        shore = [self.at(near) for near in beside if self.box.holds(near)]
        counts = Counter(Square(SEA) if s.symbol == SEA else s._replace(symbol=BARE) for s in shore)
        behind = counts.most_common(1)[0][0] if counts else _OPEN_SEA
        carried = {shift(cell): self.at(cell) for cell in (part.cells() if with_sea else land)}
        moved = self._with(dict.fromkeys(land, behind) | carried)
        return moved._with_marks(lambda cell: shift(cell) if cell in land else cell)

    def wholly_shifted(self, shift: Shift) -> "TileGrid":
        squares = {shift(cell): square for cell, square in self.squares.items()}
        box = CellBox.round(map(shift, self.box.corners))
        return replace(self, squares=squares, box=box)._with_marks(shift)

    def _with_marks(self, shift: Shift) -> "TileGrid":
        """Shifts all that names a cell."""
        lines, locks = _shifted_lines(self.lines, shift), frozenset(map(shift, self.locks))
        islands = _shifted_islands(self.islands, shift)
        return replace(self, lines=lines, locks=locks, islands=islands)

    def resized(self, wider: int, deeper: int) -> "TileGrid":
        """The right and front edges move. What was never there is bare land."""
        sides = self.box.width + wider, self.box.height + deeper
        box = CellBox(self.box.left, self.box.top, *(min(max(side, 1), MAX_SIDE) for side in sides))
        new = {cell: Square(BARE) for cell in box.cells() if not self.box.holds(cell)}
        return replace(self, squares={**new, **self.squares}, box=box)

    def trimmed(self) -> "TileGrid":
        land = (cell for cell in self.box.cells() if self.at(cell).symbol != SEA)
        return replace(self, box=CellBox.round(land))
