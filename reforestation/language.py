"""Everything that a player reads passes through here, to be looked up with gettext.

Mark a whole sentence, with named fields: a translator must be free to reorder it.
"""

from collections.abc import Iterable
from gettext import NullTranslations

_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _(message: str, /, **fields: object) -> str:
    return _catalogue.gettext(message).format(**fields)


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    """The number is the field `count`."""
    return _catalogue.ngettext(one, many, count).format(count=count, **fields)


def N_(message: str) -> str:
    """Marks a message in a table, which is made before the language is known. `_` shows it."""
    return message


def Nn_(one: str, many: str) -> tuple[str, str]:
    """The same, for `ngettext`."""
    return one, many


def sentences(*parts: str) -> str:
    """One after another, less any that are empty."""
    return " ".join(filter(None, parts))


def comma_list(items: Iterable[object]) -> str:
    return _(", ").join(map(str, items))


def and_list(items: Iterable[object]) -> str:
    *others, last = [*map(str, items)] or [""]
    return _("{others} and {last}", others=comma_list(others), last=last) if others else last
