"""Bytes to text. What is not Unicode is read as Windows would read it for this player.

It is never guessed: a level holds too little text to guess from.
"""

import re
from typing import NamedTuple

from reforestation.resources.catalogues import AUTOMATIC
from reforestation.resources.system_language import is_traditional, system_languages


class CodePages(NamedTuple):
    text: int  # what Notepad calls ANSI
    zip_names: int  # what Explorer writes in a zip


class Decoded(NamedTuple):
    text: str
    code_page: int | None  # None for Unicode


_WESTERN = CodePages(1252, 850)
_PAGES_OF = {
    language: pages
    for languages, pages in {
        "bs cs hr hu pl ro sk sl sq": CodePages(1250, 852),
        "be bg kk ky mk mn ru sr tt uk": CodePages(1251, 866),
        "el": CodePages(1253, 737),
        "az tr": CodePages(1254, 857),
        "he": CodePages(1255, 862),
        "ar fa ur": CodePages(1256, 720),
        "et lt lv": CodePages(1257, 775),
        "vi": CodePages(1258, 1258),
        "th": CodePages(874, 874),
        "ja": CodePages(932, 932),
        "zh": CodePages(936, 936),
        "ko": CodePages(949, 949),
    }.items()
    for language in languages.split()
}
_TRADITIONAL_CHINESE = CodePages(950, 950)
_players_language = AUTOMATIC


def set_players_language(choice: str) -> None:
    """It holds even where the game answers in English, as authors' commands do."""
    global _players_language
    _players_language = choice


def players_language() -> str:
    return _players_language


def code_pages() -> CodePages:
    wishes = system_languages() if _players_language == AUTOMATIC else [_players_language]
    language, *details = re.split("[-_.@]", next(iter(wishes), "").lower())
    if language == "zh" and is_traditional(details):
        return _TRADITIONAL_CHINESE
    return _PAGES_OF.get(language, _WESTERN)


def decoded(data: bytes, code_page: int) -> Decoded | None:
    """UTF-8, UTF-16 with a byte order mark, or else that code page. None if it is none of them."""
    from charset_normalizer import from_bytes  # slow to load, and most workers read no files

    # With next to no sample there is no guessing: text that is good UTF-8 is always taken as that.
    no_guessing = {"steps": 1, "chunk_size": 1, "threshold": 1e9, "preemptive_behaviour": False}
    allowed = ["utf_8", "utf_16", f"cp{code_page}"]
    if (best := from_bytes(data, cp_isolation=allowed, **no_guessing).best()) is None:  # type: ignore[arg-type]
        return None
    return Decoded(str(best), None if best.encoding.startswith("utf") else code_page)
