"""What a reader found, right or wrong."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from reforestation.errors import ReforestationError, printable
from reforestation.rules.level import Level

MAX_BYTES = 1 << 20
_MOST_SHOWN = 40


@dataclass(frozen=True, slots=True)
class Problem:
    """`text` says what is wrong, then the mend. Lines and columns count from 1."""

    text: str
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        place = f"line {self.line}" + (f", column {self.column}" if self.column else "")
        return printable(f"{place}: {self.text}" if self.line else self.text)


class LevelError(ReforestationError):
    """A level cannot be read. The message has a line for each problem."""

    def __init__(self, source: str, problems: Sequence[Problem]) -> None:
        super().__init__(source, tuple(problems))
        self.source = source
        self.problems = tuple(problems)

    def __str__(self) -> str:
        return "\n".join(f"{printable(self.source)}: {line}" for line in listed(self.problems))


def listed(problems: Sequence[Problem]) -> list[str]:
    lines = [str(problem) for problem in problems[:_MOST_SHOWN]]
    if len(problems) > _MOST_SHOWN:
        lines.append(f"and {len(problems) - _MOST_SHOWN} more. Mend these first.")
    return lines


@dataclass(slots=True)
class ParseResult:
    """`level` is there whenever the puzzle itself was readable, even beside other problems."""

    source: str
    level: Level | None = None
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    # Keys that are no part of the level, kept so that saving loses nothing.
    extras: dict[str, object] = field(default_factory=dict)

    def require(self) -> Level:
        if self.problems or self.level is None:
            raise LevelError(self.source, self.problems)
        return self.level


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 30 else f'"{text[:27]}..."'
