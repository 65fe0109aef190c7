"""The GLFW window: its context, its place on the desktop, and its one queue of events."""

import contextlib
import ctypes
import os
import sys
from collections.abc import Callable
from time import perf_counter
from typing import Any

from PIL import Image

from reforestation.errors import ReforestationError, printable
from reforestation.host import keys
from reforestation.host.glfw_library import ON_WAYLAND, glfw
from reforestation.host.input_callbacks import InputCallbacks
from reforestation.host.input_method import attach_input_method
from reforestation.host.placement import LEAST_SIZE, Monitor, Pair, WindowPlace, fitted
from reforestation.input import events
from reforestation.input.events import InputEvent
from reforestation.language import N_, _
from reforestation.resources.graphics_driver import driver_advice
from reforestation.resources.shipped import ASSETS

# Elsewhere the system scales a window by itself.
_MEASURED_IN_PIXELS = not ON_WAYLAND and sys.platform != "darwin"
_USUAL_RATE = 60
_NO_DISPLAY = N_(
    "There is no display to open a window on ({why}). Start the game from a desktop session,"
    " or play in the terminal with: reforestation play --text"
)
_NO_OPENGL = N_("The game needs OpenGL 3.3, and cannot get it ({why}). {advice}")


def hints(platform: str = sys.platform) -> dict[int, int]:
    return {
        glfw.CONTEXT_VERSION_MAJOR: 3,
        glfw.CONTEXT_VERSION_MINOR: 3,
        glfw.OPENGL_PROFILE: glfw.OPENGL_CORE_PROFILE,
        glfw.OPENGL_FORWARD_COMPAT: True,
        glfw.DEPTH_BITS: 0,
        glfw.STENCIL_BITS: 0,
        glfw.VISIBLE: False,  # until it has been placed
        # There GLFW keeps a full screen window above all others, unless it may minimise it.
        glfw.AUTO_ICONIFY: platform != "linux",
        # Windows then rescales it on its way from one monitor to another.
        glfw.SCALE_TO_MONITOR: platform == "win32",
    }


class Window:
    def __init__(self, title: str, wanted: WindowPlace) -> None:
        self.queue: list[InputEvent] = []
        # Kept from callbacks, because asking the display each time is most of an idle game's cost.
        self.exposed, self._iconified = True, False
        self.moved = False  # set by a resize too
        self.frames_a_second = _USUAL_RATE
        # Windows blocks the loop while a border is dragged, and calls only this.
        self.on_refresh: Callable[[], object] | None = None
        self._errors: list[str] = []
        self._windowed: tuple[int, ...] | None = None
        self._placement, self._woke_at = wanted, perf_counter()
        glfw.set_error_callback(self._on_error)
        if not glfw.init():
            raise ReforestationError(_(_NO_DISPLAY, why=self._last_error))
        for hint, value in hints().items():
            glfw.window_hint(hint, value)
        # The desktop matches these to the launcher, for the icon in its dock.
        for name in ("X11_CLASS_NAME", "X11_INSTANCE_NAME", "WAYLAND_APP_ID"):
            if hasattr(glfw, name):
                glfw.window_hint_string(getattr(glfw, name), "reforestation")
        size, position = fitted(wanted, _monitors())
        self._handle = glfw.create_window(*size, title, None, None)
        if not self._handle:
            error = self._last_error
            glfw.terminate()
            raise ReforestationError(_(_NO_OPENGL, why=error, advice=driver_advice()))
        glfw.make_context_current(self._handle)
        # Wayland never tears, and a swap that waits for a hidden window waits for ever.
        glfw.swap_interval(0 if ON_WAYLAND else 1)
        glfw.set_window_size_limits(self._handle, *LEAST_SIZE, glfw.DONT_CARE, glfw.DONT_CARE)
        self._callbacks = InputCallbacks(self._handle, self.queue.append)
        self._watch()
        self._typing = True
        self.set_typing(False)
        # A window manager knows best where a new window goes.
        self._put(size, position if wanted.position or sys.platform != "linux" else None)
        glfw.show_window(self._handle)
        if wanted.maximised:
            glfw.maximize_window(self._handle)
        self._on_resize()

    def _on_error(self, _code: int, description: bytes) -> None:
        # Many are harmless, such as Wayland having no icons. The calls that matter are checked.
        self._errors[:] = [os.fsdecode(description)]

    @property
    def _last_error(self) -> str:
        return printable(self._errors[-1]) if self._errors else _("no reason given")

    def _watch(self) -> None:
        handle = self._handle

        def on_iconify(_window: Any, iconified: int) -> None:
            self._iconified, self.exposed = bool(iconified), True

        def on_close(_window: Any) -> None:
            glfw.set_window_should_close(handle, False)
            self.queue.append(events.CloseRequest())

        def on_refresh(_window: Any) -> None:
            self.exposed = True
            if self.on_refresh and sys.platform != "linux":
                self.on_refresh()

        glfw.set_window_iconify_callback(handle, on_iconify)
        glfw.set_window_size_callback(handle, self._on_resize)
        glfw.set_framebuffer_size_callback(handle, self._on_resize)
        glfw.set_window_pos_callback(handle, self._on_move)
        glfw.set_window_maximize_callback(handle, self._on_move)
        glfw.set_window_close_callback(handle, on_close)
        glfw.set_window_refresh_callback(handle, on_refresh)

    def _on_resize(self, *_sizes: object) -> None:
        self._framebuffer, self.moved = glfw.get_framebuffer_size(self._handle), True
        self.queue.append(events.Resize(self.size, self._framebuffer))

    def _on_move(self, *_place: object) -> None:
        self.moved = True

    def _put(self, size: Pair, position: Pair | None) -> None:
        if position:  # first, as reaching another monitor may rescale it
            glfw.set_window_pos(self._handle, *position)
        glfw.set_window_size(self._handle, *size)

    def placement(self) -> WindowPlace:
        """Ask only at rest: the news that it is maximised may come after its new size."""
        handle = self._handle
        mode = (monitor := self._monitor()) and glfw.get_video_mode(monitor)
        self.frames_a_second = (mode and mode.refresh_rate) or _USUAL_RATE
        if self._windowed or self.minimised:
            return self._placement
        if glfw.get_window_attrib(handle, glfw.MAXIMIZED):
            self._placement = self._placement._replace(maximised=True)
        else:
            scale = glfw.get_window_content_scale(handle)[0] if _MEASURED_IN_PIXELS else 1
            scale = max(scale, 1)
            (width, height), (x, y) = self.size, glfw.get_window_pos(handle)
            size = round(width / scale), round(height / scale)
            self._placement = WindowPlace(size, None if ON_WAYLAND else (x, y))
        return self._placement

    @property
    def size(self) -> Pair:
        width, height = glfw.get_window_size(self._handle)
        return width, height

    @property
    def focused(self) -> bool:
        return self._callbacks.focused

    @property
    def minimised(self) -> bool:
        # Windows reports a minimised window as 0x0.
        return self._iconified or 0 in self._framebuffer

    def address_of(self, name: str) -> int:
        return glfw.get_proc_address(name) or 0

    def wait(self, seconds: float) -> None:
        self._callbacks.gestures.busy = perf_counter() - self._woke_at
        if seconds > 0:
            glfw.wait_events_timeout(seconds)
        else:
            glfw.poll_events()
        self._woke_at = perf_counter()

    def wake(self) -> None:
        """Ends a `wait`. Any thread may call it."""
        glfw.post_empty_event()

    def swap(self) -> None:
        self.exposed = False
        glfw.swap_buffers(self._handle)

    def set_icon(self) -> None:
        # A larger one takes most of a second to hand over.
        with Image.open(ASSETS / "icons" / "icon-64.png") as icon:
            glfw.set_window_icon(self._handle, 1, [icon])

    def resize(self, size: Pair) -> None:
        glfw.restore_window(self._handle)
        self._put(*fitted(self._placement._replace(size=size), _monitors()))

    def set_full_screen(self, wanted: bool) -> None:
        if wanted and not self._windowed and (monitor := self._monitor()):
            self._windowed = *glfw.get_window_pos(self._handle), *self.size
            mode = glfw.get_video_mode(monitor)
            glfw.set_window_monitor(self._handle, monitor, 0, 0, *mode.size, mode.refresh_rate)
        elif not wanted and self._windowed:
            glfw.set_window_monitor(self._handle, None, *self._windowed, glfw.DONT_CARE)
            self._windowed = None

    def _monitor(self) -> Any:
        """The monitor under the window's centre."""
        (x, y), (width, height) = glfw.get_window_pos(self._handle), self.size
        under = (m for m in glfw.get_monitors() if _area(m).holds(x + width / 2, y + height / 2))
        return next(under, glfw.get_primary_monitor())

    def set_typing(self, typing: bool) -> None:
        if typing != self._typing:
            self._typing = typing
            attach_input_method(self._handle, typing)

    def key_label(self, position: str) -> str | None:
        return keys.label(position)

    def read_clipboard(self) -> str:
        return (glfw.get_clipboard_string(self._handle) or b"").decode(errors="replace")

    def write_clipboard(self, text: str) -> None:
        glfw.set_clipboard_string(self._handle, text)

    def close(self) -> None:
        if sys.platform == "win32":
            # Held, as GLFW would unload it under a thread that Wine's copy leaves running.
            with contextlib.suppress(OSError):
                ctypes.WinDLL("xinput1_4")
        glfw.terminate()


def _monitors() -> list[Monitor]:
    return [area for area in map(_area, glfw.get_monitors()) if area.width > 0 < area.height]


def _area(monitor: Any) -> Monitor:
    left, top, width, height = glfw.get_monitor_workarea(monitor)
    scale = max(glfw.get_monitor_content_scale(monitor)[0], 1)
    if ON_WAYLAND:  # where monitors are measured in pixels, but windows are not
        return Monitor(left, top, int(width / scale), int(height / scale))
    return Monitor(left, top, width, height, scale if _MEASURED_IN_PIXELS else 1)
