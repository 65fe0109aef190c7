"""What each press of Hint shows: the idea, then where, then what a move is for, then the move."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from reforestation.language import N_, Nn_, _, ngettext, sentences
from reforestation.rules import CARD_RULES, Board, Cell, Move, State, Status
from reforestation.rules.moves import Moves
from reforestation.rules.settling import Cause, Covers, Tiles, beside
from reforestation.solver.hints import UndoTarget, WayBack, WayOn
from reforestation.solver.ideas import idea_of
from reforestation.solver.purposes import Aim, Purpose, purposes_of
from reforestation.solver.reasoning.steps import Step
from reforestation.solver.tracing import with_wave
from reforestation.solver.verdict import Result
from reforestation.words.ideas import (
    AIMS,
    NEXT_CARD,
    idea_in_words,
    purpose_in_words,
    tiles_in_words,
)
from reforestation.words.pieces import CARD_WORDS
from reforestation.words.reasoning import Narrator

# The aims that ghosts can show, and the waves that bring each about.
_SHOWN_BY = {
    Aim.DRIES_MEADOW: (Cause.GREW,),
    Aim.WALLS_MEADOW: (Cause.GREW,),
    Aim.GROWTH_IN_MEADOW: (Cause.GREW,),
    Aim.WATER_IN_MEADOW: (Cause.SPILLED,),
    Aim.NO_DAM: (Cause.SPILLED,),
    Aim.BURNING: (Cause.GREW, Cause.BURNED),
    Aim.GROWTH_FALLS_SHORT: (Cause.GREW,),
    Aim.RAIN_FALLS_SHORT: (Cause.GREW,),
}
# For boards of up to so many tiles, the sides of the part that a hint points to.
_PART_SIDES = (14, (2, 2)), (40, (3, 2)), (64 * 64, (3, 3))
_CANNOT_FILL = N_("The cards that are left cannot fill {cells}.")
# Translators: {cells} is two tiles, such as "a1 and b2".
_CANNOT_FILL_BOTH = N_("The cards that are left cannot fill both {cells}.")
_CANNOT_FILL_ALL = N_("The cards that are left cannot fill all of {cells}.")


class Clue(NamedTuple):
    """What one press shows and does. Masks are the board's."""

    text: str
    is_idea: bool = False
    part: Tiles = 0  # of the island, somewhere in which a card goes
    named: Tiles = 0  # the tiles that it names
    at_risk: Tiles = 0  # those that would suffer, or that are lost already
    ghosts: tuple[Covers, ...] = ()  # what would go wrong without the move, wave by wave
    then: str = ""  # what asking again will do
    plan: Moves | None = None  # the pencil marks become these
    plays: Move | None = None  # it points this out, and the player plays it
    undo: int = 0  # it offers to take back so many moves
    tells: bool = True  # something that the player could not already see


def clues_on(state: State, hint: WayOn, marks: Moves, own_idea: str, is_told: bool) -> list[Clue]:
    """They are about the first move that the player's plan does not have in its place.

    The idea comes first, unless it `is_told` already.
    """
    board, win, at = state.board, hint.win, min(hint.in_order, len(hint.win) - 1)
    purposes, kept = purposes_of(board, win), tuple(m for m in marks if m not in hint.wrong)
    planned = replace(board, covers=purposes[at].played.before)
    idea = own_idea or idea_in_words(idea_of(planned, purposes[at:]))
    if hint.too_soon and not _unmarked(win, kept):
        first, *rest, last = _about_order(board, hint.too_soon, win)
        then = _("Ask again for more.")
    else:
        while at < len(win) - 1 and not _unmarked(win[: at + 1], kept):
            at += 1
        first, *rest, last = _about_move(board, purposes, at, kept)
        then = _("Ask again to see where to start.")
    if hint.wrong:
        move = _move_in_words(hint.wrong[0])
        wrong = N_("No win from here has {move}.")
        if len(win) < len(state.hand):
            wrong = N_("A win with the fewest cards does not have {move}.")
        first = first._replace(text=sentences(_(wrong, move=move), first.text))
        gone = ngettext(
            "{count} wrong mark is rubbed out.",
            "{count} wrong marks are rubbed out.",
            len(hint.wrong),
        )
        last = last._replace(text=sentences(last.text, gone))
    return [*([] if is_told else [Clue(idea, is_idea=True, then=then)]), first, *rest, last]


def _unmarked(moves: Moves, marks: Moves) -> bool:
    return any(moves.count(move) > marks.count(move) for move in moves)


def _move_in_words(move: Move) -> str:
    return _(CARD_WORDS[move.card].move, cell=move.cell)


def _about_move(board: Board, win: list[Purpose], at: int, marks: Moves) -> Iterator[Clue]:
    purpose, move, part = win[at], win[at].move, _part_round(board, win[at])
    where = _("The next card goes on one of the lit tiles.")
    if at:
        where = _("Move {number} of your plan belongs on one of the lit tiles.", number=at + 1)
    yield Clue(where, part=part, then=_("Ask again for what it does."))
    why = sentences(_(NEXT_CARD[move.card]), purpose_in_words(board, purpose))
    named, ghosts = purpose.stake if "{cells}" in AIMS[purpose.aim] else 0, _harm(board, purpose)
    at_risk = purpose.stake if ghosts else 0
    yield Clue(why, False, part, named, at_risk, ghosts, _("Ask again for the move."))
    moves = tuple(each.move for each in win)
    if at:
        later = list(marks)
        for earlier in moves[:at]:
            later.remove(earlier)
        added = _("{move} is now in your plan.", move=_move_in_words(move))
        yield Clue(added, part=purpose.played.tile, plan=(*moves[: at + 1], *later))
    else:
        yield Clue(_("Play {move}.", move=_move_in_words(move)), plan=marks, plays=move)


def _about_order(board: Board, step: Step, win: Moves) -> Iterator[Clue]:
    misordered = _("Your plan has the right moves, but not in the right order.")
    yield Clue(misordered, then=_("Ask again for the reason."))
    narrator = Narrator(board)
    tile = narrator.placements.tiles(1 << (step.subject or 0))
    yield Clue(narrator.too_soon(step), part=tile, then=_("Ask again to have it put in order."))
    yield Clue(_("Your plan is now in order."), plan=win)


def _part_round(board: Board, purpose: Purpose) -> Tiles:
    """A few tiles, of which the move's is one. It has as many others for the card as can be."""
    card, (x, y) = purpose.move
    tiles = board.terrain.tiles
    sides = next(sides for most, sides in _PART_SIDES if tiles.bit_count() <= most)
    open_to_card = sum(map(board.mask_of, CARD_RULES[card].grounds))
    open_to_card &= ~(0 if CARD_RULES[card].over_any_cover else purpose.played.before.fire)

    def window(left: int, top: int, width: int, depth: int) -> Tiles:
        cells = (Cell(left + dx, top + dy) for dx, dy in product(range(width), range(depth)))
        return sum(board.bit(cell) for cell in cells if cell in board) & open_to_card

    def worth(part: Tiles) -> tuple[int, int]:
        return part.bit_count(), (part & purpose.stake).bit_count()

    shapes = sides, sides[::-1]
    places = ((x - dx, y - dy, w, d) for w, d in shapes for dx in range(w) for dy in range(d))
    return max((window(*place) for place in places), key=worth)


def _harm(board: Board, purpose: Purpose) -> tuple[Covers, ...]:
    """Only the last steps to the stake, so that the later moves are not given away."""
    stride, covers, causes = board.terrain.stride, purpose.played.before, _SHOWN_BY.get(purpose.aim)
    near = purpose.stake if causes == (Cause.SPILLED,) else beside(purpose.stake, stride)
    stages = [covers]
    for cause, wave in (wave for later in purpose.without for wave in later.waves):
        if causes and cause in causes and (shown := wave & (near | purpose.stake)):
            stages.append(covers := with_wave(covers, cause, shown))
    if purpose.aim in (Aim.GROWTH_FALLS_SHORT, Aim.RAIN_FALLS_SHORT):
        # A move that does much at once needs no excuse, and watered ghosts would seem to go on.
        watered = covers.forest & beside(covers.lake, stride)
        if purpose.played.gained & ~purpose.played.tile or watered & near:
            return ()
    return tuple(stages) if stages[1:] else ()


def _doom(board: Board, doomed: Tiles) -> str:
    cells = tiles_in_words(board, doomed)
    words = {1: _CANNOT_FILL, 2: _CANNOT_FILL_BOTH}.get(doomed.bit_count(), _CANNOT_FILL_ALL)
    meadows = _("Not without covering a meadow, at least.") if board.terrain.meadow else ""
    return sentences(_(words, cells=cells), meadows)


def _blunder(board: Board, hint: WayBack) -> str:
    if hint.too_soon:
        return sentences(Narrator(board).too_soon(hint.too_soon), _("Keep that move for later."))
    if not hint.blunder:
        return ""
    elsewhere = _("That card is needed somewhere else.") if hint.misplaced else ""
    return sentences(_("It went wrong with {move}.", move=_move_in_words(hint.blunder)), elsewhere)


def clue_back(state: State, hint: WayBack, played: int) -> Clue:
    board, is_lost = state.board, hint.result is Result.UNSOLVABLE
    if hint.hopeless:
        return Clue(_("This level cannot be won, even from its start."), tells=False)
    verdict = _("This can no longer be won.") if is_lost else _("The solver ran out of time.")
    doomed = hint.doomed if state.status is Status.PLAYING else 0
    way_back = ngettext(*_way_back(hint), hint.undo) if hint.undo else ""
    plain_to_see = state.status is Status.LOST and played == 1
    knows_nothing = not is_lost and (not hint.undo or hint.target is UndoTarget.START)
    return Clue(
        sentences(verdict, _doom(board, doomed) if doomed else "", _blunder(board, hint), way_back),
        named=doomed | (board.bit(hint.blunder.cell) if hint.blunder else 0),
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
