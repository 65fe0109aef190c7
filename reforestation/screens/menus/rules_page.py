"""Every rule, tile, card and mark, each with its picture."""

from collections.abc import Callable
from functools import partial

from reforestation.language import _
from reforestation.resources.fonts import BOLD
from reforestation.resources.themes import themes
from reforestation.screens.menus.level_tiles import MARK_SYMBOLS
from reforestation.screens.parts.menu import Listing, Row
from reforestation.screens.parts.rows import heading, note
from reforestation.storage.saves import Mark
from reforestation.ui.card_art import paint_card
from reforestation.ui.page import Page, Rect
from reforestation.ui.thumbnails import paint_board
from reforestation.ui.widgets import LINE, Art, Part, Widget, icon, paragraph, text
from reforestation.words import play as wording
from reforestation.words.pieces import CARD_WORDS, TILE_WORDS

_MARKS = {
    Mark.SOLVED: ("Solved", "You have won this level."),
    Mark.UNAIDED: ("Without hints", "You won it without asking for a hint."),
    Mark.PAR: ("At par", "It has cards to spare, and you won it with the fewest."),
}
_WATERED = "The four tiles beside a lake, never those at its corners. Their soil is dark and wet."
_ORDER = "After each card, water moves first, then forest grows, and last fire spreads."


class RulesPage(Listing):
    title = "Rules"
    width = 720

    def rows(self, page: Page, width: float) -> list[Row]:
        def entry(name: str, rule: str, picture: Callable[[Rect], Art]) -> Row:
            lines = page.wrap(rule, width - 82, 16, 4)

            def build(rect: Rect) -> list[Widget]:
                words = Rect(rect.x + 74, rect.y + 4, width - 82, 22)
                below = Rect(words.x, words.bottom, words.width, len(lines) * 16 * LINE)
                parts: tuple[Part, ...] = (
                    picture(rect._replace(width=70).square(54)),
                    text(page, words, name, 17, BOLD),
                    *paragraph(below, lines, 16, page.palette.ink),
                )
                return [Widget(rect, parts, key=name)]

            return Row(max(32 + len(lines) * 16 * LINE, 58), (name,), build)

        def board(*rows: str, heights: tuple[str, ...] | None = None) -> Callable[[Rect], Art]:
            return partial(Art, paint=paint_board, arguments=(rows, heights, themes()[0]))

        def badge(mark: Mark, rect: Rect) -> Art:
            return icon(rect.inset(12), MARK_SYMBOLS[mark], page.palette.primary)

        return [
            note(page, width, f"{wording.GOAL} {_ORDER}"),
            heading(page, "Tiles"),
            *(
                entry(_(words.name), _(words.rule), board(tile.value))
                for tile, words in TILE_WORDS.items()
            ),
            entry("Watered", _WATERED, board(".F.", "FLF", ".F.")),
            entry(
                "Slopes",
                f"{wording.SLOPES} Count a tile's arrowheads for its height.",
                board("L.", "LL", heights=("22", "10")),
            ),
            heading(page, "Cards"),
            *(
                entry(
                    _(words.title),
                    _(words.rule),
                    partial(Art, paint=paint_card, arguments=(card,)),
                )
                for card, words in CARD_WORDS.items()
            ),
            heading(page, "Marks on the level map"),
            *(entry(*words, partial(badge, mark)) for mark, words in _MARKS.items()),
        ]
