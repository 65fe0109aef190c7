"""One run being played. It is saved after every move, whole with its land."""

from collections.abc import Sequence
from typing import NamedTuple

from reforestation.errors import log
from reforestation.playthrough.expeditions.records import PastRun, keep_past_run, note_sightings
from reforestation.playthrough.expeditions.trip import Origin, Trip
from reforestation.playthrough.move_log import MoveLog
from reforestation.playthrough.player import Player
from reforestation.rules import Event, Status
from reforestation.rules.expedition import Expedition, Outcome, Run
from reforestation.rules.land import FIRST_DISTRICT
from reforestation.rules.run_moves import Finish, Lift, RunMove, parse_run_move


class _LongGame(NamedTuple):
    expedition: Expedition

    def start(self) -> Run:
        return self.expedition.start()

    def play(self, state: Run, move: RunMove) -> tuple[Run, tuple[Event, ...]]:
        return self.expedition.play(state, move)[:2]

    def parse_move(self, text: str) -> RunMove:
        return parse_run_move(text)

    def final_moves(self, moves: Sequence[RunMove]) -> int:
        """A lift is final once a card is played or traded after it."""
        if isinstance(moves[-1], Finish):
            return len(moves)
        is_lift = [isinstance(move, Lift) for move in moves]
        after_lifts = (at for at in range(1, len(moves)) if is_lift[at - 1] and not is_lift[at])
        return max(after_lifts, default=0)


class RunLog(MoveLog[Run, RunMove]):
    def __init__(self, trip: Trip, player: Player) -> None:
        self.trip, self.expedition, self._player = trip, Expedition(trip.land), player
        self.result: PastRun | None = None  # once the run is over
        saves = player.saves
        super().__init__(_LongGame(self.expedition), saves.store, saves.run_file(trip.key))
        if self.state.finished:  # the game was killed between the last move and its record
            self.end()
        else:
            self._save()

    @property
    def status(self) -> Status:
        return self.expedition.status(self.state)

    @property
    def last_lift(self) -> tuple[str, int]:
        """Its district, and the score just before it."""
        done = list(enumerate(self.moves))
        lifts = (
            (m.district, self._states[at].score) for at, m in done[::-1] if isinstance(m, Lift)
        )
        return next(lifts, (FIRST_DISTRICT, 0))

    @property
    def can_undo(self) -> bool:
        return super().can_undo and not self.result

    @property
    def can_redo(self) -> bool:
        return super().can_redo and not self.result

    def make(self, move: RunMove) -> Outcome:
        """Raises `MoveRefused`."""
        outcome = self.expedition.play(self.state, move)
        self.play(move)
        if self.trip.origin is not Origin.OWN:
            note_sightings(outcome.arrivals, self.trip.theme.name, self._player.saves)
        if outcome.run.finished:
            self.end()
        return outcome

    def end(self) -> PastRun:
        """The run moves to the past ones, and its land is free to be tried afresh."""
        if not self.result:
            self.result = PastRun.of(self.trip, self.expedition, self.state, self.moves)
            kept = [keep_past_run(self.result, self.trip, self._player.saves)] if self.moves else []
            self._store.remove(self._file, after=kept)
        return self.result

    def _go_to(self, done: int, *log_lines: str) -> None:
        before = self.state.score
        super()._go_to(done, *log_lines)
        if self.state.score != before:
            log.info("score %s", self.state.score)
        if self.status is not Status.PLAYING:
            log.info("%s", self.status)

    def _save(self, **more: object) -> None:
        super()._save(**self.trip.stored())
