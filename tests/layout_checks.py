"""That nothing on a screen overlaps or is clipped, and that its text can be read."""

from itertools import combinations

import numpy as np

from reforestation import language
from reforestation.input.events import Scroll
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.camera import outline
from reforestation.ui.page import ELLIPSIS
from reforestation.ui.painter import hover_fill
from reforestation.ui.widgets import Patch, Text
from tests.contrast import contrast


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


def is_cut_short(text):
    return ELLIPSIS in text and text not in (language._("Thinking…"), language._("Solving…"))


def check_widgets(driver, may_shorten=False):
    widgets = [widget for widget in driver.widgets if not widget.floating or widget.id == "callout"]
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
                assert may_shorten or not is_cut_short(part.text), (page.rect, part)
                for background in backgrounds(driver, widget, part):
                    assert contrast(part.colour, background) >= 4.5, (part, background)


def check_board_is_clear(driver):
    widgets = driver.widgets  # laying them out frames the scene
    scene, unit = driver.screen.scene, driver.app.inputs.page.unit
    points = np.array(
        [scene.viewpoint.camera.project(p) for p in outline(scene.landscape.board)[:, :3].tolist()]
    )
    (left, top), (right, bottom) = points.min(axis=0) / unit, points.max(axis=0) / unit
    board = driver.app.inputs.page.rect._make((left, top, right - left, bottom - top))
    assert inside(board, driver.app.inputs.page.rect)
    assert max(board.width, board.height) > 80
    for widget in widgets:
        assert widget.floating or not overlap(widget.rect, board), (
            driver.app.inputs.page.rect,
            widget,
        )


def pages_of(driver):
    """Stops at each page of a menu that scrolls."""
    yield driver
    if not driver.screen.scene:
        while driver.widget("scroll down"):
            driver.click("scroll down")
            yield driver
        driver.send(Scroll(999))


def check_screen(driver):
    if type(driver.screen.scene) is BoardScene:  # a land is larger than the window
        check_board_is_clear(driver)
    for _ in pages_of(driver):
        check_widgets(driver)
