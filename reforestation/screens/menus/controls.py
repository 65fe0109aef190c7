"""Rebinding, with conflicts shown."""

from functools import partial

from reforestation.input.actions import Action
from reforestation.input.bindings import display_name
from reforestation.input.events import LEFT_BUTTON, Device, Press, device_of
from reforestation.screens.base import Game
from reforestation.screens.parts.menu import Listing, Row
from reforestation.screens.parts.question import Question
from reforestation.screens.parts.rows import Choice, buttons, note, row_height
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import CENTRE, GAP, Widget, button, text

_COLUMNS = {False: "Keys and mouse", True: "Gamepad"}


class ControlsMenu(Listing):
    title = "Controls"
    width = 680

    def rows(self, page: Page, width: float) -> list[Row]:

        def titles(rect: Rect) -> list[Widget]:
            columns = zip(rect.columns(3, GAP)[1:], _COLUMNS.values(), strict=True)
            return [Widget(at, (text(page, at, name, 15, align=CENTRE),)) for at, name in columns]

        reset = Choice("Reset all controls", self._ask_to_reset)
        rows = [buttons(page, reset), Row(20, (), titles)]
        for action in Action:
            keys = tuple(_key(action, gamepad) for gamepad in _COLUMNS)
            rows.append(Row(row_height(page), keys, partial(self._action_row, page, action)))
            if others := self._conflicts(action):
                words = f"Conflict: {action.title} shares a control with {others}."
                rows.append(note(page, width, words, page.palette.warning))
        return rows

    def _ask_to_reset(self) -> None:
        reset = Choice("Reset them", partial(self.game.change_settings, bindings={}))
        keep = Choice("Keep mine", None, primary=True)
        self.game.push(Question(self.game, "Reset all controls?", "", keep, reset))

    def _conflicts(self, action: Action) -> str:
        bindings, label = self.game.bindings, self.game.machine.key_label
        others = (other for pad in _COLUMNS for other in bindings.conflicts(action, pad, label))
        return ", ".join(dict.fromkeys(other.title for other in others))

    def _action_row(self, page: Page, action: Action, rect: Rect) -> list[Widget]:
        game, (name, *places) = self.game, rect.columns(3, GAP)
        widgets = [Widget(name, (text(page, name.inset(3, 0), action.title),))]
        for place, gamepad in zip(places, _COLUMNS, strict=True):
            names = [
                display_name(b, game.machine.key_label) for b in game.bindings.on(action, gamepad)
            ]
            shown = ", ".join(names[:2])
            if page.measure(shown, 19) > place.width - 20:
                shown = names[0]
            listen = partial(self._listen, action, gamepad)
            widgets.append(button(page, place, shown or "None", listen, key=_key(action, gamepad)))
        return widgets

    def _listen(self, action: Action, gamepad: bool) -> None:
        self.game.push(_Listening(self.game, action, gamepad))


def _key(action: Action, gamepad: bool) -> str:
    return f"{action.title}: {_COLUMNS[gamepad]}"


class _Listening(Listing):
    takes_raw_input = True

    def __init__(self, game: Game, action: Action, gamepad: bool) -> None:
        super().__init__(game)
        self.title, self._action, self._gamepad = action.title, action, gamepad

    def rows(self, page: Page, width: float) -> list[Row]:
        what = "a button on the gamepad" if self._gamepad else "a key or a mouse button"
        cancel = "" if self._action is Action.MENU else " Esc or Start cancels."
        return [note(page, width, f"Press {what}.{cancel}")]

    def press(self, press: Press, action: Action | None) -> None:
        if press.repeat:
            return
        game = self.game
        game.pop()
        cancels = press.control in ("escape", "pad-start") and self._action is not Action.MENU
        right_device = (device_of(press.control) is Device.GAMEPAD) == self._gamepad
        if right_device and not cancels and press.control != LEFT_BUTTON:
            game.change_settings(bindings=game.bindings.rebound(self._action, press))
