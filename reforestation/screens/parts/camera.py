"""Steering the camera, with any device."""

from math import dist, radians

from reforestation.input.actions import Action
from reforestation.input.events import LEFT_BUTTON, Press
from reforestation.scene.viewpoint import Viewpoint
from reforestation.screens.base import Part, Pixel
from reforestation.screens.services import Inputs, Preferences

_ORBITS = {
    Action.ORBIT_LEFT: (-1, 0),
    Action.ORBIT_RIGHT: (1, 0),
    Action.TILT_UP: (0, 0.5),
    Action.TILT_DOWN: (0, -0.5),
}
PANS = {
    Action.PAN_LEFT: (-1, 0),
    Action.PAN_RIGHT: (1, 0),
    Action.PAN_UP: (0, 1),
    Action.PAN_DOWN: (0, -1),
}
ZOOMS = {Action.ZOOM_IN: 1, Action.ZOOM_OUT: -1}
CLICK_SLACK = 8  # in units: a press that strays further is a drag


def swiped(across: float, notches: float) -> tuple[float, float]:
    """How far right and up the camera goes, in shares of what is in view."""
    return -0.05 * max(min(across, 20), -20), 0.05 * max(min(notches, 20), -20)


class CameraControl(Part):
    def __init__(self, viewpoint: Viewpoint, inputs: Inputs, preferences: Preferences) -> None:
        self._viewpoint, self._inputs, self._preferences = viewpoint, inputs, preferences
        self._held: tuple[str, Action] | None = None  # the button that drags the camera
        self._grabbed_at: Pixel | None = None

    @property
    def _pace(self) -> float:
        return self._preferences.settings.camera_sensitivity / 100

    def press(self, press: Press, action: Action | None) -> bool:
        viewpoint = self._viewpoint
        # A held key repeats quickly, so each repeat does less than a tap.
        amount = press.strength * (0.25 if press.repeat else 1) * self._pace
        if action in _ORBITS:
            viewpoint.orbit(*(radians(15) * amount * axis for axis in _ORBITS[action]))
        elif action in PANS:
            viewpoint.pan(*(0.08 * amount * axis for axis in PANS[action]))
        elif action in ZOOMS:
            viewpoint.zoom(1.2 ** (amount * ZOOMS[action]))
        elif action is Action.RESET_VIEW:
            viewpoint.reset()
        elif action in (Action.DRAG_TO_ORBIT, Action.DRAG_TO_PAN):
            self._held, viewpoint.held = (press.control, action), True
        return False

    def grab(self) -> None:
        """The left button is down on open sea, and pans if it is dragged."""
        self._grabbed_at = self._inputs.cursor

    def release(self, control: str) -> None:
        if control == LEFT_BUTTON:
            self._grabbed_at = None
        if self._held and self._held[0] == control:
            self.interrupt()

    def interrupt(self) -> None:
        self._held, self._grabbed_at, self._viewpoint.held = None, None, False

    def move(self, previous: Pixel | None) -> None:
        cursor, viewpoint = self._inputs.cursor, self._viewpoint
        slack = CLICK_SLACK * self._inputs.page.unit
        if self._grabbed_at and cursor and dist(cursor, self._grabbed_at) > slack:
            previous, self._grabbed_at = self._grabbed_at, None
            self._held, viewpoint.held = (LEFT_BUTTON, Action.DRAG_TO_PAN), True
        if self._held and cursor and previous:
            if self._held[1] is Action.DRAG_TO_PAN:
                viewpoint.drag(previous, cursor)
            else:
                pace = 0.006 / self._inputs.page.unit * self._pace
                viewpoint.orbit((previous[0] - cursor[0]) * pace, (cursor[1] - previous[1]) * pace)
            viewpoint.arrive()

    def scroll(self, notches: float) -> None:
        self._viewpoint.zoom(1.15 ** max(min(notches * self._pace, 20), -20), self._inputs.cursor)

    def pan(self, across: float, notches: float) -> None:
        self._viewpoint.pan(*(step * self._pace for step in swiped(across, notches)))
