"""Trying the level from the editor: playing it, and stepping through its solutions."""

from collections.abc import Callable
from functools import partial

from reforestation.input.actions import Action
from reforestation.input.events import Press
from reforestation.playthrough.open_level import OpenLevel
from reforestation.rules.game import Status, play, start
from reforestation.rules.level import Level
from reforestation.rules.moves import Move
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.markings import Markings
from reforestation.screens.base import Game
from reforestation.screens.parts.board_view import BoardScreen
from reforestation.screens.play.screen import PlayScreen
from reforestation.solver.rating import Appraisal
from reforestation.storage.saves import Saves
from reforestation.storage.store import Store
from reforestation.ui.hud import Hud
from reforestation.ui.page import Page
from reforestation.ui.toolbar import Tool
from reforestation.ui.widgets import Widget, button
from reforestation.words.play import solution_count


def _look_as(editor: BoardScene, scene: BoardScene) -> None:
    scene.viewpoint.pose = scene.viewpoint.goal = editor.viewpoint.goal


class TestPlay(PlayScreen):
    """It neither reads nor writes saves."""

    def __init__(self, game: Game, level: Level, editor: BoardScene) -> None:
        opened = OpenLevel(level, "Test play", editor.landscape.theme.name)
        super().__init__(game, opened, Saves(game.folders.saves, Store(enabled=False)))
        _look_as(editor, self.scene)

    def press(self, press: Press, action: Action | None) -> None:
        if action is Action.TEST_OR_EDIT and not press.repeat:
            self.game.pop()
        else:
            super().press(press, action)

    def open_menu(self) -> None:
        self.game.pop()

    def go_on(self) -> None:
        self.game.pop()

    def way_on(self) -> str:
        return "Back to editing"

    def right_tools(self) -> list[Tool]:
        edit = self.tool(Action.TEST_OR_EDIT, "Edit", "edit", self.game.pop, "Back to the editor.")
        return [*super().right_tools(), edit]


class SolutionsScreen(BoardScreen):
    def __init__(self, game: Game, level: Level, report: Appraisal, editor: BoardScene) -> None:
        self._level, self._report = level, report
        self._states = [start(level)]
        self._which = 0
        super().__init__(game, BoardScene(self._states[0].board, editor.landscape.theme))
        _look_as(editor, self.scene)

    @property
    def _moves(self) -> tuple[Move, ...]:
        return self._report.verdict.solutions[self._which]

    @property
    def _next_move(self) -> Move | None:
        return next(iter(self._moves[len(self._states) - 1 :]), None)

    def press(self, press: Press, action: Action | None) -> None:
        acts: dict[Action | None, Callable[[], object]] = {
            Action.PLAY: self._forward,
            Action.REDO: self._forward,
            Action.POINT_RIGHT: self._forward,
            Action.UNDO: self._backward,
            Action.POINT_LEFT: self._backward,
            Action.NEXT_CARD: partial(self._turn, 1),
            Action.PREVIOUS_CARD: partial(self._turn, -1),
        }
        if action in acts:
            acts[action]()
        elif action in (Action.MENU, Action.TEST_OR_EDIT, Action.HINT) and not press.repeat:
            self.game.pop()
        else:
            super().press(press, action)

    def _forward(self) -> None:
        if move := self._next_move:
            state, events = play(self._states[-1], move)
            self._states.append(state)
            self.scene.show(state.board, state.status is Status.WON, move, events)

    def _backward(self) -> None:
        if len(self._states) > 1:
            self._states.pop()
            self.scene.show(self._states[-1].board)

    def _turn(self, step: int) -> None:
        self._which = (self._which + step) % len(self._report.verdict.solutions)
        del self._states[1:]
        self.scene.show(self._states[0].board)

    def marked_by(self) -> object:
        return self._next_move

    def mark(self, markings: Markings) -> None:
        if move := self._next_move:
            markings.foresee(play(self._states[-1], move)[0].board, move)
            markings.point_out(move.cell)

    def layout(self, page: Page) -> list[Widget]:
        several = len(self._report.verdict.solutions) > 1
        previous, following = (partial(self._turn, by) if several else None for by in (-1, 1))
        back = self._backward if len(self._states) > 1 else None
        line = "  ".join(map(str, self._moves))
        model = Hud(
            title=f"Solution {self._which + 1}",
            caption=self._level.name,
            subtitle=f"It has {solution_count(self._report.verdict)}",
            counter=f"Move {len(self._states) - 1} of {len(self._moves)}",
            corner_tools=self.corner_tools(self.game.pop),
            left_tools=[
                self.tool(Action.PREVIOUS_CARD, "Previous", "up", previous, "The solution before."),
                self.tool(Action.NEXT_CARD, "Next", "down", following, "The next solution."),
            ],
            right_tools=[
                self.tool(Action.UNDO, "Undo", "undo", back, "Step back."),
                self.tool(
                    Action.TEST_OR_EDIT, "Edit", "edit", self.game.pop, "Back to the editor."
                ),
            ],
            slots=1,
            usual_message=line,
            message=line,
            tip=self.tip,
            sky_ink=self.sky_ink,
            tray_height=78,
        )
        widgets, tray, _ = self.hud(page, model)
        if move := self._next_move:
            rect = tray.inset(max(tray.width - 240, 0) / 2, tray.height * 0.12)
            prompt = self.game.prompt(Action.PLAY)
            step = button(
                page,
                rect,
                f"{move.card.title()} on {move.cell}",
                self._forward,
                key="Step",
                prompt=prompt,
                primary=True,
                raised=True,
            )
            widgets.append(step)
        return widgets
