"""What is drawn over the board, as pixels."""

from dataclasses import replace

import numpy as np
import pytest

from reforestation import Cell, Move, play, start
from reforestation.render.contexts import capture, offscreen_renderer
from reforestation.scene.markings import Markings
from reforestation.scene.measures import centre
from reforestation.scene.plan import DROP_SPOT, HEIGHT_SPOT
from tests.levels import level

TERRACE = level("...../.L.../.....", "fl", "22222/22222/22222")


def patch(driver, markings, cell, spot, half):
    """The grey pixels round a spot on a tile."""
    scene = driver.screen.scene
    marks, ghosts, _cleared = scene.overlay(markings)
    frame = replace(driver.app.frame(), marks=marks, ghosts=ghosts, quads=())
    x, y, z = centre(scene.board, cell)
    across, down = scene.viewpoint.camera.project((x + spot[0], y + spot[1], z))
    reach = round(half * scene.viewpoint.camera.tile_pixels)
    box = round(across) - reach, round(down) - reach, round(across) + reach, round(down) + reach
    return np.asarray(capture(offscreen_renderer(), frame).convert("L").crop(box)).astype(int)


@pytest.fixture
def plan(drive):
    driver = drive(TERRACE, size=(800, 600))
    driver.keys("v")
    driver.wait()
    return driver


@pytest.mark.parametrize("spot", [HEIGHT_SPOT, DROP_SPOT])
def test_nothing_covers_a_height_or_a_drop_in_the_plan_view(plan, spot):
    cell, board = Cell.parse("c2"), plan.screen.scene.board
    bit, move = board.bit(cell), Move.parse("forest:c2")
    plain = patch(plan, Markings(), cell, spot, 0.07)
    assert np.ptp(plain) > 80
    for markings in (
        Markings(pointer=cell, refused=True),
        Markings(lit=bit, left_bare=bit, region=bit, faults=bit, outlined=bit),
        Markings(pointed_out=cell),
        Markings(preview=play(start(TERRACE), move)[0].board, move=move),
    ):
        assert (abs(patch(plan, markings, cell, spot, 0.07) - plain) > 60).mean() < 0.1, markings
