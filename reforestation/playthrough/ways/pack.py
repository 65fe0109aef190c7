"""A level in a pack, which leads on to the next."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self

from reforestation.language import _, sentences
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.lessons import Teaching
from reforestation.playthrough.level_set import Chapter, Entry, LevelSet
from reforestation.playthrough.player import Player
from reforestation.playthrough.progress import (
    Feat,
    all_solved,
    new_milestones,
    surroundings_of,
    what_is_needed,
)
from reforestation.playthrough.ways.file import LevelFile
from reforestation.playthrough.ways.way import AfterWin, Around, MenuButton, Routes, Way
from reforestation.resources.shipped import LEVELS
from reforestation.rules import Level
from reforestation.storage.own_levels import is_own
from reforestation.storage.saves import level_key
from reforestation.storage.store import JsonObject


@dataclass(frozen=True)
class PackLevel(Way):
    kind = "pack"

    entry: Entry

    @classmethod
    def at(cls, entry: Entry) -> Self:
        """Reads its file again. Raises `LevelError`."""
        entry.forget()
        look, warning = entry.chapter.pack.look, entry.parsed.first_warning
        return cls(entry.parsed.require(), entry, look=look, warning=warning)

    @property
    def level_set(self) -> LevelSet:
        return self.entry.chapter.level_set

    @property
    def caption(self) -> str:
        return f"{self.entry.chapter.name} · {self.entry.label}"

    @property
    def path(self) -> Path:
        return self.entry.path

    @property
    def par_is_proved(self) -> bool:
        return self.level_set.is_shipped

    @property
    def teaching(self) -> Teaching:
        is_first = self.entry is self.level_set.entries[0]
        return Teaching(goal=not self.level_set.is_shipped, controls=is_first)

    def reloaded(self, level: Level) -> Self:
        self.entry.forget()  # or the map would show the level as it was
        return super().reloaded(level)

    def surroundings(self, player: Player, is_won: bool) -> Around:
        return surroundings_of(self.entry, player)

    def greeting(self, player: Player) -> str:
        """The pack's intro, on its first level, until that is won."""
        level_set, entry = self.level_set, self.entry
        if level_set.is_shipped or entry is not level_set.entries[0] or player.saves.has(entry.key):
            return ""
        if is_own(player.folders, level_set.root):
            return entry.chapter.intro
        how_to_keep = _("To add this pack to My levels, choose “Keep this pack” in the menu.")
        return sentences(entry.chapter.intro, how_to_keep)

    def menu_buttons(self, routes: Routes) -> Sequence[MenuButton]:
        return [MenuButton("campaign", _("Campaign"), routes.level_map)]

    def after_win(self, attempt: Attempt, player: Player, routes: Routes) -> AfterWin:
        level_set, chapter = self.level_set, self.entry.chapter
        following, label, news = level_set.next_unsolved(self.entry, player), _("To the map"), ""
        if milestones := new_milestones(level_set, player):
            feat, reached = milestones[-1]
            if feat is Feat.OPENED:
                news = _("That opens {chapter}!", chapter=reached.name)
            elif feat is Feat.FINISHED:
                news = _finished(reached, player)
            elif feat is Feat.EBBED:
                news = _("Something is happening on the map.")
            else:
                label = _("Finish")
        elif following:
            onward = level_set.chapters.index(following.chapter) > level_set.chapters.index(chapter)
            label = _("Next chapter") if onward else _("Next level")
            if chapter is [*level_set.open_chapters(player)][-1]:
                news = what_is_needed(level_set, player)
        go_on = partial(self._go_on, player, routes)
        news = sentences(_rebuilding(self.entry, player), news)
        return AfterWin(label, go_on, _praise(attempt), news, self._skipped(following))

    def _go_on(self, player: Player, routes: Routes) -> None:
        following = self.following(player)
        if new_milestones(self.level_set, player):
            routes.sea_map(self.level_set, self.entry)
        elif following:
            routes.play(following)
        else:
            self.show_map(routes)

    def following(self, player: Player) -> Self | None:
        player.saves.refresh()
        entry = self.level_set.next_unsolved(self.entry, player)
        return self.at(entry) if entry else None

    def _skipped(self, following: Entry | None) -> str:
        """Says why a file is left out on the way to the next level, if one is."""
        entries = self.level_set.entries
        end = entries.index(following) if following else 0
        for entry in reversed(entries[entries.index(self.entry) + 1 : end]):
            if entry.is_side == self.entry.is_side and (problems := entry.parsed.problems):
                return _("Skipped {name}: {fault}", name=entry.path.name, fault=problems[0])
        return ""

    def show_map(self, routes: Routes) -> None:
        routes.level_map(self.level_set, self.entry)

    def stored(self) -> JsonObject:
        """A shipped folder is named from `LEVELS`, so that the game can be moved or updated."""
        root = self.level_set.root
        folder = root.resolve().relative_to(LEVELS) if self.level_set.is_shipped else root
        return {"folder": str(folder), "file": self.path.relative_to(root).as_posix()}

    @classmethod
    def restored(cls, level: Level, stored: JsonObject) -> Way | None:
        """The same puzzle, even if its file was renamed. Failing that, a user's file as it is."""
        level_set = LevelSet(LEVELS / stored["folder"])
        path, key = level_set.root / stored["file"], level_key(level)
        named = [entry for entry in level_set.entries if entry.path == path and entry.level]
        if same := next((e for e in (*named, *level_set.entries) if e.key == key), None):
            return cls.at(same)
        if level_set.is_shipped:
            return None
        return cls.at(named[0]) if named else LevelFile.restored(level, {"file": path})


def _rebuilding(entry: Entry, player: Player) -> str:
    """Said while the landmark is still much of a ruin, which is when it needs explaining."""
    if entry.is_side or not 0 < surroundings_of(entry, player)[1] < 0.25:
        return ""
    return _("Each numbered island that you solve rebuilds a piece of the landmark.")


def _finished(chapter: Chapter, player: Player) -> str:
    if all_solved(chapter.entries, player.saves):
        return _("That is all of {chapter}!", chapter=chapter.name)
    return _("That is the whole route through {chapter}!", chapter=chapter.name)


def _praise(attempt: Attempt) -> str:
    """Names the marks that this win puts on the map."""
    if len(attempt.moves) == attempt.level.par != len(attempt.level.hand):
        return _("A flag for par!") if attempt.hinted else _("A star and a flag!")
    return "" if attempt.hinted else _("A star for using no hint!")
