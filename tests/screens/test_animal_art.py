import numpy as np
import pytest

from reforestation.rules import SEA, Board, with_symbol
from reforestation.rules.habitats import HABITATS
from reforestation.rules.land import Animal
from reforestation.ui.animal_art import paint_animal
from reforestation.ui.habitat_art import (
    HABITAT_HEARTS,
    HABITAT_HEIGHTS,
    HABITAT_ROWS,
    paint_habitat,
)


def has_heart(animal, rows):
    board = Board.from_rows(rows, HABITAT_HEIGHTS.get(animal))
    return bool(HABITATS[animal](board.terrain, board.covers) & board.bit(HABITAT_HEARTS[animal]))


@pytest.mark.parametrize("animal", Animal)
def test_a_diagram_is_a_habitat_with_its_heart_at_the_mark(animal):
    assert has_heart(animal, HABITAT_ROWS[animal])


@pytest.mark.parametrize("animal", Animal)
def test_every_tile_of_a_diagram_matters(animal):
    rows = HABITAT_ROWS[animal]
    for cell in Board.from_rows(rows).cells():
        assert not has_heart(animal, with_symbol(rows, cell, SEA))


@pytest.mark.parametrize("known", [True, False])
def test_each_portrait_is_a_disc_of_its_own(known):
    portraits = {paint_animal(28, 28, animal, known) for animal in Animal}
    assert len(portraits) == len(Animal)
    for portrait in portraits:
        alpha = np.frombuffer(portrait, np.uint8).reshape(28, 28, 4)[..., 3]
        assert not alpha[::27, ::27].any() and (alpha[5:23, 5:23] == 255).all()


@pytest.mark.parametrize(("width", "height"), [(1, 1), (9, 9), (48, 48), (90, 30), (120, 130)])
def test_the_pictures_fill_any_size(width, height):
    for animal in Animal:
        for paint in paint_animal, paint_habitat:
            assert len(paint(width, height, animal)) == width * height * 4
