"""The ways to ask for a pencil mark: a key, a right click, or a click in pencil mode."""

from collections.abc import Callable
from math import dist

from reforestation.input.actions import Action
from reforestation.input.events import Device, Press
from reforestation.screens.base import Part, Pixel
from reforestation.screens.parts.camera import CLICK_SLACK
from reforestation.screens.parts.pointer import Pointer
from reforestation.screens.services import Inputs


class Pencil(Part):
    def __init__(
        self, inputs: Inputs, pointer: Pointer, mark: Callable[[], object], testing: bool
    ) -> None:
        """`mark` puts or rubs out the selected card at the pointer."""
        self._inputs, self._pointer, self._mark, self._testing = inputs, pointer, mark, testing
        self._clicked: tuple[str, Pixel] | None = None
        self.in_hand = False

    @property
    def action(self) -> Action:
        """A gamepad has no button to spare, so the editor's serves outside the editor."""
        on_gamepad = self._inputs.device is Device.GAMEPAD and not self._testing
        return Action.TEST_OR_EDIT if on_gamepad else Action.PENCIL

    def toggle(self) -> None:
        self.in_hand = not self.in_hand

    def press(self, press: Press, action: Action | None) -> bool:
        if action in (Action.PENCIL, self.action) and not press.repeat:
            (self._mark if self._pointer.cell and not self.in_hand else self.toggle)()
        elif action is Action.DRAG_TO_ORBIT and self._inputs.cursor:
            self._clicked = press.control, self._inputs.cursor
        return False

    def move(self, previous: Pixel | None) -> None:
        cursor, reach = self._inputs.cursor, CLICK_SLACK * self._inputs.page.unit
        if self._clicked and (not cursor or dist(cursor, self._clicked[1]) > reach):
            self._clicked = None

    def release(self, control: str) -> None:
        if self._clicked and self._clicked[0] == control:
            self._clicked = None
            self._pointer.follow_cursor()
            self._mark()

    def interrupt(self) -> None:
        self._clicked = None
