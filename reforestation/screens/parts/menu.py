"""Every menu is this one screen, given a title and a function that makes its rows."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from reforestation.frame import NO_OVERLAY, Overlay
from reforestation.screens.base import Layout, Part, Screen
from reforestation.screens.machine import Machine
from reforestation.screens.parts.row_list import RowList, RowsFor
from reforestation.screens.parts.rows import Choice, Row, buttons, note
from reforestation.screens.services import Inputs, Notices
from reforestation.screens.stack import ScreenStack
from reforestation.ui.page import Page

Title = str | Callable[[Page], str]  # a function, where it can change while the menu is open


class Menu(Screen):
    def __init__(self, title: Title, rows: RowList, *parts: Part) -> None:
        super().__init__(*parts, rows)
        self._title, self.rows = title, rows
        self._overlay: Callable[[], Overlay] = lambda: NO_OVERLAY

    def show_beside_scene(self, overlay: Callable[[], Overlay]) -> None:
        self.rows.beside, self._overlay = True, overlay

    def overlay(self) -> Overlay:
        return self._overlay()

    def layout(self, page: Page) -> Layout:
        return self.rows.layout(page, self._title(page) if callable(self._title) else self._title)


@dataclass
class Menus:
    _stack: ScreenStack
    inputs: Inputs
    _notices: Notices
    machine: Machine
    _paste: Callable[[], object]

    def open(self, title: Title, rows: RowsFor, width: float = 460, *parts: Part) -> Menu:
        """Any further parts see each press before the rows do."""
        listed = RowList(
            self.inputs, self._notices, self.machine, self._paste, self.close, rows, width
        )
        self._stack.push(menu := Menu(title, listed, *parts))
        return menu

    def close(self) -> None:
        self._stack.pop()

    def is_on_top(self, menu: Menu | None) -> bool:
        return self._stack.screens[-1] is menu

    def ask(self, title: str, words: str, *answers: Choice) -> Menu:
        """It closes before an answer is acted on. The first has the focus, so make it safe."""

        def rows(page: Page, width: float) -> list[Row]:
            closing = (a._replace(on_press=partial(self.close_then, a.on_press)) for a in answers)
            answer_rows = [buttons(page, answer) for answer in closing]
            return [note(page, width, words), *answer_rows] if words else answer_rows

        return self.open(title, rows)

    def close_then(self, act: Callable[[], object] | None) -> None:
        self.close()
        if act:
            act()
