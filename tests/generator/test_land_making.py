"""Making a land, with its gifts, animals and targets."""

import os
import subprocess
import sys
from itertools import pairwise

import pytest

from reforestation.errors import ReforestationError
from reforestation.formats.fitted_land import Goals, fitted_to_line, read_fitted
from reforestation.generator.lands import making
from reforestation.generator.lands.biomes import BIOMES
from reforestation.generator.lands.making import fitted_land, making_land, refitted
from reforestation.generator.lands.targets import hard_goals
from reforestation.playthrough.expeditions.stock import shipped_land, stock_land
from reforestation.rules import Card
from reforestation.rules.expedition import Expedition
from reforestation.rules.habitats import HABITATS
from reforestation.rules.land import Animal, Difficulty
from reforestation.solver.explorers import planner
from reforestation.solver.mechanics import SYMBOL_OF, Mechanic


def test_a_typed_seed_gives_the_stocks_land_and_reports_rising_progress():
    *shares, land = making_land(1, "the-whole-valley", Difficulty.FAIR)
    assert land == stock_land(1, "the-whole-valley", Difficulty.FAIR)
    assert (shares[0], shares[-1]) == (0, 1)
    assert all(0 < later - earlier < 0.25 for earlier, later in pairwise(shares[:-1]))


@pytest.mark.full
@pytest.mark.parametrize(("seed", "biome"), list(enumerate(BIOMES, 2)))
def test_the_stock_is_what_the_generator_makes(seed, biome):
    assert fitted_land(seed, biome) == shipped_land(seed, biome)


@pytest.mark.full
@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_land_does_not_depend_on_the_order_of_hashes(hash_seed):
    code = (
        "from reforestation.formats.fitted_land import fitted_to_line;"
        "from reforestation.generator.lands.making import fitted_land;"
        "print(fitted_to_line(fitted_land(2, 'the-whole-valley')))"
    )
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    line = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert read_fitted(line, "") == shipped_land(2, "the-whole-valley")


@pytest.mark.full
def test_the_planner_finds_the_stored_moves_on_hard():
    land = shipped_land(1, "highlands")
    assert planner(Expedition(land.at(Difficulty.HARD))).moves == land.moves


def test_mechanics_replace_the_biomes_own():
    mechanics = frozenset({Mechanic.BEAVER, Mechanic.MEADOW})
    *_, land = making_land(1, "embers", Difficulty.CALM, mechanics)
    cards = {card for district in land.districts for card in district.gift + district.brings}
    assert cards == {Card.FOREST, Card.LAKE, Card.BEAVER}
    tiles = "".join(land.board)
    assert {each for each, symbol in SYMBOL_OF.items() if symbol in tiles} == {Mechanic.MEADOW}
    assert Animal.SALMON not in {district.animal for district in land.districts}
    assert not land.has_targets


def test_a_seed_that_gives_no_good_land_is_refused(monkeypatch):
    monkeypatch.setattr(making, "MOST_SHAPES", 0)
    with pytest.raises(ReforestationError, match="Try another"):
        list(making_land(1, "embers", Difficulty.FAIR))


def test_a_refit_needs_only_the_land_and_its_moves():
    land, none = shipped_land(1, "meadows"), Goals((), ())
    assert refitted(land._replace(fair=none, hard=none)) == land


def test_a_line_holds_the_whole_of_a_fitted_land():
    land = shipped_land(1, "embers")
    assert read_fitted(fitted_to_line(land), "") == land


@pytest.mark.parametrize("biome", BIOMES)
def test_no_animal_has_its_habitat_ready_made(biome):
    game = Expedition(shipped_land(1, biome).calm)
    covers = game.board(game.start()).covers
    for letter, _, animal, brings in game.land.districts:
        assert brings and not HABITATS[animal](game.terrain, covers) & game.tiles[letter]


def test_goals_bend_smoothly_under_a_plan_that_saves_its_fuse():
    fair = Goals(targets=(40, 100, 200, 300, 400), steps=(0, 20, 40, 60, 60))
    targets, steps = hard_goals(fair, planned=[60, 100, 132, 700, 760])
    assert targets == (45, 90, 130, 420, 700)
    assert steps == (0, 25, 30, 60, 60)
