"""A set of levels, a chapter at a time."""

from reforestation.language import _, ngettext, sentences
from reforestation.playthrough.level_set import Chapter, Entry, LevelSet
from reforestation.playthrough.open_level import OpenLevel, open_entry
from reforestation.screens.base import Layout, Screen
from reforestation.screens.menus.level_tiles import more_levels_row, tile_id, tile_rows
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.rows import Row, note, stepper
from reforestation.screens.routes import Routes
from reforestation.screens.services import Notices
from reforestation.storage.saves import Saves
from reforestation.ui.page import Page

_MOST_COUNTED = 48  # counting the solved levels means reading every file


class LevelMap(Screen):
    def __init__(
        self,
        menus: Menus,
        level_set: LevelSet,
        at: OpenLevel | None,
        saves: Saves,
        all_open: bool,
        notices: Notices,
        routes: Routes,
    ) -> None:
        self._level_set, self._saves, self._notices = level_set, saves, notices
        self._routes = routes
        saves.refresh()
        self._open = list(level_set.open_chapters(saves, all_open))
        entry = at.entry if at and at.level_set is level_set else None
        entry = entry or level_set.first_unsolved(saves, all_open)
        self._at = level_set.chapters.index(entry.chapter) if entry else 0
        self._menu = menus.new(self._rows, 1120, tile_id(entry) if entry else "", self._turn)
        super().__init__(self._menu)

    def _turn(self, step: int) -> None:
        self._at = (self._at + step) % len(self._level_set.chapters)

    def _play(self, entry: Entry) -> None:
        self._notices.trying(lambda: self._routes.play(open_entry(self._level_set, entry)))

    def layout(self, page: Page) -> Layout:
        name = self._level_set.chapters[self._at].pack.info.name
        return self._menu.layout(page, name if page.short else _("Levels"))

    def _rows(self, page: Page, width: float) -> list[Row]:
        chapter = self._level_set.chapters[self._at]
        info, on_press = chapter.pack.info, self._play if chapter in self._open else None
        name = f"{self._at + 1}. {info.name}"
        if info.author:
            name = _("{name}, by {author}", name=name, author=info.author)
        return [
            stepper(page, "chapter", "", name, self._turn),
            note(page, width, self._about(page, chapter) if on_press else self._how_to_open()),
            *tile_rows(page, width, chapter.entries, self._saves, on_press),
            more_levels_row(page, self._routes),
        ]

    def _about(self, page: Page, chapter: Chapter) -> str:
        total = len(chapter.entries)
        if total > _MOST_COUNTED:
            count = ngettext("{count} level.", "{count} levels.", total)
        else:
            count = _(
                "{solved} of {total} solved.", solved=chapter.solved(self._saves), total=total
            )
        marks = "" if page.short else _("A tick is solved, and a star is solved without hints.")
        return sentences(count, chapter.pack.info.intro, marks)

    def _how_to_open(self) -> str:
        last = self._open[-1]
        return ngettext(
            "Locked. Solve {count} more level in {chapter} to open the next chapter.",
            "Locked. Solve {count} more levels in {chapter} to open the next chapter.",
            last.needed_to_pass - last.solved(self._saves),
            chapter=last.pack.info.name,
        )
