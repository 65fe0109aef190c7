import random
from dataclasses import replace

from reforestation import Result, Status, play, solve, start
from reforestation.rules.game import legal_moves
from reforestation.solver.budget import Budget
from reforestation.solver.hints import find_hint
from reforestation.solver.placements import Placements
from tests.levels import NURSE, after, level, moves, random_level


def first_move(hint):
    turns = hint.explanation.turns
    return Placements(hint.explanation.board).move(turns[0].placement) if turns else None


def test_hints_are_true_from_any_position():
    rng, kinds = random.Random(3), set()
    for _ in range(300):
        puzzle = random_level(rng, 3, 3, 4)
        states, played = [start(puzzle)], []
        while rng.random() < 0.7 and (choices := list(legal_moves(states[-1]))):
            played.append(rng.choice(choices))
            states.append(play(states[-1], played[-1])[0])
        if states[-1].status is Status.WON:
            continue
        hint, winnable = find_hint(puzzle, played), [solve(s).par is not None for s in states]
        if move := first_move(hint):
            assert solve(play(states[-1], move)[0]).par == solve(states[-1]).par - 1
        elif hint.undo:
            assert winnable[::-1].index(True) == hint.undo
        else:
            assert hint.hopeless and not any(winnable)
        kinds.add((bool(move), bool(hint.undo)))
    assert len(kinds) == 3


def test_a_spent_budget_falls_back_on_the_stored_solution():
    spare = replace(NURSE, hand=level(".", "fll").hand)
    hint = find_hint(spare, moves("f:b2"), budget=Budget(0))
    assert (hint.explanation.result, first_move(hint)) == (Result.UNKNOWN, NURSE.solution[1])
    strayed = find_hint(spare, moves("f:b2 l:a1"), budget=Budget(0))
    assert (strayed.explanation.result, first_move(strayed), strayed.undo) == ("unknown", None, 1)
    assert after(spare, NURSE.solution).status is Status.WON


def test_a_wrong_stored_solution_is_never_hinted():
    wrong = replace(NURSE, solution=moves("f:a1 l:a2"))
    hint = find_hint(wrong, (), budget=Budget(0))
    assert (hint.explanation.result, first_move(hint), hint.undo) == (Result.UNKNOWN, None, None)
