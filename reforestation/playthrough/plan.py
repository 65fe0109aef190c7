"""What the pencil marks would lead to, played in their order."""

from collections.abc import Sequence
from typing import NamedTuple

from reforestation.language import _, ngettext, sentences
from reforestation.reasons import Reason
from reforestation.rules import CARD_RULES, Move, MoveRefused, State, Status, play


class Outcome(NamedTuple):
    state: State  # where the plan gets to
    played: int  # how many of its moves that takes
    breaks_at: int | None = None  # the move that is refused, or covers a meadow
    refusal: Reason | None = None

    @property
    def wins(self) -> bool:
        return self.state.status is Status.WON


def outcome_of(state: State, marks: Sequence[Move]) -> Outcome:
    for at, mark in enumerate(marks):
        if state.status is Status.WON:
            return Outcome(state, at)
        if mark.card not in state.hand:
            return Outcome(state, at, at, CARD_RULES[mark.card].not_held())
        try:
            state = play(state, mark)[0]
        except MoveRefused as refusal:
            return Outcome(state, at, at, refusal.reason)
        if state.board.spoiled:
            return Outcome(state, at + 1, at)
    return Outcome(state, len(marks))


def outcome_in_words(outcome: Outcome) -> str:
    if outcome.wins:
        return _("Your plan wins.")
    if outcome.breaks_at is None:
        return ngettext(
            "Your plan leaves {count} tile to go.",
            "Your plan leaves {count} tiles to go.",
            outcome.state.to_go,
        )
    breaks = _("Your plan breaks at move {number}.", number=outcome.breaks_at + 1)
    return sentences(breaks, str(outcome.refusal or _("It would cover a meadow.")))
