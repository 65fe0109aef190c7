"""All that the solver can say about a level. docs/levels.md explains the rating."""

from bisect import bisect_right
from dataclasses import dataclass, replace

from reforestation.rules import Card, Level, State, start
from reforestation.solver.budget import Budget, BudgetSpent
from reforestation.solver.greedy import greedy_can_win
from reforestation.solver.mechanics import mechanics_in
from reforestation.solver.reasoning.explanation import Explanation, reason_out
from reforestation.solver.techniques import Technique, study_orders
from reforestation.solver.verdict import Verdict, solve_within

MOST_SOLUTIONS = 100
SWING = 8  # the most points that reasoning adds or takes off
_POINTS_FOR_RATING = 20, 38, 56, 74
# Rating is a nicety, so it gives up long before a search for par would.
_RATING_STEPS = 300_000


@dataclass(frozen=True, slots=True)
class Traits:
    """`uses` is what any solution uses, and `needs` what all do."""

    greedy_wins: bool
    order_matters: bool
    uses: frozenset[Technique]
    needs: frozenset[Technique]
    points: int

    @property
    def rating(self) -> int:
        return bisect_right(_POINTS_FOR_RATING, self.points) + 1

    def with_reasoning(self, explanation: Explanation) -> "Traits":
        """Three reasons a card are usual. More add points, and fewer take some off."""
        cards = len(explanation.turns)
        reasons = len(list(explanation.steps)) - cards - len(explanation.opening)
        searches = explanation.searches - len(explanation.opening)
        effort = reasons + 2 * explanation.what_ifs + 3 * searches - (3 * cards - 2)
        return replace(self, points=max(self.points + max(min(effort, SWING), -SWING), 0))

    def points_short_of(self, rating: int) -> int:
        """How many points lie between these traits and a rating, from below or from above."""
        least, beyond = (0, *_POINTS_FOR_RATING, self.points + 1)[rating - 1 : rating + 1]
        return max(least - self.points, self.points - beyond + 1, 0)


@dataclass(frozen=True, slots=True)
class Appraisal:
    verdict: Verdict
    spare_cards: tuple[Card, ...] = ()
    traits: Traits | None = None
    reasoned: bool | None = None


def appraise(level: Level, budget: Budget) -> Appraisal:
    state = start(level)
    verdict = solve_within(state, budget, MOST_SOLUTIONS)
    if not verdict.moves:
        return Appraisal(verdict)
    spare = list(level.hand)
    for move in verdict.moves:
        spare.remove(move.card)
    try:
        budget = budget.at_most(_RATING_STEPS)
        traits = traits_of(level, state, verdict, budget)
        explanation = reason_out(state, verdict.solutions, budget)
        budget.spend()  # reasoning that was cut short would rate too hard
    except BudgetSpent:
        return Appraisal(verdict, tuple(spare))
    traits = traits.with_reasoning(explanation)
    return Appraisal(verdict, tuple(spare), traits, explanation.reasoned)


def traits_of(level: Level, state: State, verdict: Verdict, budget: Budget) -> Traits:
    """A level's traits, less the points that `Traits.with_reasoning` adds."""
    orders = [study_orders(state.board, line, budget) for line in verdict.solutions]
    needs = frozenset.intersection(*(order.uses for order in orders))
    order_matters = all(order.some_lose for order in orders)
    greedy_wins = greedy_can_win(state, budget)
    # Whole numbers, so that a level rates the same on every machine.
    points = (
        (len(verdict.solutions[0]) - 1) * (6 + min(state.to_go, 48) // 4)
        + (0 if greedy_wins else 10)
        + (6 if order_matters else 0)
        + 3 * len(needs - {Technique.SHORE_RELAY})
        + 2 * len(mechanics_in(level))
        - 4 * (len(orders) - 1).bit_length()
    )
    uses = frozenset.union(*(order.uses for order in orders))
    return Traits(greedy_wins, order_matters, uses, needs, max(points, 0))
