"""Where a line may end, in scripts with spaces and without."""

import re
import unicodedata
from itertools import chain

_NEVER_FIRST = frozenset(
    ",.:;!?%)]}»”’…·、。，．：；！？％）〕】」』》〉・ー〜～々"
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ"
)
_NEVER_LAST = frozenset("([{«“‘（〔【「『《〈")
_WRITTEN_WITHOUT_SPACES = re.compile("[\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff60]")
_BORROWED_WORD = re.compile("[\u30a1-\u30fa\u30fc]{2}")
# A Japanese phrase mostly ends in hiragana. A line gives up a few characters to keep one whole.
_HIRAGANA, _MOST_RAGGED = re.compile("[ぁ-ゖ]"), 5
_NEW_PHRASE = re.compile("(?<=[、。？！])|(?<=[ぁ-ゖ])[^ぁ-ゖ]")
# French sets these off with a space, and people type a plain one.
_SPACED_PUNCTUATION = re.compile("« | [:;!?»%·]( |$)")


def last_break(text: str, most: int) -> int:
    """The longest first line, of at most that many characters. A word too long for it is split."""
    ends = range(min(most, len(text) - 1), 0, -1)
    between_words = [end for end in ends if may_end(text, end)]
    near = between_words[:_MOST_RAGGED] if _HIRAGANA.search(text) else ()
    between_phrases = (end for end in near if _NEW_PHRASE.match(text, end))
    between_letters = (end for end in ends if not unicodedata.category(text[end]).startswith("M"))
    return next(chain(between_phrases, between_words, between_letters), max(most, 1))


def may_end(text: str, end: int) -> bool:
    before, after = text[end - 1 : end], text[end : end + 1]
    if after == " ":
        return not any(_SPACED_PUNCTUATION.match(text, at) for at in (end - 1, end))
    if before == " " or after in _NEVER_FIRST or before in _NEVER_LAST:
        return False
    if before == "-":
        return after.isalpha() and text[max(end - 3, 0) : end - 1].isalpha()
    pair = before + after
    return bool(_WRITTEN_WITHOUT_SPACES.search(pair)) and not _BORROWED_WORD.match(pair)
