"""Sentences about a position, a hint and a verdict."""

from functools import lru_cache

from reforestation.language import N_, _, ngettext, sentences
from reforestation.rules import TILE_RULES, Board, Cell, Cover, Ground, State, Status
from reforestation.rules.level import Rows
from reforestation.rules.settling import Tiles, bits
from reforestation.solver.verdict import Verdict
from reforestation.words.pieces import TILE_WORDS

GOAL = N_("Cover every bare tile with forest or water. You choose which card goes first.")
UNSOLVABLE = N_("This level has no solution.")
STUCK = N_("No card in your hand can be played. Undo to try another way.")
SLOPES = N_("A lake spills into every lower bare tile beside it, and keeps going.")


def describe_tile(board: Board, cell: Cell, in_a_run: bool = False) -> tuple[str, str]:
    """What it is, and its rule."""
    cover, ground = board.cover(cell), board.ground(cell)
    words, below = TILE_WORDS[cover or ground], TILE_WORDS[ground]
    if board.watered & board.bit(cell):
        name, rule = _(words.watered or words.name), _(words.rule)
    else:
        name, rule = map(_, words.dry or (words.name, words.rule))
    if cover and below.under:
        name, rule = _(below.under, tile=name), _(below.rule)
    if in_a_run and ground is Ground.MEADOW:
        rule = _("Covering it costs 5 points, once.")
    if in_a_run and cover is Cover.FIRE:
        rule = _("Put it out with a Lake beside it, or with Rain. Each tile that catches costs 5.")
    if TILE_RULES[ground].land and _has_slopes(
        board.heights, board.terrain.land, board.terrain.stride
    ):
        name = _("{tile}, height {height}", tile=name, height=board.elevation(cell))
        if cover is Cover.LAKE and ground is Ground.PLAIN and board.elevation(cell):
            rule = sentences(rule, _("It spills into lower bare land."))
    return name, rule


@lru_cache(maxsize=1)
def _has_slopes(heights: Rows | None, land: Tiles, stride: int) -> bool:
    """The heights of mountains do not count."""
    places = (divmod(bit, stride) for bit in bits(land))
    return heights is not None and len({heights[y][x] for y, x in places}) > 1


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


def clock_time(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def solution_count(verdict: Verdict) -> str:
    """The count in words, which say "at least" unless the search was complete."""
    found = len(verdict.solutions)
    if verdict.complete:
        return ngettext("{count} solution", "{count} solutions", found)
    return ngettext("at least {count} solution", "at least {count} solutions", found)
