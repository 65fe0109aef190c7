import random
from dataclasses import replace

from reforestation import Result, Status, play, solve, start
from reforestation.rules.game import legal_moves
from reforestation.solver.budget import Budget
from reforestation.solver.hints import UndoTarget, WayBack, WayOn, find_hint
from reforestation.solver.verdict import solve_within
from tests.levels import NURSE, after, level, moves, random_level
from tests.solver.hard_levels import hard_levels


def first_move(hint):
    return hint.win[0] if isinstance(hint, WayOn) else None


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
        kinds.add(bool(move) or (hint.hopeless,))
    assert len(kinds) == 3


def test_a_spent_budget_falls_back_on_the_stored_solution():
    spare = replace(NURSE, hand=level(".", "fll").hand)
    hint = find_hint(spare, moves("f:b2"), budget=Budget(0))
    assert first_move(hint) == NURSE.solution[1]
    harmless = find_hint(spare, moves("f:b2 l:a1"), budget=Budget(0))
    assert harmless.win == NURSE.solution[1:]
    strayed = find_hint(spare, moves("f:a1"), budget=Budget(0))
    assert strayed == WayBack(Result.UNKNOWN, 1, UndoTarget.AUTHORS)
    assert after(spare, NURSE.solution).status is Status.WON


def test_far_into_a_game_too_hard_to_judge_the_way_back_is_to_the_last_known_win():
    puzzle = hard_levels()["full hand"]
    rng, played = random.Random(1), []
    for _ in range(8):
        choices = list(legal_moves(state := after(puzzle, played)))
        played.append(rng.choice([m for m in choices if not play(state, m)[0].board.spoiled]))
    hint = find_hint(puzzle, played, budget=Budget(3000))
    assert (hint.undo, hint.target) == (8, UndoTarget.START)


def test_one_hard_position_does_not_hide_an_easy_one_before_it(monkeypatch):
    puzzle, played = level("..../....", "ffffllll"), moves("f:a1 f:a2 f:d1 f:d2")

    def all_but_the_first_two_are_hard(state, budget, most=1):
        if len(state.hand) < 7:
            return solve_within(start(hard_levels()["full hand"]), budget)
        return solve_within(state, budget, most)

    monkeypatch.setattr("reforestation.solver.hints.solve_within", all_but_the_first_two_are_hard)
    hint = find_hint(puzzle, played, budget=Budget(30_000))
    assert (hint.result, hint.undo, hint.target) == (
        "unknown",
        3,
        UndoTarget.WINNABLE,
    )


def test_a_wrong_stored_solution_is_never_hinted():
    wrong = replace(NURSE, solution=moves("f:a1 l:a2"))
    hint = find_hint(wrong, (), budget=Budget(0))
    assert hint == WayBack(Result.UNKNOWN)
