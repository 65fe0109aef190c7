"""One level being played: its moves, its pencil marks, and the marks that a win earns."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from reforestation.errors import log
from reforestation.playthrough.move_log import MoveLog
from reforestation.rules import Event, Level, Move, MoveRefused, State, Status, play, start
from reforestation.rules.game import objection
from reforestation.rules.moves import Moves
from reforestation.storage.saves import Mark, Saves, level_key
from reforestation.storage.store import JsonObject
from reforestation.storage.story import SPOILED, Story


class _RubbedOut(NamedTuple):
    done: int  # the steps that were in effect
    marks: list[Move]  # as they stood before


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
        self.just_rubbed_out = False  # so that is what an undo is for
        self.hinted, self.story = False, Story()
        super().__init__(_Puzzle(level), saves.store, saves.moves_file(self.key))

    @property
    def pencilled(self) -> Moves:
        """In the order of the plan."""
        return tuple(self._split_marks()[1])

    def _split_marks(self) -> tuple[list[Move], list[Move]]:
        """Those that are hidden, as their move is on the board or their card gone, and the rest."""
        played, hidden, shown = Counter(self.moves), list[Move](), list[Move]()
        for mark in self._pencil:
            is_hidden = played[mark] > 0 or mark.card not in self.state.hand
            (hidden if is_hidden else shown).append(mark)
            played[mark] -= 1
        return hidden, shown

    def pencil(self, move: Move) -> None:
        """Puts a mark, or rubs it out. Raises `MoveRefused` where the card could never go."""
        marks = list(self.pencilled)
        latest = next((mark for mark in reversed(marks) if mark.cell == move.cell), None)
        # A tile can be lake, forest and lake again.
        is_spare = sum(mark.card is move.card for mark in marks) < self.state.hand.count(move.card)
        if move in marks and (latest == move or not is_spare):
            del marks[-1 - marks[::-1].index(move)]
        elif why := objection(self.state, move, ever=True):
            raise MoveRefused(why)
        else:
            marks.append(move)
        self._set_plan(marks)

    def replace_plan(self, marks: Sequence[Move]) -> None:
        """Undo brings back any marks that this rubs out."""
        if gone := Counter(self.pencilled) - Counter(marks):
            self._rubbed_out.append(_RubbedOut(self._done, list(self.pencilled)))
        if gone or tuple(marks) != self.pencilled:
            self._set_plan(marks)
            self.just_rubbed_out = bool(gone)

    def _set_plan(self, marks: Sequence[Move]) -> None:
        self.just_rubbed_out = False
        hidden = self._split_marks()[0]
        # A move that is pencilled again once played must not hide behind its own first copy.
        hidden += (
            Counter(move for move in self.moves if move in marks) - Counter(hidden)
        ).elements()
        self._pencil = [*hidden, *marks]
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
        self.just_rubbed_out = False
        before, since = self._rubbed_out.pop().marks, list(self._pencil)
        for mark in before:
            if mark in since:
                since.remove(mark)
        self._pencil = [*before, *since]

    def note_hint(self) -> None:
        self.hinted, self.story = True, replace(self.story, hints=self.story.hints + 1)
        self._save()

    def keep_story(self) -> None:
        if self.state.status is not Status.WON:
            self._save()

    def undo(self, times: int = 1) -> bool:
        self._give_up_try()
        return super().undo(times)

    def restart(self) -> bool:
        self._give_up_try()
        return super().restart()

    def _give_up_try(self) -> None:
        """A try ends at the first step back from a new move."""
        state = self.state
        if self.moves and not self.can_redo and state.status is not Status.WON:
            filled = max(100 - 100 * state.to_go // self._states[0].to_go, 0)
            tries = *self.story.tries, SPOILED if state.board.spoiled else filled
            self.story = replace(self.story, tries=tries)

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
            self._saves.finish(self.key, self.moves, self._marks_won(), self.story)
            return
        self._saved_pencil = list(self._pencil)
        super()._save(
            hinted=self.hinted,
            story=self.story.stored(),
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
        self.story = replace(self.story, hints=max(self.story.hints, _story_in(document).hints))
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
        story = _story_in(document)
        super()._restore(document)
        self._pencil, self._saved_pencil, self._rubbed_out = pencil, list(pencil), rubbed_out
        self.hinted, self.story = hinted, story


def _story_in(document: JsonObject) -> Story:
    """Saves from 1.0 and 2.0 say only whether there was a hint."""
    stored = document.get("story")
    return Story.restored(stored) if stored else Story(hints=int(bool(document["hinted"])))
