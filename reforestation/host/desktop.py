"""Asks the desktop to show a folder or a message. Text is passed as an argument, never as code."""

import ctypes
import html
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

from reforestation.resources.shipped import FROZEN

_TITLE = "Reforestation"


def show_folder(folder: Path) -> bool:
    try:
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            quiet = subprocess.DEVNULL
            process = subprocess.Popen([opener, folder.absolute()], stdout=quiet, stderr=quiet)
            threading.Thread(target=process.wait, daemon=True).start()
    except OSError:
        return False
    return True


def alert(message: str) -> None:
    """For a player who has no terminal to read."""
    if sys.platform == "win32":
        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, message, _TITLE, error_icon)
        return
    script = "on run argv", f'display alert "{_TITLE}" message (item 1 of argv)', "end run"
    message = f" {message}" if message.startswith("-") else message
    tk = "import sys, tkinter.messagebox as m; m.showerror(*sys.argv[1:])"
    for command in (
        ["osascript", *(word for line in script for word in ("-e", line)), message],
        ["zenity", "--error", "--no-markup", "--title", _TITLE, "--text", message],
        ["kdialog", "--title", _TITLE, "--error", f"<p>{html.escape(message)}</p>"],
        ["notify-send", "--urgency=critical", _TITLE, html.escape(message, quote=False)],
        ["python3" if FROZEN else sys.executable, "-P", "-c", tk, _TITLE, message],
        ["xmessage", "-center", message],
    ):
        if shutil.which(command[0]) and not subprocess.run(command, capture_output=True).returncode:
            return
