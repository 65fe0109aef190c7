"""JSON read with the place of every value, and with people's usual slips called by name.

The standard parser gives neither, and stops at the first fault.
"""

import json
import re
from bisect import bisect_right
from dataclasses import dataclass
from math import isfinite

from reforestation.formats.problems import Problem, quoted
from reforestation.reasons import Reason
from reforestation.reasons.files import JsonFault

_MAX_DEPTH = 40
_TOKEN = re.compile(
    r"""(?P<space>\s+)
    |(?P<comment>//[^\n]*|\#[^\n]*|/\*.*?(?:\*/|\Z))
    |(?P<fence>(?:```|~~~)[\w`~]*)
    |(?P<string>"(?:[^"\\\n]|\\[^\n])*+")
    |(?P<curly>[“”„"][^“”"\n]*+[“”"]|[‘’][^‘’\n]*+[‘’])
    |(?P<single>'[^'\n]*+')
    |(?P<mark>[][{}:,])
    |(?P<word>[^][{}:,\s"/`]+|.)""",
    re.VERBOSE | re.DOTALL,
)
_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?")
_WORDS = {"true": True, "false": False, "null": None}
_SLIPS = {
    "comment": JsonFault.COMMENT,
    "fence": JsonFault.CODE_FENCE,
    "curly": JsonFault.CURLY_QUOTES,
    "single": JsonFault.SINGLE_QUOTES,
}


@dataclass(slots=True)
class Node:
    """A value and where it starts. An object's pairs keep their order, and their repeats."""

    line: int
    column: int
    scalar: str | float | bool | None = None
    items: "list[Node] | None" = None
    pairs: "list[tuple[Node, Node]] | None" = None

    @property
    def is_null(self) -> bool:
        return self.scalar is None and self.items is None and self.pairs is None

    def plain(self) -> object:
        if self.items is not None:
            return [item.plain() for item in self.items]
        if self.pairs is not None:
            return {key.scalar: value.plain() for key, value in self.pairs}
        return self.scalar

    def problem(self, reason: Reason) -> Problem:
        return Problem(reason, self.line)


class _Broken(Exception):
    pass


def parse(text: str) -> tuple[Node | None, list[Problem]]:
    """The value, if it can be made out in spite of any problems."""
    parser = _Parser(text)
    try:
        return parser.document(), parser.problems
    except _Broken:
        return None, parser.problems


class _Parser:
    def __init__(self, text: str) -> None:
        self.problems: list[Problem] = []
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
        self._matches = _TOKEN.finditer(text)
        self._source = text
        self._end = len(text.rstrip())
        self._kind, self._text, self._offset = "", "", 0

    def document(self) -> Node:
        self._advance()
        if self._kind == "end":
            self.problems.append(Problem(JsonFault.EMPTY_FILE()))
            raise _Broken
        node = self._value(0)
        if self._kind != "end":
            raise self._broken(JsonFault.AFTER_THE_END(found=quoted(self._text)))
        return node

    def _advance(self) -> None:
        for match in self._matches:
            self._kind, self._text, self._offset = str(match.lastgroup), match[0], match.start()
            if self._kind in _SLIPS:
                self._report(_SLIPS[self._kind](), self._offset)
            if self._kind not in ("space", "comment", "fence"):
                return
        self._kind, self._text, self._offset = "end", "", self._end

    def _place(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def _report(self, reason: Reason, offset: int) -> None:
        self.problems.append(Problem(reason, *self._place(offset)))

    def _broken(self, reason: Reason) -> _Broken:
        self._report(reason, self._offset)
        return _Broken()

    def _lacking(self, here: JsonFault, at_the_end: JsonFault, **fields: str) -> _Broken:
        if self._kind == "end":
            return self._broken(at_the_end(**fields))
        if self._text == '"':
            return self._broken(JsonFault.OPEN_QUOTE())
        return self._broken(here(found=quoted(self._text.strip('"')), **fields))

    def _value(self, depth: int) -> Node:
        node = Node(*self._place(self._offset))
        if depth > _MAX_DEPTH:
            raise self._broken(JsonFault.TOO_DEEP())
        if self._text == "[":
            node.items = []
            while self._next_member("]", node.items):
                node.items.append(self._value(depth + 1))
        elif self._text == "{":
            node.pairs = []
            while self._next_member("}", node.pairs):
                node.pairs.append(self._pair(depth + 1))
        else:
            node.scalar = self._scalar()
        self._advance()
        return node

    def _next_member(self, closer: str, so_far: object) -> bool:
        if so_far and self._text == closer:
            return False
        if so_far and self._text != ",":
            if self._kind == "word" and self._source[self._offset - 1] == '"':
                raise self._broken(JsonFault.INNER_QUOTE())
            raise self._lacking(JsonFault.NO_COMMA, JsonFault.ENDS_BEFORE_COMMA, closer=closer)
        comma = self._offset
        self._advance()
        if so_far and self._text == closer:
            self._report(JsonFault.TRAILING_COMMA(), comma)
        return self._text != closer

    def _pair(self, depth: int) -> tuple[Node, Node]:
        if self._kind not in ("string", "curly", "single"):
            raise self._lacking(JsonFault.NO_KEY, JsonFault.ENDS_BEFORE_KEY)
        key = self._value(depth)
        if self._text != ":":
            raise self._lacking(JsonFault.NO_COLON, JsonFault.ENDS_BEFORE_COLON)
        self._advance()
        return key, self._value(depth)

    def _scalar(self) -> str | float | bool | None:
        text = self._text
        if self._kind in ("curly", "single"):
            return text[1:-1]
        if self._kind == "string":
            try:
                string: str = json.loads(text, strict=False)
                string.encode()
            except ValueError:
                raise self._broken(JsonFault.BAD_ESCAPE()) from None
            return string
        if text in _WORDS:
            return _WORDS[text]
        if len(text) < 400 and _NUMBER.fullmatch(text) and isfinite(float(text)):
            number: float = json.loads(text)
            return number
        if self._kind == "word" and text != '"':
            raise self._broken(JsonFault.BARE_WORD(found=quoted(text)))
        raise self._lacking(JsonFault.NO_VALUE, JsonFault.ENDS_BEFORE_VALUE)
