"""Many copies of a board side by side in one integer, so that one settling tries many moves.

Each copy is a lane, with a spare row below it. The rules cannot tell this from one tall board.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from reforestation.rules import CARDS
from reforestation.rules.settling import Covers, Terrain, Tiles, advance, bits
from reforestation.solver.budget import Budget
from reforestation.solver.placements import Counts, MoveSet, Placement, Placements

# Past about this size an integer operation costs as much as doing its lanes one by one.
_MOST_BITS = 1 << 15
_MOST_KEPT = 64


@lru_cache(maxsize=16)
def _side_by_side(terrain: Terrain, span: int, count: int) -> tuple[int, Terrain]:
    copies = ((1 << span * count) - 1) // ((1 << span) - 1)
    return copies, terrain.repeated(copies)


class Lanes:
    """One lane for each of some placements."""

    def __init__(self, terrain: Terrain, plane: int, placements: Sequence[Placement]) -> None:
        self.placements = placements
        self.plane = plane
        self.span = span = plane + terrain.stride
        self.copies, self.terrain = _side_by_side(terrain, span, len(placements))
        self.goal = self.terrain.goal
        self.guards = self.copies << plane
        self.cards = [0] * len(CARDS)
        for lane, placement in enumerate(placements):
            kind, index = divmod(placement, plane)
            self.cards[kind] |= 1 << lane * span + index

    def play_own(self, covers: Covers) -> Covers:
        """Copy a position into every lane, and play each lane's own placement."""
        return advance(self.terrain, Covers(*[mask * self.copies for mask in covers]), self.cards)

    def play_all(self, covers: Covers, placement: Placement) -> Covers:
        kind, index = divmod(placement, self.plane)
        cards = [0] * len(CARDS)
        cards[kind] = self.copies << index
        return advance(self.terrain, covers, cards)

    def clear(self, mask: int) -> int:
        """A guard bit for each lane in which the mask is empty. Any set bit carries into it."""
        return ~(mask + self.guards - self.copies) & self.guards

    def owners(self, guards: int) -> Iterator[Placement]:
        return (self.placements[index // self.span] for index in bits(guards))

    def outcomes(self, played: Covers) -> Iterator[tuple[Placement, Covers]]:
        """Each lane's placement, with that lane's part of what `play_own` gave."""
        masks = zip(*map(self._split, played), strict=True)
        return zip(self.placements, map(Covers._make, masks), strict=True)

    def _split(self, mask: Tiles) -> Iterator[Tiles]:
        board = (1 << self.plane) - 1
        for _ in self.placements:
            yield mask & board
            mask >>= self.span


class LaneBatches:
    """Lanes for a whole set of placements. A large board has too many to keep them all."""

    def __init__(self, terrain: Terrain, plane: int, placements: MoveSet) -> None:
        self._terrain, self._plane, self._every = terrain, plane, list(bits(placements))
        self._size = max(1, _MOST_BITS // (plane + terrain.stride))
        self._starts = range(0, len(self._every), self._size)
        self._kept = list(map(self._from, self._starts[:_MOST_KEPT]))

    @classmethod
    def for_each_kind(
        cls, placements: Placements, counts: Counts, budget: Budget
    ) -> Iterator["LaneBatches"]:
        for moves, count in zip(placements.of_kind, counts, strict=True):
            budget.spend(0)
            yield cls(placements.terrain, placements.plane, moves if count else 0)

    def _from(self, start: int) -> Lanes:
        return Lanes(self._terrain, self._plane, self._every[start : start + self._size])

    def __iter__(self) -> Iterator[Lanes]:
        yield from self._kept
        yield from map(self._from, self._starts[_MOST_KEPT:])
