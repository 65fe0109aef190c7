"""Rebinding, with conflicts shown."""

from dataclasses import dataclass
from functools import partial

from reforestation.input.actions import Action
from reforestation.input.bindings import KeyLabel, display_name
from reforestation.input.events import LEFT_BUTTON, Device, Press, device_of
from reforestation.language import N_, _, comma_list, pgettext, sentences
from reforestation.screens.base import Part
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.rows import (
    Choice,
    Row,
    button_for,
    buttons,
    caption,
    evenly,
    name_label,
    note,
)
from reforestation.screens.services import Preferences
from reforestation.ui.page import Page
from reforestation.ui.widgets import GAP

_COLUMNS = {False: N_("Keys and mouse"), True: N_("Gamepad")}


def open_controls(menus: Menus, preferences: Preferences, key_label: KeyLabel) -> None:
    def rows(page: Page, width: float) -> list[Row]:
        reset = Choice("reset", _("Reset all controls"), ask_to_reset)
        titles = (caption(page, _(name), 15, 20) for name in _COLUMNS.values())
        listed = [buttons(page, reset), evenly(Row(0, 0), *titles)]
        conflicts = preferences.bindings.conflicts(key_label)
        for action in Action:
            controls = (bound_to(page, (width - 2 * GAP) / 3, action, pad) for pad in _COLUMNS)
            listed.append(evenly(name_label(page, action.title), *controls))
            if others := comma_list(other.title for other in conflicts[action]):
                conflict = N_("Conflict: {action} shares a control with {others}.")
                words = _(conflict, action=action.title, others=others)
                listed.append(note(page, width, words, page.palette.warning))
        return listed

    def ask_to_reset() -> None:
        keep = Choice("keep", _("Keep mine"), None, primary=True)
        reset = Choice("reset", _("Reset them"), partial(preferences.change, bindings={}))
        menus.ask(_("Reset all controls?"), "", keep, reset)

    def bound_to(page: Page, width: float, action: Action, gamepad: bool) -> Row:
        names = [display_name(each, key_label) for each in preferences.bindings.on(action, gamepad)]
        shown = comma_list(names[:2]) or pgettext("no key or button", "None")
        if names and page.measure(shown, 19) > width - 20:
            shown = names[0]
        id = f"{action.name.lower()} {'gamepad' if gamepad else 'keys'}"
        listen = partial(_Rebinding, menus, preferences, action, gamepad)
        return button_for(page, Choice(id, shown, listen))

    menus.open(_("Controls"), rows, 680)


@dataclass
class _Rebinding(Part):
    """It opens its own menu, and takes the next press."""

    _menus: Menus
    _preferences: Preferences
    _action: Action
    _gamepad: bool
    takes_raw_input = True

    def __post_init__(self) -> None:
        self._menus.open(self._action.title, self._rows, 460, self)

    def _rows(self, page: Page, width: float) -> list[Row]:
        keys, gamepad = _("Press a key or a mouse button."), _("Press a button on the gamepad.")
        cancel = "" if self._action is Action.MENU else _("Esc or Start cancels.")
        return [note(page, width, sentences(gamepad if self._gamepad else keys, cancel))]

    def press(self, press: Press, action: Action | None) -> bool:
        if press.repeat:
            return True
        self._menus.close()
        cancels = press.control in ("escape", "pad-start") and self._action is not Action.MENU
        right_device = (device_of(press.control) is Device.GAMEPAD) == self._gamepad
        if right_device and not cancels and press.control != LEFT_BUTTON:
            rebound = self._preferences.bindings.rebound(self._action, press)
            self._preferences.change(bindings=rebound)
        return True
