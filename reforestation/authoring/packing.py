"""A pack's levels are rated as it is arranged, and checked before it is sent to anyone."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from reforestation.authoring.report import colour_flaws, files_of_pack, flaws_of
from reforestation.formats.problems import ParseResult
from reforestation.reasons.levels import Flaw
from reforestation.rules import Level, start
from reforestation.solver.budget import Budget
from reforestation.solver.rating import Appraisal, appraise
from reforestation.solver.verdict import solve_within


def appraisals(levels: Sequence[Level], seconds: float) -> Iterator[Appraisal]:
    for level in levels:
        yield appraise(level, Budget(seconds=seconds))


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
        else:
            parsed.problems += colour_flaws(parsed)
    return files


def first_faulty(folder: Path, seconds: float, but_for: Path | None = None) -> ParseResult | None:
    files = checked_files(folder, seconds, but_for)
    return next((parsed for parsed in files if parsed.problems), None)
