"""Which action a press means, on any keyboard layout."""

import re
import sys
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import permutations

from reforestation.input.actions import DEFAULTS, Action
from reforestation.input.events import Device, Press, device_of
from reforestation.language import N_, Np_, _

Overrides = Mapping[str, tuple[str, ...]]  # by the action's name in lower case
KeyLabel = Callable[[str], str | None]
# Other controls go by the letter, digit or code that is printed on them.
_NAMES = {
    "escape": Np_("key", "Esc"),
    "enter": Np_("key", "Enter"),
    "space": Np_("key", "Space"),
    "tab": Np_("key", "Tab"),
    "up": Np_("key", "Up"),
    "down": Np_("key", "Down"),
    "left": Np_("key", "Left"),
    "right": Np_("key", "Right"),
    "page_up": Np_("key", "Page up"),
    "page_down": Np_("key", "Page down"),
    "home": Np_("key", "Home"),
    "end": Np_("key", "End"),
    "backspace": Np_("key", "Backspace"),
    "delete": Np_("key", "Delete"),
    "insert": Np_("key", "Insert"),
    "shift": Np_("key", "Shift"),
    "ctrl": Np_("key", "Cmd") if sys.platform == "darwin" else Np_("key", "Ctrl"),
    "alt_enter": N_("Alt+Enter"),
    "kp_enter": N_("Num enter"),
    "kp_add": N_("Num +"),
    "kp_subtract": N_("Num -"),
    "mouse-right": N_("Right click"),
    "mouse-middle": N_("Middle click"),
    "back": Np_("gamepad's button", "Back"),
    "start": Np_("gamepad's button", "Start"),
    "left-stick-up": N_("L stick up"),
    "left-stick-down": N_("L stick down"),
    "left-stick-left": N_("L stick left"),
    "left-stick-right": N_("L stick right"),
    "right-stick-up": N_("R stick up"),
    "right-stick-down": N_("R stick down"),
    "right-stick-left": N_("R stick left"),
    "right-stick-right": N_("R stick right"),
}


class Bindings:
    def __init__(self, overrides: Overrides | None = None) -> None:
        self.overrides = dict(overrides or {})
        self.table = {a: self.overrides.get(a.name.lower(), DEFAULTS[a]) for a in Action}
        # In a conflict the player's own choice wins, except that the menu can always be reached.
        order = sorted(Action, key=lambda a: (a is Action.MENU, a.name.lower() in self.overrides))
        self._actions = {binding: action for action in order for binding in self.table[action]}

    def action(self, press: Press) -> Action | None:
        ctrl = _modifiers(replace(press, shift=False))
        own = self._actions.get(ctrl + press.key)
        if own and own.name.lower() in self.overrides:
            return own
        # Shift is part of typing + or a digit on many layouts, so it may also mean nothing.
        for modifiers in (_modifiers(press), ctrl):
            for name in _names(press):
                if action := self._actions.get(modifiers + name):
                    return action
        return None

    def on(self, action: Action, gamepad: bool) -> list[str]:
        return [b for b in self.table[action] if (device_of(b) is Device.GAMEPAD) == gamepad]

    def rebound(self, action: Action, press: Press) -> dict[str, tuple[str, ...]]:
        """The overrides once this press replaces the action's controls on its own device."""
        kept = self.on(action, device_of(press.control) is not Device.GAMEPAD)
        binding = _modifiers(press) + _names(press)[0]
        return self.overrides | {action.name.lower(): (binding, *kept)}

    def conflicts(self, label: KeyLabel) -> dict[Action, list[Action]]:
        """For each action, the others that share a control with it."""
        users: dict[tuple[bool, str], list[Action]] = defaultdict(list)
        found: dict[Action, list[Action]] = defaultdict(list)
        for action, bindings in self.table.items():
            # `@minus` is a last resort that yields to whatever else is on that key.
            for binding in set(bindings) - {"@minus"}:
                gamepad = device_of(binding) is Device.GAMEPAD
                users[gamepad, display_name(binding, label)].append(action)
        for place in sorted(users):
            for action, other in permutations(dict.fromkeys(users[place]), 2):
                if other not in found[action]:
                    found[action].append(other)
        return found


def _modifiers(press: Press) -> str:
    return ("ctrl+" if press.ctrl else "") + ("shift+" if press.shift else "")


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
    modifiers, key = re.findall(r"((?:ctrl\+|shift\+)*)(.*)", binding)[0]
    return "+".join(map(_word, (*modifiers.split("+")[:-1], key)))


def _word(control: str) -> str:
    control = control.removeprefix("pad-")
    if control in _NAMES:
        return _(_NAMES[control])
    if re.fullmatch("kp_[0-9]", control):
        return _("Num {digit}", digit=control[-1])
    plain = "-" if control == "minus" else control.replace("kp_", "num_")
    return re.sub("[-_]", " ", plain).capitalize() if len(plain) > 2 else plain.upper()
