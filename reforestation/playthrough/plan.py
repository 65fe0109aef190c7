"""What the pencil marks would lead to, played in their order."""

from collections.abc import Sequence
from typing import NamedTuple

from reforestation.language import _, ngettext, sentences
from reforestation.rules import Move, MoveRefused, State, Status, play


class Outcome(NamedTuple):
    state: State  # where the plan gets to
    played: int  # how many of its moves that takes
    left_over: int = 0  # those that would come after a win
    breaks_at: int | None = None  # the move that is refused, or covers a meadow
    refusal: str = ""

    @property
    def wins(self) -> bool:
        return self.state.status is Status.WON


def outcome_of(state: State, marks: Sequence[Move]) -> Outcome:
    for at, mark in enumerate(marks):
        if state.status is Status.WON:
            return Outcome(state, at, len(marks) - at)
        if mark.card not in state.hand:
            return Outcome(state, at, 0, at, _("The moves before it use up that kind of card."))
        try:
            state = play(state, mark)[0]
        except MoveRefused as refusal:
            return Outcome(state, at, 0, at, str(refusal.reason))
        if state.board.spoiled:
            return Outcome(state, at + 1, 0, at)
    return Outcome(state, len(marks))


def outcome_in_words(outcome: Outcome) -> str:
    if outcome.left_over:
        return _("Your plan wins at move {number}, and needs no more.", number=outcome.played)
    if outcome.wins:
        return _("Your plan wins.")
    if outcome.breaks_at is None:
        return ngettext(
            "Your plan leaves {count} tile to go.",
            "Your plan leaves {count} tiles to go.",
            outcome.state.to_go,
        )
    number = outcome.breaks_at + 1
    if not outcome.refusal:
        return _("Move {number} of your plan would cover a meadow.", number=number)
    refused = _("Move {number} of your plan cannot be played.", number=number)
    return sentences(refused, outcome.refusal)
