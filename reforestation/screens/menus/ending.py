"""What follows the last level of the campaign or of a pack."""

from collections.abc import Callable

from reforestation.language import _, ngettext, sentences
from reforestation.playthrough.level_set import LevelSet
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.question import Question
from reforestation.screens.parts.rows import Choice
from reforestation.storage.saves import Saves


def ending(menus: Menus, levels: LevelSet, saves: Saves, to_map: Callable[[], object]) -> Question:
    title, words = _("The last level"), _("That is the end of this pack.")
    if levels.is_campaign:
        title = _("The valley is green")
        words = _(
            "Where there were stumps there are woods, and the deer have found their way back."
            " Thank you for playing."
            " Reforestation grew from Noam Zeise's game for GMTK Jam 2023."
        )
    if left := sum(bool(entry.level) and not saves.has(entry.key) for entry in levels.entries):
        to_solve = ngettext(
            "You still have {count} level to solve.",
            "You still have {count} levels to solve.",
            left,
        )
        words = sentences(words, to_solve)
    stay = Choice("stay", _("Stay and look"), None)
    return Question(menus, title, words, Choice("map", _("Level map"), to_map, primary=True), stay)
