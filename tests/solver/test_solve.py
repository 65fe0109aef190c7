import random

import pytest

from reforestation import Result, Status, play, solve, start
from reforestation.rules.game import legal_moves
from tests.cases import cases, level_of
from tests.levels import after, level, moves, random_level


def brute_force(state):
    """Every solution, as a sorted tuple of moves, from a search that prunes nothing."""
    layer = {state: {()}}
    while layer:
        wins = [lines for state, lines in layer.items() if state.status is Status.WON]
        if wins:
            return set().union(*wins)
        layer, earlier = {}, layer
        for state, lines in earlier.items():
            for move in legal_moves(state):
                longer = {tuple(sorted((*line, move))) for line in lines}
                layer.setdefault(play(state, move)[0], set()).update(longer)
    return set()


@pytest.mark.parametrize(("name", "count"), [("puzzles", 115), ("islands", 100)])
def test_recorded_puzzles_agree(name, count):
    puzzles = cases(name)
    assert len(puzzles) == count
    for case in puzzles:
        verdict = solve(level_of(case))
        assert verdict.par == case["par"]
        if case["par"] is None:
            assert verdict.result is Result.UNSOLVABLE
        else:
            assert after(level_of(case), verdict.moves).status is Status.WON


def check_against_brute_force(seed):
    rng = random.Random(seed)
    width, height, cards = rng.choice([(3, 3, 3), (4, 2, 4), (4, 3, 3), (3, 2, 4), (4, 4, 2)])
    played = rng.randint(0, 1)
    state = start(random_level(rng, width, height, cards + played))
    if played and (choices := list(legal_moves(state))):
        state, _ = play(state, rng.choice(choices))
    verdict = solve(state, max_solutions=10**6)
    assert verdict.complete
    assert {tuple(sorted(line)) for line in verdict.solutions} == brute_force(state), seed
    assert all(after(state, line).status is Status.WON for line in verdict.solutions)
    assert solve(state).par == verdict.par
    return verdict.result


@pytest.mark.parametrize("batch", range(4))
def test_the_solver_agrees_with_brute_force_from_any_position(batch):
    results = {check_against_brute_force(seed) for seed in range(batch * 100, batch * 100 + 100)}
    assert results == {Result.SOLVED, Result.UNSOLVABLE}


@pytest.mark.parametrize(
    ("board", "heights", "line"),
    [
        (".../..L/#F.", None, "f:b2 l:b2"),
        ("LLw#/L.w#/..Fw/#L.w", None, "f:b1 l:b3"),
        (".../.../...", "132/122/111", "f:b2 l:b1"),
        ("#../.#L/...", None, "f:c2 r:b2"),
        ("o.L./#.../F...", None, "f:c2 f:c1 l:c2"),
        (".x#/..F/LL.", None, "l:b2 f:b2"),
        ("..L./..#./..L./..LL", None, "f:c3 l:c3 b:c3"),
        ("F.../...w", None, "l:b1 b:b1 b:b1"),
    ],
)
def test_each_example_has_its_one_solution(board, heights, line):
    puzzle = level(board, [move[0] for move in line.split()], heights)
    assert solve(puzzle, max_solutions=9).solutions == (moves(line),)


def test_rain_can_be_centred_on_a_mountain_but_not_on_sea():
    assert solve(level(".F#F.", "r")).moves == moves("r:c1")
    assert solve(level(".F~F.", "r")).result is Result.UNSOLVABLE


@pytest.mark.parametrize("steps", [0, 1, 5, 20, 100])
def test_a_spent_budget_is_never_a_guess(steps):
    results = set()
    for case in cases("puzzles"):
        verdict = solve(level_of(case), max_steps=steps)
        results.add(verdict.result)
        assert verdict.result is Result.UNKNOWN or verdict.par == case["par"]
    assert Result.UNKNOWN in results


def test_a_count_that_was_cut_short_says_so():
    verdict = solve(level("../..", "ffff"), max_solutions=1)
    assert (verdict.par, verdict.complete) == (4, False)
