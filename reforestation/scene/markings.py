"""What is drawn over the board to tell the player something: outlines, crosses and ghosts."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from reforestation.frame import GLOW, OPACITY, Batch, Floats, Overlay, Shape
from reforestation.resources.colours import rgba
from reforestation.resources.manifest import manifest
from reforestation.rules import Board, Cell, Cover, Move
from reforestation.scene.effects import CARD_STYLES
from reforestation.scene.landscape import Landscape
from reforestation.scene.measures import TILE_TOP, centre
from reforestation.scene.pieces import Piece, batches_of, rows_of
from reforestation.scene.tiles import TILE_STYLES, Ghost

WHITE, INK, WARNING, ACCENT = "#FFFFFF", "#22302E", "#D6342A", "#F07F1E"
_STEAM = Ghost(WHITE, "cloud", WHITE, ((0, 0, 0.5),))  # for a cover that goes


class Markings(NamedTuple):
    """What a screen wants shown. Masks are the board's. Equal markings look the same."""

    pointer: Cell | None = None
    refused: bool = False  # the card was, at the pointer
    outlined: int = 0
    faults: int = 0
    preview: Board | None = None
    move: Move | None = None  # that would lead to the preview
    pointed_out: Cell | None = None


def overlay_of(markings: Markings, landscape: Landscape) -> Overlay:
    return _Drawing(landscape).overlay(markings)


class _Drawing:
    def __init__(self, landscape: Landscape) -> None:
        self.landscape, self.board = landscape, landscape.board
        self._decals: list[tuple[float, ...]] = []
        self._ghosts: list[Piece] = []
        self._doomed: list[Floats] = []

    def overlay(self, markings: Markings) -> Overlay:
        for cell in self.board.cells(markings.outlined):
            self.decal(cell, Shape.OUTLINE, 0.49, 0.04, "#000000")
        self.fault(self.board.cells(markings.faults))
        if markings.preview:
            self.foresee(markings.preview, markings.move)
        if markings.pointed_out:
            self.point_out(markings.pointed_out)
        if markings.pointer:
            (self.refuse if markings.refused else self.ring)(markings.pointer)
        decals = np.array(self._decals, np.float32).reshape(-1, 12)
        return Overlay(decals, self._veils() + batches_of(rows_of(self._ghosts)))

    def _veils(self) -> tuple[Batch, ...]:
        """Pale copies over the trees and flames that the move would take away."""
        if not self._doomed:
            return ()
        rows = np.concatenate(self._doomed)
        rows[:, OPACITY], rows[:, GLOW] = 0.8, 0.8
        return tuple(batch for batch in batches_of(rows) if manifest().models[batch.mesh].veiled)

    def decal(
        self, cell: Cell, shape: Shape, half: float, width: float, colour: str, alpha: float = 1.0
    ) -> None:
        x, y, z = centre(self.board, cell)
        place = x, y, z + TILE_TOP + 0.018
        self._decals.append((*place, shape, half, half, 0.11, width, *rgba(colour, alpha)))

    def _ghost(
        self, cell: Cell, model: str, at: tuple[float, ...], size: float, colour: str
    ) -> None:
        x, y, z = centre(self.board, cell)
        place = x + at[0], y + at[1], z + at[2]
        self._ghosts.append(Piece(model, place, -0.3, size, colour, opacity=0.85, glow=0.25))

    def ring(self, cell: Cell, colour: str = WHITE, half: float = 0.5) -> None:
        """With a dark edge, so that it shows on any ground."""
        self.decal(cell, Shape.OUTLINE, half + 0.014, 0.088, INK, 0.55)
        self.decal(cell, Shape.OUTLINE, half, 0.06, colour)

    def refuse(self, cell: Cell) -> None:
        self.ring(cell, WARNING)
        self.decal(cell, Shape.CROSS, 0.24, 0.13, WHITE)
        self.decal(cell, Shape.CROSS, 0.225, 0.08, WARNING)

    def point_out(self, cell: Cell) -> None:
        self.ring(cell, ACCENT)
        self.ring(cell, ACCENT, 0.36)
        x, y, z = centre(self.board, cell)
        self._ghosts.append(
            Piece("pointer", (x, y - 0.15, z + self._lift(cell) + 0.1), 0, 0.75, ACCENT)
        )

    def fault(self, cells: Iterable[Cell]) -> None:
        for cell in cells:
            self.decal(cell, Shape.HATCHED, 0.45, 0, WARNING, 0.6)
            self.decal(cell, Shape.OUTLINE, 0.47, 0.05, WARNING)

    def foresee(self, after: Board, move: Move | None = None) -> None:
        """Everything that differs in `after`."""
        board = self.board
        changed = 0
        for old, new in zip(board.covers, after.covers, strict=True):
            changed |= old ^ new
        for cell in board.cells(changed):
            self._foresee_cover(cell, after.cover(cell))
        land = board.terrain.land & ~(changed | after.covers.lake)
        for cell in board.cells(after.watered & ~board.watered & land):
            self._ghost(cell, "drop", (0.3, -0.32, 0.05), 0.5, "#1E96E0")
        for cell in board.cells(board.watered & ~after.watered & land):
            self.decal(cell, Shape.HATCHED, 0.45, 0, "#F6E3B4", 0.6)
        if move:
            self._foresee_card(move)
        self.fault(board.cells(after.spoiled & ~board.spoiled))

    def _foresee_card(self, move: Move) -> None:
        board, style = self.board, CARD_STYLES[move.card]
        reached = style.area(board.bit(move.cell), board.terrain.stride) if style.area else 0
        for cell in filter(board.__contains__, board.cells(reached)):
            self.decal(cell, Shape.OUTLINE, 0.5, 0.07, "#1F86DB")
        if style.ghost:
            model, height, size, colour = style.ghost
            self._ghost(move.cell, model, (0, 0, height), size, colour)

    def _lift(self, cell: Cell) -> float:
        cover = self.board.cover(cell)
        return 0.4 if cover and TILE_STYLES[cover].tall else TILE_TOP

    def _foresee_cover(self, cell: Cell, cover: Cover | None) -> None:
        ghost = (cover and TILE_STYLES[cover].ghost) or _STEAM
        self.decal(cell, Shape.FILLED, 0.44, 0, ghost.ground, 0.62)
        self.decal(cell, Shape.DASHED, 0.44, 0.04, WHITE)
        if (lift := self._lift(cell)) > TILE_TOP:
            self._doomed.append(self.landscape.tiles[cell])
        for x, y, size in ghost.spots:
            height = TILE_TOP if cover is Cover.FOREST else lift  # trees never float
            self._ghost(cell, ghost.model, (x, y, height), size, ghost.colour)
