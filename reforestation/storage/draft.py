"""A level being edited: its undo history, its file, and a copy that survives a crash."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from reforestation.formats.problems import ParseResult, Reading
from reforestation.formats.versions import Format
from reforestation.language import N_, _
from reforestation.rules import Level, notes_with
from reforestation.storage.draft_slots import claim_slot
from reforestation.storage.files import unused_path
from reforestation.storage.level_files import name_from, read_file, refuse_if_zipped, write_level
from reforestation.storage.locations import InZip, OnDisk, locate
from reforestation.storage.own_levels import DELETED, STARTER, copy_aside, file_name_for
from reforestation.storage.saves import level_from_document, level_key, level_to_document
from reforestation.storage.store import JsonObject, SaveFile, Store
from reforestation.storage.watcher import FileWatcher, stamp_of

DRAFT_FORMAT = Format[JsonObject]()


def _authored(level: Level) -> Level:
    """Par and solution are the solver's doing, so they never count as unsaved work."""
    return replace(level, par=None, solution=None)


def read_for_editing(path: Path) -> ParseResult:
    """Nothing is read of a file that is new. Raises `LevelError`."""
    is_new = isinstance(locate(path), OnDisk) and not os.path.exists(path)
    parsed = ParseResult(str(path)) if is_new else read_file(path)
    if not parsed.readings:
        refuse_if_zipped(path)
        if parsed.problems:
            parsed.require()
    return parsed


def _without_notes(level: Level) -> Level:
    return replace(level, notes=None, other_keys={})


class Draft:
    """The file's notes are added only on saving, so the latest stay whatever is undone."""

    def __init__(self, path: Path, drafts_folder: Path, store: Store) -> None:
        path = Path(os.path.abspath(path))
        self._read, self._drafts_folder, self._store = read_for_editing(path), drafts_folder, store
        level = next(iter(self.readings.values()), self._read.level)
        self.saved = _without_notes(level or replace(STARTER, name=name_from(path)))
        self._claim(path)
        self._history, self._at = [self.saved], 0
        self._outdated = False  # the file holds something that this draft never took in
        self.recovered = bool(store.read(self._copy, self._recover))

    def _claim(self, path: Path) -> None:
        slot, self._let_go = claim_slot(path, self._drafts_folder)
        self._copy, self.watcher = SaveFile(slot, DRAFT_FORMAT), FileWatcher(path)

    def close(self) -> None:
        self._let_go()

    @property
    def readings(self) -> dict[Reading, Level]:
        """What the file may mean, if it is ambiguous."""
        return {reading: _without_notes(level) for reading, level in self._read.readings.items()}

    @property
    def saves_beside(self) -> bool:
        """The file is one that saving would alter in more than the author's changes."""
        read = self._read
        is_other_kind = read.level and (not read.is_json or self.path.suffix.lower() == ".txt")
        return bool(read.readings or read.code_page or is_other_kind)

    @property
    def path(self) -> Path:
        return self.watcher.path

    @property
    def folder(self) -> Path:
        """Where a new file would go: beside this one, or beside its zip."""
        place = locate(self.path)
        return (place.zip_file if isinstance(place, InZip) else self.path).parent

    @property
    def level(self) -> Level:
        return self._history[self._at]

    @property
    def has_comments(self) -> bool:
        return self._read.has_comments

    @property
    def warning(self) -> str:
        if self._read.readings:
            return f"{self.path.name}: {self._read.problems[0]}"
        return self._read.first_warning

    @property
    def unsaved(self) -> bool:
        return _authored(self.level) != _authored(self.saved)

    @property
    def changed_on_disk(self) -> bool:
        stamp = stamp_of(self.path)
        changed = stamp is not None and (self._outdated or stamp != self.watcher.accepted)
        return changed and not self.saves_beside

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        return self._at < len(self._history) - 1

    def change(self, level: Level, same_stroke: bool = False) -> None:
        """With `same_stroke`, one undo takes back this and the change before it."""
        if level_key(level) != level_key(self.level):
            level = replace(level, par=None)
        self._push(level, same_stroke)

    def _push(self, level: Level, same_stroke: bool = False) -> None:
        if not (same_stroke and self._at):
            self._at += 1
        self._history[self._at :] = [level]
        self._keep_copy()

    def step(self, steps: int) -> None:
        self._at = min(max(self._at + steps, 0), len(self._history) - 1)
        self._keep_copy()

    def save(self, level: Level, elsewhere: Path | None = None) -> None:
        """`level` is the current one, with whatever par and solution are known."""
        read = self._read
        path = elsewhere or (self._place_beside() if self.saves_beside else self.path)
        there = read.notes if isinstance(read.notes, list) else []
        added = [n for n in level.notes if n not in there] if isinstance(level.notes, list) else []
        notes = notes_with(read.notes, *added)
        if os.path.isfile(path) if elsewhere else self.changed_on_disk:
            copy_aside(path, self._drafts_folder.with_name(DELETED))
        write_level(path, replace(level, notes=notes, other_keys=read.other_keys))
        self._read = read_file(path)
        if path != self.path:
            self._store.remove(self._copy)
            self.close()
            self._claim(path)
        self.watcher.accept()
        # A solution that the solver gave is not the author's, so no later edit need keep it.
        own = level.solution if level.solution == self.level.solution else None
        self.saved = self._history[self._at] = _without_notes(replace(level, solution=own))
        self._outdated = False
        self._keep_copy()

    def _place_beside(self) -> Path:
        if self.folder != self.path.parent:
            return unused_path(self.folder / file_name_for(self.path.stem))
        return unused_path(self.path.with_name(f"{self.path.stem}.json"))

    def take_file(self, over_unsaved: bool = False) -> str:
        """Take in what is on disk, as a step that can be undone. Else says why not."""
        parsed = read_file(self.path)
        self._outdated = True
        if parsed.problems:
            return f"{self.path.name}: {parsed.problems[0]}"
        self._read = parsed
        if self.unsaved and not over_unsaved:
            message = N_("{name} changed on disk. Save to choose between it and your work.")
            return _(message, name=self.path.name)
        self.saved, self._outdated = _without_notes(parsed.require()), False
        self.watcher.accept()
        self._push(self.saved)
        return ""

    def discard(self) -> None:
        self._push(self.saved)

    def _keep_copy(self) -> None:
        if self.unsaved:
            levels = {"level": level_to_document(self.level), "base": level_to_document(self.saved)}
            self._store.write(self._copy, {"file": str(self.path), **levels})
        else:
            self._store.remove(self._copy)

    def _recover(self, document: dict[str, Any]) -> bool:
        level, base = (level_from_document(document[key]) for key in ("level", "base"))
        # Drafts from 1.0 and 2.0 lack these keys, and any solution that does not win.
        level = replace(level, solution=level.solution or base.solution)
        for key in "theme", "outro", "intended", "palette", "idea", "islands":
            if not getattr(base, key):
                kept = getattr(self.saved, key)
                level = replace(level, **{key: getattr(level, key) or kept})
                base = replace(base, **{key: kept})
        self._history, self._at = [self.saved, level], 1
        self._outdated = _authored(base) != _authored(self.saved)
        return self.unsaved
