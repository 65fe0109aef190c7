"""What can be told of a line of play by replaying it: its orders, its plugs and its paradoxes."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import pairwise

from reforestation.rules import CARDS, Board, Move
from reforestation.rules.settling import Cause, Covers, Waves, advance
from reforestation.solver.budget import Budget, BudgetSpent, table_room
from reforestation.solver.placements import Line, Placement, Placements
from reforestation.solver.relaxed import FOREST, LAKE


class Paradox(StrEnum):
    """A way in which a move of a win looks useless or harmful."""

    BURN = "burn"
    PRECAUTION = "precaution"
    QUIET = "quiet"
    TAKEN_BACK = "taken back"


class Replay:
    """Lines played from one position. A refused move is passed over."""

    def __init__(self, board: Board) -> None:
        self.terrain, self.start = board.terrain, board.covers
        self.plane, self.goal = board.terrain.stride * board.height, board.terrain.goal

    def after(self, covers: Covers, placement: Placement, waves: Waves | None = None) -> Covers:
        kind, index = divmod(placement, self.plane)
        cards = [0] * len(CARDS)
        cards[kind] = 1 << index
        return advance(self.terrain, covers, cards, waves)

    def positions(self, line: Line, waves: Waves | None = None) -> list[Covers]:
        """The start, and the board after each move."""
        found = [self.start]
        for placement in line:
            found.append(self.after(found[-1], placement, waves))
        return found

    def gains(self, line: Line) -> list[int]:
        """The tiles to go that each move takes off."""
        filled = [covers.filled.bit_count() for covers in self.positions(line)]
        return [after - before for before, after in pairwise(filled)]

    def harms(self, line: Line) -> bool:
        """Whether a meadow is covered, or a tree burns."""
        meadow, waves = self.terrain.meadow, Waves()
        if not (meadow or self.start.fire):
            return False
        self.positions(line, waves)
        return any(
            cause is Cause.BURNED or (tiles & meadow and cause is not Cause.DOUSED)
            for cause, tiles in waves
        )

    def paradoxes(self, win: Line) -> frozenset[Paradox]:
        burns, plane = self.harms(win), self.plane
        found = {Paradox.BURN} if burns else set()
        for at, (placement, gain) in enumerate(zip(win, self.gains(win), strict=True)):
            if gain <= 0:
                found.add(Paradox.QUIET)
            if placement // plane == FOREST and LAKE * plane + placement % plane in win[:at]:
                found.add(Paradox.TAKEN_BACK)
            if gain <= 1 and not burns and self.harms(win[:at] + win[at + 1 :]):
                found.add(Paradox.PRECAUTION)
        return frozenset(found)

    def plugs(self, win: Line) -> list[Placement]:
        """The moves that, left out, leave only their own tile bare."""
        found, meadow = [], self.terrain.meadow
        for at, covers in enumerate(self.positions(win)[:-1]):
            for placement in win[at + 1 :]:
                after = self.after(covers, placement)
                covers = covers if meadow & after.any else after
            if self.goal & ~covers.filled == 1 << win[at] % self.plane:
                found.append(win[at])
        return found


class Orders:
    """The orders in which some moves win, which can be counted without listing them."""

    def __init__(self, board: Board, moves: Sequence[Move], budget: Budget) -> None:
        self._replay, self._budget = Replay(board), budget
        self._moves = tuple(sorted(map(Placements(board).of, moves)))
        self._counts: dict[tuple[Covers, Line], int] = {}
        self._room = table_room(3 * self._replay.plane)
        self.count = self._count(board.covers, self._moves)

    def __iter__(self) -> Iterator[Line]:
        return self._from(self._replay.start, self._moves)

    def _from(self, covers: Covers, rest: Line) -> Iterator[Line]:
        if not rest:
            yield ()
        for placement, after, later in self._nexts(covers, rest):
            if self._count(after, later):
                yield from ((placement, *order) for order in self._from(after, later))

    def _count(self, covers: Covers, rest: Line) -> int:
        if not rest:
            return int(not self._replay.goal & ~covers.filled)
        if (covers, rest) not in self._counts:
            if len(self._counts) >= self._room:
                raise BudgetSpent
            nexts = self._nexts(covers, rest)
            self._counts[covers, rest] = sum(self._count(after, later) for _, after, later in nexts)
        return self._counts[covers, rest]

    def _nexts(self, covers: Covers, rest: Line) -> Iterator[tuple[Placement, Covers, Line]]:
        for at, placement in enumerate(rest):
            if placement not in rest[:at]:
                self._budget.spend()
                after = self._replay.after(covers, placement)
                if after != covers and not self._replay.terrain.meadow & after.any:
                    yield placement, after, rest[:at] + rest[at + 1 :]
