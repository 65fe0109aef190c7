"""The player's own levels and packs."""

import contextlib
from collections.abc import Callable
from functools import lru_cache, partial

from reforestation.language import N_, _
from reforestation.playthrough.level_set import Entry, LevelSet
from reforestation.playthrough.open_level import open_entry
from reforestation.screens.machine import Desktop
from reforestation.screens.menus.level_tiles import tile_rows
from reforestation.screens.parts.menu import Menus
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


def open_my_levels(
    menus: Menus, folders: Folders, saves: Saves, notices: Notices, desktop: Desktop, routes: Routes
) -> None:
    with contextlib.suppress(OSError):
        folders.levels.mkdir(parents=True, exist_ok=True)
    level_set = LevelSet(folders.levels)

    @lru_cache(maxsize=1)  # a thousand levels make many rows
    def rows(page: Page, width: float) -> list[Row]:
        new = partial(routes.edit_copy, own_levels.STARTER)
        listed = [
            buttons(
                page,
                Choice("new", _("New level"), new, primary=True),
                Choice("folder", _("Open folder"), show_folder),
                Choice("refresh", _("Refresh"), read_again),
            )
        ]
        for pack in level_set.packs:
            for problem in pack.parsed.problems[:1]:
                fault = f"{pack.folder.name}: {problem}"
                listed.append(note(page, width, fault, page.palette.warning))
        for chapter in level_set.chapters:
            if chapter.pack.folder != level_set.root:
                listed.append(heading(page, chapter.pack.info.name))
            listed += tile_rows(page, width, chapter.entries, saves, choose)
        return listed if level_set.entries else [*listed, note(page, width, _(_EMPTY))]

    def read_again() -> None:
        nonlocal level_set
        level_set = LevelSet(folders.levels)
        rows.cache_clear()

    def show_folder() -> None:
        # The Python of Microsoft's Store keeps it elsewhere than other programs would look.
        if not desktop.show_folder(real := folders.levels.resolve()):
            notices.tell(_("Your levels are in {folder}", folder=real))

    def change(act: Callable[..., object], *arguments: object) -> None:
        notices.trying(partial(act, *arguments))
        read_again()

    def choose(entry: Entry) -> None:
        path = entry.path
        entry.forget()
        delete = Choice("delete", _("Delete"), partial(ask_to_delete, entry))
        if not (level := entry.level):
            close = Choice("close", _("Close"), None, primary=True)
            menus.ask(path.name, str(entry.parsed.problems[0]), close, delete)
            return

        def play() -> None:
            notices.trying(lambda: routes.play(open_entry(level_set, entry)))

        renamed = partial(change, own_levels.rename, path)
        answers = (
            Choice("play", _("Play"), play, primary=True),
            Choice("edit", _("Edit"), partial(routes.edit, path)),
            Choice("copy", _("Copy code"), partial(routes.copy_code, level)),
            Choice("duplicate", _("Duplicate"), partial(change, own_levels.duplicate, path)),
            Choice(
                "rename", _("Rename"), partial(TextEntry, menus, _("Name"), level.name, renamed)
            ),
        )
        menus.ask(level.name, "", *answers, delete)

    def ask_to_delete(entry: Entry) -> None:
        name = entry.path.name
        words = _("{name} will be moved to deleted-levels, beside your levels folder.", name=name)
        delete = partial(change, own_levels.delete, folders, entry.path)
        answers = Choice("keep", _("Keep it"), None, True), Choice("delete", _("Delete"), delete)
        menus.ask(_("Delete this level?"), words, *answers)

    menus.open(_("My levels"), rows, 1120)
