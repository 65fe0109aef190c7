"""A pack is checked before it is sent to anyone."""

from collections.abc import Callable
from pathlib import Path

from reforestation.authoring.report import files_of_pack, flaws_of
from reforestation.formats.problems import ParseResult
from reforestation.reasons.levels import Flaw
from reforestation.rules import start
from reforestation.solver.budget import Budget
from reforestation.solver.verdict import solve_within


def checked_files(
    folder: Path,
    seconds: float,
    but_for: Path | None = None,
    tick: Callable[[], None] | None = None,
) -> list[ParseResult]:
    """A level that is too large to decide is only a warning, or it could never be sent."""
    files = list(files_of_pack(folder, but_for))
    for parsed in files:
        if parsed.level:
            verdict = solve_within(start(parsed.level), Budget(None, seconds, tick))
            for flaw in list(flaws_of(parsed, verdict)):
                undecided = flaw.reason.code is Flaw.UNDECIDED
                (parsed.warnings if undecided else parsed.problems).append(flaw)
    return files


def first_faulty(folder: Path, seconds: float, but_for: Path | None = None) -> ParseResult | None:
    files = checked_files(folder, seconds, but_for)
    return next((parsed for parsed in files if parsed.problems), None)
