"""The lands that ship ready made."""

from datetime import date, timedelta
from functools import cache
from hashlib import sha256
from itertools import pairwise

import pytest

from reforestation.errors import ReforestationError
from reforestation.generator.lands.biomes import BIOMES
from reforestation.playthrough.expeditions import stock
from reforestation.playthrough.expeditions.stock import (
    SHIPPED_SEEDS,
    STOCK_SEEDS,
    WEEKLY_SEEDS,
    shipped_land,
    stock_land,
    weekly_land,
)
from reforestation.rules import Card
from reforestation.rules.expedition import Expedition
from reforestation.rules.land import Animal, Difficulty
from reforestation.solver.explorers import hoverer, replayed
from reforestation.solver.mechanics import CARD_OF, Mechanic
from tests.sweeps import sample

MONDAYS = [date.fromisocalendar(2026, week, 1) for week in range(1, 54)]
each_biome = pytest.mark.parametrize("biome", BIOMES)
shipped = cache(shipped_land)


def some_lands(biome):
    return [shipped(seed, biome) for seed in sample(SHIPPED_SEEDS, 2, len(biome))]


@each_biome
def test_the_stored_moves_win_at_each_difficulty(biome):
    for land in some_lands(biome):
        for difficulty in Difficulty:
            run = replayed(Expedition(land.at(difficulty)), land.moves).run
            assert run.finished and run.longest >= 15, (land.seed, difficulty)
        assert land.calm.medal_for(run.score) == "gold" != land.calm.medal_for(run.score - 50)
        assert run.score < 1.1 * land.hard.targets[-1], land.seed


@each_biome
def test_the_hoverer_gets_a_start_on_fair_and_loses_on_hard(biome):
    for land in some_lands(biome):
        fair = Expedition(land.at(Difficulty.FAIR))
        assert len(fair.letters_in(hoverer(fair, 99).run.clear)) >= 3, land.seed
        assert not hoverer(Expedition(land.at(Difficulty.HARD)), 99).run.finished, land.seed


@each_biome
def test_targets_rise_steps_never_fall_and_hard_asks_more(biome):
    for land in some_lands(biome):
        for targets, steps in land.fair, land.hard:
            assert all(earlier < later for earlier, later in pairwise(targets)), land.seed
            assert list(steps) == sorted(steps), land.seed
        for fair, hard in zip(land.fair, land.hard, strict=True):
            assert all(less <= more for less, more in zip(fair, hard, strict=True)), land.seed
        assert land.hard.targets[-1] > 1.1 * land.fair.targets[-1], land.seed


@each_biome
def test_a_biome_has_every_animal_and_card_that_its_mechanics_allow(biome):
    mechanics = BIOMES[biome].mechanics
    districts = [each for seed in STOCK_SEEDS for each in shipped(seed, biome).calm.districts]
    absent = set() if Mechanic.SLOPES in mechanics else {Animal.SALMON}
    assert {district.animal for district in districts} == set(Animal) - absent
    special = {card for mechanic, card in CARD_OF.items() if mechanic in mechanics}
    assert {card for each in districts for card in each.gift} == {Card.FOREST, Card.LAKE} | special


def test_only_the_stocks_own_seeds_and_biomes_are_in_stock():
    for seed in STOCK_SEEDS[0], STOCK_SEEDS[-1]:
        assert shipped(seed, "embers").seed == seed
        assert (
            stock_land(seed, "embers", Difficulty.HARD).targets == shipped(seed, "embers").hard[0]
        )
        assert not stock_land(seed, "embers", Difficulty.CALM).has_targets
    for seed, biome in (0, "embers"), (-1, "embers"), (WEEKLY_SEEDS[0], "embers"), (1, "moon"):
        assert stock_land(seed, biome, Difficulty.FAIR) is None


@pytest.mark.parametrize("text", [None, "", "{", "[]", "{}"])
def test_a_missing_or_damaged_file_is_named(text, tmp_path, monkeypatch):
    path = tmp_path / "embers.jsonl"
    if text is not None:
        path.write_text(text)
    monkeypatch.setattr(stock, "stock_path", lambda biome: path)
    with pytest.raises(ReforestationError, match=r"embers\.jsonl: cannot be read"):
        stock_land(1, "embers", Difficulty.FAIR)


def test_a_weekly_land_lasts_from_monday_to_sunday_even_over_new_year():
    monday = MONDAYS[-1]
    before, first, last, after = (weekly_land(monday + timedelta(days)) for days in (-1, 0, 6, 7))
    assert before != first == last != after


def test_each_week_keeps_the_land_that_was_released_for_it():
    """If this fails after a release, put the data back: players compare their results by week."""
    lands = [weekly_land(day) for day in MONDAYS]
    assert len({land.board for land in lands}) == len(lands)
    assert [land.theme for land in lands] == (list(BIOMES) * 6)[: len(lands)]
    digest = sha256()
    for land in lands:
        cards = [" ".join((*d.gift, d.animal, *d.brings)) for d in land.districts]
        digest.update(repr((land.board, land.heights, land.map, cards)).encode())
        digest.update(repr((land.targets, land.steps, land.medals)).encode())
    assert digest.hexdigest()[:16] == "4f7e6ceb0046c049"
