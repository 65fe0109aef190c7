"""Every kind of tile and card, and what the rules say of each. `settling` says what they do."""

from enum import Enum
from typing import NamedTuple

from reforestation.reasons.moves import Refusal
from reforestation.rules.moves import Card


class Ground(Enum):
    PLAIN = "."
    WILDERNESS = "w"
    MEADOW = "o"
    MOUNTAIN = "#"
    SEA = "~"  # off the board


class Cover(Enum):
    """The members are in the order of the masks in `Covers`."""

    FOREST = "F"
    LAKE = "L"
    FIRE = "x"


# What a level file can put in a cell: a bare ground, or a cover on plain ground.
Tile = Ground | Cover


class TileRule(NamedTuple):
    """The flags say which of the `Terrain` masks hold it."""

    on_board: bool = True
    land: bool = True
    plain: bool = False
    meadow: bool = False
    refusal: Refusal | None = None  # for a card that may not go on it

    @property
    def grounds(self) -> tuple[bool, ...]:
        return self.on_board, self.land, self.plain, self.meadow


class CardRule(NamedTuple):
    not_held: Refusal
    no_change: Refusal
    grounds: tuple[Ground, ...] = (Ground.PLAIN,)  # those that it may go on
    over_any_cover: bool = False
    needs: tuple[Cover, Refusal] | None = None


TILE_RULES: dict[Tile, TileRule] = {
    Ground.PLAIN: TileRule(plain=True),
    Cover.FOREST: TileRule(plain=True),
    Cover.LAKE: TileRule(plain=True),
    Ground.MOUNTAIN: TileRule(land=False, refusal=Refusal.ON_MOUNTAIN),
    Ground.WILDERNESS: TileRule(refusal=Refusal.ON_WILDERNESS),
    Ground.MEADOW: TileRule(meadow=True, refusal=Refusal.ON_MEADOW),
    Cover.FIRE: TileRule(plain=True, refusal=Refusal.ON_FIRE),
    Ground.SEA: TileRule(on_board=False, land=False, refusal=Refusal.ON_SEA),
}
CARD_RULES = {
    Card.FOREST: CardRule(Refusal.NO_FOREST_CARD, Refusal.ALREADY_FOREST),
    Card.LAKE: CardRule(Refusal.NO_LAKE_CARD, Refusal.ALREADY_LAKE),
    Card.RAIN: CardRule(
        Refusal.NO_RAIN_CARD,
        Refusal.NOTHING_TO_WATER,
        tuple(ground for ground in Ground if TILE_RULES[ground].on_board),
        over_any_cover=True,
    ),
    Card.BEAVER: CardRule(
        Refusal.NO_BEAVER_CARD, Refusal.NOTHING_TO_FLOOD, needs=(Cover.LAKE, Refusal.NOT_ON_LAKE)
    ),
}
TILE_OF_SYMBOL: dict[str, Tile] = {tile.value: tile for tile in TILE_RULES}
SYMBOLS = "".join(TILE_OF_SYMBOL)
SEA = Ground.SEA.value
CARDS = tuple(Card)  # in the order of the masks that `advance` takes


def card_masks(card: Card, tiles: int) -> list[int]:
    """One card on some tiles, as `advance` takes it."""
    return [tiles if each is card else 0 for each in CARDS]


def card_counts(hand: tuple[Card, ...]) -> tuple[int, ...]:
    return tuple(map(hand.count, CARDS))
