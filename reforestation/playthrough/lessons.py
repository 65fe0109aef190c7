"""The rules, one lesson each: which a level teaches, and which the player has met and learnt."""

from collections.abc import Callable
from typing import NamedTuple

from reforestation.language import N_
from reforestation.playthrough.level_set import Entry
from reforestation.rules import Board, Card, Cover, Ground, Level, Move
from reforestation.solver.mechanics import Mechanic, mechanics_in
from reforestation.storage.saves import Saves
from reforestation.words.pieces import CARD_WORDS, TILE_WORDS
from reforestation.words.play import SLOPES


class Pointing(NamedTuple):
    """Some tiles of the real board, and a few words for them."""

    tiles: Callable[[Board], int]
    words: str


class Lesson(NamedTuple):
    """Its words are marked only. The example's `solution` is played out by the real rules."""

    id: str
    name: str
    rule: str
    example: Level
    pointing: Pointing | None = None


class Teaching(NamedTuple):
    """What a level explains, besides any mechanic that is new to the player."""

    goal: bool = True  # said where there is no intro, as the player may be new to the game
    controls: bool = False
    lesson: Lesson | None = None  # the one of `FIRST_LESSONS` that it was made for


def _example(board: str, moves: str, heights: str = "") -> Level:
    played = tuple(map(Move.parse, moves.split()))
    # With a card to spare, so that an example is never lost for want of one.
    hand = (*(move.card for move in played), Card.FOREST)
    steps = tuple(heights.split()) or None
    return Level(tuple(board.split()), hand, steps, solution=played)


def _raised(board: Board) -> int:
    top = max(map(board.elevation, board.cells(board.terrain.land)))
    return sum(board.bit(c) for c in board.cells(board.terrain.land) if board.elevation(c) == top)


def _of_piece(
    mechanic: Mechanic, piece: Ground | Cover | Card, example: Level, pointing: Pointing | None
) -> Lesson:
    words = CARD_WORDS[piece] if isinstance(piece, Card) else TILE_WORDS[piece]
    return Lesson(mechanic, words.name, words.rule, example, pointing)


# The campaign's first levels teach these, in this order.
FIRST_LESSONS = (
    Lesson(
        "goal",
        N_("The goal"),
        N_("Cover every bare tile with forest or water."),
        _example(".... LLLL", "forest:a1"),
        Pointing(lambda board: board.unfilled, N_("Cover all these bare tiles")),
    ),
    Lesson(
        "water",
        N_("Lakes water"),
        N_("Forest beside a lake spreads to the bare tiles next to it, wet or dry."),
        _example("F.. ... .F.", "lake:b2"),
        Pointing(lambda board: board.covers.forest, N_("This forest needs a lake beside it")),
    ),
    Lesson(
        "replace",
        N_("Cards replace"),
        N_("A Forest card can go on a lake, and a Lake card on forest."),
        _example("LLL .L.", "forest:b2"),
        Pointing(lambda board: board.covers.lake, N_("Forest can go on a lake too")),
    ),
    Lesson(
        "order",
        N_("Any order"),
        N_("Pick any card from your hand. The order can change what grows."),
        _example("... #.#", "forest:b1 lake:b2"),
    ),
    Lesson(
        "lasting",
        N_("Forest stays"),
        N_("Take its lake away, and forest only stops spreading."),
        _example(".F. .L.", "forest:b2"),
    ),
    Lesson(
        "dry",
        N_("Dry forest"),
        N_("Forest grows one tile into dry land, and waits there for water."),
        _example(".... LL##", "forest:a1"),
        Pointing(lambda board: board.covers.forest & ~board.watered, N_("Dry, so it waits")),
    ),
)
_SPREAD = Lesson(
    "spread",
    N_("Forest spreads"),
    N_("Watered forest grows into the bare tiles beside it, never across a corner."),
    _example("... .L. ...", "forest:b1"),
)
_SCENERY = tuple(
    Lesson(ground.name.lower(), TILE_WORDS[ground].name, TILE_WORDS[ground].rule, example)
    for ground, example in (
        (Ground.MOUNTAIN, _example("..# LLL", "forest:a1")),
        (Ground.SEA, _example(".... .~~.", "forest:b1")),
    )
)
MECHANIC_LESSONS = {
    Mechanic.WILDERNESS: _of_piece(
        Mechanic.WILDERNESS,
        Ground.WILDERNESS,
        _example(".ww LLL", "forest:c1 forest:a1"),
        Pointing(lambda board: board.mask_of(Ground.WILDERNESS), N_("Forest must grow in here")),
    ),
    Mechanic.SLOPES: Lesson(
        Mechanic.SLOPES,
        N_("Slopes"),
        SLOPES,
        _example("... ...", "lake:a2", "310 310"),
        Pointing(_raised, N_("The highest ground")),
    ),
    Mechanic.RAIN: _of_piece(
        Mechanic.RAIN, Card.RAIN, _example("F.... ..... .....", "rain:b2"), None
    ),
    Mechanic.MEADOW: _of_piece(
        Mechanic.MEADOW,
        Ground.MEADOW,
        _example("..oo LLoo", "forest:a1"),
        Pointing(lambda board: board.terrain.meadow, N_("Keep the flowers clear")),
    ),
    Mechanic.FIRE: _of_piece(
        Mechanic.FIRE,
        Cover.FIRE,
        _example("x.. ...", "forest:b1 lake:a2 lake:b2"),
        Pointing(lambda board: board.covers.fire, N_("Put this out with water")),
    ),
    Mechanic.BEAVER: _of_piece(
        Mechanic.BEAVER,
        Card.BEAVER,
        _example(".F.. FLF. .F..", "beaver:b2"),
        Pointing(lambda board: board.covers.lake, N_("The Beaver goes on a lake")),
    ),
}
_GOAL, _WATER = FIRST_LESSONS[:2]
_BASICS = _GOAL, _SPREAD, *FIRST_LESSONS[1:], *_SCENERY
LESSONS = *_BASICS, *MECHANIC_LESSONS.values()


def _mechanics_of(level: Level) -> list[Lesson]:
    return [MECHANIC_LESSONS[mechanic] for mechanic in mechanics_in(level)]


def meet_lessons(level: Level, own: Lesson | None, saves: Saves) -> list[Lesson]:
    """Notes a level's rules as met, and gives those to show beside it: the ones not yet learnt."""
    if own:
        _note("met", [_GOAL, _SPREAD, *_SCENERY, own], saves)
        return [] if _has("learnt", own, saves) else [own]
    _note("met", [*_BASICS, *_mechanics_of(level)], saves)
    # Someone who was sent a level may know nothing, and needs the three rules that matter most.
    basics = [] if _has("learnt", _GOAL, saves) else [_GOAL, _SPREAD, _WATER]
    return [*basics, *(each for each in _mechanics_of(level) if not _has("learnt", each, saves))]


def learn_lessons(level: Level, own: Lesson | None, saves: Saves) -> None:
    """Notes the rules of a level that was won. A first lesson is learnt only in its own level."""
    _note("learnt", [own] if own else [_GOAL, *_mechanics_of(level)], saves)


def learn_from_marks(entries: list[Entry], saves: Saves) -> None:
    """Works out the lessons of a player who has won levels, but has none on record."""
    if saves.marks and not _has("met", _GOAL, saves):
        won = (entry.level for entry in entries if entry.level and saves.has(entry.key))
        known = [*_BASICS, *(lesson for level in won for lesson in _mechanics_of(level))]
        for verb in "learnt", "met":
            _note(verb, known, saves)


def lessons_met(saves: Saves) -> list[Lesson]:
    return [each for each in LESSONS if each in (_GOAL, _SPREAD) or _has("met", each, saves)]


def _has(verb: str, lesson: Lesson, saves: Saves) -> bool:
    return f"{verb}.{lesson.id}" in saves.journal


def _note(verb: str, lessons: list[Lesson], saves: Saves) -> None:
    for lesson in lessons:
        if not _has(verb, lesson, saves):
            saves.journal.add(f"{verb}.{lesson.id}")
