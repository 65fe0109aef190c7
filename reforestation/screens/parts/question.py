"""A question with a few answers."""

from collections.abc import Callable
from functools import partial

from reforestation.screens.base import Game
from reforestation.screens.parts.menu import Listing, Row
from reforestation.screens.parts.rows import Choice, buttons, note
from reforestation.ui.page import Page


class Question(Listing):
    """It closes before an answer is acted on. The first answer has the focus, so make it safe."""

    def __init__(self, game: Game, title: str, words: str, *answers: Choice) -> None:
        super().__init__(game)
        self.title, self._words, self._answers = title, words, answers

    def rows(self, page: Page, width: float) -> list[Row]:
        answers = (a._replace(on_press=partial(self._answer, a.on_press)) for a in self._answers)
        words = [note(page, width, self._words)] if self._words else []
        return [*words, *(buttons(page, answer) for answer in answers)]

    def _answer(self, act: Callable[[], object] | None) -> None:
        self.game.pop()
        if act:
            act()
