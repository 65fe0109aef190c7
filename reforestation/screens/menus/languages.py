"""The choice of language, each in its own name."""

import sys
from functools import partial

from reforestation.language import ENGLISH, _, current_language
from reforestation.resources.catalogues import AUTOMATIC, languages, own_name, set_language
from reforestation.resources.code_pages import set_players_language
from reforestation.resources.fonts import can_draw
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.rows import Choice, Row, buttons
from reforestation.ui.page import Page

# These are only ever shown in English.
_NO_FONT = "No font on this computer can show {code}, so the game is in English. {mend}"
_MENDS = {
    "win32": "Add that language in the Settings of Windows, which installs its fonts.",
    "darwin": "Restore the standard fonts in Font Book.",
}
_PACKAGES = (
    "Install {package} (Debian, Ubuntu), or your system's Noto fonts, and start the game again."
)


def require_font_or_english() -> str:
    """Goes back to English if the language would be a row of boxes, and then says why."""
    if can_draw(own_name(code := current_language()), code):
        return ""
    set_language(ENGLISH)
    package = "fonts-noto-cjk" if code[:2] in ("ja", "ko", "zh") else "fonts-noto-core"
    mend = _MENDS.get(sys.platform, _PACKAGES.format(package=package))
    return _NO_FONT.format(code=f'the language "{code}"', mend=mend)


def change_language(context: Context, language: str) -> None:
    context.preferences.change(language=language)
    set_players_language(language)
    if context.notices.trying(set_language, language):
        context.notices.tell(require_font_or_english(), lasting=True)
    for screen in context.stack.screens:
        screen.retranslate()


def open_languages(context: Context) -> None:
    menus, preferences = context.menus, context.preferences

    def rows(page: Page, width: float) -> list[Row]:
        def choice(code: str, label: str) -> Choice:
            chosen = code == preferences.settings.language
            return Choice(code, label, partial(change_language, context, code), primary=chosen)

        names = {code: own_name(code) for code in languages()}
        listed = [
            choice(code, name if can_draw(name, code) else code)
            for code, name in sorted(names.items(), key=lambda pair: pair[1])
        ]
        listed.insert(0, choice(AUTOMATIC, _("As the system")))
        return [buttons(page, *listed[at : at + 2]) for at in range(0, len(listed), 2)]

    menus.open(lambda page: _("Language"), rows).rows.focus_on(preferences.settings.language)
