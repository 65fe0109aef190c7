"""The moments: a long chain, a win, the landmark, the title and the ending."""

import numpy as np
import pytest

from reforestation import Status
from reforestation.frame import Quality
from reforestation.input.events import LEFT_BUTTON, Press, Scroll
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.ways.campaign import open_entry
from reforestation.resources.themes import themes
from reforestation.storage.saves import Mark
from tests.levels import NURSE, level
from tests.pieces import models_in

CHAPTER = LevelSet().chapters[0]
THEME = themes()[0]


def world(driver):
    return driver.app.frame().world


def landmarks(driver):
    return [name for name in models_in(world(driver).solids) if name.startswith("lighthouse")]


def test_the_camera_sinks_the_sun_comes_round_and_the_words_wait(drive):
    driver = drive(NURSE)
    before = world(driver)
    driver.click("b2", "b2")
    driver.wait(3)
    assert 0 < world(driver).scenic < 1 and not driver.words
    driver.wait(4)
    after = world(driver)
    assert after.scenic == 1 and not after.moving and "green again" in driver.words
    assert after.light.sun_seen[2] < before.light.sun_seen[2] / 2
    assert after.light.sun_seen[1] > 0 > before.light.sun_seen[1]
    arrived = models_in(after.effects).keys() - models_in(before.effects).keys()
    assert {"flower", "duck", THEME.animal} <= arrived


def test_an_undo_brings_back_the_view_that_the_player_had(drive):
    driver = drive(NURSE)
    driver.keys("q q")
    driver.wait()
    before = world(driver)
    driver.win()
    driver.keys("z")
    driver.wait()
    assert np.allclose(world(driver).view_projection, before.view_projection)
    assert world(driver).light == before.light


@pytest.mark.parametrize("event", [Press(LEFT_BUTTON), Press("f1"), Press("pad-lb"), Scroll(0)])
def test_any_input_ends_a_win_at_its_postcard(drive, event):
    driver = drive(NURSE)
    driver.click("b2", "b2")
    driver.wait(1)
    driver.send(event)
    assert world(driver).scenic == 1 and not world(driver).moving
    assert driver.state.status is Status.WON and "green again" in driver.words


def test_reduced_motion_goes_straight_to_a_still_postcard(drive):
    driver = drive(NURSE, quality=Quality.HIGH)
    driver.app.preferences.change(reduced_motion=True)
    driver.click("b2", "b2")
    assert world(driver).scenic == 1 and driver.app.wake_in > 0.5


def test_the_plan_view_has_a_win_of_its_own(drive):
    driver = drive(NURSE)
    driver.keys("v")
    driver.click("b2", "b2")
    seen = []
    for _ in range(3):
        driver.wait(1)
        seen.append(models_in(world(driver).solids)["plan_flower"])
    assert world(driver).land is None and seen[0] == 0 < seen[1] < seen[2]
    driver.wait()
    assert not world(driver).moving and "green again" in driver.words


def test_birds_go_up_from_a_long_chain_and_the_camera_leans_after_it_and_comes_back(drive):
    driver = drive(level("........../LLLLLLLLLL/..........", "ff"))
    before, x = world(driver), driver.where("e2")[0]
    driver.click("a1")
    driver.wait(1.4)
    assert models_in(world(driver).effects)[THEME.flier] > models_in(before.effects)[THEME.flier]
    assert driver.where("e2")[0] < x - 10
    driver.wait()
    assert np.allclose(world(driver).view_projection, before.view_projection)


def test_each_win_of_the_route_rebuilds_a_piece_of_the_landmark(drive):
    driver = drive()
    for solved, entry in enumerate(CHAPTER.route):
        driver.app.routes.play(open_entry(entry))
        assert landmarks(driver) == [f"lighthouse {solved}"]
        for move in entry.level.solution:
            driver.screen.play(move)
        assert landmarks(driver) == [f"lighthouse {solved}"]
        driver.wait(12, 2)
    assert landmarks(driver) == ["lighthouse"]


def test_the_chapters_other_islands_lie_on_the_horizon_and_are_green_once_solved(drive):
    driver = drive()
    assert models_in(world(driver).far).keys() == {"isle"}
    driver.win()
    driver.keys("enter")
    assert models_in(world(driver).far).keys() > {"isle"}


def test_the_title_shows_the_latest_island_that_is_green_and_goes_on_from_the_last(drive):
    driver = drive()
    driver.win()
    green = driver.state.board
    driver.keys("enter")
    driver.app.routes.title()
    assert driver.screen.scene.board == green and world(driver).scenic == 1
    driver.click("Continue")
    assert driver.screen.way.level.name == CHAPTER.route[1].level.name


def test_from_a_level_that_was_left_won_the_title_goes_to_the_map_unless_it_was_begun_again(drive):
    driver = drive()
    driver.win()
    driver.app.routes.title()
    driver.click("Continue")
    assert driver.screen.name == "map"
    driver.app.routes.resume()
    driver.screen.attempt.pencil(driver.screen.way.level.solution[0])
    driver.app.routes.title()
    driver.click("Continue")
    assert driver.screen.name == "play"


def test_the_win_offers_no_reset_of_a_view_that_the_game_is_moving(drive):
    driver = drive()
    driver.screen.play(driver.screen.way.level.solution[0])
    while driver.screen.scene.animating:
        driver.app.update(0.25)
        assert "view" not in [widget.id for widget in driver.widgets]


def test_after_a_win_the_gamepads_hint_button_opens_the_postcard(drive):
    driver = drive()
    driver.win()
    driver.keys("pad-y")
    assert driver.screen.name == "postcard"


def test_the_title_lives_at_medium_quality(drive):
    driver = drive(quality=Quality.MEDIUM)
    driver.app.routes.title()
    before = world(driver)
    driver.wait()
    assert not np.allclose(world(driver).view_projection, before.view_projection, atol=0.01)


def ending(driver):
    for entry in CHAPTER.route:
        driver.app.saves.award(entry.key, Mark.SOLVED)
    driver.app.routes.ending(LevelSet())


def test_the_ending_passes_the_players_own_islands_as_the_sun_rises(drive):
    ending(driver := drive())
    boards, suns = set(), []
    while driver.widget("Skip"):
        boards.add(driver.screen.scene.board)
        suns.append(world(driver).light.sun_seen[2])
        driver.wait(2)
    assert len(boards) == 6 and not any(board.unfilled for board in boards)
    assert suns == sorted(suns) and suns[0] < 0 < suns[-1]
    assert driver.app.frame().chart and "The islands are green" in driver.words


def test_any_input_ends_the_ending_and_reduced_motion_gets_a_still_postcard(drive):
    ending(driver := drive())
    driver.keys("f1")
    assert driver.app.frame().chart and driver.widget("To the map")
    driver.app.preferences.change(reduced_motion=True)
    ending(driver)
    still = world(driver)
    driver.wait()
    assert world(driver) is still and still.scenic == 1 and not (still.moving or still.whiteout)
