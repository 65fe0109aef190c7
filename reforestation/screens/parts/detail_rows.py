"""The rows of a menu that change the words and the theme of a level or a pack."""

from collections.abc import Callable
from functools import partial

from reforestation.formats.theme_names import known_theme, theme_names
from reforestation.language import N_, Np_, _, pgettext
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.rows import Choice, Row, button_for, labelled, stepper
from reforestation.screens.parts.text_entry import TextEntry
from reforestation.ui.page import Page
from reforestation.words.levels import theme_title

_NAMES = {
    "name": N_("Name"),
    "author": N_("Author"),
    "intro": N_("Intro"),
    "idea": Np_("a level's first hint", "Idea"),
    "outro": N_("Outro"),
}


def entry_row(
    page: Page, width: float, id: str, title: str, text: str, ask: Callable[[], object]
) -> Row:
    choice = Choice(id, page.fit(text, width * 0.4, 18) or _("None"), ask)
    return labelled(page, title, button_for(page, choice))


def text_row(
    page: Page, width: float, menus: Menus, key: str, text: str, done: Callable[[str], object]
) -> Row:
    ask = partial(TextEntry, menus, _(_NAMES[key]), text, done, select=key == "name")
    return entry_row(page, width, key, _(_NAMES[key]), text, ask)


def theme_row(page: Page, written: str, choose: Callable[[str], object]) -> Row:
    """No theme is a choice too, which leaves it to the pack or the folder."""
    names, now = ["", *theme_names()], known_theme(written)

    def step(by: int) -> None:
        choose(names[(names.index(now) + by) % len(names)])

    shown = theme_title(now) or pgettext("theme", "Automatic")
    return stepper(page, "theme", _("Theme"), shown, step)
