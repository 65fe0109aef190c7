"""All of a level that is not painted: its size, hand and words."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from reforestation.input.actions import Action
from reforestation.input.events import Press
from reforestation.playthrough.open_level import resume
from reforestation.rules.moves import Card
from reforestation.screens.base import Game
from reforestation.screens.editor.document import Document
from reforestation.screens.editor.edits import resized, with_cards
from reforestation.screens.menus.settings import SettingsMenu
from reforestation.screens.parts.menu import Listing, Row
from reforestation.screens.parts.rows import Choice, buttons, labelled, stepper
from reforestation.screens.parts.text_entry import TextEntry
from reforestation.ui.page import Page


class EditorMenu(Listing):
    title = "Level"
    width = 520

    def __init__(
        self,
        game: Game,
        document: Document,
        test: Callable[[], object],
        solutions: Callable[[], object],
    ) -> None:
        super().__init__(game)
        self._document, self._test, self._solutions = document, test, solutions

    def rows(self, page: Page, width: float) -> list[Row]:
        game, document = self.game, self._document
        level = document.draft.level

        def cards(card: Card, step: int) -> None:
            document.change(with_cards(level, card, step))

        def words(field: str) -> Row:
            shown = page.fit(getattr(level, field), width * 0.4, 18) or "None"
            return labelled(page, field.title(), shown, partial(self._ask_for, field))

        return [
            buttons(
                page,
                Choice("Save", partial(self._close_then, document.save), primary=True),
                Choice("Play", partial(self._close_then, self._test)),
                Choice("Solutions", partial(self._close_then, self._solutions)),
            ),
            buttons(
                page,
                Choice("Leave the editor", self._leave),
                Choice("Level map", game.routes.level_map),
            ),
            *(
                stepper(
                    page, f"{card.title()} cards", str(level.hand.count(card)), partial(cards, card)
                )
                for card in Card
            ),
            stepper(
                page,
                "Width",
                str(len(level.board[0])),
                lambda by: document.change(resized(level, by, 0)),
            ),
            stepper(
                page,
                "Depth",
                str(len(level.board)),
                lambda by: document.change(resized(level, 0, by)),
            ),
            *map(words, ("name", "author", "intro")),
            buttons(
                page,
                Choice("Copy code", document.copy_code),
                Choice("Settings", lambda: game.push(SettingsMenu(game))),
                Choice("Quit", game.quit),
            ),
        ]

    def press(self, press: Press, action: Action | None) -> None:
        if action is Action.SAVE:
            self._close_then(self._document.save)
        else:
            super().press(press, action)

    def _leave(self) -> None:
        game = self.game
        game.routes.play(resume(game.saves, game.settings.open_all_levels))

    def _close_then(self, act: Callable[[], object]) -> None:
        self.game.pop()
        act()

    def _ask_for(self, field: str) -> None:
        document = self._document

        def done(words: str) -> None:
            level = document.draft.level
            if words or field != "name":
                document.change(replace(level, **{field: words}))  # type: ignore[arg-type]

        self.game.push(
            TextEntry(self.game, field.title(), getattr(document.draft.level, field), done)
        )
