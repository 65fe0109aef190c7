"""The costly measures of one board and hand. The search comes back to many, so each is kept."""

from functools import cached_property

from reforestation.rules import Level, State
from reforestation.rules.moves import Moves
from reforestation.rules.pieces import card_counts
from reforestation.solver.budget import Budget, BudgetSpent
from reforestation.solver.hoverer import fewest_tries
from reforestation.solver.lanes import LaneBatches
from reforestation.solver.mechanics import Mechanic, matters
from reforestation.solver.placements import Placements
from reforestation.solver.reasoning.explanation import Explanation, reason_out
from reforestation.solver.techniques import Technique, study_orders
from reforestation.solver.twists import Turning, turning_of
from reforestation.solver.verdict import Result, Verdict, solve_within

_STEPS_TO_PLAY = 40_000
_DECOYS, _MOST_LEAD = 4, 8
_STEPS_IN_A_PLAYERS = 3  # a step of the hoverer or the reasoner takes longer than the solver's


class Measures:
    """Each raises `BudgetSpent` if it would take long. All but two need `solve` to come first."""

    def __init__(self, level: Level, state: State, moves: Moves, tally: Budget) -> None:
        self.level, self._state, self._moves, self._tally = level, state, moves, tally
        self._steps_to_solve = min(600 * len(moves) ** 2 + 6 * len(moves) * state.to_go, 40_000)
        self._most, self._hoverer = 0, 0
        self._matters: dict[Mechanic, bool] = {}
        self.verdict = Verdict(Result.UNKNOWN)

    @cached_property
    def turning(self) -> Turning:
        with self._tally.part(self._steps_to_solve) as budget:
            return turning_of(self._state.board, self._moves, budget)

    def solve(self, most: int) -> bool:
        """Looks for up to so many solutions. True if that told anything new."""
        if is_new := not self.verdict.complete and most > self._most == len(self.verdict.solutions):
            with self._tally.part(self._steps_to_solve) as budget:
                self.verdict, self._most = solve_within(self._state, budget, most), most
        if not self.verdict.complete and len(self.verdict.solutions) < most:
            raise BudgetSpent
        return is_new

    def hoverer(self, most: int) -> int:
        if not self._hoverer:
            with self._tally.part(_STEPS_TO_PLAY, _STEPS_IN_A_PLAYERS) as budget:
                self._hoverer = fewest_tries(self._state, most, budget)
        return self._hoverer

    @cached_property
    def lead(self) -> int:
        """How many more tiles the line's best first move fills than the fourth best of the rest.

        The hoverer's own count stays flat for as long as a move of the line looks best.
        """
        board, placements = self._state.board, Placements(self._state.board)
        own = set(map(placements.of, self._moves))
        every = placements.available(card_counts(self._state.hand))
        ours, theirs = [0], [0] * _DECOYS
        for lanes in LaneBatches(board.terrain, placements.plane, every):
            self._tally.used += len(lanes.placements)
            for placement, after in lanes.outcomes(lanes.play_own(board.covers)):
                if not board.terrain.meadow & after.any:
                    gain = after.filled.bit_count() - board.covers.filled.bit_count()
                    (ours if placement in own else theirs).append(gain)
        return min(max(max(ours) - sorted(theirs)[-_DECOYS] + 1, 0), _MOST_LEAD)

    @cached_property
    def explanation(self) -> Explanation:
        with self._tally.part(_STEPS_TO_PLAY, _STEPS_IN_A_PLAYERS) as budget:
            return reason_out(self._state, self.verdict.solutions, budget)

    @cached_property
    def needs(self) -> frozenset[Technique]:
        with self._tally.part(_STEPS_TO_PLAY, _STEPS_IN_A_PLAYERS) as budget:
            uses = (study_orders(self._state.board, m, budget) for m in self.verdict.solutions)
            return frozenset.intersection(*uses)

    def matters(self, mechanic: Mechanic) -> bool:
        if mechanic not in self._matters:
            with self._tally.part(2 * self._steps_to_solve) as budget:
                self._matters[mechanic] = matters(
                    self.level, mechanic, self.verdict.solutions, budget
                )
        return self._matters[mechanic]
