"""Stepping through the solutions of the level being edited, or its best attempt."""

from collections.abc import Callable
from functools import partial

from reforestation.frame import Overlay
from reforestation.input.actions import Action
from reforestation.language import _, sentences
from reforestation.rules import Level, Move, Status, board_after, ends_in_a_win, play, start
from reforestation.rules.moves import Moves
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.markings import Markings
from reforestation.screens.base import Layout, Screen, weakly
from reforestation.screens.parts.board_labels import BoardNotes
from reforestation.screens.parts.board_view import BoardView
from reforestation.screens.parts.context import Context
from reforestation.screens.parts.shortcuts import ActionTable, Shortcuts
from reforestation.solver.advice import NearMiss
from reforestation.solver.hints import idea_fits
from reforestation.solver.ideas import idea_of
from reforestation.solver.purposes import purposes_of
from reforestation.solver.verdict import Verdict
from reforestation.ui.hud import Hud
from reforestation.ui.lengths import Length
from reforestation.ui.page import Page
from reforestation.ui.widgets import main_button
from reforestation.words.advice import line_of_play, near_miss
from reforestation.words.ideas import NEXT_CARD, idea_in_words, purpose_in_words
from reforestation.words.levels import authors_words
from reforestation.words.pieces import CARD_WORDS
from reforestation.words.play import solution_count


class SolutionsScreen(Screen):
    name = "editor"
    scene: BoardScene

    def __init__(
        self,
        context: Context,
        level: Level,
        shown: Verdict | NearMiss,
        editor: BoardScene,
        keep_only: Callable[[Moves, BoardScene], object] | None,
    ) -> None:
        inputs, close = context.inputs, context.routes.back
        self._inputs, self._close, self._level, self._shown = inputs, close, level, shown
        self._lines = shown.solutions if isinstance(shown, Verdict) else (shown.moves,)
        self._own = (
            level.intended if level.intended and ends_in_a_win(level, level.intended) else None
        )
        if self._own and isinstance(shown, Verdict):
            rivals = (line for line in self._lines if sorted(line) != sorted(self._own))
            self._lines = self._own, *rivals
        self._keep = partial(weakly(self._keep_only), keep_only) if keep_only else None
        stored = sorted(self._own or level.solution or ())
        own = (at for at, line in enumerate(self._lines) if sorted(line) == stored)
        self._states, self._which = [start(level)], next(own, 0)
        self.scene = BoardScene(self._states[0].board, editor.landscape.theme)
        self.scene.viewpoint.look_as(editor.viewpoint)
        self._view = BoardView(context, self.scene)
        self.pointer = self._view.pointer
        steps: ActionTable = {
            **dict.fromkeys((Action.PLAY, Action.REDO, Action.POINT_RIGHT), self._forward),
            **dict.fromkeys((Action.UNDO, Action.POINT_LEFT), self._backward),
            Action.NEXT_CARD: partial(self._turn, 1),
            Action.PREVIOUS_CARD: partial(self._turn, -1),
        }
        ways_out = dict.fromkeys((Action.MENU, Action.TEST_OR_EDIT, Action.HINT), close)
        keeping: ActionTable = {Action.RESTART: self._keep} if self._keep else {}
        super().__init__(Shortcuts({**ways_out, **keeping}, steps), *self._view.parts)

    @property
    def _moves(self) -> Moves:
        return self._lines[self._which]

    def _keep_only(self, offer: Callable[[Moves, BoardScene], object]) -> None:
        self._turn(0)
        offer(self._moves, self.scene)

    @property
    def _next_move(self) -> Move | None:
        return next(iter(self._moves[len(self._states) - 1 :]), None)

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
        self._which = (self._which + step) % len(self._lines)
        del self._states[1:]
        self.scene.show(self._states[0].board)

    def _explained(self, played: int) -> str:
        """What a player's hints would say: the idea, and what the next move is for."""
        board = self._states[0].board
        purposes = purposes_of(board, self._moves)
        idea = idea_in_words(idea_of(board, purposes))
        idea = self._level.idea if idea_fits(self._level, self._moves) else idea
        if played == len(purposes):
            return sentences(idea, line_of_play(self._moves))
        card, purpose = _(NEXT_CARD[self._moves[played].card]), purposes[played]
        return sentences("" if played else idea, card, purpose_in_words(board, purpose))

    def overlay(self) -> Overlay:
        if not (move := self._next_move):
            left = 0 if self.scene.animating else self._states[-1].board.unfilled
            return self._view.overlay(Markings(faults=left))
        after = board_after(self._states[-1], move)
        return self._view.overlay(Markings(preview=after, move=move, pointed_out=move.cell))

    def layout(self, page: Page) -> Layout:
        several, tool = len(self._lines) > 1, self._view.tool
        previous, following = (partial(self._turn, by) if several else None for by in (-1, 1))
        back = self._backward if len(self._states) > 1 else None
        played = len(self._states) - 1
        if isinstance(self._shown, Verdict):
            title = _("Solution {number}", number=self._which + 1)
            if self._own:
                title = _("Rival {number}", number=self._which) if self._which else _("Your line")
            line = self._explained(played)
            subtitle = _("It has {solutions}", solutions=solution_count(self._shown))
        else:
            title, subtitle, line = _("Best attempt"), _("No solution"), near_miss(self._shown)
        only = _("Finds edits that keep this line and remove the others.")
        hud = Hud(
            title=title,
            caption=authors_words(self._level).name,
            subtitle=subtitle,
            counter=_("Move {number} of {total}", number=played, total=len(self._moves)),
            left_tools=[
                tool(
                    "up", Action.PREVIOUS_CARD, _("Previous"), previous, _("The solution before.")
                ),
                tool("down", Action.NEXT_CARD, _("Next"), following, _("The next solution.")),
                tool("tick", Action.RESTART, _("Only this"), self._keep, only),
            ],
            right_tools=[
                tool("undo", Action.UNDO, _("Undo"), back, _("Step back.")),
                tool("edit", Action.TEST_OR_EDIT, _("Edit"), self._close, _("Back to the editor.")),
            ],
            slots=1,
            usual_messages=[line, *map(self._explained, range(len(self._moves)))],
            message=line,
            tray_height=Length.LOW_TRAY,
        )
        move = self._next_move
        waves = play(self._states[-1], move)[1] if move else ()
        notes = BoardNotes(waves) if played else BoardNotes(line=self._moves)
        layout, tray = self._view.layout(page, hud, self._close, notes)
        if move:
            rect = tray.aligned(240, tray.height * 0.76)
            label = _(CARD_WORDS[move.card].move, cell=move.cell)
            prompt = self._inputs.prompt(Action.PLAY)
            layout.widgets.append(main_button(page, rect, "step", label, self._forward, prompt))
        return layout
