"""Asks the desktop to show a folder or a file."""

import os
import subprocess
import sys
import threading
from pathlib import Path


def show_on_desktop(path: Path) -> bool:
    """False if the desktop cannot be asked."""
    try:
        if sys.platform == "win32":
            os.startfile(path)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            quiet = subprocess.DEVNULL
            process = subprocess.Popen([opener, path.absolute()], stdout=quiet, stderr=quiet)
            threading.Thread(target=process.wait, daemon=True).start()
    except OSError:
        return False
    return True
