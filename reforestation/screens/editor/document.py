"""The level in the editor, with its verdict, and the questions that guard its file."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from reforestation.errors import log, printable
from reforestation.formats.problems import Reading
from reforestation.language import N_, _, sentences
from reforestation.reasons import BadText
from reforestation.reasons.files import KeyFault, Remark
from reforestation.rules import MAX_CARDS, MAX_SIDE, Board, Cell, Level, has_tile
from reforestation.rules.moves import parse_moves
from reforestation.screens.base import Part
from reforestation.screens.editor.tile_grid import Place, TileGrid
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.level_actions import copy_code
from reforestation.screens.parts.menu import Menu
from reforestation.screens.parts.rows import Choice
from reforestation.screens.parts.verdicts import LiveVerdict
from reforestation.solver.checking import where_the_line_went
from reforestation.storage.draft import Draft
from reforestation.storage.packs import with_pack_details

_ABOUT_GAPS = {
    Reading.GAPS_ARE_SEA: N_("They are sea, as shown"),
    Reading.GAPS_ARE_NOTHING: N_("They are nothing: close them"),
}


class Document(Part):
    def __init__(self, context: Context, draft: Draft) -> None:
        self.draft, self._context = draft, context
        self._menus, self._notices = context.menus, context.notices
        self.verdict = LiveVerdict(context.machine, draft.level)
        self.on_change: Callable[[Level], object] = lambda level: None
        self.fault = ""  # what is wrong with the file, until it is mended
        self._saved_before_verdict = False
        self._save_first: Menu | None = None
        self._places: dict[object, Place] = {}  # for each board in the history
        self._place = Place()
        self._remember_place()
        if draft.warning:
            self._notices.tell(draft.warning, lasting=True)
        if draft.recovered:
            back = _("Your unsaved work is back. Undo returns to the saved level.")
            self._notices.tell(back, lasting=True)
        log.info("loaded %s", printable(draft.level.name))

    @property
    def level(self) -> Level:
        return self.verdict.filled_in(self.draft.level)

    @property
    def corner(self) -> Cell:
        """Where a1 lies on the grid."""
        return self._place.corner

    @property
    def locked(self) -> frozenset[Cell]:
        """The board's own cells that a search must leave."""
        (left, top), board = self.corner, Board.from_rows(self.draft.level.board)
        cells = (Cell(x - left, y - top) for x, y in self._place.locks)
        return frozenset(cell for cell in cells if cell in board)

    @property
    def grid(self) -> TileGrid:
        return TileGrid.of(self.draft.level, self._place)

    def draw(self, grid: TileGrid, same_stroke: bool = False) -> bool:
        """False if it is refused."""
        if not grid.fits:
            self._notices.tell(_("A board is at most {side} by {side}.", side=MAX_SIDE))
        elif self._accepts(level := grid.on(self.draft.level)):
            if level != self.draft.level:
                self._places[level.board, level.heights] = grid.place
                self.change(level, same_stroke)
            else:
                self._lock(grid.place.locks)
            return True
        return False

    def _lock(self, locks: frozenset[Cell]) -> None:
        level, self._place = self.draft.level, self._place._replace(locks=locks)
        self._places[level.board, level.heights] = self._place

    def _remember_place(self) -> None:
        level = self.draft.level
        self._place = self._places.setdefault((level.board, level.heights), self._place)

    def _accepts(self, level: Level) -> bool:
        """If not, the author is told why."""
        if not has_tile(level.board):
            self._notices.tell(_("A board needs at least one tile. Paint another one first."))
        return has_tile(level.board)

    def change(self, level: Level, same_stroke: bool = False) -> None:
        if level != self.draft.level and self._accepts(level):
            self.draft.change(level, same_stroke)
            self._changed()

    def intend(self, typed: str) -> bool:
        """False if it is refused."""
        try:
            line = tuple(parse_moves(typed.replace(",", " "))) if typed else None
        except BadText as error:
            self._notices.tell(_("That is not a line of moves: {why}.", why=error.reason))
            return False
        if line and len(line) > MAX_CARDS:
            self._notices.tell(str(KeyFault.FAR_TOO_LONG(key="intended")))
            return False
        self.change(replace(self.draft.level, intended=line))
        return True

    def copy_code(self) -> None:
        level = with_pack_details(self.level, self.draft.path)
        copy_code(self._context, level, par_is_proved=self.verdict.solved is not None)

    def step(self, steps: int) -> None:
        self.draft.step(steps)
        self._changed()

    def _changed(self) -> None:
        self._remember_place()
        self.verdict.consider(self.draft.level)
        self.on_change(self.draft.level)

    def update(self, seconds: float) -> bool:
        draft = self.draft
        if reloaded := draft.watcher.changed(seconds):
            self._take_file()
        if judged := self.verdict.arrived(seconds):
            if self._saved_before_verdict and not draft.unsaved and not draft.changed_on_disk:
                self.write()
            self._saved_before_verdict = False
        return reloaded or judged

    @property
    def wake_in(self) -> float:
        return min(self.verdict.wake_in, self.draft.watcher.wake_in)

    def close(self) -> None:
        self.verdict.stop()
        self.draft.close()
        self.on_change = lambda level: None

    def _take_file(self, over_unsaved: bool = False) -> None:
        self._saved_before_verdict = False
        self.fault = self.draft.take_file(over_unsaved)
        if not self.fault:
            self._notices.tell(self.draft.warning)
            self._changed()
            log.info("loaded %s", printable(self.draft.level.name))

    def ask_about_gaps(self) -> Menu | None:
        """If the file has any, and the author has not yet begun to mend it."""

        def take(level: Level) -> None:
            self.change(level)
            self.save()

        answers = [
            Choice(reading.name.lower(), _(_ABOUT_GAPS[reading]), partial(take, level))
            for reading, level in self.draft.readings.items()
            if reading in _ABOUT_GAPS
        ]
        if self.draft.recovered or not answers:
            return None
        self._notices.tell("")
        words = _(
            "The rows of {name} have gaps. Your answer is saved as a new file, and that one stays"
            " as it is.",
            name=self.draft.path.name,
        )
        return self._menus.ask(_("Are the gaps sea?"), words, *answers)

    def save(self, then: Callable[[], object] | None = None) -> None:
        if not self.draft.changed_on_disk:
            self.write(then)
            return
        name = self.draft.path.name
        self._menus.ask(
            _("The file has changed"),
            sentences(
                _("{name} was changed by something else since you opened it.", name=name),
                _("If you save over it, a copy goes to deleted-levels."),
            ),
            Choice("cancel", _("Cancel"), None, primary=True),
            Choice("save", _("Save over it"), partial(self.write, then)),
            Choice("load", _("Load it (undo brings mine back)"), partial(self._take_file, True)),
        )

    def write(self, then: Callable[[], object] | None = None, path: Path | None = None) -> None:
        """With no question asked. Given a `path`, that is the level's file from now on."""
        moved = str(Remark.COMMENTS_MOVED()) if self.draft.has_comments else ""
        line = str(where_the_line_went(self.draft.level, self.level) or "")
        if self._notices.trying(self.draft.save, self.level, path):
            self.fault, self._saved_before_verdict = "", self.verdict.appraisal is None
            saved = _("Saved as {name}.", name=self.draft.path.name)
            self._notices.tell(sentences(saved, moved, line), lasting=bool(moved or line))
            log.info("saved %s", printable(self.draft.path.name))
            if then:
                then()

    def ask_to_leave(self, then: Callable[[], object]) -> None:
        def discard() -> None:
            self.draft.discard()
            then()
            self._changed()  # leaving may have failed

        if not self.draft.unsaved:
            then()
        elif not self._menus.is_on_top(self._save_first):
            self._save_first = self._menus.ask(
                _("Save your changes?"),
                self.draft.level.name,
                Choice("save", _("Save"), partial(self.save, then), primary=True),
                Choice("discard", _("Leave without saving"), discard),
                Choice("cancel", _("Keep editing"), None),
            )
