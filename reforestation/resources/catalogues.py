"""The languages that the game has, and the choice of one. A language is one file in `LOCALE`."""

import re
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from struct import error as TruncatedError

from reforestation.language import ENGLISH, Np_, use_catalogue
from reforestation.resources.shipped import LOCALE, unreadable_asset
from reforestation.resources.system_language import is_traditional, system_languages

AUTOMATIC = "automatic"
# Translators: write the name of your language, in your language. It is listed in Settings.
_OWN_NAME = Np_("this language's own name", "English")


@cache
def languages() -> tuple[str, ...]:
    return ENGLISH, *sorted(path.stem for path in LOCALE.glob("*.mo"))


@cache
def catalogue(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    try:
        with (path := LOCALE / f"{code}.mo").open("rb") as file:
            return GNUTranslations(file)
    except (OSError, ValueError, TruncatedError) as error:
        raise unreadable_asset(path, error) from None


def own_name(code: str) -> str:
    return catalogue(code).pgettext(*_OWN_NAME.split("\x04"))


def best_match(wishes: Iterable[str]) -> str | None:
    """Our language for the first wish that has one, such as `de`, `pt-BR` or `ja_JP.UTF-8`."""
    for wish in wishes:
        language, *details = re.split("[-_]", re.split("[.@]", wish.strip().lower())[0])
        # Traditional Chinese is another script, and not all its readers can read Simplified.
        if language == "zh" and is_traditional(details):
            language, details = "", [f"zh_{region}" for region in (*details, "tw")]
        else:
            details = [f"{language}_{region}" for region in details]
        exact = (code for code in languages() if code.lower() in details)
        near = (code for code in languages() if code.partition("_")[0] == language)
        if code := next(exact, None) or next(near, None):
            return code
    return None


def set_language(choice: str) -> None:
    """`AUTOMATIC` follows the system, and so does a language that this release lacks."""
    code = best_match([choice]) or best_match(system_languages()) or ENGLISH
    use_catalogue(catalogue(code), code)
