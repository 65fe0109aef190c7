"""Steering the camera, with any device."""

from math import radians

from reforestation.input.actions import Action
from reforestation.input.events import LEFT_BUTTON, Press
from reforestation.input.holds import Hold, Pixel
from reforestation.scene.viewpoint import Viewpoint
from reforestation.screens.base import Part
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


def swiped(across: float, notches: float) -> tuple[float, float]:
    """How far right and up the camera goes, in shares of what is in view."""
    return -0.05 * max(min(across, 20), -20), 0.05 * max(min(notches, 20), -20)


class CameraControl(Part):
    def __init__(self, viewpoint: Viewpoint, inputs: Inputs, preferences: Preferences) -> None:
        self._viewpoint, self._inputs, self._preferences = viewpoint, inputs, preferences
        self._sea_is_grabbed = False

    def press(self, press: Press, action: Action | None) -> bool:
        viewpoint = self._viewpoint
        # A held key repeats quickly, so each repeat does less than a tap.
        amount = press.strength * (0.25 if press.repeat else 1) * self._preferences.camera_pace
        if action in _ORBITS:
            viewpoint.orbit(*(radians(15) * amount * axis for axis in _ORBITS[action]))
        elif action in PANS:
            viewpoint.pan(*(0.08 * amount * axis for axis in PANS[action]))
        elif action in ZOOMS:
            viewpoint.zoom(1.2 ** (amount * ZOOMS[action]))
        elif action is Action.RESET_VIEW:
            viewpoint.reset()
        return False

    def grab(self) -> None:
        """The left button is down on open sea, and pans if it is dragged."""
        self._sea_is_grabbed = True

    def release(self, control: str) -> None:
        self._viewpoint.held = False
        if control == LEFT_BUTTON:
            self._sea_is_grabbed = False

    def interrupt(self) -> None:
        self.release(LEFT_BUTTON)

    def drag(self, hold: Hold, start: Pixel, end: Pixel) -> None:
        by_the_sea = self._sea_is_grabbed and hold.press.control == LEFT_BUTTON
        if hold.action is Action.DRAG_TO_ORBIT:
            pace = 0.006 / self._inputs.page.unit * self._preferences.camera_pace
            self._viewpoint.orbit((start[0] - end[0]) * pace, (end[1] - start[1]) * pace)
        elif hold.action is Action.DRAG_TO_PAN or by_the_sea:
            self._viewpoint.drag(start, end)
        else:
            return
        self._viewpoint.held = True
        self._viewpoint.arrive()

    def scroll(self, notches: float) -> None:
        self._viewpoint.zoom(
            1.15 ** max(min(notches * self._preferences.camera_pace, 20), -20), self._inputs.cursor
        )

    def pan(self, across: float, notches: float) -> None:
        self._viewpoint.pan(
            *(step * self._preferences.camera_pace for step in swiped(across, notches))
        )
