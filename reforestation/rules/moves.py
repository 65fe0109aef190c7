"""Cells, cards and moves, and how they are spelled."""

import re
from enum import StrEnum
from math import floor
from typing import NamedTuple

from reforestation.reasons import BadText
from reforestation.reasons.moves import Misspelling


class Cell(NamedTuple):
    """A position, counted from 0 at the top left. `str` gives its name, such as `b2`."""

    x: int
    y: int

    def __str__(self) -> str:
        return f"{column_name(self.x) or '?'}{self.y + 1}"

    @classmethod
    def at(cls, x: float, y: float) -> "Cell":
        """Under a point of the world. A cell is one unit, and rows run towards -y."""
        return cls(floor(x), floor(-y))

    @classmethod
    def parse(cls, text: str) -> "Cell":
        match = re.fullmatch(r"([a-z]{1,9})\s*([0-9]{1,9})", text.strip().lower())
        if not match:
            raise BadText(Misspelling.CELL())
        column = 0
        for letter in match[1]:
            column = column * 26 + ord(letter) - ord("a") + 1
        return cls(column - 1, int(match[2]) - 1)


def column_name(x: int) -> str:
    name = ""
    while x >= 0:
        name = chr(ord("a") + x % 26) + name
        x = x // 26 - 1
    return name


class Card(StrEnum):
    FOREST = "forest"
    LAKE = "lake"
    RAIN = "rain"
    BEAVER = "beaver"

    @classmethod
    def parse(cls, text: str) -> "Card":
        for card in cls:
            if text.strip().lower() in (card.value, card.value[0]):
                return card
        *others, last = cls
        raise BadText(Misspelling.CARD(others=", ".join(others), last=last))


def parse_cards(text: str) -> list[Card]:
    """Words, or initials that may run together."""
    initials = {card[0] for card in Card}
    words = (w if set(w.lower()) <= initials else [w] for w in text.replace(",", " ").split())
    return [Card.parse(name) for names in words for name in names]


class Move(NamedTuple):
    """A card on a cell. `str` gives its name, such as `forest:b2`."""

    card: Card
    cell: Cell

    def __str__(self) -> str:
        return f"{self.card}:{self.cell}"

    @classmethod
    def parse(cls, text: str) -> "Move":
        card, colon, cell = text.partition(":")
        if not colon:
            raise BadText(Misspelling.MOVE())
        return cls(Card.parse(card), Cell.parse(cell))


Moves = tuple[Move, ...]


def parse_moves(text: str) -> list[Move]:
    """As in text mode, a space may stand for the colon."""
    moves = re.split(r"(?<=[0-9])\s+", text.strip())
    return [Move.parse(move if ":" in move else move.replace(" ", ":", 1)) for move in moves]
