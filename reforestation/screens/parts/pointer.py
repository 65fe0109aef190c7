"""Pointing at a tile, with the cursor or with keys."""

import logging
from math import inf

from reforestation.input.actions import DIRECTIONS, Action
from reforestation.input.events import Press
from reforestation.rules import Cell
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.measures import centre
from reforestation.screens.base import Part, Pixel
from reforestation.screens.services import Inputs

log = logging.getLogger("reforestation")
_REST_SECONDS = 0.9


class Pointer(Part):
    def __init__(self, scene: BoardScene, inputs: Inputs) -> None:
        self._scene, self._inputs = scene, inputs
        self.cell: Cell | None = None
        self._last_cell: Cell | None = None
        self._follows_cursor = True
        self._interrupted = False
        self._still_for = 0.0

    @property
    def at_rest(self) -> bool:
        return self._still_for >= _REST_SECONDS

    def press(self, press: Press, action: Action | None) -> bool:
        if action in DIRECTIONS and self.cell is None:
            self.wake()
        elif action in DIRECTIONS and self.cell:
            dx, dy = self._scene.viewpoint.step_on_board(*DIRECTIONS[action])
            cell = Cell(self.cell.x + dx, self.cell.y + dy)
            self.jump_to(cell if cell in self._scene.board else self.cell)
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
        self._follows_cursor = True
        cursor, covered = self._inputs.cursor, self._inputs.under_cursor
        self._point_at(self._scene.pick(cursor) if cursor and not covered else None)

    def jump_to(self, cell: Cell) -> None:
        self._follows_cursor = False
        self._point_at(cell)
        if not self._scene.viewpoint.at_home:
            self._scene.viewpoint.follow(centre(self._scene.board, cell))

    def wake(self) -> None:
        board, last = self._scene.board, self._last_cell
        middle = Cell((board.width - 1) // 2, (board.height - 1) // 2)
        self.jump_to(last if last and last in board else middle)

    def refresh(self) -> None:
        """The board or the camera has changed under it."""
        if self._follows_cursor and not self._interrupted:
            self.follow_cursor()
        elif self.cell and self.cell not in self._scene.board:
            self._point_at(None)

    def _point_at(self, cell: Cell | None) -> None:
        if cell != self.cell:
            self.cell, self._still_for = cell, 0.0
            self._last_cell = cell or self._last_cell
            log.info("hover %s", cell or "none")
