"""Sets needs against the cards that are left, to find a few moves of which one must be played."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, islice
from typing import NamedTuple

from reforestation.rules import Card
from reforestation.solver.placements import Line, MoveSet
from reforestation.solver.reasoning.needs import Position, union
from reforestation.solver.reasoning.steps import Kind, Need, Step, Steps, Want

_MOST_NARROWINGS = 4
_MOST_PACKINGS = 40
_MOST_NEEDS_TO_DOUBLE = 10
_PLAIN_TO_SEE = Want.FILL, Want.DOUSE, Want.LODGE


class Lead(NamedTuple):
    options: MoveSet  # none if the position is lost
    steps: Steps


class _Share(NamedTuple):
    """Some of the hand: all of it, or the cards of one kind."""

    cards: tuple[Card, ...]
    moves: MoveSet


class _Narrowing(NamedTuple):
    """Why the card for one need has fewer places than it seemed to."""

    at: int  # which of the needs
    moves: MoveSet
    kind: Kind
    needs: tuple[Need, ...]
    cards: tuple[Card, ...] = ()


class Counting:
    def __init__(self, position: Position, given: Line) -> None:
        self._given, self._budget = given, position.budget
        self._needs = position.needs(given)
        hand = position.cards_left(given)
        kinds = [_Share((c,) * hand.count(c), position.moves_of(c)) for c in dict.fromkeys(hand)]
        self._hand = _Share(hand, union(kind.moves for kind in kinds))
        self._kinds = kinds if len(kinds) > 1 else []

    def at_a_glance(self) -> Steps | None:
        """One reason that shows the position to be lost."""
        if self._needs and not self._needs[0].moves:
            return self._lead(0, Step(Kind.ONLY, self._given, (self._needs[0],))).steps
        for share in self._hand, *self._kinds:
            for apart in self._packings(self._within(share), len(share.cards) + 1):
                return self._lead(0, Step(Kind.SHORT, self._given, apart, cards=share.cards)).steps
        return None

    def leads(self, most_options: int) -> list[Lead]:
        """The shortest way to each set of options, with the smallest sets first."""
        best: dict[int, Lead] = {}
        for options, steps in self._all_leads():
            if options.bit_count() <= most_options:
                lead = self._lead(options, *steps)
                if options not in best or len(lead.steps) < len(best[options].steps):
                    best[options] = lead
        return sorted(best.values(), key=lambda lead: (lead.options.bit_count(), len(lead.steps)))

    def _all_leads(self) -> Iterator[Lead]:
        given, cards = self._given, self._hand.cards
        for need in self._needs:
            yield Lead(need.moves, (Step(Kind.ONLY, given, (need,)),))
        for share in self._hand, *self._kinds:
            packings = self._packings(self._within(share), len(share.cards))
            for apart in islice(packings, _MOST_PACKINGS):
                for target in range(len(apart)):
                    yield from self._narrowed(apart, share, target)
        for group in combinations(self._needs[:_MOST_NEEDS_TO_DOUBLE], len(cards) + 1):
            once = twice = 0
            for need in group:
                once, twice = once | need.moves, twice | once & need.moves
            if twice.bit_count() < 4:
                yield Lead(twice, (Step(Kind.DOUBLE, given, group, cards=cards),))

    def _within(self, share: _Share) -> list[Need]:
        return [need for need in self._needs if not need.moves & ~share.moves]

    def _packings(self, needs: list[Need], size: int) -> Iterator[tuple[Need, ...]]:
        """Every way to pick so many needs that share no move."""
        if not size:
            yield ()
            return
        for at, need in enumerate(needs[: max(len(needs) - size + 1, 0)]):
            self._budget.spend()
            others = [other for other in needs[at + 1 :] if not other.moves & need.moves]
            for rest in self._packings(others, size - 1):
                yield need, *rest

    def _narrowed(self, apart: tuple[Need, ...], share: _Share, target: int) -> Iterator[Lead]:
        """Each of these cards now has a need of its own. Shrink their places, favouring one."""
        places = [need.moves for need in apart]
        steps = [Step(Kind.COUNT, self._given, apart, cards=share.cards)]
        for _ in range(_MOST_NARROWINGS):
            self._budget.spend()
            choices = list(self._narrowings(apart, places, share))
            if not choices:
                return
            at, moves, kind, needs, cards = min(
                choices, key=lambda c: (c.moves != 0, c.at != target, c.moves.bit_count())
            )
            places[at] = moves
            if kind is steps[-1].kind is Kind.ALSO and steps[-1].needs[0] is apart[at]:
                needs = *steps.pop().needs, needs[1]
            steps.append(Step(kind, self._given, needs, cards=cards))
            yield Lead(moves, tuple(steps))
            if not moves:
                return

    def _narrowings(
        self, apart: tuple[Need, ...], places: list[MoveSet], share: _Share
    ) -> Iterator[_Narrowing]:
        possible = union(places) | ~share.moves
        for need in self._needs:
            if not (moves := need.moves & possible):
                yield _Narrowing(0, 0, Kind.UNSERVED, (need,))
            for at, place in enumerate(places):
                if moves and not moves & ~place and moves != place:
                    yield _Narrowing(at, moves, Kind.ALSO, (apart[at], need))
        for kind in self._kinds if share is self._hand else ():
            owners = [at for at, place in enumerate(places) if not place & ~kind.moves]
            for at, place in enumerate(places):
                others = [apart[owner] for owner in owners if owner != at][: len(kind.cards)]
                if len(others) == len(kind.cards) and place & kind.moves:
                    needs = apart[at], *others
                    yield _Narrowing(at, place & ~kind.moves, Kind.TAKEN, needs, kind.cards)

    def _lead(self, options: MoveSet, *steps: Step) -> Lead:
        """A need that is not plain to see is explained before it is counted."""
        needs = dict.fromkeys(need for s in steps if s.kind is not Kind.ONLY for need in s.needs)
        first = (Step(Kind.NEED, self._given, (n,)) for n in needs if n.want not in _PLAIN_TO_SEE)
        return Lead(options, (*first, *steps[:-1], replace(steps[-1], options=options)))
