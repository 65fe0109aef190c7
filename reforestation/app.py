"""Routes input to the top screen, and assembles the frame. It needs no window and no GPU."""

from math import inf

from reforestation.frame import NO_DECALS, Frame, Quad, Quality
from reforestation.input import events
from reforestation.input.actions import Action
from reforestation.input.events import LEFT_BUTTON, Device, InputEvent, device_of
from reforestation.screens.base import Game, Screen
from reforestation.screens.parts.board_view import BoardScreen
from reforestation.screens.router import GameRoutes
from reforestation.screens.services import Machine
from reforestation.storage.folders import Folders
from reforestation.storage.store import Store
from reforestation.ui.page import Page
from reforestation.ui.painter import paint
from reforestation.ui.widgets import Widget

# The world holds still after this long without input, so that an idle game costs nothing.
AMBIENT_SECONDS = 28.0
_AMBIENT_FRAME_SECONDS = 1 / 30


class App:
    """Open a level through `game.routes` before asking for a frame."""

    def __init__(
        self, machine: Machine, folders: Folders, store: Store, automatic_quality: Quality
    ) -> None:
        self.game = Game(machine, folders, store)
        self.game.routes = GameRoutes(self.game)
        self.automatic_quality = automatic_quality
        self._window = self._framebuffer = (1280, 720)
        self._idle = self._clock = 0.0
        self._widgets: list[Widget] | None = None
        self._quads: tuple[Quad, ...] | None = None
        self._frame: Frame | None = None

    @property
    def screen(self) -> Screen:
        return self.game.screens[-1]

    @property
    def board_screen(self) -> BoardScreen:
        return next(s for s in reversed(self.game.screens) if isinstance(s, BoardScreen))

    @property
    def quality(self) -> Quality:
        chosen = self.game.settings.quality
        return self.automatic_quality if chosen == "automatic" else Quality(chosen)

    @property
    def widgets(self) -> list[Widget]:
        if self._widgets is None:
            game, settings = self.game, self.game.settings
            scale = settings.interface_size / 100
            game.page = Page.for_window(self._framebuffer, scale, settings.high_contrast)
            if self.screen is not self.board_screen:
                self.board_screen.layout(game.page)  # its camera must still follow the window
            self._widgets, self._quads = self.screen.layout(game.page), None
        return self._widgets

    def handle(self, event: InputEvent) -> None:
        game, screen = self.game, self.screen
        self._idle = 0.0
        if not isinstance(event, events.Resize):
            self._find_hovered()
        match event:
            case events.Press():
                self._press(event)
            case events.Release(control):
                screen.release(control)
            case events.Motion(position):
                self._move(position)
            case events.Scroll(notches):
                screen.scroll(notches)
            case events.Typed(text):
                screen.type_text(text)
            case events.Resize(window, framebuffer) if min(*window, *framebuffer) > 0:
                self._window, self._framebuffer = window, framebuffer
            case events.FocusLost():
                screen.interrupt()
            case events.Drop(paths) if paths:
                game.routes.open(paths[0])
            case events.GamepadChange(connected):
                game.device = Device.GAMEPAD if connected else Device.KEYBOARD
            case events.CloseRequest():
                game.quit()
        if self.screen is not screen:
            game.hovered = None
        self._widgets = None

    def _find_hovered(self) -> None:
        game, widgets = self.game, self.widgets
        game.hovered = None
        if game.cursor:
            x, y = (pixel / game.page.unit for pixel in game.cursor)
            under = (
                w for w in reversed(widgets) if w.key and not w.floating and w.rect.holds(x, y)
            )
            game.hovered = next(under, None)

    def _move(self, position: tuple[float, float] | None) -> None:
        game, previous = self.game, self.game.cursor
        (width, height), (across, down) = self._window, self._framebuffer
        game.cursor = position and (position[0] * across / width, position[1] * down / height)
        if position:
            game.device = Device.MOUSE
        self._find_hovered()
        self.screen.move(previous)

    def _press(self, press: events.Press) -> None:
        game, screen = self.game, self.screen
        game.device = device_of(press.control)
        game.dismiss_notice()
        action = game.bindings.action(press)
        if press.control == LEFT_BUTTON and game.hovered:
            if game.hovered.on_press:
                if not game.hovered.key.startswith("card"):
                    game.machine.play_sound("click")
                game.hovered.on_press()
        elif action is Action.FULL_SCREEN and not screen.takes_raw_input:
            if not press.repeat:
                game.change_settings(full_screen=not game.settings.full_screen)
        else:
            screen.press(press, action)

    def update(self, seconds: float) -> None:
        game = self.game
        game.time += seconds
        if self._alive:
            self._clock += seconds
        self._idle += seconds
        changed = [
            screen.update(seconds) for screen in list(game.screens) if screen in game.screens
        ]
        if game.store.notices:
            game.tell(" ".join(game.store.notices), lasting=True)
            game.store.notices.clear()
            changed.append(True)
        if any(changed):
            self._widgets = None

    @property
    def _has_ambient_motion(self) -> bool:
        return self.quality is Quality.HIGH and not self.game.settings.reduced_motion

    @property
    def _alive(self) -> bool:
        return self._has_ambient_motion and self._idle < AMBIENT_SECONDS

    @property
    def wake_in(self) -> float:
        """How long the loop may sleep if no input comes."""
        ambient = _AMBIENT_FRAME_SECONDS if self._alive else inf
        return min(ambient, *(screen.wake_in for screen in self.game.screens))

    def frame(self) -> Frame:
        """The same object as last time, if it would look the same."""
        game, board, last = self.game, self.board_screen, self._frame
        widgets = self.widgets
        world = board.scene.world(self._clock if self._has_ambient_motion else None, board.steering)
        marks, ghosts = board.markings() if board is self.screen else (NO_DECALS, ())
        if self._quads is None:
            mouse = game.device is Device.MOUSE
            hovered = game.hovered.key if game.hovered and mouse else ""
            quads = paint(game.page, widgets, hovered, "" if mouse else self.screen.focus)
            self._quads = last.quads if last and quads == last.quads else quads
        scale = game.settings.render_scale / 100
        frame = Frame(self._framebuffer, world, self.quality, scale, marks, ghosts, self._quads)
        self._frame = last if last and last.looks_like(frame) else frame
        return self._frame
