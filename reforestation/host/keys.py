"""Names for GLFW's keys, by what they do where that is not what their place suggests."""

import contextlib
import ctypes
import sys

from reforestation.host.glfw_library import ON_WAYLAND, glfw

NAMES = {getattr(glfw, name): name[4:].lower() for name in dir(glfw) if name.startswith("KEY_")}
NAMES[glfw.KEY_MENU] = "menu"  # also called KEY_LAST
_CODES = {name: code for code, name in NAMES.items()}
_WITHOUT_NUM_LOCK = {
    "kp_7": "home", "kp_8": "up", "kp_9": "page_up", "kp_4": "left", "kp_6": "right",
    "kp_1": "end", "kp_2": "down", "kp_3": "page_down", "kp_0": "insert", "kp_decimal": "delete",
}  # fmt: skip
_KEYSYMS = {0xFF1B: "escape", 0xFF08: "backspace", 0xFFE5: "caps_lock"}
# Asking may start XWayland, so there only the key that few games use is asked about.
_OFTEN_SWAPPED = ("caps_lock",) if ON_WAYLAND else ("caps_lock", "escape")


def meaning(name: str, scancode: int, mods: int) -> str:
    if name in _OFTEN_SWAPPED and sys.platform == "linux":
        return _KEYSYMS.get(_keysym(scancode + 8 if ON_WAYLAND else scancode), name)
    if name in ("enter", "kp_enter") and mods & glfw.MOD_ALT:
        return "alt_enter"
    if mods & glfw.MOD_NUM_LOCK or sys.platform == "darwin":  # a Mac has no Num Lock
        return name
    return _WITHOUT_NUM_LOCK.get(name, name)


def label(position: str) -> str | None:
    code = _CODES.get(position)
    if code is None or position.startswith("kp_"):
        return None
    printed = glfw.get_key_name(code, 0)
    return str(printed) if printed else None


def _keysym(keycode: int) -> int:
    """GLFW knows the layout only of keys that print, so this asks the X server, if any."""
    with contextlib.suppress(OSError):
        xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        if display := ctypes.c_void_p(xlib.XOpenDisplay(None)):
            keysym: int = xlib.XkbKeycodeToKeysym(display, keycode, 0, 0)
            xlib.XCloseDisplay(display)
            return keysym
    return 0
