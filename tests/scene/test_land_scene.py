"""Mist, animals and the rain at the end."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from reforestation.render.contexts import capture, offscreen_renderer
from reforestation.resources.shipped import PUFFS
from reforestation.resources.themes import themes
from reforestation.rules import Board
from reforestation.rules.expedition import Expedition
from reforestation.rules.land import Animal
from reforestation.scene import chains
from reforestation.scene.camera import usual_pose
from reforestation.scene.expedition import finale
from reforestation.scene.expedition.animals import ARRIVAL_SECONDS, Home, animal_pieces
from reforestation.scene.expedition.land_scene import LandScene
from reforestation.scene.measures import centre, grid_of
from reforestation.ui.habitat_art import HABITAT_HEARTS, HABITAT_HEIGHTS, HABITAT_ROWS
from tests.lands import PONDS, land_of, stock_run
from tools.puffs import puffs


def test_mist_lies_on_just_the_unopened_tiles_and_rolls_away():
    game = Expedition(land_of(**PONDS))
    scene = LandScene(game, run := game.start(), themes()[0])
    scene.banks.finish()
    assert (
        (scene.mist(None).veil[1:-1, 1:-1, 0] > 0) == grid_of(scene.board, scene.board.mist)
    ).all()
    scene.show_run(game.if_lifted(run, "b").run)
    left = []
    while scene.banks.changing:
        left.append(scene.mist(None).veil[1:3, 5:7, 0].sum())
        scene.banks.update(0.1)
    assert left == sorted(left, reverse=True) and len(set(left)) > 8
    assert not scene.mist(None).veil[1:3, 5:7, 0].any()


def test_mist_hides_no_open_tile_and_shows_on_the_others(drive):
    driver, (trip, moves) = drive(), stock_run("first-shoots")
    driver.set_out(trip, moves[:20])
    driver.keys("m")
    driver.wait(20, 4)
    frame, scene = driver.app.frame(), driver.screen.scene
    with_mist, without = (
        np.asarray(
            capture(offscreen_renderer(), replace(frame, mist=mist, quads=())).convert("L"), float
        )
        for mist in (frame.mist, None)
    )

    def veiled(cell):
        x, y = map(round, scene.viewpoint.camera.project(centre(scene.board, cell)))
        return ((with_mist - without) / (256 - without))[y - 2 : y + 3, x - 2 : x + 3].mean()

    land = scene.board.terrain.land
    assert max(map(veiled, scene.board.cells(land & ~scene.board.mist))) < 0.45
    assert np.median(list(map(veiled, scene.board.cells(land & scene.board.mist)))) > 0.45


@pytest.mark.parametrize("animal", Animal)
def test_an_animal_arrives_and_then_lives_in_its_habitat(animal):
    board = Board.from_rows(HABITAT_ROWS[animal], HABITAT_HEIGHTS.get(animal))
    home = Home(animal, HABITAT_HEARTS[animal])

    def pieces(age, clock):
        return tuple(animal_pieces(home, board, age, clock))

    assert not pieces(0, 0) and pieces(ARRIVAL_SECONDS / 3, 0) != pieces(ARRIVAL_SECONDS, 0)
    days = [pieces(ARRIVAL_SECONDS, clock) for clock in np.arange(0, 20, 0.3)]
    assert len(set(days)) > 5
    for piece in (piece for day in days for piece in day):
        assert board.cell_at(*piece[1][:2]), piece


def test_a_chain_of_any_length_quickens_and_ends_soon():
    for waves in 1, 2, 20, 400:
        times = chains.chain_times(0.2, waves)
        assert len(times) == waves and times[-1] < 5
        assert (np.diff(times, 2) < 1e-9).all() and (np.diff(times) > 0).all()


def test_the_rain_greens_every_bare_tile_from_the_west_and_spares_meadows():
    board = Board.from_rows(["x.o", "L.w"], None)
    events, times = finale.rain_waves(board)
    assert finale.greened(board).rows() == ("FFo", "LFF")
    columns = [event.cells[0].x for event in events]
    assert columns == sorted(columns) and times == sorted(times)


def test_the_flight_keeps_over_the_land_of_a_ring():
    game = Expedition(stock_run("deep-roots", 2)[0].land)
    board = game.board(game.start())
    stops = finale.stops_of(board, game.tiles.values())
    poses = [finale.flight(board, stops, time) for time in np.arange(5, 12, 0.25)]
    below = [board.cell_at(p.pan_x + board.width / 2, p.pan_y - board.height / 2) for p in poses]
    assert len({game.district_at(cell) for cell in below if cell}) >= 6
    assert finale.flight(board, stops, 0) == usual_pose(board)


def test_the_picture_of_puffs_is_what_its_tool_makes():
    with Image.open(PUFFS) as shipped:
        assert np.abs(np.asarray(shipped, int) - np.asarray(puffs(), int)).max() <= 1
