"""What the commands share in talking to a terminal."""

import json
import logging
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import repeat
from pathlib import Path
from typing import Any

from reforestation.errors import ReforestationError, log, printable
from reforestation.formats.problems import LevelError, ParseResult, listed
from reforestation.reasons.moves import Misspelling
from reforestation.rules import Level, Move, MoveRefused, State, column_name, play, start
from reforestation.rules.run_moves import RunMove
from reforestation.storage.files import refuse_overwrite
from reforestation.storage.level_files import read_source
from reforestation.storage.packs import is_reserved

_LONGEST_START = 0.5
_QUIET_SECONDS = 0.5
_SECONDS_BETWEEN_LINES = 3.0


def print_error(message: str) -> None:
    print(message, file=sys.stderr)


def print_json(**fields: object) -> None:
    print(json.dumps(fields), flush=True)


def warn_about(parsed: ParseResult) -> None:
    for line in listed(parsed.warnings):
        print_error(f"{printable(parsed.source)}: warning: {line}")


def read_and_warn(source: str) -> ParseResult:
    parsed = read_source(source)
    warn_about(parsed)
    return parsed


def level_or_land(source: str) -> ParseResult:
    """For the commands that take either. A land is in `land`. Raises `LevelError`."""
    parsed = read_source(source)
    warn_about(parsed := parsed.as_land or parsed)
    if parsed.problems:
        raise LevelError(parsed.source, parsed.problems)
    return parsed


def puzzle_moves(moves: Sequence[RunMove]) -> list[Move]:
    """Exits as for any wrong argument, if one of them is only for a land."""
    for move in moves:
        if not isinstance(move, Move):
            print_error(
                f'reforestation: error: "{move}" is not a move in a level: {Misspelling.MOVE()}'
            )
            raise SystemExit(2)
    return [move for move in moves if isinstance(move, Move)]


def level_from(source: str) -> Level:
    return read_and_warn(source).require()


def check_new_level_path(path: Path, force: bool) -> None:
    if is_reserved(path.name):
        mend = "this name is not for levels. Choose another."
        raise ReforestationError(f"{printable(path)}: {mend}")
    if not force:
        refuse_overwrite(path)
    if path.suffix.lower() != ".json":
        print_error(f"{printable(path)}: warning: in a pack, a level's name must end in .json.")


def time_limits(timeout: float) -> Iterator[float]:
    """A limit for each level in turn. The first pays for the program's start, within reason."""
    yield timeout - min(time.process_time(), _LONGEST_START, timeout / 2)
    yield from repeat(timeout)


def log_verbosely() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(relativeCreated)7.0f ms  %(message)s"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)


def grid_lines(rows: Sequence[str]) -> list[str]:
    gap = " " if len(rows[0]) > 26 else ""
    names = " ".join(column_name(x).ljust(1 + len(gap)) for x in range(len(rows[0])))
    numbered = (f"{y:2} {(' ' + gap).join(row)}" for y, row in enumerate(rows, 1))
    return [f"   {names}".rstrip(), *numbered]


class Progress:
    """Shows only once the work is slow: as a bar in a terminal, and else as a line now and then."""

    def __init__(self, doing: str, total: int | None = None) -> None:
        self._doing, self._total = printable(doing), total
        self._began = self._told = time.monotonic()
        self._bar: Any = None

    def tick(self, done: int = 0, detail: str = "") -> None:
        now = time.monotonic()
        if now - self._began < _QUIET_SECONDS:
            return
        words = f"{self._doing} {detail}".strip()
        if sys.stderr.isatty():
            self._bar = self._bar or self._start_bar()
            self._bar.update(self._bar.task_ids[0], completed=done, description=words)
        elif now - self._told > _SECONDS_BETWEEN_LINES:
            self._told = now
            count = f"{done} of {self._total} done, " if self._total else ""
            print_error(f"{words} ({count}{now - self._began:.0f} s)")

    def _start_bar(self) -> Any:
        from rich import progress
        from rich.console import Console

        words = progress.TextColumn("{task.description}", markup=False)
        columns = words, progress.BarColumn(), progress.TimeElapsedColumn()
        bar = progress.Progress(
            *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
        )
        bar.add_task("", total=self._total)
        bar.start()
        return bar

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *failure: object) -> None:
        self.stop()

    def stop(self) -> None:
        if self._bar:
            self._bar.stop()
            self._bar = None


def state_after(level: Level, moves: Sequence[Move]) -> State:
    state = start(level)
    for move in moves:
        try:
            state, _ = play(state, move)
        except MoveRefused as refusal:
            raise ReforestationError(f"{move} is refused. {refusal}") from None
    return state
