"""GLFW's callbacks for keys, the mouse and the focus, which all append to one queue."""

import sys
from collections.abc import Callable
from dataclasses import replace
from time import perf_counter
from typing import Any

from reforestation.host import keys
from reforestation.host.glfw_library import glfw
from reforestation.input import events
from reforestation.input.events import InputEvent
from reforestation.input.gestures import Gestures

_BUTTONS = {0: events.LEFT_BUTTON, 1: "mouse-right", 2: "mouse-middle"}
_MODIFIER_KEYS = range(glfw.KEY_LEFT_SHIFT, glfw.KEY_RIGHT_SUPER + 1)
_SHIFTS = glfw.KEY_LEFT_SHIFT, glfw.KEY_RIGHT_SHIFT
_CTRL = glfw.MOD_CONTROL | (glfw.MOD_SUPER if sys.platform == "darwin" else 0)


class InputCallbacks:
    def __init__(self, handle: Any, put: Callable[[InputEvent], None]) -> None:
        self.gestures, self.focused = Gestures(sys.platform == "darwin"), True
        self._put = put
        self._cursor: tuple[float, float] | None = None  # where it last was, if it has left
        self._inside = False
        self._held: dict[int, str] = {}  # a key is let go under the name that it went down with
        glfw.set_input_mode(handle, glfw.LOCK_KEY_MODS, True)
        glfw.set_key_callback(handle, self._on_key)
        glfw.set_char_callback(handle, lambda _window, code: put(events.Typed(chr(code))))
        glfw.set_mouse_button_callback(handle, self._on_button)
        glfw.set_cursor_pos_callback(handle, self._on_motion)
        glfw.set_cursor_enter_callback(handle, self._on_crossing)
        glfw.set_scroll_callback(handle, self._on_scroll)
        glfw.set_window_focus_callback(handle, self._on_focus)
        glfw.set_drop_callback(handle, self._on_drop)

    def _on_key(self, _window: Any, key: int, scancode: int, action: int, mods: int) -> None:
        if key == glfw.KEY_UNKNOWN or key in _MODIFIER_KEYS:
            return
        name = keys.NAMES[key]
        if action == glfw.RELEASE:
            self._put(events.Release(self._held.pop(key, name)))
            return
        control = self._held[key] = keys.meaning(name, scancode, mods)
        press = events.Press(control, keys.label(control), repeat=action == glfw.REPEAT)
        self._press(replace(press, key=name if name.startswith("kp_") else ""), mods)

    def _on_button(self, window: Any, button: int, action: int, mods: int) -> None:
        control = _BUTTONS.get(button, f"mouse-{button + 1}")
        if action == glfw.RELEASE:
            self._put(events.Release(control))
        elif press := self.gestures.click(control, self._find_cursor(window), perf_counter()):
            self._press(press, mods)

    def _press(self, press: events.Press, mods: int) -> None:
        # AltGr arrives as Ctrl+Alt on Windows, and Alt with any other key belongs to the desktop.
        if not mods & glfw.MOD_ALT or press.control == "alt_enter":
            self._put(replace(press, ctrl=bool(mods & _CTRL), shift=bool(mods & glfw.MOD_SHIFT)))

    def _on_motion(self, _window: Any, x: float, y: float) -> None:
        self._cursor, self._inside = (x, y), True
        self._put(events.Motion(self._cursor))

    def _on_crossing(self, window: Any, inside: int) -> None:
        if inside:
            self._find_cursor(window)
        else:
            self._inside = False
            self._put(events.Motion(None))

    def _find_cursor(self, window: Any) -> tuple[float, float]:
        """GLFW reports no motion for a cursor that comes back where it left."""
        x, y = self._cursor or glfw.get_cursor_pos(window)
        if not self._inside:
            self._on_motion(window, x, y)
        return x, y

    def _on_scroll(self, window: Any, right: float, up: float) -> None:
        shift = any(glfw.get_key(window, key) for key in _SHIFTS)
        self._put(self.gestures.scroll(right, up, shift, perf_counter()))

    def _on_drop(self, window: Any, paths: list[str]) -> None:
        glfw.focus_window(window)  # or the first click on what was dropped would only focus
        self._put(events.Drop(tuple(paths)))

    def _on_focus(self, window: Any, focused: int) -> None:
        self.focused = bool(focused)
        self.gestures.focus(self.focused, perf_counter())
        self._put(events.FocusGained() if focused else events.FocusLost())
        # The game forgets the cursor with the focus, and there may be no crossing to remind it.
        self._inside = False
        if focused and glfw.get_window_attrib(window, glfw.HOVERED):
            self._find_cursor(window)
