"""What is drawn over the board to tell the player something: outlines, crosses and ghosts."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

import numpy as np

from reforestation.frame import Overlay, Shape
from reforestation.resources.colours import rgba
from reforestation.rules import Board, Cell, Cover, Ground, Move
from reforestation.scene.borders import border_decals
from reforestation.scene.life.effects import CARD_STYLES
from reforestation.scene.measures import centre
from reforestation.scene.pieces import Piece, rows_of
from reforestation.scene.plan import DROP_SPOT, HEIGHT_SPOT, WATER, symbol_of

WHITE, INK, WARNING, ACCENT = "#FFFFFF", "#22302E", "#D6342A", "#F07F1E"
_LIFT = 0.03  # clear of the rim of a terrace
_LIT = "#FFE03A"


class Ghost(NamedTuple):
    """What foretells a cover: a colour for its ground, and a model at some places and sizes."""

    ground: str
    model: str
    colour: str
    spots: tuple[tuple[float, float, float], ...]


_GROVE = (0.02, 0.14, 1.05), (-0.21, -0.08, 0.85), (0.22, -0.1, 0.78)
GHOSTS: dict[Cover | None, Ghost] = {
    Cover.FOREST: Ghost("#C4F2B0", "ghost_tree", "#2FB877", _GROVE),
    Cover.LAKE: Ghost("#A8E4FF", "drop", "#0A7FDB", ((0, -0.02, 1.1),)),
    Cover.FIRE: Ghost("#5A2A22", "flame", WHITE, ((0, 0.02, 1.1),)),
    None: Ghost("#E8E0D2", "cloud", "#B4BEC8", ((0, 0, 0.45),)),  # steam
}


class Markings(NamedTuple):
    """What a screen wants shown. Masks are the board's. Equal markings look the same."""

    pointer: Cell | None = None
    refused: bool = False  # the card was refused at the pointer
    outlined: int = 0
    faults: int = 0
    preview: Board | None = None
    move: Move | None = None  # the aimed move, which would lead to any preview
    pointed_out: Cell | None = None
    lit: int = 0  # the tiles that a hint speaks of
    region: int = 0  # tiles that are shown as one stretch
    left_bare: int = 0  # by a plan
    districts: tuple[int, ...] = ()  # each gets a faint border
    offered: tuple[int, ...] = ()  # districts whose mist may be lifted
    focus: int = 0  # one district, whose border shows through everything


def overlay_of(markings: Markings, board: Board, plan: bool, editing: bool) -> Overlay:
    drawing = _Drawing(board, plan)
    for cell in board.cells(board.mask_of(Ground.SEA) if editing else 0):
        drawing.decal(cell, Shape.DASHED, 0.44, 0.025, INK if plan else WHITE, 0.55)
    for x, y in product(range(-1, board.width + 1), range(-1, board.height + 1)) if editing else ():
        if not board.spans(cell := Cell(x, y)):
            drawing.decal(cell, Shape.DASHED, 0.36, 0.025, INK if plan else WHITE, 0.42)
    return drawing.overlay(markings)


class _Drawing:
    def __init__(self, board: Board, plan: bool) -> None:
        self.board, self.plan = board, plan
        self._decals: list[tuple[float, ...]] = []
        self._ghosts: list[Piece] = []
        self._marked: dict[Cell, None] = {}  # in order
        self._cleared: set[tuple[int, int]] = set()

    def overlay(self, markings: Markings) -> Overlay:
        for cell in self.board.cells(markings.outlined):
            self.decal(cell, Shape.OUTLINE, 0.49, 0.04, "#000000")
        self.fault(self.board.cells(markings.faults))
        for cell in self.board.cells(markings.left_bare):
            self.decal(cell, Shape.HATCHED, 0.4, 0, "#D2570A", 0.7)
        for cell in self.board.cells(markings.region):
            self.decal(cell, Shape.FILLED, 0.5, 0, _LIT, 0.4)
        if markings.preview:
            self.preview_changes(markings.preview)
        for cell in self.board.cells(markings.lit):
            self._glow(cell)
        if markings.move:
            self._show_card(markings.move, bool(markings.preview))
        if markings.pointed_out:
            self.point_out(markings.pointed_out)
        if markings.pointer:
            (self.refuse if markings.refused else self.ring)(markings.pointer)
        if self.plan:
            self._repeat_heights_and_drops(markings.preview or self.board)
        borders = border_decals(
            self.board, self.plan, markings.districts, markings.offered, markings.focus
        )
        decals = np.concatenate((borders, np.array(self._decals, np.float32).reshape(-1, 12)))
        return Overlay(decals, rows_of(self._ghosts), frozenset(self._cleared))

    def decal(
        self, cell: Cell, shape: Shape, half: float, width: float, colour: str, alpha: float = 1.0
    ) -> None:
        x, y, z = centre(self.board, cell)
        self._marked[cell] = None
        self._decals.append((x, y, z + _LIFT, shape, half, half, 0.14, width, *rgba(colour, alpha)))

    def _ghost(
        self, cell: Cell, model: str, at: tuple[float, ...], size: float, colour: str
    ) -> None:
        x, y, z = centre(self.board, cell)
        place = x + at[0], y + at[1], z + at[2] + _LIFT
        turn, glow = (0, 0) if self.plan else (-0.3, 0.12)
        self._ghosts.append(Piece(model, place, turn, size, colour, opacity=0.95, glow=glow))

    def ring(self, cell: Cell, colour: str = WHITE, half: float = 0.5) -> None:
        """A ring has a dark edge, so that it shows on any ground."""
        self.decal(cell, Shape.OUTLINE, half + 0.014, 0.088, INK, 0.9 if self.plan else 0.55)
        self.decal(cell, Shape.OUTLINE, half, 0.06, colour)

    def refuse(self, cell: Cell) -> None:
        self.ring(cell, WARNING)
        self.decal(cell, Shape.CROSS, 0.24, 0.13, WHITE)
        self.decal(cell, Shape.CROSS, 0.225, 0.08, WARNING)

    def point_out(self, cell: Cell) -> None:
        self.ring(cell, ACCENT)
        self.ring(cell, ACCENT, 0.36)
        if not self.plan:
            x, y, z = centre(self.board, cell)
            self._ghosts.append(Piece("pointer", (x, y - 0.15, z + 0.45), 0, 0.75, ACCENT))

    def _repeat_heights_and_drops(self, after: Board) -> None:
        """Draws the plan view's heights and drops again, over whatever marks their tiles."""
        board, watered = self.board, after.watered & ~after.covers.lake
        for cell in filter(board.__contains__, self._marked):
            is_land = bool(board.terrain.land & board.bit(cell))
            if is_land and (height := board.elevation(cell)):
                x, y, z = centre(board, cell)
                spot = x + HEIGHT_SPOT[0], y + HEIGHT_SPOT[1], z + _LIFT
                self._decals.append((*spot, Shape.FILLED, 0.15, 0.15, 0, 0, *rgba(WHITE)))
                self._ghost(cell, f"plan_{height}", (*HEIGHT_SPOT, 0), 1, INK)
            if watered & board.bit(cell):
                self._ghost(cell, "plan_drop", (*DROP_SPOT, 0), 1.4, WHITE)
                self._ghost(cell, "plan_drop", (*DROP_SPOT, 0), 1, WATER)

    def _glow(self, cell: Cell) -> None:
        self.decal(cell, Shape.FILLED, 0.46, 0, "#FFF6D0", 0.25)
        self.decal(cell, Shape.OUTLINE, 0.49, 0.095, INK, 0.85)
        self.decal(cell, Shape.OUTLINE, 0.473, 0.06, _LIT)

    def fault(self, cells: Iterable[Cell]) -> None:
        for cell in cells:
            self.decal(cell, Shape.HATCHED, 0.45, 0, WARNING, 0.6)
            self.decal(cell, Shape.OUTLINE, 0.47, 0.05, WARNING)

    def preview_changes(self, after: Board) -> None:
        """Previews everything that differs in `after`."""
        board, watered = self.board, after.watered
        changed = 0
        for old, new in zip(board.covers, after.covers, strict=True):
            changed |= old ^ new
        for cell in board.cells(changed):
            self._preview_cover(cell, after.cover(cell), bool(watered & board.bit(cell)))
        land = board.terrain.land & ~(changed | after.covers.lake)
        for cell in board.cells(watered & ~board.watered & land):
            if self.plan:
                self._marked[cell] = None
            else:
                height = 0.22 if board.cover(cell) else 0.02
                self._ghost(cell, "drop", (0.34, -0.38, height), 0.5, "#1E96E0")
        for cell in board.cells(board.watered & ~watered & land):
            self.decal(cell, Shape.HATCHED, 0.45, 0, "#F6E3B4", 0.6)
        self.fault(board.cells(after.spoiled & ~board.spoiled))

    def _show_card(self, move: Move, takes_effect: bool) -> None:
        """A card's area shows even where it would change nothing."""
        board, style = self.board, CARD_STYLES[move.card]
        for cell in style.area(move.cell) if style.area else ():
            if cell in board:
                self.decal(cell, Shape.OUTLINE, 0.5, 0.09, WHITE, 0.8)
                self.decal(cell, Shape.OUTLINE, 0.5, 0.06, WATER)
            else:
                self.decal(cell, Shape.DASHED, 0.47, 0.03, WATER if self.plan else WHITE, 0.7)
        if style.ghost and takes_effect and not self.plan:
            model, height, size, colour = style.ghost
            self._ghost(move.cell, model, (0, 0, height), size, colour)

    def _preview_cover(self, cell: Cell, cover: Cover | None, watered: bool) -> None:
        ghost, replaced = GHOSTS[cover], self.board.cover(cell) is not None
        self.decal(cell, Shape.FILLED, 0.46, 0, ghost.ground, 1 if replaced else 0.7)
        self.decal(cell, Shape.DASHED, 0.46, 0.04, ghost.colour if self.plan else WHITE)
        if self.plan:
            if model := symbol_of(cover or Ground.PLAIN, watered).model:
                colour = ACCENT if cover is Cover.FIRE else ghost.colour
                self._ghost(cell, model, (0, 0, 0), 0.85, colour)
            return
        if replaced:
            self._cleared.add((cell.x, -cell.y - 1))
        for x, y, size in ghost.spots:
            self._ghost(cell, ghost.model, (x, y, 0 if cover else 0.1), size, ghost.colour)
