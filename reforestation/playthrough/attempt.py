"""One level being played: undo, redo, restart and pencil marks, saved at every step."""

import logging
from collections import Counter
from collections.abc import Sequence
from typing import Any

from reforestation.rules import Event, Level, Move, MoveRefused, State, Status, play, start
from reforestation.rules.game import objection
from reforestation.storage.saves import Mark, Saves, level_key

log = logging.getLogger("reforestation")
_RESTART = "restart"


class Attempt:
    """A restart is a step like any other, which is why it can be undone."""

    def __init__(self, level: Level, saves: Saves) -> None:
        self.level, self.key, self._saves = level, level_key(level), saves
        self._steps: list[Move | None] = []
        self._states = [start(level)]
        self._done = 0
        self._pencil: list[Move] = []
        self.hinted = False
        saves.store.read(saves.moves_file(self.key), self._restore)

    @property
    def state(self) -> State:
        return self._states[self._done]

    @property
    def moves(self) -> tuple[Move, ...]:
        """Those that led from the start to this position."""
        played = len(self.level.hand) - len(self.state.hand)
        return tuple(filter(None, self._steps[self._done - played : self._done]))

    @property
    def pencilled(self) -> tuple[Move, ...]:
        """A mark is hidden while its move is on the board, or its card is not in the hand."""
        waiting = Counter(self._pencil) - Counter(self.moves)
        return tuple(move for move in waiting.elements() if move.card in self.state.hand)

    def pencil(self, move: Move) -> None:
        """Puts a mark, or rubs it out. Raises `MoveRefused` where the card could never go."""
        if move in self.pencilled:
            self.change_pencil((), (move,))
        elif why := objection(self.state, move, ever=True):
            raise MoveRefused(why)
        else:
            self.change_pencil((move,), ())

    def change_pencil(self, put: Sequence[Move], rub_out: Sequence[Move]) -> None:
        if put or rub_out:
            # A move that is pencilled again once played must not hide behind its own first copy.
            hidden = Counter(move for move in self.moves if move in put) - Counter(self._pencil)
            kept = (move for move in self._pencil if move not in rub_out)
            self._pencil = [*kept, *hidden.elements(), *put]
            self._save()
            log.info("pencil %s", " ".join(map(str, self.pencilled)) or "none")

    @property
    def can_undo(self) -> bool:
        return self._done > 0

    @property
    def can_redo(self) -> bool:
        return self._done < len(self._steps)

    def play(self, move: Move) -> tuple[Event, ...]:
        """Raises `MoveRefused`."""
        state, events = play(self.state, move)
        self._add(move, state)
        return events

    def restart(self) -> bool:
        if moved := bool(self.moves):
            self._add(None, self._states[0])
        return moved

    def undo(self, times: int = 1) -> bool:
        if times := min(times, self._done):
            self._go_to(self._done - times, *["undo"] * times)
        return times > 0

    def redo(self) -> bool:
        if possible := self.can_redo:
            self._go_to(self._done + 1, "redo")
        return possible

    def note_hint(self) -> None:
        self.hinted = True
        self._save()

    def _add(self, step: Move | None, state: State) -> None:
        self._steps[self._done :] = [step]
        self._states[self._done + 1 :] = [state]
        self._go_to(self._done + 1, f"move {step}" if step else _RESTART)

    def _go_to(self, done: int, *entries: str) -> None:
        self._done = done
        self._save()
        for entry in entries:
            log.info("%s", entry)
        if self.state.status is not Status.PLAYING:
            log.info("%s", self.state.status)

    def _save(self) -> None:
        saves, file = self._saves, self._saves.moves_file(self.key)
        if self.state.status is not Status.WON:
            steps = [str(step or _RESTART) for step in self._steps]
            document = {"steps": steps, "done": self._done, "hinted": self.hinted}
            saves.store.write(file, document | {"pencil": list(map(str, self._pencil))})
            return
        saves.keep_win(self.key, self.moves)
        saves.award(self.key, Mark.SOLVED)
        if not self.hinted:
            saves.award(self.key, Mark.UNAIDED)
        if self.level.par is not None and len(self.moves) <= self.level.par:
            saves.award(self.key, Mark.PAR)
        saves.store.remove(file)

    def _restore(self, document: dict[str, Any]) -> None:
        steps = [None if step == _RESTART else Move.parse(step) for step in document["steps"]]
        states = self._states[:1]
        for step in steps:
            states.append(play(states[-1], step)[0] if step else states[0])
        done = document["done"]
        if type(done) is not int or not 0 <= done <= len(steps):
            raise ValueError("no such step")
        marks = map(Move.parse, document.get("pencil", ()))
        self._pencil = [mark for mark in marks if mark.cell in states[0].board]
        self.hinted = bool(document["hinted"])
        self._steps, self._states, self._done = steps, states, done
