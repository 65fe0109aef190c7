"""A board on a screen: its animation, its camera and pointer, and the widgets round it."""

from collections.abc import Callable, Iterator
from math import ceil, inf

from reforestation.frame import Overlay
from reforestation.input.actions import Action
from reforestation.language import _
from reforestation.resources.fonts import SEMIBOLD
from reforestation.rules import Cell, column_name
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.camera import Camera
from reforestation.scene.markings import Markings
from reforestation.scene.measures import RIM, centre
from reforestation.screens.base import Layout, Part
from reforestation.screens.parts.camera import CameraControl
from reforestation.screens.parts.pointer import Pointer
from reforestation.screens.services import Inputs, Preferences
from reforestation.ui.hud import Hud, arrange, has_side_columns
from reforestation.ui.page import Page, Rect
from reforestation.ui.toolbar import Tool
from reforestation.ui.widgets import CENTRE, Widget, text
from reforestation.words.play import describe_tile


class BoardView(Part):
    """A screen takes on all of its `parts`."""

    def __init__(
        self, scene: BoardScene, inputs: Inputs, preferences: Preferences, sea: bool = False
    ) -> None:
        self._scene, self._inputs, self._preferences = scene, inputs, preferences
        self.pointer = Pointer(scene, inputs, sea)
        self.parts = CameraControl(scene.viewpoint, inputs, preferences), self, self.pointer

    def update(self, seconds: float) -> bool:
        scene, settings = self._scene, self._preferences.settings
        gliding, animating = scene.viewpoint.gliding, scene.animating
        if settings.reduced_motion:
            scene.viewpoint.arrive()
            scene.finish()
        scene.viewpoint.update(seconds)
        scene.update(seconds * settings.animation_speed / 100)
        if gliding:
            self.pointer.refresh()
        return gliding or animating

    @property
    def wake_in(self) -> float:
        return 0.0 if self._scene.animating or self._scene.viewpoint.gliding else inf

    def close(self) -> None:
        self._scene.release()

    def overlay(self, markings: Markings) -> Overlay:
        outlined = self._scene.board.unfilled if self._preferences.settings.high_contrast else 0
        return self._scene.overlay(markings._replace(outlined=outlined))

    def tool(
        self,
        symbol: str,
        action: Action,
        label: str,
        on_press: Callable[[], object] | None,
        tip: str = "",
    ) -> Tool:
        """Its symbol is also its id."""
        return Tool(symbol, label, symbol, self._inputs.prompt(action), on_press, tip)

    @property
    def tip(self) -> tuple[str, str] | None:
        if widget := self._inputs.hovered:
            return widget.tip
        if not (cell := self.pointer.cell):
            return None
        name, rule = describe_tile(self._scene.board, cell)
        return f"{cell} · {name}", rule

    def tip_as_message(self, page: Page, at_once: bool) -> str:
        """Where there is no room for tips at the side, they borrow the message line."""
        due = at_once or self.pointer.at_rest
        if not due or has_side_columns(page, self._scene.landscape.aspect) or not (tip := self.tip):
            return ""
        name, rule = tip
        return _("{name}. {rule}", name=name, rule=rule) if rule else name

    def layout(self, page: Page, hud: Hud, open_menu: Callable[[], object]) -> tuple[Layout, Rect]:
        """Also gives the tray, for the screen to fill."""
        scene, settings = self._scene, self._preferences.settings
        corner = [self.tool("menu", Action.MENU, _("Menu"), open_menu)]
        if not scene.viewpoint.at_home:
            reset = scene.viewpoint.reset
            corner.append(self.tool("view", Action.RESET_VIEW, _("Reset view"), reset))
        # The title needs paper behind it once the board can slide under it.
        on_sky = scene.viewpoint.at_home and not settings.high_contrast
        ink = scene.landscape.theme.ink if on_sky else None
        hud = hud._replace(corner_tools=corner, sky_ink=ink, tip=self.tip or hud.tip)
        widgets, tray, free = arrange(page, hud, scene.landscape.aspect)
        area = Rect(*(length * page.unit for length in free))
        if settings.cell_names:
            widgets[:0] = self._edge_names(page, scene.viewpoint.camera_in(page.size, area))
        return Layout(widgets, scene_area=area), tray

    def _edge_names(self, page: Page, camera: Camera) -> Iterator[Widget]:
        board = self._scene.board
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
