"""A set of levels as the player has it: which islands are green, open, and chosen."""

from itertools import filterfalse
from math import inf
from pathlib import Path

from reforestation.language import _
from reforestation.playthrough.level_set import Entry, LevelSet
from reforestation.playthrough.player import Player
from reforestation.playthrough.progress import (
    Feat,
    Milestone,
    board_to_show,
    share_built,
    what_is_needed,
    what_the_tide_needs,
)
from reforestation.playthrough.returning import is_new
from reforestation.rules import Board
from reforestation.scene.map.boat import Boat
from reforestation.scene.map.camera import sea_in_view
from reforestation.scene.map.layout import Archipelago, Region
from reforestation.scene.map.map_scene import CHANGE_SECONDS, MapScene
from reforestation.scene.map.miniatures import IslandLook
from reforestation.scene.map.patterns import Course
from reforestation.scene.map.sprite_cache import SpriteCache
from reforestation.screens.base import Part

_BARE_ROCK = Board.from_rows(["##"])  # stands for a file that cannot be played
_OVERVIEW_SPAN = 1.7  # times that of a whole region
_QUICKLY_COUNTED = 300  # levels


class MapModel(Part):
    """It reads a region's files each step until it has counted all, so no frame waits for them."""

    def __init__(self, level_set: LevelSet, player: Player, sprites: SpriteCache) -> None:
        self.level_set, self._player, self.saves = level_set, player, player.saves
        self.saves.refresh()
        self.retranslate()
        chapters, self.open_chapters = level_set.chapters, len([*level_set.open_chapters(player)])
        courses = [Course(len(c.route), len(c.side), bool(c.low_tide)) for c in chapters]
        tides = filter(None, (chapter.low_tide for chapter in chapters))
        hidden = [level_set.entries.index(e) for e in tides if level_set.is_hidden(e, player)]
        self.archipelago = Archipelago(courses, hidden)
        themes = [chapter.pack.look.theme_for() for chapter in chapters]
        self.scene = MapScene(self.archipelago, themes, self._look_of, self._built, sprites)
        self.scene.misted.update(range(self.open_chapters, len(chapters)))
        if Milestone(Feat.PERFECTED, chapters[-1]).name in self.saves.journal:
            self.scene.rainbow = -CHANGE_SECONDS
        self.chosen = 0
        self._solved: dict[Region, int] = {}

    def retranslate(self) -> None:
        self.what_is_needed = what_is_needed(self.level_set, self._player)

    def _look_of(self, island: int) -> IslandLook:
        entry = self.level_set.entries[island]
        board = board_to_show(entry.level, entry.key, self.saves) if entry.level else _BARE_ROCK
        theme = entry.chapter.pack.look.theme_for(entry.level)
        return IslandLook(board, theme, self.saves.has(entry.key), self.archipelago.size(island))

    def _built(self, region: Region) -> float:
        chapter = self.level_set.chapters[region.chapter]
        entries = [self.level_set.entries[island] for island in region.islands]
        return share_built(chapter, [e for e in entries if not e.is_side] or entries, self.saves)

    def entries_of(self, region: Region) -> list[Entry]:
        return [self.level_set.entries[island] for island in self.archipelago.shown_in(region)]

    def count_of(self, region: Region) -> int:
        return len(self.archipelago.shown_in(region))

    def has_new(self, region: Region) -> bool:
        entries = self.entries_of(region) if self.level_set.is_campaign else ()
        return any(is_new(entry, self.saves) for entry in entries)

    def what_the_tide_needs(self, region: Region) -> str:
        return what_the_tide_needs(self.level_set.chapters[region.chapter], self._player)

    def let_tide_out(self, region: Region) -> None:
        entries = self.level_set.entries
        if region.tide is not None and (level := entries[region.tide].level):
            joined = self.level_set.islands_of(entries[region.tide])
            tiles = {entries.index(e): level.islands[e.parsed.require().name] for e in joined}
            self.scene.ebb(region.tide, tiles)

    def is_open(self, region: Region) -> bool:
        return region.chapter < self.open_chapters

    def name_of(self, region: Region) -> str:
        chapter, entries = self.level_set.chapters[region.chapter], self.entries_of(region)
        name, first, last = chapter.name, entries[0].label, entries[-1].label
        if len(region.islands) == len(chapter.entries):
            return name
        return _("{name}, {first} to {last}", name=name, first=first, last=last)

    def solved_in(self, region: Region) -> int:
        if region not in self._solved:
            self._solved[region] = sum(self.saves.has(e.key) for e in self.entries_of(region))
            if self.total_solved is not None:
                regions = self.archipelago.regions
                self.scene.green_the_mainland([self._solved[r] / self.count_of(r) for r in regions])
        return self._solved[region]

    def is_counted(self, region: Region) -> bool:
        return region in self._solved

    @property
    def total_solved(self) -> int | None:
        """It is None until every region has been counted."""
        counted = len(self._solved) == len(self.archipelago.regions)
        return sum(self._solved.values()) if counted else None

    @property
    def in_overview(self) -> bool:
        """Whether the view is so far out that regions are named and chosen, and not islands."""
        camera, regions = self.scene.camera, self.archipelago.regions
        whole_region = camera.fitting(regions[0].plot).span
        return len(regions) > 1 and camera.goal.span > whole_region * _OVERVIEW_SPAN

    def begin_at(self, island: int) -> None:
        self.chosen, self.scene.boat = island, Boat(self.archipelago, island)
        self.show(self.archipelago.region_of[island])
        self.scene.camera.arrive()

    def arrive_from(self, left: Entry | None) -> None:
        """Begins at the level that was left, and sails on to the next unsolved one."""
        left = None if left and self.level_set.is_hidden(left, self._player) else left
        entries, onward = self.level_set.entries, left
        if not left or self.saves.has(left.key):
            onward = self.level_set.next_unsolved(left, self._player)
        self.begin_at(entries.index(left or onward or entries[0]))
        if len(entries) <= _QUICKLY_COUNTED:
            for region in self.archipelago.regions:
                self.solved_in(region)
        self.choose(entries.index(onward) if onward else self.chosen)

    def choose(self, island: int) -> None:
        """The boat does not sail into mist, nor to a low tide that has yet to be seen."""
        self.chosen = island
        if self.is_open(self.archipelago.region_of[island]) and self.scene.tides.is_settled(island):
            self.scene.boat.sail_to(island)

    def choose_in(self, region: Region) -> None:
        if self.chosen not in region.islands:
            entries = zip(self.archipelago.shown_in(region), self.entries_of(region), strict=True)
            unsolved = (at for at, e in entries if e.level and not self.saves.has(e.key))
            self.choose(next(unsolved, region.islands[0]))

    def show(self, region: Region) -> None:
        self.scene.camera.frame(region.plot)

    def island_in_view(self, path: Path | None) -> int | None:
        """That file's island, if it is in view."""
        islands = self.archipelago.within(sea_in_view(self.scene.camera.camera))
        same = (island for island in islands if self.level_set.entries[island].path == path)
        return next(same, None)

    def regions_of(self, milestone: Milestone) -> list[Region]:
        chapter = self.level_set.chapters.index(milestone.chapter)
        return [region for region in self.archipelago.regions if region.chapter == chapter]

    def update(self, seconds: float) -> bool:
        changing, scene = not self.wake_in, self.scene
        if changing:
            scene.update(seconds)
            if self._player.settings.current.reduced_motion:
                scene.finish()
            if region := next(filterfalse(self.is_counted, self.archipelago.regions), None):
                self.solved_in(region)
        return changing

    @property
    def wake_in(self) -> float:
        return 0.0 if self.scene.changing or self.total_solved is None else inf
