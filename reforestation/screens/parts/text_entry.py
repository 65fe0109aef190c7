"""A line of text, typed or picked from keys on the screen."""

from collections.abc import Callable
from functools import partial

from reforestation.input.actions import Action
from reforestation.input.events import Device, Press
from reforestation.language import Np_, _, ngettext, pgettext
from reforestation.screens.base import Part
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.rows import Choice, Row, buttons, note
from reforestation.screens.parts.text_field import FIELD, LONGEST, TextField
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import Widget

_BORDER = 2
_DIGITS = "1234567890"
# Translators: the gamepad's keyboard, with a space between rows. At most four, of twelve keys.
_LETTERS = Np_("keyboard", "qwertyuiop asdfghjkl' zxcvbnm,.-")


class TextEntry(Part):
    """It opens its own menu."""

    takes_raw_input = takes_text = True

    def __init__(
        self,
        menus: Menus,
        title: str,
        words: str,
        done: Callable[[str], object],
        select: bool = False,
    ) -> None:
        self._inputs, self._capital = menus.inputs, select or not words
        self._field = TextField(words, menus.inputs, menus.machine, self._field_width)
        self._finish = partial(menus.close_then, lambda: done(self._field.line.text.strip()))
        # The press that opened this may be a space, whose character arrives just after it.
        self._key_is_down = False
        self._list = menus.open(title, self._rows, 600, self, self._field).rows
        # If the focus followed the cursor, Enter would type whichever key that was left on.
        self._list.follows_cursor = False
        if select:
            self._field.select_all()

    def _field_width(self) -> float:
        return self._list.row_width(self._inputs.page) - 2 * _BORDER

    def press(self, press: Press, action: Action | None) -> bool:
        self._key_is_down = True
        among_the_keys = press.control in ("left", "right") and self._list.focused != FIELD
        if not among_the_keys and self._field.edit(press):
            self._list.focus_on(FIELD)
        elif press.control != "space" and not press.label and len(press.control) > 1:
            self._list.press(press, None)
        return True

    def type_text(self, text: str) -> None:
        if self._key_is_down or text != " ":
            self._add(text)
            self._list.focus_on(FIELD)

    def finish_input(self) -> None:
        self._finish()

    def _add(self, more: str) -> None:
        self._field.add(more)
        self._capital = False

    def _shift(self) -> None:
        self._capital = not self._capital

    def _press_field(self, rect: Rect) -> None:
        if self._inputs.device is Device.MOUSE:
            self._field.press_at(rect)
            self._list.focus_on(FIELD)
        else:
            self._finish()

    def _rows(self, page: Page, width: float) -> list[Row]:
        def field(rect: Rect) -> list[Widget]:
            widget = self._field.widget(page, rect.inset(_BORDER))
            on_press = partial(self._press_field, widget.rect)
            return [widget._replace(on_press=on_press, on_step=self._field.step)]

        def key(letter: str) -> Choice:
            shown = letter.upper() if self._capital and letter != "ß" else letter
            return Choice(f"key {letter}", shown, partial(self._add, shown))

        full = ngettext(
            "It is full: {count} character is the most.",
            "It is full: {count} characters is the most.",
            LONGEST,
        )
        return [
            Row(0, page[Length.ROW], field, ids=(FIELD,)),
            *([note(page, width, full, page.palette.warning)] if self._field.full else []),
            *(buttons(page, *map(key, letters)) for letters in (_DIGITS, *_(_LETTERS).split())),
            buttons(
                page,
                Choice("shift", pgettext("key", "Shift"), self._shift),
                Choice("space", pgettext("key", "Space"), partial(self._add, " ")),
                Choice("erase", _("Erase"), self._field.erase),
                Choice("done", _("Done"), self._finish, primary=True),
            ),
        ]
