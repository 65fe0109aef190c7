"""A level, as its author wrote it."""

from collections.abc import Sequence
from dataclasses import dataclass

from reforestation.rules.moves import Card, Cell, Move
from reforestation.rules.pieces import SEA

MAX_SIDE = 64
MAX_CARDS = 32


@dataclass(frozen=True, slots=True)
class Level:
    """`board` holds the rows before they settle. `heights` is None where all are 0."""

    board: tuple[str, ...]
    hand: tuple[Card, ...]
    heights: tuple[str, ...] | None = None
    name: str = "Untitled"
    author: str = ""
    intro: str = ""
    par: int | None = None
    solution: tuple[Move, ...] | None = None
    theme: str = ""
    outro: str = ""

    def __post_init__(self) -> None:
        if self.heights is not None and not "".join(self.heights).strip("0"):
            object.__setattr__(self, "heights", None)


def has_tile(rows: Sequence[str]) -> bool:
    return any(row.strip(SEA) for row in rows)


def has_sea(rows: Sequence[str]) -> bool:
    return any(SEA in row for row in rows)


def with_symbol(rows: Sequence[str], cell: Cell, symbol: str) -> tuple[str, ...]:
    row = rows[cell.y]
    return *rows[: cell.y], row[: cell.x] + symbol + row[cell.x + 1 :], *rows[cell.y + 1 :]
