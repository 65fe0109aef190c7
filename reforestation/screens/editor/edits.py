"""Brushes, and the changes that the editor makes to a level."""

from dataclasses import replace

from reforestation.language import _
from reforestation.rules import (
    MAX_CARDS,
    MAX_HEIGHT,
    MAX_SIDE,
    SEA,
    SYMBOLS,
    TILE_OF_SYMBOL,
    Card,
    Cell,
    Level,
    with_symbol,
)
from reforestation.words.pieces import TILE_WORDS
from reforestation.words.play import SLOPES

# Each is a tile's symbol, or the digit of a height.
BRUSHES = SYMBOLS + "".join(map(str, range(MAX_HEIGHT + 1)))


def brush_words(brush: str) -> tuple[str, str, str]:
    """Its name, a short one, and what it is for."""
    if brush.isdigit():
        name = _("Height {height}", height=brush)
        return name, name, _(SLOPES)
    words = TILE_WORDS[TILE_OF_SYMBOL[brush]]
    return _(words.name), _(words.short or words.name), _(words.rule)


def painted(level: Level, cell: Cell, brush: str) -> Level:
    """Sea has no height, so none is left under it to surprise whoever paints land there."""
    heights = level.heights or ("0" * len(level.board[0]),) * len(level.board)
    on_sea = level.board[cell.y][cell.x] == SEA
    if brush.isdigit():
        return level if on_sea else replace(level, heights=with_symbol(heights, cell, brush))
    if on_sea or brush == SEA:
        heights = with_symbol(heights, cell, "0")
    return replace(level, board=with_symbol(level.board, cell, brush), heights=heights)


def resized(level: Level, wider: int, taller: int) -> Level:
    """At the right and at the front."""
    sides = len(level.board[0]) + wider, len(level.board) + taller
    width, height = (min(max(side, 1), MAX_SIDE) for side in sides)

    def fitted(rows: tuple[str, ...], filler: str) -> tuple[str, ...]:
        return tuple(row[:width].ljust(width, filler) for row in (*rows, *[""] * height)[:height])

    heights = level.heights and fitted(level.heights, "0")
    return replace(level, board=fitted(level.board, "."), heights=heights)


def with_cards(level: Level, card: Card, more: int) -> Level:
    """One more or one fewer, at the last of its kind."""
    hand = list(level.hand)
    last = max((at for at, held in enumerate(hand) if held is card), default=len(hand))
    if more > 0 and len(hand) < MAX_CARDS:
        hand.insert(last, card)
    elif more < 0 and card in hand:
        del hand[last]
    return replace(level, hand=tuple(hand))
