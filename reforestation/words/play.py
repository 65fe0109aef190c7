"""Sentences about a position, a hint and a verdict."""

from reforestation.language import N_, _, ngettext, sentences
from reforestation.rules import TILE_RULES, Board, Cell, Cover, Ground, State, Status
from reforestation.solver.hints import Hint
from reforestation.solver.verdict import Result, Verdict
from reforestation.words.pieces import CARD_WORDS, TILE_WORDS

GOAL = N_("Cover every bare tile with forest or water, using your cards in any order.")
STUCK = N_("No card in your hand can be played. Undo to try another way.")
SLOPES = N_("A lake spills into every lower bare tile beside it, and keeps going.")
HINT_STEPS = 3


def describe_tile(board: Board, cell: Cell) -> tuple[str, str]:
    """What it is, and its rule."""
    cover, ground = board.cover(cell), board.ground(cell)
    words, below = TILE_WORDS[cover or ground], TILE_WORDS[ground]
    if board.watered & board.bit(cell):
        name, rule = _(words.watered or words.name), _(words.rule)
    else:
        name, rule = map(_, words.dry or (words.name, words.rule))
    if cover and below.under:
        name, rule = _(below.under, tile=name), _(below.rule)
    if board.heights and TILE_RULES[ground].land:
        name = _("{tile}, height {height}", tile=name, height=board.elevation(cell))
        if cover is Cover.LAKE and ground is Ground.PLAIN:
            rule = sentences(rule, _("It spills into lower bare land."))
    return name, rule


def outcome(state: State, cards_played: int, par: int | None) -> str:
    if state.status is Status.WON:
        won = ngettext(
            "The land is green again, with {count} card.",
            "The land is green again, with {count} cards.",
            cards_played,
        )
        above = par is not None and cards_played > par
        return sentences(won, _("It can be done with {par}.", par=par) if above else "")
    if state.board.spoiled:
        return _("A meadow has been covered. Undo to try another way.")
    return ngettext(
        "Out of cards, with {count} tile to go. Undo to try another way.",
        "Out of cards, with {count} tiles to go. Undo to try another way.",
        state.to_go,
    )


def hint_text(hint: Hint, step: int) -> str:
    """Step 1 says whether it can be won, 2 with which card, and 3 where."""
    proved = hint.result is not Result.UNKNOWN
    if hint.move and step > 1:
        words = CARD_WORDS[hint.move.card]
        return _(words.play_next) if step == 2 else _(words.play_on, cell=hint.move.cell)
    if hint.move and proved:
        return _("This can still be won.")
    if hint.move:
        return _("The solver ran out of time, but you are on the author's solution.")
    if hint.hopeless:
        return _("This level cannot be won, even from its start.")
    opening = _("This can no longer be won.") if proved else _("The solver ran out of time.")
    if hint.undo is None:
        return opening
    if proved:
        return sentences(opening, ngettext("Undo {count} move.", "Undo {count} moves.", hint.undo))
    way_back = ngettext(
        "Undo {count} move to rejoin the author's solution.",
        "Undo {count} moves to rejoin the author's solution.",
        hint.undo,
    )
    return sentences(opening, way_back)


def hint_prompt(hint: Hint, step: int) -> str:
    more = {1: _("Ask again to learn which card."), 2: _("Ask again to learn where.")}
    return more.get(step, "") if hint.move else ""


def solution_count(verdict: Verdict) -> str:
    """In words that never claim too much."""
    found = len(verdict.solutions)
    if verdict.complete:
        return ngettext("{count} solution", "{count} solutions", found)
    return ngettext("at least {count} solution", "at least {count} solutions", found)
