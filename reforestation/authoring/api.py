"""The functions that `reforestation` exports for people who script levels."""

import json
import os
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from zipfile import is_zipfile

from reforestation.authoring.packing import first_faulty
from reforestation.authoring.report import Report, report_on
from reforestation.authoring.steps import Step, steps_of
from reforestation.errors import printable
from reforestation.formats import level_json
from reforestation.formats import share_code as codes
from reforestation.formats.problems import LevelError, LevelWarning, ParseResult, Problem
from reforestation.generator.making import lacking, search
from reforestation.generator.recipe import USUAL_EFFORT, kept_of, recipe_for
from reforestation.reasons.files import FileFault, ZipFault
from reforestation.reasons.levels import Flaw
from reforestation.rules import UNTITLED, Cell, Level, Move, State, game, start
from reforestation.solver.advice import NearMiss
from reforestation.solver.budget import Budget
from reforestation.solver.checking import Intended, with_proven_par
from reforestation.solver.hints import authors_moves
from reforestation.solver.reasoning import explanation
from reforestation.solver.tightening import Edit
from reforestation.storage.files import holds_anything, write_for_user
from reforestation.storage.level_files import (
    read_any,
    read_file,
    read_source,
    refuse_if_not_unicode,
    require_and_warn,
    write_level,
)
from reforestation.storage.locations import is_same_place
from reforestation.storage.packs import with_pack_details
from reforestation.storage.zipping import as_zip

__all__ = [
    "Edit",
    "Intended",
    "NearMiss",
    "Report",
    "Step",
    "check",
    "explain",
    "generate",
    "legal_moves",
    "level_to_json",
    "parse_level",
    "save_level",
    "save_pack",
    "share_code",
]
AnyPath = str | os.PathLike[str]


def parse_level(source: str | bytes | Mapping[str, object]) -> Level:
    """A level from what a file might hold, or from a dict of its keys. Raises `LevelError`."""
    return require_and_warn(_parsed(source))


def _parsed(source: str | bytes | Mapping[str, object]) -> ParseResult:
    if isinstance(source, Mapping):
        entries = dict(source)
        for key in "solution", "intended":
            if isinstance(moves := entries.get(key), list | tuple):
                entries[key] = list(map(str, moves))
        source = json.dumps(entries, ensure_ascii=False)
    data = source.encode(errors="replace") if isinstance(source, str) else source
    return read_any(data, "the level", UNTITLED)


def level_to_json(level: Level) -> str:
    """The text of its file. Raises `LevelError` if no file could hold it."""
    _parsed(text := level_json.level_to_json(level)).require()
    return text


def save_level(level: Level, path: AnyPath) -> None:
    """Write it as JSON. Raises `LevelError` rather than replace a file that is no level.

    That file's notes and unknown keys stay wherever this level has none of its own.
    """
    level_to_json(level)
    if holds_anything(path := Path(path)):
        if (there := read_file(path)).problems:
            raise LevelError(there.source, [Problem(FileFault.NOT_REPLACED()), *there.problems])
        refuse_if_not_unicode(there)
        notes = there.notes if level.notes is None else level.notes
        level = replace(level, notes=notes, other_keys={**there.other_keys, **level.other_keys})
    write_level(path, level)


def save_pack(folder: AnyPath, path: AnyPath, *, timeout: float = 60) -> None:
    """Check a folder of levels, and write it as one zip.

    Raises `LevelError` for a faulty level, or rather than replace a file that is no zip.
    """
    if holds_anything(path := Path(path)) and not is_zipfile(path):
        raise LevelError(str(path), [Problem(ZipFault.NOT_REPLACED())])
    spared = None if is_same_place(path, Path(folder)) else path
    if faulty := first_faulty(Path(folder), timeout, spared):
        faulty.require()
    write_for_user(path, (zipped := as_zip(Path(folder), spared)).data)
    if zipped.notice:
        warnings.warn(printable(f"{path}: {zipped.notice}"), LevelWarning, stacklevel=2)


def share_code(level: Level | AnyPath, *, timeout: float | None = 10) -> str:
    """A stated par goes in only as the solver proves it, within so many seconds.

    Given a level's path, the code also has the theme and the author of its pack.
    """
    if isinstance(level, Level):
        level = _parsed(level_json.level_to_json(level)).require()
    else:
        parsed = read_source(level)
        level = with_pack_details(require_and_warn(parsed), parsed.path)
    return codes.share_code(with_proven_par(level, Budget(seconds=timeout)))


def legal_moves(position: Level | State) -> tuple[Move, ...]:
    """Every move that `play` would not refuse."""
    return tuple(game.legal_moves(start(position) if isinstance(position, Level) else position))


def check(level: Level | AnyPath, *, timeout: float | None = 60) -> Report:
    """Checks a level, a path or a share code, as the command does. Faults are not raised."""
    if isinstance(level, Level):
        return report_on(_parsed(level_json.level_to_json(level)), Budget(seconds=timeout))
    return report_on(read_source(level), Budget(seconds=timeout))


def explain(position: Level | State, *, timeout: float | None = 60) -> tuple[Step, ...]:
    """The idea, and the reasoning to the win. If no step has a move, it says why there is none."""
    state = start(position) if isinstance(position, Level) else position
    authors = authors_moves(position).get(state, ()) if isinstance(position, Level) else ()
    found = explanation.explain(state, Budget(seconds=timeout), authors)
    return tuple(steps_of(found, position if isinstance(position, Level) else None))


def generate(
    seed: int,
    *,
    size: tuple[int, int] | None = None,
    cards: int | None = None,
    mechanics: Iterable[str] | None = None,
    difficulty: int | None = None,
    needs: Iterable[str] = (),
    style: str | None = None,
    effort: int = USUAL_EFFORT,
    base: Level | None = None,
    keep: Iterable[str | Cell] = (),
) -> Level:
    """The level that the command makes, where `base` is its `--from`.

    Raises `ValueError`, or `ReforestationError` if there is none, or none of a given `style`.
    """
    if keep and not base:
        raise ValueError("there is nothing to keep without a base")
    kept = kept_of(base, keep) if base else None
    recipe = recipe_for(size, cards, mechanics, difficulty, needs, style, effort, kept)
    made = search(recipe, seed).best(must_be_good=style is not None)
    if made.lacks:
        warnings.warn(str(Flaw.BEST_FOUND(lacks=lacking(made))), LevelWarning, stacklevel=2)
    return made.level
