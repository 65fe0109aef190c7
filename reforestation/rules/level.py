"""A level, as its author wrote it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from reforestation.reasons import BadText
from reforestation.reasons.moves import Misspelling
from reforestation.rules.moves import Card, Cell, Move, parse_cards, parse_moves
from reforestation.rules.pieces import SEA, SYMBOLS

MAX_SIDE = 64
MAX_CARDS = 32
UNTITLED = "Untitled"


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

    def __post_init__(self) -> None:
        # As a script may give them: lists for tuples, and text for cards and moves.
        if type(self.hand) is not tuple or not all(type(card) is Card for card in self.hand):
            cards = parse_cards(self.hand) if isinstance(self.hand, str) else self.hand
            object.__setattr__(self, "hand", tuple(Card.parse(str(card)) for card in cards))
        for key in "board", "heights":
            if type(rows := getattr(self, key)) is not tuple and rows is not None:
                rows = (
                    rows.split()
                    if isinstance(rows, str)
                    else ("".join(map(str, row)) for row in rows)
                )
                object.__setattr__(self, key, tuple(rows))
        if isinstance(solution := cast(object, self.solution), str):
            object.__setattr__(self, "solution", parse_moves(solution) if solution else ())
        if self.solution is not None:
            moves = (Move.parse(move) if isinstance(move, str) else move for move in self.solution)
            object.__setattr__(self, "solution", tuple(moves))
        if self.heights is not None and not "".join(self.heights).strip("0"):
            object.__setattr__(self, "heights", None)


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


def has_sea(rows: Sequence[str]) -> bool:
    return any(SEA in row for row in rows)


def with_symbol(rows: Sequence[str], cell: Cell, symbol: str) -> tuple[str, ...]:
    row = rows[cell.y]
    return *rows[: cell.y], row[: cell.x] + symbol + row[cell.x + 1 :], *rows[cell.y + 1 :]
