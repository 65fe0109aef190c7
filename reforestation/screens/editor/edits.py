"""The brushes, and changes to the hand and the intended line."""

from dataclasses import replace

from reforestation.language import _
from reforestation.rules import MAX_CARDS, MAX_HEIGHT, SYMBOLS, TILE_OF_SYMBOL, Card, Level, Move
from reforestation.words.pieces import TILE_WORDS
from reforestation.words.play import SLOPES

# Each is a tile's symbol, or the digit of a height.
BRUSHES = SYMBOLS + "".join(map(str, range(MAX_HEIGHT + 1)))


def brush_words(brush: str) -> tuple[str, str, str]:
    """A brush's name, a short one, and what it is for."""
    if brush.isdigit():
        name = _("Height {height}", height=brush)
        return name, name, _(SLOPES)
    words = TILE_WORDS[TILE_OF_SYMBOL[brush]]
    return _(words.name), _(words.short or words.name), _(words.rule)


def with_cards(level: Level, card: Card, more: int) -> Level:
    """The level with one more of a card or one fewer, at the last of its kind in the hand."""
    hand = list(level.hand)
    last = max((at for at, held in enumerate(hand) if held is card), default=len(hand))
    if more > 0 and len(hand) < MAX_CARDS:
        hand.insert(last, card)
    elif more < 0 and card in hand:
        del hand[last]
    return replace(level, hand=tuple(hand))


def with_move(level: Level, move: Move) -> Level:
    """One more move in the intended line. The hand gains the card, if it has too few."""
    line = (*(level.intended or ()), move)[:MAX_CARDS]
    if sum(card is move.card for card, _cell in line) > level.hand.count(move.card):
        level = with_cards(level, move.card, 1)
    return replace(level, intended=line)
