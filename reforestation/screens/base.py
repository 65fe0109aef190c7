"""A screen is a layout and some parts, each of which does one job."""

import weakref
from collections.abc import Callable
from math import inf
from typing import NamedTuple, Protocol

from reforestation.frame import NO_OVERLAY, Chart, Mist, Overlay, Size, World
from reforestation.input.actions import Action
from reforestation.input.events import Press
from reforestation.input.holds import Hold, Pixel
from reforestation.scene.camera import Area
from reforestation.scene.reels import Subject
from reforestation.ui.page import Page
from reforestation.ui.widgets import Widget


class Layout(NamedTuple):
    widgets: list[Widget]
    focus: str = ""  # the id of the widget that has the keyboard
    scene_area: Area | None = None  # the pixels that are left for the screen's scene


class Scene(Protocol):
    """What is drawn in 3D behind the widgets."""

    def frame_in(self, size: Size, area: Area) -> None: ...

    def world(self, clock: float | None) -> World | None:
        """The same object for as long as it looks the same. `clock` is None for no ambient life."""

    def chart(self, clock: float | None) -> Chart | None:
        """The map, kept as `world` keeps a world. A scene has only one of the two."""

    def mist(self, clock: float | None) -> Mist | None:
        """What lies over the world, kept in the same way."""

    @property
    def mood(self) -> tuple[str, float]:
        """A theme's name, and how green it is from 0 to 1, for the music to follow."""


class Part:
    """Presses on widgets are routed by the app. All else arrives through these methods."""

    # True where presses are wanted as they are, with no global action taken first.
    takes_raw_input = False
    takes_text = False  # so the system's input method is wanted

    def press(self, press: Press, action: Action | None) -> bool:
        """True to keep the press from the parts after this one."""
        return False

    def release(self, control: str) -> None:
        pass

    def click(self, hold: Hold) -> None:
        """A control was let go where it was pressed. `release` follows."""

    def drag(self, hold: Hold, start: Pixel, end: Pixel) -> None:
        """The cursor has moved with a control down, too far for a click. `move` follows."""

    def move(self, previous: Pixel | None) -> None:
        """The cursor has moved from there."""

    def scroll(self, notches: float) -> None:
        pass

    def pan(self, across: float, notches: float) -> None:
        """A swipe on a touchpad, or scrolling with Shift."""
        self.scroll(notches)

    def type_text(self, text: str) -> None:
        pass

    def focus(self, gained: bool) -> None:
        """The window has gained the keyboard, or lost it."""
        if not gained:
            self.interrupt()
            self.resume()

    def interrupt(self) -> None:
        """Focus was lost, or another screen has come on top: let go of whatever is held."""

    def resume(self) -> None:
        """The interruption is over."""

    def retranslate(self) -> None:
        """The language has changed, so any sentence that was kept is stale."""

    def update(self, seconds: float) -> bool:
        """True if it now looks different."""
        return False

    @property
    def wake_in(self) -> float:
        """Seconds until `update` has something to do."""
        return inf

    def finish_input(self) -> None:
        """Every screen is about to close unasked: keep what the player was in the middle of."""

    def close(self) -> None:
        pass


class Screen:
    """Subclass this and nothing else. What two screens share is a part, not a base class."""

    name = "menu"  # in the log
    # With none, the scene of the screen below shows through. The bottom screen must have one.
    scene: Scene | None = None

    def __init__(self, *parts: Part) -> None:
        self.parts = parts  # each event goes to them in this order

    def layout(self, page: Page) -> Layout:
        """Changes nothing, so it may be called at any time and for any page."""
        raise NotImplementedError

    def overlay(self) -> Overlay:
        """What is drawn over the scene while this screen is on top."""
        return NO_OVERLAY

    def subject(self) -> Subject | None:
        """What there is here to take a picture of."""
        return None

    def press(self, press: Press, action: Action | None) -> None:
        for part in self.parts:
            if part.press(press, action):
                break

    def retranslate(self) -> None:
        for part in self.parts:
            part.retranslate()

    def ask_to_leave(self, then: Callable[[], object]) -> None:
        then()


def weakly(method: Callable[..., object]) -> Callable[..., object]:
    """A screen's method for a part that it keeps, so that the two form no cycle."""
    reference = weakref.WeakMethod(method)
    return lambda *arguments: (alive := reference()) and alive(*arguments)
