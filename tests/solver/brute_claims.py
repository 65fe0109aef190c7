"""Checks each claim of an explanation against every winning line. `python -m` runs a long check."""

import random
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import permutations

from reforestation import Card, Cell, Status, play, solve, start
from reforestation.rules import with_symbol
from reforestation.rules.game import board_after, legal_moves
from reforestation.rules.settling import bits
from reforestation.solver.budget import Budget
from reforestation.solver.placements import Placements
from reforestation.solver.reasoning.explanation import explain
from reforestation.solver.reasoning.steps import Kind, Want, Why
from reforestation.words.reasoning import Narrator
from tests.levels import random_level

CONTRADICTIONS = Kind.SHORT, Kind.UNSERVED, Kind.FAILS, Kind.CLASH, Kind.FLOOD


def every_win(state):
    """Every sequence of moves that wins, however long."""

    @cache
    def wins(state):
        if state.status is not Status.PLAYING:
            return [()] * (state.status is Status.WON)
        return [(m, *rest) for m in legal_moves(state) for rest in wins(play(state, m)[0])]

    return wins(state)


def tight_position(rng):
    """Most random levels are trivial or hopeless, so edit one until it needs its whole hand."""
    width, height, cards = rng.choice([(3, 3, 3), (4, 3, 3), (4, 4, 2), (4, 2, 4), (5, 3, 3)])
    level = random_level(rng, width, height, cards)
    for _ in range(60):
        if not "".join(level.board).strip("~"):
            level = random_level(rng, width, height, cards)
            continue
        par = solve(level).par
        if par == cards and (rng.random() < 0.3 or solve(level, max_solutions=3).complete):
            break
        symbol = rng.choice("LL#F.." if par is None else "...wxo")
        cell = Cell(rng.randrange(width), rng.randrange(height))
        level = replace(level, board=with_symbol(level.board, cell, symbol))
    state = start(level)
    if rng.random() < 0.2 and (choices := list(legal_moves(state))):
        return play(state, rng.choice(choices))[0]
    if rng.random() < 0.1 and width * height < 10:
        return replace(state, hand=(*state.hand, rng.choice(list(Card))))
    return replace(state, hand=state.hand[1:]) if rng.random() < 0.1 else state


class Audit:
    def __init__(self, state):
        self.state, self.placements = state, Placements(state.board)
        self.explanation = explain(state, Budget())
        self.all_wins = [tuple(map(self.placements.of, line)) for line in every_win(state)]
        # Once a card is set aside, the claims are about the others.
        spare = Counter(card for step in self.explanation.opening for card in step.cards)
        aside = spare if self.explanation.turns else Counter()
        self.hand = Counter(state.hand) - aside
        self.wins = {
            tuple(sorted(line))
            for line in self.all_wins
            if Counter(self.placements.move(m).card for m in line) <= self.hand
        }

    def rests(self, given):
        """What each win that holds these moves holds besides."""
        wins = (Counter(win) for win in self.wins)
        return [list((win - Counter(given)).elements()) for win in wins if Counter(given) <= win]

    def run(self):
        explanation = self.explanation
        assert bool(explanation.turns) == any(self.all_wins)
        for step in explanation.opening:
            self.reason(step)
        given = ()
        for finding in explanation.findings:
            for step in finding.steps:
                self.reason(step)
            if not finding.guess and finding.steps[0].kind is not Kind.SEARCH:
                assert all(finding.placement in rest for rest in self.rests(given))
            given += (finding.placement,)
        state, played = self.state, ()
        for turn in explanation.turns:
            for step in turn.steps:
                self.excludes(step, played)
                self.order(step, state)
            state, _ = play(state, self.placements.move(turn.placement))
            played += (turn.placement,)
        assert not played or (state.status is Status.WON and sorted(played) == sorted(given))
        assert all(text for _, text in Narrator(self.state.board).told(explanation))
        return {(step.kind, step.why) for step in explanation.steps} | {
            need.want for step in explanation.steps for need in step.needs
        }

    def excludes(self, step, played):
        following = {line[len(played)] for line in self.all_wins if line[: len(played)] == played}
        assert not following & set(bits(step.excludes)), step

    def reason(self, step):
        self.excludes(step, ())
        rests = self.rests(step.given)
        if step.kind in (*CONTRADICTIONS, Kind.TANGLE) or step.why is Why.LOST:
            assert not rests, step
        if step.kind is Kind.WHAT_IF:
            assert not self.rests((*step.given, step.subject)), step
        # The last card's needs are weighed only among the moves that the earlier ones leave.
        needs = step.needs[:1] if step.kind is Kind.LAST else step.needs
        needed = [need.moves for need in needs if step.kind not in CONTRADICTIONS[2:]]
        for moves in needed + [step.options] * (
            step.options is not None and step.kind is not Kind.SHORT
        ):
            assert all(any(moves >> m & 1 for m in rest) for rest in rests), step
        held = self.hand - Counter(self.placements.move(m).card for m in step.given)
        if step.kind in (Kind.COUNT, Kind.SHORT, Kind.DOUBLE, Kind.LAST, Kind.TAKEN):
            assert Counter(step.cards) == Counter({card: held[card] for card in step.cards}), step
        if step.kind in (Kind.COUNT, Kind.SHORT):
            assert len(step.needs) == len(step.cards) + (step.kind is Kind.SHORT)
            every = [m for need in step.needs for m in bits(need.moves)]
            assert len(every) == len(set(every)), step
            assert {self.placements.move(m).card for m in every} <= set(step.cards), step
        if step.kind is Kind.ALSO:
            serves = [[m for m in rest if step.needs[0].moves >> m & 1] for rest in rests]
            assert all(len(s) == 1 and all(n.moves >> s[0] & 1 for n in step.needs) for s in serves)
        if step.kind in CONTRADICTIONS[2:]:
            self.outcome(step, self.state, step.given)

    def order(self, step, state):
        rest = list(step.given)
        if step.subject is None:
            return
        rest.remove(step.subject)
        move = self.placements.move(step.subject)
        board = board_after(state, move)
        assert (board is None) == (step.why in (Why.NO_EFFECT, Why.ON_FIRE, Why.NO_LODGE)), step
        if board is None:
            return
        after = play(state, move)[0]
        assert all(end.status is not Status.WON for end in self.ends(after, rest)), step
        changed = [new & ~old for old, new in zip(state.board.covers, board.covers, strict=True)]
        shown = {Why.DAMS: changed[0], Why.SPILLS: changed[1], Why.BURNS: board.covers.fire}
        assert not step.tiles & ~(shown | {Why.SPOILS: board.spoiled}).get(step.why, -1), step
        if step.needs:
            self.outcome(step, after, rest)

    def ends(self, state, moves):
        """Where each order leaves off. A refused move is passed over."""
        for order in permutations(map(self.placements.move, moves)):
            end = state
            for move in order:
                end = play(end, move)[0] if board_after(end, move) else end
            yield end

    def outcome(self, step, state, moves):
        """The tile that it names suffers in every order, unless the level is lost another way."""
        want, tile, _ = step.needs[0]
        for end in self.ends(state, moves):
            board, all_played = end.board, len(state.hand) - len(end.hand) == len(moves)
            if board.spoiled or not all_played:
                assert end.status is not Status.WON, step
            elif want is Want.DOUSE:
                assert tile & board.covers.fire, step
            else:
                assert want in (Want.FILL, Want.MEADOW) and tile & board.unfilled, step


def audit(seed):
    try:
        return Audit(tight_position(random.Random(seed))).run()
    except AssertionError as error:
        raise AssertionError(f"seed {seed}") from error


if __name__ == "__main__":
    print(Counter(seen for seed in range(int(sys.argv[1])) for seen in audit(seed)))
