"""Legal levels that are as hard on the solver's time and memory as we know how to make them."""

import random
from dataclasses import replace
from functools import cache

from reforestation import Card, Cell, Move
from tests.levels import level

FULL_HAND = "flrb" * 8
_KNOT = "w.o..w.", ".w..x..", "..w..o.", "w..#..w", ".o..w..", "..x..w.", "w..w..o"


def _board(symbol_at, side=64):
    return "/".join("".join(symbol_at(x, y) for x in range(side)) for y in range(side))


def _knot_in(symbol):
    """In the last corner, where its masks are longest."""
    return lambda x, y: _KNOT[y - 57][x - 57] if min(x, y) >= 57 else symbol


def _winding(x, y):
    """One watered path that winds over the whole board, so that a move takes thousands of waves."""
    on_a_row = y % 2 == 0 and 0 < x < 63
    return "." if on_a_row or x == (62 if y // 2 % 2 == 0 else 1) else "L"


def _with_holes(symbol_at, count):
    """And so many walled tiles at the bottom, each of which takes a card."""

    def walled(x, y):
        if y < 61:
            return symbol_at(x, y)
        return "." if y == 63 and x % 2 == 0 and x < 2 * count else "#"

    return _board(walled)


def _plugs(count):
    return tuple(Move(Card.FOREST, Cell(2 * at, 63)) for at in range(count))


@cache
def hard_levels():
    rng = random.Random(1)
    slopes = _board(lambda x, y: rng.choice("0123"))
    long_way = level(_with_holes(_winding, 31), "f" * 32)
    return {
        "stripes": level(_board(lambda x, y: ".L."[y % 3]), FULL_HAND),
        "full hand": level("/".join(_KNOT), FULL_HAND),
        "full hand, in a lake": level(_board(_knot_in("L")), FULL_HAND),
        "full hand, in mountains": level(_board(_knot_in("#")), FULL_HAND),
        "bare": level(_board(lambda x, y: "."), FULL_HAND),
        "bare, two cards": level(_board(lambda x, y: "."), "fl"),
        "winding": level(_board(_winding), FULL_HAND),
        "winding, 32 moves": replace(long_way, solution=(*_plugs(31), Move.parse("forest:b1"))),
        "winding, two moves": level(_with_holes(_winding, 1), "ff"),
        "winding, lost": level(_with_holes(_winding, 3), "flr"),
        "32 holes": level(_with_holes(lambda x, y: "F", 32), "fl" * 16),
        "winding, in order": level(_with_holes(_winding, 6), "flflflf"),
        "ponds": level(_board(lambda x, y: ".L"[x % 2 and y % 2]), "flrb"),
        "ponds and holes": level(_with_holes(lambda x, y: ".L"[x % 2 and y % 2], 7), "fl" * 4),
        "walled": level(_board(lambda x, y: ".#"[(x + y) % 2]), FULL_HAND),
        "fires": level(_board(lambda x, y: ".x"[x % 2 and y % 2]), FULL_HAND),
        "wild": level(_board(lambda x, y: "w" if (x, y) == (9, 9) else "F"), "ffl" * 10),
        "meadow": level(_board(lambda x, y: "o.w"[min(x + y, 2)] if x + y < 3 else "L"), FULL_HAND),
        "slopes": level(_board(lambda x, y: "."), FULL_HAND, slopes),
        "jumble": level(_board(lambda x, y: rng.choice("....FLw#x")), FULL_HAND, slopes),
    }
