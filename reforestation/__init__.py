"""Reforestation: load a level, play a move, solve.

The names exported here are kept in every release. The modules behind them are internal.
"""

from reforestation.errors import ReforestationError
from reforestation.formats.problems import LevelError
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

__version__ = "1.0.0"
__all__ = [
    "Card",
    "Cause",
    "Cell",
    "Cover",
    "Event",
    "Level",
    "LevelError",
    "Move",
    "MoveRefused",
    "ReforestationError",
    "Result",
    "State",
    "Status",
    "Verdict",
    "load_level",
    "play",
    "solve",
    "start",
]
