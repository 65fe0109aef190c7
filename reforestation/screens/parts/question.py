"""A question with a few answers."""

from collections.abc import Callable
from functools import partial

from reforestation.screens.base import Layout, Screen
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.rows import Choice, Row, buttons, note
from reforestation.ui.page import Page


class Question(Screen):
    """It closes before an answer is acted on. The first answer has the focus, so make it safe."""

    def __init__(self, menus: Menus, title: str, words: str, *answers: Choice) -> None:
        self._menus, self._title, self._words, self._answers = menus, title, words, answers
        self._menu = menus.new(self._rows)
        super().__init__(self._menu)

    def layout(self, page: Page) -> Layout:
        return self._menu.layout(page, self._title)

    def _rows(self, page: Page, width: float) -> list[Row]:
        answers = (a._replace(on_press=partial(self._answer, a.on_press)) for a in self._answers)
        words = [note(page, width, self._words)] if self._words else []
        return [*words, *(buttons(page, answer) for answer in answers)]

    def _answer(self, act: Callable[[], object] | None) -> None:
        self._menus.close()
        if act:
            act()
