"""Routes input to the top screen, and assembles the frame. It needs no window and no GPU."""

import weakref
from math import inf

from reforestation.errors import log
from reforestation.frame import Frame, Quad, Quality
from reforestation.input import events
from reforestation.input.actions import Action
from reforestation.input.events import LEFT_BUTTON, Device, InputEvent, device_of
from reforestation.input.holds import Hold, Holds
from reforestation.language import N_, _, sentences
from reforestation.playthrough.player import Player
from reforestation.resources import asset_notices
from reforestation.scene.life.ambient_clock import AmbientClock
from reforestation.screens.base import Layout, Scene, Screen
from reforestation.screens.machine import Machine
from reforestation.screens.menus.languages import require_font_or_english
from reforestation.screens.parts.level_actions import play_source
from reforestation.screens.router import Router
from reforestation.ui.page import Page
from reforestation.ui.painter import paint

_UNKNOWN_PAD = N_(
    "The gamepad {name} is not known. Start the game from Steam, or add a mapping as the"
    " manual says under Controls."
)


class App:
    """Open a screen through `routes` before asking for a frame."""

    def __init__(self, machine: Machine, player: Player, automatic_quality: Quality) -> None:
        self._machine = machine
        self.routes = Router(machine, player)
        context = self.context = self.routes.context
        self.saves, self.preferences = context.player.saves, context.preferences
        self.preferences.automatic_quality = automatic_quality
        self.inputs, self.notices, self.stack = context.inputs, context.notices, context.stack
        self.saves.store.notices += filter(None, [require_font_or_english()])
        self._window = self._framebuffer = (1280, 720)
        self._clock, self._focused, self._holds = AmbientClock(), True, Holds()
        self._layout: Layout | None = None
        self._laid_out: Screen | None = None
        self._quads: tuple[Quad, ...] | None = None
        self._frame: Frame | None = None
        self._last_aim: object = None

    @property
    def screen(self) -> Screen:
        return self.stack.screens[-1]

    def _scene_and_owner(self) -> tuple[Scene, Screen]:
        return next((s.scene, s) for s in reversed(self.stack.screens) if s.scene)

    @property
    def mood(self) -> tuple[str, float]:
        return self._scene_and_owner()[0].mood

    @property
    def quality(self) -> Quality:
        return self.preferences.quality

    @property
    def can_lower_quality(self) -> bool:
        return self.preferences.settings.quality == "automatic" and self.quality is not Quality.LOW

    def lower_quality(self) -> None:
        """It is not saved, since the next run may have another GPU or a smaller window."""
        self._layout = None
        if self.preferences.automatic_quality is Quality.HIGH:
            self.preferences.automatic_quality = (
                Quality.MEDIUM
            )  # which looks too alike to need a word
            return
        self.preferences.automatic_quality = Quality.LOW
        slow = _("Drawing was slow, so the quality is now low. You can change it in Settings.")
        self.notices.tell(slow, lasting=True)

    @property
    def takes_text(self) -> bool:
        return any(part.takes_text for part in self.screen.parts)

    @property
    def layout(self) -> Layout:
        """The top screen's layout, kept until an event or an update may have changed it."""
        if self._laid_out is not self.screen:
            self._layout, self._laid_out, self.inputs.under_cursor = None, self.screen, None
            self._holds.clear()
            log.info("screen %s", self.screen.name)
        if self._layout is None:
            settings, size = self.preferences.settings, self._framebuffer
            page = Page.for_window(size, settings.interface_size / 100, settings.high_contrast)
            self.inputs.page = page
            self._layout, self._quads = self.screen.layout(page), None
            scene, owner = self._scene_and_owner()
            own = self._layout.scene_area or owner is self.screen
            area = (self._layout if own else owner.layout(page)).scene_area
            scene.frame_in(size, area or (0, 0, *size))
            under = self.inputs.under_cursor
            if under and all(widget.id != under.id for widget in self._layout.widgets):
                self._layout = self.inputs.under_cursor = None  # or its tip would outlast it
                return self.layout
        return self._layout

    def handle(self, event: InputEvent) -> None:
        screen = self.screen
        self._clock.note_input()
        if not isinstance(event, events.Resize):
            self._find_under_cursor()
        if isinstance(event, events.Press) and event.control == LEFT_BUTTON:
            aim = weakref.ref(screen), self.inputs.under_cursor and self.inputs.under_cursor.id
            if event.repeat and aim != self._last_aim:
                return  # a double click's second half was meant for what its first took away
            self._last_aim, self.inputs.double_click = aim, event.repeat
        flying = self.stack.flight is not None
        if isinstance(event, events.Press | events.Scroll | events.Pan):
            self.stack.flight = None
        match event:
            case events.Press(control) if flying and control == LEFT_BUTTON:
                pass  # it cannot have been aimed at anything, as all was moving
            case events.Press():
                self._press(event)
            case events.Motion(position):
                self._move(position)
            case events.Release(control):
                if clicked := self._holds.release(control):
                    for part in screen.parts:
                        part.click(clicked)
                for part in screen.parts:
                    part.release(control)
            case events.Scroll(notches):
                for part in screen.parts:
                    part.scroll(notches)
            case events.Pan(across, notches):
                for part in screen.parts:
                    part.pan(across, notches)
            case events.Typed(text):
                for part in screen.parts:
                    part.type_text(text)
            case events.FocusGained() | events.FocusLost():
                self._focused = isinstance(event, events.FocusGained)
                self._holds.clear()
                for part in screen.parts:
                    part.focus(self._focused)
            case events.Resize(window, framebuffer) if min(*window, *framebuffer) > 0:
                self._window, self._framebuffer = window, framebuffer
            case events.Drop(paths) if paths:
                play_source(self.context, paths[0])
            case events.GamepadChange(connected):
                self.inputs.device = Device.GAMEPAD if connected else Device.KEYBOARD
            case events.UnknownGamepad(name):
                self.notices.tell(_(_UNKNOWN_PAD, name=name), lasting=True)
            case events.CloseRequest():
                self.stack.quit()
        if self.screen is not screen:
            self.inputs.under_cursor = None
        self._layout = None

    def _find_under_cursor(self) -> None:
        inputs, widgets = self.inputs, self.layout.widgets
        inputs.under_cursor = None
        if inputs.cursor:
            x, y = (pixel / inputs.page.unit for pixel in inputs.cursor)
            solid = (w for w in reversed(widgets) if w.id and not (w.floating or w.passive))
            under = (widget for widget in solid if widget.rect.holds(x, y))
            inputs.under_cursor = next(under, None)

    def _move(self, position: tuple[float, float] | None) -> None:
        inputs, previous = self.inputs, self.inputs.cursor
        (width, height), (across, down) = self._window, self._framebuffer
        inputs.cursor = position and (position[0] * across / width, position[1] * down / height)
        if position:
            inputs.device = Device.MOUSE
        self._find_under_cursor()
        for drag in self._holds.drags(previous, inputs.cursor, inputs.page.unit):
            for part in self.screen.parts:
                part.drag(*drag)
        for part in self.screen.parts:
            part.move(previous)

    def _press(self, press: events.Press) -> None:
        self.inputs.device = device_of(press.control)
        self.notices.dismiss()
        action, widget = self.preferences.bindings.action(press), self.inputs.under_cursor
        widget = widget if press.control == LEFT_BUTTON else None
        self._holds.press(Hold(press, action, bool(widget), self.inputs.cursor))
        if widget:
            if widget.on_press:
                if widget.sound:
                    self._machine.play_sound(widget.sound)
                widget.on_press()
        elif action is Action.FULL_SCREEN and not any(p.takes_raw_input for p in self.screen.parts):
            if not press.repeat:
                self.preferences.change(full_screen=not self.preferences.settings.full_screen)
        else:
            self.screen.press(press, action)

    def update(self, seconds: float) -> None:
        self.notices.update(seconds)
        if self._alive:
            self._clock.update(seconds)
        screens = self.stack.screens
        if flight := self.stack.flight:
            flight.update(seconds)
            self.stack.flight = None if flight.over else flight
        # An update may close screens, and those must hear no more.
        changed = [part.update(seconds) for s in list(screens) for part in s.parts if s in screens]
        if trouble := [*self.saves.store.notices, *asset_notices.take_notices()]:
            self.notices.tell(sentences(*trouble), lasting=True)
            self.saves.store.notices.clear()
            changed.append(True)
        if any(changed):
            self._layout = None

    @property
    def _has_ambient_motion(self) -> bool:
        return self.quality is not Quality.LOW and not self.preferences.settings.reduced_motion

    @property
    def _alive(self) -> bool:
        """The world holds still behind other windows and under a menu, and costs nothing there."""
        in_plan = self._frame and self._frame.world and self._frame.world.land is None
        in_front = self._focused and self.screen.scene is not None
        return self._has_ambient_motion and in_front and not in_plan

    @property
    def wake_in(self) -> float:
        """How long the loop may sleep if no input comes."""
        # Those notices arise while a frame is drawn, after its update.
        if self.stack.flight or asset_notices.has_notices():
            return 0.0
        waits = [part.wake_in for screen in self.stack.screens for part in screen.parts]
        return min([self._clock.wake_in if self._alive else inf, *waits])

    def frame(self) -> Frame:
        """Gives the same object as last time, if it would look the same."""
        layout, inputs, last = self.layout, self.inputs, self._frame
        scene = self._scene_and_owner()[0]
        clock = self._clock.time if self._has_ambient_motion else None
        if self._quads is None:
            hovered = inputs.hovered.id if inputs.hovered else ""
            focus = "" if inputs.device is Device.MOUSE else layout.focus
            quads = paint(inputs.page, layout.widgets, hovered, focus)
            self._quads = last.quads if last and quads == last.quads else quads
        scale, overlay = self.preferences.settings.render_scale / 100, self.screen.overlay()
        world, chart, mist = scene.world(clock), scene.chart(clock), scene.mist(clock)
        size, quality = self._framebuffer, self.quality
        frame = Frame(size, world, quality, scale, *overlay, self._quads, chart, mist)
        if self.stack.flight:
            frame = self.stack.flight.applied_to(frame)
        self._frame = last if last and last.looks_like(frame) else frame
        return self._frame
