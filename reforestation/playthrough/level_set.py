"""Levels in order: the campaign, or any folder. Files are read only when they are asked for."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice
from pathlib import Path

from reforestation.formats.decoding import file_name_as_text
from reforestation.formats.problems import ParseResult
from reforestation.formats.theme_names import known_theme
from reforestation.language import _, looked_up
from reforestation.resources.shipped import FIRST_EDITION, LEVELS, is_shipped
from reforestation.resources.themes import Theme, theme_named
from reforestation.rules import Level
from reforestation.storage.level_files import read_file
from reforestation.storage.locations import is_same_place, locate
from reforestation.storage.packs import Pack, find_packs
from reforestation.storage.saves import Saves, level_key
from reforestation.words.levels import CAPTION, CHAPTER_NAME, authors_words, shipped_words


def theme_for(level: Level | None, otherwise: str) -> Theme:
    """A level's own theme wins over the one that its place would give it."""
    return theme_named((level and known_theme(level.theme)) or otherwise)


@dataclass(eq=False)
class Entry:
    path: Path
    chapter: "Chapter"
    number: int

    @cached_property
    def parsed(self) -> ParseResult:
        return read_file(self.path)

    @property
    def level(self) -> Level | None:
        return None if self.parsed.problems else self.parsed.level

    @property
    def name(self) -> str:
        """To be shown."""
        words = shipped_words if self.chapter.is_shipped else authors_words
        return words(self.level).name if self.level else file_name_as_text(self.path.name)

    @property
    def title(self) -> str:
        return f"{self.number}. {self.name}" if self.level else self.name

    @cached_property
    def key(self) -> str:
        return level_key(self.level) if self.level else ""

    def forget(self) -> None:
        """Read the file again when next asked."""
        for name in ("parsed", "key"):
            self.__dict__.pop(name, None)


@dataclass(eq=False)
class Chapter:
    pack: Pack
    entries: list[Entry] = field(default_factory=list)

    @cached_property
    def is_shipped(self) -> bool:
        return is_shipped(self.pack.folder)

    @property
    def name(self) -> str:
        """To be shown, as is its intro."""
        name = self.pack.info.name
        return looked_up(CHAPTER_NAME, name) if self.is_shipped else name

    @property
    def intro(self) -> str:
        intro = self.pack.info.intro
        return looked_up(CAPTION, intro) if self.is_shipped else intro

    def solved(self, saves: Saves) -> int:
        return sum(saves.has(entry.key) for entry in self.entries)

    @property
    def needed_to_pass(self) -> int:
        return (len(self.entries) + 1) // 2


class LevelSet:
    def __init__(self, root: Path = LEVELS) -> None:
        self.root = root
        self.is_campaign = is_same_place(root, LEVELS)
        self.is_first_edition = is_same_place(root, FIRST_EDITION)
        self.is_shipped = self.is_campaign or self.is_first_edition
        self.packs = find_packs(root, FIRST_EDITION if self.is_campaign else None)
        self.chapters = [Chapter(pack) for pack in self.packs if pack.files]
        for chapter in self.chapters:
            files = enumerate(chapter.pack.files, 1)
            chapter.entries = [Entry(path, chapter, number) for number, path in files]
        self.entries = [entry for chapter in self.chapters for entry in chapter.entries]

    @property
    def name(self) -> str:
        if self.is_shipped:
            return _("Campaign") if self.is_campaign else _("First edition")
        own = (pack.info.name for pack in self.packs if pack.folder == self.root)
        return next(own, locate(self.root).folder_name)

    @cached_property
    def other_edition(self) -> "LevelSet":
        """The campaign's is the first edition, and any other set's is the campaign."""
        return LevelSet(FIRST_EDITION if self.is_campaign else LEVELS)

    def open_chapters(self, saves: Saves, all_open: bool) -> Iterator[Chapter]:
        """Half of a shipped chapter opens the next. So do as many in the first edition."""
        for number, chapter in enumerate(self.chapters, 1):
            yield chapter
            locks = self.is_shipped and not all_open
            if locks and chapter.solved(saves) < chapter.needed_to_pass:
                earlier = self.other_edition.open_chapters(saves, False) if self.is_campaign else ()
                if next(islice(earlier, number, None), None) is None:
                    return

    def first_unsolved(self, saves: Saves, all_open: bool) -> Entry | None:
        return self.next_unsolved(None, saves, all_open)

    def next_unsolved(self, after: Entry | None, saves: Saves, all_open: bool) -> Entry | None:
        """Onward through the chapters that are open, and then round to any that were passed."""
        at = self.entries.index(after) if after else -1
        earlier = self.entries[: max(at, 0)]
        chapters = self.open_chapters(saves, all_open)
        later = islice((entry for chapter in chapters for entry in chapter.entries), at + 1, None)
        unsolved = (e for e in chain(later, earlier) if e.level and not saves.has(e.key))
        return next(unsolved, None)
