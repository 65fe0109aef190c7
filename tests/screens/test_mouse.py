"""Double clicks, scroll bars and touchpads."""

import pytest

from reforestation.input.actions import Action
from reforestation.input.bindings import Bindings
from reforestation.input.events import LEFT_BUTTON, Motion, Pan, Press, Release
from reforestation.screens.parts.level_actions import edit_copy
from tests.every_screen import SCREENS
from tests.levels import NURSE
from tests.sweeps import sample

AGAIN = Press(LEFT_BUTTON, repeat=True), Release(LEFT_BUTTON)


@pytest.mark.parametrize("name", sample(SCREENS, 12, 1))
def test_a_double_click_on_any_button_leaks_into_nothing_that_it_opens(drive, name, monkeypatch):
    driver = drive()
    SCREENS[name](driver)
    screen, leaks = driver.screen, []
    buttons = [widget.id for widget in driver.widgets if widget.on_press]
    for button in buttons[::-1]:
        if driver.screen is not screen or not driver.widget(button):
            continue
        driver.click(button)
        driver.send(Motion(driver.app.inputs.cursor))
        under = driver.app.inputs.under_cursor
        if driver.screen is not screen or not under or under.id != button:
            with monkeypatch.context() as patch:
                patch.setattr(driver.app, "_press", leaks.append)
                driver.send(*AGAIN)
        while screen in driver.app.stack.screens[:-1]:
            driver.app.stack.pop()
    assert buttons and not leaks


def test_quick_clicks_on_one_tile_or_one_button_all_count(drive):
    driver = drive(NURSE)
    driver.click("b2")
    driver.send(*AGAIN)
    assert len(driver.screen.attempt.moves) == 2
    driver.wait(7)
    driver.click("undo")
    driver.send(*AGAIN)
    assert not driver.screen.attempt.moves


def test_a_double_click_on_the_whole_map_only_goes_in(drive):
    driver = drive()
    driver.app.preferences.change(reduced_motion=True)
    driver.keys("m")
    driver.wait()
    model = driver.screen.model
    island = driver.where(f"island {model.level_set.entries[5].path}")
    driver.keys("home")
    driver.wait()
    driver.drag(model.scene.camera.camera.project((*model.archipelago.place(0), 0)))
    driver.wait(0.1, 1)
    driver.send(Motion(island), *AGAIN)
    assert driver.screen.name == "map" and not model.in_overview


def test_the_scroll_bar_is_dragged_and_clicked(drive):
    driver = drive()
    driver.app.routes.settings()
    bar = driver.widget("scroll bar").rect
    top, bottom = (bar.centre[0], bar.y + 5), (bar.centre[0], bar.bottom - 5)
    driver.drag(top, (top[0], top[1] + 3))
    assert driver.widget("controls")
    driver.drag(top, (0, 9000))
    driver.send(Motion(top))
    assert driver.widget("reset") and not driver.widget("controls")
    driver.drag(top)
    assert driver.widget("controls")
    driver.send(Motion(bottom), Pan(0, -99))
    assert driver.widget("reset")


def pixel_of_b2(driver):
    driver.wait()
    return driver.where("b2")


@pytest.mark.parametrize("editing", [False, True])
def test_a_swipe_moves_the_board_with_the_fingers(drive, editing):
    driver = drive(NURSE)
    if editing:
        edit_copy(driver.app.context, NURSE)
    x, y = pixel_of_b2(driver)
    driver.send(Pan(2, -2))
    after_x, after_y = pixel_of_b2(driver)
    assert after_x > x + 20 and after_y < y - 20 and driver.screen.scene.viewpoint.goal.zoom == 1


def test_a_swipe_moves_the_map(drive):
    driver = drive()
    driver.keys("m")
    driver.wait()
    first = f"island {driver.screen.model.level_set.entries[0].path}"
    x, _ = driver.where(first)
    driver.send(Pan(1, 0))
    driver.wait()
    assert driver.where(first)[0] > x + 20


def test_dragging_the_sea_pans_and_a_click_on_it_does_not(drive):
    driver = drive(NURSE)
    x, _ = pixel_of_b2(driver)
    driver.drag((1000, 200), (1003, 200))
    assert driver.screen.scene.viewpoint.at_home
    driver.drag((1000, 200), (960, 200), (900, 200))
    assert pixel_of_b2(driver)[0] < x - 60 and not driver.screen.attempt.moves


def test_a_keypad_key_that_the_player_bound_keeps_its_meaning_without_num_lock():
    press = Press("up", key="kp_8")
    assert Bindings().action(press) is Action.POINT_UP
    assert Bindings({"hint": ("kp_8",)}).action(press) is Action.HINT
