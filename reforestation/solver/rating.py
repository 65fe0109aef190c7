"""All that the solver can say about a level. docs/levels.md explains the rating."""

from bisect import bisect_right
from contextlib import suppress
from dataclasses import dataclass, replace
from math import factorial

from reforestation.rules import Card, Level, State, start
from reforestation.solver.budget import Budget, BudgetSpent
from reforestation.solver.checking import chosen_solution
from reforestation.solver.greedy import greedy_can_win
from reforestation.solver.hoverer import fewest_tries
from reforestation.solver.lines import Paradox, Replay
from reforestation.solver.mechanics import mechanics_in
from reforestation.solver.placements import Placements
from reforestation.solver.reasoning.explanation import Explanation, Stop, reason_out
from reforestation.solver.techniques import Technique, study_orders
from reforestation.solver.twists import is_twist, turning_of
from reforestation.solver.verdict import Verdict, solve_within

MOST_SOLUTIONS = 100
MOST_TRIES = 100  # of the hoverer
_POINTS_FOR_RATING = 28, 51, 63, 71
_MOST_FOR_REASONING = 16
# Each measure is a nicety, so it gives up long before a search for par would.
_STEPS_A_MEASURE = 150_000


@dataclass(frozen=True, slots=True)
class Traits:
    """`uses` is what any solution uses, and `needs` what all do."""

    greedy_wins: bool
    uses: frozenset[Technique]
    needs: frozenset[Technique]


@dataclass(frozen=True, slots=True)
class Appraisal:
    """What is None does not apply, or was not found in time."""

    verdict: Verdict
    spare_cards: tuple[Card, ...] = ()
    paradoxes: tuple[Paradox, ...] | None = None  # of the solution that would be stored
    orders: int | None = None  # of the first solution
    hoverer: int | None = None  # the moves that it plays to win, or MOST_TRIES + 1
    twist: bool | None = None
    traits: Traits | None = None
    reasoned: bool | None = None
    stop: Stop | None = None
    points: int | None = None

    @property
    def rating(self) -> int | None:
        return None if self.points is None else rating_of(self.points)


def rating_of(points: int) -> int:
    return bisect_right(_POINTS_FOR_RATING, points) + 1


def points_from(rating: int, points: int) -> int:
    """How many points lie between these and a rating, from below or from above."""
    least, beyond = (0, *_POINTS_FOR_RATING, points + 1)[rating - 1 : rating + 1]
    return max(least - points, points - beyond + 1, 0)


def appraise(level: Level, budget: Budget) -> Appraisal:
    state = start(level)
    verdict = solve_within(state, budget, MOST_SOLUTIONS)
    if not verdict.moves:
        return Appraisal(verdict, twist=False if verdict.complete else None)
    spare = list(level.hand)
    for move in verdict.moves:
        spare.remove(move.card)
    line = tuple(map(Placements(state.board).of, chosen_solution(level, verdict)))
    found = Appraisal(verdict, tuple(spare), tuple(sorted(Replay(state.board).paradoxes(line))))
    if spare or len(verdict.solutions) > 1:
        found = replace(found, twist=False)

    def part() -> Budget:
        return budget.at_most(_STEPS_A_MEASURE)

    with suppress(BudgetSpent):
        turning = turning_of(state.board, verdict.moves, part())
        found = replace(found, orders=turning.orders)
        hoverer = fewest_tries(state, MOST_TRIES, part())
        found = replace(found, hoverer=hoverer)
        if verdict.complete:
            found = replace(found, twist=is_twist(state, verdict, turning, hoverer))
        explanation = reason_out(state, verdict.solutions, reasoning := part())
        reasoning.spend()  # reasoning that was cut short would rate too hard
        points = rating_points(level, verdict, turning.orders, hoverer, explanation)
        found = replace(found, reasoned=explanation.reasoned, stop=explanation.stop, points=points)
        found = replace(found, traits=traits_of(state, verdict, part()))
    return found


def traits_of(state: State, verdict: Verdict, budget: Budget) -> Traits:
    each = [study_orders(state.board, line, budget) for line in verdict.solutions]
    uses, needs = frozenset.union(*each), frozenset.intersection(*each)
    return Traits(greedy_can_win(state, budget), uses, needs)


def rating_points(
    level: Level, verdict: Verdict, orders: int, hoverer: int, explanation: Explanation
) -> int:
    """Whole numbers, so that a level rates the same on every machine."""
    par, set_aside = len(verdict.solutions[0]), len(explanation.opening)
    reasons = len(list(explanation.steps)) - par - set_aside
    effort = reasons + 2 * explanation.what_ifs + 4 * (explanation.searches - set_aside)
    points = (
        7 * (par - 1)
        + min(explanation.board.unfilled.bit_count(), 40) // 4
        + 2 * len(mechanics_in(level))
        + 4 * doublings(hoverer)
        + 2 * doublings(factorial(par) // orders)
        + min(effort, _MOST_FOR_REASONING)
        - 4 * (len(verdict.solutions) - 1).bit_length()
    )
    return max(points, 0)


def doublings(number: int) -> int:
    return number.bit_length() - 1
