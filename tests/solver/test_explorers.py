"""The model players of an expedition."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from reforestation.formats.land_json import read_land
from reforestation.rules import CARDS, Card, Move, MoveRefused, Status
from reforestation.rules.expedition import Expedition
from reforestation.rules.habitats import HABITATS
from reforestation.rules.land import Animal, District, Land
from reforestation.rules.run_moves import Finish, Lift, Trade
from reforestation.rules.settling import Covers
from reforestation.solver.explorers import hoverer, newcomer, planner, replayed
from reforestation.solver.explorers.errands import errands
from reforestation.solver.explorers.fuses import FuseFinder, Shores
from tests.lands import CASES, land_of
from tests.sweeps import amount

PLAYERS = hoverer, newcomer, planner
FULL_SIZED = read_land((CASES / "land.json").read_bytes(), "", "").require_land()


def random_land(seed):
    """Small, unsettled, and with districts in pieces."""
    rng = Random(seed)
    width, height, letters = rng.randint(3, 7), rng.randint(3, 6), "abc"[: rng.randint(1, 3)]

    def rows(symbols):
        return tuple("".join(rng.choices(symbols, k=width)) for _ in range(height))

    def cards(most):
        return tuple(rng.choices(CARDS, k=rng.randint(0, most)))

    board, districts = rows("........FFLL#wox~"), rows(letters)
    return Land(
        board=("..." + board[0][3:], *board[1:]),
        map=(letters + districts[0][len(letters) :], *districts[1:]),
        districts=tuple(
            District(x, cards(5), rng.choice([None, *Animal]), cards(2)) for x in letters
        ),
        heights=rng.choice([None, rows("00123")]),
        targets=rng.choice([None, tuple(rng.randint(0, 30) * n for n in range(len(letters)))]),
        steps=rng.choice([None, tuple(rng.randint(0, 25) for _ in letters)]),
    )


def score_after(expedition, run, move):
    try:
        return expedition.play(run, move).run.score
    except MoveRefused:
        return run.score


@pytest.mark.parametrize("player", PLAYERS)
def test_a_trail_is_legal_and_ends_won_or_lost(player):
    ends = set()
    for seed in range(amount(600, 60)):
        expedition = Expedition(random_land(seed))
        trail = player(expedition)
        assert trail == replayed(expedition, trail.moves) == player(expedition), seed
        assert trail.run.finished == (trail.moves[-1:] == (Finish(),)), seed
        ends.add(expedition.status(trail.run))
    assert ends == {Status.WON, Status.LOST}


def test_the_hoverer_plays_what_scores_most_and_lifts_only_with_an_empty_hand():
    for seed in range(amount(1000, 100)):
        expedition = Expedition(random_land(seed))
        run = expedition.start()
        for move in hoverer(expedition, seed).moves:
            assert bool(run.hand) != isinstance(move, Lift | Finish), seed
            every = [
                Move(card, cell) for card in run.hand for cell in expedition.board(run).cells()
            ]
            scores = [score_after(expedition, run, m) for m in [*every, *map(Trade, run.hand)]]
            run = expedition.play(run, move).run
            assert run.score == max(scores, default=run.score), seed


def test_the_hoverer_breaks_ties_by_its_seed():
    expedition = Expedition(replace(FULL_SIZED, targets=None, steps=None))
    assert len({hoverer(expedition, seed).moves for seed in range(3)}) == 3


def test_the_planner_joins_two_shores_before_it_lights_them():
    board = ["LLLLL.LLLLL", "..........."]
    gift = {"a": {"gift": ["forest", "lake"]}}
    expedition = Expedition(land_of(board=board, map=["a" * 11] * 2, districts=gift))
    assert planner(expedition).moves[0] == Move.parse("lake:f1")
    assert planner(expedition).run.longest == 11 > hoverer(expedition).run.longest


def test_the_planner_heeds_a_target_that_its_own_pace_would_miss():
    land = land_of(
        board=["LLLLLLLLLLLLLLLL", "................"],
        map=["aaaaabbbbbbbbbbb"] * 2,
        districts={"a": {"gift": ["forest"]}, "b": {"gift": []}},
    )
    for target in 0, 35:
        assert planner(Expedition(replace(land, targets=(target, 0)))).run.finished


def test_the_planner_far_outscores_the_hoverer_and_reports_its_progress():
    expedition, shares = Expedition(FULL_SIZED), []
    run = planner(expedition, shares.append).run
    assert run.finished and run.longest >= 15
    assert run.score > 2 * hoverer(expedition).run.score
    assert len(shares) > 100 and 0 <= shares[0] < shares[-1] <= 1
    assert all(earlier <= later for earlier, later in pairwise(shares))


@pytest.mark.parametrize("player", [hoverer, planner])
def test_a_player_can_be_stopped_on_the_largest_land(player):
    board = ("L.F." * 16, "." * 64) * 32
    land = Land(board, ("a" * 64,) * 64, (District("a", CARDS * 8),))
    allowance = [None] * 50
    with pytest.raises(IndexError, match="pop from empty list"):
        player(Expedition(land), on_progress=lambda _: allowance.pop())


@pytest.mark.parametrize("animal", Animal)
def test_an_errand_completes_the_outline_of_a_habitat(animal):
    count = 0
    for seed in range(200):
        expedition = Expedition(random_land(seed))
        terrain, covers = expedition.terrain, expedition.board(expedition.start()).covers
        for errand in errands(animal, terrain, covers, terrain.tiles):
            forest, lake = (
                sum(tile for card, tile in errand if card is kind)
                for kind in (Card.FOREST, Card.LAKE)
            )
            after = Covers(
                covers.forest & ~lake | forest, covers.lake & ~forest | lake, covers.fire
            )
            assert not (forest | lake) & ~terrain.plain
            count += 1
            if animal is not Animal.SALMON:  # whose lower lake may come by a spill
                assert HABITATS[animal](terrain, after), seed
    assert count


def test_a_fuse_is_worth_what_lighting_its_end_scores():
    board = ["LLLLLL#", ".......", "......."]
    gift = {"a": {"gift": ["forest"]}}
    expedition = Expedition(land_of(board=board, map=["a" * 7] * 3, districts=gift))
    run, terrain = expedition.start(), expedition.terrain
    (fuse,) = FuseFinder(terrain).shores(terrain.land, run.covers, Shores()).fuses
    ends = [Move(Card.FOREST, cell) for cell in expedition.board(run).cells(fuse.ends)]
    assert list(map(str, ends)) == ["forest:a2", "forest:f2"]
    assert fuse.points in [score_after(expedition, run, move) for move in ends]
