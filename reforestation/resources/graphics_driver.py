"""What to do when OpenGL will not start."""

import ctypes
import re
import sys
from glob import glob

from reforestation.errors import printable
from reforestation.language import N_, _

_FOLDERS, _MESA = ("/usr/lib*", "/usr/lib/*"), ("dri/swrast_dri.so", "libgallium*.so")
_UPDATE = N_(
    "Update the graphics driver; on Debian or Ubuntu: sudo apt install libgl1 libegl1"
    " libgl1-mesa-dri"
)
_UPDATE_ON = {
    "win32": N_("Update the graphics driver, from its maker or through Windows Update."),
    "darwin": N_("Update macOS, which includes the graphics driver."),
}
_REINSTALL = N_("Install the game again.")
_GLFW_PACKAGES = N_("On Debian or Ubuntu: sudo apt install libglfw3 libgl1")
_OLD_LIBRARY = N_(
    "The graphics cannot load, because {path} is too old for them. In conda, run:"
    " conda install -c conda-forge libstdcxx-ng. Or start the game with the system's Python."
)


def driver_advice(platform: str = sys.platform) -> str:
    if platform in _UPDATE_ON:
        return _(_UPDATE_ON[platform])
    # Mesa keeps quiet about why its driver did not load, so this loads it again to hear why.
    for driver in (path for at in _FOLDERS for name in _MESA for path in glob(f"{at}/{name}")):
        try:
            ctypes.CDLL(driver)
        except OSError as error:
            if advice := old_library_advice(error):
                return advice
    return _(_UPDATE)


def window_library_advice(platform: str = sys.platform) -> str:
    return _(_REINSTALL if platform in _UPDATE_ON else _GLFW_PACKAGES)


def old_library_advice(error: Exception) -> str | None:
    old = re.match(r"(.*libstdc\+\+\.so[.\d]*): .*(GLIBCXX|CXXABI)_", str(error))
    return _(_OLD_LIBRARY, path=printable(old[1])) if old else None
