import random
import re
from dataclasses import replace

import pytest

from reforestation import Status, play, start
from reforestation.rules.game import legal_moves
from reforestation.solver.budget import Budget
from reforestation.solver.hoverer import fewest_tries
from reforestation.solver.reasoning.explanation import explain
from reforestation.solver.reasoning.steps import Kind, Want, Why
from reforestation.words.reasoning import Narrator
from tests.levels import MITTEN, NURSE, level, random_level
from tests.solver.brute_claims import Audit, audit

# Seeds that show the rarest reasons.
RARE = 879, 1037, 1587, 2270, 2636


def told(puzzle):
    state = start(puzzle)
    return [text for _, text in Narrator(state.board).told(explain(state, Budget()))]


def test_the_claims_on_a_few_levels_hold_in_every_winning_line():
    assert {shown for seed in range(30) for shown in audit(seed)}


@pytest.mark.full
def test_every_kind_of_claim_holds_in_every_winning_line():
    seen = {shown for seed in (*range(400), *RARE) for shown in audit(seed)}
    pairs = [shown for shown in seen if isinstance(shown, tuple)]
    assert {kind for kind, _ in pairs} == set(Kind)
    assert set(Want) <= seen
    assert set(Why) - {why for _, why in pairs} == {Why.ORDER, Why.UNDECIDED, Why.AUTHORS}


def test_the_audit_notices_a_claim_that_overlooks_a_move():
    audited = Audit(start(NURSE))
    step = next(step for step in audited.explanation.steps if step.options)
    audited.reason(step)
    winning = sum(1 << turn.placement for turn in audited.explanation.turns)
    with pytest.raises(AssertionError):
        audited.reason(replace(step, options=step.options & ~winning))


def test_it_names_the_lists_that_overlap_and_gives_each_what_if_a_verdict():
    said = told(NURSE)
    assert any(re.search(r"The lists of .* overlap", text) for text in told(MITTEN))
    supposed = re.findall(r"What if (\w+ on \w+)\?", " ".join(said))
    assert re.findall(r"That rules out (\w+ on \w+)\.", " ".join(said)) == supposed != []


def test_a_level_is_told_from_its_needs_to_its_order():
    assert told(NURSE)[-5:] == [
        "The moves so far do less than they seem to."
        " To reach b1 and a2, a tree would have to spread from b2 once it is a lake.",
        "Look at a2 and b1. The last card to place, a Forest, must help there."
        " Just one move does that."
        " So pencil in Forest on b2.",
        "Played too soon, Lake on b2 takes that tile before a tree has spread from it."
        " Then a1 stays bare.",
        "Play Forest on b2. Trees spread to 2 tiles."
        " The new tree on b1 spreads later on."
        " Later you will play a Lake where this card goes.",
        "Play Lake on b2. It goes on a tree. Trees spread to 3 tiles. It is the last move.",
    ]


@pytest.mark.parametrize(
    ("board", "heights", "hand", "sentence"),
    [
        ("~F..~/..#../~..F~", "01120/11011/01000", "ll", "Water from d1 floods c1 and d2 before"),
        ("wo.F/....", "1020/2010", "lff", "a2 would spill into a meadow. It needs a tree below"),
        (".F./.../..o", "210/103/210", "ffl", "Forest on a2 leaves trees in the water's way"),
        ("..x/.F#/.w.", "033/123/000", "fll", "Lake on b2 spills where a tree has to grow first"),
        ("wFF/x.L/.w.", None, "ll", "lets the fire spread to a1. Then a1 is left burning."),
        ("FFF/.L./.#x", None, "fbf", "Beaver on b2 comes before the trees"),
        ("F.w./.#w.", "1222/1021", "flbb", "The Beaver on a1 needs a lake to stand in."),
    ],
)
def test_slopes_fire_and_beavers_have_reasons_of_their_own(board, heights, hand, sentence):
    puzzle = level(board, hand, heights)
    assert sentence in " ".join(told(puzzle))
    Audit(start(puzzle)).run()


def test_a_spare_card_is_set_aside_and_excludes_only_what_loses_with_it_too():
    state = start(replace(NURSE, hand=level(".", "fll").hand))
    explanation = explain(state, Budget(), NURSE.solution)
    assert [card for step in explanation.opening for card in step.cards] == ["lake"]
    assert len(explanation.turns) == 2
    Audit(state).run()


def plain_tries(state, most, rank):
    """The hoverer as its definition reads."""
    swept = {}

    def search(state, cost):
        if state not in swept:
            seen = {}
            for move in sorted(legal_moves(state), key=lambda m: (m.card, rank(*m.cell))):
                seen.setdefault(play(state, move)[0])
            playable = (s for s in seen if s.status is not Status.LOST)
            swept[state] = sorted(playable, key=lambda s: s.to_go)
        best = swept[state][: cost + 1]
        if len(swept) > most or (best and not best[0].to_go):
            return True
        return any(search(following, cost - at) for at, following in enumerate(best))

    return len(swept) if any(search(state, cost) for cost in range(most)) else most + 1


def test_the_hoverer_agrees_with_its_definition():
    ways = [
        lambda x, y, a=a, b=b, c=c: (x * a, y * b)[::c]
        for a in (1, -1)
        for b in (1, -1)
        for c in (1, -1)
    ]
    counts = set()
    for seed in range(100):
        puzzle = random_level(random.Random(seed), 3, 3, 3)
        state = start(replace(puzzle, hand=tuple(sorted(puzzle.hand))))
        if state.status is Status.PLAYING:
            counts.add(tries := fewest_tries(state, 12, Budget()))
            assert tries == min(plain_tries(state, 12, rank) for rank in ways), seed
    assert len(counts) > 3
