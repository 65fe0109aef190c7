"""The plan view, the preview's order of waves, and the other things that a player reads."""

import pytest

from reforestation import Cell, Status
from reforestation.frame import Quality, Shape
from reforestation.input.events import Motion
from tests.driver import Driver, texts_of
from tests.levels import ARCHIPELAGO, NURSE, VALLEY, level
from tests.pieces import models_in


def labels(driver):
    """The numbers that float over the board, by the tile that is nearest."""
    found, unit = {}, driver.app.inputs.page.unit
    for widget in driver.widgets:
        if widget.floating and texts_of(widget):
            x, y = (at * unit for at in widget.rect.centre)
            places = {
                str(cell): driver.where(str(cell)) for cell in driver.screen.scene.board.cells()
            }
            nearest = min(places, key=lambda n: (places[n][0] - x) ** 2 + (places[n][1] - y) ** 2)
            found[nearest] = " ".join(texts_of(widget))
    return found


def test_a_preview_numbers_its_waves_and_shows_both_for_a_tile_that_grows_and_burns(drive):
    driver = drive(level("L..x/#.##", "ff"))
    driver.point("b1")
    assert labels(driver) == {"b1": "1", "b2": "2", "c1": "2 3"}
    assert models_in(driver.app.frame().ghosts) == {"ghost_tree": 6, "flame": 1}


def test_a_preview_clears_only_the_cover_that_it_replaces(drive):
    driver = drive(level("F.x./....", "ll"))
    driver.point("a1")
    assert driver.app.frame().cleared == {(0, -1)}
    driver.point("c2")
    assert driver.app.frame().cleared == {(2, -1)}
    driver.app.preferences.change(move_preview=False)
    driver.point("a1")
    assert not driver.app.frame().cleared and not labels(driver)


@pytest.mark.parametrize("preview", [True, False])
def test_rain_shows_its_whole_area_even_where_it_would_change_nothing(drive, preview):
    driver = drive(level("..../..~./....", "rf"))
    driver.app.preferences.change(move_preview=preview)
    driver.point("b1")
    marks = driver.app.frame().marks
    assert {(int(x // 1), int(-y // 1)) for x, y in marks[:, :2]} == {
        (x, y) for x in range(3) for y in range(-1, 2)
    }
    assert (marks[:, 3] == Shape.DASHED).sum() == 4  # those that are no tiles


def test_each_terrace_says_how_high_it_is(drive):
    assert labels(drive(level(".../.../...", "f", "200/110/000"))) == {"a1": "2", "a2": "1"}


def test_a_level_is_won_in_the_plan_view_by_mouse_or_by_keys(drive):
    for moves in (lambda d: d.click("b2", "b2")), (lambda d: d.keys("up enter enter")):
        driver = drive(NURSE)
        driver.app.preferences.change(plan_view=False)
        driver.keys("q q q q q q v")
        driver.wait()
        assert driver.app.frame().world.land is None
        moves(driver)
        assert driver.state.status is Status.WON


def test_in_the_plan_north_is_up_however_the_island_was_turned(drive):
    driver = drive(VALLEY)
    driver.keys("e e e e e e v")
    driver.wait()
    (x, y), (right, same), (_, below) = map(driver.where, ("a1", "b1", "a2"))
    assert right - x == pytest.approx(below - y) and right > x and same == pytest.approx(y)
    driver.point("c3")
    driver.keys("right")
    assert driver.screen.pointer.cell == Cell.parse("d3")


def test_the_plan_has_a_symbol_for_every_tile_its_water_and_its_height(drive):
    driver = drive(level("LFF#/w#ox", "f", "0000/0003"))
    driver.keys("v")
    shown = models_in(driver.app.frame().world.solids)
    symbols = "waves trees sapling wall flower flame 3"
    assert all(shown[f"plan_{symbol}"] == 1 for symbol in symbols.split())
    assert shown["plan_peak"] == 2
    assert shown["plan_drop"] == 2 * 2  # each has an outline


def test_on_a_gamepad_the_right_stick_resets_the_view_and_then_switches_it(drive):
    driver = drive(VALLEY)
    driver.keys("pad-right-stick-left")
    for in_plan in False, True, False:
        driver.wait()
        driver.keys("pad-r3")
        assert driver.screen.scene.viewpoint.plan == in_plan
    driver.keys("home")
    assert not driver.screen.scene.viewpoint.plan


def test_the_plan_is_still_and_is_remembered(tmp_path):
    driver = Driver(tmp_path, ARCHIPELAGO, quality=Quality.HIGH)
    driver.click("plan")
    driver.wait()
    frame = driver.app.frame()
    driver.wait()
    assert driver.app.frame() is frame and driver.app.wake_in > 1
    assert Driver(tmp_path, NURSE).app.frame().world.land is None


def test_the_pointer_follows_the_cursor_into_the_other_view(drive):
    driver = drive(ARCHIPELAGO)
    driver.keys("v")
    place = driver.where("j2")
    driver.keys("v")
    driver.wait()
    driver.send(Motion(place))
    assert str(driver.screen.pointer.cell) != "j2"
    driver.keys("v")
    driver.wait(0.1, 2)
    assert str(driver.screen.pointer.cell) == "j2"


def test_reduced_motion_stills_the_island_and_the_win(drive):
    driver = drive(NURSE, quality=Quality.HIGH)
    driver.app.preferences.change(reduced_motion=True)
    driver.click("b2", "b2")
    driver.wait(0.1, 2)
    world = driver.app.frame().world
    driver.wait()
    assert driver.app.frame().world is world and not world.moving
