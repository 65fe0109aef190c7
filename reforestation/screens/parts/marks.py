"""The marks that a level has earned."""

from reforestation.language import _
from reforestation.playthrough.level_set import Entry
from reforestation.resources.fonts import BOLD
from reforestation.storage.saves import Mark, Saves
from reforestation.ui.boxes import Box, one_line, padded
from reforestation.ui.page import Page
from reforestation.ui.widgets import CENTRE, Detail, Font, Patch

MARK_SYMBOLS = {Mark.SOLVED: "tick", Mark.UNAIDED: "star", Mark.PAR: "flag"}


def new_badge(page: Page) -> Box[Detail]:
    # Translators: on a small badge, on a level that was added since the player last played.
    word = padded(one_line(page, _("New"), Font(11, BOLD, "#3A2A00", CENTRE, 1.45), 60), 5)
    return word._replace(fill=lambda rect: [Patch(rect, "#FFD23F", 8), *word.fill(rect)])


def marks_of(entry: Entry, saves: Saves) -> list[Mark]:
    """Par counts only where there are cards to spare."""
    level = entry.level
    spare_cards = level and level.par is not None and level.par < len(level.hand)
    return [m for m in Mark if saves.has(entry.key, m) and (m is not Mark.PAR or spare_cards)]
