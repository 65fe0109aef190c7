"""The player's own levels and packs."""

import contextlib
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

from reforestation.language import N_, _
from reforestation.playthrough.level_set import Entry, LevelSet
from reforestation.reasons.files import Remark
from reforestation.screens.menus.level_tiles import tile_rows
from reforestation.screens.menus.pack_menu import PackMenu, ask_to_delete, show_folder
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.level_actions import copy_code, edit_copy, play_entry
from reforestation.screens.parts.menu import Menu
from reforestation.screens.parts.rows import Choice, Row, button_rows, heading_with, note
from reforestation.screens.parts.text_entry import TextEntry
from reforestation.storage import own_levels, own_packs
from reforestation.storage.packs import Pack, with_pack_details
from reforestation.ui.page import Page

_EMPTY = N_("Nothing here yet. Make a level, or put level files and packs in your folder.")


def open_my_levels(context: Context, showing: Path | None) -> Menu:
    menus, notices, routes = context.menus, context.notices, context.routes
    folders, saves = context.player.folders, context.player.saves
    with contextlib.suppress(OSError):
        folders.levels.mkdir(parents=True, exist_ok=True)
    level_set = LevelSet(folders.levels)

    @lru_cache(maxsize=1)  # a thousand levels make many rows
    def rows(page: Page, width: float) -> list[Row]:
        new = partial(edit_copy, context, own_levels.starter())
        ask_name = partial(TextEntry, menus, _("Pack's name"), "", new_pack)
        show = partial(show_folder, context, folders.levels, N_("Your levels are in {folder}"))
        top = (
            Choice("new", _("New level"), new, primary=True),
            Choice("new pack", _("New pack"), ask_name),
            Choice("folder", _("Open folder"), show),
            Choice("refresh", _("Refresh"), read_again),
        )
        listed = button_rows(page, width, *top)
        entries = {chapter.pack.folder: chapter.entries for chapter in level_set.chapters}
        for pack in level_set.packs:
            if pack.folder != level_set.root:
                listed.append(pack_heading(page, width, pack))
            for problem in (pack.parsed.problems or pack.parsed.warnings)[:1]:
                fault = f"{pack.folder.name}: {problem}"
                listed.append(note(page, width, fault, page.palette.warning))
            listed += tile_rows(page, width, entries.get(pack.folder, ()), saves, choose)
        return listed if level_set.packs else [*listed, note(page, width, _(_EMPTY))]

    def pack_heading(page: Page, width: float, pack: Pack) -> Row:
        label = _("Play or send") if pack.is_zipped else _("Arrange and export")
        choice = Choice(f"pack {pack.folder}", label, partial(open_pack, pack.folder))
        return heading_with(page, width, pack.info.name, choice)

    def open_pack(folder: Path) -> None:
        PackMenu(context, read_again, folder)

    def new_pack(name: str) -> None:
        change(lambda: open_pack(own_packs.new_pack(folders, name or _("My pack"))))

    def rename(path: Path, title: str) -> None:
        if title and own_levels.rename(path, title):
            notices.tell(str(Remark.COMMENTS_MOVED()), lasting=True)

    def read_again() -> None:
        nonlocal level_set
        level_set = LevelSet(folders.levels)
        rows.cache_clear()

    def change(act: Callable[..., object], *arguments: object) -> None:
        notices.trying(act, *arguments)
        read_again()

    def choose(entry: Entry) -> None:
        path, zipped = entry.path, entry.chapter.pack.is_zipped
        entry.forget()
        remove = partial(change, own_packs.delete_level, folders, path)
        ask = partial(ask_to_delete, menus, _("Delete this level?"), path, remove)
        delete = [] if zipped else [Choice("delete", _("Delete"), ask)]
        edit = Choice("edit", _("Edit"), partial(routes.edit, path))
        if not (level := entry.level):
            close = Choice("close", _("Close"), None, primary=True)
            mend = [edit] if entry.parsed.can_be_edited else []
            menus.ask(entry.name, str(entry.parsed.problems[0]), close, *mend, *delete)
            return
        renamed, alone = partial(change, rename, path), with_pack_details(level, path)
        ask_name = partial(TextEntry, menus, _("Name"), level.name, renamed, select=True)
        answers = [
            Choice("play", _("Play"), partial(play_entry, context, entry), primary=True),
            Choice("edit", _("Edit a copy"), partial(edit_copy, context, alone))
            if zipped
            else edit,
            Choice("copy", _("Copy code"), partial(copy_code, context, alone)),
        ]
        if not zipped:
            duplicate = partial(change, own_levels.duplicate, path)
            answers.append(Choice("duplicate", _("Duplicate"), duplicate))
            answers.append(Choice("rename", _("Rename"), ask_name))
        menus.ask(level.name, entry.parsed.first_warning, *answers, *delete)

    menu = menus.open(_("My levels"), rows, 1120)
    if showing:
        open_pack(showing)
    return menu
