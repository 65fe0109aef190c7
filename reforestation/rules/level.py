"""A level, as its author wrote it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from textwrap import dedent

from reforestation.reasons import BadText
from reforestation.reasons.moves import Misspelling
from reforestation.rules.moves import Card, Cell, Move, parse_cards, parse_moves
from reforestation.rules.pieces import SEA, SYMBOLS

MAX_SIDE = 64
MAX_CARDS = 32
UNTITLED = "Untitled"
Rows = tuple[str, ...]
Islands = Mapping[str, tuple[Cell, ...]]  # the tiles of each, by its name


@dataclass(frozen=True, slots=True)
class Level:
    """`board` holds the rows before they settle. `heights` is None where all are 0."""

    board: tuple[str, ...]
    hand: tuple[Card, ...]
    heights: tuple[str, ...] | None = None
    name: str = UNTITLED
    author: str = ""
    intro: str = ""
    par: int | None = None
    solution: tuple[Move, ...] | None = None
    theme: str = ""
    outro: str = ""
    intended: tuple[Move, ...] | None = None  # the author's own line, which need not be shortest
    # The next two go wherever the level is saved, and are no part of what it is.
    notes: object = field(default=None, compare=False)
    other_keys: Mapping[str, object] = field(default_factory=dict, compare=False)
    palette: Mapping[str, object] = field(default_factory=dict, hash=False)
    idea: str = ""  # the first hint
    islands: Islands = field(default_factory=dict, hash=False)  # the other tiles are then flats

    def __post_init__(self) -> None:
        # As a script may give them: lists for tuples, and text for cards and moves.
        if type(self.hand) is not tuple or not all(type(card) is Card for card in self.hand):
            cards = parse_cards(self.hand) if isinstance(self.hand, str) else self.hand
            object.__setattr__(self, "hand", tuple(Card.parse(str(card)) for card in cards))
        for key in "board", "heights":
            if type(rows := getattr(self, key)) is not tuple and rows is not None:
                object.__setattr__(self, key, _as_rows(rows))
        for key in "solution", "intended":
            if (moves := getattr(self, key)) is not None:
                object.__setattr__(self, key, _as_moves(moves))
        if self.heights is not None and not "".join(self.heights).strip("0"):
            object.__setattr__(self, "heights", None)


def _as_rows(rows: str | Iterable[Iterable[object]]) -> tuple[str, ...]:
    """A gap or an empty cell stays as a space, which `require_sound_rows` refuses."""
    if not isinstance(rows, str):
        return tuple("".join(str(cell) or " " for cell in row) for row in rows)
    lines = dedent(rows).strip("\r\n").rstrip().splitlines()
    return tuple(map(str.rstrip, lines) if len(lines) > 1 else rows.split())


def _as_moves(moves: str | Iterable[Move | str]) -> tuple[Move, ...]:
    if isinstance(moves, str):
        return tuple(parse_moves(moves)) if moves else ()
    return tuple(Move.parse(move) if isinstance(move, str) else move for move in moves)


def notes_with(notes: object, *more: object) -> object:
    """Notes may be anything, and become a list once there are several."""
    if not more:
        return notes
    earlier = notes if isinstance(notes, list) else [] if notes is None else [notes]
    return [*earlier, *more]


def require_sound_rows(level: Level) -> None:
    """Raises `ValueError` for rows that the rules would misread."""
    widths, heights = set(map(len, level.board)), level.heights
    if len(widths) != 1 or 0 in widths or set("".join(level.board)) - set(SYMBOLS):
        raise BadText(Misspelling.BOARD(symbols=" ".join(SYMBOLS)))
    same_shape = heights and [*map(len, heights)] == [*map(len, level.board)]
    if heights and (not same_shape or set("".join(heights)) - set("0123")):
        raise BadText(Misspelling.HEIGHTS())


def has_tile(rows: Sequence[str]) -> bool:
    return any(row.strip(SEA) for row in rows)


def with_symbol(rows: Sequence[str], cell: Cell, symbol: str) -> tuple[str, ...]:
    row = rows[cell.y]
    return *rows[: cell.y], row[: cell.x] + symbol + row[cell.x + 1 :], *rows[cell.y + 1 :]
