"""The figures that docs/campaign.md states for the numbered files, each with a tight hand."""

import hashlib
from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest

from reforestation import Result, State, Status, play, solve, start
from reforestation.playthrough.level_set import LevelSet
from reforestation.rules.game import legal_moves
from reforestation.solver.budget import Budget
from reforestation.solver.hoverer import fewest_tries
from reforestation.solver.lines import Orders, Replay
from reforestation.solver.mechanics import Mechanic, matters, mechanics_in, same_solutions
from reforestation.solver.placements import Placements
from reforestation.solver.reasoning.explanation import explain, refute
from reforestation.solver.reasoning.steps import Kind
from reforestation.solver.techniques import Technique
from reforestation.storage.saves import level_key
from tests.campaign.shipped import COURSE, by_chapter, report, size, solutions, tight
from tests.levels import symmetries
from tests.sweeps import sample

SHIPPED = by_chapter("[01]*.json")
CHAPTERS = [list(map(tight, chapter)) for chapter in SHIPPED]
LEVELS = [level for chapter in CHAPTERS for level in chapter]
DEEP = [level for chapter in CHAPTERS for level in chapter[3:] if level.par >= 3]


def order_matters(level):
    board = start(level).board
    return all(
        Orders(board, line, Budget()).count < len(set(permutations(line)))
        for line in solutions(level)
    )


def needs(level):
    return report(level).traits.needs


def spreading_matters(level):
    board = start(level).board
    tame = replace(board, terrain=replace(board.terrain, fire_spreads=False))
    return not same_solutions(State(tame, level.hand), solutions(level), Budget())


def test_all_108_levels_of_release_2_keep_their_boards_and_hands():
    keys = " ".join(level_key(level) for chapter in SHIPPED for level in chapter)
    assert hashlib.sha256(keys.encode()).hexdigest()[:16] == "2892955d12ad48c2"


@pytest.mark.parametrize("chapter", CHAPTERS, ids=range(1, 10))
def test_a_chapter_has_three_small_lessons_and_its_twelfth_is_the_largest(chapter):
    assert all(level.intro and level.par <= 3 and size(level) <= 16 for level in chapter[:3])
    assert size(chapter[-1]) == max(map(size, chapter))
    assert chapter[-1].par == max(level.par for level in chapter)


def test_only_the_first_level_has_more_than_two_solutions():
    assert all(report(level).verdict.complete for level in LEVELS)
    assert [level for level in LEVELS if len(solutions(level)) > 2] == LEVELS[:1]


@pytest.mark.parametrize("chapter", SHIPPED, ids=range(1, 10))
def test_two_levels_are_breathers_with_their_spare_card_and_the_same_puzzle_at_par(chapter):
    breathers = [level for level in chapter if len(level.hand) > level.par]
    assert [len(level.hand) - level.par for level in breathers] == [1, 1]
    for level in breathers:
        assert tight(level) in DEEP
        assert same_solutions(start(level), solutions(tight(level)), Budget()), level.name
        assert fewest_tries(start(level), 30, Budget()) <= 30, level.name


def test_deep_levels_cannot_be_won_by_sweeping_the_mouse():
    tries = [fewest_tries(start(level), 100, Budget()) for level in DEEP]
    assert len(DEEP) == 78
    assert min(tries) > 30
    assert sum(each > 100 for each in tries) == 59


def test_deep_levels_turn_on_order_and_have_no_padding():
    assert sum(map(order_matters, DEEP)) == 76
    for level in DEEP:
        board = start(level).board
        lines = (tuple(map(Placements(board).of, line)) for line in solutions(level))
        assert all(len(Replay(board).plugs(line)) < 2 for line in lines)


def test_most_levels_defeat_greedy_play():
    assert sum(not report(level).traits.greedy_wins for level in LEVELS) == 95


def test_every_level_is_explained_in_25_steps_and_two_what_ifs_with_no_search():
    for level in LEVELS:
        explanation = explain(start(level), Budget(), level.solution)
        steps = list(explanation.steps)
        assert Kind.SEARCH not in {step.kind for step in steps}, level.name
        assert len(steps) <= 25 and explanation.what_ifs <= 2, level.name


def test_most_losing_first_moves_are_refuted_with_a_reason():
    reasoned = []
    for state in map(start, sample(LEVELS, 18)):
        for then, _ in (play(state, move) for move in legal_moves(state)):
            if then.status is Status.PLAYING and solve(then).result is Result.UNSOLVABLE:
                reasoned.append(refute(then, Budget())[0].kind is not Kind.SEARCH)
    assert sum(reasoned) / len(reasoned) > 0.95


def test_each_mechanic_is_taught_in_turn_and_matters_wherever_it_is():
    assert not any(map(mechanics_in, CHAPTERS[0] + CHAPTERS[1]))
    for mechanic, chapter in zip(Mechanic, CHAPTERS[2:8], strict=True):
        assert all(mechanics_in(level)[-1] is mechanic for level in chapter)
    assert all(len(mechanics_in(level)) > 1 for level in CHAPTERS[8])
    assert mechanics_in(LEVELS[-1]) == list(Mechanic)
    for level in LEVELS:
        for mechanic in mechanics_in(level):
            assert matters(level, mechanic, solutions(level), Budget()), level.name
    assert sum(map(spreading_matters, CHAPTERS[6])) >= 4


def test_all_but_a_few_techniques_are_needed_somewhere():
    assert set(Technique) - frozenset().union(*map(needs, LEVELS)) == {
        Technique.DAM,
        Technique.FORD,
    }


@pytest.mark.parametrize("chapter", CHAPTERS[:8], ids=range(1, 9))
def test_the_four_rules_of_variety(chapter):
    everywhere = {Technique.SHORE_RELAY}
    used = Counter(t for level in chapter for t in report(level).traits.uses - everywhere)
    needed = [needs(level) - everywhere for level in chapter]
    shapes = [
        shape
        for level in chapter
        if level.par > 1
        for shape in {
            min(symmetries([(*move.cell, move.card) for move in solution]))
            for solution in solutions(level)
        }
    ]
    assert max(used.values()) <= 4
    assert len(frozenset().union(*needed)) >= 6
    assert max(Counter(needed).values()) <= 2
    assert len(shapes) == len(set(shapes))


def test_the_first_edition_is_release_1_byte_for_byte():
    folder = COURSE.root / "first-edition"
    digest = hashlib.sha256()
    for path in sorted(folder.glob("*/*.json")):
        digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    assert len(LevelSet(folder).entries) == 108
    assert digest.hexdigest()[:16] == "fb9fc1488e34b0db"


def test_four_levels_are_twists():
    twists = {level.name for level in LEVELS if report(level).twist}
    assert twists == {"Candle", "The Anvil", "The Harbour", "The Green World"}


def test_the_ratings_are_spread_out_and_rise_through_each_chapter():
    counts = Counter(report(level).rating for level in LEVELS)
    assert len(counts) == 5 and max(counts.values()) <= len(LEVELS) // 3
    for chapter in CHAPTERS:
        thirds = [sum(report(level).points for level in chapter[at : at + 4]) for at in (0, 4, 8)]
        assert thirds == sorted(thirds)
