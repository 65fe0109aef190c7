"""Imports a library without a heavy module that it wants only for features that we never use."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any


def import_without(name: str, unwanted: str, stand_in: ModuleType | None) -> Any:
    """With no stand-in, the library sees the unwanted module as not installed."""
    if unwanted in sys.modules:
        return import_module(name)
    sys.modules[unwanted] = stand_in  # type: ignore[assignment]
    try:
        return import_module(name)
    finally:
        del sys.modules[unwanted]
