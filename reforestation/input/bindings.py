"""Which action a press means, on any keyboard layout."""

import re
import sys
from collections.abc import Callable, Mapping
from functools import cache

from reforestation.input.actions import DEFAULTS, Action
from reforestation.input.events import Device, Press, device_of

Overrides = Mapping[str, tuple[str, ...]]  # by the action's name in lower case
KeyLabel = Callable[[str], str | None]
_SHORT_NAMES = {
    "escape": "Esc",
    "minus": "-",
    "mouse-right": "Right click",
    "mouse-middle": "Middle click",
    "kp_add": "Num +",
    "kp_subtract": "Num -",
    "ctrl": "Cmd" if sys.platform == "darwin" else "Ctrl",
}


class Bindings:
    def __init__(self, overrides: Overrides | None = None) -> None:
        self.overrides = dict(overrides or {})
        self.table = {a: self.overrides.get(a.name.lower(), DEFAULTS[a]) for a in Action}
        # In a conflict the player's own choice wins, except that the menu can always be reached.
        order = sorted(Action, key=lambda a: (a is Action.MENU, a.name.lower() in self.overrides))
        self._actions = {binding: action for action in order for binding in self.table[action]}

    def action(self, press: Press) -> Action | None:
        ctrl = "ctrl+" * press.ctrl
        # Shift is part of typing + or a digit on many layouts, so it may also mean nothing.
        for modifiers in (ctrl + "shift+" * press.shift, ctrl):
            for name in _names(press):
                if action := self._actions.get(modifiers + name):
                    return action
        return None

    def on(self, action: Action, gamepad: bool) -> list[str]:
        return [b for b in self.table[action] if (device_of(b) is Device.GAMEPAD) == gamepad]

    def rebound(self, action: Action, press: Press) -> dict[str, tuple[str, ...]]:
        """The overrides once this press replaces the action's controls on its own device."""
        kept = self.on(action, device_of(press.control) is not Device.GAMEPAD)
        binding = "ctrl+" * press.ctrl + "shift+" * press.shift + _names(press)[0]
        return self.overrides | {action.name.lower(): (binding, *kept)}

    def conflicts(self, action: Action, gamepad: bool, label: KeyLabel) -> list[Action]:
        def keys(of: Action) -> set[str]:
            # `@minus` is a last resort that yields to whatever else is on that key.
            return {display_name(b, label) for b in self.on(of, gamepad) if b != "@minus"}

        own = keys(action)
        return [other for other in Action if other is not action and keys(other) & own]


def _names(press: Press) -> list[str]:
    """What a press may be called, the strongest claim first."""
    control, label = press.control, (press.label or "").lower()
    is_letter_key = len(control) == 1 and control.isalpha()
    if label.isascii() and label.isalpha():
        return [label, f"@{control}"]
    if is_letter_key and (not label or label.isalpha()):
        return [control, f"@{control}"]
    if len(control) == 1:
        return [f"@{control}", label]
    return [label, f"@{control}"] if label else [control]


def display_name(binding: str, label: KeyLabel) -> str:
    modifiers, at, position = binding.partition("@")
    if at and position:
        binding = modifiers + (position if position.isdigit() else label(position) or position)
    return _spelled_out(binding)


@cache
def _spelled_out(binding: str) -> str:
    modifiers, key = re.findall(r"((?:ctrl\+|shift\+)*)(.*)", binding)[0]
    return "+".join(map(_word, (*modifiers.split("+")[:-1], key)))


def _word(control: str) -> str:
    plain = control.removeprefix("pad-").replace("kp_", "num_")
    plain = plain.replace("left-stick", "L-stick").replace("right-stick", "R-stick")
    if len(plain) > 2 or plain == "up":
        return _SHORT_NAMES.get(control) or re.sub("[-_]", " ", plain).capitalize()
    return plain.upper()
