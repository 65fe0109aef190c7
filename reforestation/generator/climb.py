"""One attempt at a level: climb through small edits, make it a tidy island, and judge it."""

from dataclasses import replace

from reforestation.generator.islands import as_island
from reforestation.generator.judge import Candidate, Judge
from reforestation.generator.recipe import Recipe, SeededRandom
from reforestation.generator.sketches import coast, edited, first_sketch
from reforestation.reasons.levels import Requirement
from reforestation.rules import Level, start, with_symbol
from reforestation.solver.budget import Budget, BudgetSpent
from reforestation.solver.mechanics import same_solutions
from reforestation.solver.verdict import Verdict

_LEAST_EDITS, _MOST_EDITS = 120, 420
_SKETCHES = 30
_TILES_A_CARD = 6
_CHEAP = 12
_STEPS_AN_ATTEMPT = 1_200_000


def attempt(recipe: Recipe, seed: object, number: int) -> Candidate:
    judge = Judge(recipe)
    best = _tidied(_climbed(judge, SeededRandom(seed, number), number), judge)
    return replace(best, steps=judge.steps)


def _climbed(judge: Judge, rng: SeededRandom, number: int) -> Candidate:
    recipe = judge.recipe
    # A hard request may need the whole box, so some attempts start with no sea.
    roomy = recipe.width * recipe.height >= _TILES_A_CARD * recipe.cards
    with_sea = not recipe.needs and number % 4 < (3 if roomy else 1)
    for _ in range(_SKETCHES):
        best = judge(first_sketch(recipe, rng, with_sea))
        if best.failed is not Requirement.SOLVABLE or judge.steps > _STEPS_AN_ATTEMPT:
            break
    for edit in range(_MOST_EDITS if best.failed is not Requirement.SOLVABLE else 0):
        least = _LEAST_EDITS * 3 // 2 if best.cost > _CHEAP else _LEAST_EDITS
        good_enough = not best.failed and edit >= least
        if good_enough or judge.steps > _STEPS_AN_ATTEMPT:
            break
        # Now and then a slightly worse level is taken, to get out of a rut.
        allowed = best.cost + (4 if rng.percent(15) else 0)
        if (trial := judge(edited(best.level, recipe, rng), allowed)).cost <= allowed:
            best = trial
    return best


def _tidied(best: Candidate, judge: Judge) -> Candidate:
    if best.failed or not best.verdict:
        return best
    island = as_island(best.level, best.verdict.solutions)
    try:
        best = judge(without_clutter(island, best.verdict, Budget(_STEPS_AN_ATTEMPT)), rated=True)
    except BudgetSpent:
        return replace(best, failed=Requirement.SOLVABLE)
    if verdict := best.verdict:
        best = replace(best, level=replace(best.level, par=verdict.par, solution=verdict.moves))
    return best


def without_clutter(level: Level, verdict: Verdict, budget: Budget) -> Level:
    """Clear each piece that changes no solution, unless it gives the land its outline."""
    board = start(level).board
    outline = coast(board)
    for cell in board.cells():
        if level.board[cell.y][cell.x] != "." and not outline & board.bit(cell):
            cleared = replace(level, board=with_symbol(level.board, cell, "."))
            state = start(cleared)
            if state.rows == cleared.board and same_solutions(state, verdict.solutions, budget):
                return without_clutter(cleared, verdict, budget)
    return level
