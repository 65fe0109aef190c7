"""The player's own levels and packs."""

import contextlib
from collections.abc import Callable
from functools import partial

from reforestation.playthrough.level_set import Entry, LevelSet
from reforestation.playthrough.open_level import open_entry
from reforestation.screens.base import Game
from reforestation.screens.menus.level_tiles import tile_rows
from reforestation.screens.parts.menu import Listing, Row
from reforestation.screens.parts.question import Question
from reforestation.screens.parts.rows import Choice, buttons, heading, note
from reforestation.screens.parts.text_entry import TextEntry
from reforestation.storage import own_levels
from reforestation.ui.page import Page

_EMPTY = "Nothing here yet. Make a level, or put level files and folders of them in your folder."


class MyLevels(Listing):
    title = "My levels"
    width = 1120

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        with contextlib.suppress(OSError):
            game.folders.levels.mkdir(parents=True, exist_ok=True)
        self._level_set = LevelSet(game.folders.levels)
        self._built: tuple[Page, list[Row]] | None = None

    def rows(self, page: Page, width: float) -> list[Row]:
        # A thousand levels make many rows, so they are kept from frame to frame.
        if not self._built or self._built[0] != page:
            self._built = page, self._build(page, width)
        return self._built[1]

    def _build(self, page: Page, width: float) -> list[Row]:
        game, level_set = self.game, self._level_set
        rows = [
            buttons(
                page,
                Choice("New level", partial(game.routes.edit_copy, own_levels.STARTER), True),
                Choice("Open folder", self._show_folder),
                Choice("Refresh", self._read_again),
            )
        ]
        for pack in level_set.packs:
            for problem in pack.parsed.problems[:1]:
                fault = f"{pack.folder.name}: {problem}"
                rows.append(note(page, width, fault, page.palette.warning))
        for chapter in level_set.chapters:
            if chapter.pack.folder != level_set.root:
                rows.append(heading(page, chapter.pack.info.name))
            rows += tile_rows(game, page, width, chapter.entries, self._choose)
        return rows if level_set.entries else [*rows, note(page, width, _EMPTY)]

    def _read_again(self) -> None:
        self._level_set, self._built = LevelSet(self._level_set.root), None

    def _show_folder(self) -> None:
        if not self.game.machine.show_folder(self._level_set.root):
            self.game.tell(f"Your levels are in {self._level_set.root}")

    def _change(self, act: Callable[..., object], *arguments: object) -> None:
        self.game.trying(partial(act, *arguments))
        self._read_again()

    def _choose(self, entry: Entry) -> None:
        game, path = self.game, entry.path
        entry.forget()
        delete = Choice("Delete", partial(self._ask_to_delete, entry))
        if not (level := entry.level):
            fault = str(entry.parsed.problems[0])
            game.push(Question(game, path.name, fault, Choice("Close", None, True), delete))
            return

        def play() -> None:
            game.routes.play(open_entry(self._level_set, entry))

        renamed = partial(self._change, own_levels.rename, path)
        question = Question(
            game,
            level.name,
            "",
            Choice("Play", partial(game.trying, play), primary=True),
            Choice("Edit", partial(game.routes.edit, path)),
            Choice("Copy code", partial(game.copy_code, level)),
            Choice("Duplicate", partial(self._change, own_levels.duplicate, path)),
            Choice("Rename", lambda: game.push(TextEntry(game, "Name", level.name, renamed))),
            delete,
        )
        game.push(question)

    def _ask_to_delete(self, entry: Entry) -> None:
        game = self.game
        words = f"{entry.path.name} will be moved to deleted-levels, beside your levels folder."
        delete = Choice(
            "Delete", partial(self._change, own_levels.delete, game.folders, entry.path)
        )
        game.push(
            Question(game, "Delete this level?", words, Choice("Keep it", None, True), delete)
        )
