"""The whole reasoning from a position: to the win, or to why there is none."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from reforestation.rules import Board, Move, MoveRefused, State, Status, play
from reforestation.rules.moves import Moves
from reforestation.rules.settling import bits
from reforestation.solver.budget import Budget, BudgetSpent
from reforestation.solver.lines import Replay
from reforestation.solver.placements import Line, MoveSet, Placement, Placements, without
from reforestation.solver.reasoning.needs import Position, union
from reforestation.solver.reasoning.ordering import Ordering
from reforestation.solver.reasoning.pencilling import MOST_WHAT_IFS, MoveFinder
from reforestation.solver.reasoning.steps import Finding, Kind, Need, Step, Steps, Turn, Want, Why
from reforestation.solver.verdict import Result, solve_within

MOST_STEPS = 25
_SOLUTIONS = 12
_STEPS_TO_REFUTE = 5
# Past so many of the solver's steps, a reason would be too long to follow.
_EFFORT_A_REASON = 12_000
_EFFORT_TO_COUNT = 60_000


class Stop(NamedTuple):
    """Where reasoning falls short: at a step of search, or else by its length."""

    why: Why | None
    found: tuple[Move, ...]  # the moves that it has by then
    steps: int
    what_ifs: int


@dataclass(frozen=True, slots=True)
class Explanation:
    """`result` is what the solver proved. If that is `UNKNOWN`, any moves are the author's."""

    board: Board
    result: Result
    opening: Steps = ()  # the cards to set aside, or why it is lost
    findings: tuple[Finding, ...] = ()
    turns: tuple[Turn, ...] = ()

    @property
    def win(self) -> Moves:
        return tuple(Placements(self.board).move(turn.placement) for turn in self.turns)

    @property
    def steps(self) -> Iterator[Step]:
        yield from self.opening
        for finding in self.findings:
            yield from finding.steps
        for turn in self.turns:
            yield from (*turn.steps, Step(Kind.PLAY, subject=turn.placement))

    @property
    def what_ifs(self) -> int:
        """A guess counts as one, unless it is the last card's, whose preview shows a win."""
        supposed = sum(step.kind in (Kind.WHAT_IF, Kind.TANGLE) for step in self.steps)
        return supposed + sum(finding.guess for finding in self.findings[:-1])

    @property
    def searches(self) -> int:
        return sum(step.kind is Kind.SEARCH for step in self.steps)

    @property
    def reasoned(self) -> bool:
        short = len(list(self.steps)) <= MOST_STEPS and self.what_ifs <= MOST_WHAT_IFS
        return short and not self.searches

    @property
    def stop(self) -> Stop | None:
        if self.reasoned:
            return None
        steps = list(self.steps)
        search = next((step for step in steps if step.kind is Kind.SEARCH), None)
        found = tuple(map(Placements(self.board).move, search.given)) if search else ()
        return Stop(search.why if search else None, found, len(steps), self.what_ifs)


def explain(state: State, budget: Budget, authors: Sequence[Move] = ()) -> Explanation:
    """Reasons to a shortest win. `authors` is a win to prefer, and to fall back on."""
    if state.status is Status.WON:
        return Explanation(state.board, Result.SOLVED)
    verdict = solve_within(state, budget)
    if verdict.result is Result.UNSOLVABLE:
        return Explanation(state.board, verdict.result, refute(state, budget))
    if not verdict.moves:
        line = map(Placements(state.board).of, authors)
        step = Step(Kind.SEARCH, why=Why.AUTHORS if authors else Why.UNDECIDED)
        return Explanation(state.board, verdict.result, (step,), (), _bare_turns(tuple(line)))
    counted = solve_within(state, budget.at_most(_EFFORT_TO_COUNT), _SOLUTIONS)
    first = tuple(authors) if len(authors) == len(verdict.moves) else verdict.moves
    explanation = reason_out(state, (first, *counted.solutions), budget)
    return _with_true_exclusions(explanation, state, budget)


def refute(state: State, budget: Budget) -> Steps:
    """Why a position that the solver has proved lost is so."""
    board = state.board
    if board.spoiled:
        return (Step(Kind.FAILS, needs=(Need(Want.CLEAR, board.spoiled & -board.spoiled),)),)
    with suppress(BudgetSpent):
        pencil = MoveFinder(Position(state, budget.at_most(_EFFORT_A_REASON)), board.covers)
        if steps := pencil.refute(_STEPS_TO_REFUTE):
            return steps
    return (Step(Kind.SEARCH, why=Why.LOST),)


def reason_out(state: State, solutions: Sequence[Sequence[Move]], budget: Budget) -> Explanation:
    """Reasons with the first solution's cards. No solution may be longer than it need be."""
    placements, covers = Placements(state.board), state.board.covers
    cards = sorted(move.card for move in solutions[0])
    spare = list(state.hand)
    for card in cards:
        spare.remove(card)
    tight = replace(state, hand=tuple(cards))
    first = tuple(map(placements.of, solutions[0]))
    lines = [
        tuple(map(placements.of, line))
        for line in solutions
        if sorted(move.card for move in line) == cards
    ]
    fillers = union(1 << plug for plug in Replay(state.board).plugs(first))
    findings = list[Finding]()
    while len(findings) < len(cards):
        given = tuple(finding.placement for finding in findings)
        rests = [without(line, *given) for line in lines]
        finding = None
        with suppress(BudgetSpent), budget.part(_EFFORT_A_REASON) as part:
            pencil = MoveFinder(Position(tight, part), covers)
            finding = pencil.find(given, union(1 << m for rest in rests for m in rest), fillers)
        findings.append(finding or _by_search(given, rests[0], fillers))
        found = findings[-1].placement
        lines = [line for line, rest in zip(lines, rests, strict=True) if found in rest]
    try:
        with budget.part(_EFFORT_A_REASON) as part:
            turns = tuple(Ordering(Position(tight, part)).turns(covers, lines[0]))
    except BudgetSpent:
        earliest, *later = _bare_turns(lines[0])
        turns = earliest._replace(steps=(Step(Kind.SEARCH, why=Why.ORDER),)), *later
    opening = (Step(Kind.SEARCH, cards=tuple(spare), why=Why.SPARE),) if spare else ()
    return Explanation(state.board, Result.SOLVED, opening, tuple(findings), turns)


def _by_search(given: Line, rest: Line, fillers: MoveSet) -> Finding:
    placement = min(rest, key=lambda move: fillers >> move & 1)
    step = Step(Kind.SEARCH, given, why=Why.WHICH)
    return Finding(placement, (step,))


def _bare_turns(line: Line) -> tuple[Turn, ...]:
    return tuple(Turn(placement, ()) for placement in line)


def _with_true_exclusions(explanation: Explanation, state: State, budget: Budget) -> Explanation:
    """After a guess, or with a card set aside, a move that it rules out may win some other way."""
    if not (explanation.searches or any(finding.guess for finding in explanation.findings)):
        return explanation
    placements = Placements(state.board)

    def loses(placement: Placement) -> bool:
        try:
            after, _ = play(state, placements.move(placement))
        except MoveRefused:
            return True
        return solve_within(after, budget.at_most(_EFFORT_TO_COUNT)).result is Result.UNSOLVABLE

    def checked(steps: Steps) -> Steps:
        return tuple(
            replace(step, excludes=union(1 << m for m in bits(step.excludes) if loses(m)))
            for step in steps
        )

    findings = tuple(f._replace(steps=checked(f.steps)) for f in explanation.findings)
    turns = []
    for turn in explanation.turns:
        turns.append(turn._replace(steps=checked(turn.steps)))
        state, _ = play(state, placements.move(turn.placement))
    return replace(explanation, findings=findings, turns=tuple(turns))
