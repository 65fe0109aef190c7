"""The first expedition teaches by doing. Each of its three districts has one thing to show."""

from typing import NamedTuple

from reforestation.language import N_, _
from reforestation.rules import Card, Cell, Cover, Status
from reforestation.rules.expedition import Expedition, Run, is_on_target


class Advice(NamedTuple):
    words: str = ""
    cell: Cell | None = None
    callout: str = ""  # a few words that point at the cell
    card: Card = Card.FOREST  # which is raised, if it is held


_END_OF_SHORE, _GAP, _POND = map(Cell.parse, ("b7", "j4", "o3"))


def advice(game: Expedition, run: Run) -> Advice:
    """Nothing, where the usual guidance says it all."""
    opened, board = len(game.letters_in(run.clear)), game.board(run)
    if is_on_target(run):
        return Advice()
    if game.status(run) is Status.LOST:
        return Advice(_(_AFTER_A_LOSS[opened - 1]))
    if opened == 1:
        words = _(
            "Forest runs along a shore in waves, and each wave scores more than the last."
            " Point at the shore to see the points, and find 40."
        )
        return Advice(words, _END_OF_SHORE, _("Try one end"))
    if opened == 2:
        if board.cover(_GAP) is not Cover.LAKE:
            words = _(
                "Two short shores score little. Dig a Lake between them, to make one long one."
            )
            return Advice(words, _GAP, _("Dig here"), Card.LAKE)
        return Advice(_("Now plant your Forest where the chain runs longest."))
    if not run.hearts:
        words = _(
            "Animals bring cards. The frog wants a square of lake, two by two, in its district."
        )
        return Advice(words, _POND, _("One Lake makes the square"), Card.LAKE)
    if Card.FOREST in run.hand:
        return Advice(_("The frog has brought a Forest. Plant it where it scores most."))
    return Advice(_("Play your last card, or trade it for 5 points."))


_AFTER_A_LOSS = (
    N_("That chain was too short. Undo, and plant at one end of the shore."),
    N_("Not quite. Undo, join the two lakes first, and then plant at one end."),
    N_("Not quite. Undo, bring the frog home, and keep a card to trade."),
)
