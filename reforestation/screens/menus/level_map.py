"""The levels of a course, a chapter at a time."""

from reforestation.errors import counted
from reforestation.input.events import Device
from reforestation.playthrough.level_set import Entry, LevelSet
from reforestation.playthrough.open_level import OpenLevel, open_entry
from reforestation.screens.base import Game
from reforestation.screens.menus.level_tiles import tile_key, tile_rows
from reforestation.screens.menus.more_levels import more_levels_row
from reforestation.screens.parts.menu import Listing, Row
from reforestation.screens.parts.rows import note, stepper
from reforestation.ui.page import Page

_CHAPTER = "Chapter"


class LevelMap(Listing):
    title = "Levels"
    width = 1120

    def __init__(self, game: Game, level_set: LevelSet, at: OpenLevel | None) -> None:
        super().__init__(game)
        game.saves.refresh()
        self._level_set = level_set
        self._open = list(level_set.open_chapters(game.saves, game.settings.open_all_levels))
        entry = at.entry if at and at.level_set is level_set else None
        entry = entry or level_set.first_unsolved(game.saves, game.settings.open_all_levels)
        self._at = level_set.chapters.index(entry.chapter) if entry else 0
        self.focus = tile_key(entry) if entry else ""

    def tab(self, step: int) -> None:
        if self.game.device is Device.GAMEPAD:
            self._turn(step)
        else:
            super().tab(step)

    def _turn(self, step: int) -> None:
        self._at = (self._at + step) % len(self._level_set.chapters)

    def _play(self, entry: Entry) -> None:
        self.game.trying(lambda: self.game.routes.play(open_entry(self._level_set, entry)))

    def rows(self, page: Page, width: float) -> list[Row]:
        game, chapters = self.game, self._level_set.chapters
        chapter = chapters[self._at]
        info, is_open = chapter.pack.info, chapter in self._open
        if not is_open:
            last = self._open[-1]
            more = counted(last.needed_to_pass - last.solved(game.saves), "more level")
            about = f"Locked. Solve {more} in {last.pack.info.name} to open the next chapter."
        elif len(chapter.entries) <= 48:  # counting means reading every file
            about = f"{chapter.solved(game.saves)} of {len(chapter.entries)} solved. {info.intro}"
        else:
            about = f"{len(chapter.entries)} levels. {info.intro}"
        if is_open and not page.short:
            about += " A tick is solved, and a star is solved without hints."
        self.title = info.name if page.short else "Levels"
        name = f"{self._at + 1}. {info.name}" + f", by {info.author}" * bool(info.author)
        return [
            stepper(page, "", name, self._turn, _CHAPTER),
            note(page, width, about),
            *tile_rows(game, page, width, chapter.entries, self._play if is_open else None),
            more_levels_row(game, page),
        ]
