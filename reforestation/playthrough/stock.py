"""The levels that are shipped as data: the dailies, and those that Endless starts from.

Every later release gives a date the same level, so never change the dailies or how one is picked.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import product
from pathlib import Path

from reforestation.formats.level_json import read_level
from reforestation.resources.shipped import ASSETS, unreadable_asset
from reforestation.rules import SEA, UNTITLED, Cell, Level, Move

_FOLDER = ASSETS / "puzzles"
_FIRST_YEAR = 2026
WEEKS = 53
# Monday to Sunday.
_DAILY_DIFFICULTY = 2, 2, 3, 3, 3, 4, 4
FIRST_SUNDAY_TWIST = date(2027, 4, 4)
SUNDAY_TWISTS = _FOLDER / "daily-twists.jsonl"


def is_twist_day(day: date) -> bool:
    return day.isoweekday() == 7 and day >= FIRST_SUNDAY_TWIST


def daily_difficulty(day: date) -> int:
    return _DAILY_DIFFICULTY[day.weekday()]


def daily_level(day: date) -> Level:
    """Each year deals a weekday's levels from another starting place, and turns them."""
    years, week = day.year - _FIRST_YEAR, (day.timetuple().tm_yday - 1) // 7
    path = SUNDAY_TWISTS if is_twist_day(day) else _FOLDER / f"daily-{day.isoweekday()}.jsonl"
    views = views_of(_read(path, _lines(path)[(week + 20 * years) % WEEKS]))
    return views[years % len(views)]


def endless_stock(difficulty: int) -> Iterator[Level]:
    """Gives each level as it is, and then all again in each other view."""
    path = endless_path(difficulty)
    views = [views_of(_read(path, line)) for line in _lines(path)]
    return (each[turn] for turn in range(8) for each in views if turn < len(each))


def endless_path(difficulty: int) -> Path:
    return _FOLDER / f"endless-{difficulty}.jsonl"


def _lines(path: Path) -> list[bytes]:
    try:
        return path.read_bytes().splitlines()
    except OSError as error:
        raise unreadable_asset(path, error) from None


def _read(path: Path, line: bytes) -> Level:
    return read_level(line, path.name, UNTITLED).require()


def views_of(level: Level) -> list[Level]:
    """The level, then its turns and mirror images, less any with high ground in front."""
    views = [view_of(level, *way) for way in product((False, True), repeat=3)]
    return [view for view in views if view == level or _lean(view) <= 0]


def view_of(level: Level, transposed: bool, flipped: bool, mirrored: bool) -> Level:
    def grid(rows: tuple[str, ...]) -> tuple[str, ...]:
        rows = tuple(row[:: -1 if mirrored else 1] for row in rows[:: -1 if flipped else 1])
        return tuple(map("".join, zip(*rows, strict=True))) if transposed else rows

    def moved(move: Move) -> Move:
        x, y = move.cell
        x = len(level.board[0]) - 1 - x if mirrored else x
        y = len(level.board) - 1 - y if flipped else y
        return Move(move.card, Cell(y, x) if transposed else Cell(x, y))

    return replace(
        level,
        board=grid(level.board),
        heights=level.heights and grid(level.heights),
        solution=level.solution and tuple(map(moved, level.solution)),
    )


def _lean(level: Level) -> int:
    """A number that is above 0 if the land rises towards the front."""
    rows = zip(level.board, level.heights or (), strict=False)
    tiles = [
        (y, int(height))
        for y, (symbols, heights) in enumerate(rows)
        for symbol, height in zip(symbols, heights, strict=True)
        if symbol != SEA
    ]
    middle = sum(y for y, _ in tiles)
    return sum((y * len(tiles) - middle) * height for y, height in tiles)
