"""How a level's solution turns on its order, and whether that makes the level a twist."""

from dataclasses import dataclass

from reforestation.rules import Board, State
from reforestation.rules.moves import Moves
from reforestation.solver.budget import Budget
from reforestation.solver.lines import Orders, Replay
from reforestation.solver.verdict import Verdict

BUSY_HOVERER = 30  # a good level takes the hoverer more moves than this
LEAST_CARDS = 3  # with fewer, the hoverer soon tries every line


@dataclass(frozen=True, slots=True)
class Turning:
    """`paradoxes` and `plugs` are those of the worst order, and None if there are too many."""

    orders: int
    paradoxes: int | None = None
    plugs: int | None = None


def most_orders(cards: int) -> int:
    """The most in which a twist's solution may win."""
    return max(cards - 1, 2)


def turning_of(board: Board, solution: Moves, budget: Budget) -> Turning:
    orders, replay = Orders(board, solution, budget), Replay(board)
    if orders.count > most_orders(len(solution)):
        return Turning(orders.count)
    wins = list(orders)
    paradoxes = min(len(replay.paradoxes(win)) for win in wins)
    return Turning(orders.count, paradoxes, max(len(replay.plugs(win)) for win in wins))


def is_twist(state: State, verdict: Verdict, turning: Turning, hoverer: int) -> bool:
    tight = verdict.par == len(state.hand) >= LEAST_CARDS
    alone = verdict.complete and len(verdict.solutions) == 1
    surprising = bool(turning.paradoxes) and not turning.plugs
    return tight and alone and surprising and hoverer > BUSY_HOVERER
