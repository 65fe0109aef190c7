"""The moves of one game, with undo, redo and restart. It is saved at every step."""

from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

from reforestation.errors import log
from reforestation.rules import Event
from reforestation.storage.store import JsonObject, SaveFile, Store

S = TypeVar("S")  # a game's state
M = TypeVar("M")  # its move, which is saved as its `str`
_RESTART = "restart"


class Game(Protocol[S, M]):
    def start(self) -> S: ...

    def play(self, state: S, move: M) -> tuple[S, tuple[Event, ...]]:
        """Raises `MoveRefused`."""

    def parse_move(self, text: str) -> M: ...

    def final_moves(self, moves: Sequence[M]) -> int:
        """How many of these moves, from the first, can never be undone once all are played."""


class MoveLog(Generic[S, M]):
    """A restart is a step like any other, which is why it can be undone."""

    def __init__(self, game: Game[S, M], store: Store, file: SaveFile) -> None:
        self._game, self._store, self._file = game, store, file
        self._steps: list[M | None] = []  # None is a restart
        self._states = [game.start()]
        self._done = 0  # how many steps are in effect
        self._final = 0  # how many can never be undone
        store.read(file, self._restore)

    @property
    def state(self) -> S:
        return self._states[self._done]

    @property
    def moves(self) -> tuple[M, ...]:
        """The moves that led from the start to this position."""
        moves: list[M] = []
        for step in self._steps[: self._done]:
            if step is None:
                moves.clear()
            else:
                moves.append(step)
        return tuple(moves)

    @property
    def can_undo(self) -> bool:
        return self._done > self._final

    @property
    def can_redo(self) -> bool:
        return self._done < len(self._steps)

    def play(self, move: M) -> tuple[Event, ...]:
        """Raises `MoveRefused`."""
        state, events = self._game.play(self.state, move)
        moves = self.moves
        if final := self._game.final_moves((*moves, move)):
            self._final = max(self._final, self._done - len(moves) + final)
        self._add(move, state)
        return events

    def restart(self) -> bool:
        if possible := bool(self.moves) and not self._final:
            self._add(None, self._states[0])
        return possible

    def undo(self, times: int = 1) -> bool:
        """Takes back up to so many moves or restarts. False if it can take back none."""
        if times := min(times, self._done - self._final if self.can_undo else 0):
            self._go_to(self._done - times, *["undo"] * times)
        return times > 0

    def redo(self) -> bool:
        if possible := self.can_redo:
            self._go_to(self._done + 1, "redo")
        return possible

    def _add(self, step: M | None, state: S) -> None:
        self._steps[self._done :] = [step]
        self._states[self._done + 1 :] = [state]
        self._go_to(self._done + 1, _RESTART if step is None else f"move {step}")

    def _go_to(self, done: int, *log_lines: str) -> None:
        self._done = done
        self._save()
        for line in log_lines:
            log.info("%s", line)

    def _save(self, **more: object) -> None:
        steps = [_RESTART if step is None else str(step) for step in self._steps]
        self._store.write(self._file, dict(steps=steps, done=self._done, final=self._final, **more))

    def _restore(self, document: JsonObject) -> None:
        game, states = self._game, self._states[:1]
        steps = [None if step == _RESTART else game.parse_move(step) for step in document["steps"]]
        for step in steps:
            states.append(states[0] if step is None else game.play(states[-1], step)[0])
        done, final = document["done"], document.get("final", 0)
        if type(done) is not int or type(final) is not int or not 0 <= final <= done <= len(steps):
            raise ValueError("no such step")
        self._steps, self._states, self._done, self._final = steps, states, done, final
