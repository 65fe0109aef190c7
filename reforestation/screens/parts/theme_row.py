"""The row of a menu that chooses a theme."""

from collections.abc import Callable

from reforestation.formats.theme_names import known_theme, theme_names
from reforestation.language import _, pgettext
from reforestation.screens.parts.rows import Row, stepper
from reforestation.ui.page import Page
from reforestation.words.levels import theme_title


def theme_row(page: Page, written: str, choose: Callable[[str], object]) -> Row:
    """No theme is a choice too, which leaves it to the pack or the folder."""
    names, now = ["", *theme_names()], known_theme(written)

    def step(by: int) -> None:
        choose(names[(names.index(now) + by) % len(names)])

    shown = theme_title(now) or pgettext("theme", "Automatic")
    return stepper(page, "theme", _("Theme"), shown, step)
