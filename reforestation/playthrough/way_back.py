"""The hint in a position that is lost, or too hard to judge: why, and how far to undo."""

from reforestation.language import N_, Nn_, _, ngettext, sentences
from reforestation.playthrough.clues import Clue, move_in_words
from reforestation.rules import Board, State, Status
from reforestation.rules.settling import Tiles
from reforestation.solver.hints import UndoTarget, WayBack
from reforestation.solver.verdict import Result
from reforestation.words.ideas import (
    tiles_in_words,
)
from reforestation.words.reasoning import Narrator

# For one, two and three tiles: on any board, and where a meadow may be what stands in the way.
_CANNOT_FILL = (
    (N_("No way is left to fill {cells}."), N_("No safe way is left to fill {cells}.")),
    (N_("No way is left to fill both {cells}."), N_("No safe way is left to fill both {cells}.")),
    (
        N_("No way is left to fill all of {cells}."),
        N_("No safe way is left to fill all of {cells}."),
    ),
)


def _doom(board: Board, doomed: Tiles) -> str:
    words = _CANNOT_FILL[doomed.bit_count() - 1][bool(board.terrain.meadow)]
    return _(words, cells=tiles_in_words(board, doomed))


def _blunder(board: Board, hint: WayBack) -> str:
    if hint.too_soon:
        return sentences(Narrator(board).too_soon(hint.too_soon), _("Keep that move for later."))
    if not hint.blunder:
        return ""
    elsewhere = _("That card is needed somewhere else.") if hint.misplaced else ""
    return sentences(_("It went wrong with {move}.", move=move_in_words(hint.blunder)), elsewhere)


def clue_back(state: State, hint: WayBack, played: int) -> Clue:
    board, is_lost = state.board, hint.result is Result.UNSOLVABLE
    if hint.hopeless:
        return Clue(_("This level cannot be won, even from its start."), tells=False)
    verdict = _("This can no longer be won.") if is_lost else _("The solver ran out of time.")
    spoiled = hint.too_soon.tiles & board.terrain.meadow if hint.too_soon else 0
    doomed = hint.doomed if state.status is Status.PLAYING else 0
    way_back = ngettext(*_way_back(hint), hint.undo) if hint.undo else ""
    plain_to_see = state.status is Status.LOST and played == 1
    knows_nothing = not is_lost and (not hint.undo or hint.target is UndoTarget.START)
    return Clue(
        sentences(verdict, _doom(board, doomed) if doomed else "", _blunder(board, hint), way_back),
        named=doomed | (board.bit(hint.blunder.cell) if hint.blunder else 0) | spoiled,
        at_risk=doomed,
        undo=hint.undo,
        tells=not (plain_to_see or knows_nothing),
    )


def _way_back(hint: WayBack) -> tuple[str, str]:
    if hint.target is UndoTarget.START:
        return Nn_("Undo {count} move to start again.", "Undo {count} moves to start again.")
    if hint.result is Result.UNSOLVABLE:
        return Nn_("Undo {count} move.", "Undo {count} moves.")
    if hint.target is UndoTarget.AUTHORS:
        return Nn_(
            "Undo {count} move to rejoin the author's solution.",
            "Undo {count} moves to rejoin the author's solution.",
        )
    return Nn_(
        "Undo {count} move to a position that can be won.",
        "Undo {count} moves to a position that can be won.",
    )
