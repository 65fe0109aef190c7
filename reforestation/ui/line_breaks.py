"""Where a line may end, in scripts with spaces and without."""

import re
import unicodedata
from functools import lru_cache
from itertools import chain

# A space, but not one that French puts inside its punctuation, or a hyphen between words.
_BETWEEN_WORDS = re.compile(r"(?<!«)(?= (?![:;!?»%·]( |$)))|(?<=[^\W\d]{2}-)(?=[^\W\d])")
_WITHOUT_SPACES = re.compile("[\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff60]")
# Unicode allows a break inside a word of katakana or of Korean, and before a separating dot.
_KEPT_TOGETHER = re.compile("[\u30a1-\u30fa\u30fc\uac00-\ud7a3]{2}| ·")
# A Japanese phrase mostly ends in hiragana. A line gives up a few characters to keep one whole.
_HIRAGANA, _MOST_GIVEN_UP = re.compile("[ぁ-ゖ]"), 5
_NEW_PHRASE = re.compile("(?<=[、。？！])|(?<=[ぁ-ゖ])[^ぁ-ゖ]")


@lru_cache(maxsize=512)
def line_ends(text: str) -> list[int]:
    """The lengths that a first line may have."""
    if not _WITHOUT_SPACES.search(text):
        return [found.start() for found in _BETWEEN_WORDS.finditer(text)]
    from uniseg.linebreak import line_break_boundaries  # it takes 90 ms and 15 MB to load

    ends = (end for end in line_break_boundaries(text) if not _KEPT_TOGETHER.match(text, end - 1))
    return [len(text[:end].rstrip(" ")) for end in ends if end < len(text)]


def last_break(text: str, most: int) -> int:
    """The longest first line, of at most that many characters. A word too long for it is split."""
    ends = range(min(most, len(text) - 1), 0, -1)
    between_words = [end for end in reversed(line_ends(text)) if end in ends]
    near = between_words[:_MOST_GIVEN_UP] if _HIRAGANA.search(text) else ()
    between_phrases = (end for end in near if _NEW_PHRASE.match(text, end))
    between_letters = (end for end in ends if not unicodedata.category(text[end]).startswith("M"))
    return next(chain(between_phrases, between_words, between_letters), max(most, 1))
