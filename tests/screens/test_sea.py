"""Islands on the screens: thumbnails, pointing and painting."""

import numpy as np
import pytest

from reforestation.resources.themes import themes
from reforestation.ui.thumbnails import paint_board
from tests.levels import level


@pytest.mark.parametrize("scale", [1, 10])
def test_a_thumbnail_shows_nothing_where_the_sea_is(scale):
    rows = tuple(row for row in ("~" * scale + "." * scale, "." * 2 * scale) for _ in range(scale))
    pixels = np.frombuffer(paint_board(100, 100, rows, None, themes()[0]), np.uint8)
    alpha = pixels.reshape(100, 100, 4)[:, :, 3]
    assert not alpha[:40, :40].any()
    assert alpha[20:80, 60:85].min() == alpha[60:80, 15:85].min() == 255


@pytest.mark.parametrize("turns", ["", "q q q"])
@pytest.mark.parametrize(
    "board",
    [
        ".~./~.~/.~.",
        ".~~/~.~/~~.",
        "...../.~~~./.~.~./.~~~./.....",
        "~~~~./~~~~~/.~~~~/~~~~~/~~.~~",
    ],
)
def test_the_arrows_reach_every_tile_and_never_the_sea(drive, board, turns):
    driver = drive(level(board, "f"))
    driver.keys(f"{turns} pad-up")
    pointer = driver.screen.pointer
    reached = [pointer.cell]
    for cell in reached:
        for arrow in "up", "down", "left", "right":
            pointer.jump_to(cell)
            driver.keys(arrow)
            reached += {pointer.cell} - set(reached)
    assert set(reached) == set(driver.state.board.cells())
