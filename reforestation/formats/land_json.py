"""An expedition's land as a file. docs/expeditions.md states the format."""

import re
from difflib import get_close_matches

from reforestation.formats.decoding import visible
from reforestation.formats.fields import (
    NOTES,
    Fields,
    has_key,
    read_fields,
    read_values,
    with_notes_and_other_keys,
)
from reforestation.formats.grids import EXAMPLES, read_grids, read_map
from reforestation.formats.json_text import Node
from reforestation.formats.problems import ParseResult, Problem, Reading, quoted
from reforestation.formats.tidy import tidy
from reforestation.formats.versions import Format
from reforestation.reasons.files import JsonFault, KeyFault, LandFault
from reforestation.rules import MAX_CARDS, SEA, Card, Cell, parse_cards
from reforestation.rules.land import FIRST_DISTRICT, LETTERS, Animal, District, Land
from reforestation.rules.level import Rows

LAND_FORMAT = Format[Node]()
MOST_POINTS = 1_000_000
KEYS = (
    "$schema", "format", "name", "author", "intro", "board", "heights", "map", "districts",
    "targets", "steps", "medals", "theme", "outro", NOTES,
)  # fmt: skip
_DISTRICT_KEYS = "gift", "animal", "brings"
_CARDS = '["forest", "lake"]'
_DISTRICT = f'{{"gift": {_CARDS}, "animal": "duck", "brings": ["lake"]}}'
_EXAMPLES = {**EXAMPLES, "districts": f'{{"a": {_DISTRICT}}}'}


def is_land(root: Node) -> bool:
    """A level with a stray key of a land's is still a level, since it has a hand."""
    marks_of_a_land = has_key(root, "districts") or (
        has_key(root, "map") and has_key(root, "board")
    )
    return marks_of_a_land and not has_key(root, "hand")


def read_land(data: bytes, source: str, default_name: str) -> ParseResult:
    parsed = ParseResult(source)
    if values := read_values(data, parsed):
        read_land_from(values, parsed, default_name)
    return parsed


def read_land_from(values: list[Node], parsed: ParseResult, default_name: str) -> None:
    if len(values) > 1:
        found = quoted("[" if values[1].pairs is None else "{")
        parsed.problems.append(values[1].problem(JsonFault.AFTER_THE_END(found=found)))
    elif fields := read_fields(values[0], parsed, KEYS, LAND_FORMAT):
        parsed.land = _land(fields, default_name)
    for found_in_file in parsed.problems, parsed.warnings, parsed.slips:
        found_in_file.sort(key=lambda problem: problem.line or 0)


def _land(fields: Fields, default_name: str) -> Land | None:
    parsed = fields.parsed
    for key in "board", "map", "districts":
        if key not in fields.nodes:
            parsed.problems.append(Problem(KeyFault.MISSING_KEY(key=key, example=_EXAMPLES[key])))
    grids = read_grids(fields).get(Reading.AS_WRITTEN)
    letters = read_map(fields, grids.board) if grids else None
    districts = _districts(fields) if "districts" in fields.nodes else None
    if letters and districts is not None:
        _match_map_and_districts(fields, letters, districts)
    count = None if parsed.problems else len(districts or ())
    targets, steps = (_numbers(fields, key, count) for key in ("targets", "steps"))
    medals = _numbers(fields, "medals", None)
    if medals is not None and (len(medals) != 2 or medals[0] > medals[1]):
        fields.fault(fields.nodes["medals"], LandFault.NOT_MEDALS())
    name, author, intro = map(fields.text, ("name", "author", "intro"))
    words = name or default_name, author, intro, fields.optional_text("outro"), fields.theme()
    if parsed.problems or not (grids and letters and districts):
        return None
    heights = grids.heights if "".join(grids.heights or ()).strip("0") else None
    listed = tuple(sorted(districts.values()))
    kept = parsed.notes, parsed.other_keys
    return Land(grids.board, letters, listed, heights, targets, steps, *words, medals, *kept)


def _districts(fields: Fields) -> dict[str, District] | None:
    node, districts = fields.nodes["districts"], dict[str, District]()
    if node.pairs is None:
        fields.fault(node, LandFault.NOT_AN_OBJECT(key="districts", example=_EXAMPLES["districts"]))
        return None
    if len(node.pairs) > len(LETTERS):
        fields.fault(node, LandFault.TOO_MANY_DISTRICTS(most=len(LETTERS)))
        return None
    before = len(fields.parsed.problems)
    for key, value in node.pairs:
        letter = visible(str(key.scalar)).strip().lower()
        if len(letter) != 1 or letter not in LETTERS:
            fields.fault(key, LandFault.NOT_A_LETTER(found=quoted(str(key.scalar))))
        elif value.pairs is None:
            fields.fault(value, LandFault.NOT_AN_OBJECT(key=letter, example=_DISTRICT))
        elif letter not in districts:
            fields.parsed.lines[f"district {letter}"] = key.line
            districts[letter] = _district(fields.parsed, letter, value)
        elif all(key is not again for again, _first in node.repeated_keys()):
            first = fields.parsed.lines[f"district {letter}"]
            fields.fault(key, KeyFault.REPEATED_KEY(key=quoted(letter), first=first))
    return districts if len(fields.parsed.problems) == before else None


def _district(parsed: ParseResult, letter: str, node: Node) -> District:
    # A result of its own keeps this object's keys apart from those at the top of the file.
    own = ParseResult(parsed.source, warnings=parsed.warnings, slips=parsed.slips)
    fields = Fields(own, node, _DISTRICT_KEYS)
    district = District(letter, _cards(fields, "gift"), _animal(fields), _cards(fields, "brings"))
    if district.brings and "animal" not in fields.nodes:
        fields.warn(fields.nodes["brings"], LandFault.NOBODY_BRINGS(letter=letter))
    parsed.problems += [problem for problem in own.problems if problem not in parsed.problems]
    parsed.has_inner_extras |= bool(own.other_keys) or own.notes is not None
    return district


def _cards(fields: Fields, key: str) -> tuple[Card, ...]:
    if key not in fields.nodes:
        return ()
    cards = fields.each(key, LandFault.UNKNOWN_CARD, _CARDS, parse_cards) or []
    if len(cards) > MAX_CARDS:
        fields.fault(fields.nodes[key], LandFault.TOO_MANY_CARDS(key=key, most=MAX_CARDS))
    return tuple(cards)


def _animal(fields: Fields) -> Animal | None:
    name, known = visible(fields.text("animal")).lower(), [animal.value for animal in Animal]
    if name in known:
        return Animal(name)
    if name:
        choices = ", ".join(get_close_matches(name[:40], known, 1) or known)
        fault = LandFault.UNKNOWN_ANIMAL(found=quoted(name), animals=choices)
        fields.fault(fields.nodes["animal"], fault)
    return None


def _match_map_and_districts(fields: Fields, letters: Rows, districts: dict[str, District]) -> None:
    first_cells: dict[str, Cell] = {}
    for y, row in enumerate(letters):
        for letter in dict.fromkeys(row.replace(SEA, "")):
            first_cells.setdefault(letter, Cell(row.index(letter), y))
    if FIRST_DISTRICT not in first_cells:
        fields.fault(fields.nodes["map"], LandFault.NO_FIRST_DISTRICT())
    for letter, cell in first_cells.items():
        if letter not in districts:
            fields.fault(fields.nodes["districts"], LandFault.NOT_LISTED(letter=letter, cell=cell))
    for letter in sorted(districts.keys() - first_cells.keys() - {FIRST_DISTRICT}):
        line = fields.parsed.lines[f"district {letter}"]
        fields.parsed.problems.append(Problem(LandFault.NO_TILES(letter=letter), line))


def _numbers(fields: Fields, key: str, count: int | None) -> tuple[int, ...] | None:
    """`count` is the number of districts, if that is known."""
    if key not in fields.nodes or (items := fields.items(key, "[30, 80]")) is None:
        return None
    numbers = []
    for item in items:
        for text in re.split(r"[,;]\s+|\s+", visible(str(item.scalar)).strip()):
            if re.fullmatch(r"[0-9]{1,7}(\.0*)?", text) and float(text) <= MOST_POINTS:
                numbers.append(int(float(text)))
            else:
                fields.fault(item, LandFault.NOT_POINTS(key=key, most=MOST_POINTS))
                return None
    if count is not None and len(numbers) != count:
        fields.fault(
            fields.nodes[key], LandFault.MISCOUNTED(key=key, found=len(numbers), wanted=count)
        )
    return tuple(numbers)


def land_to_document(land: Land) -> dict[str, object]:
    other_keys = dict(land.other_keys)
    districts = {
        letter: {"gift": gift} | ({"animal": animal} if animal else {}) | {"brings": brings}
        for letter, gift, animal, brings in land.districts
    }
    known: dict[str, object] = {
        "$schema": other_keys.pop("$schema", None),
        "format": LAND_FORMAT.version,
        "name": land.name,
        "author": land.author or None,
        "intro": land.intro or None,
        "board": land.board,
        "heights": land.heights,
        "map": land.map,
        "districts": districts,
        "targets": land.targets,
        "steps": land.steps,
        "medals": land.medals,
        "theme": land.theme or None,
        "outro": land.outro or None,
    }
    entries = {key: value for key, value in known.items() if value is not None}
    return with_notes_and_other_keys(entries, land.notes, other_keys)


def land_to_json(land: Land) -> str:
    """Tidy JSON, with a row or a district to a line."""
    return tidy(land_to_document(land))
