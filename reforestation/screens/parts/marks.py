"""The marks that a level has earned."""

from reforestation.playthrough.level_set import Entry
from reforestation.storage.saves import Mark, Saves

MARK_SYMBOLS = {Mark.SOLVED: "tick", Mark.UNAIDED: "star", Mark.PAR: "flag"}


def marks_of(entry: Entry, saves: Saves) -> list[Mark]:
    """Par counts only where there are cards to spare."""
    level = entry.level
    spare_cards = level and level.par is not None and level.par < len(level.hand)
    return [m for m in Mark if saves.has(entry.key, m) and (m is not Mark.PAR or spare_cards)]
