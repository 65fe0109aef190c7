"""A line of text, typed or picked from keys on the screen."""

from collections.abc import Callable
from functools import partial

from reforestation.errors import printable
from reforestation.input.actions import Action
from reforestation.input.events import Press
from reforestation.screens.base import Game
from reforestation.screens.parts.menu import Listing, Row
from reforestation.screens.parts.rows import Choice, buttons, row_height
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import Widget, text

_LONGEST = 200
_KEYS = "1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-"
_DONE = "Done"


class TextEntry(Listing):
    width = 600
    takes_raw_input = True

    def __init__(self, game: Game, title: str, words: str, done: Callable[[str], object]) -> None:
        super().__init__(game)
        self.title, self.words, self._done = title, words, done
        self.focus = _DONE
        self._capital = not words
        # The press that opened this may be a space, whose character arrives just after it.
        self._key_is_down = False

    def press(self, press: Press, action: Action | None) -> None:
        self._key_is_down = True
        if press.control == "backspace":
            self.words = "" if press.ctrl else self.words[:-1]
        elif action is Action.PASTE_CODE and press.ctrl:
            self._add(" ".join(self.game.machine.read_clipboard()[:_LONGEST].split()))
        elif press.control != "space" and not press.label and len(press.control) > 1:
            super().press(press, None)

    def type_text(self, text: str) -> None:
        if self._key_is_down or text != " ":
            self._add(text)
            self.focus_on(_DONE)

    def _add(self, more: str) -> None:
        self.words += "".join(c for c in more if printable(c) == c)[
            : max(_LONGEST - len(self.words), 0)
        ]
        self._capital = False

    def _erase(self) -> None:
        self.words = self.words[:-1]

    def _shift(self) -> None:
        self._capital = not self._capital

    def _finish(self) -> None:
        self.game.pop()
        self._done(self.words.strip())

    def rows(self, page: Page, width: float) -> list[Row]:
        def field(rect: Rect) -> list[Widget]:
            shown = printable(self.words[-_LONGEST:]) + "|"
            while page.measure(shown, 18) > rect.width - 24:
                shown = shown[1:]
            line = text(page, rect.inset(10, 2), shown, 18)
            return [Widget(rect.inset(2), (line,), "#FFFFFF", selected=True)]

        def key(letter: str) -> Choice:
            shown = letter.upper() if self._capital else letter
            return Choice(shown, partial(self._add, shown), key=letter)

        return [
            Row(row_height(page), (), field),
            *(buttons(page, *map(key, letters)) for letters in _KEYS),
            buttons(
                page,
                Choice("Shift", self._shift),
                Choice("Space", partial(self._add, " ")),
                Choice("Erase", self._erase),
                Choice(_DONE, self._finish, primary=True),
            ),
        ]
