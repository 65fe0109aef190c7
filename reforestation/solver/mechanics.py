"""Which mechanics a level has, and whether each makes a difference to it."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from reforestation.rules import Board, Card, Cover, Ground, Level, Move, State, Tile, start
from reforestation.solver.budget import Budget, BudgetSpent
from reforestation.solver.verdict import solve_within

Solutions = Sequence[Sequence[Move]]


class Mechanic(StrEnum):
    WILDERNESS = "wilderness"
    SLOPES = "slopes"
    RAIN = "rain"
    MEADOW = "meadow"
    FIRE = "fire"
    BEAVER = "beaver"


# None for the pieces of the jam game's own rules, and for sea, which is only an outline.
MECHANIC_OF: dict[Tile | Card, Mechanic | None] = {
    Ground.PLAIN: None,
    Ground.MOUNTAIN: None,
    Ground.SEA: None,
    Ground.WILDERNESS: Mechanic.WILDERNESS,
    Ground.MEADOW: Mechanic.MEADOW,
    Cover.FOREST: None,
    Cover.LAKE: None,
    Cover.FIRE: Mechanic.FIRE,
    Card.FOREST: None,
    Card.LAKE: None,
    Card.RAIN: Mechanic.RAIN,
    Card.BEAVER: Mechanic.BEAVER,
}
SYMBOL_OF = {m: piece.value for piece, m in MECHANIC_OF.items() if m and isinstance(piece, Tile)}
CARD_OF = {m: piece for piece, m in MECHANIC_OF.items() if m and isinstance(piece, Card)}


def mechanics_in(level: Level) -> list[Mechanic]:
    present = {mechanic for mechanic, symbol in SYMBOL_OF.items() if symbol in "".join(level.board)}
    present |= {mechanic for mechanic, card in CARD_OF.items() if card in level.hand}
    if level.heights and Board.from_rows(level.board, level.heights).terrain.drops:
        present.add(Mechanic.SLOPES)
    return [mechanic for mechanic in Mechanic if mechanic in present]


def matters(level: Level, mechanic: Mechanic, solutions: Solutions, budget: Budget) -> bool:
    """Without it, a solution breaks or another appears. `solutions` must be all of them."""
    if mechanic in CARD_OF:
        return any(move.card is CARD_OF[mechanic] for line in solutions for move in line)
    if mechanic is Mechanic.SLOPES:
        variants = [replace(level, heights=None)]
    else:
        # A meadow has to do more than a mountain would, too.
        variants = [
            replace(level, board=tuple(row.replace(SYMBOL_OF[mechanic], to) for row in level.board))
            for to in ("#." if mechanic is Mechanic.MEADOW else ".")
        ]
    return not any(same_solutions(start(variant), solutions, budget) for variant in variants)


def same_solutions(state: State, solutions: Solutions, budget: Budget) -> bool:
    verdict = solve_within(state, budget, len(solutions) + 1)
    if not verdict.complete and len(verdict.solutions) <= len(solutions):
        raise BudgetSpent
    return sorted(map(sorted, verdict.solutions)) == sorted(map(sorted, solutions))
