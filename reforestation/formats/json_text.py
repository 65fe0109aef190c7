"""JSON as people type it, read with the place of every value.

No library gives both those places and the slips that were forgiven, or reads a phone's quotes.
"""

import re
from bisect import bisect_right
from dataclasses import dataclass, field

from reforestation.formats.json_tokens import Token, is_strict, number_of, text_of, tokens
from reforestation.formats.problems import Problem, quoted
from reforestation.reasons import Reason
from reforestation.reasons.files import JsonFault, Slip

_MAX_DEPTH = 40
_WORDS = {"true": True, "false": False, "null": None}
_BARE_KEY = re.compile(r"[\w$][\w$-]*")
_FENCED = re.compile(r"(?:`[\w`]*+|~~~[\w~]*+)[\s>]*+[{\[/]")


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


@dataclass
class Document:
    """Without a problem it has a value, or several that follow one another."""

    values: list[Node] = field(default_factory=list)
    problem: Problem | None = None
    slips: dict[Slip, Problem] = field(default_factory=dict)  # the first of each kind
    comments: list[str] = field(default_factory=list)  # and any words round a chat's fence


class _Broken(Exception):
    pass


def parse(text: str) -> Document:
    parser = _Parser(text)
    try:
        parser.read_all()
    except _Broken:
        parser.document.values.clear()
    return parser.document


class _Parser:
    def __init__(self, text: str) -> None:
        self.document = Document()
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
        self._source, self._tokens = text, tokens(text)
        self._token = self._end = Token("end", "", len(text.rstrip()))
        self._fence_end: int | None = None  # of the first fence just before this token

    def read_all(self) -> None:
        self._advance()
        if self._token.text not in ("{", "[") and self._fence_end is None:
            self._skip_to_a_fence(0)
        if self._token is self._end:
            self.document.problem = Problem(JsonFault.EMPTY_FILE())
            return
        if self._token.text not in ("{", "["):
            raise self._broken(JsonFault.NOT_AN_OBJECT())
        while self._token is not self._end:
            if self._token.text not in ("{", "["):
                raise self._broken(JsonFault.AFTER_THE_END(found=quoted(self._token.text)))
            self.document.values.append(self._value(0))
            if self._token.text == ",":
                self._slip(Slip.TRAILING_COMMA, self._token.offset)
                self._advance()
            if (after := self._fence_end) is not None and not self._skip_to_a_fence(after):
                self._keep(self._source[after:])
                return

    def _skip_to_a_fence(self, start: int) -> bool:
        if fence := _FENCED.search(self._source, start):
            self._keep(self._source[start : fence.start()])
            self._tokens = tokens(self._source, fence.start())
            self._advance()
        return bool(fence)

    def _keep(self, words: str) -> None:
        if (words := words.strip()) and words not in self.document.comments[-3:]:
            self.document.comments.append(words)

    def _advance(self) -> None:
        self._fence_end = None
        for token in self._tokens:
            kind, text, offset, slip = self._token = token
            if slip:
                self._slip(slip, offset)
            if kind in ("text", "mark", "word"):
                return
            if kind == "fence" and self._fence_end is None:
                self._fence_end = offset + len(text)
            elif kind == "comment":
                self._keep(re.sub(r"\A(//|#|/\*)|\*/\Z", "", text))
        self._token = self._end

    def _place(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def _slip(self, slip: Slip, offset: int) -> None:
        if slip not in self.document.slips:
            self.document.slips[slip] = Problem(slip(), *self._place(offset))

    def _broken(self, reason: Reason) -> _Broken:
        self.document.problem = Problem(reason, *self._place(self._token.offset))
        return _Broken()

    def _lacking(self, here: JsonFault, at_the_end: JsonFault, **fields: str) -> _Broken:
        kind, text, _offset, _slip = self._token
        if kind == "end":
            return self._broken(at_the_end(**fields))
        if kind == "word" and text[0] in "\"'“‘„":
            return self._broken(JsonFault.OPEN_QUOTE())
        return self._broken(here(found=quoted(text.strip('"')), **fields))

    def _value(self, depth: int) -> Node:
        node = Node(*self._place(self._token.offset))
        if depth > _MAX_DEPTH:
            raise self._broken(JsonFault.TOO_DEEP())
        if self._token.text == "[":
            node.items = []
            while self._next_member("]", node.items):
                node.items.append(self._bare_item() or self._value(depth + 1))
        elif self._token.text == "{":
            node.pairs = []
            while self._next_member("}", node.pairs):
                node.pairs.append(self._pair(depth + 1))
        else:
            node.scalar = self._scalar()
        self._advance()
        return node

    def _bare_item(self) -> Node | None:
        """As in a hand of `[forest, lake]`."""
        kind, text, offset, _slip = self._token
        if kind != "word" or not text.isalpha() or text in (*_WORDS, "NaN", "Infinity"):
            return None
        self._slip(Slip.LOOSE_VALUE, offset)
        self._advance()
        return Node(*self._place(offset), text)

    def _next_member(self, closer: str, so_far: object) -> bool:
        kind, text, offset, _slip = self._token
        if so_far and text == closer:
            return False
        if so_far and text != ",":
            if kind == "word" and self._source[offset - 1] == '"':
                raise self._broken(JsonFault.INNER_QUOTE())
            raise self._lacking(JsonFault.NO_COMMA, JsonFault.ENDS_BEFORE_COMMA, closer=closer)
        self._advance()
        if so_far and self._token.text == closer:
            self._slip(Slip.TRAILING_COMMA, offset)
        return self._token.text != closer

    def _pair(self, depth: int) -> tuple[Node, Node]:
        kind, text, offset, _slip = self._token
        if kind == "word" and _BARE_KEY.fullmatch(text):
            key = Node(*self._place(offset), text)
            self._slip(Slip.BARE_KEY, offset)
            self._advance()
        elif kind == "text":
            key = self._value(depth)
        else:
            raise self._lacking(JsonFault.NO_KEY, JsonFault.ENDS_BEFORE_KEY)
        if self._token.text != ":":
            raise self._lacking(JsonFault.NO_COLON, JsonFault.ENDS_BEFORE_COLON)
        self._advance()
        return key, self._value(depth)

    def _scalar(self) -> str | float | bool | None:
        token = self._token
        if token.text in _WORDS:
            return _WORDS[token.text]
        value: str | float | None = None
        if token.kind == "text":
            try:
                value = text_of(token)
            except ValueError:
                raise self._broken(JsonFault.BAD_ESCAPE()) from None
        elif token.kind == "word" and token.text[0] not in "\"'“‘„":
            if (value := number_of(token.text)) is None:
                raise self._broken(JsonFault.BARE_WORD(found=quoted(token.text)))
        else:
            raise self._lacking(JsonFault.NO_VALUE, JsonFault.ENDS_BEFORE_VALUE)
        if not token.slip and not is_strict(token):
            self._slip(Slip.LOOSE_VALUE, token.offset)
        return value
