"""The keys of a JSON object, read forgivingly, with a problem for each value that is wrong."""

import re
from collections.abc import Callable, Iterator, Sequence
from difflib import get_close_matches
from typing import TypeVar

from reforestation.formats.decoding import decode
from reforestation.formats.json_text import Node, parse
from reforestation.formats.problems import ParseResult, Problem, quoted

T = TypeVar("T")
FORMAT = 1
_SYNONYMS = {
    "title": "name",
    "description": "intro",
    "version": "format",
    "map": "board",
    "grid": "board",
    "cards": "hand",
    "moves": "solution",
}


class Fields:
    """Problems, warnings and unknown keys all go into `parsed`."""

    def __init__(self, parsed: ParseResult, root: Node, known: Sequence[str]) -> None:
        self.parsed = parsed
        self.nodes: dict[str, Node] = {}
        first_lines: dict[str, int] = {}
        for key_node, node in root.pairs or ():
            written = str(key_node.scalar)
            key = written.strip().lower()
            if key in first_lines:
                self.fault(
                    key_node,
                    f"the key {quoted(key)} is repeated from line {first_lines[key]}. Keep one.",
                )
                continue
            first_lines[key] = key_node.line
            if key == "$schema" and not node.is_null:
                parsed.extras[key] = node.plain()
            elif key not in known:
                parsed.extras[written] = node.plain()
                parsed.warnings.append(key_node.problem(_unknown(written, known)))
            elif not node.is_null:
                self.nodes[key] = node

    def fault(self, node: Node, text: str) -> None:
        self.parsed.problems.append(node.problem(text))

    def text(self, key: str) -> str:
        node = self.nodes.get(key)
        if node and not isinstance(node.scalar, str):
            self.fault(node, f'"{key}" must be text. Put it in double quotes.')
        return node.scalar.strip() if node and isinstance(node.scalar, str) else ""

    def number(self, key: str, least: int, most: int | None = None) -> int | None:
        if not (node := self.nodes.get(key)):
            return None
        match = re.fullmatch(r"([0-9]{1,300})(\.0*)?", str(node.scalar).strip())
        if match and least <= (number := int(match[1])) <= (number if most is None else most):
            return number
        span = f"{least} or more" if most is None else f"{least} to {most}"
        self.fault(node, f'"{key}" must be a whole number, {span}. Correct it, or leave it out.')
        return None

    def strings(self, key: str, example: str) -> Iterator[tuple[Node, str]]:
        node = self.nodes[key]
        if node.items is None:
            self.fault(node, f'"{key}" must be a list. Write it like {example}.')
        for number, item in enumerate(node.items or (), 1):
            if isinstance(item.scalar, str):
                yield item, item.scalar
            else:
                self.fault(item, f'item {number} of "{key}" must be text, as in {example}.')

    def each(self, key: str, noun: str, example: str, read: Callable[[str], T]) -> list[T] | None:
        """The list's items, or None if any is wrong."""
        before = len(self.parsed.problems)
        values = []
        for item, text in self.strings(key, example):
            try:
                values.append(read(text))
            except ValueError as error:
                self.fault(item, f'unknown {noun} {quoted(text)} in "{key}": {error}.')
        return values if len(self.parsed.problems) == before else None


def read_fields(data: bytes, parsed: ParseResult, known: Sequence[str]) -> Fields | None:
    """None if nothing more can be learnt from the file."""
    text = decode(data)
    if isinstance(text, Problem):
        parsed.problems.append(text)
        return None
    root, problems = parse(text)
    parsed.problems += problems
    if root is None:
        return None
    if root.pairs is None:
        parsed.problems.append(root.problem("the file must be one JSON object. Wrap it in { }."))
        return None
    fields = Fields(parsed, root, known)
    if (version := fields.number("format", 1) or FORMAT) > FORMAT:
        # A later format may use any key in another way, so say nothing of the others.
        parsed.warnings.clear()
        fields.fault(
            fields.nodes["format"],
            f"format {version} is newer than this game reads ({FORMAT}). Update Reforestation.",
        )
        return None
    return fields


def _unknown(key: str, known: Sequence[str]) -> str:
    meant = {name: name for name in known} | {a: b for a, b in _SYNONYMS.items() if b in known}
    nearest = meant[get_close_matches(key.strip().lower()[:40], meant, n=1, cutoff=0)[0]]
    return f'unknown key {quoted(key)}. Did you mean "{nearest}"?'
