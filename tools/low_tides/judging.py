"""What a low tide costs. Each test is dearer than the one before, so they come one at a time."""

from collections.abc import Iterator
from functools import cache
from math import log2

from reforestation.rules import Board, Card, Level, State
from reforestation.rules.level import Rows
from reforestation.rules.settling import beside, flood, patches
from reforestation.solver.budget import Budget, BudgetSpent
from reforestation.solver.lines import Replay
from reforestation.solver.mechanics import Mechanic, matters
from reforestation.solver.placements import Placements
from reforestation.solver.verdict import Verdict, solve_within
from tools.low_tides.laying import Layout
from tools.low_tides.waves import GREAT_WAVE, Spending, spending

SPARE = Card.FOREST, Card.LAKE
_MOST_SOLUTIONS, _STEPS_TO_SOLVE = 16, 25_000
_UNSOLVED, WRONG_PAR = 300, 130
_LARGEST_OPENING = 18  # tiles. With more, the first card would take the surprise from the last.


class Judge:
    def __init__(self, layout: Layout, hand: tuple[Card, ...], needed: list[Mechanic]) -> None:
        self.layout, self.hand, self._needed = layout, hand, needed
        board = Board.from_rows(layout.rows)
        self._placements = Placements(board)
        self._islands = [sum(map(board.bit, cells)) for cells in layout.islands.values()]
        self._straits = sum(map(board.bit, layout.straits))
        self.tally = Budget()
        self._verdict, self._spent = cache(self._solve), cache(self._spend)
        self._unneeded = cache(self._count_unneeded)

    def costs(self, rows: Rows) -> Iterator[float]:
        """The parts of a sum."""
        board = self.board(rows)
        self.tally.used += 10
        yield self._ugliness(board) + 1000 * (board.settled() != board)
        stride, shore = board.terrain.stride, board.unfilled & board.watered
        woods = (beside(patch, stride) & board.unfilled for patch in patches(shore, stride))
        yield 1.2 * max(max(map(int.bit_count, woods)) - _LARGEST_OPENING, 0)
        verdict = self._verdict(rows)
        if not verdict.par:
            yield _UNSOLVED
            return
        count, off = len(verdict.solutions), verdict.par + len(SPARE) - len(self.hand)
        if off or not verdict.complete:
            # More solutions bring a lower par nearer, and fewer a higher one.
            yield WRONG_PAR + 40 * abs(off) + 5 * log2(count) * (-1 if off > 0 else 1)
            return
        yield 2 * log2(count)
        spent = self._spent(rows)
        yield self._for_finale(board, max(spent, key=lambda each: each.finale))
        yield _for_orders(spent)
        yield 25 * self._unneeded(rows)

    def level(self, rows: Rows) -> Level:
        """It stores the order whose last card fills most."""
        best = max(self._spent(rows), key=lambda each: each.finale).best
        moves = tuple(map(self._placements.move, best))
        return Level(rows, self.hand, self.layout.heights, par=len(moves), solution=moves)

    def board(self, rows: Rows) -> Board:
        return Board.from_rows(rows, self.layout.heights)

    def _ugliness(self, board: Board) -> float:
        """Least for broad flats that join every island, with a few lagoons of some size."""
        stride, tiles = board.terrain.stride, board.terrain.tiles
        flats, sea = tiles & self._straits, self._straits & ~tiles
        lagoons = flats & board.covers.lake
        east, west, south, north = tiles >> 1, tiles << 1, tiles >> stride, tiles << stride
        spits = flats & ~((east | west) & (south | north) | east & west | south & north)
        holes = sea & (east & west & (south | north) | south & north & (east | west))
        joined = flood(tiles & -tiles, tiles, stride)
        return (
            25 * sum(not island & joined for island in self._islands)
            + 3 * (flats & ~joined).bit_count()
            + 1.5 * (spits | holes).bit_count()
            + 0.2 * sea.bit_count()
            + 0.3 * lagoons.bit_count()
            + 0.4 * (lagoons & ~beside(board.covers.lake, stride)).bit_count()
            + 2 * max(lagoons.bit_count() - 0.4 * flats.bit_count(), 0)
        )

    def _for_finale(self, board: Board, spent: Spending) -> float:
        replay = Replay(board)
        *_, before, after = replay.positions(spent.best)
        wave = after.filled & ~before.filled
        untouched = sum((wave & island).bit_count() < 3 for island in self._islands)
        left_out, plugs = board.unfilled.bit_count() - spent.finale, len(replay.plugs(spent.best))
        short = max(GREAT_WAVE + 3 - spent.finale, 0)
        return 1.5 * short + 0.3 * left_out + 8 * untouched + 5 * plugs

    def _solve(self, rows: Rows) -> Verdict:
        with self.tally.part(_STEPS_TO_SOLVE) as budget:
            return solve_within(State(self.board(rows), self.hand), budget, _MOST_SOLUTIONS)

    def _spend(self, rows: Rows) -> list[Spending]:
        lines = [tuple(map(self._placements.of, win)) for win in self._verdict(rows).solutions]
        self.tally.used += sum(len(line) * 2 ** (len(line) - 1) for line in lines)
        return [spending(self.board(rows), line) for line in lines]

    def _count_unneeded(self, rows: Rows) -> int:
        level, wins = Level(rows, self.hand, self.layout.heights), self._verdict(rows).solutions
        with self.tally.part(4 * _STEPS_TO_SOLVE) as budget:
            try:
                return sum(not matters(level, each, wins, budget) for each in self._needed)
            except BudgetSpent:
                return len(self._needed)


def _for_orders(solutions: list[Spending]) -> float:
    orders = sum(each.orders for each in solutions)
    with_wave = sum(each.with_wave for each in solutions) / orders
    late = sum(each.with_late_wave for each in solutions) / orders
    return 40 * max(0.6 - with_wave, 0) + 15 * (1 - with_wave) + 25 * (1 - late)
