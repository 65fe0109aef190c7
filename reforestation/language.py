"""Everything that a player reads passes through here, to be looked up with gettext.

Mark a whole sentence, with named fields: a translator must be free to reorder it.
"""

from collections.abc import Iterable, Sequence
from gettext import NullTranslations

ENGLISH = "en"
_AFTER_CONTEXT = "\x04"  # as in a compiled catalogue
_FULL_WIDTH_STOPS = tuple("。！？）」")
_catalogue, _code = NullTranslations(), ENGLISH


def use_catalogue(catalogue: NullTranslations, code: str = ENGLISH) -> None:
    global _catalogue, _code
    _catalogue, _code = catalogue, code


def current_language() -> str:
    return _code


def _(message: str, /, **fields: object) -> str:
    if _AFTER_CONTEXT in message:
        return pgettext(*message.split(_AFTER_CONTEXT), **fields)
    return _filled(_catalogue.gettext(message), message, fields)


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    """The number is the field `count`."""
    found = _catalogue.ngettext(one, many, count)
    return _filled(found, one if count == 1 else many, fields | {"count": count})


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """Translates a word with two meanings, which other languages tell apart."""
    return _filled(looked_up(context, message), message, fields)


def _filled(found: str, english: str, fields: dict[str, object]) -> str:
    """A translator's slip in a field costs one sentence its translation, and no more."""
    try:
        return found.format(**fields)
    except (LookupError, ValueError, AttributeError):
        return english.format(**fields)


def looked_up(context: str, words: str) -> str:
    """Translates text from our data files, which has no fields."""
    return words and _catalogue.pgettext(context, words)


def N_(message: str) -> str:
    """Marks a message in a table, which is made before the language is known. `_` shows it."""
    return message


def Nn_(one: str, many: str) -> tuple[str, str]:
    """Marks a message with a plural, for `ngettext` to show later."""
    return one, many


def Np_(context: str, message: str) -> str:
    """Marks a message with a context, for `_` to show later."""
    return context + _AFTER_CONTEXT + message


def sentences(*parts: str) -> str:
    """Joins the parts that are not empty. A full-width stop has its space built in."""
    text = ""
    for part in filter(None, parts):
        text += part if not text or text.endswith(_FULL_WIDTH_STOPS) else f" {part}"
    return text


def comma_list(items: Iterable[object]) -> str:
    # Translators: between the items of a list.
    return _(", ").join(map(str, items))


def short_list(items: Sequence[object], most: int) -> str:
    return comma_list([*items[:most], "…"] if len(items) > most else items)


def and_list(items: Iterable[object]) -> str:
    *others, last = [*map(str, items)] or [""]
    # Translators: the end of a list of cells, cards, moves or places.
    return _("{others} and {last}", others=comma_list(others), last=last) if others else last
