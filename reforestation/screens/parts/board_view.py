"""A board on a screen: its animation, its camera and pointer, and the widgets round it."""

from collections.abc import Callable
from math import inf

from reforestation.frame import Overlay
from reforestation.input.actions import Action
from reforestation.input.events import Device, Press
from reforestation.language import _
from reforestation.resources.colours import mix
from reforestation.scene import plan
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.markings import Markings
from reforestation.screens.base import Layout, Part
from reforestation.screens.parts.board_labels import NO_NOTES, BoardLabels, BoardNotes
from reforestation.screens.parts.camera import CameraControl
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.pointer import Pointer
from reforestation.ui.hud import Hud, arrange, has_side_columns
from reforestation.ui.page import Page, Rect
from reforestation.ui.toolbar import Tool
from reforestation.words.play import describe_tile

_LEAST_WIDTH_FOR_PLAN_BUTTON = 560  # in less, the title needs the room


class BoardView(Part):
    """A screen takes on all of its `parts`."""

    def __init__(self, context: Context, scene: BoardScene) -> None:
        inputs, preferences = context.inputs, context.preferences
        self._scene, self._inputs, self._preferences = scene, inputs, preferences
        self.pointer = Pointer(scene, inputs)
        self.camera = CameraControl(scene.viewpoint, inputs, preferences)
        scene.viewpoint.plan, self._switched = preferences.settings.plan_view, False
        self.describes_tiles = True  # in a tip, as they are pointed at
        self.shows_island = False  # whatever the setting, until the player next switches

    @property
    def parts(self) -> tuple[Part, ...]:
        return self.camera, self, self.pointer

    def press(self, press: Press, action: Action | None) -> bool:
        if action in (Action.PLAN_VIEW, self._view_switch) and not press.repeat:
            self._switch_view()
        return False

    @property
    def _view_switch(self) -> Action:
        """A gamepad has no button to spare, so Reset view serves while it has nothing to reset."""
        viewpoint = self._scene.viewpoint
        idle = viewpoint.at_home and not viewpoint.gliding
        on_gamepad = self._inputs.device is Device.GAMEPAD
        return Action.RESET_VIEW if on_gamepad and idle else Action.PLAN_VIEW

    def _switch_view(self) -> None:
        self._preferences.change(plan_view=not self._scene.viewpoint.plan)
        self.shows_island = False

    @property
    def _wants_plan(self) -> bool:
        return self._preferences.settings.plan_view and not self.shows_island

    @property
    def _view_is_stale(self) -> bool:
        return self._scene.viewpoint.plan != self._wants_plan

    def update(self, seconds: float) -> bool:
        scene, settings = self._scene, self._preferences.settings
        before = self._looks
        # A new view is framed only by the next layout, so the pointer follows a step later.
        pointer_is_stale, self._switched = self._switched, self._view_is_stale
        scene.viewpoint.plan, sway = self._wants_plan, scene.viewpoint.sway
        pointer_is_stale |= scene.viewpoint.gliding
        if settings.reduced_motion:
            scene.viewpoint.arrive()
            scene.finish()
        scene.viewpoint.update(seconds)
        scene.update(seconds * settings.animation_speed / 100)
        if pointer_is_stale or sway != scene.viewpoint.sway:
            self.pointer.refresh()
        return self._looks != before or pointer_is_stale or self._switched

    @property
    def _looks(self) -> tuple[object, ...]:
        """All that the widgets follow. Trees can grow without their being laid out again."""
        scene = self._scene
        return scene.viewpoint.pose, scene.viewpoint.sway, scene.animating, scene.interface_shown

    @property
    def wake_in(self) -> float:
        changing = self._scene.animating or self._scene.viewpoint.gliding
        return 0.0 if changing or self._view_is_stale or self._switched else inf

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
        """The tool's symbol is also its id."""
        return Tool(symbol, label, symbol, self._inputs.prompt(action), on_press, tip)

    @property
    def tip(self) -> tuple[str, str] | None:
        if widget := self._inputs.hovered:
            return widget.tip
        if not (cell := self.pointer.cell):
            return None
        if not self._scene.board.spans(cell):
            return _("Open sea"), _("Paint here to grow the island.")
        name, rule = describe_tile(self._scene.board, cell)
        return f"{cell} · {name}", rule

    def tip_as_message(self, page: Page, at_once: bool) -> str:
        """Where there is no room for tips at the side, they borrow the message line."""
        due = at_once or self.pointer.at_rest
        if not due or has_side_columns(page, self._scene.viewpoint.aspect) or not (tip := self.tip):
            return ""
        name, rule = tip
        return _("{name}. {rule}", name=name, rule=rule) if rule else name

    def corner_tools(self, page: Page, open_menu: Callable[[], object]) -> list[Tool]:
        viewpoint = self._scene.viewpoint
        other_view = _("Island view") if viewpoint.plan else _("Plan view")
        tools = [self.tool("menu", Action.MENU, _("Menu"), open_menu)]
        if page.rect.width >= _LEAST_WIDTH_FOR_PLAN_BUTTON:
            tools.append(self.tool("plan", self._view_switch, other_view, self._switch_view))
        if not (viewpoint.at_home or self._scene.is_celebrating):
            tools.append(self.tool("view", Action.RESET_VIEW, _("Reset view"), viewpoint.reset))
        return tools

    def layout(
        self, page: Page, hud: Hud, open_menu: Callable[[], object], notes: BoardNotes = NO_NOTES
    ) -> tuple[Layout, Rect]:
        """Gives the layout, and the tray for the screen to fill."""
        scene, settings = self._scene, self._preferences.settings
        corner = self.corner_tools(page, open_menu)
        # The title needs paper behind it once the board can slide under it.
        on_sky = scene.viewpoint.at_home and not (settings.high_contrast or scene.won)
        theme = scene.landscape.theme
        sky = (
            (plan.INK, plan.BACKGROUND)
            if scene.viewpoint.plan
            else (theme.ink, mix(theme.haze, theme.zenith, 0.35))
        )
        tip = self.tip or hud.tip if self._inputs.hovered or self.describes_tiles else None
        hud = hud._replace(corner_tools=corner, sky=sky if on_sky else None, tip=tip)
        hud = hud._replace(has_open_sky=not scene.viewpoint.plan)
        widgets, tray, free = arrange(page, hud, scene.viewpoint.aspect)
        area = page.in_pixels(free)
        labels = BoardLabels(page, scene.viewpoint.camera_in(page.size, area), scene.board)
        order = list(labels.waves(notes.waves))
        if not (order or scene.viewpoint.plan or scene.won):
            widgets[:0] = labels.heights()
        names = labels.edge_names() if settings.cell_names or scene.editing else ()
        islands = labels.island_names({} if scene.won else notes.islands)
        widgets[:0] = [
            *(name for name in islands if not any(name.rect.overlaps(w.rect) for w in widgets)),
            *labels.locks(notes.locked),
            *labels.marks(notes),
            *order,
            *labels.names(notes.named),
            *names,
        ]
        widgets += labels.callout(*notes.callout, tuple(widgets))
        return Layout(widgets, scene_area=area), tray
