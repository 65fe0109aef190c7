"""One attempt at a level: climb through small edits, take out the clutter, and judge it."""

from dataclasses import dataclass, replace
from enum import StrEnum

from reforestation.generator.recipe import Chance, Recipe
from reforestation.generator.sketches import coast, edited, first_sketch, ugliness
from reforestation.rules.game import State, Status, start
from reforestation.rules.level import Level, with_symbol
from reforestation.solver.budget import Budget, BudgetSpent
from reforestation.solver.mechanics import matters, mechanics_in, same_solutions
from reforestation.solver.rating import Character, character_of
from reforestation.solver.verdict import Verdict, solve_within

FEW = 2
_COUNTED = 16
_LEAST_EDITS, _MOST_EDITS = 120, 420
_SKETCHES = 30
_STEPS_AN_ATTEMPT = 1_200_000


class Test(StrEnum):
    SOLVABLE = "has a solution that is quick to prove"
    TIGHT = "needs its whole hand"
    FEW_SOLUTIONS = "has at most two solutions"
    MECHANICS = "makes each mechanic matter"
    TECHNIQUES = "needs the technique"
    DIFFICULTY = "has that difficulty"
    NEW = "differs from those before it"


@dataclass(frozen=True, slots=True)
class Candidate:
    level: Level
    cost: int  # lower is better
    failed: Test | None
    verdict: Verdict | None = None
    character: Character | None = None
    steps: int = 0  # that its attempt took


class Judge:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.steps = 0
        tiles = recipe.width * recipe.height
        self._steps_a_level = min(600 * recipe.cards**2 + 6 * recipe.cards * tiles, 40_000)
        self._step_cost = 1 + tiles // 150  # a step takes longer on a large board

    def __call__(self, level: Level, to_beat: int = 10**6) -> Candidate:
        """Gives up, with a cost over `to_beat`, as soon as the level cannot match that."""
        budget = Budget(self._steps_a_level)
        try:
            candidate = self._judge(level, to_beat, budget)
        except BudgetSpent:
            candidate = None
        self.steps += budget.used * self._step_cost
        return candidate or Candidate(level, 10**7, Test.SOLVABLE)

    def _judge(self, level: Level, to_beat: int, budget: Budget) -> Candidate | None:
        recipe, state = self.recipe, start(level)
        # Levels start settled, which a file can say only of cover on plain ground.
        if (
            state.status is not Status.PLAYING
            or sum(state.board.covers) & ~state.board.terrain.plain
        ):
            return None
        level = replace(level, board=state.rows)
        absent = set(recipe.mechanics) - set(mechanics_in(level))
        cost = ugliness(level, state.board) + 60 * len(absent)
        if cost > to_beat:
            return None
        # Each solution past the first costs 5, so there is no need to count further than this.
        most = min(max((to_beat - cost) // 5 + 2, FEW + 1), _COUNTED)
        verdict = solve_within(state, budget, most)
        count = len(verdict.solutions)
        if verdict.par is None or (count < most and not verdict.complete):
            return None
        if spare := len(level.hand) - verdict.par:
            return Candidate(level, cost + 400 + 100 * spare, Test.TIGHT)
        cost += 5 * (count - 1)
        if count > FEW + 4 or not verdict.complete or cost > to_beat:
            return Candidate(level, cost + 250, Test.FEW_SOLUTIONS)
        return self._weigh(level, state, verdict, cost, budget)

    def _weigh(
        self, level: Level, state: State, verdict: Verdict, cost: int, budget: Budget
    ) -> Candidate:
        recipe = self.recipe
        character = character_of(level, state, verdict, budget)
        present = mechanics_in(level)
        faults = {
            Test.FEW_SOLUTIONS: 15 * (len(verdict.solutions) > FEW),
            Test.MECHANICS: 30
            * sum(
                mechanic not in present or not matters(level, mechanic, verdict.solutions, budget)
                for mechanic in recipe.mechanics
            ),
            Test.TECHNIQUES: sum(
                20 * ((technique not in character.needs) + (technique not in character.uses))
                for technique in recipe.needs
            ),
            Test.DIFFICULTY: 25 * abs(character.rating - (recipe.difficulty or character.rating)),
        }
        cost += (
            sum(faults.values()) + 14 * character.greedy_wins + 4 * (not character.order_matters)
        )
        failed = next((test for test, fault in faults.items() if fault), None)
        return Candidate(level, cost, failed, verdict, character)


def attempt(recipe: Recipe, seed: object, number: int) -> Candidate:
    judge = Judge(recipe)
    best = _tidied(_climbed(judge, Chance(seed, number)), judge)
    return replace(best, steps=judge.steps)


def _climbed(judge: Judge, chance: Chance) -> Candidate:
    recipe = judge.recipe
    for _ in range(_SKETCHES):
        best = judge(first_sketch(recipe, chance))
        if best.failed is not Test.SOLVABLE or judge.steps > _STEPS_AN_ATTEMPT:
            break
    for edit in range(_MOST_EDITS if best.failed is not Test.SOLVABLE else 0):
        good_enough = not best.failed and edit >= _LEAST_EDITS * (1 + (best.cost > 6))
        if good_enough or judge.steps > _STEPS_AN_ATTEMPT:
            break
        # Now and then a slightly worse level is taken, to get out of a rut.
        allowed = best.cost + (4 if chance.percent(15) else 0)
        if (trial := judge(edited(best.level, recipe, chance), allowed)).cost <= allowed:
            best = trial
    return best


def _tidied(best: Candidate, judge: Judge) -> Candidate:
    if best.failed or not best.verdict:
        return best
    try:
        best = judge(without_clutter(best.level, best.verdict, Budget(_STEPS_AN_ATTEMPT)))
    except BudgetSpent:
        return replace(best, failed=Test.SOLVABLE)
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
