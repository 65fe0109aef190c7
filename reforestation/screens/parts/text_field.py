"""The box that shows a line of text, and the keys and clicks that edit it."""

import re
from bisect import bisect_left
from collections.abc import Callable

from reforestation.errors import printable
from reforestation.input.edited_text import EditedText
from reforestation.input.events import LEFT_BUTTON, Press
from reforestation.input.holds import Pixel
from reforestation.resources.fonts import REGULAR
from reforestation.screens.base import Part
from reforestation.screens.machine import Machine
from reforestation.screens.services import Inputs
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import LEFT, Patch, Text, Widget

FIELD = "field"
LONGEST = 200
_SIZE, _MARGIN = 18, 10
_WAYS = {"left": -1, "right": 1}
_ERASING = {"backspace": -1, "delete": 1}


class TextField(Part):
    def __init__(
        self, words: str, inputs: Inputs, machine: Machine, width: Callable[[], float]
    ) -> None:
        """`width` gives that of its widget on the page in use."""
        self._inputs, self._machine, self._width = inputs, machine, width
        self.line = EditedText.of(words)
        self.full = False  # the last edit did not all fit
        self._first = 0  # the first character that was in view, which stays so if it can
        self._dragging_in: Rect | None = None

    def add(self, more: str) -> None:
        more = "".join(char for char in more if printable(char) == char)
        room = max(LONGEST - len(self.line.text) + len(self.line.selection), 0)
        if more[:room]:
            self._change(self.line.typed(more[:room]))
        self.full = len(more) > room

    def erase(self) -> None:
        self._change(self.line.erased(-1))

    def select_all(self) -> None:
        self._change(EditedText(self.line.text, len(self.line.text), 0))

    def step(self, way: int) -> None:
        self._change(self.line.stepped(way, by_word=False, selecting=False))

    def edit(self, press: Press) -> bool:
        """False for a key that means nothing here."""
        line, control = self.line, press.control
        # The letter on the key, or its place where the layout has no Latin letters.
        letter = press.label if press.label and press.label.isascii() else control
        if control in _WAYS:
            self._change(line.stepped(_WAYS[control], press.ctrl, press.shift))
        elif control in ("home", "end"):
            self._change(line.moved_to(len(line.text) if control == "end" else 0, press.shift))
        elif control in _ERASING:
            self._change(line.erased(_ERASING[control], press.ctrl))
        elif (press.ctrl and letter == "v") or (press.shift and control == "insert"):
            pasted = self._machine.read_clipboard().strip("\r\n")[: 10 * LONGEST]
            self.add(re.sub(r"\s+", " ", pasted))
        elif press.ctrl and letter == "a":
            self.select_all()
        elif press.ctrl and letter in ("c", "x") and line.selection:
            self._machine.write_clipboard(line.selection)
            self._change(line.typed("") if letter == "x" else line)
        else:
            return False
        return True

    def move(self, previous: Pixel | None) -> None:
        if self._dragging_in and self._inputs.cursor:
            place = self._place_at(self._dragging_in, self._inputs.cursor)
            self._change(self.line.moved_to(place, selecting=True))

    def release(self, control: str) -> None:
        if control == LEFT_BUTTON:
            self.interrupt()

    def interrupt(self) -> None:
        self._dragging_in = None

    def press_at(self, rect: Rect) -> None:
        if cursor := self._inputs.cursor:
            line = self.line.moved_to(self._place_at(rect, cursor))
            double = self._inputs.double_click
            self._change(line.with_word_selected() if double else line)
            self._dragging_in = None if double else rect

    def _change(self, line: EditedText) -> None:
        self._first = self._in_view(self._inputs.page, self._width() - 2 * _MARGIN).start
        self.line, self.full = line, False

    def _place_at(self, rect: Rect, cursor: Pixel) -> int:
        """One past either end of the view counts too, so that a drag scrolls."""
        page, inside = self._inputs.page, rect.inset(_MARGIN)
        shown, x = self._in_view(page, inside.width), cursor[0] / page.unit - inside.x
        if x < -_MARGIN:
            return max(shown.start - 1, 0)
        places = range(shown.start, min(shown.stop + 1, len(self.line.text)) + 1)
        return min(places, key=lambda place: abs(self._measure(page, shown.start, place) - x))

    def _measure(self, page: Page, start: int, end: int) -> float:
        return page.measure(printable(self.line.text[start:end]), _SIZE)

    def _in_view(self, page: Page, width: float) -> range:
        length, caret = len(self.line.text), self.line.caret

        def earliest(end: int) -> int:
            starts = range(max(end - LONGEST, 0), end)
            return starts.start + bisect_left(
                starts, True, key=lambda start: self._measure(page, start, end) <= width
            )

        first = max(min(self._first, caret, earliest(length)), earliest(caret))
        ends = range(first, min(first + LONGEST, length) + 1)
        fitting = bisect_left(ends, True, key=lambda end: self._measure(page, first, end) > width)
        return range(first, max(first + fitting - 1, caret))

    def widget(self, page: Page, rect: Rect) -> Widget:
        inside = rect.inset(_MARGIN, 6)
        shown = self._in_view(page, inside.width)

        def x_of(place: int) -> float:
            end = min(max(place, shown.start), shown.stop)
            return inside.x + self._measure(page, shown.start, end)

        left, right = map(x_of, self.line.span)
        words = printable(self.line.text[shown.start : shown.stop])
        selection = Patch(inside._replace(x=left, width=right - left), "#F7C27E", 2)
        text = Text(inside, words, _SIZE, REGULAR, page.palette.ink, LEFT)
        caret = Patch(inside._replace(x=x_of(self.line.caret) - 1, width=2), page.palette.ink, 0)
        parts = (selection, text, caret) if right > left else (text, caret)
        return Widget(rect, parts, "#FFFFFF", selected=True, id=FIELD, sound="")
