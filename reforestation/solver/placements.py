"""Moves as numbers: `kind * plane + bit`, so that a set of moves is one integer."""

from reforestation.rules.board import Board
from reforestation.rules.game import CARDS
from reforestation.rules.moves import Cell, Move
from reforestation.rules.settling import Covers, advance, uphill


class Placements:
    def __init__(self, board: Board) -> None:
        self.terrain = terrain = board.terrain
        self.plane = plane = terrain.stride * board.height
        tiles = ((1 << plane) - 1) // ((1 << terrain.stride) - 1) * ((1 << board.width) - 1)
        # A lake just above a meadow always spills into it.
        diggable = terrain.plain & ~(uphill(terrain.meadow, terrain) if terrain.drops else 0)
        self.of_kind = [
            mask << kind * plane
            for kind, mask in enumerate((terrain.plain, diggable, tiles, terrain.plain))
        ]

    def available(self, counts: tuple[int, ...]) -> int:
        """Every placement worth trying with so many cards of each kind."""
        return sum(mask for mask, count in zip(self.of_kind, counts, strict=True) if count)

    def play(self, covers: Covers, placement: int) -> Covers | None:
        """None if the move is refused, or spoils a meadow."""
        kind, index = divmod(placement, self.plane)
        cards = [0, 0, 0, 0]
        cards[kind] = 1 << index
        after = advance(self.terrain, covers, cards[0], cards[1], cards[2], cards[3])
        if after == covers or self.terrain.meadow & (after[0] | after[1] | after[2]):
            return None
        return after

    def move(self, placement: int) -> Move:
        kind, index = divmod(placement, self.plane)
        y, x = divmod(index, self.terrain.stride)
        return Move(CARDS[kind], Cell(x, y))


def spend(counts: tuple[int, ...], kind: int) -> tuple[int, ...]:
    return (*counts[:kind], counts[kind] - 1, *counts[kind + 1 :])
