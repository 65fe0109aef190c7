"""What to make, and what of an author's own level it must keep."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from math import isqrt
from typing import TypeVar

from reforestation.reasons import BadText
from reforestation.reasons.levels import Misfit
from reforestation.rules import CARD_RULES, MAX_CARDS, MAX_SIDE, Board, Card, Cell, Level, start
from reforestation.solver.mechanics import CARD_OF, MECHANIC_OF, Mechanic, mechanics_in
from reforestation.solver.techniques import Technique
from reforestation.solver.twists import LEAST_CARDS

# The size and the cards that suit each difficulty.
USUAL = {1: (4, 4, 2), 2: (5, 4, 3), 3: (5, 5, 4), 4: (6, 5, 4), 5: (6, 6, 5)}
EFFORTS, USUAL_EFFORT = range(1, 6), 3
# With its moves fixed, a level can seldom be rid of every rival by lakes and trees alone.
FOR_A_LINE = Mechanic.WILDERNESS, Mechanic.MEADOW
_PARTS = "hand", "heights", "intended"


class Style(StrEnum):
    REASONED = "reasoned"
    TWIST = "twist"


Named = TypeVar("Named", Mechanic, Technique, Style)


@dataclass(frozen=True, slots=True)
class Kept:
    """A level whose outline and words stay, and what else of it does."""

    level: Level
    hand: bool = False
    heights: bool = False
    intended: bool = False
    cells: frozenset[Cell] = frozenset()

    @property
    def cards(self) -> tuple[Card, ...] | None:
        """The hand, if that is settled."""
        if self.intended:
            return tuple(move.card for move in self.level.intended or ())
        return self.level.hand if self.hand else None


@dataclass(frozen=True, slots=True)
class Recipe:
    width: int = 5
    height: int = 5
    cards: int = 4
    mechanics: tuple[Mechanic, ...] = ()
    difficulty: int | None = None
    needs: tuple[Technique, ...] = ()
    style: Style = Style.REASONED
    effort: int = USUAL_EFFORT
    kept: Kept | None = None
    optional: tuple[Mechanic, ...] = ()  # it may bring in these too, where they help

    @property
    def most_solutions(self) -> int:
        return 1 if self.style is Style.TWIST or (self.kept and self.kept.intended) else 2

    @property
    def steps_an_attempt(self) -> int:
        return 500_000 * (min(max(self.cards, 3), 7) - 2) ** 2 // 2 + 500_000


def recipe_for(
    size: tuple[int, int] | None = None,
    cards: int | None = None,
    mechanics: Iterable[str] | None = None,
    difficulty: int | None = None,
    needs: Iterable[str] = (),
    style: str | None = None,
    effort: int = USUAL_EFFORT,
    kept: Kept | None = None,
) -> Recipe:
    """What is not given suits what is. Raises `ValueError`."""
    _require_in_range(size, cards, difficulty, effort)
    (aim,) = _named([style or Style.REASONED], Style, "styles")
    optional = FOR_A_LINE if mechanics is None and kept and kept.intended else ()
    if mechanics is None:
        mechanics = mechanics_in(kept.level) if kept else ()
    chosen = _named(mechanics, Mechanic, "mechanics")
    width, height, usual = USUAL[difficulty or 3]
    if kept:
        board = start(kept.level).board
        if size not in (None, (board.width, board.height)):
            raise BadText(Misfit.SIZE())
        width, height = board.width, board.height
        usual = cards_for(board.terrain.tiles.bit_count(), difficulty)
        if hand := kept.cards:
            _require_to_suit(hand, cards, [m for m in chosen if m in CARD_OF], kept.level)
            cards = len(hand)
            chosen = tuple(m for m in chosen if m not in CARD_OF or CARD_OF[m] in hand)
    elif size:
        width, height = size
        usual = cards_for(width * height * 4 // 5, difficulty)
    if aim is Style.TWIST and difficulty:
        usual = min(usual, max(difficulty - 1, LEAST_CARDS))  # a twist rates high for its cards
    special = [mechanic for mechanic in chosen if mechanic in CARD_OF]
    least = LEAST_CARDS if aim is Style.TWIST else 1
    cards = cards or max(usual, len(special) + 1, least)
    if len(special) > cards:
        raise BadText(Misfit.CARDS_FOR_MECHANICS(least=len(special)))
    if cards < least:
        raise BadText(Misfit.CARDS_FOR_A_TWIST())
    wanted = _named(needs, Technique, "techniques")
    return Recipe(width, height, cards, chosen, difficulty, wanted, aim, effort, kept, optional)


def cards_for(tiles: int, difficulty: int | None = None) -> int:
    most = USUAL[difficulty][2] if difficulty else 5
    return min(max(isqrt(tiles * 9 // 10), 1), most)


def _require_in_range(
    size: tuple[int, int] | None, cards: int | None, difficulty: int | None, effort: int
) -> None:
    if difficulty is not None and difficulty not in USUAL:
        raise ValueError("the difficulty must be from 1 to 5")
    if effort not in EFFORTS:
        raise ValueError("the effort must be from 1 to 5")
    if size is not None and not all(1 <= side <= MAX_SIDE for side in size):
        raise ValueError(f"each side must be from 1 to {MAX_SIDE}")
    if cards is not None and not 1 <= cards <= MAX_CARDS:
        raise ValueError(f"the number of cards must be from 1 to {MAX_CARDS}")


def _require_to_suit(
    hand: tuple[Card, ...], cards: int | None, asked: Iterable[Mechanic], level: Level
) -> None:
    if cards not in (None, len(hand)):
        raise BadText(Misfit.CARDS_ARE_KEPT(count=len(hand)))
    held = {MECHANIC_OF[card] for card in (*hand, *level.hand)}
    if lacking := [mechanic for mechanic in asked if mechanic not in held]:
        raise BadText(
            Misfit.NO_RAIN_KEPT() if Mechanic.RAIN in lacking else Misfit.NO_BEAVER_KEPT()
        )


def kept_of(level: Level, what: Iterable[str | Cell]) -> Kept:
    """`what` has any of hand, heights and intended, and cells. Raises `ValueError`."""
    text = what if isinstance(what, str) else " ".join(map(str, what))
    words, board = re.findall(r"[^,;\s]+", text.lower()), start(level).board
    cells = frozenset(_cell(word, board) for word in words if word not in _PARTS)
    kept = Kept(level, "hand" in words, "heights" in words, "intended" in words, cells)
    if kept.intended:
        _require_playable(kept, board)
    elif kept.hand and not level.hand:
        raise BadText(Misfit.NO_HAND())
    return kept


def _cell(word: str, board: Board) -> Cell:
    try:
        cell = Cell.parse(word)
    except BadText:
        raise ValueError(f'"{word}" is not {", ".join(_PARTS)} or a cell, such as b2') from None
    if not board.spans(cell):
        last = Cell(board.width - 1, board.height - 1)
        raise ValueError(f"{cell} is off the board, which ends at {last}")
    return cell


def _require_playable(kept: Kept, board: Board) -> None:
    if not (line := kept.level.intended):
        raise BadText(Misfit.NO_LINE())
    if kept.hand and sorted(kept.cards or ()) != sorted(kept.level.hand):
        raise BadText(Misfit.LINE_IS_NOT_THE_HAND())
    for card, cell in line:
        if cell not in board:
            raise BadText(Misfit.MOVE_AT_SEA(cell=cell))
        if cell in kept.cells and board.ground(cell) not in CARD_RULES[card].grounds:
            raise BadText(Misfit.MOVE_ON_LOCKED(cell=cell))


def _named(names: Iterable[str], kinds: type[Named], plural: str) -> tuple[Named, ...]:
    written = names.split(",") if isinstance(names, str) else names
    wanted = [name.strip().lower().replace("-", " ") for name in written]
    if unknown := [name for name in wanted if name not in list(kinds)]:
        raise ValueError(f'"{unknown[0]}" is not one of the {plural}: {", ".join(kinds)}')
    return tuple(kind for kind in kinds if kind in wanted)
