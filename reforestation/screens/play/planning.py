"""The pencil marks as a plan: what it leads to, changing its order, and playing it out."""

from collections.abc import Callable
from math import inf

from reforestation.input.actions import Action
from reforestation.input.events import Device, Press
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.plan import Outcome, outcome_in_words, outcome_of
from reforestation.rules import Move, Status
from reforestation.rules.moves import Moves
from reforestation.screens.base import Part
from reforestation.screens.parts.context import Context

_SECONDS_A_MOVE = 0.7
# A gamepad has no button to spare, so while there is a plan these two serve it.
_ON_GAMEPAD = {Action.PLAN: Action.RESTART, Action.PLAY_PLAN: Action.REDO}


class Planning(Part):
    def __init__(
        self,
        context: Context,
        attempt: Attempt,
        play: Callable[[Move], object],
        open_menu: Callable[[], object],
        on_change: Callable[[], object],
    ) -> None:
        self._inputs, self._preferences, self.attempt = context.inputs, context.preferences, attempt
        self._play, self._open_menu, self._on_change = play, open_menu, on_change
        self._queue: Moves = ()  # what is left of a plan that is being played
        self._wait = inf

    @property
    def marks(self) -> Moves:
        return self.attempt.pencilled if self.attempt.state.status is Status.PLAYING else ()

    def outcome(self, *more: Move) -> Outcome | None:
        """With those moves added. It is a preview, so a player who wants none gets none."""
        marks = *self.marks, *more
        is_wanted = marks and self._preferences.settings.move_preview and not self._queue
        return outcome_of(self.attempt.state, marks) if is_wanted else None

    @property
    def is_sound(self) -> bool:
        """As far as the player has been shown."""
        outcome = self.outcome()
        return bool(self.marks) and (not outcome or outcome.breaks_at is None)

    @property
    def in_words(self) -> str:
        return outcome_in_words(outcome) if (outcome := self.outcome()) else ""

    @property
    def borrowed(self) -> tuple[Action, ...]:
        on_gamepad = self._inputs.device is Device.GAMEPAD
        return tuple(_ON_GAMEPAD.values()) if on_gamepad and self.marks else ()

    def control(self, action: Action) -> Action:
        return _ON_GAMEPAD[action] if self.borrowed else action

    @property
    def prompts(self) -> tuple[str, str]:
        """For the list, and for playing it."""
        listing, playing = (self._inputs.prompt(self.control(action)) for action in _ON_GAMEPAD)
        return listing, playing

    def shift(self, at: int, by: int) -> None:
        marks = list(self.marks)
        marks.insert(at + by, marks.pop(at))
        self._change_to(marks)

    def drop(self, at: int) -> None:
        self._change_to([*self.marks[:at], *self.marks[at + 1 :]])

    def rub_out(self) -> None:
        self._change_to([])

    def _change_to(self, marks: list[Move]) -> None:
        if self.marks:
            self._queue = ()
            self.attempt.replace_plan(marks)
            self._on_change()

    def play(self) -> None:
        """It stops where the plan breaks, with that move's refusal."""
        self._queue = self.marks
        self._play_next()

    def _play_next(self) -> None:
        """Anything else that the player does meanwhile changes the marks, and so ends it."""
        if not self._queue or self._queue != self.marks:
            self._queue = ()
            return
        move, played = self._queue[0], self.attempt.moves
        self._play(move)
        self._queue = self.marks if self.attempt.moves != played else ()
        settings = self._preferences.settings
        self._wait = (
            0.0 if settings.reduced_motion else _SECONDS_A_MOVE * 100 / settings.animation_speed
        )

    def press(self, press: Press, action: Action | None) -> bool:
        acts = {Action.PLAN: self._open_menu, Action.PLAY_PLAN: self.play}
        for own, act in acts.items():
            if action in (own, self.control(own)) and self.marks:
                if not press.repeat:
                    act()
                return True
        return False

    def interrupt(self) -> None:
        self._queue = ()

    def update(self, seconds: float) -> bool:
        self._wait -= seconds
        if is_due := bool(self._queue) and self._wait <= 0:
            self._play_next()
        return is_due

    @property
    def wake_in(self) -> float:
        return max(self._wait, 0) if self._queue else inf
