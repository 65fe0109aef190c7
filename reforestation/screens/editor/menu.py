"""All of a level that is not painted: its size, hand and words."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from reforestation.input.actions import Action
from reforestation.language import N_, _
from reforestation.rules import Card
from reforestation.screens.editor.document import Document
from reforestation.screens.editor.edits import with_cards
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.menu import Menu
from reforestation.screens.parts.rows import Choice, Row, button_for, buttons, labelled, stepper
from reforestation.screens.parts.shortcuts import Acts, Shortcuts
from reforestation.screens.parts.text_entry import TextEntry
from reforestation.screens.parts.theme_row import theme_row
from reforestation.ui.page import Page
from reforestation.words.pieces import CARD_WORDS

_TEXTS = {"name": N_("Name"), "author": N_("Author"), "intro": N_("Intro"), "outro": N_("Outro")}


def open_editor_menu(
    context: Context,
    document: Document,
    test: Callable[[], object],
    solutions: Callable[[], object],
    turns: Acts,
) -> Menu:
    menus, routes = context.menus, context.routes
    save = partial(menus.close_then, document.save)

    shapes = [Choice(action.name.lower(), action.title, turn) for action, turn in turns.items()]

    def trim() -> None:
        document.draw(document.canvas.trimmed())

    def rows(page: Page, width: float) -> list[Row]:
        level = document.draft.level

        def cards(card: Card) -> Row:
            label, count = _(CARD_WORDS[card].how_many), str(level.hand.count(card))
            return stepper(
                page, card, label, count, lambda by: document.change(with_cards(level, card, by))
            )

        def resize(wider: int, taller: int) -> None:
            document.draw(document.canvas.resized(wider, taller))

        def shown(text: str) -> str:
            return page.fit(text, width * 0.4, 18) or _("None")

        line = " ".join(map(str, level.intended or ()))
        intended = Choice("intended", shown(line), partial(ask_line, line))

        def words(field: str) -> Row:
            choice = Choice(field, shown(getattr(level, field)), partial(ask, field))
            return labelled(page, _(_TEXTS[field]), button_for(page, choice))

        return [
            buttons(
                page,
                Choice("save", _("Save"), save, primary=True),
                Choice("play", _("Play"), partial(menus.close_then, test)),
                Choice("solutions", _("Solutions"), partial(menus.close_then, solutions)),
            ),
            buttons(
                page,
                Choice(
                    "leave",
                    _("Leave the editor"),
                    partial(document.ask_to_leave, routes.leave_editor),
                ),
                Choice("map", _("Level map"), routes.level_map),
            ),
            *map(cards, Card),
            stepper(page, "width", _("Width"), str(len(level.board[0])), lambda by: resize(by, 0)),
            stepper(page, "depth", _("Depth"), str(len(level.board)), lambda by: resize(0, by)),
            *map(words, _TEXTS),
            labelled(page, _("Intended line"), button_for(page, intended)),
            theme_row(page, level.theme, lambda name: document.change(replace(level, theme=name))),
            buttons(page, *shapes[:2]),
            buttons(page, *shapes[2:], Choice("trim", _("Trim the sea"), trim)),
            buttons(
                page,
                Choice("copy", _("Copy code"), partial(document.copy_code, context)),
                Choice("settings", _("Settings"), routes.settings),
                Choice("quit", _("Quit"), routes.quit),
            ),
        ]

    def ask(field: str) -> None:
        def done(words: str) -> None:
            if words or field != "name":
                document.change(replace(document.draft.level, **{field: words}))  # type: ignore[arg-type]

        TextEntry(
            menus,
            _(_TEXTS[field]),
            getattr(document.draft.level, field),
            done,
            select=field == "name",
        )

    def ask_line(typed: str) -> None:
        def done(words: str) -> None:
            if not document.intend(words):
                ask_line(words)

        TextEntry(menus, _("Intended line"), typed, done)

    def title(page: Page) -> str:
        return _("Level · {verdict}", verdict=document.verdict.summary()[0])

    return menus.open(title, rows, 480, Shortcuts({}, {Action.SAVE: save}))
