"""What docs/architecture.md promises of every screen."""

import gc
import weakref
from dataclasses import replace

import pytest

from reforestation.input.events import Motion, Press, Scroll
from reforestation.screens.base import Layout, Part, Screen
from reforestation.ui.page import Page
from tests.every_screen import SCREENS
from tests.levels import NURSE


def test_every_screen_inherits_from_screen_alone():
    assert Screen.__subclasses__()
    for kind in Screen.__subclasses__():
        assert (kind.__bases__, kind.__subclasses__()) == ((Screen,), [])


def state_of(thing, seen):
    """All that can be reached from a screen through our own objects, less what is only cached."""
    if isinstance(thing, list | tuple):
        return [state_of(item, seen) for item in thing]
    if not type(thing).__module__.startswith(("reforestation.screens", "reforestation.scene.")):
        return thing if isinstance(thing, str | float | int | None) else id(thing)
    if id(thing) in seen or not hasattr(thing, "__dict__"):
        return id(thing)
    seen.add(id(thing))
    return {name: state_of(value, seen) for name, value in vars(thing).items()}


@pytest.mark.parametrize("name", SCREENS)
def test_laying_out_changes_nothing(drive, name):
    driver = drive()
    SCREENS[name](driver)
    driver.app.preferences.change(cell_names=True)
    driver.send(Scroll(-2), Motion((640, 400)))
    driver.app.frame()
    before = state_of(driver.screen, set())
    for size in (400, 360), (3000, 900):
        assert driver.screen.layout(Page.for_window(size, 2)).widgets
    assert state_of(driver.screen, set()) == before


@pytest.mark.parametrize("name", SCREENS)
def test_with_reduced_motion_every_screen_comes_to_rest(drive, name):
    driver = drive()
    driver.app.preferences.change(reduced_motion=True)
    SCREENS[name](driver)
    for _ in range(400):
        driver.app.frame()
        if driver.app.wake_in > 0:
            return
        driver.app.update(1)
    pytest.fail("it still asks for frames")


class Sky:
    mood = "embers", 0.0

    def __init__(self, world):
        self._world = replace(world, solids=())

    def frame_in(self, size, area):
        self.framed = size, area

    def world(self, clock):
        return self._world

    def chart(self, clock):
        return None

    def mist(self, clock):
        return None


def test_any_screen_may_give_the_scene_and_needs_no_board(drive):
    driver, pressed = drive(NURSE), []

    class Listener(Part):
        def press(self, press, action):
            pressed.append(press.control)

    title = Screen(Listener())
    title.scene = Sky(driver.app.frame().world)
    title.layout = lambda page: Layout([], scene_area=(1, 2, 3, 4))
    driver.app.stack.clear()
    driver.app.stack.push(title)
    driver.send(Press("a"))
    driver.app.routes.settings()
    driver.send(Press("b"))
    assert (driver.app.frame().world.solids, pressed) == ((), ["a"])
    assert title.scene.framed == ((1280, 720), (1, 2, 3, 4))
    assert driver.words.startswith("Settings")
    driver.app.routes.resume()
    assert len(driver.app.frame().world.solids)


def test_laying_out_a_long_line_of_text_does_not_scroll_it(drive):
    SCREENS["rename"](driver := drive())
    driver.type("a long name " * 9)
    driver.keys("left " * 30)
    shown = driver.words
    driver.screen.layout(Page.for_window((400, 360), 2))
    driver.send(Motion(None))
    assert driver.words == shown


@pytest.mark.parametrize(
    "name", ["hint", "won", "editor", "test play", "solutions", "run", "looking back"]
)
def test_a_closed_screen_frees_its_scene_without_the_collector(drive, name):
    SCREENS[name](driver := drive())
    scene = weakref.ref(driver.screen.scene)
    gc.disable()
    try:
        SCREENS["heights"](driver)
        driver.app.frame()
        assert scene() is None
    finally:
        gc.enable()
