"""The ways to ask for a pencil mark: a key, a right click, or a click in pencil mode."""

from collections.abc import Callable

from reforestation.input.actions import Action
from reforestation.input.events import Device, Press
from reforestation.input.holds import Hold
from reforestation.language import _
from reforestation.screens.base import Part
from reforestation.screens.parts.pointer import Pointer
from reforestation.screens.services import Inputs


class PencilInput(Part):
    def __init__(
        self, inputs: Inputs, pointer: Pointer, mark: Callable[[], object], testing: bool
    ) -> None:
        """`mark` puts or rubs out the selected card at the pointer."""
        self._inputs, self._pointer, self._mark, self._testing = inputs, pointer, mark, testing
        self.in_hand = False

    @property
    def action(self) -> Action:
        """A gamepad has no button to spare, so the editor's serves outside the editor."""
        on_gamepad = self._inputs.device is Device.GAMEPAD and not self._testing
        return Action.TEST_OR_EDIT if on_gamepad else Action.PENCIL

    @property
    def help(self) -> str:
        words = _("The pencil is on: cards go into a plan, and ghosts show what it would lead to.")
        return words if self.in_hand else ""

    def toggle(self) -> None:
        self.in_hand = not self.in_hand

    def press(self, press: Press, action: Action | None) -> bool:
        if action in (Action.PENCIL, self.action) and not press.repeat:
            (self._mark if self._pointer.cell and not self.in_hand else self.toggle)()
        return False

    def click(self, hold: Hold) -> None:
        if hold.action is Action.DRAG_TO_ORBIT:
            self._pointer.follow_cursor()
            self._mark()
