"""All that a hint needs from the solver: a win from this position, or the way back to one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import chain, takewhile
from operator import eq

from reforestation.rules import Board, Level, Move, State, ends_in_a_win
from reforestation.rules.game import states_along
from reforestation.rules.moves import Moves
from reforestation.rules.settling import Tiles
from reforestation.solver.budget import Budget, BudgetSpent
from reforestation.solver.ideas import leading_to_idea
from reforestation.solver.lines import Orders, Replay
from reforestation.solver.placements import Placements
from reforestation.solver.reasoning.explanation import refute
from reforestation.solver.reasoning.needs import Position, union
from reforestation.solver.reasoning.ordering import Ordering
from reforestation.solver.reasoning.steps import Kind, Step, Want
from reforestation.solver.tracing import board_after_all, wins
from reforestation.solver.verdict import Result, solve_within

HINT_SECONDS = 6.0
_SHARE_TO_SOLVE = 2 / 3  # where the rest may be needed to find the way back
_FIRST_EFFORT = 2000  # in steps, for each earlier position
_SOLUTIONS, _EFFORT_TO_COUNT, _EFFORT_TO_ORDER = 12, 60_000, 12_000
_MOST_DOOMED = 3  # a count of more tiles than this is no help


class UndoTarget(Enum):
    """What the way back leads to."""

    WINNABLE = auto()
    AUTHORS = auto()  # a position of the stored solution
    START = auto()  # for want of any that is known to be winnable


@dataclass(frozen=True, slots=True)
class WayOn:
    """If the solver ran out of time, `win` is the author's. Otherwise it is a shortest one."""

    win: Moves
    wrong: Moves = ()  # pencil marks that are in no shortest win
    in_order: int = 0  # how many of the marks, from the first, begin it
    too_soon: Step | None = None  # where no win has the marks in their order: one that must wait


@dataclass(frozen=True, slots=True)
class WayBack:
    result: Result
    undo: int = 0  # how many moves back the target is
    target: UndoTarget = UndoTarget.WINNABLE
    hopeless: bool = False  # not even the start can be won
    doomed: Tiles = 0  # no play fills all of these, and leaves the meadows clear
    blunder: Move | None = None  # the move after which there was no win
    too_soon: Step | None = None  # why, if it is a move of a win
    misplaced: bool = False  # every win from before it plays that card somewhere else


Hint = WayOn | WayBack


def find_hint(
    level: Level,
    played: Sequence[Move],
    pencilled: Moves = (),
    budget: Budget | None = None,
) -> Hint:
    budget = budget or Budget(seconds=HINT_SECONDS)
    states, guide = states_along(level, played), authors_moves(level)
    state, may_be_lost = states[-1], played and states[-1] not in guide
    verdict = solve_within(state, budget.share(_SHARE_TO_SOLVE) if may_be_lost else budget)
    stored = guide.get(state, ()) or _rest_of_stored(level, played, state)
    if verdict.moves or stored:
        return _way_on(state, verdict.moves or stored, stored, pencilled, budget)
    is_lost = verdict.result is Result.UNSOLVABLE
    if not played:
        return WayBack(verdict.result, hopeless=is_lost)

    authors = max((at for at, earlier in enumerate(states) if earlier in guide), default=-1)
    winnable, lost = _turning_point(states, authors, budget)
    if not lost:
        return WayBack(verdict.result, hopeless=True)
    doomed = _doomed(state, budget) if is_lost else 0
    if winnable < 0:
        return WayBack(verdict.result, len(played), UndoTarget.START, doomed=doomed)
    target = UndoTarget.AUTHORS if winnable == authors else UndoTarget.WINNABLE
    back = WayBack(verdict.result, len(played) - winnable, target, doomed=doomed)
    if lost > winnable + 1 or not (is_lost or lost < len(played)):
        return back
    before, blunder = states[winnable], played[winnable]
    counted = solve_within(before, budget.at_most(_EFFORT_TO_COUNT), _SOLUTIONS)
    if win := next((win for win in counted.solutions if blunder in win), None):
        return replace(back, blunder=blunder, too_soon=_too_soon(before, blunder, win, budget))
    is_tight = counted.complete and counted.par == len(before.hand)
    return replace(back, blunder=blunder, misplaced=is_tight)


def _rest_of_stored(level: Level, played: Sequence[Move], state: State) -> Moves:
    """The stored moves that have not been played, in their order, if they still win."""
    rest = list(level.solution or ())
    for move in played:
        if move in rest:
            rest.remove(move)
    is_held = not Counter(move.card for move in rest) - Counter(state.hand)
    return tuple(rest) if is_held and wins(state.board, rest) else ()


def hinted_order(board: Board, win: Moves) -> Moves:
    """At low tide the last card is the great wave. Elsewhere the idea comes as soon as it can."""
    if not board.flats:
        return leading_to_idea(board, win)
    replay, placements = Replay(board), Placements(board)
    endings = ((*win[:at], *win[at + 1 :], win[at]) for at in reversed(range(len(win))))
    winning = (order for order in endings if wins(board, order))
    return max(winning, key=lambda order: replay.gains(tuple(map(placements.of, order)))[-1])


def _way_on(state: State, found: Moves, stored: Moves, marks: Moves, budget: Budget) -> WayOn:
    """It leads to the shortest win that has most of the marks, in their order if it can."""
    known, wrong = [stored if len(stored) == len(found) else found], tuple[Move, ...]()
    if marks:
        counted = solve_within(state, budget.at_most(_EFFORT_TO_COUNT), _SOLUTIONS)
        known += counted.solutions
        wrong = tuple(m for m in marks if counted.complete and all(m not in win for win in known))
    planned = Counter(marks)
    win = max(known, key=lambda line: (planned & Counter(line)).total())
    kept = list((planned & Counter(win)).elements())
    kept = [kept.pop(kept.index(mark)) for mark in marks if mark in kept]
    way = WayOn(hinted_order(state.board, win), wrong)
    with suppress(BudgetSpent), budget.part(_EFFORT_TO_ORDER) as part:
        return _following(state, way, tuple(kept), part) if kept else way
    return way


def _following(state: State, way: WayOn, marks: Moves, budget: Budget) -> WayOn:
    """In the order of the win that keeps most of the marks, from the first, in their order."""
    placements = Placements(state.board)

    def fit(order: Moves) -> tuple[int, int]:
        budget.spend()
        rest = iter(order)
        in_turn = len(list(takewhile(lambda mark: mark in rest, marks)))
        return in_turn, sum(takewhile(bool, map(eq, order, marks)))

    def orders() -> Iterator[Moves]:
        return (tuple(map(placements.move, order)) for order in counted)

    counted = Orders(state.board, way.win, budget)
    win = max(chain([way.win], orders()), key=fit)
    in_turn, in_place = fit(win)
    if in_turn == len(marks):
        return replace(way, win=win, in_order=in_place)
    win = max(chain([way.win], orders()), key=lambda order: fit(order)[::-1])
    done = fit(win)[1]
    then = State(board_after_all(state.board, win[:done]), state.hand)
    return replace(
        way, win=win, in_order=done, too_soon=_too_soon(then, marks[done], win[done:], budget)
    )


def _too_soon(state: State, move: Move, win: Moves, budget: Budget) -> Step | None:
    with suppress(BudgetSpent):
        position = Position(state, budget.at_most(_EFFORT_TO_ORDER))
        line = tuple(map(position.placements.of, win))
        step = Ordering(position).too_soon(state.board.covers, position.placements.of(move), line)
        return step or Step(Kind.ORDER, line, subject=position.placements.of(move))
    return None


def _doomed(state: State, budget: Budget) -> Tiles:
    """The tiles of a refutation that is one count, if they are few."""
    *before, last = refute(state, budget)
    counts = Kind.ONLY, Kind.SHORT, Kind.LAST
    is_one_count = last.kind in counts and all(step.kind is Kind.NEED for step in before)
    is_plain = all(need.want in (Want.FILL, Want.DOUSE, Want.WATER) for need in last.needs)
    tiles = union(need.tiles for need in last.needs)
    return tiles if is_one_count and is_plain and tiles.bit_count() <= _MOST_DOOMED else 0


def _turning_point(states: Sequence[State], winnable: int, budget: Budget) -> tuple[int, int]:
    """The last position known to be winnable, or -1, and the first known to be no use.

    Each has a short try before any has a long one, so that one hard position cannot take it all.
    """
    lost, effort = len(states) - 1, _FIRST_EFFORT
    while winnable + 1 < lost and not budget.spent:
        for at in range(lost - 1, winnable, -1):
            part = budget.share(1 / (at - winnable)).at_most(effort)
            result = solve_within(states[at], part).result
            budget.used += part.used
            if result is Result.SOLVED:
                winnable = at
                break
            if result is Result.UNSOLVABLE:
                lost = at
        effort *= 4
    return winnable, lost


def idea_fits(level: Level, win: Moves) -> bool:
    """Whether the level's own idea is about this win from its start, as far as can be told."""
    stored = level.solution if authors_moves(level) else None
    return bool(level.idea) and (not stored or sorted(stored) == sorted(win))


def authors_moves(level: Level) -> dict[State, Moves]:
    """The rest of the stored solution from each of its positions, if it really wins."""
    if not (level.solution and ends_in_a_win(level, level.solution)):
        return {}
    states = states_along(level, level.solution)
    return {state: level.solution[at:] for at, state in enumerate(states)}
