"""A level together with where it was opened from, and how the game returns there."""

import logging
import os
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

from reforestation.errors import ReforestationError, printable
from reforestation.formats.problems import Reading
from reforestation.playthrough.course import Course, Entry, theme_of_folder
from reforestation.rules.level import Level
from reforestation.storage.level_files import is_code, read_file, read_source
from reforestation.storage.saves import Saves, level_from_document, level_key, level_to_document

log = logging.getLogger("reforestation")


@dataclass(frozen=True)
class Visit:
    level: Level
    caption: str = ""
    theme: str = ""
    path: Path | None = None
    course: Course | None = None
    entry: Entry | None = None
    day: date | None = None
    endless_difficulty: int | None = None

    def next_in_course(self, saves: Saves, everything: bool) -> "Visit | None":
        if self.course and self.entry:
            saves.refresh()
            if following := self.course.after(self.entry, saves, everything):
                return visit_entry(self.course, following)
        return None


def visit_entry(course: Course, entry: Entry) -> Visit:
    entry.forget()
    pack = entry.chapter.pack
    caption = f"{pack.info.name} · {entry.number}"
    theme = theme_of_folder(pack.folder)
    return Visit(entry.reading.require(), caption, theme, entry.path, course, entry)


def open_source(source: str, saves: Saves, everything: bool) -> tuple[Visit, list[Reading]]:
    """A LEVEL or a FOLDER, and any readings whose problems or warnings should be shown."""
    if os.path.isdir(source):
        course = Course(Path(os.path.abspath(source)))
        visit = enter(course, saves, everything)
        passed = course.entries[: course.entries.index(visit.entry) + 1] if visit.entry else []
        return visit, [pack.reading for pack in course.packs] + [e.reading for e in passed]
    reading = read_source(source)
    visit = Visit(reading.require())
    if not is_code(source):
        path = Path(os.path.abspath(source))
        visit = replace(visit, theme=theme_of_folder(path.parent), path=path)
    return visit, [reading]


def enter(course: Course, saves: Saves, everything: bool) -> Visit:
    """Where the player was, if that is in this course; else the first level not yet solved."""
    last = saves.store.read(saves.last_visit, _Last.parse)
    entry = last.entry_in(course) if last else None
    entry = entry or course.first_unsolved(saves, everything)
    entry = entry or next((entry for entry in course.entries if entry.level), None)
    if entry:
        return visit_entry(course, entry)
    for reading in [pack.reading for pack in course.packs] + [e.reading for e in course.entries]:
        if reading.problems:
            reading.require()
    raise ReforestationError(
        f"{printable(course.root)}: this folder holds no levels. Put .json level files in it."
    )


def resume(saves: Saves, everything: bool) -> Visit:
    last = saves.store.read(saves.last_visit, _Last.parse)
    if last is None or last.in_campaign:
        return enter(Course(), saves, everything)
    visit = last.visit
    if last.root and (entry := last.entry_in(course := Course(last.root))):
        return visit_entry(course, entry)
    if visit.path and visit.path.is_file() and not (reading := read_file(visit.path)).problems:
        return replace(visit, level=reading.require())
    return visit


def remember(visit: Visit, saves: Saves) -> None:
    course = visit.course
    path = visit.path.relative_to(course.root) if course and visit.path else visit.path
    document = {
        "level": level_to_document(visit.level),
        "caption": visit.caption,
        "theme": visit.theme,
        "campaign": bool(course and course.is_campaign),
        "folder": str(course.root) if course and not course.is_campaign else None,
        "file": path and path.as_posix(),
        "day": visit.day and visit.day.isoformat(),
        "endless": visit.endless_difficulty,
    }
    saves.store.write(saves.last_visit, document)
    log.info("loaded %s", printable(visit.level.name))


@dataclass(frozen=True)
class _Last:
    visit: Visit
    in_campaign: bool
    root: Path | None
    file: Path | None  # within the course, if there is one

    @classmethod
    def parse(cls, document: dict[str, Any]) -> "_Last":
        root, file = (Path(document[key]) if document[key] else None for key in ("folder", "file"))
        if document["endless"] not in (None, 1, 2, 3, 4, 5) or "\0" in f"{root}{file}":
            raise ValueError("no such place")
        visit = Visit(
            level_from_document(document["level"]),
            str(document["caption"]),
            str(document["theme"]),
            root / file if root and file else file,
            day=date.fromisoformat(document["day"]) if document["day"] else None,
            endless_difficulty=document["endless"] and int(document["endless"]),
        )
        return cls(visit, bool(document["campaign"]), root, file)

    def entry_in(self, course: Course) -> Entry | None:
        """The same puzzle, even if its file was renamed; else whatever that file now holds."""
        if not self.file or not (
            self.in_campaign if course.is_campaign else self.root == course.root
        ):
            return None
        key, path = level_key(self.visit.level), course.root / self.file
        named = [entry for entry in course.entries if entry.path == path and entry.level]
        same = (entry for entry in (*named, *course.entries) if entry.key == key)
        return next(same, named[0] if named else None)
