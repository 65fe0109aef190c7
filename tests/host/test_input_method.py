"""Windows's own record of whether a window has an input method."""

import subprocess
import sys

from tests.systems import windows_only

SCRIPT = """
import ctypes
from reforestation.host.glfw_library import glfw
from reforestation.host.placement import Placement
from reforestation.host.window import Window

def attached():
    return bool(ctypes.windll.imm32.ImmGetContext(ctypes.c_void_p(glfw.get_win32_window(handle))))

handle = (window := Window("Test", Placement((800, 600))))._handle
print(attached(), end="")
for typing in True, False:
    window.set_typing(typing)
    print("", attached(), end="")
window.close()
"""


@windows_only("an input method that takes the letter keys")
def test_it_is_attached_only_while_typing():
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert done.stdout == "False True False", done.stderr
