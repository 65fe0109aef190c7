"""Levels in order: the campaign, or any folder. Files are read only when they are asked for."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from pathlib import Path

from reforestation.formats.decoding import file_name_as_text
from reforestation.formats.pack_json import PACK_FILE
from reforestation.formats.problems import ParseResult
from reforestation.language import _, looked_up
from reforestation.playthrough.player import Player
from reforestation.resources.shipped import LEVELS, is_shipped
from reforestation.rules import Level, column_name
from reforestation.storage.level_files import read_file
from reforestation.storage.locations import is_same_place, locate
from reforestation.storage.packs import Pack, find_packs, pack_at
from reforestation.storage.saves import Saves, level_key
from reforestation.words.levels import CAPTION, CHAPTER_NAME, authors_words, shipped_words

LOW_TIDE = "low-tide.json"
_NEEDED_TO_PASS = 6


@dataclass(eq=False)
class Entry:
    path: Path
    chapter: "Chapter"
    number: int
    is_side: bool = False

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
    def label(self) -> str:
        """The route is numbered, and side levels have letters."""
        if self.is_side:
            return column_name(self.number - len(self.chapter.route) - 1).upper()
        return str(self.number)

    @property
    def title(self) -> str:
        return f"{self.label}. {self.name}" if self.level else self.name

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
    route: list[Entry] = field(default_factory=list)
    side: list[Entry] = field(default_factory=list)

    @cached_property
    def entries(self) -> list[Entry]:
        return [*self.route, *self.side]

    @property
    def low_tide(self) -> Entry | None:
        last = self.route[-1]
        return last if self.level_set.is_campaign and last.path.name == LOW_TIDE else None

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
        """Side levels count too, but the route alone is enough."""
        return min(_NEEDED_TO_PASS, len(self.route))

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
            files, side = chapter.pack.files, set(chapter.pack.info.side)
            for number, path in enumerate(files, 1):
                is_side = path.name in side and number > 1  # a route has one level at least
                entry = Entry(path, chapter, number, is_side)
                (chapter.side if is_side else chapter.route).append(entry)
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

    def tide_waits_for(self, chapter: Chapter, player: Player) -> Iterator[Entry]:
        """The unsolved levels of its route, or after them any from elsewhere that it joins."""
        saves, tide = player.saves, chapter.low_tide
        if not tide or player.all_open:
            return
        if route := [entry for entry in chapter.route[:-1] if not saves.has(entry.key)]:
            yield from () if saves.has(tide.key) else route
        elif not saves.has(tide.key):
            yield from (entry for entry in self.islands_of(tide) if not saves.has(entry.key))

    def islands_of(self, tide: Entry) -> list[Entry]:
        """The levels that a low tide joins."""
        names = set(tide.level.islands if tide.level else ())
        near_first = chain(tide.chapter.route, *(chapter.route for chapter in self.chapters))
        found: dict[str, Entry] = {}
        for entry in near_first:
            if len(found) < len(names) and entry.level and entry.level.name in names:
                found[entry.level.name] = entry
        return list(found.values())

    def is_hidden(self, entry: Entry, player: Player) -> bool:
        """Nothing shows of a low tide until the sea has gone out."""
        return entry is entry.chapter.low_tide and any(self.tide_waits_for(entry.chapter, player))

    def shown_in(self, chapter: Chapter, player: Player) -> list[Entry]:
        return [entry for entry in chapter.entries if not self.is_hidden(entry, player)]

    def next_unsolved(self, after: Entry | None, player: Player) -> Entry | None:
        """Onward along the open routes, back along them, and last the side levels.

        From a side level it first stays on that chapter's branches.
        """
        unsolved = (e for e in self._in_turn(after, player) if e.level and e is not after)
        unsolved = (entry for entry in unsolved if not player.saves.has(entry.key))
        return next((entry for entry in unsolved if not self.is_hidden(entry, player)), None)

    def _in_turn(self, after: Entry | None, player: Player) -> Iterator[Entry]:
        begun = False
        if after and after.is_side:
            yield from after.chapter.entries[after.number :]
            yield from after.chapter.route
        for chapter in self.open_chapters(player):
            yield from chapter.route if begun or not after else ()
            if after and chapter is after.chapter:
                begun = True
                yield from chapter.route[after.number :]
        chapters = list(self.open_chapters(player))
        yield from (entry for chapter in chapters for entry in chapter.route)
        yield from (entry for chapter in chapters for entry in chapter.side)
