"""The shader compiler and the software renderer free megabytes that glibc would otherwise keep."""

import contextlib
import ctypes
import sys


def return_freed_memory() -> None:
    if sys.platform == "linux":
        with contextlib.suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
