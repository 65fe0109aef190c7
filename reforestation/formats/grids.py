"""`board`, `heights` and a land's `map`: rows in a list, in one text, or as lists of cells."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reforestation.formats.decoding import plain_characters, visible
from reforestation.formats.fields import Fields
from reforestation.formats.gaps import GAP, cells_of, without_labels
from reforestation.formats.json_text import Node
from reforestation.formats.problems import Reading, quoted
from reforestation.formats.spelling import TILE_SPELLINGS, USUAL_SYMBOLS
from reforestation.reasons.files import KeyFault, LandFault, Slip
from reforestation.rules import MAX_SIDE, SEA, SYMBOLS, Cell, has_tile
from reforestation.rules.land import LETTERS
from reforestation.rules.level import Rows

EXAMPLES = {"board": '["..L", "#F."]', "heights": '["001", "012"]', "map": '["aab", "abb"]'}
_SPELLING = str.maketrans(USUAL_SYMBOLS)
_LISTED = " ".join("".join(tile.value + row.also for tile, row in TILE_SPELLINGS.items()))
_ALLOWED = {"board": SYMBOLS + GAP, "heights": "0123" + SEA + GAP}
_ROW_END = re.compile(r"\r\n|[\n\r\u2028\u2029]|/ ?")
_MOST_CHARACTERS = 50_000


class Grids(NamedTuple):
    board: Rows
    heights: Rows | None


class _Drawn(NamedTuple):
    """Rows in their usual spelling, which may have gaps, and the node that each came from."""

    rows: Rows
    nodes: Sequence[Node]

    def first_gap(self) -> tuple[Node, Cell] | None:
        for y, row in enumerate(self.rows):
            if GAP in row:
                return self.nodes[y], Cell(row.index(GAP), y)
        return None


def read_grids(fields: Fields) -> dict[Reading, Grids]:
    """Each way to read the board and its heights. Gaps are a fault, and have two readings."""
    board, heights = _read_grid(fields, "board"), _read_grid(fields, "heights")
    if not board or (not heights and "heights" in fields.nodes):
        return {}
    if not has_tile(_closed(board.rows)):
        fields.fault(fields.nodes["board"], KeyFault.ALL_SEA())
        return {}
    if gap := board.first_gap():
        fault = KeyFault.GAP if len(board.rows) > 1 else KeyFault.GAP_IN_ONE_ROW
        fields.fault(gap[0], fault(cell=gap[1]))
        return _readings_of_gaps(board.rows, heights.rows if heights else None)
    if not heights:
        return {Reading.AS_WRITTEN: Grids(board.rows, None)}
    if digits := _heights_under(board.rows, heights.rows):
        return {Reading.AS_WRITTEN: Grids(board.rows, digits)}
    _explain_misfit(fields, board.rows, heights)
    return {}


def read_map(fields: Fields, board: Rows) -> Rows | None:
    """Each tile's district, with sea where the board has it. None if it is absent or wrong."""
    if not (drawn := _read_grid(fields, "map")):
        return None
    width, shape = len(board[0]), [*map(len, board)]
    readings = _closed(drawn.rows), tuple(row.ljust(width) for row in drawn.rows)
    if not (rows := next((rows for rows in readings if [*map(len, rows)] == shape), None)):
        fault = LandFault.MAP_DIFFERS(map=_shape(drawn.rows), board=_shape(board))
        fields.fault(fields.nodes["map"], fault)
        return None
    letters = []
    for y, (symbols, row) in enumerate(zip(board, rows, strict=True)):
        pairs = list(zip(symbols, row, strict=True))
        for x, (symbol, letter) in enumerate(pairs):
            if symbol != SEA and letter not in LETTERS:
                fault = LandFault.NO_DISTRICT(found=quoted(letter), cell=Cell(x, y), row=y + 1)
                fields.fault(drawn.nodes[y], fault)
                return None
        letters.append("".join(SEA if symbol == SEA else letter for symbol, letter in pairs))
    return tuple(letters)


def _closed(rows: Rows) -> Rows:
    return tuple(row.replace(GAP, "") for row in rows if row.strip())


def _readings_of_gaps(board: Rows, heights: Rows | None) -> dict[Reading, Grids]:
    width = max(map(len, board))
    boards = {
        Reading.GAPS_ARE_SEA: tuple(row.ljust(width).replace(GAP, SEA) for row in board),
        Reading.GAPS_ARE_NOTHING: _closed(board),
    }
    if heights and [*map(len, _closed(heights))] == [*map(len, _closed(board))]:
        digits_left = iter("".join(_closed(heights)))
        heights = tuple(_spread_like(row, digits_left) for row in board)
    readings = {}
    for reading, rows in boards.items():
        digits = _heights_under(rows, heights) if heights else None
        if len(set(map(len, rows))) == 1 and len(rows[0]) <= MAX_SIDE and (digits or not heights):
            readings[reading] = Grids(rows, digits)
    return readings


def _spread_like(row: str, digits: Iterator[str]) -> str:
    return "".join(GAP if symbol == GAP else next(digits) for symbol in row)


def _heights_under(board: Rows, heights: Rows) -> Rows | None:
    """The heights in the board's shape, or None if a tile has no digit. Sea needs none."""
    width = len(board[0])
    for rows in _closed(heights), tuple(row.ljust(width) for row in heights):
        if [*map(len, rows)] == [*map(len, board)] and not _tile_without_digit(board, rows):
            return tuple(re.sub(f"[{SEA}{GAP}]", "0", row) for row in rows)
    return None


def _tile_without_digit(board: Rows, heights: Rows) -> Cell | None:
    for y, (symbols, digits) in enumerate(zip(board, heights, strict=True)):
        for x, (symbol, digit) in enumerate(zip(symbols, digits, strict=True)):
            if symbol != SEA and not digit.isdigit():
                return Cell(x, y)
    return None


def _explain_misfit(fields: Fields, board: Rows, heights: _Drawn) -> None:
    rows = heights.rows
    if [*map(len, rows)] == [*map(len, board)] and (cell := _tile_without_digit(board, rows)):
        fields.fault(heights.nodes[cell.y], KeyFault.NO_HEIGHT(cell=cell))
    else:
        fault = KeyFault.GRIDS_DIFFER(heights=_shape(rows), board=_shape(board))
        fields.fault(fields.nodes["heights"], fault)


def _shape(rows: Rows) -> str:
    return f"{max(map(len, rows))}x{len(rows)}"


def _read_grid(fields: Fields, key: str) -> _Drawn | None:
    """Gives None if the key is absent or wrong."""
    if key not in fields.nodes:
        return None
    node, problems = fields.nodes[key], fields.parsed.problems
    before, written = len(problems), _rows_as_written(fields, key)
    if len(problems) > before:
        return None
    skipped, texts = 0, [text for _node, text in written]
    if key != "map":  # its first row may well read a, b, c
        skipped, texts = without_labels(texts, key == "heights")
    if texts != [text for _node, text in written]:
        fields.slip(node, Slip.NOT_A_PLAIN_LIST(key=key, example=EXAMPLES[key]))
    rows = tuple(
        row.lower() if key == "map" else row.translate(_SPELLING) for row in cells_of(texts)
    )
    drawn = _Drawn(rows, [item for item, _text in written[skipped:]])
    if not (widest := max(map(len, _closed(rows)), default=0)):
        fields.fault(node, KeyFault.EMPTY_GRID(key=key, example=EXAMPLES[key]))
    elif widest > MAX_SIDE or len(rows) > MAX_SIDE:
        size = f"{widest}x{len(rows)}"
        fields.fault(node, KeyFault.GRID_TOO_BIG(key=key, size=size, most=MAX_SIDE))
    else:
        _check_rows(fields, key, drawn)
    return drawn if len(problems) == before else None


def _rows_as_written(fields: Fields, key: str) -> list[tuple[Node, str]]:
    node, written = fields.nodes[key], list[tuple[Node, str]]()
    items = fields.items(key, EXAMPLES[key], _MOST_CHARACTERS) or []
    for number, item in enumerate(items, 1):
        if (text := _row_text(item)) is None:
            fault = KeyFault.ITEM_NOT_A_STRING(number=number, key=key, example=EXAMPLES[key])
            fields.fault(item, fault)
            continue
        if (plain := plain_characters(text)) != text:
            fields.slip(item, Slip.LOOKALIKE())
        lines = _lines_of(plain)
        if item is node or item.items is not None or len(lines) > 1:
            fields.slip(item, Slip.NOT_A_PLAIN_LIST(key=key, example=EXAMPLES[key]))
        written += [(item, line) for line in lines]
    return written


def _lines_of(text: str) -> list[str]:
    """A blank line between rows is a row of gaps, unless one follows every row."""
    lines = _ROW_END.split(text)
    if not (filled := [at for at, line in enumerate(lines) if line.strip()]):
        return [text]
    lines = lines[filled[0] : filled[-1] + 1]
    if not any(lines[1::2]):
        lines = lines[::2]
    return [line or GAP for line in lines]


def _row_text(item: Node) -> str | None:
    """A list of cells becomes a spreadsheet's row."""
    if item.items is None:
        return item.scalar if isinstance(item.scalar, str) else None
    cells = ["" if cell.is_null else visible(str(cell.scalar)).strip() for cell in item.items]
    return "\t".join(cells) or GAP if all(len(cell) <= 1 for cell in cells) else None


def _check_rows(fields: Fields, key: str, drawn: _Drawn) -> None:
    usual = Counter(len(row) for row in drawn.rows if row).most_common(1)[0][0]
    has_gaps = drawn.first_gap() is not None
    for y, (node, row) in enumerate(zip(drawn.nodes, drawn.rows, strict=True)):
        if len(row) != usual and not has_gaps:
            fields.fault(node, KeyFault.UNEVEN_ROW(row=y + 1, key=key, count=len(row), width=usual))
        # A map may have anything under sea, so `read_map` checks its letters.
        for symbol in dict.fromkeys(row) if key in _ALLOWED else ():
            if symbol not in _ALLOWED[key]:
                place = {"found": quoted(symbol), "cell": Cell(row.index(symbol), y), "row": y + 1}
                if key == "heights":
                    fields.fault(node, KeyFault.UNKNOWN_HEIGHT(**place))
                else:
                    fields.fault(node, KeyFault.UNKNOWN_SYMBOL(**place, symbols=_LISTED))
