"""One level being played: its moves, its pencil marks, and the marks that a win earns."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from reforestation.errors import log
from reforestation.playthrough.move_log import MoveLog
from reforestation.rules import Event, Level, Move, MoveRefused, State, Status, play, start
from reforestation.rules.game import objection
from reforestation.rules.moves import Moves
from reforestation.storage.saves import Mark, Saves, level_key
from reforestation.storage.store import JsonObject


class _RubbedOut(NamedTuple):
    done: int  # the steps that were in effect
    marks: list[Move]


class _Puzzle(NamedTuple):
    level: Level

    def start(self) -> State:
        return start(self.level)

    def play(self, state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
        return play(state, move)

    def parse_move(self, text: str) -> Move:
        return Move.parse(text)

    def final_moves(self, moves: Sequence[Move]) -> int:
        return 0


class Attempt(MoveLog[State, Move]):
    def __init__(self, level: Level, saves: Saves) -> None:
        self.level, self.key, self._saves = level, level_key(level), saves
        self._pencil: list[Move] = []
        self._saved_pencil: list[Move] = []
        self._rubbed_out: list[_RubbedOut] = []
        self.hinted = False
        super().__init__(_Puzzle(level), saves.store, saves.moves_file(self.key))

    @property
    def pencilled(self) -> Moves:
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
        """Undo brings these marks back."""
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
        return super().can_undo or bool(self._rubbed_out)

    def undo_last(self) -> bool:
        """Takes back a move, a restart, or a rubbing out of marks: whichever came last."""
        if not self._rubbed_out or self._rubbed_out[-1].done < self._done:
            return self.undo()
        self._put_back_marks()
        self._pencil_changed()
        return True

    def _put_back_marks(self) -> None:
        self._pencil += (Counter(self._rubbed_out.pop().marks) - Counter(self._pencil)).elements()

    def note_hint(self) -> None:
        self.hinted = True
        self._save()

    def _go_to(self, done: int, *log_lines: str) -> None:
        """Undoing a move also brings back the marks that were rubbed out since."""
        while self._rubbed_out and self._rubbed_out[-1].done > done:
            self._put_back_marks()
        super()._go_to(done, *log_lines)
        if self.state.status is not Status.PLAYING:
            log.info("%s", self.state.status)

    def _save(self, **more: object) -> None:
        self._store.read_again(self._file, self._merge_other_games_changes)
        if self.state.status is Status.WON:
            self._saves.finish(self.key, self.moves, self._marks_won())
            return
        self._saved_pencil = list(self._pencil)
        super()._save(
            hinted=self.hinted,
            pencil=list(map(str, self._pencil)),
            rubbed_out=[[done, list(map(str, marks))] for done, marks in self._rubbed_out],
        )

    def _marks_won(self) -> list[Mark]:
        marks = [Mark.SOLVED] if self.hinted else [Mark.SOLVED, Mark.UNAIDED]
        if self.level.par is not None and len(self.moves) <= self.level.par:
            marks.append(Mark.PAR)
        return marks

    def _merge_other_games_changes(self, document: JsonObject) -> None:
        """Another game on this level may have taken a hint or changed the marks since our save."""
        theirs = Counter(self._marks_from(document.get("pencil", ())))
        ours, saved = Counter(self._pencil), Counter(self._saved_pencil)
        self.hinted |= bool(document["hinted"])
        if theirs != saved:
            kept = (ours & theirs) | (ours - saved) | (theirs - saved)
            self._pencil = list(kept.elements())

    def _marks_from(self, names: Sequence[str]) -> list[Move]:
        return [mark for mark in map(Move.parse, names) if mark.cell in self._states[0].board]

    def _restore(self, document: JsonObject) -> None:
        rubbed_out = [
            _RubbedOut(min(at, document["done"]), self._marks_from(marks))
            for at, marks in document.get("rubbed_out", ())
        ]
        pencil, hinted = self._marks_from(document.get("pencil", ())), bool(document["hinted"])
        super()._restore(document)
        self._pencil, self._saved_pencil, self._rubbed_out = pencil, list(pencil), rubbed_out
        self.hinted = hinted
