"""The moves of an expedition, and how they are spelled."""

from dataclasses import dataclass

from reforestation.reasons import BadText
from reforestation.reasons.moves import Misspelling
from reforestation.rules.land import LETTERS
from reforestation.rules.moves import Card, Move


@dataclass(frozen=True, slots=True)
class Trade:
    card: Card

    def __str__(self) -> str:
        return f"trade:{self.card}"


@dataclass(frozen=True, slots=True)
class Lift:
    district: str

    def __str__(self) -> str:
        return f"lift:{self.district}"


@dataclass(frozen=True, slots=True)
class Finish:
    def __str__(self) -> str:
        return "finish"


RunMove = Move | Trade | Lift | Finish


def parse_run_move(text: str) -> RunMove:
    verb, _, rest = (part.strip() for part in text.lower().partition(":"))
    if verb == "finish" and not rest:
        return Finish()
    if verb == "trade":
        return Trade(Card.parse(rest))
    if verb != "lift":
        return Move.parse(text)
    if len(rest) != 1 or rest not in LETTERS:
        raise BadText(Misspelling.LIFT())
    return Lift(rest)
