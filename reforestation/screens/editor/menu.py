"""All of a level that is not painted: its size, hand and words."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from reforestation.input.actions import Action
from reforestation.language import _
from reforestation.rules import Card
from reforestation.screens.editor.document import Document
from reforestation.screens.editor.edits import with_cards
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.detail_rows import entry_row, text_row, theme_row
from reforestation.screens.parts.menu import Menu
from reforestation.screens.parts.rows import Choice, Row, buttons, stepper
from reforestation.screens.parts.shortcuts import ActionTable, Shortcuts
from reforestation.screens.parts.text_entry import TextEntry
from reforestation.ui.page import Page
from reforestation.words.pieces import CARD_WORDS


class Acts(NamedTuple):
    """What the editor does once the menu has closed."""

    test: Callable[[], object]
    solutions: Callable[[], object]
    search: Callable[[], object]
    report: Callable[[], object]
    save_as: Callable[[], object]


def open_editor_menu(context: Context, document: Document, acts: Acts, turns: ActionTable) -> Menu:
    menus, routes = context.menus, context.routes
    save = partial(menus.close_then, document.save)

    shapes = [Choice(action.name.lower(), action.title, turn) for action, turn in turns.items()]

    def add_cards(card: Card, count: int) -> None:
        document.change(with_cards(document.draft.level, card, count))

    def trim() -> None:
        document.draw(document.grid.trimmed())

    def rows(page: Page, width: float) -> list[Row]:
        level = document.draft.level

        def cards(card: Card) -> Row:
            label, count = _(CARD_WORDS[card].how_many), str(level.hand.count(card))
            return stepper(page, card, label, count, partial(add_cards, card))

        def resize(wider: int, taller: int) -> None:
            document.draw(document.grid.resized(wider, taller))

        line = " ".join(map(str, level.intended or ()))
        leave = partial(document.ask_to_leave, routes.leave_editor)

        def words(key: str) -> Row:
            return text_row(page, width, menus, key, getattr(level, key), partial(set_text, key))

        return [
            buttons(
                page,
                Choice("save", _("Save"), save, primary=True),
                Choice("play", _("Play"), partial(menus.close_then, acts.test)),
                Choice("solutions", _("Solutions"), partial(menus.close_then, acts.solutions)),
            ),
            buttons(
                page,
                Choice("save as", _("Save as"), partial(menus.close_then, acts.save_as)),
                Choice("search", _("Find levels"), partial(menus.close_then, acts.search)),
                Choice("report", _("Report"), partial(menus.close_then, acts.report)),
            ),
            buttons(
                page,
                Choice("leave", _("Leave the editor"), leave),
                Choice("map", _("Level map"), routes.level_map),
            ),
            *map(cards, Card),
            stepper(page, "width", _("Width"), str(len(level.board[0])), lambda by: resize(by, 0)),
            stepper(page, "depth", _("Depth"), str(len(level.board)), lambda by: resize(0, by)),
            *map(words, ("name", "author", "intro", "idea", "outro")),
            entry_row(page, width, "intended", _("Intended line"), line, partial(ask_line, line)),
            theme_row(page, level.theme, lambda name: document.change(replace(level, theme=name))),
            buttons(page, *shapes[:2]),
            buttons(page, *shapes[2:], Choice("trim", _("Trim the sea"), trim)),
            buttons(
                page,
                Choice("copy", _("Copy code"), document.copy_code),
                Choice("settings", _("Settings"), routes.settings),
                Choice("quit", _("Quit"), routes.quit),
            ),
        ]

    def set_text(key: str, words: Any) -> None:
        if words or key != "name":
            document.change(replace(document.draft.level, **{key: words}))

    def ask_line(typed: str) -> None:
        def done(words: str) -> None:
            if not document.intend(words):
                ask_line(words)

        TextEntry(menus, _("Intended line"), typed, done)

    def title(page: Page) -> str:
        return _("Level · {verdict}", verdict=document.verdict.headline)

    return menus.open(title, rows, 480, Shortcuts({}, {Action.SAVE: save}))
