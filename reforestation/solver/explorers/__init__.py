"""Model players of an expedition."""

from reforestation.solver.explorers.hovering import hoverer
from reforestation.solver.explorers.planning import newcomer, planner
from reforestation.solver.explorers.trail import Trail, replayed

__all__ = ["Trail", "hoverer", "newcomer", "planner", "replayed"]
