"""Time and memory, by counting work and entries. The benchmarks measure the real things."""

from types import SimpleNamespace

import pytest

from reforestation import Move, Result, Verdict, solve, start
from reforestation.solver import budget, lanes, placements, search, techniques
from reforestation.solver.advice import advise
from reforestation.solver.budget import Budget, BudgetSpent
from reforestation.solver.greedy import greedy_can_win
from reforestation.solver.hints import find_hint
from reforestation.solver.hoverer import fewest_tries
from reforestation.solver.placements import Placements
from reforestation.solver.rating import appraise
from reforestation.solver.reasoning import ordering
from reforestation.solver.relaxed import Relaxed
from reforestation.solver.tightening import tighten
from tests.cases import cases, level_of
from tests.levels import level
from tests.solver.hard_levels import hard_levels
from tests.sweeps import amount, sample

WORK = (
    *((module, "advance") for module in (lanes, placements, ordering, techniques)),
    (Relaxed, "place"),
    (Relaxed, "helpers"),
    (lanes.Lanes, "__init__"),
)
# Making the lanes that are kept is the longest stretch with no look at the clock.
MOST_OVER = 70


@pytest.fixture
def clock(monkeypatch):
    """It moves by a second for each piece of the solver's real work."""
    clock = SimpleNamespace(now=0, limit=0)

    def counted(work):
        def counting(*arguments):
            clock.now += 1
            assert clock.now <= clock.limit + MOST_OVER, "it is still working"
            return work(*arguments)

        return counting

    monkeypatch.setattr(budget, "perf_counter", lambda: clock.now)
    for owner, name in WORK:
        monkeypatch.setattr(owner, name, counted(getattr(owner, name)))
    return clock


def advice_on(puzzle, budget):
    """Whatever the verdict was."""
    line = puzzle.solution or (Move(puzzle.hand[0], next(start(puzzle).board.cells())),)
    advise(puzzle, Verdict(Result.UNSOLVABLE), budget)
    tighten(puzzle, Verdict(Result.SOLVED, (line, line[1:])), line, budget)


@pytest.mark.parametrize("name", sample(hard_levels(), 4))
def test_every_phase_stops_at_the_deadline(clock, name):
    puzzle = hard_levels()[name]
    for clock.limit in amount((0, 150, 700), (0, 150)):
        for work in appraise, advice_on, lambda puzzle, budget: find_hint(puzzle, (), (), budget):
            clock.now = 0
            work(puzzle, Budget(seconds=clock.limit))
            assert clock.now <= clock.limit + MOST_OVER


def test_no_time_is_given_up_early(clock):
    clock.limit = 500
    assert solve(hard_levels()["stripes"], timeout=500).result == "unknown"
    assert clock.now > 500


def test_tiny_tables_change_no_answer_and_are_never_overfilled(monkeypatch):
    puzzles = [level_of(case) for case in cases("puzzles")]
    puzzles = [puzzle for puzzle in puzzles if len(puzzle.hand) < 5]
    expected = [solve(puzzle, max_solutions=1000) for puzzle in puzzles]
    enter, sizes = search.Search._enter, set()

    def watched(self, *arguments):
        sizes.update((len(self._seen), len(self._deferred or ())))
        enter(self, *arguments)

    monkeypatch.setattr(search, "table_room", lambda bits: 3)
    monkeypatch.setattr(search.Search, "_enter", watched)
    for puzzle, verdict in zip(puzzles, expected, strict=True):
        found = solve(puzzle, max_solutions=1000)
        assert sorted(map(sorted, found.solutions)) == sorted(map(sorted, verdict.solutions))
    assert max(sizes) == 3


def test_the_largest_board_keeps_few_of_its_lanes_yet_tries_them_all():
    every = Placements(start(hard_levels()["bare"]).board)
    all_lanes = lanes.LaneBatches(every.terrain, every.plane, every.available((1, 1, 1, 1)))
    first, second = list(all_lanes), list(all_lanes)
    assert sum(len(each.placements) for each in first) == 4 * 64 * 64
    assert sum(a is b for a, b in zip(first, second, strict=True)) < len(first) / 30


def test_the_thoughtless_players_keep_within_their_tables(monkeypatch):
    state = start(level("..../.L../..../...F", "ffll"))
    tries = fewest_tries(state, 30, roomy := Budget())
    greedy_can_win(state, Budget())
    monkeypatch.setattr(budget, "TABLE_BYTES", 1)
    assert fewest_tries(state, 30, cramped := Budget()) == tries
    assert cramped.used > roomy.used
    with pytest.raises(BudgetSpent):
        greedy_can_win(state, Budget())
