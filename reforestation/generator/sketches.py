"""A sketch is a board with a line that is meant to win it. These make the first, and edit it."""

from typing import NamedTuple

from reforestation.generator.chance import SeededRandom
from reforestation.generator.recipe import Recipe
from reforestation.rules import CARDS, MAX_HEIGHT, SEA, Board, Card, Cell, Level, Move, with_symbol
from reforestation.rules.level import Rows
from reforestation.rules.settling import uphill
from reforestation.solver.mechanics import CARD_OF, SYMBOL_OF, Mechanic
from reforestation.solver.placements import Line, Placements

_SIDES = (1, 0), (-1, 0), (0, 1), (0, -1)
_OPTIONAL = 0, 1, 2, 1  # how many of the optional mechanics each attempt in turn may use
_A_CHANGE = 3  # what it costs to change a tile that the author drew, where it starts from those


class Sketch(NamedTuple):
    rows: Rows
    heights: Rows | None
    line: Line


class Sketcher:
    """It draws on one outline, and changes nothing that the recipe keeps."""

    def __init__(self, recipe: Recipe, rng: SeededRandom, attempt: int = 0) -> None:
        """Every fourth attempt stays near the author's pieces. The others are freer."""
        as_drawn, added = attempt % 4 == 0, recipe.optional[: _OPTIONAL[attempt % 4]]
        self.recipe, self._rng, kept = recipe, rng, recipe.kept
        self._blank = kept.level.board if kept else ("." * recipe.width,) * recipe.height
        board = Board.from_rows(self._blank)
        self.placements, self._as_drawn = Placements(board), as_drawn and kept is not None
        self._stride, self._plane = board.terrain.stride, self.placements.plane
        self._tiles = list(board.cells())
        self._free = [cell for cell in self._tiles if not (kept and cell in kept.cells)]
        self.free = sum(map(board.bit, self._free))
        self.line_is_kept = bool(kept and kept.intended)
        self._hand = kept and kept.cards
        self._special = [CARD_OF[m] for m in recipe.mechanics if m in CARD_OF]
        allowed = dict.fromkeys((*recipe.mechanics, *added))
        self._pieces = "".join(SYMBOL_OF.get(mechanic, "") for mechanic in allowed)
        self._shapes_land = Mechanic.SLOPES in recipe.mechanics and not (kept and kept.heights)

    def level_of(self, sketch: Sketch) -> Level:
        kinds = sorted(placement // self._plane for placement in sketch.line)
        return Level(sketch.rows, tuple(CARDS[kind] for kind in kinds), sketch.heights)

    def cost_of_changes(self, rows: Rows) -> int:
        if not self._as_drawn:
            return 0
        pairs = zip("".join(self._blank), "".join(rows), strict=True)
        return _A_CHANGE * sum(drawn != now for drawn, now in pairs if drawn != ".")

    def first(self) -> Sketch:
        rng, kept, rows, as_drawn = self._rng, self.recipe.kept, self._blank, self._as_drawn
        # Bigger boards need more shore for the same cards to cover them.
        lakes = "L" * (2 + len(self._tiles) // (self.recipe.cards * 4))
        symbols = "." * 20 + lakes + "F" + self._pieces
        for cell in self._free:
            if not (as_drawn and rows[cell.y][cell.x] in ".FL#" + self._pieces):
                rows = with_symbol(rows, cell, rng.pick(symbols))
        for cell in () if kept else _corners(self.recipe.width, self.recipe.height, rng):
            rows = with_symbol(rows, cell, "#")
        heights = self._first_heights()
        if (board := Board.from_rows(rows, heights)).terrain.drops:
            # A lake that spills at once would leave the player no slope to use.
            spilling = uphill(board.terrain.land, board.terrain) & board.covers.lake
            rows = self.painted(rows, spilling, ".")
        if kept and kept.intended:
            line = tuple(map(self.placements.of, kept.level.intended or ()))
        else:
            hand = self._hand or self._special
            more = (self._any_card() for _ in range(self.recipe.cards - len(hand)))
            moves = (Move(card, rng.pick(self._tiles)) for card in (*more, *hand))
            line = tuple(map(self.placements.of, moves))
        return Sketch(rows, heights, line)

    def _first_heights(self) -> Rows | None:
        recipe, kept = self.recipe, self.recipe.kept
        own = kept.level.heights if kept else None
        if (kept and kept.heights) or (self._as_drawn and own and self._shapes_land):
            return own
        flat = ("0" * recipe.width,) * recipe.height
        heights = _hill(recipe.width, recipe.height, self._rng) if self._shapes_land else flat
        for cell in kept.cells if kept else ():
            heights = with_symbol(heights, cell, (own or flat)[cell.y][cell.x])
        return heights if self._shapes_land or heights != flat else None

    def painted(self, rows: Rows, tiles: int, symbol: str) -> Rows:
        """Locked tiles are passed over."""
        tiles &= self.free
        while tiles:
            y, x = divmod(tiles.bit_length() - 1, self._stride)
            rows = with_symbol(rows, Cell(x, y), symbol)
            tiles ^= 1 << tiles.bit_length() - 1
        return rows

    def edited(self, sketch: Sketch) -> Sketch:
        sketch = self._edited_once(sketch)
        return self._edited_once(sketch) if self._rng.percent(30) else sketch

    def _edited_once(self, sketch: Sketch) -> Sketch:
        rng, (rows, heights, line) = self._rng, sketch
        if not self.line_is_kept and rng.percent(30 if self._free else 100):
            if rng.percent(30):
                # Another line may reach what this one missed.
                rows = self._without_mountains(rows)
            return Sketch(rows, heights, self._another_line(line))
        if not self._free:
            return sketch
        cell = rng.pick(self._free)
        if heights and self._shapes_land and rng.percent(25):
            return Sketch(rows, self._reshaped(heights, cell), line)
        old = rows[cell.y][cell.x]
        # Moving a piece one tile keeps more of a level alive than removing it does.
        if old != "." and rng.percent(35) and self._is_free(other := self._beside(cell)):
            rows = with_symbol(rows, cell, rows[other.y][other.x])
            return Sketch(with_symbol(rows, other, old), heights, line)
        symbols = ("....LLFF#" + self._pieces * 2).replace(old, "")
        return Sketch(with_symbol(rows, cell, rng.pick(symbols)), heights, line)

    def _reshaped(self, heights: Rows, cell: Cell) -> Rows:
        """The tile goes up or down, but never to more than a step from those beside it."""
        near = (Cell(cell.x + dx, cell.y + dy) for dx, dy in _SIDES)
        around = [int(heights[y][x]) for x, y in near if Cell(x, y) in self._tiles] or [0]
        least, most = max(max(around) - 1, 0), min(min(around) + 1, MAX_HEIGHT)
        height = int(heights[cell.y][cell.x]) + self._rng.pick((-1, 1))
        return with_symbol(heights, cell, str(min(max(height, least), most)))

    def _without_mountains(self, rows: Rows) -> Rows:
        for cell in self._free:
            if rows[cell.y][cell.x] == "#":
                rows = with_symbol(rows, cell, ".")
        return rows

    def _another_line(self, line: Line) -> Line:
        """One move goes to another tile or turn, or takes another card."""
        rng, moves = self._rng, list(map(self.placements.move, line))
        at = rng.below(len(moves))
        card, cell = moves.pop(at)
        is_last_of_its_kind = card in self._special and all(m.card is not card for m in moves)
        if not (self._hand or is_last_of_its_kind) and rng.percent(30):
            card = self._any_card()
        if rng.percent(35):
            at = rng.below(len(line))
        if rng.percent(75):
            played_on = self.placements.move(rng.pick(line)).cell
            near = self._beside(cell), self._beside(cell), played_on, rng.pick(self._tiles)
            cell = other if self._is_tile(other := rng.pick(near)) else cell
        moves.insert(at, Move(card, cell))
        return tuple(map(self.placements.of, moves))

    def _any_card(self) -> Card:
        return self._rng.pick([Card.FOREST, Card.LAKE] * 2 + self._special)

    def _beside(self, cell: Cell) -> Cell:
        dx, dy = self._rng.pick(_SIDES)
        width, height = self.recipe.width, self.recipe.height
        return Cell(min(max(cell.x + dx, 0), width - 1), min(max(cell.y + dy, 0), height - 1))

    def _is_tile(self, cell: Cell) -> bool:
        return self._blank[cell.y][cell.x] != SEA

    def _is_free(self, cell: Cell) -> bool:
        return bool(self.free >> cell.y * self._stride + cell.x & 1)


def _corners(width: int, height: int, rng: SeededRandom) -> list[Cell]:
    """A fifth of the box, bitten from its corners, and from some more than from others."""
    corners = [(x, y, rng.below(50)) for x in (0, width - 1) for y in (0, height - 1)]
    inland = {
        Cell(x, y): rng.below(25)
        + min(200 * abs(x - a) // width + 200 * abs(y - b) // height + c for a, b, c in corners)
        for y in range(height)
        for x in range(width)
        # The middle of each side stays, so that the box is the size that was asked for.
        if x != width // 2 and y != height // 2
    }
    wanted = -(-width * height // 5) if min(width, height) > 2 else 0
    return sorted(inland, key=inland.__getitem__)[:wanted]


def _hill(width: int, height: int, rng: SeededRandom) -> Rows:
    """High at the back, where it hides nothing."""
    peak, top = rng.below(width), 2 + rng.below(2)
    across, down = 1 + rng.below(3), 2 + rng.below(2)
    run = max((width * across // 2 + height * down) // (top + 1), 1)
    return tuple(
        "".join(str(max(top - (abs(x - peak) * across + y * down) // run, 0)) for x in range(width))
        for y in range(height)
    )
