"""Small levels for tests: drawn as text, or at random."""

from dataclasses import replace
from itertools import product

from hypothesis import strategies as st

from reforestation import Card, Level, Move, play, start
from reforestation.generator.finishing import Made
from reforestation.rules import SYMBOLS
from reforestation.solver.budget import Budget
from reforestation.solver.rating import appraise


def level(board, hand, heights=None, **more):
    """Rows are separated by slashes, and the hand is its cards' first letters."""
    rows = tuple(heights.split("/")) if heights else None
    return Level(tuple(board.split("/")), tuple(map(Card.parse, hand)), rows, **more)


def moves(text):
    return tuple(map(Move.parse, text.split()))


def after(position, line):
    state = start(position) if isinstance(position, Level) else position
    for move in moves(line) if isinstance(line, str) else line:
        state, _ = play(state, move)
    return state


@st.composite
def levels(draw, side=6, cards=5):
    width, height = draw(st.integers(1, side)), draw(st.integers(1, side))

    def grid(symbols):
        row = st.lists(st.sampled_from(symbols), min_size=width, max_size=width).map("".join)
        return st.tuples(*[row] * height)

    hand = draw(st.lists(st.sampled_from(Card), min_size=1, max_size=cards))
    board = draw(grid("......FL" + SYMBOLS).filter(lambda rows: "".join(rows).strip("~")))
    return Level(board, tuple(hand), draw(st.none() | grid("0123")))


def random_level(rng, width, height, cards):
    symbols = "......FL#" + "".join(rng.sample("wwoxxLF", rng.randint(0, 4)))
    symbols += "~" * rng.choice((0, 0, 1, 4))

    def grid(choices):
        return tuple("".join(rng.choices(choices, k=width)) for _ in range(height))

    hand = tuple(rng.choices(list(Card), (3, 3, 1, 2), k=cards))
    return Level(grid(symbols), hand, grid("00123") if rng.random() < 0.35 else None)


def made_of(level, *lacks):
    """The level, as the generator would hand it over."""
    appraisal = appraise(level, Budget(2000))
    solved = replace(level, par=appraisal.verdict.par, solution=appraisal.verdict.moves)
    return Made(solved, lacks, 0, appraisal, 1000)


def tiles_of(level):
    return [(x, y, s) for y, row in enumerate(level.board) for x, s in enumerate(row) if s != "~"]


def symmetries(points):
    for flip_x, flip_y, swap in product((1, -1), repeat=3):
        moved = [(*(x * flip_x, y * flip_y)[::swap], what) for x, y, what in points]
        left, top = min(x for x, _, _ in moved), min(y for _, y, _ in moved)
        yield tuple(sorted((x - left, y - top, what) for x, y, what in moved))


NURSE = level(".../..L/#F.", "fl", name="Nurse Tree", par=2, solution=moves("f:b2 l:b2"))
TWO_WAYS = level("L../L.#", "f")
MITTEN = level("~.F.~/~..L./.LLL~/L...~/~~.~~", "ff")
VALLEY = level(
    "##FF.w#/#FLLF#./.FLFF.w/..LF..o/x...F../..#FLF.",
    "flrb",
    "3222110/2222110/1121100/0010000/0000000/0000000",
    name="Two Springs",
)
ISLAND = level("~...~/~..L~/~#F.~/~~~~~", "fl", name="Island", par=2, solution=moves("f:c2 l:c2"))
ARCHIPELAGO = level(
    "~~###~~~~~/~#FLF##~../~FFLFF.~ww/FFLLF...w~/~FLF.wL.~~/FFLLF...x~/~FFF.~.oo~/.~F.~~~o~#",
    "lfrb",
    "0022300000/0122311001/0122210000/0111110000/0011000000/0000000000/0000000000/2000000000",
    name="Skerries",
)
