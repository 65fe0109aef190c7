"""The editor's main screen: paint the board, and see the verdict."""

from collections.abc import Callable
from functools import partial

from reforestation.frame import Overlay
from reforestation.input.actions import Action
from reforestation.language import _, comma_list, ngettext
from reforestation.playthrough.level_set import theme_for
from reforestation.playthrough.ways.from_editor import FromEditor
from reforestation.rules import Board, Cell, Level
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.markings import Markings
from reforestation.screens.base import Layout, Screen
from reforestation.screens.editor.document import Document
from reforestation.screens.editor.edits import BRUSHES
from reforestation.screens.editor.menu import open_editor_menu
from reforestation.screens.editor.painting import Painting
from reforestation.screens.editor.solutions import SolutionsScreen
from reforestation.screens.editor.tightening import offer_edits
from reforestation.screens.editor.tile_grid import mirror, quarter_turn
from reforestation.screens.editor.toolbox import Toolbox
from reforestation.screens.parts.board_view import BoardView
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.level_actions import paste
from reforestation.screens.parts.shortcuts import ActionTable, Shortcuts
from reforestation.screens.parts.verdicts import longest_details
from reforestation.storage.draft import Draft
from reforestation.storage.packs import theme_of_folder
from reforestation.ui.hud import Hud
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page
from reforestation.words.levels import authors_words
from reforestation.words.pieces import CARD_WORDS


class EditorScreen(Screen):
    name = "editor"
    scene: BoardScene

    def __init__(self, context: Context, draft: Draft) -> None:
        inputs, routes = context.inputs, context.routes
        document = Document(context, draft)
        self.document, self._context = document, context
        self._folder_theme = theme_of_folder(document.draft.path.parent)
        level = document.draft.level
        theme = theme_for(level, self._folder_theme)
        self.scene = BoardScene(Board.from_rows(level.board, level.heights), theme, editing=True)
        self._view = BoardView(context, self.scene)
        self.pointer = self._view.pointer
        self._toolbox, self._corner = Toolbox(inputs), document.corner
        self._painting = Painting(context, document, self._toolbox, self.scene, self.pointer)
        self._turns: ActionTable = {
            Action.FLIP_ACROSS: partial(self._painting.turn, partial(mirror, across=True)),
            Action.FLIP_OVER: partial(self._painting.turn, partial(mirror, across=False)),
            Action.ROTATE: partial(self._painting.turn, quarter_turn),
        }
        document.on_change = self._show
        shortcuts = Shortcuts(
            {
                **self._turns,
                Action.MENU: self._back_out,
                Action.SAVE: document.save,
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
        self.scene.change_theme(theme_for(level, self._folder_theme))
        if (board := Board.from_rows(level.board, level.heights)) != self.scene.board:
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
        open_editor_menu(
            self._context, self.document, self._test, self._show_solutions, self._turns
        ).show_beside_scene(self.overlay)

    def _test(self) -> None:
        theme = self.scene.landscape.theme.name
        self._context.routes.play(FromEditor(self.document.level, theme=theme))

    def _show_solutions(self) -> None:
        level, verdict = self.document.level, self.document.verdict.solved
        miss, keep_only = self.document.verdict.advice.near_miss, None
        if verdict and len(verdict.solutions) > 1:
            own = self.document.draft.level
            keep_only = partial(offer_edits, self._context.menus, own, verdict, self._tighten)
        if shown := verdict or (miss if miss and miss.moves else None):
            screen = SolutionsScreen(self._context, level, shown, self.scene, keep_only)
            self._context.stack.push(screen)
        else:
            self._context.notices.tell(_("There is no solution to show."))

    def _tighten(self, level: Level) -> None:
        self._context.stack.pop()
        self.document.change(level)

    def overlay(self) -> Overlay:
        board, miss = self.scene.board, self.document.verdict.advice.near_miss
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
        headline, details = document.verdict.summary()
        in_the_menu = _("Its hand, size, words and theme.")
        hud = Hud(
            title=authors_words(draft.level).name,
            caption=_("Editor · unsaved") if draft.unsaved else _("Editor"),
            subtitle=_hand_in_words(draft.level),
            counter=headline,
            left_tools=[
                tool("undo", Action.UNDO, _("Undo"), undo),
                tool("redo", Action.REDO, _("Redo"), redo),
                tool("edit", Action.MENU, _("Level"), self._open_menu, in_the_menu),
            ],
            right_tools=[
                why,
                tool("play", Action.TEST_OR_EDIT, _("Play"), self._test, _("Try the level.")),
                tool("save", Action.SAVE, _("Save"), document.save),
            ],
            slots=len(BRUSHES),
            usual_messages=[longest_details()],
            message=document.fault or self._context.notices.text or details,
            alarm=bool(document.fault),
            tray_height=Length.EDITORS_TRAY,
        )
        layout, tray = self._view.layout(page, hud, self._open_menu)
        theme = self.scene.landscape.theme
        layout.widgets.extend(self._toolbox.widgets(page, tray, theme, self._turns))
        return layout


def _hand_in_words(level: Level) -> str:
    counts = ((words.counted, level.hand.count(card)) for card, words in CARD_WORDS.items())
    held = (ngettext(one, many, count) for (one, many), count in counts if count)
    return comma_list(held) or _("No cards")
