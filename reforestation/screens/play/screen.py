"""Playing a level."""

import contextlib
import logging
from collections.abc import Callable
from dataclasses import replace

from reforestation.errors import counted, printable
from reforestation.input.actions import CARD_ACTIONS, Action
from reforestation.input.events import LEFT_BUTTON, Press
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.open_level import OpenLevel, remember
from reforestation.resources.themes import theme_named
from reforestation.rules.game import MoveRefused, Status, is_stuck, play
from reforestation.rules.moves import Cell, Move
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.markings import Markings
from reforestation.screens.base import Game
from reforestation.screens.parts.board_view import BoardScreen
from reforestation.screens.play import captions
from reforestation.screens.play.hand import HeldCards
from reforestation.screens.play.hints import HintSteps
from reforestation.screens.play.sounds import sound_move
from reforestation.storage.level_files import read_file
from reforestation.storage.saves import Saves, level_key
from reforestation.storage.watcher import FileWatcher
from reforestation.ui.hand import MOST_SLOTS
from reforestation.ui.hud import Hud
from reforestation.ui.page import Page, Rect
from reforestation.ui.toolbar import Tool
from reforestation.ui.widgets import Widget, button
from reforestation.words import play as wording

log = logging.getLogger("reforestation")


class PlayScreen(BoardScreen):
    def __init__(self, game: Game, opened: OpenLevel, saves: Saves | None = None) -> None:
        self.opened, self._saves = opened, saves or game.saves
        self.attempt = Attempt(opened.level, self._saves)
        super().__init__(game, BoardScene(self.attempt.state.board, theme_named(opened.theme)))
        self.cards = HeldCards(game, self.attempt.state.hand)
        self.hints = HintSteps(game.machine)
        self._refusal: tuple[Cell | None, str] | None = None
        self._stuck = is_stuck(self.attempt.state)
        self._watcher = FileWatcher(opened.path) if opened.path else None
        self._file_fault = ""
        remember(opened, self._saves)

    # Input

    def press(self, press: Press, action: Action | None) -> None:
        cards = self.cards
        if press.control == LEFT_BUTTON:
            self.point_at_cursor()
            if self.pointer and self.attempt.state.status is not Status.WON:
                self._play_card()
        elif action is Action.UNDO:
            self.undo()
        elif action is Action.REDO:
            self.redo()
        elif action in (Action.NEXT_CARD, Action.PREVIOUS_CARD):
            step = 1 if action is Action.NEXT_CARD else -1
            self._select((cards.selected + step) % max(len(cards.slots), 1))
        elif action in CARD_ACTIONS:
            self._select(CARD_ACTIONS.index(action))
        elif not press.repeat and action in (once := self._single_actions()):
            once[action]()
        else:
            super().press(press, action)

    def _single_actions(self) -> dict[Action | None, Callable[[], object]]:
        return {
            Action.PLAY: self._confirm,
            Action.RESTART: self.restart,
            Action.HINT: self.hint,
            Action.MENU: self._menu_or_drop_card,
            Action.LEVEL_MAP: lambda: self.game.routes.level_map(
                self.opened.level_set, self.opened
            ),
            Action.COPY_CODE: lambda: self.game.copy_code(self.opened.level),
            Action.PASTE_CODE: self.game.routes.paste,
        }

    def release(self, control: str) -> None:
        super().release(control)
        if control == LEFT_BUTTON and self.cards.let_go():
            self.point_at_cursor()
            if self.pointer:
                self._play_card()

    def move(self, previous: tuple[float, float] | None) -> None:
        self.cards.follow_cursor()
        super().move(previous)

    def interrupt(self) -> None:
        super().interrupt()
        self.cards.let_go()

    def _select(self, index: int) -> None:
        self._refusal = None
        self.cards.select(index)

    def _grab(self, index: int) -> None:
        self._refusal = None
        self.cards.grab(index)

    def _menu_or_drop_card(self) -> None:
        if not self.cards.let_go():
            self.open_menu()

    def open_menu(self) -> None:
        self.game.routes.pause(self.opened)

    def go_on(self) -> None:
        self.game.routes.play_next(self.opened)

    def _confirm(self) -> None:
        status = self.attempt.state.status
        if status is Status.WON:
            self.go_on()
        elif status is Status.LOST:
            self.undo()
        elif self.pointer:
            self._play_card()
        else:
            self.wake_pointer()

    # Moves

    def _play_card(self) -> None:
        if self.pointer and self.cards.card:
            self.play(Move(self.cards.card, self.pointer))

    def play(self, move: Move) -> None:
        game = self.game
        try:
            events = self.attempt.play(move)
        except MoveRefused as refusal:
            self._refusal = move.cell, str(refusal)
            self.cards.shake()
            game.machine.play_sound("refused")
            log.info("refused %s: %s", move, refusal)
            return
        state = self.attempt.state
        times = self.scene.show(state.board, state.status is Status.WON, move, events)
        self.cards.deal(state.hand, move.card)
        self._position_changed()
        pace = game.settings.animation_speed / 100
        sound_move(game.machine, move, events, [time / pace for time in times], state.status)

    def undo(self, moves: int = 1) -> None:
        self._jumped(self.attempt.undo(moves))

    def redo(self) -> None:
        self._jumped(self.attempt.redo())

    def restart(self) -> None:
        self._jumped(self.attempt.restart())

    def _jumped(self, moved: bool) -> None:
        if moved:
            self._show_state()
            self.game.machine.play_sound("undo")

    def _show_state(self) -> None:
        state = self.attempt.state
        self.scene.show(state.board, state.status is Status.WON)
        self.cards.deal(state.hand)
        self._position_changed()

    def _position_changed(self) -> None:
        self._refusal, self._stuck = None, is_stuck(self.attempt.state)
        self.hints.drop()
        self.game.machine.cancel_waiting_sounds()
        self.repoint()

    def hint(self) -> None:
        self._refusal = None
        if self.hints.moves_to_undo:
            self.undo(self.hints.moves_to_undo)
        elif self.attempt.state.status is not Status.WON:
            self.hints.ask(self.attempt)
            self._reveal_hint()

    def _reveal_hint(self) -> None:
        if not self.hints.hint:
            return
        self.attempt.note_hint()
        log.info("hint %s", self.hints.text)
        if move := self.hints.move_from(2):
            self.cards.select_kind(move.card)
        if move := self.hints.move_from(3):
            self.point_by_keys(move.cell)

    # Time

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds) | self.cards.update(seconds)
        if self.hints.arrived():
            self._reveal_hint()
            changed = True
        if self._watcher and self._watcher.changed(seconds):
            self._reload(self._watcher)
            changed = True
        return changed

    @property
    def wake_in(self) -> float:
        wait = 0.0 if self.cards.moving else super().wake_in
        return min(wait, self._watcher.wake_in) if self._watcher else wait

    def close(self) -> None:
        self.hints.drop()

    def _reload(self, watcher: FileWatcher) -> None:
        parsed = read_file(watcher.path)
        if parsed.problems:
            self._file_fault = f"{watcher.path.name}: {parsed.problems[0]}"
            log.info("cannot reload %s", printable(self._file_fault))
            return
        level, self._file_fault = parsed.require(), ""
        self.opened = replace(self.opened, level=level)
        if self.opened.entry:
            self.opened.entry.forget()
        if level_key(level) == self.attempt.key:
            self.attempt.level = level
        else:
            self.attempt = Attempt(level, self._saves)
            self._show_state()
        self.game.tell(str(parsed.warnings[0]) if parsed.warnings else "")
        remember(self.opened, self._saves)

    # Looks

    def marked_by(self) -> object:
        shown = self.game.settings.move_preview, self.hints.move_from(3), self._refusal
        return self.attempt.state, self.cards.card, self._stuck, self.scene.animating, shown

    def mark(self, markings: Markings) -> None:
        state, pointer, card = self.attempt.state, self.pointer, self.cards.card
        board = state.board
        if state.status is Status.WON:
            return
        if (state.status is Status.LOST or self._stuck) and not self.scene.animating:
            markings.fault(board.cells(board.spoiled or board.unfilled))
        if pointer and card and self.game.settings.move_preview and not self._just_played(pointer):
            with contextlib.suppress(MoveRefused):
                markings.foresee(play(state, Move(card, pointer))[0].board, Move(card, pointer))
        if move := self.hints.move_from(3):
            markings.point_out(move.cell)
        if self._refusal and pointer and self._refusal[0] == pointer:
            markings.refuse(pointer)
        else:
            super().mark(markings)

    def _just_played(self, cell: Cell) -> bool:
        """The next card's ghosts would hide what this one is doing."""
        moves = self.attempt.moves
        return self.scene.animating and bool(moves) and moves[-1].cell == cell

    def _message(self, page: Page) -> tuple[str, bool]:
        attempt, level = self.attempt, self.opened.level
        if alarm := self._file_fault or (self._refusal and self._refusal[1]):
            return alarm, True
        ending = wording.STUCK if self._stuck else ""
        if attempt.state.status is not Status.PLAYING:
            ending = wording.outcome(attempt.state, len(attempt.moves), level.par)
        news = self.hints.text or self.game.notice or ending
        intro = captions.intro(self.opened, attempt)
        return news or self.tip_as_message(page, at_once=not intro) or intro, False

    def right_tools(self) -> list[Tool]:
        if back := self.hints.moves_to_undo:
            tool = self.tool(Action.HINT, f"Undo {back}", "undo", self.hint, "As the hint says.")
            return [tool._replace(primary=True)]
        on_press = None if self.attempt.state.status is Status.WON else self.hint
        tip = "Whether it can still be won, then which card, then where."
        return [
            self.tool(Action.HINT, "Hint", "hint", on_press, tip)._replace(primary=bool(on_press))
        ]

    def way_on(self) -> str:
        if (entry := self.opened.entry) and entry is entry.chapter.entries[-1]:
            last = self.opened.level_set and entry is self.opened.level_set.entries[-1]
            return "Finish" if last else "Next chapter"
        return (
            "Next level"
            if self.opened.level_set or self.opened.endless_difficulty
            else "More levels"
        )

    def layout(self, page: Page) -> list[Widget]:
        attempt, level, state = self.attempt, self.opened.level, self.attempt.state
        message, alarm = self._message(page)
        undo = self.undo if attempt.can_undo else None
        redo = self.redo if attempt.can_redo else None
        restart = self.restart if attempt.moves else None
        model = Hud(
            title=level.name,
            caption=self.opened.caption,
            subtitle=captions.subtitle(level, self._saves.has(attempt.key)),
            counter="Solved" if state.status is Status.WON else f"{state.to_go} to go",
            swatch=self.scene.landscape.theme.bare if state.to_go else None,
            corner_tools=self.corner_tools(self.open_menu),
            left_tools=[
                self.tool(Action.UNDO, "Undo", "undo", undo, "Take back a move, or a restart."),
                self.tool(Action.REDO, "Redo", "redo", redo, "Play it again."),
                self.tool(Action.RESTART, "Restart", "restart", restart, "You can undo this too."),
            ],
            right_tools=self.right_tools(),
            slots=min(len(level.hand), MOST_SLOTS),
            usual_message=level.intro or wording.GOAL,
            message=message,
            alarm=alarm,
            tip=self.tip or captions.how_to_play(self.game, self.opened, attempt),
            sky_ink=self.sky_ink,
        )
        widgets, tray, _ = self.hud(page, model)
        if offer := self._offer(page, tray):
            self.cards.hide()
            return [*widgets, offer]
        return widgets + self.cards.widgets(page, tray, self._grab)

    def _offer(self, page: Page, tray: Rect) -> Widget | None:
        """The one thing worth doing, in place of the cards, when there is only one."""
        status, back = self.attempt.state.status, self.hints.moves_to_undo
        if status is Status.WON:
            label, on_press, action = self.way_on(), self.go_on, Action.PLAY
        elif status is Status.PLAYING and not self._stuck:
            return None
        elif back:
            label, on_press, action = f"Undo {counted(back, 'move')}", self.hint, Action.HINT
        elif self.attempt.can_undo:
            label, on_press, action = "Undo last move", self.undo, Action.UNDO
        else:
            return None
        rect = tray.inset(max(tray.width - 240, 0) / 2, max(tray.height - 56, 14) / 2)
        prompt = self.game.prompt(action)
        return button(page, rect, label, on_press, prompt=prompt, primary=True, raised=True)
