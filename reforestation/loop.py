"""Builds the parts and owns the clock: poll, handle, update, draw, swap."""

import time
from collections.abc import Callable
from math import inf

from reforestation.app import App
from reforestation.errors import log
from reforestation.frame import Frame
from reforestation.host import gamepad
from reforestation.host.machine import RealMachine
from reforestation.host.pacing import FrameCap, SlowFrames
from reforestation.host.placement import WindowPlace
from reforestation.host.window import Window
from reforestation.input.events import Motion, Resize
from reforestation.playthrough.player import Player
from reforestation.render.contexts import CapturerAside, window_renderer
from reforestation.render.qualities import quality_for
from reforestation.screens.router import Router

_SETTLE_SECONDS = 0.5
# Python hears Ctrl+C only between waits.
_LONGEST_WAIT = 0.25


class Loop:
    def __init__(self, window: Window, player: Player) -> None:
        self._window = window
        self._renderer = window_renderer(window.address_of)
        # On Wayland the first buffer keeps the size that was asked for, whatever size the desktop
        # then gave the window. A picture in it would stay cropped until something moved.
        self._renderer.context.clear()
        window.swap()
        self._machine = RealMachine(window, CapturerAside(self._renderer))
        gamepad.add_mappings()
        self._gamepads = gamepad.Gamepads()
        self._app = App(self._machine, player, quality_for(self._renderer.name))
        self._window_size = self._app.preferences.settings.window_size
        self._placed: WindowPlace | None = None
        self._moved_at = inf
        self._shown: Frame | None = None
        self._cap, self._slow_frames = FrameCap(), SlowFrames()
        self._then = time.perf_counter()

    def run(self, begin: Callable[[Router], object], interrupted: Callable[[], bool]) -> None:
        window, app, preferences = self._window, self._app, self._app.preferences
        log.info("drawing with %s, at %s quality", self._renderer.name, self._app.quality)
        try:
            begin(app.routes)
            window.set_full_screen(preferences.settings.full_screen)
            window.wait(0)
            self.step()
            self._placed = window.placement()
            log.info("ready")
            window.set_icon()
            window.on_refresh = self.step
            while app.stack.running and not interrupted():
                self._apply_settings()
                self._follow_window()
                self._wait()
                self.step()
        finally:
            self._keep_placement()
            app.stack.finish_input()
            app.stack.clear()
            app.saves.store.catch_up()
            self._machine.speakers.close()

    def _wait(self) -> None:
        window = self._window
        seconds = _LONGEST_WAIT
        if not window.minimised:
            polling = self._gamepads.connected and window.focused
            wake_in = 0.0 if self._renderer.can_refine else self._app.wake_in
            seconds = min(wake_in, gamepad.POLL_SECONDS if polling else seconds)
        if (too_soon := self._cap.next_due - time.perf_counter()) > 0:
            time.sleep(too_soon)
        window.wait(0 if window.queue else seconds - (time.perf_counter() - self._then))

    def step(self) -> None:
        app, window, now = self._app, self._window, time.perf_counter()
        events = [*window.queue, *self._gamepads.poll(now, window.focused)]
        window.queue.clear()
        # Time passes before the input, or an animation would start already late.
        app.update(now - self._then)
        self._then = now
        for event, following in zip(events, [*events[1:], None], strict=False):
            if isinstance(event, Resize):
                log.info("window of %dx%d pixels", *event.framebuffer)
            # A fast mouse sends many motions a frame, and only the last of a run matters.
            if not (isinstance(event, Motion) and isinstance(following, Motion)):
                app.handle(event)
        if window.minimised and self._shown:
            return
        frame = app.frame()
        if frame is not self._shown or window.exposed or self._renderer.can_refine:
            self._cap.note_frame(now, window.frames_a_second)
            self._draw(frame)

    def _draw(self, frame: Frame) -> None:
        app, window, last, began = self._app, self._window, self._shown, time.perf_counter()
        self._shown = frame
        self._renderer.draw(frame)
        window.swap()
        # Other frames keep the world's picture, and behind another window a swap may be held up.
        telling = last and (frame.world, frame.chart) != (last.world, last.chart) and window.focused
        if telling and app.can_lower_quality:
            seconds = time.perf_counter() - began
            if self._slow_frames.are_usual_with(seconds, window.frames_a_second):
                app.lower_quality()
                self._slow_frames = SlowFrames()
                log.info("frames are slow: now at %s quality", app.quality)

    def _follow_window(self) -> None:
        if self._window.moved:
            self._window.moved, self._moved_at = False, self._then
        elif self._then > self._moved_at + _SETTLE_SECONDS:
            self._moved_at = inf
            self._keep_placement()

    def _keep_placement(self) -> None:
        """Saves only what the player changed, and not a size that was cut to fit a monitor."""
        before, self._placed = self._placed, self._window.placement()
        if before and (now := self._placed) != before:
            changes = {"window_position": now.position, "maximised": now.maximised}
            if now.size != before.size:
                changes["window_size"] = self._window_size = now.size
            self._app.preferences.change(**changes)

    def _apply_settings(self) -> None:
        window, settings = self._window, self._app.preferences.settings
        window.set_full_screen(settings.full_screen)
        window.set_typing(self._app.takes_text)
        if settings.window_size != self._window_size and not settings.full_screen:
            self._window_size = settings.window_size
            window.resize(settings.window_size)
        # Loudness is heard as roughly the square root of amplitude.
        effects, ambience, music = (
            0.0 if window.minimised else (settings.volume * share / 10_000) ** 2
            for share in (settings.effects_volume, settings.ambience_volume, settings.music_volume)
        )
        self._machine.speakers.set_music(*self._app.mood)
        self._machine.speakers.set_volumes(effects, ambience, music)
        self._machine.speakers.mixer.in_front = window.focused
