"""What each press of Hint shows: the idea, then where, then what a move is for, then the move."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from reforestation.language import N_, _, and_list, sentences
from reforestation.rules import CARD_RULES, Board, Card, Cell, Move, State
from reforestation.rules.moves import Moves
from reforestation.rules.settling import Cause, Covers, Tiles, beside
from reforestation.solver.hints import WayOn
from reforestation.solver.ideas import idea_of
from reforestation.solver.purposes import FALLING_SHORT, Aim, Purpose, purposes_of
from reforestation.solver.reasoning.steps import Step
from reforestation.solver.tracing import with_wave
from reforestation.words.ideas import (
    MOST_NAMED,
    NEXT_CARD,
    idea_in_words,
    named_by,
    purpose_in_words,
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
    Aim.BURNING: (Cause.BURNED,),
    Aim.GROWTH_FALLS_SHORT: (Cause.GREW,),
    Aim.RAIN_FALLS_SHORT: (Cause.GREW,),
}
_FEW_TILES = 4  # of more, other moves would reach some, which ghosts would seem to deny
# For boards of up to so many tiles, the sides of the part that a hint points to.
_PART_SIDES = (14, (2, 2)), (40, (3, 2)), (64 * 64, (3, 3))


class Clue(NamedTuple):
    """What one press shows and does. Masks are the board's."""

    text: str
    is_idea: bool = False
    part: Tiles = 0  # of the island, somewhere in which a card goes
    named: Tiles = 0  # the tiles that it names
    at_risk: Tiles = 0  # those that would suffer, or that are lost already
    ghosts: tuple[Covers, ...] = ()  # what would go wrong without the move, wave by wave
    label: str = ""  # on the ghosts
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
    then = _("Ask again to see where the next card goes.")
    if hint.too_soon:
        first, *rest = _about_order(board, hint.too_soon, win, kept)
    else:
        first, *rest = _about_move(board, purposes, at, kept)
    opening = (
        []
        if is_told
        else [Clue(idea, is_idea=True, then=_("Ask again for more.") if marks else then)]
    )
    if hint.wrong:
        moves = and_list(map(move_in_words, list(dict.fromkeys(hint.wrong))[:MOST_NAMED]))
        wrong = N_("Your plan cannot win with {moves}.")
        if len(win) < len(state.hand):
            wrong = N_("To win with the fewest cards, your plan has to do without {moves}.")
        # The player is warned before any mark is taken away.
        fault, warning = _(wrong, moves=moves), _("Ask again to have your plan corrected.")
        opening = [(opening or [Clue(fault)])[0]._replace(then=warning)]
        out = _("Taken out of your plan: {moves}.", moves=moves)
        first = first._replace(text=sentences("" if is_told else fault, out, first.text), plan=kept)
    return [*opening, first, *rest]


def _less(marks: Moves, moves: Moves) -> Moves:
    """The marks, with one of each of these moves taken out where there is one."""
    left = list(marks)
    for move in moves:
        if move in left:
            left.remove(move)
    return tuple(left)


def move_in_words(move: Move) -> str:
    return _(CARD_WORDS[move.card].move, cell=move.cell)


def _about_move(board: Board, win: list[Purpose], at: int, marks: Moves) -> Iterator[Clue]:
    purpose, move, part = win[at], win[at].move, _part_round(board, win[at])
    moves = tuple(each.move for each in win[: at + 1])
    if len(marks) > at:  # the board shows the plan's end, where that tree may not be
        purpose = purpose._replace(help=None)
    where = _("The next card goes on one of the lit tiles.")
    if len(marks) > at:
        where = _(
            "Another move has to come before move {number} of your plan, on one of the lit tiles.",
            number=at + 1,
        )
    elif marks:
        where = _("The move to add to your plan goes on one of the lit tiles.")
    yield Clue(where, part=part, then=_("Ask again for the card, and what it does."))
    to_add = _("The card to add: {card}.", card=_(CARD_WORDS[move.card].name))
    why = sentences(to_add if marks else _(NEXT_CARD[move.card]), purpose_in_words(board, purpose))
    ghosts = _harm(board, purpose)
    at_risk = purpose.stake & ~(purpose.played.tile | purpose.played.before.filled) if ghosts else 0
    # Translators: labels on a picture of what goes wrong without the move. Keep them short.
    label = _("Growth would stop here") if purpose.aim in FALLING_SHORT else _("What it prevents")
    then = _("Ask again for the move.")
    yield Clue(why, False, part, named_by(purpose), at_risk, ghosts, label, then)
    if marks:
        added = _(
            "{move} is now move {number} of your plan.", move=move_in_words(move), number=at + 1
        )
        yield Clue(added, part=purpose.played.tile, plan=(*moves, *_less(marks, moves)))
    else:
        yield Clue(_("Play {move}.", move=move_in_words(move)), plays=move)


def _about_order(board: Board, step: Step, win: Moves, marks: Moves) -> Iterator[Clue]:
    misordered = _("What is now in your plan belongs to a win, but not in that order.")
    yield Clue(misordered, then=_("Ask again for the reason."))
    narrator = Narrator(board)
    tile = narrator.placements.tiles(1 << (step.subject or 0))
    yield Clue(narrator.too_soon(step), part=tile, then=_("Ask again to have it put in order."))
    missing = _less(win[::-1], marks)
    ordered = _less(win[::-1], missing)[::-1]
    yield Clue(_("Your plan is now in order."), plan=(*ordered, *_less(marks, win)))


def _part_round(board: Board, purpose: Purpose) -> Tiles:
    """A few tiles, of which the move's is one. It has as many others for the card as can be."""
    card, (x, y) = purpose.move
    tiles = board.terrain.tiles
    sides = next(sides for most, sides in _PART_SIDES if tiles.bit_count() <= most)
    open_to_card = sum(map(board.mask_of, CARD_RULES[card].grounds))
    forest, lake, fire = purpose.played.before
    if not CARD_RULES[card].over_any_cover:
        open_to_card &= ~(
            fire | (forest if card is Card.FOREST else lake if card is Card.LAKE else 0)
        )
    open_to_card &= lake if card is Card.BEAVER else -1
    alike = next((cover for cover in (forest, lake) if cover & purpose.played.tile), 0)

    def window(left: int, top: int, width: int, depth: int) -> Tiles:
        cells = (Cell(left + dx, top + dy) for dx, dy in product(range(width), range(depth)))
        return sum(board.bit(cell) for cell in cells if cell in board) & open_to_card

    def worth(part: Tiles) -> tuple[bool, int, int]:
        return (part & alike).bit_count() > 1, part.bit_count(), (part & purpose.stake).bit_count()

    shapes = sides, sides[::-1]
    places = ((x - dx, y - dy, w, d) for w, d in shapes for dx in range(w) for dy in range(d))
    return max((window(*place) for place in places), key=worth)


def _harm(board: Board, purpose: Purpose) -> tuple[Covers, ...]:
    """Only the last steps to the stake, so that the later moves are not given away."""
    stride, covers, causes = board.terrain.stride, purpose.played.before, _SHOWN_BY.get(purpose.aim)
    near = purpose.stake if causes != (Cause.GREW,) else beside(purpose.stake, stride)
    near = (near | purpose.stake) & ~(purpose.played.tile | covers.filled)
    stages = [covers]
    for cause, wave in (wave for later in purpose.without for wave in later.waves):
        if causes and cause in causes and (shown := wave & near):
            stages.append(covers := with_wave(covers, cause, shown))
    if purpose.aim in FALLING_SHORT:
        # A move that does much at once needs no excuse, and watered ghosts would seem to go on.
        watered = covers.forest & beside(covers.lake, stride)
        if (
            len(purpose.played.waves) > 1
            or purpose.stake.bit_count() > _FEW_TILES
            or watered & near
        ):
            return ()
    is_plain = purpose.stake & near and not purpose.played.changed(Cause.BURNED)
    return tuple(stages) if stages[1:] and is_plain else ()
