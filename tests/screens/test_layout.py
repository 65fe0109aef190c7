"""Every screen, at every size: nothing overlaps or is clipped, and text can be read."""

from dataclasses import replace

import pytest

from reforestation.formats.looks import Look
from reforestation.input.actions import Action
from reforestation.input.events import Resize
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.ways.campaign import open_entry
from reforestation.playthrough.ways.shared import SharedLevel
from reforestation.playthrough.ways.way import Way
from reforestation.resources.themes import themes
from reforestation.scene.expedition.land_scene import LandScene
from reforestation.storage.settings import CHOICES
from reforestation.ui.page import ELLIPSIS, Rect
from reforestation.ui.widgets import Font, text
from tests.every_screen import SCREENS
from tests.layout_checks import check_board_is_clear, check_screen, check_widgets
from tests.levels import NURSE, VALLEY
from tests.sweeps import amount, sample

WINDOWS = (800, 600), (1280, 720), (600, 1000), (2560, 1080), (3840, 2160)


@pytest.mark.parametrize("name", SCREENS)
def test_nothing_overlaps_or_is_clipped(drive, name):
    driver = drive()
    SCREENS[name](driver)
    for interface_size in amount(CHOICES["interface_size"], (100, 200)):
        driver.app.preferences.change(interface_size=interface_size, reduced_motion=True)
        for window in sample(WINDOWS, 1, len(name)):
            driver.app.preferences.change(high_contrast=window == (600, 1000))
            driver.send(Resize(window, window))
            check_screen(driver)


@pytest.mark.parametrize("window", [(1280, 720), (800, 600), (600, 1000)])
@pytest.mark.parametrize("interface_size", [100, 200])
def test_a_long_hint_is_shown_whole_and_clear_of_the_board(drive, window, interface_size):
    driver = drive(size=window)
    driver.app.preferences.change(interface_size=interface_size, reduced_motion=True)
    driver.app.routes.play(Way(VALLEY))
    driver.keys("h")
    driver.finish_jobs()
    for _ in range(25):
        check_widgets(driver)
        check_board_is_clear(driver)
        driver.keys("h")


@pytest.mark.parametrize("name", sample(SCREENS, 12))
@pytest.mark.parametrize("down", ["down", "pad-down"])
def test_arrows_or_a_control_of_its_own_can_work_every_widget(drive, name, down):
    driver = drive(size=(800, 600))
    SCREENS[name](driver)
    driver.app.preferences.change(interface_size=200)
    driver.send(Resize((800, 600), (800, 600)))
    if name == "listening":
        driver.keys(down)
        assert driver.words.startswith("Controls")
    elif not driver.screen.scene:
        shown, reached = set(), set()
        closes = 0
        for _ in range(len(Action) + 12):
            if (closes := closes + (driver.focus == "back")) == 2:  # it has been all the way round
                break
            for _ in range(10):
                keys = {w.id for w in driver.widgets if w.on_press or w.on_step}
                focused = driver.widget(driver.focus)  # so it was scrolled into view
                shown |= keys
                reached.add(focused.id)
                if focused.on_step:
                    reached |= {f"{focused.id} left", f"{focused.id} right"}
                    break
                driver.keys(down.replace("down", "right"))
                if driver.focus in reached:
                    break
            driver.keys(down)
        assert shown - reached <= {"scroll up", "scroll down", "scroll bar"}
    else:
        driver.keys(down)
        for widget in driver.widgets:
            if (
                widget.on_press
                and widget.tip
                and not widget.id.startswith(("card", "brush", "want"))
            ):
                # A gamepad has Save in the editor's menu, and lends the pencil's button to Edit.
                without = {"save", "pencil" if name == "test play" else "save"}
                # The map's menu has its list, and the ways beyond the campaign.
                without |= {"list", "expeditions", "daily", "endless", "mine", "campaign"}
                # The editor's menu has these.
                without |= {"tool flip_across", "tool flip_over", "tool rotate", "search"}
                if isinstance(driver.screen.scene, LandScene):
                    without |= {"far", "near"}  # the triggers zoom
                assert "(" in widget.tip[0] or (down == "pad-down" and widget.id in without)


@pytest.mark.parametrize("theme", themes(), ids=lambda theme: theme.name)
def test_the_title_can_be_read_on_every_sky(drive, theme):
    driver = drive()
    driver.app.routes.play(
        SharedLevel(replace(NURSE, name="The Long Way Round"), look=Look(theme.name))
    )
    for interface_size in 100, 150, 200:
        driver.app.preferences.change(interface_size=interface_size)
        driver.send(Resize((1280, 720), (1280, 720)))
        check_widgets(driver)


@pytest.mark.parametrize("words", ["long " * 500, "x" * 9000, "森の湖\x1b[2J\n\u202e"], ids=len)
def test_an_authors_text_never_breaks_the_layout(drive, words):
    driver = drive(replace(NURSE, name=words, author=words, intro=words))
    for window in WINDOWS:
        driver.send(Resize(window, window))
        check_widgets(driver, may_shorten=True)
        check_board_is_clear(driver)


def test_every_campaign_name_and_intro_is_shown_whole(drive):
    driver, level_set = drive(size=(800, 600)), LevelSet()
    driver.app.preferences.change(reduced_motion=True)
    for entry in sample(level_set.entries, 12):
        driver.app.routes.play(open_entry(entry))
        for interface_size in 100, 200:
            driver.app.preferences.change(interface_size=interface_size)
            driver.send(Resize((800, 600), (800, 600)))
            assert ELLIPSIS not in driver.words


def test_words_that_end_in_an_ellipsis_keep_their_size(drive):
    assert text(drive().app.inputs.page, Rect(0, 0, 300, 30), "Thinking…", Font(17)).size == 17
