"""Moving about the map, with any device."""

from collections.abc import Callable

from reforestation.input.actions import CARD_STEPS, DIRECTIONS, Action
from reforestation.input.events import LEFT_BUTTON, Device, Press
from reforestation.input.holds import Hold, Pixel
from reforestation.scene.map.layout import Region
from reforestation.screens.base import Part
from reforestation.screens.map.voyage import Voyage
from reforestation.screens.parts.camera import PANS, ZOOMS, swiped
from reforestation.screens.parts.context import Context

# The map does not turn, so the stick and the keys that would orbit it pan instead.
_PANS = PANS | {
    Action.ORBIT_LEFT: (-1, 0),
    Action.ORBIT_RIGHT: (1, 0),
    Action.TILT_UP: (0, 1),
    Action.TILT_DOWN: (0, -1),
}


class Helm(Part):
    def __init__(self, context: Context, voyage: Voyage, land: Callable[[], object]) -> None:
        """`land` opens the chosen island."""
        self._voyage, self._inputs, self._preferences = voyage, context.inputs, context.preferences
        self._land, self._camera = land, voyage.scene.camera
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
        """So that the button never offers an island of a region that has been left."""
        if not self._voyage.in_overview:
            self._voyage.choose_in(self._voyage.scene.region)

    def interrupt(self) -> None:
        self._voyage.scene.hovered = None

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
        inputs, voyage, island = self._inputs, self._voyage, None
        pointing = inputs.device is Device.MOUSE and not (inputs.under_cursor or voyage.in_overview)
        if pointing and inputs.cursor and (point := self._camera.sea_under(inputs.cursor)):
            island = voyage.archipelago.island_at(point)
        is_open = island is not None and voyage.is_open(voyage.archipelago.region_of[island])
        voyage.scene.hovered = island if is_open else None

    def click(self, hold: Hold) -> None:
        # After a first click the sea is moving, so a second would land anywhere.
        if hold.press.control != LEFT_BUTTON or hold.on_widget or hold.press.repeat:
            return
        voyage = self._voyage
        if not (hold.origin and (point := self._camera.sea_under(hold.origin))):
            return
        island, region = voyage.archipelago.island_at(point), voyage.archipelago.region_near(point)
        if island is not None and not voyage.in_overview:
            voyage.choose(island)
            self._land()
        elif voyage.in_overview or region is not voyage.scene.region:
            self._go_to(region)

    def _go_to(self, region: Region) -> None:
        self._voyage.choose_in(region)
        self._voyage.show(region)

    def _step(self, direction: tuple[int, int]) -> None:
        voyage, world = self._voyage, self._voyage.archipelago
        before = world.region_of[voyage.chosen]
        if voyage.in_overview:
            voyage.choose_in(world.region_towards(before, direction))
        else:
            voyage.choose(world.island_towards(voyage.chosen, direction))
            if (region := world.region_of[voyage.chosen]) is not before:
                voyage.show(region)
        if not self._camera.will_show(place := world.place(voyage.chosen)):
            self._camera.go_to(self._camera.goal.at(place))

    def region_beyond(self, step: int) -> Region | None:
        voyage, regions = self._voyage, self._voyage.archipelago.regions
        chosen = voyage.archipelago.region_of[voyage.chosen]
        at = regions.index(chosen if voyage.in_overview else voyage.scene.region) + step
        return regions[at] if 0 <= at < len(regions) else None

    def turn(self, step: int) -> None:
        if region := self.region_beyond(step):
            self._go_to(region)

    def switch_zoom(self) -> None:
        voyage = self._voyage
        if voyage.in_overview:
            voyage.show(voyage.archipelago.region_of[voyage.chosen])
        else:
            self._camera.frame_all()
