"""Marks for tests of one system's own workings. Each says what the others lack."""

import sys

import pytest

WINDOWS = sys.platform == "win32"


def posix_only(what):
    return pytest.mark.skipif(WINDOWS, reason=f"Windows has no {what}")


def linux_only(what):
    return pytest.mark.skipif(sys.platform != "linux", reason=f"only Linux has {what}")


def windows_only(what):
    return pytest.mark.skipif(not WINDOWS, reason=f"only Windows has {what}")
