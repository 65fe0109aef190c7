"""What every screen with a board shares: the camera's controls, and pointing at a tile."""

import logging
from collections.abc import Callable, Iterator
from math import ceil, inf, radians

from reforestation.frame import Batch, Floats
from reforestation.input.actions import DIRECTIONS, Action
from reforestation.input.events import Device, Press
from reforestation.resources.fonts import SEMIBOLD
from reforestation.rules.moves import Cell, column_name
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.markings import Markings
from reforestation.scene.measures import RIM, centre
from reforestation.screens.base import Game, Screen
from reforestation.ui.hud import Arrangement, Hud, arrange, has_side_columns
from reforestation.ui.page import Page, Rect
from reforestation.ui.toolbar import Tool
from reforestation.ui.widgets import CENTRE, Widget, text
from reforestation.words.play import describe_tile

log = logging.getLogger("reforestation")
_ORBITS = {
    Action.ORBIT_LEFT: (-1, 0),
    Action.ORBIT_RIGHT: (1, 0),
    Action.TILT_UP: (0, 0.5),
    Action.TILT_DOWN: (0, -0.5),
}
_PANS = {
    Action.PAN_LEFT: (-1, 0),
    Action.PAN_RIGHT: (1, 0),
    Action.PAN_UP: (0, 1),
    Action.PAN_DOWN: (0, -1),
}
_ZOOMS = {Action.ZOOM_IN: 1, Action.ZOOM_OUT: -1}
_TIP_SECONDS = 0.9


class BoardScreen(Screen):
    def __init__(self, game: Game, scene: BoardScene) -> None:
        super().__init__(game)
        self.scene = scene
        self.pointer: Cell | None = None
        self._follows_cursor = True
        self._last_pointed: Cell | None = None
        self._held: tuple[str, Action] | None = None  # the button that drags the camera
        self._dwelt = 0.0
        self._marked: tuple[object, Floats, tuple[Batch, ...]] | None = None

    @property
    def steering(self) -> bool:
        return self._held is not None

    def press(self, press: Press, action: Action | None) -> None:
        viewpoint = self.scene.viewpoint
        # A held key repeats quickly, so each repeat does less than a tap.
        amount = press.strength * (0.25 if press.repeat else 1)
        amount *= self.game.settings.camera_sensitivity / 100
        if action in DIRECTIONS:
            self._point_towards(*DIRECTIONS[action])
        elif action in _ORBITS:
            viewpoint.orbit(*(radians(15) * amount * axis for axis in _ORBITS[action]))
        elif action in _PANS:
            viewpoint.pan(*(0.08 * amount * axis for axis in _PANS[action]))
        elif action in _ZOOMS:
            viewpoint.zoom(1.2 ** (amount * _ZOOMS[action]))
        elif action is Action.RESET_VIEW:
            viewpoint.reset()
        elif action in (Action.DRAG_TO_ORBIT, Action.DRAG_TO_PAN):
            self._held = press.control, action

    def release(self, control: str) -> None:
        if self._held and self._held[0] == control:
            self._held = None

    def interrupt(self) -> None:
        self._held = None
        if self._follows_cursor:
            self.point_at(None)

    def move(self, previous: tuple[float, float] | None) -> None:
        cursor, viewpoint = self.game.cursor, self.scene.viewpoint
        self._dwelt = 0.0
        if self._held and cursor and previous:
            if self._held[1] is Action.DRAG_TO_PAN:
                viewpoint.drag(previous, cursor)
            else:
                pace = 0.006 / self.game.page.unit * self.game.settings.camera_sensitivity / 100
                viewpoint.orbit((previous[0] - cursor[0]) * pace, (cursor[1] - previous[1]) * pace)
            viewpoint.arrive()
        if cursor or self._follows_cursor:
            self.point_at_cursor()

    def scroll(self, notches: float) -> None:
        pace = self.game.settings.camera_sensitivity / 100
        self.scene.viewpoint.zoom(1.15 ** max(min(notches * pace, 20), -20), self.game.cursor)

    def update(self, seconds: float) -> bool:
        scene, settings = self.scene, self.game.settings
        gliding, waiting = scene.viewpoint.gliding, self._dwelt < _TIP_SECONDS
        changed = gliding or scene.animating
        if settings.reduced_motion:
            scene.viewpoint.arrive()
            scene.finish()
        scene.viewpoint.update(seconds)
        scene.update(seconds * settings.animation_speed / 100)
        if gliding:
            self.repoint()
        self._dwelt += seconds
        return changed or (waiting and self._dwelt >= _TIP_SECONDS)

    @property
    def wake_in(self) -> float:
        if self.scene.animating or self.scene.viewpoint.gliding:
            return 0.0
        return _TIP_SECONDS - self._dwelt if self._dwelt < _TIP_SECONDS else inf

    def point_at(self, cell: Cell | None) -> None:
        if cell != self.pointer:
            self.pointer, self._dwelt = cell, 0.0
            self._last_pointed = cell or self._last_pointed
            log.info("hover %s", cell or "none")

    def point_at_cursor(self) -> None:
        self._follows_cursor = True
        cursor, hovered = self.game.cursor, self.game.hovered
        self.point_at(self.scene.pick(cursor) if cursor and not hovered else None)

    def point_by_keys(self, cell: Cell) -> None:
        self._follows_cursor = False
        self.point_at(cell)
        if not self.scene.viewpoint.at_home:
            self.scene.viewpoint.follow(centre(self.scene.landscape.board, cell))

    def repoint(self) -> None:
        """The board or the camera has changed under the pointer."""
        if self._follows_cursor and self.game.screens[-1:] == [self]:
            self.point_at_cursor()
        elif self.pointer and self.pointer not in self.scene.landscape.board:
            self.point_at(None)

    def wake_pointer(self) -> None:
        board, last = self.scene.landscape.board, self._last_pointed
        middle = Cell((board.width - 1) // 2, (board.height - 1) // 2)
        self.point_by_keys(last if last and last in board else middle)

    def _point_towards(self, right: int, up: int) -> None:
        if self.pointer is None:
            self.wake_pointer()
            return
        dx, dy = self.scene.viewpoint.step_on_board(right, up)
        cell = Cell(self.pointer.x + dx, self.pointer.y + dy)
        self.point_by_keys(cell if cell in self.scene.landscape.board else self.pointer)

    def markings(self) -> tuple[Floats, tuple[Batch, ...]]:
        board, outlined = self.scene.landscape.board, self.game.settings.high_contrast
        key = board, outlined, self.pointer, self.marked_by()
        if not self._marked or self._marked[0] != key:
            markings = Markings(self.scene.landscape)
            if outlined:
                markings.outline(board.cells(board.unfilled))
            self.mark(markings)
            self._marked = key, markings.decals, markings.ghosts
        return self._marked[1:]

    def marked_by(self) -> object:
        """Whatever `mark` depends on, besides the board and the pointer."""
        return None

    def mark(self, markings: Markings) -> None:
        if self.pointer:
            markings.ring(self.pointer)

    def tool(
        self,
        action: Action,
        label: str,
        symbol: str,
        on_press: Callable[[], object] | None,
        tip: str,
    ) -> Tool:
        return Tool(label, symbol, self.game.prompt(action), on_press, tip)

    def corner_tools(self, open_menu: Callable[[], object]) -> list[Tool]:
        tools = [self.tool(Action.MENU, "Menu", "menu", open_menu, "")]
        viewpoint = self.scene.viewpoint
        if not viewpoint.at_home:
            tools.append(self.tool(Action.RESET_VIEW, "Reset view", "view", viewpoint.reset, ""))
        return tools

    @property
    def sky_ink(self) -> str | None:
        """The title needs paper behind it once the board can slide under it."""
        bare = self.scene.viewpoint.at_home and not self.game.settings.high_contrast
        return self.scene.landscape.theme.ink if bare else None

    @property
    def tip(self) -> tuple[str, str] | None:
        if self.game.hovered and self.game.device is Device.MOUSE:
            return self.game.hovered.tip
        if not self.pointer:
            return None
        name, rule = describe_tile(self.scene.landscape.board, self.pointer)
        return f"{self.pointer} · {name}", rule

    def tip_as_message(self, page: Page, at_once: bool) -> str:
        """Where there is no room for tips at the side, they borrow the message line."""
        shown = (at_once or self._dwelt >= _TIP_SECONDS) and not has_side_columns(
            page, self.scene.landscape.aspect
        )
        return ". ".join(filter(None, self.tip)) if self.tip and shown else ""

    def hud(self, page: Page, model: Hud) -> Arrangement:
        """Lay out, and give the camera the space that is left."""
        arranged = arrange(page, model, self.scene.landscape.aspect)
        viewpoint, unit = self.scene.viewpoint, page.unit
        viewpoint.size = page.size
        viewpoint.area = Rect(*(length * unit for length in arranged.free))
        if self.game.settings.cell_names:
            arranged.widgets[:0] = self._edge_names(page)
        return arranged

    def _edge_names(self, page: Page) -> Iterator[Widget]:
        board, camera = self.scene.landscape.board, self.scene.viewpoint.camera
        every = ceil(28 * page.unit / camera.tile_pixels)
        front = (Cell(x, board.height - 1) for x in range(0, board.width, every))
        names = [(column_name(cell.x), cell, 0.0, -0.5 - RIM) for cell in front]
        names += [(str(y + 1), Cell(0, y), -0.5 - RIM, 0.0) for y in range(0, board.height, every)]
        for name, cell, dx, dy in names:
            x, y, z = centre(board, cell)
            across, down = (pixel / page.unit for pixel in camera.project((x + dx, y + dy, z)))
            rect = Rect(across - 10, down - 10, 20, 20)
            if page.rect.inset(10).holds(across, down):
                label = text(page, rect, name, 14, SEMIBOLD, None, CENTRE)
                yield Widget(rect, (label,), page.palette.paper, 10, floating=True)
