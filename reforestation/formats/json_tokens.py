"""The words of JSON as people type it: JSON5, with what phones, chats and mail make of it."""

import json
import re
from collections.abc import Iterator
from math import isfinite
from typing import NamedTuple

from reforestation.formats.decoding import INVISIBLE
from reforestation.reasons.files import Slip

_CURLY, _SINGLE = "“”„‟«»″＂", "'‘’‚′"
_WIDE_MARKS = dict(zip("［］｛｝：，、", "[]{}:,,", strict=True))
_MARKS = re.escape("[]{}:," + "".join(_WIDE_MARKS))
_ENDS = rf"(?=[^\S\n]*+(?:[{_MARKS}\n{INVISIBLE}]|/[/*]|(?<=\s)\#|\Z))"
_TOKEN = re.compile(
    rf"""(?P<quoting>^(?:>[^\S\n]*+)++)
    |(?P<space>[ \t\n]++)
    |(?P<odd_space>(?:[^\S\n]|[{INVISIBLE}])++)
    |(?P<comment>//[^\n]*|\#[^\n]*|/\*.*?(?:\*/|\Z))
    |(?P<fence>(?:```|~~~)[\w`~]*|`+)
    |(?P<string>"(?:[^"\\\n]|\\.)*+"{_ENDS})
    |(?P<curly>["{_CURLY}](?:[^"{_CURLY}\\\n]|\\.|“[^"{_CURLY}\n,]*+”|(?:«[^"{_CURLY}\n,]*+»))*+
        (?:[{_CURLY}]{_ENDS}|"))
    |(?P<run_on>"(?:[^"\\\n]|\\.)*+")
    |(?P<single>'(?:[^'\\\n]|\\.)*+'{_ENDS}(?<![‘’].)
        |[{_SINGLE}](?:[^{_SINGLE}\\\n]|\\.|(?<=\w)['’](?=\ ?\w))*+[{_SINGLE}])
    |(?P<mark>[{_MARKS}])
    |(?P<word>[^{_MARKS}\s"/`{INVISIBLE}]+|.)""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_SLIPS = {
    "quoting": Slip.CHAT,
    "fence": Slip.CHAT,
    "odd_space": Slip.INVISIBLE,
    "comment": Slip.COMMENT,
    "curly": Slip.CURLY_QUOTES,
    "single": Slip.SINGLE_QUOTES,
}
_STRICT_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?")
_NUMBER = re.compile(r"[-+]?((0|[1-9][0-9]*)\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")
_HEXADECIMAL = re.compile(r"[-+]?0[xX][0-9a-fA-F]+")
_ESCAPE = re.compile(r'\\(x[0-9a-fA-F]{2}|.)|"', re.DOTALL)
_ESCAPES = {"\n": "", "'": "'", "v": r"\u000b", "0": r"\u0000"}


class Token(NamedTuple):
    kind: str  # text, mark, word or end, or one that the grammar passes over
    text: str
    offset: int
    slip: Slip | None = None


def tokens(source: str, start: int = 0) -> Iterator[Token]:
    for match in _TOKEN.finditer(source, start):
        kind, text = str(match.lastgroup), match[0]
        slip = _SLIPS.get(kind)
        if kind in ("string", "curly", "run_on", "single"):
            kind, slip = "text", None if text[0] == text[-1] == '"' else slip
        elif text in _WIDE_MARKS:
            text, slip = _WIDE_MARKS[text], Slip.WIDE_MARK
        if kind != "space":
            yield Token(kind, text, match.start(), slip)


def text_of(token: Token) -> str:
    """Raises `ValueError` for a bad escape."""

    def strictly(escape: re.Match[str]) -> str:
        if not (what := escape[1]):
            return '\\"'
        return f"\\u00{what[1:]}" if len(what) == 3 else _ESCAPES.get(what, escape[0])

    text: str = json.loads(f'"{_ESCAPE.sub(strictly, token.text[1:-1])}"', strict=False)
    text.encode()
    return text


def number_of(word: str) -> float | None:
    if len(word) > 300:
        return None
    if _HEXADECIMAL.fullmatch(word):
        return int(word, 16)
    if not _NUMBER.fullmatch(word) or not isfinite(float(word)):
        return None
    return int(word) if word.lstrip("+-").isdigit() else float(word)


def is_strict(token: Token) -> bool:
    """Whether a number, or text in straight quotes, is written as JSON requires."""
    if token.kind == "word":
        return bool(_STRICT_NUMBER.fullmatch(token.text))
    try:
        json.loads(token.text)
    except ValueError:
        return False
    return True
