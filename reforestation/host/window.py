"""The GLFW window. Its callbacks append to one queue, or note the window's state."""

import os
import sys
from collections.abc import Callable
from typing import Any

from PIL import Image

from reforestation.errors import ReforestationError, printable
from reforestation.host.glfw_library import ON_WAYLAND, glfw
from reforestation.input import events
from reforestation.input.events import InputEvent
from reforestation.language import N_, _
from reforestation.resources.graphics_driver import driver_advice
from reforestation.resources.shipped import ASSETS

LEAST_SIZE = 400, 360
_BUTTONS = {0: events.LEFT_BUTTON, 1: "mouse-right", 2: "mouse-middle"}
_KEYS = {getattr(glfw, name): name[4:].lower() for name in dir(glfw) if name.startswith("KEY_")}
_KEYS[glfw.KEY_MENU] = "menu"  # also called KEY_LAST
_CODES = {name: code for code, name in _KEYS.items()}
_MODIFIER_KEYS = range(glfw.KEY_LEFT_SHIFT, glfw.KEY_RIGHT_SUPER + 1)
_CTRL = glfw.MOD_CONTROL | (glfw.MOD_SUPER if sys.platform == "darwin" else 0)
_NO_DISPLAY = N_(
    "There is no display to open a window on ({why}). Start the game from a desktop session,"
    " or play in the terminal with: reforestation play --text"
)
_NO_OPENGL = N_("The game needs OpenGL 3.3, and cannot get it ({why}). {advice}")


class Window:
    def __init__(self, title: str, size: tuple[int, int]) -> None:
        self.queue: list[InputEvent] = []
        # Kept from callbacks, because asking the display each time is most of an idle game's cost.
        self.exposed, self.focused, self._iconified = True, True, False
        # Windows blocks the loop while a border is dragged, and calls only this.
        self.on_refresh: Callable[[], object] | None = None
        self._errors: list[str] = []
        self._windowed: tuple[int, ...] | None = None
        glfw.set_error_callback(self._on_error)
        if not glfw.init():
            raise ReforestationError(_(_NO_DISPLAY, why=self._last_error))
        for hint, value in (
            (glfw.CONTEXT_VERSION_MAJOR, 3),
            (glfw.CONTEXT_VERSION_MINOR, 3),
            (glfw.OPENGL_PROFILE, glfw.OPENGL_CORE_PROFILE),
            (glfw.OPENGL_FORWARD_COMPAT, True),
            (glfw.AUTO_ICONIFY, False),
            (glfw.DEPTH_BITS, 0),
            (glfw.STENCIL_BITS, 0),
        ):
            glfw.window_hint(hint, value)
        # The desktop matches these to the launcher, for the icon in its dock.
        for name in ("X11_CLASS_NAME", "X11_INSTANCE_NAME", "WAYLAND_APP_ID"):
            if hasattr(glfw, name):
                glfw.window_hint_string(getattr(glfw, name), "reforestation")
        self._handle = glfw.create_window(*self._fitted(size), title, None, None)
        if not self._handle:
            error = self._last_error
            glfw.terminate()
            raise ReforestationError(_(_NO_OPENGL, why=error, advice=driver_advice()))
        glfw.make_context_current(self._handle)
        glfw.swap_interval(1)
        glfw.set_window_size_limits(self._handle, *LEAST_SIZE, glfw.DONT_CARE, glfw.DONT_CARE)
        self._listen()
        self._on_resize()

    def _on_error(self, _code: int, description: bytes) -> None:
        # Many are harmless, such as Wayland having no icons. The calls that matter are checked.
        self._errors[:] = [os.fsdecode(description)]

    @property
    def _last_error(self) -> str:
        return printable(self._errors[-1]) if self._errors else _("no reason given")

    def _listen(self) -> None:
        handle, put = self._handle, self.queue.append

        def on_key(_window: Any, key: int, _scancode: int, action: int, mods: int) -> None:
            if key != glfw.KEY_UNKNOWN and key not in _MODIFIER_KEYS:
                on_control(_KEYS[key], action, mods, self.key_label(_KEYS[key]))

        def on_button(_window: Any, button: int, action: int, mods: int) -> None:
            on_control(_BUTTONS.get(button, f"mouse-{button + 1}"), action, mods, None)

        def on_control(control: str, action: int, mods: int, label: str | None) -> None:
            # AltGr arrives as Ctrl+Alt on Windows, and Alt+key belongs to the desktop.
            if action == glfw.RELEASE:
                put(events.Release(control))
            elif not mods & glfw.MOD_ALT:
                ctrl, shift = bool(mods & _CTRL), bool(mods & glfw.MOD_SHIFT)
                put(events.Press(control, label, ctrl, shift, action == glfw.REPEAT))

        def on_focus(_window: Any, focused: int) -> None:
            self.focused = bool(focused)
            put(events.FocusGained() if focused else events.FocusLost())

        def on_iconify(_window: Any, iconified: int) -> None:
            self._iconified, self.exposed = bool(iconified), True

        def on_close(_window: Any) -> None:
            glfw.set_window_should_close(handle, False)
            put(events.CloseRequest())

        def on_refresh(_window: Any) -> None:
            self.exposed = True
            if self.on_refresh and sys.platform != "linux":
                self.on_refresh()

        glfw.set_key_callback(handle, on_key)
        glfw.set_mouse_button_callback(handle, on_button)
        glfw.set_char_callback(handle, lambda _window, code: put(events.Typed(chr(code))))
        glfw.set_cursor_pos_callback(handle, lambda _window, x, y: put(events.Motion((x, y))))
        glfw.set_cursor_enter_callback(
            handle, lambda _window, inside: inside or put(events.Motion(None))
        )
        glfw.set_scroll_callback(handle, lambda _window, _x, y: put(events.Scroll(y)))
        glfw.set_window_focus_callback(handle, on_focus)
        glfw.set_window_iconify_callback(handle, on_iconify)
        glfw.set_drop_callback(handle, lambda _window, paths: put(events.Drop(tuple(paths))))
        glfw.set_window_size_callback(handle, self._on_resize)
        glfw.set_framebuffer_size_callback(handle, self._on_resize)
        glfw.set_window_close_callback(handle, on_close)
        glfw.set_window_refresh_callback(handle, on_refresh)

    def _on_resize(self, *_sizes: object) -> None:
        self._framebuffer = glfw.get_framebuffer_size(self._handle)
        self.queue.append(events.Resize(self.size, self._framebuffer))

    def _fitted(self, size: tuple[int, int]) -> tuple[int, int]:
        if monitor := glfw.get_primary_monitor():
            width, height = glfw.get_monitor_workarea(monitor)[2:]
            if ON_WAYLAND:  # where monitors are measured in pixels, but windows are not
                scale = max(glfw.get_monitor_content_scale(monitor)[0], 1)
                width, height = int(width / scale), int(height / scale)
            if min(width, height) > 0 and (size[0] > width or size[1] > height):
                size = min(size[0], width * 9 // 10), min(size[1], height * 9 // 10)
        return max(size[0], LEAST_SIZE[0]), max(size[1], LEAST_SIZE[1])

    @property
    def size(self) -> tuple[int, int]:
        width, height = glfw.get_window_size(self._handle)
        return width, height

    @property
    def minimised(self) -> bool:
        # Windows reports a minimised window as 0x0.
        return self._iconified or 0 in self._framebuffer

    def address_of(self, name: str) -> int:
        return glfw.get_proc_address(name) or 0

    def wait(self, seconds: float) -> None:
        if seconds > 0:
            glfw.wait_events_timeout(seconds)
        else:
            glfw.poll_events()

    def wake(self) -> None:
        """From any thread."""
        glfw.post_empty_event()

    def swap(self) -> None:
        self.exposed = False
        glfw.swap_buffers(self._handle)

    def set_icon(self) -> None:
        # A larger one takes most of a second to hand over.
        with Image.open(ASSETS / "icons" / "icon-64.png") as icon:
            glfw.set_window_icon(self._handle, 1, [icon])

    def resize(self, size: tuple[int, int]) -> None:
        glfw.set_window_size(self._handle, *self._fitted(size))

    def set_full_screen(self, wanted: bool) -> None:
        if wanted and not self._windowed and (monitor := self._monitor()):
            self._windowed = *glfw.get_window_pos(self._handle), *self.size
            mode = glfw.get_video_mode(monitor)
            glfw.set_window_monitor(self._handle, monitor, 0, 0, *mode.size, mode.refresh_rate)
        elif not wanted and self._windowed:
            glfw.set_window_monitor(self._handle, None, *self._windowed, glfw.DONT_CARE)
            self._windowed = None

    def _monitor(self) -> Any:
        """The one under the window's centre."""
        (x, y), (width, height) = glfw.get_window_pos(self._handle), self.size
        for monitor in glfw.get_monitors():
            left, top, across, down = glfw.get_monitor_workarea(monitor)
            if left <= x + width / 2 < left + across and top <= y + height / 2 < top + down:
                return monitor
        return glfw.get_primary_monitor()

    def key_label(self, position: str) -> str | None:
        code = _CODES.get(position)
        if code is None or position.startswith("kp_"):
            return None
        label = glfw.get_key_name(code, 0)
        return str(label) if label else None

    def read_clipboard(self) -> str:
        return (glfw.get_clipboard_string(self._handle) or b"").decode(errors="replace")

    def write_clipboard(self, text: str) -> None:
        glfw.set_clipboard_string(self._handle, text)

    def close(self) -> None:
        glfw.terminate()
