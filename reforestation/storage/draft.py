"""A level being edited: its undo history, its file, and a copy that survives a crash."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from reforestation.formats.problems import ParseResult
from reforestation.formats.versions import Format
from reforestation.language import N_, _
from reforestation.rules import Level, ends_in_a_win
from reforestation.storage.draft_slots import claim_slot
from reforestation.storage.files import unused_path
from reforestation.storage.level_files import name_from, read_file, refuse_if_zipped, write_level
from reforestation.storage.own_levels import STARTER
from reforestation.storage.saves import level_from_document, level_key, level_to_document
from reforestation.storage.store import Document, SaveFile, Store
from reforestation.storage.watcher import FileWatcher, stamp_of

DRAFT_FORMAT = Format[Document]()


def _authored(level: Level) -> Level:
    """Par and solution are the solver's doing, so they never count as unsaved work."""
    return replace(level, par=None, solution=None)


class Draft:
    def __init__(self, path: Path, drafts_folder: Path, store: Store) -> None:
        path = Path(os.path.abspath(path))
        refuse_if_zipped(path)
        self._read = ParseResult(str(path))
        self.saved = replace(STARTER, name=name_from(path))
        if os.path.exists(path):
            self._read = read_file(path)
            self.saved = self._read.require()
        slot, self.close = claim_slot(path, drafts_folder)
        self._store, self._copy = store, SaveFile(slot, DRAFT_FORMAT)
        self.watcher = FileWatcher(path)
        self._history, self._at = [self.saved], 0
        self._outdated = False  # the file holds something that this draft never took in
        self.recovered = bool(store.read(self._copy, self._recover))

    @property
    def path(self) -> Path:
        return self.watcher.path

    @property
    def level(self) -> Level:
        return self._history[self._at]

    @property
    def has_comments(self) -> bool:
        return self._read.has_comments

    @property
    def warning(self) -> str:
        return self._read.first_warning

    @property
    def unsaved(self) -> bool:
        return _authored(self.level) != _authored(self.saved)

    @property
    def changed_on_disk(self) -> bool:
        stamp = stamp_of(self.path)
        return stamp is not None and (self._outdated or stamp != self.watcher.accepted)

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        return self._at < len(self._history) - 1

    def change(self, level: Level, same_stroke: bool = False) -> None:
        """With `same_stroke`, one undo takes back this and the change before it."""
        if level_key(level) != level_key(self.level):
            # The author's choice of solution stands for as long as it wins.
            wins = level.solution and ends_in_a_win(level, level.solution)
            level = replace(level, par=None, solution=level.solution if wins else None)
        self._push(level, same_stroke)

    def _push(self, level: Level, same_stroke: bool = False) -> None:
        self._at += not (same_stroke and self._at)
        self._history[self._at :] = [level]
        self._keep_copy()

    def step(self, steps: int) -> None:
        self._at = min(max(self._at + steps, 0), len(self._history) - 1)
        self._keep_copy()

    def save(self, level: Level) -> None:
        """`level` is the current one, with whatever par and solution are known."""
        path = self.path
        if path.suffix.lower() == ".txt" and path.exists():
            path = unused_path(path.with_suffix(".json"))  # a jam file cannot hold what we write
        write_level(path, level, self._read.extras)
        self._read.has_comments = False
        self.watcher = FileWatcher(path)
        self.saved = self._history[self._at] = level
        self._outdated = False
        self._keep_copy()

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
        self.saved, self._outdated = parsed.require(), False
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
        # Release 1.0 left these keys out of its copies, though the file might have them.
        for key in "theme", "outro":
            if not getattr(base, key):
                kept = getattr(self.saved, key)
                level = replace(level, **{key: getattr(level, key) or kept})
                base = replace(base, **{key: kept})
        self._history, self._at = [self.saved, level], 1
        self._outdated = _authored(base) != _authored(self.saved)
        return self.unsaved
