"""Moves as numbers: `kind * plane + bit`, so that a set of moves is one integer."""

from reforestation.rules import CARD_RULES, CARDS, Board, Card, Cell, Move
from reforestation.rules.settling import Covers, Tiles, advance, uphill

Placement = int  # one move
MoveSet = int  # a bit for each placement
Line = tuple[Placement, ...]
Counts = tuple[int, ...]  # how many cards of each kind
PositionKey = tuple[Covers, Counts]  # a position, as a key for a table


class Placements:
    def __init__(self, board: Board) -> None:
        self.terrain = terrain = board.terrain
        self.plane = plane = terrain.stride * board.height
        open_to = {card: sum(map(board.mask_of, CARD_RULES[card].grounds)) for card in CARDS}
        if terrain.drops:
            # A lake just above a meadow always spills into it.
            open_to[Card.LAKE] &= ~uphill(terrain.meadow, terrain)
        self.of_kind = [mask << kind * plane for kind, mask in enumerate(open_to.values())]

    def available(self, counts: Counts) -> MoveSet:
        """Every placement worth trying with so many cards of each kind."""
        return sum(mask for mask, count in zip(self.of_kind, counts, strict=True) if count)

    def play(self, covers: Covers, placement: Placement) -> Covers | None:
        """Gives None if the move is refused, or spoils a meadow."""
        kind, index = divmod(placement, self.plane)
        cards = [0] * len(CARDS)
        cards[kind] = 1 << index
        after = advance(self.terrain, covers, cards)
        meadow = self.terrain.meadow
        return None if after == covers or (meadow and meadow & after.any) else after

    def of(self, move: Move) -> Placement:
        card, (x, y) = move
        return CARDS.index(card) * self.plane + y * self.terrain.stride + x

    def tiles(self, placements: MoveSet) -> Tiles:
        """The tiles on which any of the placements goes."""
        tiles = 0
        while placements:
            tiles |= placements & (1 << self.plane) - 1
            placements >>= self.plane
        return tiles

    def move(self, placement: Placement) -> Move:
        kind, index = divmod(placement, self.plane)
        y, x = divmod(index, self.terrain.stride)
        return Move(CARDS[kind], Cell(x, y))


def spend(counts: Counts, kind: int) -> Counts:
    return (*counts[:kind], counts[kind] - 1, *counts[kind + 1 :])


def without(line: Line, *played: Placement) -> Line:
    """The line less one of each placement. Raises `ValueError` if it lacks any."""
    rest = list(line)
    for placement in played:
        rest.remove(placement)
    return tuple(rest)
