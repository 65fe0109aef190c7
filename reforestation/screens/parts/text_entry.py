"""A line of text, typed or picked from keys on the screen."""

from collections.abc import Callable
from functools import partial

from reforestation.errors import printable
from reforestation.input.actions import Action
from reforestation.input.events import Press
from reforestation.language import _
from reforestation.screens.base import Part
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.rows import Choice, Row, buttons, row_height
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import Widget, text

_LONGEST = 200
_KEYS = "1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-"
_DONE = "done"


class TextEntry(Part):
    """It opens its own menu."""

    takes_raw_input = True

    def __init__(self, menus: Menus, title: str, words: str, done: Callable[[str], object]) -> None:
        self._words, self._capital, self._read_clipboard = words, not words, menus.read_clipboard
        self._finish = partial(menus.close_then, lambda: done(self._words.strip()))
        # The press that opened this may be a space, whose character arrives just after it.
        self._key_is_down = False
        self._list = menus.open(title, self._rows, 600, self).rows
        self._list.focus_on(_DONE)

    def press(self, press: Press, action: Action | None) -> bool:
        self._key_is_down = True
        if press.control == "backspace":
            self._words = "" if press.ctrl else self._words[:-1]
        elif action is Action.PASTE_CODE and press.ctrl:
            self._add(" ".join(self._read_clipboard()[:_LONGEST].split()))
        elif press.control != "space" and not press.label and len(press.control) > 1:
            self._list.press(press, None)
        return True

    def type_text(self, text: str) -> None:
        if self._key_is_down or text != " ":
            self._add(text)
            self._list.focus_on(_DONE)

    def _add(self, more: str) -> None:
        room = max(_LONGEST - len(self._words), 0)
        self._words += "".join(char for char in more if printable(char) == char)[:room]
        self._capital = False

    def _erase(self) -> None:
        self._words = self._words[:-1]

    def _shift(self) -> None:
        self._capital = not self._capital

    def _rows(self, page: Page, width: float) -> list[Row]:
        def field(rect: Rect) -> list[Widget]:
            shown = printable(self._words[-_LONGEST:]) + "|"
            while page.measure(shown, 18) > rect.width - 24:
                shown = shown[1:]
            line = text(page, rect.inset(10, 2), shown, 18)
            return [Widget(rect.inset(2), (line,), "#FFFFFF", selected=True)]

        def key(letter: str) -> Choice:
            shown = letter.upper() if self._capital else letter
            return Choice(f"key {letter}", shown, partial(self._add, shown))

        return [
            Row(row_height(page), (), field),
            *(buttons(page, *map(key, letters)) for letters in _KEYS),
            buttons(
                page,
                Choice("shift", _("Shift"), self._shift),
                Choice("space", _("Space"), partial(self._add, " ")),
                Choice("erase", _("Erase"), self._erase),
                Choice(_DONE, _("Done"), self._finish, primary=True),
            ),
        ]
