"""Windows's own record of whether a window has an input method."""

import subprocess
import sys

from tests.systems import windows_only

SCRIPT = """
import ctypes, pathlib, sys
from reforestation.host.glfw_library import glfw
from reforestation.host.placement import WindowPlace
from reforestation.host.window import Window

def attached():
    return bool(ctypes.windll.imm32.ImmGetContext(ctypes.c_void_p(glfw.get_win32_window(handle))))

handle = (window := Window("Test", WindowPlace((800, 600))))._handle
seen = [attached()]
for typing in True, False:
    window.set_typing(typing)
    seen.append(attached())
window.close()
pathlib.Path(sys.argv[1]).write_text(str(seen))
"""


@windows_only("an input method that takes the letter keys")
def test_it_is_attached_only_while_typing(tmp_path):
    # Not through a pipe, which a service that Wine starts for the window would hold open.
    nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    subprocess.run([sys.executable, "-c", SCRIPT, tmp_path / "seen"], timeout=60, **nowhere)
    assert (tmp_path / "seen").read_text() == "[False, True, False]"
