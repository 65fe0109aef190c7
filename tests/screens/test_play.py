import os
from dataclasses import replace

import pytest

from reforestation import Card, Cell, Status, start
from reforestation.formats.level_json import level_to_json
from reforestation.frame import Quality, Shape
from reforestation.input.events import (
    LEFT_BUTTON,
    Drop,
    FocusGained,
    FocusLost,
    GamepadChange,
    Motion,
    Press,
    Release,
    Resize,
    Scroll,
)
from tests.driver import texts_of
from tests.levels import NURSE, VALLEY, level


def marked(driver, shape):
    board = driver.screen.scene.landscape.board
    return {str(board.cell_at(*m[:2])) for m in driver.app.frame().marks if m[3] == shape}


def test_two_clicks_win_with_no_wait_for_the_animation(drive):
    driver = drive(NURSE)
    driver.click("b2", "b2")
    assert driver.screen.scene.animating
    assert driver.state.status is Status.WON
    driver.wait(7)
    assert "The land is green again, with 2 cards." in driver.words


def test_a_drag_within_one_frame_plays_that_card(drive):
    driver = drive(NURSE)
    driver.drag("card 1", "a1")
    assert (driver.state.rows[0], driver.state.hand) == ("L..", (Card.FOREST,))


@pytest.mark.parametrize("end", [(5, 400), (-50, -50), "undo", "card 0"])
def test_a_drop_off_the_board_returns_the_card(drive, end):
    driver = drive(NURSE)
    driver.drag("card 1", "a1", end)
    assert driver.state == start(NURSE)
    assert not driver.screen.hand.dragging


@pytest.mark.parametrize("interruption", [FocusLost(), Press("escape")])
def test_the_false_release_after_losing_focus_plays_nothing(drive, interruption):
    driver = drive(NURSE)
    driver.point("card 1")
    driver.send(Press(LEFT_BUTTON), Motion(driver.where("a1")), interruption, Release(LEFT_BUTTON))
    assert driver.state == start(NURSE)


@pytest.mark.parametrize("presses", ["up enter space", "pad-up pad-a pad-a"])
def test_keys_or_gamepad_alone_win(drive, presses):
    driver = drive(NURSE)
    driver.keys(presses)
    assert driver.state.status is Status.WON


@pytest.mark.parametrize(("x", "way"), [(1200, 1), (60, -1)])
def test_a_card_leans_the_way_that_it_is_pulled(drive, x, way):
    driver = drive(NURSE)
    driver.point("card 0")
    driver.send(Press(LEFT_BUTTON), Motion((x, 400)))
    driver.wait(0.08, 5)
    assert (driver.widget("card 0").tilt - 0.12 * 0.76) * way > 0.1


def test_arrows_follow_the_camera(drive):
    driver = drive(level("...../...../...../...../.....", "f"))
    driver.keys("up")
    for _ in range(4):
        driver.keys("e " * 6)
        driver.wait()
        x, y = driver.where("c3")
        driver.keys("right")
        assert driver.where(str(driver.screen.pointer.cell))[0] > x + 40
        driver.keys("left up")
        assert driver.where(str(driver.screen.pointer.cell))[1] < y - 30
        driver.keys("down")


def test_ghosts_show_everything_that_the_move_would_change(drive):
    driver = drive(NURSE)
    driver.point("b2")
    assert marked(driver, Shape.DASHED) == {"b2", "b1", "a2"}
    assert marked(driver, Shape.OUTLINE) == {"b2"}
    assert len(driver.app.frame().ghosts)
    driver.app.preferences.change(move_preview=False)
    assert not len(driver.app.frame().ghosts)


def test_a_refusal_says_why_and_keeps_the_card(drive):
    driver = drive(NURSE)
    driver.click("a3")
    assert "Only Rain can be played on a mountain." in driver.words
    assert marked(driver, Shape.CROSS) == {"a3"}
    assert driver.state == start(NURSE)


def test_a_loss_marks_the_bare_tiles_and_offers_undo(drive):
    driver = drive(level("....", "f"))
    driver.click("a1")
    driver.wait()
    assert marked(driver, Shape.HATCHED) == {"b1", "c1", "d1"}
    driver.click("Undo last move")
    assert "4 to go" in driver.words


def test_it_says_when_no_card_can_be_played(drive):
    driver = drive(level("...", "fb"))
    driver.click("a1")
    assert "No card in your hand can be played." in driver.words
    assert driver.widget("Undo last move").on_press


def test_a_restart_can_be_undone_and_redone(drive):
    driver = drive(NURSE)
    driver.click("b2")
    played = driver.state
    driver.keys("r")
    assert driver.state == start(NURSE)
    driver.keys("z")
    assert driver.state == played
    driver.keys("ctrl+z y ctrl+shift+z")
    assert driver.state == start(NURSE)
    assert not driver.screen.attempt.can_redo


def test_equal_cards_stack_and_each_stack_keeps_its_place(drive):
    driver = drive(level("....../......", "flfll"))
    assert driver.screen.hand.slots == [(Card.FOREST, 2), (Card.LAKE, 3)]
    assert "×2" in driver.words and "×3" in driver.words
    driver.click("a1")
    assert driver.screen.hand.slots == [(Card.FOREST, 1), (Card.LAKE, 3)]
    assert "×1" not in driver.words


def test_a_cards_key_shows_only_to_one_who_uses_keys(drive):
    driver = drive(level("....../......", "fl"))
    driver.point("a1")
    assert texts_of(driver.widget("card 1")) == ["Lake"]
    driver.keys("right")
    assert texts_of(driver.widget("card 1")) == ["Lake", "2"]


def test_each_wave_of_growth_sounds_a_note_higher(drive):
    driver = drive(level("..../LLLL", "f"))
    driver.click("a1")
    names, delays = zip(*driver.machine.sounds, strict=True)
    assert names == ("plant", "grow/1", "grow/2", "grow/3", "won")
    assert list(delays) == sorted(set(delays))


def test_prompts_follow_the_device(drive):
    driver = drive(NURSE)
    assert "Undo Z" in driver.words
    driver.send(GamepadChange(connected=True))
    assert "Undo B" in driver.words
    driver.send(GamepadChange(connected=False))
    assert "Undo Z" in driver.words


def test_zoom_and_pan_hold_the_ground_under_the_cursor(drive):
    driver = drive(VALLEY)
    driver.point("f5")
    driver.send(Scroll(3))
    driver.wait()
    assert driver.where("f5") == pytest.approx(driver.app.inputs.cursor, abs=1)
    driver.send(Press("mouse-middle"), Motion((700, 400)), Release("mouse-middle"))
    assert driver.where("f5") == pytest.approx((700, 400), abs=1)
    driver.click("view")
    assert driver.screen.scene.viewpoint.at_home


def test_a_click_lands_at_any_hidpi_scale_and_after_minimising(drive):
    driver = drive(NURSE)
    driver.send(Resize((800, 600), (1600, 1200)), Resize((0, 0), (0, 0)))
    x, y = driver.where("c1")
    driver.send(Motion((x / 2, y / 2)))
    assert driver.screen.pointer.cell == Cell.parse("c1")


@pytest.mark.parametrize("quality", Quality)
def test_an_idle_game_draws_nothing_at_low_quality_or_without_the_focus(drive, quality):
    driver = drive(NURSE, quality=quality)
    driver.click("b2", "b2")
    if quality is not Quality.LOW:
        driver.send(FocusLost())
    driver.wait(6.9, steps=20)
    frame = driver.app.frame()
    driver.wait(30)
    assert driver.app.frame() is frame
    assert driver.app.wake_in > 1


def test_at_high_quality_the_island_lives_again_once_it_has_the_focus(drive):
    driver = drive(NURSE, quality=Quality.HIGH)
    driver.send(FocusLost(), FocusGained())
    driver.wait(50)
    frame = driver.app.frame()
    driver.wait(0.04, steps=1)
    assert driver.app.frame().world.clock > frame.world.clock
    assert driver.app.wake_in < 0.05


def test_a_hover_keeps_the_world_and_shows_in_the_next_frame(drive):
    driver = drive(VALLEY)
    before = driver.app.frame()
    driver.point("f5")
    assert driver.app.frame().world is before.world
    assert len(driver.app.frame().marks) > len(before.marks)


def test_reduced_motion_skips_to_the_end(drive):
    driver = drive(NURSE, quality=Quality.HIGH)
    driver.app.preferences.change(reduced_motion=True)
    driver.click("b2")
    assert not driver.screen.scene.animating
    assert not driver.app.frame().world.moving


def test_live_reload_survives_a_broken_save_and_a_rename(drive, write):
    driver = drive(NURSE)
    path = write("a.json", level_to_json(NURSE))
    driver.send(Drop((str(path),)))
    driver.click("b2")
    played = driver.state

    write(path, '{\n"board": [".."],\n"hand": ["f" "l"]}')
    driver.wait(0.4, 4)
    driver.keys("up")
    assert "a.json: line 3, column 14: broken JSON: found" in driver.words
    assert driver.state == played

    write(path, level_to_json(replace(NURSE, name="Renamed")))
    driver.wait(0.4, 4)
    assert ("Renamed" in driver.words, "broken" in driver.words) == (True, False)
    assert driver.state == played

    os.replace(write("a.tmp", level_to_json(VALLEY)), path)
    driver.wait(0.4, 4)
    assert driver.state == start(VALLEY)


def test_undo_puts_the_card_back_in_the_hand_selected(drive):
    driver = drive(NURSE)
    driver.keys("2")
    driver.click("a1")
    driver.keys("z")
    assert driver.screen.hand.card == "lake"
