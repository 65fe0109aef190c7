"""One of the player's own packs: its words, its levels in their order, and its export."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from reforestation.authoring.packing import first_faulty
from reforestation.formats.problems import ParseResult
from reforestation.language import N_, _, sentences
from reforestation.playthrough.level_set import Entry, LevelSet
from reforestation.reasons.files import Remark
from reforestation.screens.menus.level_tiles import tile_rows
from reforestation.screens.menus.pack_verdicts import PackVerdicts
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.detail_rows import text_row, theme_row
from reforestation.screens.parts.level_actions import edit_copy, play_source
from reforestation.screens.parts.menu import Menus
from reforestation.screens.parts.rows import (
    Choice,
    Row,
    buttons,
    heading_with,
    name_label,
    name_over,
    note,
    symbol_button,
)
from reforestation.screens.parts.waiting import Waiting
from reforestation.storage import own_levels, own_packs, zipping
from reforestation.storage.packs import pack_at
from reforestation.ui.boxes import column, row
from reforestation.ui.page import Page
from reforestation.ui.widgets import GAP

_SECONDS_A_LEVEL = 20.0

_WIDTH_FOR_VERDICT = 480  # in less, it goes under the level's buttons


@dataclass
class PackMenu:
    """It opens its own menu. `on_change` hears of each change to the files."""

    _context: Context
    _on_change: Callable[[], object]
    _folder: Path

    def __post_init__(self) -> None:
        self._menus, self._notices = self._context.menus, self._context.notices
        self._folders, self._saves = self._context.player.folders, self._context.player.saves
        self._verdicts = PackVerdicts(self._context.machine)
        self._before_sorting: list[str] = []
        self._read()
        self._menu = self._menus.open(lambda page: self._set.name, self._rows, 640, self._verdicts)

    def _read(self) -> None:
        self._set = LevelSet(self._folder)
        self._pack = pack_at(self._folder)
        self._entries = [entry for entry in self._set.entries if entry.path.parent == self._folder]
        if not self._pack.is_zipped:
            self._verdicts.consider(self._entries)

    def _do(self, act: Callable[..., object], *arguments: object) -> None:
        self._notices.trying(act, *arguments)
        self._before_sorting = []
        self._read()
        self._on_change()

    def _write(self, key: str, value: object) -> None:
        if own_packs.change_pack(self._folder, **{key: value}):
            self._notices.tell(str(Remark.COMMENTS_MOVED()), lasting=True)

    def _rows(self, page: Page, width: float) -> list[Row]:
        info, has_levels = self._pack.info, bool(self._set.entries)
        play = partial(play_source, self._context, str(self._folder)) if has_levels else None
        export = self._export if has_levels else None
        first = Choice("play", _("Play"), play, primary=has_levels)
        top = buttons(page, first, Choice("export", _("Export"), export))
        delete = buttons(page, Choice("delete", _("Delete the pack"), self._ask_to_delete))
        if self._pack.is_zipped:
            zipped = _("This pack is a zip. To change it, unpack it in your levels folder.")
            whole = self._folder.suffix.lower() == ".zip"
            return [top, note(page, width, zipped), *([delete] if whole else [])]

        def words(key: str) -> Row:
            done = partial(self._do, self._write, key)
            return text_row(page, width, self._menus, key, getattr(info, key), done)

        new = partial(edit_copy, self._context, own_levels.starter(), self._folder)
        return [
            top,
            heading_with(page, width, _("Levels, in the order of play"), self._sorting()),
            *(self._level_row(page, width, entry) for entry in self._entries),
            buttons(
                page,
                Choice("add", _("Add levels"), self._offer_levels),
                Choice("new", _("New level"), new),
            ),
            *map(words, ("name", "author", "intro")),
            theme_row(page, info.theme, partial(self._do, self._write, "theme")),
            delete,
        ]

    def _level_row(self, page: Page, width: float, entry: Entry) -> Row:
        peers = entry.chapter.side if entry.is_side else entry.chapter.route
        tools = (
            ("up", None if entry is peers[0] else partial(self._shift, entry, -1)),
            ("down", None if entry is peers[-1] else partial(self._shift, entry, 1)),
            ("edit", partial(self._context.routes.edit, entry.path)),
            ("close", partial(self._do, own_packs.move_level, entry.path, self._folders.levels)),
        )
        boxes = (symbol_button(page, f"{tool[0]} {entry.path.name}", *tool) for tool in tools)
        verdict = self._verdicts.in_words(entry)
        if width >= _WIDTH_FOR_VERDICT:
            return row(name_over(page, entry.title, verdict), *boxes, gap=GAP / 2)
        named = row(name_label(page, entry.title), *boxes, gap=GAP / 2)
        return column(named, note(page, width, verdict, page.palette.soft_ink))

    def _sorting(self) -> Choice:
        if self._before_sorting:
            return Choice("sort", _("Undo the sort"), partial(self._put_in, self._before_sorting))
        can_sort = self._verdicts.are_all_in and len(self._entries) > 1
        return Choice("sort", _("Easiest first"), self._sort if can_sort else None)

    def _sort(self) -> None:
        self._read()
        before = [entry.path.name for entry in self._entries]
        rising = sorted(self._verdicts.easiest_first(self._entries), key=lambda e: e.is_side)
        after = [entry.path.name for entry in rising]
        if after == before:
            self._notices.tell(_("By their ratings, they are in that order already."))
        else:
            self._put_in(after)
            self._before_sorting = before

    def _put_in(self, names: list[str]) -> None:
        """Subfolders and the names of missing files stay in the order, after these."""
        others = [name for name in self._pack.info.order if name not in names]
        self._do(self._write, "order", [*names, *others, *self._pack.info.missing])

    def _shift(self, entry: Entry, by: int) -> None:
        self._read()  # its author may have changed the order in a text editor since
        names = [other.path.name for other in self._entries]
        if entry.path.name in names:
            at = names.index(entry.path.name)
            names.insert(max(at + by, 0), names.pop(at))
        self._put_in(names)
        self._menu.rows.focus_on(f"{'up' if by < 0 else 'down'} {entry.path.name}")

    def _offer_levels(self) -> None:
        def loose() -> list[Entry]:
            mine = LevelSet(self._folders.levels)
            return [entry for entry in mine.entries if entry.path.parent == mine.root]

        def add(entry: Entry) -> None:
            self._do(own_packs.move_level, entry.path, self._folder)
            entries[:] = loose()
            if not entries:
                self._menus.close()

        def rows(page: Page, width: float) -> list[Row]:
            some = _("Choose each level that should move into the pack.")
            words = some if entries else _("All your levels are in packs already.")
            return [note(page, width, words), *tile_rows(page, width, entries, self._saves, add)]

        entries = loose()
        self._menus.open(_("Add levels"), rows, 900)

    def _export(self) -> None:
        job = self._context.machine.start_job(first_faulty, self._folder, _SECONDS_A_LEVEL)
        words = _("The solver is checking each level.")
        Waiting(self._menus, _("Export"), words, job, self._checked)

    def _checked(self, faulty: ParseResult | None) -> None:
        if not faulty:
            self._notices.trying(self._write_zip)
            return
        path = Path(faulty.source)
        answers = [Choice("close", _("Close"), None, primary=True)]
        if faulty.level or faulty.readings:
            answers.append(Choice("edit", _("Edit"), partial(self._context.routes.edit, path)))
        self._menus.ask(_("It cannot be sent yet"), f"{path.name}: {faulty.problems[0]}", *answers)

    def _write_zip(self) -> None:
        pack = zipping.whole_pack(self._folder)
        name = zipping.file_name_of(self._folder, self._set.name)
        path = zipping.write_zip(self._folders.exported / name, pack.data)
        words = _("Send {name} to a friend, who drops it on the game's window.", name=path.name)
        words = sentences(words, pack.notice)
        show = partial(show_folder, self._context, path.parent, N_("It is in {folder}"))
        answers = Choice("folder", _("Open folder"), show, True), Choice("close", _("Close"), None)
        self._menus.ask(_("Exported"), words, *answers)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self._menus.close()
            self._do(own_levels.delete, self._folders, self._folder)

        ask_to_delete(self._menus, _("Delete this pack and its levels?"), self._folder, delete)


def show_folder(context: Context, folder: Path, otherwise: str) -> None:
    # The Python of Microsoft's Store keeps it elsewhere than other programs would look.
    if not context.machine.show_folder(real := folder.resolve()):
        context.notices.tell(_(otherwise, folder=real))


def ask_to_delete(menus: Menus, title: str, path: Path, delete: Callable[[], object]) -> None:
    words = _("{name} will be moved to deleted-levels, beside your levels folder.", name=path.name)
    keep = Choice("keep", _("Keep it"), None, primary=True)
    menus.ask(title, words, keep, Choice("delete", _("Delete"), delete))
