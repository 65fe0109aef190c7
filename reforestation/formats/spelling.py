"""How each tile and card is written. People's files and codes rely on it, so only add rows."""

from typing import NamedTuple

from reforestation.rules import Card, Cover, Ground, Tile


class Spelling(NamedTuple):
    number: int  # in a share code
    also: str = ""  # symbols that a file may use besides the tile's own, in either case


TILE_SPELLINGS: dict[Tile, Spelling] = {
    Ground.PLAIN: Spelling(0),
    Cover.FOREST: Spelling(1),
    Cover.LAKE: Spelling(2),
    Ground.MOUNTAIN: Spelling(3, also="M"),
    Ground.WILDERNESS: Spelling(4),
    Ground.MEADOW: Spelling(5),
    Cover.FIRE: Spelling(6),
    Ground.SEA: Spelling(7),
}
CARD_NUMBERS = {Card.FOREST: 0, Card.LAKE: 1, Card.RAIN: 2, Card.BEAVER: 3}

# Each symbol that a reader takes, and the one that it stands for.
USUAL_SYMBOLS: dict[str, str] = {
    written: tile.value
    for tile, spelling in TILE_SPELLINGS.items()
    for symbol in tile.value + spelling.also
    for written in (symbol, symbol.swapcase())
}
