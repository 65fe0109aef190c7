"""How good a level is for a recipe: what it must meet, and a cost to climb down."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

from reforestation.generator.recipe import Recipe
from reforestation.generator.sketches import ugliness
from reforestation.reasons.levels import Requirement
from reforestation.rules import Level, State, Status, start
from reforestation.solver.budget import Budget, BudgetSpent
from reforestation.solver.hoverer import fewest_tries
from reforestation.solver.mechanics import matters, mechanics_in
from reforestation.solver.rating import SWING, Traits, traits_of
from reforestation.solver.reasoning.explanation import filler_moves, reason_out
from reforestation.solver.verdict import Verdict, solve_within

_FEW = 2
_COUNTED = 16
_HOVERS = 31
_UNWEIGHED = 50  # more than the preferences come to, but for the worst of levels
_STEPS_TO_RATE = 200_000


@dataclass(frozen=True, slots=True)
class Candidate:
    level: Level
    cost: int  # lower is better
    failed: Requirement | None
    verdict: Verdict | None = None
    traits: Traits | None = None
    steps: int = 0  # the solver's steps that its attempt took


class Judge:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.steps = 0
        tiles = recipe.width * recipe.height
        self._steps_a_level = min(600 * recipe.cards**2 + 6 * recipe.cards * tiles, 40_000)
        self._step_cost = 1 + tiles // 150  # a step takes longer on a large board

    def __call__(self, level: Level, to_beat: int = 10**6, rated: bool = False) -> Candidate:
        """Gives up, with a cost over `to_beat`, as soon as the level cannot match that.

        Its traits are the dearest measure, so they are found only if asked for, or if `rated`.
        """
        budget = Budget(self._steps_a_level)
        try:
            candidate = self._solved(level, to_beat, budget)
            if candidate and not candidate.failed:
                candidate = self._weighed(candidate, to_beat, rated, budget)
        except BudgetSpent:
            candidate = None
        self.steps += budget.used * self._step_cost
        return candidate or Candidate(level, 10**7, Requirement.SOLVABLE)

    def _solved(self, level: Level, to_beat: int, budget: Budget) -> Candidate | None:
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
        return Candidate(level, cost, None, verdict)

    def _weighed(self, solved: Candidate, to_beat: int, rated: bool, budget: Budget) -> Candidate:
        recipe, level, verdict, traits = self.recipe, solved.level, solved.verdict, None
        assert verdict
        state, solutions = start(level), verdict.solutions
        cost = solved.cost + 5 * max(len(filler_moves(state.board, solutions[0])) - 1, 0)
        faults = dict.fromkeys(Requirement, 0)
        faults[Requirement.FEW_SOLUTIONS] = 15 if len(solutions) > _FEW else 0

        def hopeful() -> bool:
            lacking = sum(faults.values())
            return (cost + lacking + _UNWEIGHED if lacking else cost) <= to_beat

        if hopeful() and (rated or recipe.needs or recipe.difficulty):
            traits = traits_of(level, state, verdict, budget)
            faults[Requirement.DIFFICULTY] = self._off_difficulty(traits, SWING)
            wanted = set(recipe.needs)
            lacking = len(wanted - traits.needs) + len(wanted - traits.uses)
            faults[Requirement.TECHNIQUES] = 20 * lacking
        if hopeful():
            present = mechanics_in(level)
            faults[Requirement.MECHANICS] = 30 * sum(
                mechanic not in present or not matters(level, mechanic, solutions, budget)
                for mechanic in recipe.mechanics
            )
        # The rest is preferred and not required, so it is not worth its cost until all else holds.
        if any(faults.values()):
            cost += _UNWEIGHED
        elif hopeful():
            with self._extra(_STEPS_TO_RATE) as extra:
                explanation = reason_out(state, solutions, extra)
            cost += 8 * explanation.searches + (0 if explanation.reasoned else 4)
            cost += (
                0 if any(turn.steps for turn in explanation.turns) else 4
            )  # if order needs no reason
            if traits:
                traits = traits.with_reasoning(explanation)
                faults[Requirement.DIFFICULTY] = self._off_difficulty(traits, 0)
            cost += self._ease(state) if hopeful() else 0
        failed = next((wanted for wanted, fault in faults.items() if fault), None)
        return Candidate(level, cost + sum(faults.values()), failed, verdict, traits)

    def _ease(self, state: State) -> int:
        """The cost of being easy for the hoverer, who with few cards soon tries every line."""
        most = min(_HOVERS, 4 ** (self.recipe.cards - 1) * 2 - 1)
        with suppress(BudgetSpent), self._extra(self._steps_a_level) as extra:
            return 3 * ((most + 1).bit_length() - fewest_tries(state, most, extra).bit_length())
        return 0

    def _off_difficulty(self, traits: Traits, leeway: int) -> int:
        off = max(traits.points_short_of(self.recipe.difficulty or traits.rating) - leeway, 0)
        return off and 10 + 3 * off

    @contextmanager
    def _extra(self, steps: int) -> Iterator[Budget]:
        budget = Budget(steps)
        try:
            yield budget
        finally:
            self.steps += budget.used * self._step_cost
