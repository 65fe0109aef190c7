"""A line of text, typed or picked from keys on the screen."""

from collections.abc import Callable
from functools import partial

from reforestation.errors import printable
from reforestation.input.actions import Action
from reforestation.input.events import Press
from reforestation.language import _
from reforestation.screens.base import Layout, Part, Screen
from reforestation.screens.parts.menu import Menu, Menus
from reforestation.screens.parts.rows import Choice, Row, buttons, row_height
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import Widget, text

_LONGEST = 200
_KEYS = "1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-"
_DONE = "done"


class _Typing(Part):
    def __init__(self, words: str, menu: Menu, read_clipboard: Callable[[], str]) -> None:
        self.words, self.capital = words, not words
        self._menu, self._read_clipboard = menu, read_clipboard
        # The press that opened this may be a space, whose character arrives just after it.
        self._key_is_down = False

    def press(self, press: Press, action: Action | None) -> bool:
        self._key_is_down = True
        if press.control == "backspace":
            self.words = "" if press.ctrl else self.words[:-1]
        elif action is Action.PASTE_CODE and press.ctrl:
            self.add(" ".join(self._read_clipboard()[:_LONGEST].split()))
        elif press.control != "space" and not press.label and len(press.control) > 1:
            self._menu.press(press, None)
        return True

    def type_text(self, text: str) -> None:
        if self._key_is_down or text != " ":
            self.add(text)
            self._menu.focus_on(_DONE)

    def add(self, more: str) -> None:
        room = max(_LONGEST - len(self.words), 0)
        self.words += "".join(char for char in more if printable(char) == char)[:room]
        self.capital = False

    def erase(self) -> None:
        self.words = self.words[:-1]

    def shift(self) -> None:
        self.capital = not self.capital


class TextEntry(Screen):
    takes_raw_input = True

    def __init__(self, menus: Menus, title: str, words: str, done: Callable[[str], object]) -> None:
        self._menus, self._title, self._done = menus, title, done
        self._menu = menus.new(self._rows, 600, _DONE)
        self._typing = _Typing(words, self._menu, menus.read_clipboard)
        super().__init__(self._typing, self._menu)

    def layout(self, page: Page) -> Layout:
        return self._menu.layout(page, self._title)

    def _finish(self) -> None:
        self._menus.close()
        self._done(self._typing.words.strip())

    def _rows(self, page: Page, width: float) -> list[Row]:
        typing = self._typing

        def field(rect: Rect) -> list[Widget]:
            shown = printable(typing.words[-_LONGEST:]) + "|"
            while page.measure(shown, 18) > rect.width - 24:
                shown = shown[1:]
            line = text(page, rect.inset(10, 2), shown, 18)
            return [Widget(rect.inset(2), (line,), "#FFFFFF", selected=True)]

        def key(letter: str) -> Choice:
            shown = letter.upper() if typing.capital else letter
            return Choice(f"key {letter}", shown, partial(typing.add, shown))

        return [
            Row(row_height(page), (), field),
            *(buttons(page, *map(key, letters)) for letters in _KEYS),
            buttons(
                page,
                Choice("shift", _("Shift"), typing.shift),
                Choice("space", _("Space"), partial(typing.add, " ")),
                Choice("erase", _("Erase"), typing.erase),
                Choice(_DONE, _("Done"), self._finish, primary=True),
            ),
        ]
