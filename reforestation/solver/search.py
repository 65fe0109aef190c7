"""Cover, then order: find the wins of exactly so many cards, given that no fewer can win.

A node is a real position, some placements that are promised but not yet played, and a number of
cards still free. While the promises lose the relaxed game, branch on what it needs. Once they win
it, play them for real, with the free cards anywhere among them.
"""

from operator import itemgetter

from reforestation.rules import State
from reforestation.rules.pieces import card_counts
from reforestation.rules.settling import Covers, Tiles, bits
from reforestation.solver.budget import Budget, table_room
from reforestation.solver.lanes import LaneBatches
from reforestation.solver.placements import Counts, Line, MoveSet, Placements, spend
from reforestation.solver.relaxed import Reach, Relaxed

# How many placements would do, which they are, and for what tile. A plain tuple is quickest.
OpenNeed = tuple[int, MoveSet, Tiles]


class _Enough(Exception):
    pass


class Search:
    def __init__(self, state: State, budget: Budget, most: int) -> None:
        self.placements = Placements(state.board)
        # One winning order for each set of moves.
        self.wins: dict[Line, Line] = {}
        self._terrain, self._plane = state.board.terrain, self.placements.plane
        self._goal = self._terrain.goal
        self._start = state.board.covers
        self._counts = card_counts(state.hand)
        self._budget, self._most = budget, most
        self._lanes: dict[MoveSet, LaneBatches] = {}
        self._room = table_room(7 * self._plane)
        # Only to save work, so it may be forgotten when it is full.
        self._seen: set[tuple[Covers, Line, Line, MoveSet]] = set()
        self._deferred: list[tuple[int, Line, Counts, MoveSet]] | None = None

    def run(self, cards: int) -> bool:
        """Fill `wins`. False if it stopped early because it had `most` of them."""
        self._seen.clear()
        # Trying a free card everywhere is the slow part, so it waits until all else has failed.
        deferred = self._deferred = []
        available = self.placements.available(self._counts)
        try:
            self._enter(self._start, (), (), cards, self._counts, available)
            self._deferred = None
            for free, promised, counts, allowed in sorted(deferred, key=itemgetter(0)):
                self._order(self._start, (), promised, free, counts, allowed)
            if len(deferred) == self._room:  # there may have been more, so go round for those
                deferred.clear()
                self._seen.clear()
                self._enter(self._start, (), (), cards, self._counts, available)
        except _Enough:
            return False
        return True

    def _enter(
        self,
        covers: Covers,
        played: Line,
        promised: Line,
        free: int,
        counts: Counts,
        allowed: MoveSet,
    ) -> None:
        key = covers, tuple(sorted(played)), promised, allowed if free else 0
        if key in self._seen:
            return
        if len(self._seen) >= self._room:
            self._seen.clear()
        self._seen.add(key)
        if not free and len(promised) < 3:
            self._order(covers, played, promised, 0, counts, allowed)
            return
        game = Relaxed(self._terrain, self._plane, covers)
        reach = game.place(game.start, promised)
        self._cover(game, reach, [], covers, played, promised, free, counts, allowed)

    def _cover(
        self,
        game: Relaxed,
        reach: Reach,
        needs: list[OpenNeed],
        covers: Covers,
        played: Line,
        promised: Line,
        free: int,
        counts: Counts,
        allowed: MoveSet,
    ) -> None:
        """`needs` are those of the parent that the newest promise did not meet."""
        self._budget.spend()
        wanting = game.wanting(reach)
        if not wanting:
            if free and self._deferred is not None:
                if len(self._deferred) < self._room:
                    self._deferred.append((free, promised, counts, allowed))
            elif free or played or not game.clash(promised, self._budget):
                self._order(covers, played, promised, free, counts, allowed)
            return
        choices = self._fewest_choices(game, reach, wanting, needs, free, allowed) if free else 0

        for placement in bits(choices):
            self._budget.spend(0)
            bit = 1 << placement
            kind = placement // self._plane
            left = allowed if counts[kind] > 1 else allowed & ~self.placements.of_kind[kind]
            unmet = [] if free == 1 else _unmet(needs, bit, left, free - 1)
            if unmet is not None:
                more = tuple(sorted((*promised, placement)))
                further, fewer = game.place(reach, (placement,)), spend(counts, kind)
                self._cover(game, further, unmet, covers, played, more, free - 1, fewer, left)
            # Later branches ban this one, so that each set of placements is met once.
            allowed ^= bit

    def _fewest_choices(
        self,
        game: Relaxed,
        reach: Reach,
        wanting: Tiles,
        needs: list[OpenNeed],
        free: int,
        allowed: MoveSet,
    ) -> MoveSet:
        """Complete `needs`, and give the placements to branch on: none if the node is dead."""
        common, taken, disjoint = allowed, 0, 0
        for _, need, tile in needs:
            wanting &= ~tile
            common &= need
            if not need & taken:
                taken, disjoint = taken | need, disjoint + 1
        while wanting:
            # Alternate ends of the board: far-apart tiles tend to need different cards.
            tile = wanting & -wanting if len(needs) & 1 else 1 << wanting.bit_length() - 1
            wanting ^= tile
            self._budget.spend()
            need = game.need(reach, tile) & allowed
            common &= need
            if not need & taken:
                taken, disjoint = taken | need, disjoint + 1
            if not need or disjoint > free or (free == 1 and not common):
                return 0
            needs.append((need.bit_count(), need, tile))
        if free == 1:
            return common
        needs.sort()
        return 0 if _unmet(needs, 0, allowed, free) is None else needs[0][1]

    def _order(
        self,
        covers: Covers,
        played: Line,
        promised: Line,
        free: int,
        counts: Counts,
        allowed: MoveSet,
    ) -> None:
        self._budget.spend()
        if not free:
            if not promised and not self._goal & ~covers.filled:
                self._record(played)
            if tuple(sorted(played + promised)) in self.wins:
                return
        for at, placement in enumerate(promised):
            self._budget.spend(0)
            if after := self.placements.play(covers, placement):
                rest = promised[:at] + promised[at + 1 :]
                self._enter(after, (*played, placement), rest, free, counts, allowed)
        if free == 1:
            self._try_last_card_here(covers, played, promised, counts, allowed)
        elif free:
            for placement in bits(allowed):
                self._budget.spend()
                if after := self.placements.play(covers, placement):
                    fewer = spend(counts, placement // self._plane)
                    left = allowed & self.placements.available(fewer)
                    self._enter(after, (*played, placement), promised, free - 1, fewer, left)

    def _try_last_card_here(
        self, covers: Covers, played: Line, promised: Line, counts: Counts, allowed: MoveSet
    ) -> None:
        """Play the free card now, on every tile at once, and then the promises in every order.

        A refused move does nothing in its lane. That lane cannot win, as no fewer cards can.
        """
        every = self.placements.available(counts)
        if every not in self._lanes:
            self._lanes[every] = LaneBatches(self._terrain, self._plane, every)
        for lanes in self._lanes[every]:
            stack = [(lanes.play_own(covers), lanes.guards, promised, played[:0])]
            seen: set[tuple[Covers, int, Line]] = set()
            room = table_room(4 * lanes.guards.bit_length())
            while stack:
                self._budget.spend(4)
                after, alive, rest, order = stack.pop()
                if order:
                    after = lanes.play_all(after, order[-1])
                if lanes.terrain.meadow:
                    alive &= lanes.clear(lanes.terrain.meadow & after.any)
                if not alive or (after, alive, rest) in seen:
                    continue
                if len(seen) >= room:
                    seen.clear()
                seen.add((after, alive, rest))
                if not rest:
                    for last in lanes.owners(alive & lanes.clear(lanes.goal & ~after.filled)):
                        if allowed >> last & 1:
                            self._record((*played, last, *order))
                stack += [
                    (after, alive, rest[:at] + rest[at + 1 :], (*order, step))
                    for at, step in enumerate(rest)
                ]

    def _record(self, line: Line) -> None:
        self.wins.setdefault(tuple(sorted(line)), line)
        if len(self.wins) >= self._most:
            raise _Enough


def _unmet(
    needs: list[OpenNeed], placed: MoveSet, allowed: MoveSet, free: int
) -> list[OpenNeed] | None:
    """The needs that a placement leaves, or None if so many free cards cannot meet them."""
    unmet = []
    common, taken, disjoint = allowed, 0, 0
    for _, need, tile in needs:
        if need & placed:
            continue
        need &= allowed
        common &= need
        if not need & taken:
            taken, disjoint = taken | need, disjoint + 1
        if not need or disjoint > free or (free == 1 and not common):
            return None
        unmet.append((need.bit_count(), need, tile))
    return unmet
