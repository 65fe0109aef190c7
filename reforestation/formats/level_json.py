"""Level files. docs/levels.md states the format."""

from collections import Counter
from collections.abc import Mapping

from reforestation.formats.fields import Fields, read_fields, read_object
from reforestation.formats.json_text import Node
from reforestation.formats.problems import ParseResult, Problem, quoted
from reforestation.formats.spelling import TILE_SPELLINGS, USUAL_SYMBOLS
from reforestation.formats.tidy import tidy
from reforestation.formats.versions import Format
from reforestation.reasons.files import KeyFault
from reforestation.rules import (
    MAX_CARDS,
    MAX_SIDE,
    SYMBOLS,
    Card,
    Cell,
    Level,
    Move,
    has_sea,
    has_tile,
)

LEVEL_FORMAT = Format[Node](lambda root: root)  # 2 only adds sea
KEYS = (
    "$schema", "format", "name", "author", "intro", "board", "heights", "hand", "par", "solution",
    "theme", "outro",
)  # fmt: skip
_EXAMPLES = {
    "board": '["..L", "#F."]',
    "heights": '["001", "012"]',
    "hand": '["forest", "lake"]',
    "solution": '["forest:b2", "lake:b2"]',
}
_SPELLING = str.maketrans(USUAL_SYMBOLS)
_LISTED = " ".join("".join(tile.value + row.also for tile, row in TILE_SPELLINGS.items()))
_GRIDS = {"board": SYMBOLS, "heights": "0123"}


def read_level(data: bytes, source: str, default_name: str) -> ParseResult:
    parsed = ParseResult(source)
    root = read_object(data, parsed)
    if not root or not (fields := read_fields(root, parsed, KEYS, LEVEL_FORMAT)):
        return parsed
    for key in ("board", "hand"):
        if key not in fields.nodes:
            parsed.problems.append(Problem(KeyFault.MISSING_KEY(key=key, example=_EXAMPLES[key])))

    board, heights, hand = _grid(fields, "board"), _grid(fields, "heights"), _hand(fields)
    if board and heights and _shape(board) != _shape(heights):
        reason = KeyFault.GRIDS_DIFFER(heights=_shape(heights), board=_shape(board))
        fields.fault(fields.nodes["heights"], reason)
        heights = None
    if board and not has_tile(board):
        fields.fault(fields.nodes["board"], KeyFault.ALL_SEA())
        board = None
    solution = None
    if "solution" in fields.nodes:
        moves = fields.each("solution", KeyFault.UNKNOWN_MOVE, _EXAMPLES["solution"], Move.parse)
        if moves is not None and _within_card_limit(
            fields, "solution", len(moves), KeyFault.TOO_MANY_MOVES
        ):
            solution = tuple(moves)
    name, author, intro = map(fields.text, ("name", "author", "intro"))
    par = fields.number("par", 0, MAX_CARDS)
    theme, outro = fields.theme(), fields.lenient_text("outro")

    if board and hand is not None and (heights or "heights" not in fields.nodes):
        name = name or default_name
        parsed.level = Level(board, hand, heights, name, author, intro, par, solution, theme, outro)
    for found in parsed.problems, parsed.warnings:
        found.sort(key=lambda problem: problem.line or 0)
    return parsed


def _hand(fields: Fields) -> tuple[Card, ...] | None:
    if "hand" not in fields.nodes:
        return None
    cards = fields.each("hand", KeyFault.UNKNOWN_CARD, _EXAMPLES["hand"], Card.parse)
    count = len(fields.nodes["hand"].items or ())
    fits = _within_card_limit(fields, "hand", count, KeyFault.TOO_MANY_CARDS)
    return tuple(cards) if cards is not None and fits else None


def _within_card_limit(fields: Fields, key: str, count: int, too_many: KeyFault) -> bool:
    if count > MAX_CARDS:
        fields.fault(fields.nodes[key], too_many(count=count, most=MAX_CARDS))
    return count <= MAX_CARDS


def _grid(fields: Fields, key: str) -> tuple[str, ...] | None:
    """The rows in their usual spelling, or None if they are absent or wrong."""
    if key not in fields.nodes:
        return None
    before = len(fields.parsed.problems)
    written = [(item, "".join(text.split())) for item, text in fields.strings(key, _EXAMPLES[key])]
    if len(fields.parsed.problems) > before:
        return None
    rows = tuple(text.translate(_SPELLING) for _, text in written)
    widest = max(map(len, rows), default=0)
    if not widest:
        fields.fault(fields.nodes[key], KeyFault.EMPTY_GRID(key=key, example=_EXAMPLES[key]))
    elif widest > MAX_SIDE or len(rows) > MAX_SIDE:
        size = f"{widest}x{len(rows)}"
        fields.fault(fields.nodes[key], KeyFault.GRID_TOO_BIG(key=key, size=size, most=MAX_SIDE))
    else:
        usual = Counter(len(row) for row in rows if row).most_common(1)[0][0]
        for y, (item, text) in enumerate(written):
            _check_row(fields, key, item, y, text, usual)
    return rows if len(fields.parsed.problems) == before else None


def _check_row(fields: Fields, key: str, item: Node, y: int, text: str, width: int) -> None:
    if len(text) != width:
        fields.fault(item, KeyFault.UNEVEN_ROW(row=y + 1, key=key, count=len(text), width=width))
    for symbol in dict.fromkeys(text):
        if symbol.translate(_SPELLING) not in _GRIDS[key]:
            place = {"found": quoted(symbol), "cell": Cell(text.index(symbol), y), "row": y + 1}
            if key == "heights":
                fields.fault(item, KeyFault.UNKNOWN_HEIGHT(**place))
            else:
                fields.fault(item, KeyFault.UNKNOWN_SYMBOL(**place, symbols=_LISTED))


def _shape(rows: tuple[str, ...]) -> str:
    return f"{len(rows[0])}x{len(rows)}"


def level_to_json(level: Level, extras: Mapping[str, object] | None = None) -> str:
    """Tidy JSON, with a row of the board to a line, in the oldest format that can hold it."""
    extras = extras or {}
    known: dict[str, object] = {
        "$schema": extras.get("$schema"),
        "format": 2 if has_sea(level.board) else 1,
        "name": level.name,
        "author": level.author or None,
        "intro": level.intro or None,
        "board": level.board,
        "heights": level.heights,
        "hand": level.hand,
        "par": level.par,
        "solution": None if level.solution is None else list(map(str, level.solution)),
        "theme": level.theme or None,
        "outro": level.outro or None,
    }
    entries = {key: value for key, value in known.items() if value is not None}
    entries |= {key: value for key, value in extras.items() if key not in entries}
    return tidy(entries)
