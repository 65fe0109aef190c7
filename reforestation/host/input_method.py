"""On Windows an input method takes every letter key, and GLFW has no call to detach it."""

import ctypes
import sys
from typing import Any

from reforestation.host.glfw_library import glfw

_THE_DEFAULT_CONTEXT = 0x10


def attach_input_method(window: Any, attached: bool) -> None:
    if sys.platform == "win32":
        handle = ctypes.c_void_p(glfw.get_win32_window(window))
        flags = _THE_DEFAULT_CONTEXT if attached else 0
        ctypes.windll.imm32.ImmAssociateContextEx(handle, None, flags)
