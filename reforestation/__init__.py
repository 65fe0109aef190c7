"""Reforestation: load, make, play, solve, check and share levels.

The names exported here are kept in every release. The modules behind them are internal.
"""

from reforestation.authoring.api import (
    check,
    explain,
    generate,
    legal_moves,
    level_to_json,
    parse_level,
    save_level,
    save_pack,
    share_code,
)
from reforestation.authoring.report import Report
from reforestation.authoring.steps import Step
from reforestation.errors import ReforestationError
from reforestation.formats.problems import LevelError, Problem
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
from reforestation.solver.advice import Edit, NearMiss
from reforestation.solver.verdict import Result, Verdict, solve
from reforestation.storage.level_files import load_level

__version__ = "1.0.0"
__all__ = [
    "Card",
    "Cause",
    "Cell",
    "Cover",
    "Edit",
    "Event",
    "Level",
    "LevelError",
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
