import random
from dataclasses import replace
from pathlib import Path

import pytest

from reforestation import load_level, solve, start
from reforestation.generator.climb import without_clutter
from reforestation.generator.islands import as_island
from reforestation.generator.making import attempts_from, endless_level, first_success
from reforestation.generator.recipe import Recipe
from reforestation.solver.budget import Budget
from reforestation.solver.mechanics import Mechanic, matters
from reforestation.solver.rating import appraise
from reforestation.storage.saves import level_key
from tests.levels import level, moves, random_level
from tests.sweeps import amount, sample


def generate(run, words):
    status, _, messages = run("generate", *words.split())
    assert status == 0, messages


@pytest.mark.parametrize("mechanic", sample(Mechanic, 2))
def test_a_level_is_tight_and_tidy_and_its_mechanic_matters(run, write, mechanic):
    generate(run, f"--seed 1 --size 5x4 --cards 3 --with {mechanic} -o a.json")
    level = load_level("a.json")
    verdict = appraise(level, Budget()).verdict
    assert (len(level.board[0]), len(level.board), len(level.hand), verdict.par) == (5, 4, 3, 3)
    assert len(verdict.solutions) <= 2
    assert matters(level, mechanic, verdict.solutions, Budget())
    assert start(level).rows == level.board
    assert without_clutter(level, verdict, Budget()) == level
    assert run("check", "a.json")[0] == 0


def test_the_outline_sinks_but_for_a_ridge_at_the_back_and_where_rain_falls():
    framed = level("##.##/#...#/..#../#...#/##.##", "r")
    rows = as_island(framed, [moves("rain:a4")]).board
    assert rows[2:] == ("..#..", "#...~", "~~.~~")
    assert rows[:2] == ("~#.#~", "#...#")


def test_an_island_has_the_same_solutions_and_fills_its_box():
    sunk = 0
    for seed in range(300):
        puzzle = random_level(random.Random(seed), 4, 3, 3)
        puzzle = replace(puzzle, board=tuple(row.replace("~", "#") for row in puzzle.board))
        solutions = solve(puzzle, max_solutions=10**6).solutions
        island = as_island(puzzle, solutions)
        again = solve(island, max_solutions=10**6).solutions
        assert sorted(map(sorted, again)) == sorted(map(sorted, solutions)), seed
        xs, ys = zip(*start(island).board.cells(), strict=True)
        assert (min(xs), max(xs), min(ys), max(ys)) == (0, 3, 0, 2), seed
        sunk += bool(solutions) and island != puzzle
    assert sunk > 30
    assert as_island(level("..#/..#/###", "f"), []).board == ("..#", "..~", "#~~")


@pytest.mark.parametrize("difficulty", amount([1, 2, 3], [2]))
def test_it_makes_the_difficulty_asked_for(run, write, difficulty):
    generate(run, f"--seed 2 --difficulty {difficulty} -o a.json")
    assert appraise(load_level("a.json"), Budget()).traits.rating == difficulty


def test_a_pack_is_the_same_on_any_number_of_cores(run, write, monkeypatch):
    packs = []
    for cores in 1, 3:
        monkeypatch.setattr("reforestation.cli.generate._cores", lambda cores=cores: cores)
        generate(run, f"--seed 7 --size 4x4 --cards 2 --count 4 --needs causeway -o {cores}")
        packs.append([load_level(path) for path in sorted(Path(str(cores)).glob("0*.json"))])
    assert packs[0] == packs[1]
    assert len(set(map(level_key, packs[0]))) == 4


def test_version_3_still_makes_the_same_level():
    """If this fails, raise the generator's VERSION, and only then record the new level."""
    assert "/".join(endless_level(2, 1).board) == "~LL.~/..~../~F~~~/~..F~"


@pytest.mark.parametrize("size", [(3, 3), (5, 4), (4, 6)])
def test_a_level_is_an_island_that_touches_each_side_of_its_box(size):
    board = start(first_success(attempts_from(Recipe(*size, 2), 3, 0, 1)).level).board
    xs, ys = zip(*board.cells(), strict=True)
    assert (min(xs), min(ys), max(xs) + 1, max(ys) + 1) == (0, 0, *size)
    assert len(xs) <= 0.8 * size[0] * size[1]


def test_a_spent_budget_names_the_test_that_failed_most(run, write):
    status, _, messages = run(
        *["generate", "--seed", "1", "--size", "2x1", "--cards", "4", "-o", "a.json"]
    )
    assert (status, Path("a.json").exists()) == (1, False)
    assert 'was that the level "needs its whole hand"' in messages
