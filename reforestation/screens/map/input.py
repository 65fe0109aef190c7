"""Moving about the map, with any device."""

from collections.abc import Callable

from reforestation.input.actions import CARD_STEPS, DIRECTIONS, Action
from reforestation.input.events import LEFT_BUTTON, Device, Press
from reforestation.input.holds import Hold, Pixel
from reforestation.scene.map.layout import Region
from reforestation.screens.base import Part
from reforestation.screens.map.model import MapModel
from reforestation.screens.parts.camera import PANS, ZOOMS, swiped
from reforestation.screens.parts.context import Context

# The map does not turn, so the stick and the keys that would orbit it pan instead.
_PANS = PANS | {
    Action.ORBIT_LEFT: (-1, 0),
    Action.ORBIT_RIGHT: (1, 0),
    Action.TILT_UP: (0, 1),
    Action.TILT_DOWN: (0, -1),
}


class MapInput(Part):
    def __init__(
        self, context: Context, model: MapModel, open_chosen: Callable[[], object]
    ) -> None:
        """`open_chosen` opens the chosen island."""
        self._model, self._inputs, self._preferences = model, context.inputs, context.preferences
        self._open_chosen, self._camera = open_chosen, model.scene.camera
        self._dragged = False

    def press(self, press: Press, action: Action | None) -> bool:
        amount = press.strength * (0.3 if press.repeat else 1) * self._preferences.camera_pace
        if action in DIRECTIONS:
            self._step(DIRECTIONS[action])
        elif action in CARD_STEPS:
            self.turn(CARD_STEPS[action])
        elif action in _PANS:
            self._camera.pan(*(0.12 * amount * axis for axis in _PANS[action]))
        elif action in ZOOMS:
            self._camera.zoom(1.4 ** (amount * ZOOMS[action]))
        if action in _PANS or action in ZOOMS:
            self._follow_view()
        self._hover()
        return False

    def drag(self, hold: Hold, start: Pixel, end: Pixel) -> None:
        by_the_sea = hold.press.control == LEFT_BUTTON and not hold.on_widget
        if by_the_sea or hold.action in (Action.DRAG_TO_ORBIT, Action.DRAG_TO_PAN):
            self._camera.drag(start, end)
            self._dragged = True

    def release(self, control: str) -> None:
        if self._dragged:
            self._dragged = False
            self._follow_view()

    def _follow_view(self) -> None:
        """Keeps the button from offering an island of a region that has been left."""
        if not self._model.in_overview:
            self._model.choose_in(self._model.scene.region)

    def interrupt(self) -> None:
        self._model.scene.hovered = None

    def move(self, previous: Pixel | None) -> None:
        self._hover()

    def scroll(self, notches: float) -> None:
        self._camera.zoom(
            1.25 ** max(min(notches * self._preferences.camera_pace, 20), -20), self._inputs.cursor
        )
        self._follow_view()
        self._hover()

    def pan(self, across: float, notches: float) -> None:
        self._camera.pan(
            *(step * self._preferences.camera_pace for step in swiped(across, notches))
        )
        self._follow_view()
        self._hover()

    def _hover(self) -> None:
        inputs, model, island = self._inputs, self._model, None
        pointing = inputs.device is Device.MOUSE and not (inputs.under_cursor or model.in_overview)
        if pointing and inputs.cursor and (point := self._camera.sea_under(inputs.cursor)):
            island = model.archipelago.island_at(point)
        is_open = island is not None and model.is_open(model.archipelago.region_of[island])
        model.scene.hovered = island if is_open else None

    def click(self, hold: Hold) -> None:
        # After a first click the sea is moving, so a second would land anywhere.
        if hold.press.control != LEFT_BUTTON or hold.on_widget or hold.press.repeat:
            return
        model = self._model
        if not (hold.origin and (point := self._camera.sea_under(hold.origin))):
            return
        island, region = model.archipelago.island_at(point), model.archipelago.region_near(point)
        if island is not None and not model.in_overview:
            model.choose(island)
            self._open_chosen()
        elif model.in_overview or region is not model.scene.region:
            self._go_to(region)

    def _go_to(self, region: Region) -> None:
        self._model.choose_in(region)
        self._model.show(region)

    def _step(self, direction: tuple[int, int]) -> None:
        model, world = self._model, self._model.archipelago
        before = world.region_of[model.chosen]
        if model.in_overview:
            model.choose_in(world.region_towards(before, direction))
        else:
            model.choose(world.island_towards(model.chosen, direction))
            if (region := world.region_of[model.chosen]) is not before:
                model.show(region)
        if not self._camera.will_show(place := world.place(model.chosen)):
            self._camera.go_to(self._camera.goal.at(place))

    def region_beyond(self, step: int) -> Region | None:
        model, regions = self._model, self._model.archipelago.regions
        chosen = model.archipelago.region_of[model.chosen]
        at = regions.index(chosen if model.in_overview else model.scene.region) + step
        return regions[at] if 0 <= at < len(regions) else None

    def turn(self, step: int) -> None:
        if region := self.region_beyond(step):
            self._go_to(region)

    def switch_zoom(self) -> None:
        model = self._model
        if model.in_overview:
            model.show(model.archipelago.region_of[model.chosen])
        else:
            self._camera.frame_all()
