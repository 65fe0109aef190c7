"""All of a level that is not painted: its size, hand and words."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from reforestation.input.actions import Action
from reforestation.language import N_, _
from reforestation.rules.moves import Card
from reforestation.screens.base import Layout, Screen
from reforestation.screens.editor.document import Document
from reforestation.screens.editor.edits import resized, with_cards
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.rows import Choice, Row, buttons, labelled, stepper
from reforestation.screens.parts.shortcuts import Shortcuts
from reforestation.screens.parts.text_entry import TextEntry
from reforestation.screens.routes import Routes
from reforestation.ui.page import Page
from reforestation.words.pieces import CARD_WORDS

_TEXTS = {"name": N_("Name"), "author": N_("Author"), "intro": N_("Intro")}


class EditorMenu(Screen):
    def __init__(
        self,
        menus: Menus,
        document: Document,
        routes: Routes,
        test: Callable[[], object],
        solutions: Callable[[], object],
    ) -> None:
        self._menus, self._document, self._routes = menus, document, routes
        self._save, self._test, self._solutions = (
            partial(self._close_then, act) for act in (document.save, test, solutions)
        )
        self._menu = menus.new(self._rows, 520)
        super().__init__(Shortcuts({}, {Action.SAVE: self._save}), self._menu)

    def layout(self, page: Page) -> Layout:
        return self._menu.layout(page, _("Level"))

    def _rows(self, page: Page, width: float) -> list[Row]:
        routes, document, level = self._routes, self._document, self._document.draft.level

        def cards(card: Card) -> Row:
            label, count = _(CARD_WORDS[card].how_many), str(level.hand.count(card))
            return stepper(
                page, card, label, count, lambda by: document.change(with_cards(level, card, by))
            )

        def size(id: str, label: str, tiles: int, wider: int, taller: int) -> Row:
            def step(by: int) -> None:
                document.change(resized(level, by * wider, by * taller))

            return stepper(page, id, label, str(tiles), step)

        def words(field: str) -> Row:
            shown = page.fit(getattr(level, field), width * 0.4, 18) or _("None")
            return labelled(page, _(_TEXTS[field]), Choice(field, shown, partial(self._ask, field)))

        return [
            buttons(
                page,
                Choice("save", _("Save"), self._save, primary=True),
                Choice("play", _("Play"), self._test),
                Choice("solutions", _("Solutions"), self._solutions),
            ),
            buttons(
                page,
                Choice("leave", _("Leave the editor"), routes.resume),
                Choice("map", _("Level map"), routes.level_map),
            ),
            *map(cards, Card),
            size("width", _("Width"), len(level.board[0]), 1, 0),
            size("depth", _("Depth"), len(level.board), 0, 1),
            *map(words, _TEXTS),
            buttons(
                page,
                Choice("copy", _("Copy code"), lambda: routes.copy_code(document.level)),
                Choice("settings", _("Settings"), routes.settings),
                Choice("quit", _("Quit"), routes.quit),
            ),
        ]

    def _close_then(self, act: Callable[[], object]) -> None:
        self._menus.close()
        act()

    def _ask(self, field: str) -> None:
        document = self._document

        def done(words: str) -> None:
            if words or field != "name":
                document.change(replace(document.draft.level, **{field: words}))  # type: ignore[arg-type]

        words = getattr(document.draft.level, field)
        self._menus.open(TextEntry(self._menus, _(_TEXTS[field]), words, done))
