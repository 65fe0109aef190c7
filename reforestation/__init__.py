"""Reforestation: load, make, play, solve, check and share levels.

The names exported here are kept in every release. The modules behind them are internal.
"""

# ruff: noqa: F403, F405
from typing import TYPE_CHECKING

from reforestation.errors import ReforestationError
from reforestation.formats.problems import LevelError, LevelWarning, Problem
from reforestation.rules import (
    Card,
    Cause,
    Cell,
    Cover,
    Event,
    Level,
    Move,
    MoveRefused,
    State,
    Status,
    play,
    start,
)
from reforestation.solver.verdict import Result, Verdict, solve
from reforestation.storage.level_files import load_level

if TYPE_CHECKING:
    from reforestation.authoring.api import *
else:

    def __getattr__(name: str) -> object:
        """The names for authors load when first used, or every start would wait for them."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from reforestation.authoring import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__version__ = "3.0.0"
__all__ = [
    "Card",
    "Cause",
    "Cell",
    "Cover",
    "Edit",
    "Event",
    "Intended",
    "Level",
    "LevelError",
    "LevelWarning",
    "Move",
    "MoveRefused",
    "NearMiss",
    "Problem",
    "ReforestationError",
    "Report",
    "Result",
    "State",
    "Status",
    "Step",
    "Verdict",
    "check",
    "explain",
    "generate",
    "legal_moves",
    "level_to_json",
    "load_level",
    "parse_level",
    "play",
    "save_level",
    "save_pack",
    "share_code",
    "solve",
    "start",
]
