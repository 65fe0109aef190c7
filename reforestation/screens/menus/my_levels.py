"""The player's own levels and packs."""

import contextlib
from collections.abc import Callable
from functools import lru_cache, partial

from reforestation.language import N_, _
from reforestation.playthrough.level_set import Entry, LevelSet
from reforestation.playthrough.open_level import open_entry
from reforestation.screens.base import Layout, Screen
from reforestation.screens.machine import Desktop
from reforestation.screens.menus.level_tiles import tile_rows
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.question import Question
from reforestation.screens.parts.rows import Choice, Row, buttons, heading, note
from reforestation.screens.parts.text_entry import TextEntry
from reforestation.screens.routes import Routes
from reforestation.screens.services import Notices
from reforestation.storage import own_levels
from reforestation.storage.folders import Folders
from reforestation.storage.saves import Saves
from reforestation.ui.page import Page

_EMPTY = N_(
    "Nothing here yet. Make a level, or put level files and folders of them in your folder."
)


class MyLevels(Screen):
    def __init__(
        self,
        menus: Menus,
        folders: Folders,
        saves: Saves,
        notices: Notices,
        desktop: Desktop,
        routes: Routes,
    ) -> None:
        self._menus, self._folders, self._saves = menus, folders, saves
        self._notices, self._desktop, self._routes = notices, desktop, routes
        with contextlib.suppress(OSError):
            folders.levels.mkdir(parents=True, exist_ok=True)
        self._level_set = LevelSet(folders.levels)
        # A thousand levels make many rows, so they are kept from frame to frame.
        self._kept_rows = lru_cache(maxsize=1)(self._rows)
        self._menu = menus.new(self._kept_rows, 1120)
        super().__init__(self._menu)

    def layout(self, page: Page) -> Layout:
        return self._menu.layout(page, _("My levels"))

    def _rows(self, page: Page, width: float) -> list[Row]:
        level_set, new = self._level_set, partial(self._routes.edit_copy, own_levels.STARTER)
        rows = [
            buttons(
                page,
                Choice("new", _("New level"), new, primary=True),
                Choice("folder", _("Open folder"), self._show_folder),
                Choice("refresh", _("Refresh"), self._read_again),
            )
        ]
        for pack in level_set.packs:
            for problem in pack.parsed.problems[:1]:
                fault = f"{pack.folder.name}: {problem}"
                rows.append(note(page, width, fault, page.palette.warning))
        for chapter in level_set.chapters:
            if chapter.pack.folder != level_set.root:
                rows.append(heading(page, chapter.pack.info.name))
            rows += tile_rows(page, width, chapter.entries, self._saves, self._choose)
        return rows if level_set.entries else [*rows, note(page, width, _(_EMPTY))]

    def _read_again(self) -> None:
        self._level_set = LevelSet(self._folders.levels)
        self._kept_rows.cache_clear()

    def _show_folder(self) -> None:
        if not self._desktop.show_folder(self._folders.levels):
            self._notices.tell(_("Your levels are in {folder}", folder=self._folders.levels))

    def _change(self, act: Callable[..., object], *arguments: object) -> None:
        self._notices.trying(partial(act, *arguments))
        self._read_again()

    def _choose(self, entry: Entry) -> None:
        menus, routes, path = self._menus, self._routes, entry.path
        entry.forget()
        delete = Choice("delete", _("Delete"), partial(self._ask_to_delete, entry))
        if not (level := entry.level):
            close = Choice("close", _("Close"), None, primary=True)
            menus.open(Question(menus, path.name, str(entry.parsed.problems[0]), close, delete))
            return

        def play() -> None:
            self._notices.trying(lambda: routes.play(open_entry(self._level_set, entry)))

        def rename() -> None:
            renamed = partial(self._change, own_levels.rename, path)
            menus.open(TextEntry(menus, _("Name"), level.name, renamed))

        answers = (
            Choice("play", _("Play"), play, primary=True),
            Choice("edit", _("Edit"), partial(routes.edit, path)),
            Choice("copy", _("Copy code"), partial(routes.copy_code, level)),
            Choice("duplicate", _("Duplicate"), partial(self._change, own_levels.duplicate, path)),
            Choice("rename", _("Rename"), rename),
        )
        menus.open(Question(menus, level.name, "", *answers, delete))

    def _ask_to_delete(self, entry: Entry) -> None:
        menus, name = self._menus, entry.path.name
        words = _("{name} will be moved to deleted-levels, beside your levels folder.", name=name)
        delete = partial(self._change, own_levels.delete, self._folders, entry.path)
        answers = Choice("keep", _("Keep it"), None, True), Choice("delete", _("Delete"), delete)
        menus.open(Question(menus, _("Delete this level?"), words, *answers))
