"""What each press of Hint shows: the idea, then where, then what a move is for, then the move."""

from collections.abc import Iterator
from itertools import groupby, product
from typing import NamedTuple

from reforestation.language import Nn_, _, ngettext, sentences
from reforestation.rules import CARD_RULES, Board, Cell, Move, State, Status
from reforestation.rules.moves import Moves
from reforestation.rules.settling import Cause, Covers, Tiles, around
from reforestation.solver.hints import UndoTarget, WayBack, WayOn
from reforestation.solver.ideas import idea_of
from reforestation.solver.purposes import Aim, Purpose, purposes_of
from reforestation.solver.verdict import Result
from reforestation.words.ideas import idea_in_words, purpose_in_words, tiles_in_words
from reforestation.words.pieces import CARD_WORDS
from reforestation.words.reasoning import Narrator

_WORTH_SHOWING = (
    Aim.GROWTH_IN_MEADOW,
    Aim.WATER_IN_MEADOW,
    Aim.BURNING,
    Aim.NO_DAM,
    Aim.GROWTH_FALLS_SHORT,
    Aim.RAIN_FALLS_SHORT,
)
# For boards of up to so many tiles, the sides of the part that a hint points to.
_PART_SIDES = (14, (2, 2)), (40, (3, 2)), (64 * 64, (3, 3))


class Clue(NamedTuple):
    """What one press shows and does. Masks are the board's."""

    text: str
    is_idea: bool = False
    part: Tiles = 0  # of the island, somewhere in which a card goes
    lit: Tiles = 0  # the tiles that it speaks of
    ghosts: tuple[Covers, ...] = ()  # what would go wrong, wave by wave
    plan: Moves | None = None  # the pencil marks become these
    plays: Move | None = None  # it points this out, and the player plays it
    undo: int = 0  # it offers to take back so many moves
    tells: bool = True  # something that the player could not already see


def clues_on(board: Board, hint: WayOn, marks: Moves, own_idea: str, is_told: bool) -> list[Clue]:
    """They are about the first move that the player's plan does not have in its place.

    The idea comes first, unless it `is_told` already.
    """
    win, at = hint.win, min(hint.in_order, len(hint.win) - 1)
    purposes = purposes_of(board, win)
    idea, kept = idea_of(board, purposes), tuple(m for m in marks if m not in hint.wrong)
    first = Clue(own_idea or idea_in_words(idea), is_idea=True)
    if hint.too_soon and not _unmarked(win, kept):
        clues = list(_about_order(board, hint, kept))
    else:
        while at < len(win) - 1 and not _unmarked(win[: at + 1], kept):
            at += 1
        clues = list(_about_move(board, purposes, at, kept))
        if not is_told and idea.at > at:
            where = _("That happens in the lit part of the island, but another move comes first.")
            clues[0] = Clue(where, part=_part_round(board, purposes[idea.at]))
    if hint.wrong:
        wrong = _("{move} is in no shortest win.", move=_move_in_words(hint.wrong[0]))
        clues[0] = clues[0]._replace(text=sentences(wrong, clues[0].text))
    return clues if is_told else [first, *clues]


def _unmarked(moves: Moves, marks: Moves) -> bool:
    return any(moves.count(move) > marks.count(move) for move in moves)


def _move_in_words(move: Move) -> str:
    return _(CARD_WORDS[move.card].move, cell=move.cell)


def _about_move(board: Board, win: list[Purpose], at: int, marks: Moves) -> Iterator[Clue]:
    purpose, move, part = win[at], win[at].move, _part_round(board, win[at])
    where = _("The next card goes somewhere in the lit part of the island.")
    if at:
        where = _("Your plan needs a card somewhere in the lit part of the island.")
    yield Clue(where, part=part)
    lit, ghosts = purpose.stake & ~purpose.played.tile, _harm(board, purpose)
    yield Clue(purpose_in_words(board, purpose), part=part, lit=lit, ghosts=ghosts)
    moves = tuple(each.move for each in win)
    if at:
        later = list(marks)
        for earlier in moves[:at]:
            later.remove(earlier)
        added = _("{move} is now in your plan.", move=_move_in_words(move))
        yield Clue(added, lit=purpose.played.tile, plan=(*moves[: at + 1], *later))
    else:
        yield Clue(_("Play {move}.", move=_move_in_words(move)), plan=marks, plays=move)


def _about_order(board: Board, hint: WayOn, marks: Moves) -> Iterator[Clue]:
    yield Clue(_("Your plan has the right moves, but not in the right order."))
    if step := hint.too_soon:
        narrator = Narrator(board)
        tile = narrator.placements.tiles(1 << (step.subject or 0))
        yield Clue(narrator.too_soon(step), lit=tile | step.tiles)
    yield Clue(_("Your plan is now in order."), plan=hint.win)


def _part_round(board: Board, purpose: Purpose) -> Tiles:
    """A few tiles, of which the move's is one. It has as many others for the card as can be."""
    card, (x, y) = purpose.move
    tiles = board.terrain.tiles
    sides = next(sides for most, sides in _PART_SIDES if tiles.bit_count() <= most)
    open_to_card = sum(map(board.mask_of, CARD_RULES[card].grounds))

    def window(left: int, top: int, width: int, depth: int) -> Tiles:
        cells = (Cell(left + dx, top + dy) for dx, dy in product(range(width), range(depth)))
        return sum(board.bit(cell) for cell in cells if cell in board)

    def worth(part: Tiles) -> tuple[int, int]:
        return (part & open_to_card).bit_count(), (part & purpose.stake).bit_count()

    shapes = sides, sides[::-1]
    places = ((x - dx, y - dy, w, d) for w, d in shapes for dx in range(w) for dy in range(d))
    return max((window(*place) for place in places), key=worth)


def _harm(board: Board, purpose: Purpose) -> tuple[Covers, ...]:
    """Only what nature does near the stake, so that the later moves are not given away."""
    if purpose.aim not in _WORTH_SHOWING:
        return ()
    stride, before = board.terrain.stride, purpose.played.before
    near = around(purpose.stake, stride)
    if purpose.stake.bit_count() <= 2:
        near = around(near, stride)
    for later in purpose.without:
        near &= purpose.stake | ~later.changed(Cause.PLANTED, Cause.DUG)
    harm = (stage for later in purpose.without for stage in later.stages())

    def cropped(stage: Covers) -> Covers:
        return Covers(*(new & near | old & ~near for new, old in zip(stage, before, strict=True)))

    stages = tuple(stage for stage, _same in groupby(map(cropped, (before, *harm))))
    return stages if stages[1:] else ()


def clue_back(state: State, hint: WayBack, played: int) -> Clue:
    board, is_lost = state.board, hint.result is Result.UNSOLVABLE
    if hint.hopeless:
        return Clue(_("This level cannot be won, even from its start."), tells=False)
    verdict = _("This can no longer be won.") if is_lost else _("The solver ran out of time.")
    doom = blunder = ""
    if hint.doomed and state.status is Status.PLAYING:
        cells = tiles_in_words(board, hint.doomed)
        doom = _("The cards that are left cannot fill all of this: {cells}.", cells=cells)
        if board.terrain.meadow:
            doom = _(
                "The cards that are left cannot fill all of this, and spare the meadows: {cells}.",
                cells=cells,
            )
    if hint.too_soon:
        blunder = sentences(
            _("One of your moves is right, but came too soon."),
            Narrator(board).too_soon(hint.too_soon),
        )
    elif hint.blunder:
        blunder = _("It went wrong with {move}.", move=_move_in_words(hint.blunder))
    way_back = ngettext(*_way_back(hint), hint.undo) if hint.undo else ""
    plain_to_see = state.status is Status.LOST and played == 1
    knows_nothing = not is_lost and (not hint.undo or hint.target is UndoTarget.START)
    return Clue(
        sentences(verdict, doom, blunder, way_back),
        lit=hint.doomed if doom else 0,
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
