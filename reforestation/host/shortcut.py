"""Writes a Windows shortcut, through the shell's Unicode interface.

Its scripting object, which PowerShell would use, loses letters that the ANSI code page lacks.
"""

import ctypes
import sys
from ctypes import byref, c_int, c_void_p, c_wchar_p
from pathlib import Path
from uuid import UUID

_SHELL_LINK, _I_SHELL_LINK_W, _I_PERSIST_FILE = (
    UUID(f"{number:08x}-0000-0000-c000-000000000046").bytes_le
    for number in (0x21401, 0x214F9, 0x10B)
)
_IN_PROCESS = 1
# Places in the interfaces' tables of methods.
_QUERY, _RELEASE, _SAVE = 0, 2, 6
_DESCRIPTION, _FOLDER, _ARGUMENTS, _ICON, _TARGET = 7, 9, 11, 17, 20


def write_shortcut(
    path: Path, target: str, arguments: str, folder: str, icon: str, description: str
) -> None:
    """Raises `OSError`."""
    if sys.platform != "win32":
        raise OSError("only Windows has shortcuts")

    def call(interface: c_void_p, place: int, *values: object) -> None:
        methods = ctypes.cast(interface, ctypes.POINTER(ctypes.POINTER(c_void_p)))[0]
        kinds = [c_int if isinstance(value, int) else c_void_p for value in values]
        ctypes.WINFUNCTYPE(ctypes.HRESULT, c_void_p, *kinds)(methods[place])(interface, *values)

    com, link, file = ctypes.oledll.ole32, c_void_p(), c_void_p()
    com.CoInitialize(None)
    try:
        com.CoCreateInstance(_SHELL_LINK, None, _IN_PROCESS, _I_SHELL_LINK_W, byref(link))
        texts = {_TARGET: target, _ARGUMENTS: arguments, _FOLDER: folder, _DESCRIPTION: description}
        for place, text in texts.items():
            call(link, place, c_wchar_p(text))
        call(link, _ICON, c_wchar_p(icon), 0)
        call(link, _QUERY, _I_PERSIST_FILE, byref(file))
        call(file, _SAVE, c_wchar_p(str(path)), 1)
    finally:
        for interface in filter(None, (file, link)):
            call(interface, _RELEASE)
        ctypes.windll.ole32.CoUninitialize()
