"""The player's progress. docs/files.md describes what is on disk."""

import hashlib
import json
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Any

from reforestation.formats.land_json import read_land
from reforestation.formats.level_json import level_to_json, read_level
from reforestation.formats.tidy import tidy
from reforestation.formats.versions import Format
from reforestation.rules import UNTITLED, Level, Move
from reforestation.rules.land import Land
from reforestation.rules.moves import Moves
from reforestation.storage.files import unused_path, with_retries
from reforestation.storage.name_sets import NameSet
from reforestation.storage.store import JsonObject, SaveFile, Store
from reforestation.storage.story import Story
from reforestation.storage.watcher import stamp_of


def _name_the_way(old: JsonObject) -> JsonObject:
    """Format 1 told the way to play by which of its keys were set."""
    new = {"level": old["level"], "theme": old["theme"], "file": old["file"], "upgraded": True}
    if old["campaign"]:
        folder, _slash, file = old["file"].partition("/")
        if folder == "first-edition":
            return new | {"way": "pack", "folder": folder, "file": file}
        return new | {"way": "campaign", "folder": "."}
    if old["folder"]:
        return new | {"way": "pack", "folder": old["folder"]}
    if old["day"]:
        return new | {"way": "daily", "day": old["day"]}
    if old["endless"]:
        return new | {"way": "endless", "difficulty": old["endless"]}
    return new | {"way": "file" if old["file"] else "shared"}


LAST_PLAYED_FORMAT = Format[JsonObject](_name_the_way)
MOVES_FORMAT = Format[JsonObject]()
MADE_LEVEL_FORMAT = Format[JsonObject]()
WIN_FORMAT = Format[JsonObject]()
RUN_FORMAT = Format[JsonObject]()
PAST_RUN_FORMAT = Format[JsonObject]()
MARKS_FORMAT = Format[set[str]]()
JOURNAL_FORMAT = Format[set[str]]()


class Mark(StrEnum):
    SOLVED = "solved"
    UNAIDED = "unaided"
    PAR = "par"


def level_key(level: Level) -> str:
    """Names the puzzle itself, whatever its file, title or par."""
    text = "|".join("/".join(part) for part in (level.board, level.heights or (), level.hand))
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def level_to_document(level: Level) -> Any:
    return json.loads(level_to_json(level))


def level_from_document(document: Any) -> Level:
    return read_level(tidy(document).encode(), "a save", UNTITLED).require()


def land_from_document(document: Any) -> Land:
    return read_land(tidy(document).encode(), "a save", UNTITLED).require_land()


class Saves:
    def __init__(self, folder: Path, store: Store) -> None:
        self.folder, self.store = folder, store
        self.last_played = SaveFile(folder / "last.json", LAST_PLAYED_FORMAT)
        self.marks = NameSet(folder / "marks", MARKS_FORMAT, store)
        self.journal = NameSet(folder / "journal", JOURNAL_FORMAT, store)

    def refresh(self) -> None:
        """Take in what another copy of the game has solved."""
        self.marks.refresh()
        self.journal.refresh()

    def has(self, key: str, mark: Mark = Mark.SOLVED) -> bool:
        return f"{key}.{mark}" in self.marks

    def award(self, key: str, mark: Mark) -> None:
        self.marks.add(f"{key}.{mark}")

    def _win_file(self, key: str) -> SaveFile:
        return SaveFile(self.folder / "wins" / f"{key}.json", WIN_FORMAT)

    def winning_moves(self, key: str) -> Moves | None:
        """The moves of the latest win."""
        return self.store.read(self._win_file(key), lambda win: (*map(Move.parse, win["moves"]),))

    def story_of_win(self, key: str) -> Story | None:
        """That of the first win, as any later one knew the answer."""

        def story(win: JsonObject) -> Story | None:
            return Story.restored(win["story"]) if win.get("story") else None

        return self.store.read(self._win_file(key), story)

    def keep_win(self, key: str, moves: Sequence[Move], story: Story | None = None) -> None:
        told = {"story": story.stored()} if story else {}
        self.store.write(self._win_file(key), {"moves": list(map(str, moves)), **told})

    def finish(self, key: str, moves: Sequence[Move], marks: Sequence[Mark], story: Story) -> None:
        """The level's moves stay on disk until all of its win is there."""
        self.keep_win(key, moves, self.story_of_win(key) if self.has(key) else story)
        for mark in marks:
            self.award(key, mark)
        win = self._win_file(key).path, *(self.marks.path_of(f"{key}.{mark}") for mark in marks)
        self.store.remove(self.moves_file(key), after=win)

    def moves_file(self, key: str) -> SaveFile:
        return SaveFile(self.folder / "moves" / f"{key}.json", MOVES_FORMAT)

    def run_file(self, key: str) -> SaveFile:
        return SaveFile(self.folder / "runs" / f"{key}.json", RUN_FORMAT)

    def past_run_file(self, name: str) -> SaveFile:
        return SaveFile(self.folder / "past-runs" / f"{name}.json", PAST_RUN_FORMAT)

    def run_files(self) -> list[SaveFile]:
        return list(map(self.run_file, self._newest_first("runs")))

    def past_run_files(self) -> list[SaveFile]:
        return list(map(self.past_run_file, self._newest_first("past-runs")))

    def _newest_first(self, folder: str) -> list[str]:
        paths = (self.folder / folder).glob("*.json") if self.store.enabled else ()
        return [path.stem for path in sorted(paths, key=lambda p: stamp_of(p) or (), reverse=True)]

    def _made_file(self, name: str) -> SaveFile:
        return SaveFile(self.folder / "made" / f"{name}.json", MADE_LEVEL_FORMAT)

    def made_level(self, name: str) -> Level | None:
        """A daily or endless level, as it was when the player started it."""
        file = self._made_file(name)
        return self.store.read(file, lambda kept: level_from_document(kept["level"]))

    def keep_made_level(self, name: str, level: Level) -> None:
        self.store.write(self._made_file(name), {"level": level_to_document(level)})

    def reset(self) -> None:
        """The old progress is moved aside, in case the player regrets it."""
        self.marks.forget()
        self.journal.forget()
        self.store.forget_changes_in(self.folder)
        try:
            if self.store.enabled and self.folder.exists():
                aside = unused_path(self.folder.with_name("saves-before-reset"))
                with_retries(self.folder.rename, aside)
        except OSError as error:
            self.store.cannot_save(error)
