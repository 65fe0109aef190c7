"""Pointing at a tile, with the cursor or with keys."""

from math import dist, inf

from reforestation.errors import log
from reforestation.input.actions import DIRECTIONS, Action
from reforestation.input.events import Press
from reforestation.input.holds import Pixel
from reforestation.rules import Board, Cell
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.measures import EDITING_MARGIN, centre, is_near
from reforestation.screens.base import Part
from reforestation.screens.services import Inputs

_REST_SECONDS = 0.9


class Pointer(Part):
    def __init__(self, scene: BoardScene, inputs: Inputs) -> None:
        self._scene, self._inputs = scene, inputs
        self.cell: Cell | None = None
        self._last_cell: Cell | None = None
        self._follows_cursor = True
        self._interrupted = self._resting = False
        self._still_for = 0.0

    @property
    def at_rest(self) -> bool:
        return self._still_for >= _REST_SECONDS

    def press(self, press: Press, action: Action | None) -> bool:
        # One that was only resting is still where the player thinks it is, so it moves on.
        placed = self.cell or (self._last_cell and not self._follows_cursor)
        if action in DIRECTIONS and self.cell is None:
            self.wake()
        if action in DIRECTIONS and placed and self.cell:
            dx, dy = self._scene.viewpoint.step_on_board(*DIRECTIONS[action])
            cell, sideways = Cell(self.cell.x + dx, self.cell.y + dy), bool(DIRECTIONS[action][0])
            if not self._may_point_at(cell):
                cell = _tile_beyond(self._scene.board, self.cell, dx, dy, sideways)
            self.jump_to(cell)
        return False

    def move(self, previous: Pixel | None) -> None:
        self._still_for = 0.0
        if self._inputs.cursor or self._follows_cursor:
            self.follow_cursor()

    def interrupt(self) -> None:
        self._interrupted = True
        if self._follows_cursor:
            self._point_at(None)

    def resume(self) -> None:
        self._interrupted = False

    def update(self, seconds: float) -> bool:
        was_at_rest = self.at_rest
        self._still_for += seconds
        return self.at_rest != was_at_rest

    @property
    def wake_in(self) -> float:
        return inf if self.at_rest else _REST_SECONDS - self._still_for

    def follow_cursor(self) -> None:
        self._follows_cursor, self._resting = True, False
        cursor, covered = self._inputs.cursor, self._inputs.under_cursor
        self._point_at(self._scene.pick(cursor) if cursor and not covered else None)

    def jump_to(self, cell: Cell) -> None:
        self._follows_cursor = False
        self._point_at(cell)
        self._scene.viewpoint.follow(centre(self._scene.board, cell))

    def rest(self) -> None:
        """Points at nothing until the next move of the cursor or the keys."""
        self._resting = True
        self._point_at(None)

    def wake(self) -> None:
        board, last = self._scene.board, self._last_cell
        home = self._scene.viewpoint.home
        middle = Cell(
            int((board.width - 1) / 2 + home.pan_x), int((board.height - 1) / 2 - home.pan_y)
        )
        cell = last if last and self._may_point_at(last) else middle
        if not self._may_point_at(cell):
            cell = min(board.cells(), key=lambda tile: dist(tile, middle))
        self.jump_to(cell)

    def shift(self, right: int, down: int) -> None:
        """The board has grown or shrunk at its left or its back."""
        if self.cell:
            self._point_at(Cell(self.cell.x + right, self.cell.y + down))

    def refresh(self) -> None:
        """The board or the camera has changed under it."""
        if self._follows_cursor and not (self._interrupted or self._resting):
            self.follow_cursor()
        elif self.cell and not self._may_point_at(self.cell):
            self._point_at(None)

    def _may_point_at(self, cell: Cell) -> bool:
        board = self._scene.board
        return is_near(board, cell, EDITING_MARGIN) if self._scene.editing else cell in board

    def _point_at(self, cell: Cell | None) -> None:
        if cell != self.cell:
            self.cell, self._still_for = cell, 0.0
            self._last_cell = cell or self._last_cell
            log.info("hover %s", cell if cell and self._scene.board.spans(cell) else "none")


def _tile_beyond(board: Board, start: Cell, dx: int, dy: int, sideways: bool) -> Cell:
    """Where a step into the sea lands, or `start` if no tile lies that way.

    As with a text cursor, up and down miss no line that has a tile, and left and right miss no tile
    of their line. So every tile can be reached, which "the nearest" would not promise.
    """

    def ahead(cell: Cell) -> int:
        return (cell.x - start.x) * dx + (cell.y - start.y) * dy

    def remoteness(cell: Cell) -> tuple[int, int]:
        aside = abs((cell.x - start.x) * dy - (cell.y - start.y) * dx)
        return (aside > 0, ahead(cell) + aside) if sideways else (ahead(cell), aside)

    return min((cell for cell in board.cells() if ahead(cell) > 0), key=remoteness, default=start)
