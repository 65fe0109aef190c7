"""What each move of a win does, and what it is for: what goes wrong when it is left out."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from reforestation.rules import Board, Card, Move
from reforestation.rules.settling import Cause, Covers, Tiles, around, beside
from reforestation.solver.tracing import Played, changed_by, trace


class Act(Enum):
    """What a move does at once."""

    SEED = auto()  # a tree on bare land, which stays alone
    SPREAD = auto()  # a tree on bare land, which spreads
    DRAIN = auto()  # a tree on a lake, which stays alone
    CROSS = auto()  # a tree on a lake, which spreads
    DIG = auto()  # a lake on bare land, and nothing more
    WATER = auto()  # a lake on bare land, which sets trees spreading
    DROWN = auto()  # a lake on a tree, and nothing more
    DROWN_AND_WATER = auto()
    SPILL = auto()
    DOUSE = auto()
    RAIN_ON_FIRE = auto()
    RAIN_ON_TREES = auto()
    FLOOD = auto()


class Aim(Enum):
    """What the rest of the line would come to without the move."""

    DRIES_MEADOW = auto()  # growth enters a meadow, along the lake that this move fills
    WALLS_MEADOW = auto()  # growth enters a meadow, from where this move puts water
    GROWTH_IN_MEADOW = auto()  # in some other way
    WATER_IN_MEADOW = auto()
    BURNING = auto()
    NO_ASHES = auto()  # a later card's tile is still on fire
    NO_LODGE = auto()  # a later Beaver's tile is no lake
    NO_TREES_TO_FLOOD = auto()
    NO_DAM = auto()  # later water takes tiles that trees need
    RAIN_FALLS_SHORT = auto()
    GROWTH_FALLS_SHORT = auto()
    UNFILLED = auto()  # tiles that the move fills itself
    TOO_DRY = auto()  # the same, and its growth uses a lake that a later Forest fills
    OWN_TILE = auto()
    LAST = auto()  # there is no rest
    NONE = auto()  # as in a stored solution that is longer than it need be


FALLING_SHORT = Aim.GROWTH_FALLS_SHORT, Aim.RAIN_FALLS_SHORT


class Means(Enum):
    """How a move helps later growth."""

    TREE = auto()  # that growth passes through a tree that it brings
    SHORE = auto()  # or through trees that its water keeps wet


class Help(NamedTuple):
    means: Means
    tile: Tiles  # of that tree


class Purpose(NamedTuple):
    played: Played
    act: Act
    aim: Aim
    stake: Tiles  # the tiles that the aim speaks of
    help: Help | None
    replaced_by: Card | None  # a later card that turns its tile from tree to lake, or back
    without: list[Played]  # the rest of the line, with it left out

    @property
    def move(self) -> Move:
        return self.played.move


def purposes_of(board: Board, win: Sequence[Move]) -> list[Purpose]:
    line, found = trace(board, win), []
    for at, played in enumerate(line):
        later = line[at + 1 :]
        without = trace(replace(board, covers=played.before), win[at + 1 :])
        aim, stake = _aim(board, played, later, without)
        replacing = _replaced_by(played, later)
        found.append(
            Purpose(
                played,
                _act(played),
                aim,
                stake,
                _help(board, played, later, stake),
                replacing,
                without,
            )
        )
    return found


def _act(played: Played) -> Act:
    grew, doused = played.changed(Cause.GREW), played.changed(Cause.DOUSED)
    match played.move.card:
        case Card.FOREST if played.before.lake & played.tile:
            return Act.CROSS if grew else Act.DRAIN
        case Card.FOREST:
            return Act.SPREAD if grew else Act.SEED
        case Card.RAIN:
            return Act.RAIN_ON_FIRE if doused else Act.RAIN_ON_TREES
        case Card.BEAVER:
            return Act.FLOOD
    if doused or played.changed(Cause.SPILLED):
        return Act.DOUSE if doused else Act.SPILL
    if played.before.forest & played.tile:
        return Act.DROWN_AND_WATER if grew else Act.DROWN
    return Act.WATER if grew else Act.DIG


def _help(board: Board, played: Played, later: Sequence[Played], stake: Tiles) -> Help | None:
    stride, water = board.terrain.stride, played.after.lake & ~played.before.lake
    trees = played.changed(Cause.PLANTED, Cause.GREW) & played.after.forest
    wetted, found = beside(water, stride) & ~beside(played.before.lake, stride), None
    for each in later:
        spreading = _spreading(each, stride)
        trees, water = trees & each.after.forest, water & each.after.lake
        if helped := spreading & trees:
            helped = helped & beside(stake, stride) or helped
            return Help(Means.TREE, helped & -helped)
        if not found and (helped := spreading & wetted & beside(water, stride)):
            found = Help(Means.SHORE, helped & -helped)
    return found


def _spreading(played: Played, stride: int) -> Tiles:
    """The trees from which the move's growth spreads, and that are still there after it."""
    rain = around(played.tile, stride) if played.move.card is Card.RAIN else 0
    watered = played.after.forest & (beside(played.after.lake, stride) | rain)
    unborn, found = played.changed(Cause.GREW), 0
    for wave in (wave for cause, wave in played.waves if cause is Cause.GREW):
        found |= beside(wave, stride) & watered & ~unborn
        unborn &= ~wave
    return found


def _replaced_by(played: Played, later: Sequence[Played]) -> Card | None:
    causes = {Card.FOREST: (Cause.DUG, Cause.FLOODED), Card.LAKE: (Cause.PLANTED,)}
    undoing = causes.get(played.move.card, ())
    return next((each.move.card for each in later if each.changed(*undoing) & played.tile), None)


def _aim(
    board: Board, played: Played, later: Sequence[Played], without: Sequence[Played]
) -> tuple[Aim, Tiles]:
    """`later` is the rest of the line, and `without` the same moves with this one left out."""
    if not later:
        return Aim.LAST, 0
    end = without[-1].after
    if spoiled := board.terrain.meadow & end.any:
        if spilled := spoiled & end.lake:
            return Aim.WATER_IN_MEADOW, spilled
        return _against_growth(board, played, spoiled, end), spoiled
    if not (left := board.terrain.goal & ~end.filled):
        return Aim.NONE, 0
    water = played.after.lake & ~played.before.lake
    for each in (each for each in without if each.refused):
        if each.move.card is Card.BEAVER and each.tile & water & ~each.before.lake:
            return Aim.NO_LODGE, each.tile
        cleared = played.changed(Cause.DOUSED) & each.before.fire & each.tile
        if cleared and each.move.card in (Card.FOREST, Card.LAKE):
            return Aim.NO_ASHES, each.tile
    burned = changed_by(without, Cause.BURNED) & ~changed_by((played, *later), Cause.BURNED)
    if burned & left:
        return Aim.BURNING, burned & left
    if fed := played.gained & played.after.forest & changed_by(later, Cause.FLOODED):
        return Aim.NO_TREES_TO_FLOOD, fed
    return _shortfall(played, later, without, left, board.terrain.stride)


def _against_growth(board: Board, played: Played, meadows: Tiles, end: Covers) -> Aim:
    if played.changed(Cause.PLANTED) & played.before.lake:
        return Aim.DRIES_MEADOW
    water = played.after.lake & ~played.before.lake
    is_wall = water & end.forest & beside(meadows, board.terrain.stride)
    return Aim.WALLS_MEADOW if is_wall else Aim.GROWTH_IN_MEADOW


def _shortfall(
    played: Played, later: Sequence[Played], without: Sequence[Played], left: Tiles, stride: int
) -> tuple[Aim, Tiles]:
    """Of the tiles `left` unfilled, those that later moves should fill say most about this one."""
    spilled = changed_by(without, Cause.SPILLED) & ~changed_by(later, Cause.SPILLED)
    if drowned := spilled & played.gained & played.after.forest:
        return Aim.NO_DAM, drowned
    if short := left & ~played.gained & changed_by(later, Cause.GREW):
        rained = changed_by((each for each in later if each.move.card is Card.RAIN), Cause.GREW)
        return (Aim.GROWTH_FALLS_SHORT if short & ~rained else Aim.RAIN_FALLS_SHORT), short
    if left == played.tile:
        return Aim.OWN_TILE, left
    filled_in = played.before.lake & changed_by(later, Cause.PLANTED)
    lasting = played.after.lake & ~filled_in
    is_thirsty = _spreading(played, stride) & beside(filled_in, stride) & ~beside(lasting, stride)
    return Aim.TOO_DRY if is_thirsty else Aim.UNFILLED, left & ~played.tile
