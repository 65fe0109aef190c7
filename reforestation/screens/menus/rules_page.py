"""Every rule, tile, card and mark, each with its picture."""

from collections.abc import Callable
from functools import partial

from reforestation.language import N_, _, sentences
from reforestation.resources.fonts import BOLD
from reforestation.resources.themes import themes
from reforestation.screens.parts.marks import MARK_SYMBOLS
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.rows import Row, heading, note
from reforestation.storage.saves import Mark
from reforestation.ui.card_art import paint_card
from reforestation.ui.page import Page, Rect
from reforestation.ui.thumbnails import paint_board
from reforestation.ui.widgets import LINE, Art, Widget, icon, paragraph, text
from reforestation.words.pieces import CARD_WORDS, TILE_WORDS
from reforestation.words.play import GOAL, SLOPES

_MARKS = {
    Mark.SOLVED: (N_("Solved"), N_("You have won this level.")),
    Mark.UNAIDED: (N_("Without hints"), N_("You won it without asking for a hint.")),
    Mark.PAR: (N_("At par"), N_("It has cards to spare, and you won it with the fewest.")),
}


def open_rules(menus: Menus) -> None:
    menus.open(_("Rules"), _rows, 720)


def _rows(page: Page, width: float) -> list[Row]:
    def entry(id: str, name: str, rule: str, picture: Callable[[Rect], Art]) -> Row:
        lines = page.wrap(rule, width - 82, 16, 4)

        def build(rect: Rect) -> list[Widget]:
            words = Rect(rect.x + 74, rect.y + 4, width - 82, 22)
            below = Rect(words.x, words.bottom, words.width, len(lines) * 16 * LINE)
            art = picture(rect._replace(width=70).square(54))
            body = paragraph(below, lines, 16, page.palette.ink)
            return [Widget(rect, (art, text(page, words, name, 17, BOLD), *body), id=id)]

        return Row(max(32 + len(lines) * 16 * LINE, 58), (id,), build)

    def board(*rows: str, heights: tuple[str, ...] | None = None) -> Callable[[Rect], Art]:
        return partial(Art, paint=paint_board, arguments=(rows, heights, themes()[0]))

    def badge(mark: Mark, rect: Rect) -> Art:
        return icon(rect.inset(12), MARK_SYMBOLS[mark], page.palette.primary)

    order = _("After each card, water moves first, then forest grows, and last fire spreads.")
    rows = [note(page, width, sentences(_(GOAL), order)), heading(page, _("Tiles"))]
    for tile, words in TILE_WORDS.items():
        rows.append(entry(f"tile {tile.value}", _(words.name), _(words.rule), board(tile.value)))
    watered = _(
        "The four tiles beside a lake, never those at its corners. Their soil is dark and wet."
    )
    slopes = sentences(_(SLOPES), _("A raised terrace is labelled with its height."))
    rows += [
        entry("watered", _("Watered"), watered, board(".F.", "FLF", ".F.")),
        entry("slopes", _("Slopes"), slopes, board("L.", "LL", heights=("22", "10"))),
        heading(page, _("Cards")),
    ]
    for card, about in CARD_WORDS.items():
        picture = partial(Art, paint=paint_card, arguments=(card,))
        rows.append(entry(card, _(about.title), _(about.rule), picture))
    rows.append(heading(page, _("Marks on the level map")))
    return rows + [
        entry(m, _(name), _(rule), partial(badge, m)) for m, (name, rule) in _MARKS.items()
    ]
