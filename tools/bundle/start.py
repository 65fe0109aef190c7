"""What a download's programs run."""

import os
import sys

from reforestation.cli import main

# The download's libraries are not for the desktop's programs that the game starts. A worker is
# told to set itself up from the start, and so finds them again.
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
if sys.platform == "linux":
    os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")

# Where there are two programs, the one with a capital has no console to show a failure in.
has_console = not os.path.basename(sys.executable).startswith("R")
sys.exit(main(sys.argv[1:] if has_console else ["--from-launcher", *sys.argv[1:]]))
