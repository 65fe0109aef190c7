import random
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

import reforestation as rf
from reforestation import check, load_level, solve, start
from reforestation.generator.chance import SeededRandom
from reforestation.generator.islands import as_island
from reforestation.generator.judge import Judge
from reforestation.generator.recipe import recipe_for
from reforestation.generator.rivals import Rivals
from reforestation.generator.sketches import Sketcher
from reforestation.rules import ends_in_a_win
from reforestation.solver.budget import Budget
from reforestation.solver.mechanics import Mechanic, matters, mechanics_in
from reforestation.solver.placements import Placements
from reforestation.storage.saves import level_key
from tests.levels import level, moves, random_level
from tests.sweeps import amount, sample


def generate(run, words):
    status, _, messages = run("generate", *words.split())
    assert status == 0 and "warning" not in messages, messages


def assert_is_reasoned(puzzle):
    report = check(puzzle)
    assert report.ok and report.spare_cards == () and len(report.verdict.solutions) <= 2
    assert report.reasoned and (puzzle.par < 3 or report.hoverer > 30)
    return report


@pytest.mark.parametrize("mechanic", sample(Mechanic, 2))
def test_a_level_is_reasoned_and_settled_and_its_mechanic_matters(run, write, mechanic):
    generate(run, f"--seed 1 --size 5x4 --cards 3 --with {mechanic} --effort 2 -o a.json")
    puzzle = load_level("a.json")
    verdict = assert_is_reasoned(puzzle).verdict
    assert (len(puzzle.board[0]), len(puzzle.board), len(puzzle.hand)) == (5, 4, 3)
    assert mechanics_in(puzzle) == [mechanic]
    assert matters(puzzle, mechanic, verdict.solutions, Budget())
    assert start(puzzle).rows == puzzle.board


@pytest.mark.parametrize("mechanic", amount(["meadow", "fire"], ["meadow"]))
def test_a_twist_is_made_on_request(run, write, mechanic):
    generate(run, f"--seed 1 --style twist --size 5x5 --cards 4 --with {mechanic} -o a.json")
    assert check("a.json").twist


@pytest.mark.full
def test_a_twist_can_be_asked_to_burn_forest():
    made = rf.generate(1, style="twist", mechanics=["fire"], needs=["controlled burn"])
    assert "burn" in check(made).paradoxes


@pytest.mark.parametrize("difficulty", amount([1, 2, 3], [2]))
def test_it_makes_the_difficulty_asked_for(run, write, difficulty):
    generate(run, f"--seed 2 --difficulty {difficulty} -o a.json")
    assert assert_is_reasoned(load_level("a.json")).rating == difficulty


def test_a_pack_is_the_same_on_any_number_of_cores(run, write, monkeypatch):
    packs = []
    for cores in 1, 3:
        monkeypatch.setattr("reforestation.cli.generate.cores", lambda cores=cores: cores)
        generate(
            run, f"--seed 7 --size 4x4 --cards 2 --count 3 --needs causeway --effort 2 -o {cores}"
        )
        packs.append([load_level(path) for path in sorted(Path(str(cores)).glob("0*.json"))])
    assert packs[0] == packs[1]
    assert len(set(map(level_key, packs[0]))) == 3
    assert all("causeway" in check(puzzle).techniques for puzzle in packs[0])


def test_version_4_still_makes_the_same_level():
    """If this fails, raise the generator's VERSION, and only then record the new level."""
    assert "/".join(rf.generate(1, difficulty=2, effort=1).board) == "L.~.#/..L../.L.L~/LF~.~"


def test_a_strict_judge_with_little_room_passes_nothing_that_it_would_fault_with_more():
    sketcher = Sketcher(recipe_for((4, 4), 3), SeededRandom(1), 0)
    judge, strict = Judge(sketcher), Judge(sketcher, 3)
    current, faulted = judge(sketcher.first(), 10**6), set()
    for _ in range(1500):
        current = judge(sketcher.edited(current.sketch), current.cost + 8) or current
        faulted |= {current.sketch} if current.lacks and current.cost < 90 else set()
    verdicts = (strict(sketch, room) for sketch in sorted(faulted) for room in range(0, 90, 6))
    assert len(faulted) > 20 and all(verdict.lacks for verdict in verdicts if verdict)


@pytest.mark.parametrize("size", [(3, 3), (5, 4), (4, 6)])
def test_a_level_is_an_island_that_touches_each_side_of_its_box(size):
    board = start(rf.generate(3, size=size, cards=2)).board
    xs, ys = zip(*board.cells(), strict=True)
    assert (min(xs), min(ys), max(xs) + 1, max(ys) + 1) == (0, 0, *size)
    assert len(xs) <= 0.8 * size[0] * size[1]


def test_a_miss_is_written_with_what_it_lacks_unless_a_style_was_asked_for(run, write):
    cramped = "generate", "--seed", 1, "--size", "2x1", "--cards", 4, "--effort", 1, "-o", "a.json"
    status, _, messages = run(*cramped, "--style", "reasoned")
    assert (status, Path("a.json").exists()) == (1, False)
    assert "It does not need its whole hand." in messages
    status, _, messages = run(*cramped)
    assert status == 0 and "It does not need its whole hand." in messages
    assert check("a.json").ok
    with pytest.warns(rf.LevelWarning, match="whole hand"):
        assert rf.generate(1, size=(2, 1), cards=4, effort=1) == load_level("a.json")
    with pytest.raises(rf.ReforestationError, match="whole hand"):
        rf.generate(1, size=(2, 1), cards=4, effort=1, style="twist")


def test_the_outline_sinks_but_for_a_ridge_at_the_back_and_where_rain_falls():
    framed = level("##.##/#...#/..#../#...#/##.##", "r")
    rows = as_island(framed, moves("rain:a4")).board
    assert rows[2:] == ("..#..", "#...~", "~~.~~")
    assert "".join(rows[:2]).count("#") == 4


def test_an_island_keeps_its_line_gains_no_solution_and_fills_its_box():
    sunk = 0
    for seed in range(300):
        puzzle = random_level(random.Random(seed), 4, 3, 3)
        puzzle = replace(puzzle, board=tuple(row.replace("~", "#") for row in puzzle.board))
        if solutions := solve(puzzle, max_solutions=10**6).solutions:
            island = as_island(puzzle, solutions[0])
            again = {tuple(sorted(line)) for line in solve(island, max_solutions=10**6).solutions}
            assert tuple(sorted(solutions[0])) in again <= {(*sorted(s),) for s in solutions}, seed
            xs, ys = zip(*start(island).board.cells(), strict=True)
            assert (min(xs), max(xs), min(ys), max(ys)) == (0, 3, 0, 2), seed
            sunk += island != puzzle
    assert sunk > 20


def test_replaying_in_lanes_finds_just_the_near_lines_that_win():
    found = 0
    for seed in range(300):
        puzzle = random_level(random.Random(seed), 4, 3, 3)
        if len(line := solve(puzzle).moves or ()) < 2:
            continue
        board = start(puzzle).board
        placements = Placements(board)
        rivals = Rivals(board.terrain, placements.plane)
        wins = rivals.wins(board, tuple(map(placements.of, line)))
        wins = {tuple(map(placements.move, win)) for win in wins}
        assert all(ends_in_a_win(puzzle, win) for win in wins), seed
        near = ((line[0]._replace(cell=cell), *line[1:]) for cell in board.cells())
        assert {each for each in near if ends_in_a_win(puzzle, each)} - {line} <= wins, seed
        found += len(wins)
    assert found > 100


def test_slopes_never_grow_steeper_than_they_began():
    def steepest(heights):
        lines = *heights, *zip(*heights, strict=True)
        return max(abs(int(a) - int(b)) for line in lines for a, b in pairwise(line))

    for seed in range(5):
        sketcher = Sketcher(recipe_for(mechanics=["slopes"]), SeededRandom(seed))
        first = sketch = sketcher.first()
        for _ in range(300):
            sketch = sketcher.edited(sketch)
        assert sketch.heights != first.heights
        assert steepest(sketch.heights) <= max(steepest(first.heights), 1)
