"""Level files. docs/levels.md states the format."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from reforestation.formats.decoding import visible
from reforestation.formats.fields import (
    NOTES,
    Fields,
    has_key,
    read_fields,
    read_values,
    with_notes_and_other_keys,
)
from reforestation.formats.grids import EXAMPLES, read_grids
from reforestation.formats.json_text import Node
from reforestation.formats.land_json import is_land, read_land_from
from reforestation.formats.problems import ParseResult, Problem, Reading, quoted
from reforestation.formats.tidy import tidy
from reforestation.formats.versions import Format
from reforestation.reasons import BadText
from reforestation.reasons.files import FileFault, JsonFault, KeyFault, Slip
from reforestation.rules import MAX_CARDS, Cell, Level, parse_cards
from reforestation.rules.moves import Moves, parse_moves

T = TypeVar("T")
LEVEL_FORMAT = Format[Node](lambda root: root)  # 2 only adds sea
KEYS = (
    "$schema", "format", "name", "author", "intro", "board", "heights", "hand", "par", "solution",
    "intended", "theme", "palette", "idea", "outro", "islands", NOTES,
)  # fmt: skip
_EXAMPLES = {
    **EXAMPLES,
    "hand": '["forest", "lake"]',
    "solution": '["forest:b2", "lake:b2"]',
    "intended": '["forest:b2", "lake:b2"]',
}
_AMBIGUOUS = KeyFault.GAP, KeyFault.GAP_IN_ONE_ROW, KeyFault.REPEATED_KEY


def read_level(data: bytes, source: str, default_name: str) -> ParseResult:
    """A file that turns out to be an expedition's land is read as that, into `as_land`."""
    parsed = ParseResult(source)
    if (values := read_values(data, parsed)) and is_land(values[0]):
        read_land_from(values, parsed, default_name)
        return ParseResult(source, problems=[Problem(FileFault.IS_LAND())], as_land=parsed)
    root = _the_level(values, parsed)
    if not root or not (fields := read_fields(root, parsed, KEYS, LEVEL_FORMAT)):
        return parsed
    for key in ("board", "hand"):
        if key not in fields.nodes:
            parsed.problems.append(Problem(KeyFault.MISSING_KEY(key=key, example=_EXAMPLES[key])))

    grids = read_grids(fields)
    hand = _listed(fields, "hand", KeyFault.UNKNOWN_CARD, KeyFault.TOO_MANY_CARDS, parse_cards)
    solution = _listed(
        fields, "solution", KeyFault.UNKNOWN_MOVE, KeyFault.TOO_MANY_MOVES, parse_moves
    )
    name, author, intro = map(fields.text, ("name", "author", "intro"))
    par, intended = fields.number("par", 0, MAX_CARDS), _intended(fields)
    theme, palette, outro = fields.theme(), fields.palette(), fields.optional_text("outro")

    rest = name or default_name, author, intro, par, solution, theme, outro, intended
    later = palette, fields.optional_text("idea"), _islands(fields)
    levels = {
        reading: Level(board, hand, heights, *rest, parsed.notes, parsed.other_keys, *later)
        for reading, (board, heights) in grids.items()
        if hand is not None
    }
    parsed.level = levels.get(Reading.AS_WRITTEN)
    only_ambiguous = all(problem.reason.code in _AMBIGUOUS for problem in parsed.problems)
    if parsed.problems and only_ambiguous and not fields.repeats_a_key:
        parsed.readings = levels
    for found in parsed.problems, parsed.warnings, parsed.slips:
        found.sort(key=lambda problem: problem.line or 0)
    return parsed


def _the_level(values: list[Node], parsed: ParseResult) -> Node | None:
    """People put levels in a list, or in a list under a key, or one after another."""
    if not values:
        return None
    root = values[0]
    if len(values) == 1 and has_key(root, "board"):
        return root
    holders = [*values, *(value for _, value in root.pairs or ())]
    inside = [*holders, *(item for holder in holders for item in holder.items or ())]
    count = sum(has_key(node, "board") for node in inside)
    if count > 1:
        parsed.problems.append(Problem(FileFault.SEVERAL_LEVELS(count=count)))
    elif len(values) > 1:
        found = quoted("[" if values[1].pairs is None else "{")
        parsed.problems.append(values[1].problem(JsonFault.AFTER_THE_END(found=found)))
    elif root.pairs is not None:
        return root
    elif count and root.items and len(root.items) == 1:
        parsed.slips.append(root.problem(Slip.WRAPPED()))
        return root.items[0]
    else:
        parsed.problems.append(root.problem(JsonFault.NOT_AN_OBJECT()))
    return None


def _listed(
    fields: Fields, key: str, unknown: KeyFault, too_many: KeyFault, read: Callable[[str], list[T]]
) -> tuple[T, ...] | None:
    values = fields.each(key, unknown, _EXAMPLES[key], read) if key in fields.nodes else None
    if values and len(values) > MAX_CARDS:
        fields.fault(fields.nodes[key], too_many(count=len(values), most=MAX_CARDS))
        return None
    return None if values is None else tuple(values)


def _intended(fields: Fields) -> Moves | None:
    problems, slips = fields.parsed.problems, fields.parsed.slips
    before, slips_before = len(problems), len(slips)
    line = _listed(fields, "intended", KeyFault.UNKNOWN_MOVE, KeyFault.TOO_MANY_MOVES, parse_moves)
    if len(problems) > before:
        del problems[before:], slips[slips_before:]
        fields.ignore("intended", KeyFault.IGNORED_INTENDED(example=_EXAMPLES["intended"]))
    return line or None


def _islands(fields: Fields) -> dict[str, tuple[Cell, ...]]:
    if not (node := fields.nodes.get("islands")):
        return {}
    with suppress(BadText):
        if isinstance(written := node.plain(), dict):
            return {name: _cells(cells) for name, cells in written.items()}
    fields.ignore("islands", KeyFault.IGNORED_ISLANDS(example='{"Pebble": "a1 b1 b2"}'))
    return {}


def _cells(written: object) -> tuple[Cell, ...]:
    """From one text, or a list. Raises `BadText`."""
    text = " ".join(map(str, written)) if isinstance(written, list) else str(written)
    return tuple(map(Cell.parse, re.findall(r"[^,;\s]+", visible(text))))


def level_to_json(level: Level) -> str:
    """Tidy JSON, with a row of the board to a line."""
    other_keys = dict(level.other_keys)
    known: dict[str, object] = {
        "$schema": other_keys.pop("$schema", None),
        "format": LEVEL_FORMAT.version,
        "name": level.name,
        "author": level.author or None,
        "intro": level.intro or None,
        "board": level.board,
        "heights": level.heights,
        "hand": level.hand,
        "par": level.par,
        "solution": None if level.solution is None else list(map(str, level.solution)),
        "intended": list(map(str, level.intended)) if level.intended else None,
        "theme": level.theme or None,
        "palette": dict(level.palette) or None,
        "idea": level.idea or None,
        "outro": level.outro or None,
        "islands": {name: " ".join(map(str, at)) for name, at in level.islands.items()} or None,
    }
    entries = {key: value for key, value in known.items() if value is not None}
    return tidy(with_notes_and_other_keys(entries, level.notes, other_keys))
