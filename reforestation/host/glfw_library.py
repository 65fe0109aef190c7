"""Imports glfw, for the display that is really there.

Its wheel picks X11 or Wayland at import, from XDG_SESSION_TYPE alone and with no fallback.
"""

import os
import sys
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from reforestation.errors import ReforestationError
from reforestation.host.lean_import import import_without


def library_variant(environment: Mapping[str, str]) -> str:
    if not environment.get("WAYLAND_DISPLAY"):
        return "x11"
    wanted = environment.get("XDG_SESSION_TYPE") == "wayland" or not environment.get("DISPLAY")
    return "wayland" if wanted else "x11"


def _import_glfw() -> Any:
    """Skips two slow steps: a process that probes for the library, and cffi, for Vulkan."""
    spec, variant = find_spec("glfw"), os.environ.get("PYGLFW_LIBRARY_VARIANT", "")
    library = Path(spec.origin).parent / variant / "libglfw.so" if spec and spec.origin else None
    chosen = "PYGLFW_LIBRARY" in os.environ
    if library and library.is_file() and not chosen:
        os.environ["PYGLFW_LIBRARY"] = str(library)
    try:
        return import_without("glfw", "cffi", None)
    except ImportError as error:
        raise ReforestationError(
            f"The window library cannot be loaded ({error}). On Debian or Ubuntu:"
            " sudo apt install libglfw3 libgl1"
        ) from None
    finally:
        if not chosen:
            os.environ.pop("PYGLFW_LIBRARY", None)


if sys.platform == "linux":
    os.environ.setdefault("PYGLFW_LIBRARY_VARIANT", library_variant(os.environ))
ON_WAYLAND = os.environ.get("PYGLFW_LIBRARY_VARIANT") == "wayland"
glfw = _import_glfw()
