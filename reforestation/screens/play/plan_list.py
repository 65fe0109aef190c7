"""The plan as a list whose moves can be put in another order: beside the board, or as a menu."""

from collections.abc import Callable
from functools import partial

from reforestation.language import _, pgettext
from reforestation.screens.parts.menu import Menu, Menus
from reforestation.screens.parts.rows import (
    Choice,
    Row,
    buttons,
    name_label,
    note,
    restyled,
    symbol_button,
)
from reforestation.screens.play.planning import Planning
from reforestation.ui.boxes import Box, column, padded, row
from reforestation.ui.hud import SIDE, paper
from reforestation.ui.page import Page, Rect
from reforestation.ui.toolbar import with_prompt
from reforestation.ui.widgets import GAP, Widget, button
from reforestation.words.pieces import CARD_WORDS

_SMALL, _PADDING, _BUTTON = 30, 8, 40


def _name(planning: Planning, at: int) -> str:
    card, cell = planning.marks[at]
    return _("{number}. {move}", number=at + 1, move=_(CARD_WORDS[card].move, cell=cell))


def open_plan_menu(menus: Menus, planning: Planning) -> Menu:
    def shift(at: int, by: int) -> None:
        planning.shift(at, by)
        way = "earlier" if by < 0 else "later"
        at_an_end = not 0 <= at + 2 * by < len(planning.marks)
        menu.rows.focus_on("play plan" if at_an_end else f"{way} {at + by}")

    def move_row(page: Page, at: int) -> Row:
        last = len(planning.marks) - 1
        return row(
            name_label(page, _name(planning, at)),
            symbol_button(page, f"earlier {at}", "up", partial(shift, at, -1) if at else None),
            symbol_button(
                page, f"later {at}", "down", partial(shift, at, 1) if at < last else None
            ),
            symbol_button(page, f"drop {at}", "close", partial(planning.drop, at)),
            gap=GAP / 2,
        )

    def rows(page: Page, width: float) -> list[Row]:
        def closing(act: Callable[[], object]) -> Callable[[], object] | None:
            return partial(menus.close_then, act) if planning.marks else None

        play = Choice("play plan", _("Play plan"), closing(planning.play), planning.is_sound)
        words = planning.in_words if planning.marks else _("Nothing is pencilled.")
        return [
            buttons(page, play, Choice("rub out", _("Rub out all"), closing(planning.rub_out))),
            *(move_row(page, at) for at in range(len(planning.marks))),
            *([note(page, width, words)] if words else []),
        ]

    menu = menus.open(_("Plan"), rows, 420)
    return menu


def plan_panel(
    page: Page, room: Rect, planning: Planning, open_menu: Callable[[], object]
) -> list[Widget]:
    """At the foot of the room, with as many moves as fit. The menu has the rest."""
    list_prompt, play_prompt = planning.prompts

    def small(id: str, symbol: str, title: str, on_press: Callable[[], object] | None) -> Row:
        control = symbol_button(page, id, symbol, on_press)._replace(width=_SMALL, height=_SMALL)
        return restyled(control, tip=(with_prompt(title, list_prompt), ""))

    def move_row(at: int) -> Row:
        sooner = partial(planning.shift, at, -1) if at else None
        return row(
            name_label(page, _name(planning, at)),
            small(f"earlier {at}", "up", pgettext("plan", "Move up"), sooner),
            small(f"drop {at}", "close", _("Rub out"), partial(planning.drop, at)),
            gap=3,
        )

    def play(rect: Rect) -> list[Widget]:
        label = _("Play plan")
        made = button(page, rect, "play plan", label, planning.play, primary=planning.is_sound)
        return [made._replace(tip=(with_prompt(label, play_prompt), ""))]

    fits = max(int((room.height - 2 * _PADDING - _BUTTON) // (_SMALL + 3)), 0)
    listing = small("plan list", "list", _("Plan"), open_menu)._replace(
        width=_BUTTON, height=_BUTTON
    )
    last = row(Box(0, _BUTTON, play, grow=1), listing, gap=4)
    lines = column(*map(move_row, range(len(planning.marks))[:fits]), last, gap=3)
    content = padded(lines._replace(width=SIDE - 2 * _PADDING), _PADDING, _PADDING)
    back = paper(Box(content.width, content.height), "plan panel", page.palette.paper)
    return [*restyled(back, floating=True).placed(room, 1, 1), *content.placed(room, 1, 1)]
