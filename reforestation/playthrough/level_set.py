"""Levels in order: the campaign, or any folder. Files are read only when they are asked for."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice
from pathlib import Path

from reforestation.formats.decoding import file_name_as_text
from reforestation.formats.pack_json import PACK_FILE
from reforestation.formats.problems import ParseResult
from reforestation.language import _, looked_up
from reforestation.playthrough.player import Player
from reforestation.resources.shipped import LEVELS, is_shipped
from reforestation.rules import Level
from reforestation.storage.level_files import read_file
from reforestation.storage.locations import is_same_place, locate
from reforestation.storage.packs import Pack, find_packs, pack_at
from reforestation.storage.saves import Saves, level_key
from reforestation.words.levels import CAPTION, CHAPTER_NAME, authors_words, shipped_words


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
        words = shipped_words if self.chapter.level_set.is_shipped else authors_words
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
    level_set: "LevelSet"
    pack: Pack
    entries: list[Entry] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.level_set.shown(CHAPTER_NAME, self.pack.info.name)

    @property
    def intro(self) -> str:
        return self.level_set.shown(CAPTION, self.pack.info.intro)

    def solved(self, saves: Saves) -> int:
        return sum(saves.has(entry.key) for entry in self.entries)

    @property
    def needed_to_pass(self) -> int:
        return (len(self.entries) + 1) // 2

    def is_passed(self, saves: Saves) -> bool:
        return self.solved(saves) >= self.needed_to_pass


class LevelSet:
    """In `LEVELS`, the numbered folders are the campaign, and each other one is a pack."""

    def __init__(self, root: Path = LEVELS) -> None:
        self.root = root
        self.is_campaign, self.is_shipped = is_same_place(root, LEVELS), is_shipped(root)
        if self.is_campaign:
            self.packs = [pack_at(folder) for folder in sorted(root.glob("[0-9]*"))]
        else:
            self.packs = find_packs(root)
        self.chapters = [Chapter(self, pack) for pack in self.packs if pack.files]
        for chapter in self.chapters:
            files = enumerate(chapter.pack.files, 1)
            chapter.entries = [Entry(path, chapter, number) for number, path in files]
        self.entries = [entry for chapter in self.chapters for entry in chapter.entries]

    @property
    def name(self) -> str:
        if self.is_campaign:
            return _("Campaign")
        own = (pack.info.name for pack in self.packs if pack.folder == self.root)
        return self.shown(CHAPTER_NAME, next(own, locate(self.root).folder_name))

    def shown(self, context: str, words: str) -> str:
        """Our words are translated, and an author's never are."""
        return looked_up(context, words) if self.is_shipped else words

    @cached_property
    def other_sets(self) -> "list[LevelSet]":
        """The campaign leads to the packs that ship with it, and any pack back to the campaign."""
        if not self.is_campaign:
            return [LevelSet()]
        return [LevelSet(file.parent) for file in sorted(LEVELS.glob(f"[!0-9]*/{PACK_FILE}"))]

    def open_chapters(self, player: Player) -> Iterator[Chapter]:
        """In the campaign, passing a chapter opens the next. A pack is all open."""
        saves, locks = player.saves, self.is_campaign and not player.all_open
        for number, chapter in enumerate(self.chapters, 1):
            yield chapter
            if locks and not (f"passed.{number}" in saves.journal or chapter.is_passed(saves)):
                return

    def next_unsolved(self, after: Entry | None, player: Player) -> Entry | None:
        """It looks onward through the open chapters, and then at any levels that were passed."""
        at = self.entries.index(after) if after else -1
        earlier = self.entries[: max(at, 0)]
        chapters = self.open_chapters(player)
        later = islice((entry for chapter in chapters for entry in chapter.entries), at + 1, None)
        unsolved = (e for e in chain(later, earlier) if e.level and not player.saves.has(e.key))
        return next(unsolved, None)
