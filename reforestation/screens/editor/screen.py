"""The editor's main screen: paint the board, and see the verdict."""

from collections.abc import Callable
from functools import partial
from math import ceil, dist

from reforestation.input.actions import CARD_ACTIONS, Action
from reforestation.input.events import LEFT_BUTTON, Press
from reforestation.playthrough.level_set import theme_of_folder
from reforestation.resources.fonts import SEMIBOLD
from reforestation.resources.themes import theme_named
from reforestation.rules.board import Board
from reforestation.rules.level import Level
from reforestation.rules.moves import Card, Cell
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.markings import Markings
from reforestation.screens.base import Game
from reforestation.screens.editor.document import Document
from reforestation.screens.editor.edits import BRUSHES, painted
from reforestation.screens.editor.menu import EditorMenu
from reforestation.screens.editor.solutions import SolutionsScreen, TestPlay
from reforestation.screens.parts.board_view import BoardScreen
from reforestation.storage.draft import Draft
from reforestation.ui.hud import Hud
from reforestation.ui.page import Page, Rect
from reforestation.ui.thumbnails import paint_board
from reforestation.ui.widgets import CENTRE, Art, Part, Widget, text

_LONGEST_VERDICT = "Solvable, 100 solutions · spare cards: none · greedy play fails · rating 5 of 5"


class EditorScreen(BoardScreen):
    def __init__(self, game: Game, draft: Draft) -> None:
        self.document = Document(game, draft)
        self._shown = draft.level
        board = Board.from_rows(draft.level.board, draft.level.heights)
        super().__init__(game, BoardScene(board, theme_named(theme_of_folder(draft.path.parent))))
        self.brush = 1
        self._stroke: str | None = None  # the control that is held
        self._stroke_begun = False
        # A stroke keeps to the board as it began, or raising a tile would move the next target.
        self._stroke_ground = self.scene.landscape

    def press(self, press: Press, action: Action | None) -> None:
        document = self.document
        once: dict[Action | None, Callable[[], object]] = {
            Action.MENU: self._open_menu,
            Action.SAVE: document.save,
            Action.TEST_OR_EDIT: self._test,
            Action.HINT: self._show_solutions,
            Action.COPY_CODE: document.copy_code,
            Action.PASTE_CODE: self.game.routes.paste,
            Action.LEVEL_MAP: self.game.routes.level_map,
        }
        if press.control == LEFT_BUTTON or (action is Action.PLAY and not press.repeat):
            self._begin_stroke(press.control)
        elif action in (Action.UNDO, Action.REDO):
            self._step(-1 if action is Action.UNDO else 1)
        elif action in (Action.NEXT_CARD, Action.PREVIOUS_CARD):
            self._choose((self.brush + (1 if action is Action.NEXT_CARD else -1)) % len(BRUSHES))
        elif action in CARD_ACTIONS:
            self._choose(CARD_ACTIONS.index(action))
        elif action in once and not press.repeat:
            once[action]()
        else:
            super().press(press, action)
            if self._stroke and self._stroke != LEFT_BUTTON:
                self._paint(self.pointer)

    def _begin_stroke(self, control: str) -> None:
        if control == LEFT_BUTTON:
            self.point_at_cursor()
        elif not self.pointer:
            self.wake_pointer()
            return
        self._stroke, self._stroke_begun = control, False
        self._stroke_ground = self.scene.landscape
        self._paint(self.pointer)

    def move(self, previous: tuple[float, float] | None) -> None:
        super().move(previous)
        cursor = self.game.cursor
        if self._stroke == LEFT_BUTTON and cursor and previous:
            # A fast drag skips over tiles, so the way between its ends is walked.
            steps = min(
                ceil(dist(cursor, previous) * 4 / self.scene.viewpoint.camera.tile_pixels), 400
            )
            shares = (step / steps for step in range(1, steps + 1))
            pixels = (
                tuple(a + (b - a) * s for a, b in zip(previous, cursor, strict=True))
                for s in shares
            )
            self._paint(*(self.scene.pick((x, y), self._stroke_ground) for x, y in pixels))

    def release(self, control: str) -> None:
        super().release(control)
        if control == self._stroke:
            self._stroke = None

    def interrupt(self) -> None:
        super().interrupt()
        self._stroke = None

    def _paint(self, *cells: Cell | None) -> None:
        level = before = self.document.draft.level
        for cell in dict.fromkeys(cells):
            if cell and cell in self.scene.landscape.board:
                level = painted(level, cell, BRUSHES[self.brush])
        if level != before:
            self.document.change(level, self._stroke_begun)
            self._stroke_begun = True
            self.game.machine.play_sound("card")
            self._catch_up()

    def _step(self, steps: int) -> None:
        self._stroke = None
        self.document.step(steps)
        self._catch_up()

    def _choose(self, brush: int) -> None:
        self.brush = brush

    def _catch_up(self) -> None:
        level, shown = self.document.draft.level, self._shown
        self._shown = level
        if (level.board, level.heights) != (shown.board, shown.heights):
            self.scene.show(Board.from_rows(level.board, level.heights))
            self.repoint()

    def _open_menu(self) -> None:
        self.game.push(EditorMenu(self.game, self.document, self._test, self._show_solutions))

    def _test(self) -> None:
        self.game.push(TestPlay(self.game, self.document.level, self.scene))

    def _show_solutions(self) -> None:
        report = self.document.judging.report
        if report and report.verdict.par:
            self.game.push(SolutionsScreen(self.game, self.document.level, report, self.scene))
        else:
            self.game.tell("There is no solution to show.")

    def update(self, seconds: float) -> bool:
        changed = self.document.update(seconds) or self.document.draft.level is not self._shown
        self._catch_up()
        return super().update(seconds) | changed

    @property
    def wake_in(self) -> float:
        behind = self.document.draft.level is not self._shown
        return 0.0 if behind else min(super().wake_in, self.document.wake_in)

    def ask_to_leave(self, then: Callable[[], object]) -> None:
        self.document.ask_to_leave(then)

    def close(self) -> None:
        self.document.judging.stop()

    def mark(self, markings: Markings) -> None:
        board = self.scene.landscape.board
        markings.foresee(board.settled())
        super().mark(markings)

    def layout(self, page: Page) -> list[Widget]:
        document, draft = self.document, self.document.draft
        self._catch_up()
        undo = partial(self._step, -1) if draft.can_undo else None
        redo = partial(self._step, 1) if draft.can_redo else None
        report = document.judging.report
        solutions = self._show_solutions if report and report.verdict.par else None
        model = Hud(
            title=draft.level.name,
            caption="Editor" + " · unsaved" * draft.unsaved,
            subtitle=_hand_in_words(draft.level),
            counter=document.judging.headline(),
            corner_tools=self.corner_tools(self._open_menu),
            left_tools=[
                self.tool(Action.UNDO, "Undo", "undo", undo, ""),
                self.tool(Action.REDO, "Redo", "redo", redo, ""),
                self.tool(
                    Action.MENU, "Level", "edit", self._open_menu, "Its size, hand and name."
                ),
            ],
            right_tools=[
                self.tool(Action.HINT, "Solutions", "hint", solutions, "Step through each one."),
                self.tool(Action.TEST_OR_EDIT, "Play", "play", self._test, "Try the level."),
                self.tool(Action.SAVE, "Save", "save", document.save, ""),
            ],
            slots=len(BRUSHES),
            usual_message=_LONGEST_VERDICT,
            message=document.fault or self.game.notice or document.judging.details(),
            alarm=bool(document.fault),
            tip=self.tip,
            sky_ink=self.sky_ink,
            tray_height=78,
        )
        widgets, tray, _ = self.hud(page, model)
        places = tray.inset(max(tray.width - 74 * len(BRUSHES), 0) / 2, 3).columns(len(BRUSHES), 6)
        return widgets + [self._brush(page, place, at) for at, place in enumerate(places)]

    def _brush(self, page: Page, rect: Rect, at: int) -> Widget:
        symbol, name, about = BRUSHES[at]
        is_height, named = symbol.isdigit(), rect.width > 52 and not page.short
        picture = rect._replace(height=rect.height - 20 * named).inset(3)
        tile = ((".",), (symbol,)) if is_height else ((symbol,), None)
        parts: list[Part] = [Art(picture, paint_board, (*tile, self.scene.landscape.theme))]
        if named:
            label = Rect(rect.x + 1, rect.bottom - 23, rect.width - 2, 20)
            parts.append(text(page, label, name.removesuffix(" land"), 13, SEMIBOLD, None, CENTRE))
        elif is_height:
            parts.append(text(page, picture, symbol, 14, SEMIBOLD, None, CENTRE))
        prompt = self.game.prompt(CARD_ACTIONS[at]) if at < len(CARD_ACTIONS) else ""
        return Widget(
            rect,
            tuple(parts),
            page.palette.paper,
            min(12, rect.width / 4),
            raised=True,
            selected=at == self.brush,
            key=f"brush {symbol}",
            on_press=partial(self._choose, at),
            tip=(f"{name} ({prompt})" if prompt else name, about),
        )


def _hand_in_words(level: Level) -> str:
    held = (f"{level.hand.count(card)} {card.title()}" for card in Card if card in level.hand)
    return ", ".join(held) or "No cards"
