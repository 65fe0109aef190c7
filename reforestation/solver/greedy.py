"""Whether a level falls to a player who only ever takes the move that fills most."""

from reforestation.rules import State
from reforestation.rules.pieces import card_counts
from reforestation.rules.settling import Covers
from reforestation.solver.budget import Budget, BudgetSpent, table_room
from reforestation.solver.lanes import LaneBatches
from reforestation.solver.placements import Placements, spend


def greedy_can_win(state: State, budget: Budget) -> bool:
    """Any way of breaking ties will do. Moves that cover a meadow are never taken."""
    terrain, placements = state.board.terrain, Placements(state.board)
    plane, goal = placements.plane, terrain.goal
    counts = card_counts(state.hand)
    all_lanes = LaneBatches(terrain, plane, placements.available(counts))
    stack = [(state.board.covers, counts)]
    seen, room = set(stack), table_room(3 * plane)
    while stack:
        covers, counts = stack.pop()
        fewest, best = goal.bit_count() + 1, list[tuple[Covers, int]]()
        for lanes in all_lanes:
            budget.spend(len(lanes.placements) // 8 + 1)
            for placement, after in lanes.outcomes(lanes.play_own(covers)):
                kind, to_go = placement // plane, (goal & ~after.filled).bit_count()
                if to_go > fewest or not counts[kind] or after == covers:
                    continue
                if terrain.meadow & after.any:
                    continue
                if to_go < fewest:
                    fewest, best = to_go, []
                best.append((after, kind))
            if len(seen) + len(best) > room:
                raise BudgetSpent
        if not fewest:
            return True
        for after, kind in best:
            if (position := (after, spend(counts, kind))) not in seen and any(position[1]):
                seen.add(position)
                stack.append(position)
    return False
