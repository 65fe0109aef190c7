import random
from dataclasses import replace

import pytest

from reforestation import Status, play, start
from reforestation.rules.game import legal_moves
from reforestation.solver.budget import Budget
from reforestation.solver.greedy import greedy_can_win
from reforestation.solver.rating import appraise
from reforestation.solver.techniques import Technique, study_orders
from tests.levels import after, level, moves, random_level


@pytest.mark.parametrize(
    ("technique", "board", "line"),
    [
        (Technique.SHORE_RELAY, "..F./..../L.LL", "l:b1"),
        (Technique.NURSE_TREE, ".../..L/#F.", "f:b2 l:b2"),
        (Technique.CAUSEWAY, "#L#/.L.", "f:b2"),
        (Technique.WIDEN_THE_LAKE, ".L../F..F/....", "l:b2 l:d3"),
        (Technique.DROWN_A_FOREST, ".L../FFF.", "l:b2"),
        (Technique.GROW_THEN_FLOOD, "#..F/..L.", "l:d2 l:c1"),
        (Technique.USE_THEN_FILL, "LL.F/..L./.F..", "l:c1 f:c2"),
        (Technique.WEAVE, "#LL./..L./.L../....", "f:c3 l:c3 f:b3"),
        (Technique.QUIET_MOVE, "#L../..L#/L#F#/#LFF", "f:c2 l:c3"),
        (Technique.BORROWED_WATER, "L.#./..F./..#.", "l:b2 f:b2 l:c2"),
    ],
)
def test_each_technique_is_seen_in_its_example_and_not_in_a_plain_win(technique, board, line):
    puzzle, plain = level(board, [move[0] for move in line.split()]), start(level("../LL", "f"))
    assert after(puzzle, line).status is Status.WON
    assert technique in study_orders(start(puzzle).board, moves(line), Budget())
    assert technique not in study_orders(plain.board, moves("f:a1"), Budget())


def plainly_greedy(state):
    results = [play(state, move)[0] for move in legal_moves(state)]
    results = [result for result in results if not result.board.spoiled]
    fewest = min((result.to_go for result in results), default=1)
    return not fewest or any(plainly_greedy(r) for r in results if r.to_go == fewest)


def test_greedy_play_agrees_with_its_definition():
    rng, answers = random.Random(2), set()
    for _ in range(200):
        if (state := start(random_level(rng, 3, 3, 3))).status is Status.PLAYING:
            answers.add(answer := greedy_can_win(state, Budget()))
            assert answer == plainly_greedy(state)
    assert answers == {True, False}


def test_a_margin_of_sea_changes_no_appraisal():
    rated = 0
    for seed in range(150):
        puzzle = random_level(random.Random(seed), 3, 3, 3)
        rows = (*(f"{row}~" for row in puzzle.board), "~~~~")
        heights = puzzle.heights and (*(f"{row}3" for row in puzzle.heights), "3333")
        plain = appraise(puzzle, Budget())
        wider = appraise(replace(puzzle, board=rows, heights=heights), Budget())
        assert (wider.points, wider.traits, wider.twist) == (
            plain.points,
            plain.traits,
            plain.twist,
        ), seed
        rated += bool(plain.traits)
    assert rated > 30
