"""A level's `board` and `heights`: rows in a list, in one text, or as lists of cells."""

import json
import re
import unicodedata
from collections import Counter

from reforestation.formats.decoding import visible
from reforestation.formats.fields import Fields
from reforestation.formats.json_text import Node
from reforestation.formats.problems import quoted
from reforestation.formats.spelling import TILE_SPELLINGS, USUAL_SYMBOLS
from reforestation.reasons.files import KeyFault, Slip
from reforestation.rules import MAX_SIDE, SYMBOLS, Cell

EXAMPLES = {"board": '["..L", "#F."]', "heights": '["001", "012"]'}
_SPELLING = str.maketrans(USUAL_SYMBOLS)
_LISTED = " ".join("".join(tile.value + row.also for tile, row in TILE_SPELLINGS.items()))
_ALLOWED = {"board": SYMBOLS, "heights": "0123"}
_ROW_END = re.compile(r"[\n\r\u2028\u2029]+|/ *")
_MOST_SHOWN = 60  # characters of a board, in a warning
Written = list[tuple[Node, str]]


def read_grid(fields: Fields, key: str) -> tuple[str, ...] | None:
    """The rows in their usual spelling, or None if they are absent or wrong."""
    if key not in fields.nodes:
        return None
    node, problems = fields.nodes[key], fields.parsed.problems
    before, spaced = len(problems), _rows_as_written(fields, key)
    if len(problems) > before:
        return None
    written = [(item, "".join(text.split())) for item, text in spaced]
    rows = tuple(text.translate(_SPELLING) for _, text in written)
    widest, texts = max(map(len, rows), default=0), [text for _, text in spaced]
    uneven = any(len(row) != widest for row in rows)
    if not widest:
        fields.fault(node, KeyFault.EMPTY_GRID(key=key, example=EXAMPLES[key]))
    elif widest > MAX_SIDE or len(rows) > MAX_SIDE:
        size = f"{widest}x{len(rows)}"
        fields.fault(node, KeyFault.GRID_TOO_BIG(key=key, size=size, most=MAX_SIDE))
    elif uneven and key == "board" and (_indented(texts) or len(set(map(len, texts))) == 1):
        fields.fault(node, KeyFault.SPACES_AS_SEA())
    else:
        usual = Counter(len(row) for row in rows if row).most_common(1)[0][0]
        for y, (item, text) in enumerate(written):
            _check_row(fields, key, item, y, text, usual)
    if len(problems) > before:
        return None
    if key == "board":
        _doubt(fields, texts, rows)
    return rows


def _rows_as_written(fields: Fields, key: str) -> Written:
    node, written = fields.nodes[key], Written()
    if node.items is None and not isinstance(node.scalar, str):
        fields.fault(node, KeyFault.NOT_A_LIST(key=key, example=EXAMPLES[key]))
        return []
    items = [node] if node.items is None else node.items
    # Among full rows, a stray line break is only a space, as it was to release 1.0.
    texts = [str(item.scalar).strip() for item in items]
    whole_rows = len(set(map(_width, texts))) == 1 and not all(map(_ROW_END.search, texts))
    for number, item in enumerate(items, 1):
        if (text := _row_text(item)) is None:
            fault = KeyFault.ITEM_NOT_A_STRING(number=number, key=key, example=EXAMPLES[key])
            fields.fault(item, fault)
            continue
        # This also undoes a phone's ellipsis, and the wide letters of East Asian keyboards.
        plain = unicodedata.normalize("NFKC", visible(text))
        if plain != text:
            fields.slip(item, Slip.LOOKALIKE())
        lines = [line for line in _ROW_END.split(plain) if line.strip()]
        if not lines or whole_rows:
            lines = [plain]
        if item is node or item.items is not None or len(lines) > 1:
            fields.slip(item, Slip.NOT_A_PLAIN_LIST(key=key, example=EXAMPLES[key]))
        written += [(item, line) for line in lines]
    return written


def _width(row: str) -> int:
    return len("".join(row.split()))


def _row_text(item: Node) -> str | None:
    if item.items is None:
        return item.scalar if isinstance(item.scalar, str) else None
    cells = [str(cell.scalar) for cell in item.items]
    return "".join(cells) if all(len(visible(cell).strip()) == 1 for cell in cells) else None


def _indented(texts: list[str]) -> bool:
    """Unequally, and with no space between symbols to suggest that spaces are only for looks."""
    indents = {len(text) - len(text.lstrip()) for text in texts}
    return len(indents) > 1 and all(len(text.split()) == 1 for text in texts)


def _doubt(fields: Fields, texts: list[str], rows: tuple[str, ...]) -> None:
    """Release 1.0 read these so, and they still are. They were probably meant otherwise."""
    shown = json.dumps(rows)
    shown = shown if len(shown) <= _MOST_SHOWN else f"{shown[:_MOST_SHOWN]} (etc.)"
    groups = [len(group) for group in texts[0].split()]
    if _indented(texts):
        fields.warn(fields.nodes["board"], KeyFault.SPACES_AS_SHAPE(rows=shown))
    elif len(texts) == 1 and len(groups) > 1 and min(groups) == max(groups) > 1:
        fields.warn(fields.nodes["board"], KeyFault.SPACES_AS_ROW_ENDS(rows=shown))


def _check_row(fields: Fields, key: str, item: Node, y: int, text: str, width: int) -> None:
    if len(text) != width:
        fields.fault(item, KeyFault.UNEVEN_ROW(row=y + 1, key=key, count=len(text), width=width))
    for symbol in dict.fromkeys(text):
        if symbol.translate(_SPELLING) not in _ALLOWED[key]:
            place = {"found": quoted(symbol), "cell": Cell(text.index(symbol), y), "row": y + 1}
            if key == "heights":
                fields.fault(item, KeyFault.UNKNOWN_HEIGHT(**place))
            else:
                fields.fault(item, KeyFault.UNKNOWN_SYMBOL(**place, symbols=_LISTED))
