"""JSON as people type it, read with the place of every value.

No library gives both those places and the slips that were forgiven, or reads a phone's quotes.
"""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from reforestation.formats.json_tokens import Token, is_strict, number_of, text_of, tokens
from reforestation.formats.long_values import MAX_DEPTH, strict_value_at
from reforestation.formats.problems import Problem, quoted
from reforestation.reasons import Reason
from reforestation.reasons.files import JsonFault, Slip

# The largest board and its heights take 17,000, when each is written as lists of cells.
MOST_TOKENS = 30_000
_LONG_VALUE = 5000  # commas
_WORDS = {"true": True, "false": False, "null": None}
_BARE_KEY = re.compile(r"[\w$][\w$-]*")
# It matches every fence, so that no part of a long one is tried again.
_FENCE = re.compile(r"(?:`[\w`]*+|~~~[\w~]*+)[\s>]*+(?P<opens>(?=[{\[/]))?")
_PART_OF_A_LEVEL = re.compile(
    r"[{}]|[\"'“”]\s*+:|:\s*+\[|\b(board|heights|hand|par|solution|intended)\s*+:", re.IGNORECASE
)
_CHAT_STAMP = re.compile(r"\[\s*+\w")  # as in [12:03], where a list would hold an object


@dataclass(slots=True)
class Node:
    """A value and where it starts. An object's pairs keep their order, and their repeats."""

    line: int
    column: int
    scalar: str | float | bool | None = None
    items: "list[Node] | None" = None
    pairs: "list[tuple[Node, Node]] | None" = None
    long_value: object = None  # a list or an object with too many parts to give each a node

    @property
    def is_null(self) -> bool:
        return all(part is None for part in (self.scalar, self.items, self.pairs, self.long_value))

    def plain(self) -> object:
        """A repeated key is numbered, so that no value is lost."""
        if self.items is not None:
            return [item.plain() for item in self.items]
        if self.pairs is None:
            return self.long_value or self.scalar
        written, times = {key.scalar for key, _value in self.pairs}, Counter[object]()
        entries: dict[object, object] = {}
        for key, value in self.pairs:
            name = key.scalar
            while name in entries or (name in written and name != key.scalar):
                times[key.scalar] += 1
                name = f"{key.scalar} ({times[key.scalar] + 1})"
            entries[name] = value.plain()
        return entries

    def repeated_keys(self) -> "Iterator[tuple[Node, Node]]":
        """Each repeated key at any depth, with the first of its name."""
        firsts: dict[object, Node] = {}
        for key, value in self.pairs or ():
            if (first := firsts.setdefault(key.scalar, key)) is not key:
                yield key, first
            yield from value.repeated_keys()
        for item in self.items or ():
            yield from item.repeated_keys()

    def problem(self, reason: Reason) -> Problem:
        return Problem(reason, self.line)


@dataclass
class ParsedJson:
    """Without a problem it has a value, or several that follow one another."""

    values: list[Node] = field(default_factory=list)
    problem: Problem | None = None
    slips: dict[Slip, Problem] = field(default_factory=dict)  # the first of each kind
    comments: list[str] = field(default_factory=list)  # and any words before or after the JSON


class _Broken(Exception):
    pass


def parse(text: str) -> ParsedJson:
    document = _Parser(text, skims=False).read()
    if document.problem and document.problem.reason.code is JsonFault.TOO_MANY_PARTS:
        return _Parser(text, skims=True).read()
    return document


class _Parser:
    def __init__(self, text: str, skims: bool) -> None:
        """If it `skims`, a key's long value is read whole, which is quick but must be strict."""
        self.document = ParsedJson()
        self._source, self._tokens, self._skims = text, tokens(text), skims
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
        self._token = self._end = Token("end", "", len(text.rstrip()))
        self._tokens_left = MOST_TOKENS
        # Where the first fence just before this token ends, and how many comments came before it.
        self._fence: tuple[int, int] | None = None

    def read(self) -> ParsedJson:
        try:
            self._find_the_start()
            self._read_values()
        except _Broken:
            self.document.values.clear()
        return self.document

    def _find_the_start(self) -> None:
        self._advance()
        stamped = _CHAT_STAMP.match(self._source, self._token.offset) and "{" in self._source
        if stamped or (self._token.text not in ("{", "[") and self._token is not self._end):
            start = self._next_fence(0)
            if start is None and (brace := self._source.find("{")) > 0:
                start = None if _PART_OF_A_LEVEL.search(self._source, 0, brace) else brace
            if start is None:
                raise self._broken(JsonFault.NOT_AN_OBJECT())
            self.document.comments.clear()  # they are among the words that are kept
            self._skip_words(0, start)
        if self._token is self._end:
            self.document.problem = Problem(JsonFault.EMPTY_FILE())
            raise _Broken

    def _read_values(self) -> None:
        while self._token is not self._end:
            if self._token.text not in ("{", "[") or self._is_at_a_later_stamp:
                self._read_last_words()
                return
            self.document.values.append(self._value(0))
            if self._token.text == ",":
                self._slip(Slip.TRAILING_COMMA, self._token.offset)
                self._advance()
            if self._fence:
                after, comments = self._fence
                del self.document.comments[comments:]  # they are among the words that are kept
                following = self._next_fence(after)
                self._skip_words(after, len(self._source) if following is None else following)

    @property
    def _is_at_a_later_stamp(self) -> bool:
        return bool(self.document.values and _CHAT_STAMP.match(self._source, self._token.offset))

    def _read_last_words(self) -> None:
        """Skips words such as a signature, but none that look like more of the level."""
        start = self._token.offset
        if not self.document.values:
            raise self._broken(JsonFault.NOT_AN_OBJECT())
        if _PART_OF_A_LEVEL.search(self._source, start):
            raise self._broken(JsonFault.AFTER_THE_END(found=quoted(self._token.text.strip('"'))))
        self._skip_words(start, len(self._source))

    def _next_fence(self, start: int) -> int | None:
        """Where the next chat's fence that is followed by JSON begins."""
        fences = _FENCE.finditer(self._source, start)
        return next((fence.start() for fence in fences if fence["opens"] is not None), None)

    def _skip_words(self, start: int, end: int) -> None:
        if self._source[start:end].strip():
            self._keep(self._source[start:end])
            self._slip(Slip.WORDS, start)
        self._go_to(end)

    def _go_to(self, offset: int) -> None:
        self._tokens = tokens(self._source, offset)
        self._advance()

    def _keep(self, words: str) -> None:
        if words := words.strip():
            self.document.comments.append(words)

    def _advance(self) -> None:
        self._fence = None
        for token in self._tokens:
            kind, text, offset, slip = self._token = token
            self._tokens_left -= 1
            if self._tokens_left < 0:
                raise self._broken(JsonFault.TOO_MANY_PARTS(most=MOST_TOKENS))
            if slip:
                self._slip(slip, offset)
            if kind in ("text", "mark", "word"):
                return
            if kind == "fence" and not self._fence:
                self._fence = offset + len(text), len(self.document.comments)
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
        if depth > MAX_DEPTH:
            raise self._broken(JsonFault.TOO_DEEP())
        if self._skims and depth == 1 and self._token.text in ("[", "{") and self._skim(node):
            return node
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

    def _skim(self, node: Node) -> bool:
        """Reads a long value whole. False if the value here is short."""
        start = self._token.offset
        if not (found := strict_value_at(self._source, start)):
            raise self._broken(JsonFault.TOO_MANY_PARTS(most=MOST_TOKENS))
        value, end = found
        if self._source.count(",", start, end) < _LONG_VALUE:
            return False
        node.long_value = value
        self._go_to(end)
        return True

    def _bare_item(self) -> Node | None:
        """Reads an item with no quotes, as in a hand of `[forest, lake]`."""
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
