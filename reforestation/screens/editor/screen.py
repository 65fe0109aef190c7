"""The editor's main screen: paint the board, and see the verdict."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from reforestation.frame import NO_OVERLAY, Overlay
from reforestation.input.actions import Action
from reforestation.language import _, sentences
from reforestation.playthrough.ways.from_editor import FromEditor
from reforestation.reasons import BadText
from reforestation.rules import Cell, Level
from reforestation.rules.game import as_written
from reforestation.rules.moves import Moves
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.markings import Markings
from reforestation.screens.base import Layout, Screen
from reforestation.screens.editor.document import Document
from reforestation.screens.editor.edits import BRUSHES
from reforestation.screens.editor.menu import Acts, open_editor_menu
from reforestation.screens.editor.painting import Painting
from reforestation.screens.editor.report import open_report
from reforestation.screens.editor.save_as import ask_to_save_as
from reforestation.screens.editor.search_options import SearchOptions, open_search_options
from reforestation.screens.editor.search_screen import Errands, SearchScreen
from reforestation.screens.editor.searching import Searching
from reforestation.screens.editor.solutions import SolutionsScreen
from reforestation.screens.editor.tightening import offer_edits
from reforestation.screens.editor.tile_grid import mirror, quarter_turn
from reforestation.screens.editor.toolbox import Toolbox
from reforestation.screens.parts.board_labels import BoardNotes
from reforestation.screens.parts.board_view import BoardView
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.level_actions import paste
from reforestation.screens.parts.shortcuts import ActionTable, Shortcuts
from reforestation.screens.parts.verdicts import longest_details
from reforestation.solver.checking import line_to_keep, with_line_in_notes
from reforestation.storage.draft import Draft
from reforestation.storage.packs import look_of_folder
from reforestation.ui.hud import Hud, has_side_columns
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page
from reforestation.words.levels import authors_words, hand_in_words

_WIDE, _TALL = 620, 660  # in less, the longer words do not fit
_NEAR = 6  # tiles that the best attempt may leave, and still be worth mending tile by tile


class EditorScreen(Screen):
    name = "editor"
    scene: BoardScene

    def __init__(self, context: Context, draft: Draft) -> None:
        inputs, routes = context.inputs, context.routes
        document = Document(context, draft)
        self.document, self._context = document, context
        self._look = look_of_folder(document.draft.path.parent)
        level = document.draft.level
        theme = self._look.theme_for(level)
        self.scene = BoardScene(as_written(level), theme, editing=True)
        self._view = BoardView(context, self.scene)
        self.pointer = self._view.pointer
        self._toolbox, self._corner = Toolbox(inputs, partial(document.intend, "")), document.corner
        self._painting = Painting(context, document, self._toolbox, self.scene, self.pointer)
        self._turns: ActionTable = {
            Action.FLIP_ACROSS: partial(self._painting.turn, partial(mirror, across=True)),
            Action.FLIP_OVER: partial(self._painting.turn, partial(mirror, across=False)),
            Action.ROTATE: partial(self._painting.turn, quarter_turn),
        }
        self._options = SearchOptions()
        self._last_search: tuple[Level, Searching] | None = None
        document.on_change = self._show
        shortcuts = Shortcuts(
            {
                **self._turns,
                Action.MENU: self._back_out,
                Action.SAVE: document.save,
                Action.SAVE_AS: self._save_as,
                Action.SEARCH: self._search,
                Action.TEST_OR_EDIT: self._test,
                Action.HINT: self._show_solutions,
                Action.COPY_CODE: document.copy_code,
                Action.PASTE_CODE: partial(paste, context),
                Action.LEVEL_MAP: routes.level_map,
            },
            {Action.UNDO: partial(self._step, -1), Action.REDO: partial(self._step, 1)},
        )
        super().__init__(shortcuts, document, *self._view.parts, self._toolbox, self._painting)

    def ask_about_gaps(self) -> None:
        if question := self.document.ask_about_gaps():
            question.show_beside_scene(self.overlay)

    def ask_to_leave(self, then: Callable[[], object]) -> None:
        self.document.ask_to_leave(then)

    def _show(self, level: Level) -> None:
        self.scene.change_theme(self._look.theme_for(level))
        if (board := as_written(level)) != self.scene.board:
            before, self._corner = self._corner, self.document.corner
            right, down = before.x - self._corner.x, before.y - self._corner.y
            self.scene.viewpoint.reshape(right, down)
            self.scene.show(board)
            self.pointer.shift(right, down)
            self.pointer.refresh()

    def _step(self, steps: int) -> None:
        self._painting.interrupt()
        self._painting.unmark()
        self.document.step(steps)

    def _back_out(self) -> None:
        if not self._painting.unmark():
            self._open_menu()

    def _open_menu(self) -> None:
        acts = Acts(self._test, self._show_solutions, self._search, self._report, self._save_as)
        menu = open_editor_menu(self._context, self.document, acts, self._turns)
        menu.show_beside_scene(self.overlay)

    def _report(self) -> None:
        open_report(self._context.menus, self.document).show_beside_scene(self.overlay)

    def _save_as(self) -> None:
        ask_to_save_as(self._context.menus, self.document)

    def _test(self, level: Level | None = None) -> None:
        self._context.routes.play(FromEditor(level or self.document.level, look=self._look))

    def _show_solutions(self) -> None:
        level, verdict = self.document.level, self.document.verdict.solved
        miss, keep_only = self.document.verdict.advice.near_miss, None
        if verdict and line_to_keep(level, verdict):
            menus, own = self._context.menus, self.document.draft.level
            keep_only = partial(offer_edits, menus, own, verdict, self._take, self._search_round)
        if shown := verdict or (miss if miss and miss.moves else None):
            screen = SolutionsScreen(self._context, level, shown, self.scene, keep_only)
            self._context.stack.push(screen)
        else:
            self._context.notices.tell(_("There is no solution to show."))

    def _come_back(self) -> None:
        while self._context.stack.screens[-1] is not self:
            self._context.stack.pop()

    def _take(self, level: Level) -> None:
        self._come_back()
        self.document.change(level)

    def _search_round(self, line: Moves) -> None:
        level = self.document.draft.level
        if level.intended not in (None, line):
            level = with_line_in_notes(level, level.intended or (), "intended")
        self.document.change(replace(level, intended=line))
        self._options.switched["intended"] = True
        self._search()

    def _search(self) -> None:
        """With options that cannot be met, their menu opens instead, and says why."""
        context, level, locked = self._context, self.document.draft.level, self.document.locked
        self._come_back()
        last = self._last_search
        earlier = last[1].good if last and last[0] == level else []
        try:
            searching = Searching(context.machine, self._options.recipes(level, locked), earlier)
        except BadText:
            self._open_search_options()
            return
        self._last_search = level, searching
        keeping = self._options.in_words(level, locked)
        errands = Errands(self._take, self._test, self._open_search_options)
        screen = SearchScreen(context, searching, self.scene, self._locked, keeping, errands)
        context.stack.push(screen)

    def _open_search_options(self) -> None:
        level, locked = self.document.draft.level, self.document.locked
        menu = open_search_options(self._context.menus, self._options, level, locked, self._search)
        menu.show_beside_scene(lambda: NO_OVERLAY)

    @property
    def _locked(self) -> int:
        return sum(map(self.scene.board.bit, self.document.locked))

    @property
    def _next_step(self) -> str:
        """Far from a solution, the best attempt is noise, and the search is the way on."""
        verdict = self.document.verdict
        if verdict.solved or not (miss := verdict.advice.near_miss):
            return ""
        if self.document.draft.level.intended:
            return _("Your line does not win here yet. Find levels can build a level round it.")
        if len(miss.left) > _NEAR:
            return _("No solution yet. Draw an outline, and Find levels can put a puzzle on it.")
        return ""

    def _verdict(self, page: Page) -> str:
        verdict = self.document.verdict
        is_roomy = has_side_columns(page, self.scene.viewpoint.aspect) and page.rect.height >= _TALL
        more = _("Report, in Level, explains these words.") if is_roomy and verdict.solved else ""
        return self._next_step or sentences(*verdict.details(named=is_roomy), more)

    def overlay(self) -> Overlay:
        board, miss = self.scene.board, self.document.verdict.advice.near_miss
        miss = None if self._next_step else miss
        left, top = self._corner
        marked = self._painting.marked
        cells = (Cell(x - left, y - top) for x, y in marked.cells()) if marked else ()
        markings = Markings(
            self.pointer.cell,
            preview=board.settled(),
            faults=sum(map(board.bit, miss.left)) if miss else 0,
            region=sum(board.bit(cell) for cell in cells if board.spans(cell)),
        )
        return self._view.overlay(markings)

    def layout(self, page: Page) -> Layout:
        document, draft, tool = self.document, self.document.draft, self._view.tool
        undo = partial(self._step, -1) if draft.can_undo else None
        redo = partial(self._step, 1) if draft.can_redo else None
        solutions = self._show_solutions if document.verdict.solved else None
        why = tool("hint", Action.HINT, _("Solutions"), solutions, _("Step through each one."))
        if (miss := document.verdict.advice.near_miss) and miss.moves:
            tip = _("Step through the best one.")
            why = why._replace(label=_("Attempt"), on_press=self._show_solutions, tip=tip)
        elif (line := document.verdict.intended) and line.wins and line.rival:
            why = why._replace(label=_("Rivals"), tip=_("See them, and edits that remove them."))
        finding = _("Finds good levels on this outline, keeping what you have locked.")
        find = tool("search", Action.SEARCH, _("Find levels"), self._search, finding)
        in_the_menu = _("Its hand, size, words and theme.")
        hud = Hud(
            title=authors_words(draft.level).name,
            caption=_("Editor · unsaved") if draft.unsaved else _("Editor"),
            subtitle=hand_in_words(draft.level),
            counter=document.verdict.headline,
            left_tools=[
                tool("undo", Action.UNDO, _("Undo"), undo),
                tool("redo", Action.REDO, _("Redo"), redo),
                tool("edit", Action.MENU, _("Level"), self._open_menu, in_the_menu),
                *([find] if page.rect.width >= _WIDE else []),  # it is in the menu too
            ],
            right_tools=[
                why,
                tool("play", Action.TEST_OR_EDIT, _("Play"), self._test, _("Try the level.")),
                tool("save", Action.SAVE, _("Save"), document.save),
            ],
            slots=len(BRUSHES),
            usual_messages=[longest_details()],
            message=document.fault or self._context.notices.text or self._verdict(page),
            alarm=bool(document.fault),
            tray_height=Length.EDITORS_TRAY,
        )
        notes = BoardNotes(line=draft.level.intended or (), locked=self._locked)
        layout, tray = self._view.layout(page, hud, self._open_menu, notes)
        theme = self.scene.landscape.theme
        layout.widgets.extend(self._toolbox.widgets(page, tray, theme, self._turns))
        return layout
