"""How good a level is for a recipe: what it must meet, and a cost to climb down."""

from dataclasses import dataclass, replace

from reforestation.generator.recipe import Recipe
from reforestation.generator.sketches import ugliness
from reforestation.reasons.levels import Requirement
from reforestation.rules import Level, State, Status, start
from reforestation.solver.budget import Budget, BudgetSpent
from reforestation.solver.mechanics import matters, mechanics_in
from reforestation.solver.rating import Traits, traits_of
from reforestation.solver.verdict import Verdict, solve_within

_FEW = 2
_COUNTED = 16


@dataclass(frozen=True, slots=True)
class Candidate:
    level: Level
    cost: int  # lower is better
    failed: Requirement | None
    verdict: Verdict | None = None
    traits: Traits | None = None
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
        return candidate or Candidate(level, 10**7, Requirement.SOLVABLE)

    def _judge(self, level: Level, to_beat: int, budget: Budget) -> Candidate | None:
        recipe, state = self.recipe, start(level)
        # Levels start settled, which a file can say only of cover on plain ground.
        writable = not state.board.covers.any & ~state.board.terrain.plain
        if state.status is not Status.PLAYING or not writable:
            return None
        level = replace(level, board=state.rows)
        absent = set(recipe.mechanics) - set(mechanics_in(level))
        cost = ugliness(level, state.board) + 60 * len(absent)
        if cost > to_beat:
            return None
        # Each solution past the first costs 5, so there is no need to count further than this.
        most = min(max((to_beat - cost) // 5 + 2, _FEW + 1), _COUNTED)
        verdict = solve_within(state, budget, most)
        count = len(verdict.solutions)
        if verdict.par is None or (count < most and not verdict.complete):
            return None
        if spare := len(level.hand) - verdict.par:
            return Candidate(level, cost + 400 + 100 * spare, Requirement.TIGHT)
        cost += 5 * (count - 1)
        if count > _FEW + 4 or not verdict.complete or cost > to_beat:
            return Candidate(level, cost + 250, Requirement.FEW_SOLUTIONS)
        return self._weigh(level, state, verdict, cost, budget)

    def _weigh(
        self, level: Level, state: State, verdict: Verdict, cost: int, budget: Budget
    ) -> Candidate:
        recipe = self.recipe
        traits = traits_of(level, state, verdict, budget)
        present = mechanics_in(level)
        idle = sum(
            mechanic not in present or not matters(level, mechanic, verdict.solutions, budget)
            for mechanic in recipe.mechanics
        )
        off = traits.points_short_of(recipe.difficulty or traits.rating)
        faults = {
            Requirement.FEW_SOLUTIONS: 15 * (len(verdict.solutions) > _FEW),
            Requirement.MECHANICS: 30 * idle,
            Requirement.TECHNIQUES: sum(
                20 * ((technique not in traits.needs) + (technique not in traits.uses))
                for technique in recipe.needs
            ),
            Requirement.DIFFICULTY: off and 10 + 3 * off,
        }
        shallowness = 14 * traits.greedy_wins + 4 * (not traits.order_matters)
        cost += sum(faults.values()) + shallowness
        failed = next((wanted for wanted, fault in faults.items() if fault), None)
        return Candidate(level, cost, failed, verdict, traits)
