"""Imports glfw, for the display that is really there.

Its wheel picks X11 or Wayland at import, from XDG_SESSION_TYPE alone and with no fallback.
"""

import os
import sys
from collections.abc import Mapping

from reforestation.errors import ReforestationError
from reforestation.language import N_, _
from reforestation.resources.graphics_driver import window_library_advice


def library_variant(environment: Mapping[str, str]) -> str:
    if not environment.get("WAYLAND_DISPLAY"):
        return "x11"
    wanted = environment.get("XDG_SESSION_TYPE") == "wayland" or not environment.get("DISPLAY")
    return "wayland" if wanted else "x11"


if sys.platform == "linux":
    os.environ.setdefault("PYGLFW_LIBRARY_VARIANT", library_variant(os.environ))
ON_WAYLAND = os.environ.get("PYGLFW_LIBRARY_VARIANT") == "wayland"
try:
    import glfw
except ImportError as error:
    _MISSING = N_("The window library cannot be loaded ({why}). {advice}")
    raise ReforestationError(_(_MISSING, why=error, advice=window_library_advice())) from None

__all__ = ["ON_WAYLAND", "glfw", "library_variant"]
