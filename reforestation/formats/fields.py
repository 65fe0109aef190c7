"""The keys of a JSON object, read forgivingly, with a problem for each value that is wrong."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import TypeVar

from reforestation.formats.decoding import decode, visible
from reforestation.formats.json_text import Node, parse
from reforestation.formats.problems import MOST_SHOWN, ParseResult, Problem, quoted
from reforestation.formats.theme_names import theme_warnings
from reforestation.formats.versions import Format
from reforestation.reasons import BadText, Code, Reason
from reforestation.reasons.files import FileFault, KeyFault, Slip
from reforestation.resources.palettes import COLOUR_KEYS, TREES, Palette, key_of, value_of
from reforestation.rules import notes_with

T = TypeVar("T")
NOTES = "notes"
_LONGEST_LIST = 5000  # characters
_SYNONYMS = {
    "title": "name",
    "description": "intro",
    "version": "format",
    "map": "board",
    "grid": "board",
    "cards": "hand",
    "moves": "solution",
    "biome": "theme",
    "rows": "board",
    "tiles": "board",
    "deck": "hand",
    "elevation": "heights",
    "colours": "palette",
    "colors": "palette",
    "comment": NOTES,
}


class Fields:
    """Problems, warnings and unknown keys all go into `parsed`."""

    def __init__(self, parsed: ParseResult, root: Node, known: Sequence[str]) -> None:
        self.parsed = parsed
        self.nodes: dict[str, Node] = {}
        self.repeats_a_key = False  # at the top, where only the first can count
        first_lines: dict[str, int] = {}
        for key_node, node in root.pairs or ():
            written, key = str(key_node.scalar), _key(key_node)
            if key in first_lines:
                self.fault(key_node, KeyFault.REPEATED_KEY(key=quoted(key), first=first_lines[key]))
                self.repeats_a_key = True
                continue
            first_lines[key] = parsed.lines[key] = key_node.line
            for again, first in node.repeated_keys():
                name = quoted(str(again.scalar))
                self.fault(again, KeyFault.REPEATED_KEY(key=name, first=first.line))
            if key == "$schema" and not node.is_null:
                parsed.other_keys[key] = node.plain()
            elif key == NOTES:
                comments = parsed.notes if isinstance(parsed.notes, list) else ()
                parsed.notes = notes_with(node.plain(), *comments)
            elif key not in known:
                parsed.other_keys[written] = node.plain()
                # Finding the nearest key is slow, and later warnings are only counted.
                to_suggest = known if len(parsed.warnings) < MOST_SHOWN else ()
                self.warn(key_node, _unknown(written, to_suggest))
            elif not node.is_null:
                self.nodes[key] = node

    def fault(self, node: Node, reason: Reason) -> None:
        self.parsed.problems.append(node.problem(reason))

    def warn(self, node: Node, reason: Reason) -> None:
        self.parsed.warnings.append(node.problem(reason))

    def slip(self, node: Node, reason: Reason) -> None:
        if all(earlier.reason != reason for earlier in self.parsed.slips):
            self.parsed.slips.append(node.problem(reason))

    def text(self, key: str) -> str:
        node = self.nodes.get(key)
        if node and not isinstance(node.scalar, str):
            self.fault(node, KeyFault.NOT_A_STRING(key=key))
        return node.scalar.strip() if node and isinstance(node.scalar, str) else ""

    def ignore(self, key: str, why: Reason) -> None:
        """Warns of a wrong value that the level plays without. Saving keeps the value."""
        self.warn(self.nodes[key], why)
        self.parsed.other_keys[key] = self.nodes.pop(key).plain()

    def optional_text(self, key: str) -> str:
        if key in self.nodes and not isinstance(self.nodes[key].scalar, str):
            self.ignore(key, KeyFault.IGNORED_TEXT(key=key))
        return self.text(key)

    def theme(self) -> str:
        if written := visible(self.optional_text("theme")):
            self.parsed.warnings += theme_warnings(written, self.nodes["theme"].line)
        return written

    def palette(self) -> Palette:
        """Entries that are wrong are warned of, and kept."""
        if (node := self.nodes.get("palette")) and not isinstance(node.plain(), dict):
            self.ignore("palette", KeyFault.IGNORED_PALETTE(example='{"water": "#2F9CF2"}'))
        if not (node := self.nodes.get("palette")) or not isinstance(written := node.plain(), dict):
            return {}
        keys = *COLOUR_KEYS, TREES
        for name, value in written.items():
            where = next((key for key, _ in node.pairs or () if key.scalar == name), node)
            if key_of(name) not in keys:
                self.warn(where, KeyFault.UNKNOWN_COLOUR(found=quoted(name), keys=", ".join(keys)))
            elif not value_of(key_of(name), value):
                self.warn(where, KeyFault.NOT_A_COLOUR(found=quoted(name), example='"#2F9CF2"'))
            if len(self.parsed.warnings) > MOST_SHOWN:
                break
        return written

    def number(self, key: str, least: int, most: int | None = None) -> int | None:
        if not (node := self.nodes.get(key)):
            return None
        match = re.fullmatch(r"([0-9]{1,300})(\.0*)?", visible(str(node.scalar)).strip())
        if match and least <= (number := int(match[1])) <= (number if most is None else most):
            return number
        if most is None:
            self.fault(node, KeyFault.TOO_SMALL(key=key, least=least))
        else:
            self.fault(node, KeyFault.OUT_OF_RANGE(key=key, least=least, most=most))
        return None

    def items(self, key: str, example: str, longest: int = _LONGEST_LIST) -> list[Node] | None:
        """A list's items, or one text. Anything else is a fault, and gives None."""
        node = self.nodes[key]
        items = [node] if node.items is None else node.items
        if node.long_value or sum(len(str(item.scalar or "")) for item in items) > longest:
            self.fault(node, KeyFault.FAR_TOO_LONG(key=key))
        elif node.items is None and not isinstance(node.scalar, str):
            self.fault(node, KeyFault.NOT_A_LIST(key=key, example=example))
        else:
            return items
        return None

    def each(
        self, key: str, unknown: Code, example: str, read: Callable[[str], list[T]]
    ) -> list[T] | None:
        """What a list's items say, or one text's. None if any is wrong."""
        node, before, values = self.nodes[key], len(self.parsed.problems), list[T]()
        if (items := self.items(key, example)) is None:
            return None
        for number, item in enumerate(items, 1):
            if not isinstance(item.scalar, str):
                fault = KeyFault.ITEM_NOT_A_STRING(number=number, key=key, example=example)
                self.fault(item, fault)
                continue
            if (text := visible(item.scalar)) != item.scalar:
                self.slip(item, Slip.LOOKALIKE())
            for part in filter(str.strip, re.split(r"[,;]", text)):
                try:
                    values += read(part.strip())
                except BadText as error:
                    found = quoted(part.strip())
                    self.fault(item, unknown(found=found, key=key, spelling=error.reason))
        if node.items is None or len(values) != len(items):
            self.slip(node, Slip.NOT_A_PLAIN_LIST(key=key, example=example))
        return values if len(self.parsed.problems) == before else None


def read_values(data: bytes, parsed: ParseResult) -> list[Node]:
    """The values at the top of the file, or none if nothing more can be learnt from it."""
    found = decode(data)
    if isinstance(found, Problem):
        parsed.problems.append(found)
        return []
    document, parsed.is_json = parse(found.text), True
    parsed.problems += filter(None, [document.problem])
    if found.code_page:
        parsed.code_page = found.code_page
        parsed.warnings.append(Problem(FileFault.NOT_UNICODE(page=found.code_page)))
    parsed.slips += document.slips.values()
    if document.comments:
        parsed.notes, parsed.has_comments = document.comments, True
    return document.values


def has_key(root: Node, key: str) -> bool:
    return any(_key(name) == key for name, _ in root.pairs or ())


def read_fields(
    root: Node, parsed: ParseResult, known: Sequence[str], kind: Format[Node]
) -> Fields | None:
    """Gives None if the file's format is newer than ours."""
    pairs = root.pairs or []
    # The version comes first: a later format may use any other key in another way.
    stated = replace(root, pairs=[pair for pair in pairs if _key(pair[0]) == "format"])
    header = Fields(parsed, stated, known)
    if (version := header.number("format", 1) or 1) > kind.version:
        newer = KeyFault.NEWER_FORMAT(version=version, newest=kind.version)
        header.fault(header.nodes["format"], newer)
        return None
    root.pairs = [pair for pair in pairs if _key(pair[0]) != "format"]
    return Fields(parsed, kind.upgraded(root, version), known)


def _key(node: Node) -> str:
    return visible(str(node.scalar)).strip().lower()


def _unknown(key: str, known: Sequence[str]) -> Reason:
    meant = {a: b for a, b in _SYNONYMS.items() if b in known} | {name: name for name in known}
    for nearest in get_close_matches(key.strip().lower()[:40], meant, n=1, cutoff=0.7):
        return KeyFault.UNKNOWN_KEY(key=quoted(key), nearest=meant[nearest])
    return KeyFault.UNUSED_KEY(key=quoted(key))


def with_notes_and_other_keys(
    entries: Mapping[str, object], notes: object, other_keys: Mapping[str, object]
) -> dict[str, object]:
    """All that is saved. An unreadable value, whose key now has another, becomes a note."""
    taken = {key: value for key, value in other_keys.items() if key in entries}
    notes = notes_with(notes, *({key: value} for key, value in taken.items()))
    free = {key: value for key, value in other_keys.items() if key not in taken}
    return {**entries, **({} if notes is None else {NOTES: notes}), **free}
