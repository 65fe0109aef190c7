"""One level being played: undo, redo, restart and pencil marks, saved at every step."""

import logging
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from reforestation.rules import Event, Level, Move, MoveRefused, State, Status, play, start
from reforestation.rules.game import objection
from reforestation.storage.saves import Mark, Saves, level_key

log = logging.getLogger("reforestation")
_RESTART = "restart"


class _RubbedOut(NamedTuple):
    done: int  # the steps that were in effect
    marks: list[Move]


class Attempt:
    """A restart is a step like any other, which is why it can be undone."""

    def __init__(self, level: Level, saves: Saves) -> None:
        self.level, self.key, self._saves = level, level_key(level), saves
        self._steps: list[Move | None] = []
        self._states = [start(level)]
        self._done = 0
        self._pencil: list[Move] = []
        self._saved_pencil: list[Move] = []
        self._rubbed_out: list[_RubbedOut] = []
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

    def rub_out(self, marks: Sequence[Move]) -> None:
        """In a way that undo takes back."""
        if gone := [mark for mark in self._pencil if mark in marks]:
            self._rubbed_out.append(_RubbedOut(self._done, gone))
            self.change_pencil((), marks)

    def change_pencil(self, put: Sequence[Move], rub_out: Sequence[Move]) -> None:
        if put or rub_out:
            # A move that is pencilled again once played must not hide behind its own first copy.
            hidden = Counter(move for move in self.moves if move in put) - Counter(self._pencil)
            kept = (move for move in self._pencil if move not in rub_out)
            self._pencil = [*kept, *hidden.elements(), *put]
            self._pencil_changed()

    def _pencil_changed(self) -> None:
        self._save()
        log.info("pencil %s", " ".join(map(str, self.pencilled)) or "none")

    @property
    def can_undo(self) -> bool:
        return self._done > 0 or bool(self._rubbed_out)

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

    def undo_last(self) -> bool:
        """Takes back a move, a restart, or a rubbing out of marks: whichever came last."""
        if not self._rubbed_out or self._rubbed_out[-1].done < self._done:
            return self.undo()
        self._put_back_marks()
        self._pencil_changed()
        return True

    def _put_back_marks(self) -> None:
        self._pencil += (Counter(self._rubbed_out.pop().marks) - Counter(self._pencil)).elements()

    def undo(self, times: int = 1) -> bool:
        """So many moves or restarts. Marks that were rubbed out since come back."""
        if times := min(times, self._done):
            while self._rubbed_out and self._rubbed_out[-1].done > self._done - times:
                self._put_back_marks()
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
        store, file = self._saves.store, self._saves.moves_file(self.key)
        store.read_again(file, self._take_in)
        if self.state.status is Status.WON:
            self._saves.finish(self.key, self.moves, self._marks_won())
            return
        self._saved_pencil = list(self._pencil)
        document = {
            "steps": [str(step or _RESTART) for step in self._steps],
            "done": self._done,
            "hinted": self.hinted,
            "pencil": list(map(str, self._pencil)),
            "rubbed_out": [[done, list(map(str, marks))] for done, marks in self._rubbed_out],
        }
        store.write(file, document)

    def _marks_won(self) -> list[Mark]:
        marks = [Mark.SOLVED] if self.hinted else [Mark.SOLVED, Mark.UNAIDED]
        if self.level.par is not None and len(self.moves) <= self.level.par:
            marks.append(Mark.PAR)
        return marks

    def _take_in(self, document: dict[str, Any]) -> None:
        """Another game on this level may have taken a hint or changed the marks since our save."""
        theirs = Counter(self._marks_from(document.get("pencil", ())))
        ours, saved = Counter(self._pencil), Counter(self._saved_pencil)
        self.hinted |= bool(document["hinted"])
        if theirs != saved:
            kept = (ours & theirs) | (ours - saved) | (theirs - saved)
            self._pencil = list(kept.elements())

    def _marks_from(self, names: Sequence[str]) -> list[Move]:
        return [mark for mark in map(Move.parse, names) if mark.cell in self._states[0].board]

    def _restore(self, document: dict[str, Any]) -> None:
        steps = [None if step == _RESTART else Move.parse(step) for step in document["steps"]]
        states = self._states[:1]
        for step in steps:
            states.append(play(states[-1], step)[0] if step else states[0])
        done = document["done"]
        if type(done) is not int or not 0 <= done <= len(steps):
            raise ValueError("no such step")
        rubbed_out = [
            _RubbedOut(min(at, done), self._marks_from(marks))
            for at, marks in document.get("rubbed_out", ())
        ]
        pencil, self.hinted = self._marks_from(document.get("pencil", ())), bool(document["hinted"])
        self._pencil, self._saved_pencil, self._rubbed_out = pencil, list(pencil), rubbed_out
        self._steps, self._states, self._done = steps, states, done
