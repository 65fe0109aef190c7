"""Every screen, at every size: nothing overlaps or is clipped, and text can be read."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from reforestation.input.actions import Action
from reforestation.input.events import Resize, Scroll
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.open_level import OpenLevel, open_entry
from reforestation.resources.themes import themes
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.camera import outline
from reforestation.storage.settings import CHOICES
from reforestation.ui.page import ELLIPSIS
from reforestation.ui.painter import hover_fill
from reforestation.ui.widgets import Patch, Text
from tests.contrast import contrast
from tests.every_screen import SCREENS
from tests.levels import NURSE, VALLEY

WINDOWS = (800, 600), (1280, 720), (600, 1000), (2560, 1080), (3840, 2160)


def overlap(a, b):
    return (
        min(a.right, b.right) - max(a.x, b.x) > 0.6
        and min(a.bottom, b.bottom) - max(a.y, b.y) > 0.6
    )


def inside(inner, outer):
    grown = outer.inset(-0.6)
    return grown.holds(inner.x, inner.y) and grown.holds(inner.right, inner.bottom)


def backgrounds(driver, widget, part):
    patches = [p.colour for p in widget.parts if isinstance(p, Patch) and inside(part.rect, p.rect)]
    if patches or widget.fill:
        return patches[-1:] or [widget.fill, hover_fill(widget.fill)]
    if not driver.screen.scene:
        return [driver.app.inputs.page.palette.paper]
    return []  # text on the sea is checked against the picture, in tests/render


def check_widgets(driver, may_shorten=False):
    widgets = [widget for widget in driver.widgets if not widget.floating]
    page = driver.app.inputs.page
    sheets = [widget.rect for widget in driver.widgets if widget.floating]
    room = sheets[1] if not driver.screen.scene else page.rect
    assert inside(room, page.rect)
    for a, b in combinations(widgets, 2):
        assert not overlap(a.rect, b.rect), (page.rect, a, b)
    for widget in widgets:
        assert inside(widget.rect, room), (page.rect, widget)
        for part in widget.parts:
            assert inside(part.rect, widget.rect), (page.rect, widget)
            if isinstance(part, Text):
                assert page.measure(part.text, part.size, part.weight) <= part.rect.width + 0.6
                assert may_shorten or ELLIPSIS not in part.text, (page.rect, part)
                for background in backgrounds(driver, widget, part):
                    assert contrast(part.colour, background) >= 4.5, (part, background)


def check_board_is_clear(driver):
    scene, unit = driver.screen.scene, driver.app.inputs.page.unit
    points = np.array(
        [scene.viewpoint.camera.project(p) for p in outline(scene.landscape.board)[:, :3].tolist()]
    )
    (left, top), (right, bottom) = points.min(axis=0) / unit, points.max(axis=0) / unit
    board = driver.app.inputs.page.rect._make((left, top, right - left, bottom - top))
    assert inside(board, driver.app.inputs.page.rect)
    assert max(board.width, board.height) > 80
    for widget in driver.widgets:
        assert widget.floating or not overlap(widget.rect, board), (
            driver.app.inputs.page.rect,
            widget,
        )


@pytest.mark.parametrize("name", SCREENS)
def test_nothing_overlaps_or_is_clipped(drive, name):
    driver = drive()
    SCREENS[name](driver)
    for interface_size in CHOICES["interface_size"]:
        driver.app.preferences.change(interface_size=interface_size, reduced_motion=True)
        for window in WINDOWS:
            driver.app.preferences.change(high_contrast=window == (600, 1000))
            driver.send(Resize(window, window))
            check_widgets(driver)
            if isinstance(driver.screen.scene, BoardScene):
                check_board_is_clear(driver)
            if driver.screen.scene:
                continue
            while down := [w for w in driver.widgets if w.id == "scroll down"]:
                driver.click(down[0].id)
                check_widgets(driver)
            driver.send(Scroll(999))


@pytest.mark.parametrize("window", [(1280, 720), (800, 600), (600, 1000)])
@pytest.mark.parametrize("interface_size", [100, 200])
def test_a_long_hint_is_shown_whole_and_clear_of_the_board(drive, window, interface_size):
    driver = drive(size=window)
    driver.app.preferences.change(interface_size=interface_size, reduced_motion=True)
    driver.app.routes.play(OpenLevel(VALLEY))
    driver.keys("h")
    driver.finish_jobs()
    for _ in range(25):
        check_widgets(driver)
        check_board_is_clear(driver)
        driver.keys("h")


@pytest.mark.parametrize("name", SCREENS)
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
            if widget.on_press and widget.tip and not widget.id.startswith(("card", "brush")):
                # A gamepad has Save in the editor's menu, and lends the pencil's button to Edit.
                without = {"save", "pencil" if name == "test play" else "save"}
                # The map's menu has its list, and the ways beyond the campaign.
                without |= {"list", "daily", "endless", "mine", "campaign"}
                without |= {"tool flip_across", "tool flip_over", "tool rotate"}  # in its menu
                assert "(" in widget.tip[0] or (down == "pad-down" and widget.id in without)


@pytest.mark.parametrize("theme", themes(), ids=lambda theme: theme.name)
def test_the_title_can_be_read_on_every_sky(drive, theme):
    driver = drive()
    driver.app.routes.play(
        OpenLevel(replace(NURSE, name="The Long Way Round"), "Chapter", theme.name)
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
    for entry in level_set.entries:
        driver.app.routes.play(open_entry(level_set, entry))
        for interface_size in 100, 200:
            driver.app.preferences.change(interface_size=interface_size)
            driver.send(Resize((800, 600), (800, 600)))
            assert ELLIPSIS not in driver.words
