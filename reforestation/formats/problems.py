"""What a reader found, right or wrong."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from reforestation.errors import ReforestationError, printable
from reforestation.reasons import Reason
from reforestation.reasons.files import Remark
from reforestation.rules import Level
from reforestation.rules.land import Land

MAX_BYTES = 1 << 20
MOST_SHOWN = 40


@dataclass(frozen=True, slots=True)
class Problem:
    """Lines and columns count from 1."""

    reason: Reason
    line: int | None = None
    column: int | None = None

    @property
    def code(self) -> str:
        """A name for programs, which is never translated."""
        return self.reason.code.name.lower()

    def __str__(self) -> str:
        if self.line and self.column:
            return printable(Remark.COLUMN(line=self.line, column=self.column, what=self.reason))
        return printable(
            Remark.LINE(line=self.line, what=self.reason) if self.line else self.reason
        )


class LevelError(ReforestationError):
    """A level cannot be read. The message has a line for each problem."""

    def __init__(self, source: str, problems: Sequence[Problem]) -> None:
        super().__init__(source, tuple(problems))
        self.source = source
        self.problems = tuple(problems)

    def __str__(self) -> str:
        return "\n".join(f"{printable(self.source)}: {line}" for line in listed(self.problems))


class LevelWarning(UserWarning):
    """A level was read or a pack written, but perhaps not as its author meant."""


def listed(problems: Sequence[Problem]) -> list[str]:
    lines = [str(problem) for problem in problems[:MOST_SHOWN]]
    if len(problems) > MOST_SHOWN:
        lines.append(str(Remark.MORE(count=len(problems) - MOST_SHOWN)))
    return lines


class Reading(Enum):
    AS_WRITTEN = auto()
    GAPS_ARE_SEA = auto()
    GAPS_ARE_NOTHING = auto()


@dataclass(slots=True)
class ParseResult:
    """`level` is there whenever the puzzle itself was readable, even beside other problems."""

    source: str
    level: Level | None = None
    # An expedition's land is no level, which is its one problem here. This is how it reads instead.
    as_land: "ParseResult | None" = None
    land: Land | None = None
    has_inner_extras: bool = False  # a district has keys that a rewritten land would lack
    path: Path | None = None  # absolute. None for a share code, and for text that was pasted.
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    # What is read rightly, but is not as the game would write it. Only `check` speaks of these.
    slips: list[Problem] = field(default_factory=list)
    is_json: bool = False
    code_page: int | None = None  # set if the text is not Unicode
    lines: dict[str, int] = field(default_factory=dict)  # of each key
    has_comments: bool = False  # which saving moves to the key `notes`
    notes: object = None
    other_keys: dict[str, object] = field(default_factory=dict)
    # What a file may mean, if it is refused only for being ambiguous. The editor opens these.
    readings: dict[Reading, Level] = field(default_factory=dict)

    @property
    def first_warning(self) -> str:
        return f"{os.path.basename(self.source)}: {self.warnings[0]}" if self.warnings else ""

    @property
    def can_be_edited(self) -> bool:
        return bool(self.readings) or (self.level is not None and not self.problems)

    def require_land(self) -> Land:
        if self.problems or self.land is None:
            raise LevelError(self.source, self.problems)
        return self.land

    def require(self) -> Level:
        if self.problems or self.level is None:
            raise LevelError(self.source, self.problems)
        return self.level


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 30 else f'"{text[:27]}..."'
