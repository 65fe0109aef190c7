"""Which ghosts are on the board: the aimed move's, or else a hint's, or else the plan's."""

from contextlib import suppress
from dataclasses import dataclass

from reforestation.rules import Board, Event, Move, MoveRefused, play
from reforestation.scene.board_scene import BoardScene
from reforestation.scene.markings import Markings
from reforestation.screens.parts.hand import Hand
from reforestation.screens.parts.pointer import Pointer
from reforestation.screens.play.hints import Hints
from reforestation.screens.play.pencil import PencilInput
from reforestation.screens.play.planning import Planning
from reforestation.screens.services import Preferences


@dataclass
class Previews:
    _preferences: Preferences
    _scene: BoardScene
    _pointer: Pointer
    _hand: Hand
    _pencil: PencilInput
    _planning: Planning
    _hints: Hints

    @property
    def aimed_move(self) -> Move | None:
        card, cell = self._hand.card, self._pointer.cell
        return Move(card, cell) if card and cell else None

    @property
    def _points_at_mark(self) -> bool:
        """As it does when a mark has just been put, which is when the plan should show."""
        is_hinted = self._hints.clue.plays is not None
        return not is_hinted and any(m.cell == self._pointer.cell for m in self._planning.marks)

    def aimed(self) -> tuple[Board | None, tuple[Event, ...]]:
        """What the aimed move would lead to if it were played now, and how."""
        attempt, move = self._planning.attempt, self.aimed_move
        # The next card's ghosts would hide what the last one is still doing there.
        last = attempt.moves[-1].cell if attempt.moves else None
        just_played = self._scene.animating and last == self._pointer.cell
        is_planning = self._points_at_mark or (self._pencil.in_hand and self._planning.marks)
        if move and self._preferences.settings.move_preview and not (just_played or is_planning):
            with suppress(MoveRefused):
                after, waves = play(attempt.state, move)
                return after.board, waves
        return None, ()

    def added_to(self, markings: Markings) -> Markings:
        if aimed := self.aimed()[0]:
            return markings._replace(preview=aimed)
        markings = markings._replace(faults=markings.faults | self._hints.clue.at_risk)
        if harm := self._hints.ghosts(self._planning.attempt.state.board):
            return markings._replace(preview=harm)
        # In pencil mode the plan includes the mark that a click would add.
        next_mark = self.aimed_move if self._pencil.in_hand and not self._points_at_mark else None
        if plan := self._planning.outcome(*filter(None, [next_mark])):
            board, is_whole = plan.state.board, plan.breaks_at is None
            left = board.unfilled if is_whole and not markings.lit else 0
            return markings._replace(preview=board, left_bare=left)
        return markings
