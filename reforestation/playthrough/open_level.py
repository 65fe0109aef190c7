"""A level together with where it was opened from, and how the game returns there."""

import logging
import os
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any

from reforestation.errors import printable
from reforestation.formats.level_json import read_level
from reforestation.formats.problems import LevelError, ParseResult, Problem
from reforestation.formats.share_code import find_codes
from reforestation.language import _, ngettext, sentences
from reforestation.playthrough.level_set import Entry, LevelSet
from reforestation.reasons.files import FileFault
from reforestation.resources.shipped import FIRST_EDITION, is_shipped
from reforestation.rules import Level
from reforestation.storage.folders import Folders
from reforestation.storage.level_files import codes_of, read_file, read_source
from reforestation.storage.own_packs import pack_of_pasted
from reforestation.storage.packs import apart_from_its_pack, is_pack, theme_of_folder, with_theme
from reforestation.storage.saves import Saves, level_from_document, level_key, level_to_document
from reforestation.words.levels import LevelWords, authors_words, generated_words, shipped_words

log = logging.getLogger("reforestation")


@dataclass(frozen=True)
class OpenLevel:
    level: Level
    caption: str = ""  # its place in a pack
    theme: str = ""  # of its place, for a level that names none
    path: Path | None = None
    level_set: LevelSet | None = None
    entry: Entry | None = None
    day: date | None = None
    endless_difficulty: int | None = None
    shared: bool = False
    warning: str = ""  # of its file
    par_proved: bool = False

    @property
    def par_is_trusted(self) -> bool:
        """The game's own levels were proved when they were made."""
        shipped = self.level_set and self.level_set.is_shipped
        return bool(self.par_proved or shipped or self.day or self.endless_difficulty)

    @property
    def words(self) -> LevelWords:
        if self.day or self.endless_difficulty:
            return generated_words(self.level)
        return shipped_words(self.level) if self._is_ours else authors_words(self.level)

    @cached_property
    def _is_ours(self) -> bool:
        return self.path is not None and is_shipped(self.path)

    @property
    def on_its_own(self) -> Level:
        """For a code or a copy, which should look as the level does here."""
        level = apart_from_its_pack(self.level, self.path)
        return with_theme(level, self.theme)

    def next_in_set(self, saves: Saves, all_open: bool) -> "OpenLevel | None":
        if self.level_set and self.entry:
            saves.refresh()
            if following := self.level_set.next_unsolved(self.entry, saves, all_open):
                return open_entry(self.level_set, following)
        return None


def open_entry(level_set: LevelSet, entry: Entry) -> OpenLevel:
    entry.forget()
    pack = entry.chapter.pack
    caption = f"{pack.info.name} · {entry.number}"
    level, warning = entry.parsed.require(), entry.parsed.first_warning
    return OpenLevel(level, caption, pack.theme, entry.path, level_set, entry, warning=warning)


def pasted_levels(text: str) -> list[ParseResult]:
    """A level's JSON, whose words may quote a code, or else the codes in a message."""
    if "board" not in text:
        return find_codes(text)
    parsed = read_level(text.encode(errors="replace"), "", _("Pasted level"))
    return [parsed] if parsed.level else find_codes(text) or [parsed]


def trouble_with(files: list[ParseResult], damaged_codes: list[ParseResult]) -> str:
    """Of what was opened, in one line."""
    if damaged_codes:
        first = damaged_codes[0]
        count = ngettext(
            "{count} code is left out.", "{count} codes are left out.", len(damaged_codes)
        )
        return sentences(count, f"{first.source}: {first.problems[0]}")
    troubled = [parsed for parsed in files if parsed.problems or parsed.warnings]
    for parsed in troubled[-1:]:
        return f"{Path(parsed.source).name}: {(parsed.problems or parsed.warnings)[0]}"
    return ""


def gathered(source: str, folders: Folders) -> tuple[str, list[ParseResult]]:
    """Several codes become a pack, whose path stands for them. Also gives any that are damaged."""
    codes = codes_of(source)
    if len(codes) < 2 or not (levels := [parsed.level for parsed in codes if parsed.level]):
        return source, []
    more, first = len(levels) - 1, levels[0].name
    name = ngettext("{name} and {count} more", "{name} and {count} more", more, name=first)
    path = pack_of_pasted(folders, levels, name if more else first)
    return str(path), [parsed for parsed in codes if parsed.problems]


def open_source(
    source: str, saves: Saves, all_open: bool, may_wait: bool = False
) -> tuple[OpenLevel, list[ParseResult]]:
    """A LEVEL or a FOLDER, and any files whose problems or warnings should be shown."""
    if is_pack(Path(source)):
        level_set = LevelSet(Path(os.path.abspath(source)))
        opened = enter(level_set, saves, all_open)
        passed = (
            level_set.entries[: level_set.entries.index(opened.entry) + 1] if opened.entry else []
        )
        return opened, [pack.parsed for pack in level_set.packs] + [e.parsed for e in passed]
    parsed = read_source(source, may_wait)
    opened = OpenLevel(parsed.require(), shared=not parsed.path, warning=parsed.first_warning)
    if path := parsed.path:
        opened = replace(opened, theme=theme_of_folder(path.parent), path=path)
    return opened, [parsed]


def enter(level_set: LevelSet, saves: Saves, all_open: bool) -> OpenLevel:
    """Where the player was, if that is in this set; else the first level not yet solved."""
    last = saves.store.read(saves.last_played, _Last.parse)
    entry = last.entry_in(level_set) if last else None
    in_first_edition = last and not entry and level_set.is_campaign and last.goes_on(saves)
    if last and in_first_edition and (entry := last.entry_in(level_set.other_edition)):
        return open_entry(level_set.other_edition, entry)
    entry = entry or level_set.first_unsolved(saves, all_open)
    entry = entry or next((entry for entry in level_set.entries if entry.level), None)
    if entry:
        return open_entry(level_set, entry)
    for parsed in [pack.parsed for pack in level_set.packs] + [e.parsed for e in level_set.entries]:
        if parsed.problems:
            parsed.require()
    raise LevelError(str(level_set.root), [Problem(FileFault.NO_LEVELS())])


def resume(saves: Saves, all_open: bool) -> OpenLevel:
    last = saves.store.read(saves.last_played, _Last.parse)
    if last is None or last.in_campaign:
        return enter(LevelSet(), saves, all_open)
    opened = last.opened
    if last.root and (entry := last.entry_in(level_set := LevelSet(last.root))):
        return open_entry(level_set, entry)
    if opened.path and not (parsed := read_file(opened.path)).problems:
        theme = theme_of_folder(opened.path.parent)
        return replace(opened, level=parsed.require(), theme=theme, warning=parsed.first_warning)
    return opened


def remember(opened: OpenLevel, saves: Saves) -> None:
    level_set = opened.level_set
    shipped = bool(level_set and level_set.is_shipped)
    path = opened.path
    if level_set and path:
        path = path.relative_to(level_set.root)
        path = FIRST_EDITION.name / path if level_set.is_first_edition else path
    document = {
        "level": level_to_document(opened.level),
        "caption": opened.caption,
        "theme": opened.theme,
        "campaign": shipped,
        "folder": str(level_set.root) if level_set and not shipped else None,
        "file": path and path.as_posix(),
        "day": opened.day and opened.day.isoformat(),
        "endless": opened.endless_difficulty,
        "shared": opened.shared,
    }
    saves.store.write(saves.last_played, document)
    log.info("loaded %s", printable(opened.level.name))


@dataclass(frozen=True)
class _Last:
    opened: OpenLevel
    in_campaign: bool
    root: Path | None
    file: Path | None  # within the set, if there is one

    @classmethod
    def parse(cls, document: dict[str, Any]) -> "_Last":
        root, file = (Path(document[key]) if document[key] else None for key in ("folder", "file"))
        if document["endless"] not in (None, 1, 2, 3, 4, 5) or "\0" in f"{root}{file}":
            raise ValueError("no such place")
        opened = OpenLevel(
            level_from_document(document["level"]),
            str(document["caption"]),
            str(document["theme"]),
            root / file if root and file else file,
            day=date.fromisoformat(document["day"]) if document["day"] else None,
            endless_difficulty=document["endless"] and int(document["endless"]),
            shared=bool(document.get("shared")),
        )
        return cls(opened, bool(document["campaign"]), root, file)

    def goes_on(self, saves: Saves) -> bool:
        """In the first edition: it was chosen, or release 1.0 left one of its levels unfinished."""
        key = level_key(self.opened.level)
        chosen = self.file is not None and self.file.parts[:1] == (FIRST_EDITION.name,)
        return chosen or not saves.has(key) or saves.moves_file(key).path.exists()

    def entry_in(self, level_set: LevelSet) -> Entry | None:
        """The same puzzle, even if its file was renamed; else whatever that file now holds."""
        if not self.file or not (
            self.in_campaign if level_set.is_shipped else self.root == level_set.root
        ):
            return None
        key, path = level_key(self.opened.level), level_set.root / self.file
        named = [entry for entry in level_set.entries if entry.path == path and entry.level]
        same = (entry for entry in (*named, *level_set.entries) if entry.key == key)
        # Both editions have a file of some names, so only a user's file is taken on its name.
        return next(same, named[0] if named and not level_set.is_shipped else None)
