"""The stroke that a tool is making, and the part of the board that Move has marked."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby
from math import ceil, dist

from reforestation.input.actions import Action
from reforestation.input.events import LEFT_BUTTON, Press
from reforestation.input.holds import Hold, Pixel
from reforestation.rules import MAX_SIDE, SEA, Cell, Move
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.camera import Camera
from reforestation.scene.island.landscape import Landscape
from reforestation.screens.base import Part
from reforestation.screens.editor.document import Document
from reforestation.screens.editor.edits import with_move
from reforestation.screens.editor.tile_grid import BARE, CellBox, Shift, TileGrid
from reforestation.screens.editor.toolbox import Toolbox
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.pointer import Pointer


@dataclass
class _Stroke:
    """It keeps to the board as it began, or raising a tile would move the next target."""

    control: str
    tool: Action
    brush: str
    grid: TileGrid
    ground: Landscape
    camera: Camera
    carried: CellBox | None  # the marked part, if the stroke began in it
    cells: list[Cell]
    changed: bool = False


class Painting(Part):
    """It must come after the pointer, which it follows. Its cells are the grid's."""

    def __init__(
        self,
        context: Context,
        document: Document,
        toolbox: Toolbox,
        scene: BoardScene,
        pointer: Pointer,
    ) -> None:
        self._document, self._toolbox, self._scene = document, toolbox, scene
        self._pointer, self._inputs, self._machine = pointer, context.inputs, context.machine
        self._stroke: _Stroke | None = None
        self._marked: CellBox | None = None

    @property
    def marked(self) -> CellBox | None:
        return self._marked if self._toolbox.tool is Action.MOVE else None

    def unmark(self) -> bool:
        """True if anything was marked."""
        marked, self._marked = self.marked, None
        return marked is not None

    def press(self, press: Press, action: Action | None) -> bool:
        if press.control == LEFT_BUTTON or (action is Action.PLAY and not press.repeat):
            self._begin(press.control)
        elif self._stroke and self._stroke.control != LEFT_BUTTON and (cell := self._pointed):
            self._extend(self._stroke, [cell])
        return False

    def move(self, previous: Pixel | None) -> None:
        cursor, stroke = self._inputs.cursor, self._stroke
        if stroke and stroke.control == LEFT_BUTTON and cursor and previous:
            self._extend(stroke, list(self._cells_between(stroke, previous, cursor)))

    def click(self, hold: Hold) -> None:
        if hold.action is Action.DRAG_TO_ORBIT:
            self._pick_up()

    def release(self, control: str) -> None:
        if (stroke := self._stroke) and stroke.control == control:
            if stroke.tool is Action.MOVE and len(stroke.cells) == 1:
                self._marked = None
            self.interrupt()

    def interrupt(self) -> None:
        self._stroke = None
        self._scene.viewpoint.let_go()

    def turn(self, shift_of: Callable[[CellBox], Shift]) -> None:
        """Flips or rotates the marked part, or else the whole island."""
        self.interrupt()
        grid = self._document.grid
        if not (part := self.marked):
            self._document.draw(grid.wholly_shifted(shift_of(grid.box)))
        elif self._document.draw(grid.shifted(part, shift := shift_of(part), with_sea=True)):
            self._marked = CellBox.round(map(shift, part.corners))
        self._machine.play_sound("card")

    @property
    def _pointed(self) -> Cell | None:
        cell = self._pointer.cell
        return cell and _offset(cell, *self._document.corner)

    def _pick_up(self) -> None:
        if cell := self._pointed:
            square = self._document.grid.at(cell)
            by_height = self._toolbox.brush.isdigit() and square.symbol != SEA
            self._toolbox.choose_brush(square.height if by_height else square.symbol)

    def _add_to_the_line(self) -> None:
        cell, level = self._pointer.cell, self._document.draft.level
        if cell and cell in self._scene.board:
            self._document.change(with_move(level, Move(self._toolbox.card, cell)))
            self._machine.play_sound("card")

    def _begin(self, control: str) -> None:
        self.interrupt()
        if control == LEFT_BUTTON:
            self._pointer.follow_cursor()
        elif not self._pointer.cell:
            self._pointer.wake()
            return
        toolbox, scene, cell = self._toolbox, self._scene, self._pointed
        carried = self.marked if self.marked and cell and self.marked.holds(cell) else None
        self._marked = carried
        if toolbox.tool is Action.EYEDROPPER:
            self._pick_up()
        elif toolbox.tool is Action.PENCIL:
            self._add_to_the_line()
        elif cell:
            began = self._document.grid, scene.landscape, scene.viewpoint.hold_still()
            self._stroke = _Stroke(control, toolbox.tool, toolbox.brush, *began, carried, [])
            self._extend(self._stroke, [cell])

    def _cells_between(self, stroke: _Stroke, start: Pixel, end: Pixel) -> Iterator[Cell]:
        """A fast drag skips over tiles, so the way between its ends is walked."""
        steps = min(ceil(dist(start, end) * 4 / stroke.camera.tile_pixels), 400)
        for step in range(1, steps + 1):
            x, y = (a + (b - a) * (step / steps) for a, b in zip(start, end, strict=True))
            if cell := self._scene.pick_on(stroke.ground, stroke.camera, (x, y), MAX_SIDE):
                yield _offset(cell, *stroke.grid.box.corners[0])

    def _extend(self, stroke: _Stroke, cells: list[Cell]) -> None:
        before = stroke.cells
        stroke.cells = [cell for cell, _repeats in groupby([*before, *cells])]
        if stroke.cells == before:
            return
        level = self._document.draft.level
        grid, marked = _outcome(stroke)
        if not self._document.draw(grid, stroke.changed):
            stroke.cells = before
            return
        self._marked = marked
        if self._document.draft.level != level:
            stroke.changed = True
            self._machine.play_sound("card")


def _offset(cell: Cell, right: int, down: int) -> Cell:
    return Cell(cell.x + right, cell.y + down)


def _outcome(stroke: _Stroke) -> tuple[TileGrid, CellBox | None]:
    """The whole stroke is made anew each time, so that a rectangle can shrink again."""
    grid, brush, first, last = stroke.grid, stroke.brush, stroke.cells[0], stroke.cells[-1]
    if stroke.tool is Action.BRUSH:
        return grid.painted(stroke.cells, brush), None
    if stroke.tool is Action.FILL:
        return grid.painted(grid.patch_at(first, brush.isdigit()), brush), None
    if stroke.tool is Action.RECTANGLE:
        return grid.painted(CellBox.round((first, last)).cells(), brush), None
    if stroke.tool is Action.LOCK:
        return grid.relocked(stroke.cells), None
    if part := stroke.carried:

        def shift(cell: Cell) -> Cell:
            return _offset(cell, last.x - first.x, last.y - first.y)

        return grid.shifted(part, shift), CellBox.round(map(shift, part.corners))
    if grid.at(first).symbol in (BARE, SEA):
        return grid, CellBox.round((first, last))
    return grid.swapped(first, last), None
