"""The hints of one attempt, a press at a time. What has been heard is not told again first."""

from collections import Counter

from reforestation.language import sentences
from reforestation.playthrough.attempt import Attempt
from reforestation.playthrough.clues import Clue, clues_on
from reforestation.playthrough.plan import outcome_in_words, outcome_of
from reforestation.playthrough.way_back import clue_back
from reforestation.rules import Move, State
from reforestation.rules.moves import Moves
from reforestation.solver.hints import Hint, WayBack, idea_fits


class Hinting:
    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self._clues: list[Clue] = []
        self._about: tuple[State, Moves] | None = None  # the position and marks that they are for
        self._win: Counter[Move] = Counter()  # that they lead to, from the level's start
        self._heard: set[tuple[State, Clue]] = set()
        self._led_to: list[Counter[Move]] = []  # the wins whose ideas have been told
        self._told_at: State | None = None
        self.last_idea = ""
        self.presses = 0  # of these clues

    @property
    def texts(self) -> list[str]:
        return [sentences(clue.text, clue.then) for clue in self._clues]

    @property
    def idea(self) -> str:
        """The idea that has been told, while the player is where it was told."""
        return self.last_idea if self.attempt.state == self._told_at else ""

    @property
    def needs_solver(self) -> bool:
        """If so, `take` must come before `advance`."""
        return self._about != (self.attempt.state, self.attempt.pencilled)

    def take(self, hint: Hint, own_idea: str) -> None:
        """`own_idea` is the level's, in the player's language."""
        attempt, state, marks = self.attempt, self.attempt.state, self.attempt.pencilled
        self._about = state, marks
        if isinstance(hint, WayBack):
            self._clues = [clue_back(state, hint, len(attempt.moves))]
        elif marks and (outcome := outcome_of(state, marks)).wins:
            self._clues = [Clue(outcome_in_words(outcome), tells=False)]
        else:
            fits = not attempt.moves and idea_fits(attempt.level, hint.win)
            self._win = Counter((*attempt.moves, *hint.win))
            idea = own_idea if fits else ""
            self._clues = clues_on(state, hint, marks, idea, self._win in self._led_to)
        unheard = (at for at, clue in enumerate(self._clues) if (state, clue) not in self._heard)
        self.presses = next(unheard, len(self._clues) - 1)

    def advance(self) -> Clue:
        attempt = self.attempt
        self.presses = min(self.presses + 1, len(self._clues))
        clue = self._clues[self.presses - 1]
        if clue.tells and (attempt.state, clue) not in self._heard:
            attempt.note_hint()
        self._heard.add((attempt.state, clue))
        if clue.is_idea:
            self._led_to.append(self._win)
            self.last_idea, self._told_at = clue.text, attempt.state
        if clue.plan is not None:
            attempt.replace_plan(clue.plan)
            if self.presses < len(self._clues):  # the rest are about the plan that it leaves
                self._about = attempt.state, attempt.pencilled
        return clue._replace(text=sentences(clue.text, clue.then))
