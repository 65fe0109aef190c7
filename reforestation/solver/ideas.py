"""What a win is about: the most surprising thing in it, and where that happens."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from reforestation.rules import Board, Card
from reforestation.rules.moves import Moves
from reforestation.rules.settling import Cause, beside
from reforestation.solver.purposes import Act, Aim, Purpose, purposes_of
from reforestation.solver.tracing import board_after_all, changed_by, trace, wins


class Trick(Enum):
    """The most surprising comes first."""

    BURN_FOR_MEADOW = auto()
    USEFUL_BURN = auto()
    DRAIN_FOR_MEADOW = auto()
    MOAT = auto()
    FIREBREAK = auto()
    THREE_CARDS = auto()
    DOUSE_THEN_PLANT = auto()
    LAKE_FOR_NOW = auto()
    BORROWED_LAKE = auto()
    DAM_FOR_MEADOW = auto()
    GUARD_MEADOW = auto()
    BEAVER_RELAY = auto()
    NEW_LODGE = auto()
    FEED_BEAVER = auto()
    NURSE_TREE = auto()
    DAM = auto()
    LAKE_SEED_FOR_RAIN = auto()
    LAKE_SEED = auto()
    LONG_SHORE = auto()
    LATE_CROSSING = auto()
    TREES_FOR_RAIN = auto()
    SPARE_BURN = auto()
    ASHES = auto()
    FIRE_FIRST = auto()
    DROWN = auto()
    CROSSING = auto()
    BEAVER = auto()
    RAIN_ON_FIRE = auto()
    DRY_SEED = auto()
    RAIN = auto()
    SPILL = auto()
    DOUSE = auto()
    WAKE = auto()
    SPREAD = auto()
    PAIR = auto()
    TILE_BY_TILE = auto()


class Idea(NamedTuple):
    trick: Trick
    at: int  # the move of the win that shows it best


_BY_ACT = {
    Act.CROSS: Trick.CROSSING,
    Act.DROWN: Trick.DROWN,
    Act.DROWN_AND_WATER: Trick.DROWN,
    Act.FLOOD: Trick.BEAVER,
    Act.RAIN_ON_FIRE: Trick.RAIN_ON_FIRE,
    Act.RAIN_ON_TREES: Trick.RAIN,
    Act.SPILL: Trick.SPILL,
    Act.DOUSE: Trick.DOUSE,
}


def idea_of(board: Board, win: Sequence[Purpose]) -> Idea:
    """Where one trick comes twice, the earlier move shows it."""
    ideas = (Idea(trick, at) for at in range(len(win)) for trick in _tricks(board, win, at))
    return min(ideas, key=lambda idea: idea.trick.value, default=Idea(Trick.TILE_BY_TILE, 0))


def leading_to_idea(board: Board, win: Moves) -> Moves:
    """The win, with what its idea does not need put off, so that hints come to the point."""
    trick, key = idea_of(board, purposes_of(board, win))
    for at in reversed(range(key)):
        other = *win[:at], *win[at + 1 : key + 1], win[at], *win[key + 1 :]
        if wins(board, other) and idea_of(board, purposes_of(board, other)) == (trick, key - 1):
            win, key = other, key - 1
    return win


def _tricks(board: Board, win: Sequence[Purpose], at: int) -> Iterator[Trick]:
    purpose = win[at]
    played, act, aim = purpose.played, purpose.act, purpose.aim
    moves, round_it = [each.move for each in win], beside(played.tile, board.terrain.stride)
    if played.changed(Cause.BURNED):
        tame = replace(board, terrain=replace(board.terrain, fire_spreads=False))
        if board_after_all(tame, moves).spoiled:
            yield Trick.BURN_FOR_MEADOW
        else:
            yield Trick.SPARE_BURN if wins(tame, moves) else Trick.USEFUL_BURN
    yield from _precautions(board, purpose)
    yield from _second_uses(win, at)
    if aim is Aim.NO_LODGE and purpose.stake & played.after.lake & ~board.covers.lake:
        yield Trick.BEAVER_RELAY if act is Act.FLOOD else Trick.NEW_LODGE
    if aim is Aim.NO_TREES_TO_FLOOD:
        yield Trick.FEED_BEAVER
    if aim is Aim.NO_DAM:
        yield Trick.DAM
    if aim is Aim.NO_ASHES:
        yield Trick.ASHES
    # A move that could as well come last is no preparation.
    must_wait = act in (Act.CROSS, Act.DRAIN) and _water_is_used_first(board, win, at)
    if not (must_wait or wins(board, [*moves[:at], *moves[at + 1 :], moves[at]])):
        yield from _preparations(purpose, is_watered=bool(round_it & played.after.lake))
    if must_wait:
        yield Trick.LATE_CROSSING
    if act is Act.WATER and round_it & board.covers.forest:
        yield Trick.WAKE
    if act is Act.SPREAD and round_it & board.covers.lake:
        yield Trick.SPREAD
    if act in (Act.WATER, Act.SPREAD) and {Card.FOREST, Card.LAKE} <= {m.card for m in moves}:
        yield Trick.PAIR
    if act in _BY_ACT:
        yield _BY_ACT[act]


def _preparations(purpose: Purpose, is_watered: bool) -> Iterator[Trick]:
    played, act, aim = purpose.played, purpose.act, purpose.aim
    if aim is Aim.RAIN_FALLS_SHORT and played.gained & played.after.forest:
        yield Trick.TREES_FOR_RAIN
    if aim is Aim.RAIN_FALLS_SHORT and act is Act.DRAIN:
        yield Trick.LAKE_SEED_FOR_RAIN
    if aim is Aim.GROWTH_FALLS_SHORT and act is Act.DRAIN:
        yield Trick.LAKE_SEED
    if aim is Aim.GROWTH_FALLS_SHORT and act is Act.DIG:
        yield Trick.LONG_SHORE
    if aim is Aim.GROWTH_FALLS_SHORT and act is Act.SEED and not is_watered:
        yield Trick.DRY_SEED


def _precautions(board: Board, purpose: Purpose) -> Iterator[Trick]:
    played, act, aim = purpose.played, purpose.act, purpose.aim
    if aim is Aim.DRIES_MEADOW and played.tile & board.covers.lake:
        yield Trick.DRAIN_FOR_MEADOW
    elif aim is Aim.WALLS_MEADOW:
        yield Trick.MOAT
    elif aim is Aim.WATER_IN_MEADOW and played.gained & played.after.forest:
        yield Trick.DAM_FOR_MEADOW
    elif aim in (Aim.GROWTH_IN_MEADOW, Aim.WATER_IN_MEADOW):
        yield Trick.GUARD_MEADOW
    elif aim is Aim.BURNING and played.changed(Cause.DOUSED):
        yield Trick.FIRE_FIRST
    elif aim is Aim.BURNING and act in (Act.DIG, Act.DROWN):
        yield Trick.FIREBREAK


def _second_uses(win: Sequence[Purpose], at: int) -> Iterator[Trick]:
    """The tricks in which the move's tile is later changed again."""
    purpose = win[at]
    covering = (each for each in win if each.move.card in (Card.FOREST, Card.LAKE))
    if not purpose.replaced_by:
        return
    if sum(each.move.cell == purpose.move.cell for each in covering) == 3:
        yield Trick.THREE_CARDS
    if purpose.move.card is Card.LAKE:
        douses = purpose.played.changed(Cause.DOUSED)
        yield Trick.DOUSE_THEN_PLANT if douses else Trick.LAKE_FOR_NOW
    elif purpose.act is Act.CROSS:
        yield Trick.BORROWED_LAKE
    elif purpose.act is Act.SPREAD:
        yield Trick.NURSE_TREE


def _water_is_used_first(board: Board, win: Sequence[Purpose], at: int) -> bool:
    """Whether the earlier moves would grow less, and the line lose, with this Forest first."""
    moves = [each.move for each in win]
    hasty = [moves[at], *moves[:at], *moves[at + 1 :]]
    grown = changed_by((each.played for each in win[:at]), Cause.GREW)
    return bool(grown & ~trace(board, hasty)[-1].after.filled)
