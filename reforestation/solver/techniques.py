"""The ideas that a solution is made of. docs/campaign.md defines each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from reforestation.rules import Board, Card, Move
from reforestation.rules.pieces import card_masks
from reforestation.rules.settling import (
    Cause,
    Covers,
    Terrain,
    Tiles,
    Waves,
    advance,
    around,
    beside,
    by_cause,
    downhill,
    patches,
)
from reforestation.solver.budget import Budget


class Technique(StrEnum):
    SHORE_RELAY = "shore relay"
    NURSE_TREE = "nurse tree"
    CAUSEWAY = "causeway"
    WIDEN_THE_LAKE = "widen the lake"
    DROWN_A_FOREST = "drown a forest"
    GROW_THEN_FLOOD = "grow then flood"
    USE_THEN_FILL = "use a lake then fill it"
    WEAVE = "weave"
    QUIET_MOVE = "quiet move"
    BORROWED_WATER = "borrowed water"
    WILD_BRIDGE = "wild bridge"
    AT_THE_FENCE = "at the fence"
    FLOOD_THE_WILD = "flood the wild"
    DAM = "dam"
    LIVING_DAM = "living dam"
    BREACH = "breach"
    FORD = "ford"
    RAIN_RELAY = "rain relay"
    CHASE_THE_RAIN = "chase the rain"
    TWO_GROVES = "two groves"
    DRAIN = "drain"
    MOAT = "moat"
    FIREBREAK = "firebreak"
    CONTROLLED_BURN = "controlled burn"
    ASHES = "ashes"
    TWO_FIRES = "two fires"
    FEED_THE_BEAVER = "feed the beaver"
    NEW_LODGE = "new lodge"
    BEAVER_RELAY = "beaver relay"


class _Growth(NamedTuple):
    """The board as a move's growth began, and how many tiles then grew."""

    forest: Tiles
    lake: Tiles
    bare: Tiles
    rain: Tiles
    tiles: int


@dataclass(frozen=True, slots=True)
class _History:
    """A position, and where its cover came from."""

    covers: Covers
    cards: tuple[Card, ...] = ()
    growths: tuple[_Growth, ...] = ()
    planted: Tiles = 0
    grown: Tiles = 0
    rain_grown: Tiles = 0
    dug: Tiles = 0
    spilled: Tiles = 0
    flooded: Tiles = 0
    doused: Tiles = 0


def study_orders(board: Board, solution: Sequence[Move], budget: Budget) -> frozenset[Technique]:
    """What all the winning orders of one solution use."""
    terrain, uses = board.terrain, frozenset(Technique)
    stack = [(_History(board.covers), frozenset[Technique](), tuple(solution))]
    while stack:
        history, used, rest = stack.pop()
        if not rest and not terrain.goal & ~history.covers.filled:
            uses &= used
        # This order can no longer teach anything.
        if uses <= used:
            continue
        for move in dict.fromkeys(rest):
            budget.spend(3)
            if step := _step(terrain, history, move.card, board.bit(move.cell)):
                at = rest.index(move)
                stack.append((step[0], used | step[1], rest[:at] + rest[at + 1 :]))
    return uses


def techniques_in(board: Board, win: Sequence[Move]) -> frozenset[Technique]:
    """What this one order uses."""
    history, used = _History(board.covers), frozenset[Technique]()
    for card, cell in win:
        if step := _step(board.terrain, history, card, board.bit(cell)):
            history, used = step[0], used | step[1]
    return used


def _step(
    terrain: Terrain, history: _History, card: Card, tile: Tiles
) -> tuple[_History, frozenset[Technique]] | None:
    waves: Waves = []
    covers = advance(terrain, history.covers, card_masks(card, tile), waves)
    rain = tile if card is Card.RAIN else 0
    forest, lake = covers.forest, covers.lake
    if covers == history.covers or terrain.meadow & covers.any:
        return None
    did = by_cause(waves)
    grew, burned = did[Cause.GREW], did[Cause.BURNED]
    bare = terrain.land & ~covers.any | grew
    shower = around(rain, terrain.stride)
    growth = _Growth((forest | burned) & ~grew, lake, bare, shower, grew.bit_count())
    after = replace(
        history,
        covers=covers,
        cards=(*history.cards, card),
        growths=(*history.growths, growth),
        planted=(history.planted | did[Cause.PLANTED]) & forest,
        grown=(history.grown | grew) & forest,
        rain_grown=(history.rain_grown | (grew if rain else 0)) & forest,
        dug=(history.dug | did[Cause.DUG]) & lake,
        spilled=(history.spilled | did[Cause.SPILLED]) & lake,
        flooded=(history.flooded | did[Cause.FLOODED]) & lake,
        doused=history.doused | did[Cause.DOUSED],
    )
    seen = _card_techniques(terrain, history, card, tile, did)
    seen |= _outcomes(terrain, history, after, did)
    return after, frozenset(technique for technique, shown in seen.items() if shown)


def _card_techniques(
    terrain: Terrain, history: _History, card: Card, tile: Tiles, did: dict[Cause, Tiles]
) -> dict[Technique, object]:
    stride = terrain.stride
    forest, lake = history.covers.forest, history.covers.lake
    near = beside(tile, stride)
    rim = beside(terrain.meadow, stride) & terrain.goal
    bare_wild = terrain.land & ~(terrain.plain | terrain.meadow | forest | lake)
    if card is Card.RAIN:
        reached = beside(did[Cause.GREW], stride) & around(tile, stride)
        return {
            Technique.CHASE_THE_RAIN: history.rain_grown & reached,
            Technique.TWO_GROVES: sum(bool(g & reached) for g in patches(forest, stride)) > 1,
        }
    if card is Card.BEAVER:
        return {
            Technique.FEED_THE_BEAVER: did[Cause.FLOODED] & history.planted,
            Technique.NEW_LODGE: tile & history.dug,
            Technique.BEAVER_RELAY: (tile | near) & history.flooded,
        }
    either: dict[Technique, object] = {
        Technique.ASHES: tile & history.doused & ~(forest | lake),
        Technique.AT_THE_FENCE: tile & (forest | lake) & ~history.planted and near & bare_wild,
    }
    if card is Card.LAKE:
        return either | {
            Technique.NURSE_TREE: tile & history.planted,
            Technique.WIDEN_THE_LAKE: near & lake and not tile & forest,
            Technique.DROWN_A_FOREST: tile & forest & ~(history.planted | history.grown),
            Technique.GROW_THEN_FLOOD: tile & history.grown,
            Technique.BREACH: tile & forest and did[Cause.SPILLED],
            Technique.MOAT: tile & rim,
        }
    if card is not Card.FOREST:
        return {}
    causeway = tile & lake & ~history.dug
    return either | {
        Technique.CAUSEWAY: causeway,
        Technique.USE_THEN_FILL: causeway
        and any(
            _grows(past, beside(past.lake & ~tile, stride) | past.rain, stride) < past.tiles
            for past in history.growths
        ),
        Technique.BORROWED_WATER: tile & history.dug,
        Technique.FORD: tile & history.spilled,
        Technique.DRAIN: tile & lake and near & rim & ~lake,
    }


def _outcomes(
    terrain: Terrain, before: _History, after: _History, did: dict[Cause, Tiles]
) -> dict[Technique, object]:
    stride, growth = terrain.stride, after.growths[-1]
    forest, lake, fire = after.covers.forest, after.covers.lake, after.covers.fire
    wild = terrain.land & ~(terrain.plain | terrain.meadow)
    waters = [beside(body, stride) for body in patches(lake, stride)] if growth.tiles > 1 else []
    by_rain = _grows(growth, growth.rain, stride)
    watered = beside(lake, stride) | growth.rain
    new_lake = lake & ~before.covers.lake
    held_back = downhill(new_lake, terrain) if terrain.drops else 0
    alternations = groupby(card for card in after.cards if card in (Card.FOREST, Card.LAKE))
    filled_before = before.covers.filled.bit_count()
    return {
        Technique.SHORE_RELAY: waters
        and max(by_rain, *(_grows(growth, water, stride) for water in waters)) < growth.tiles,
        Technique.RAIN_RELAY: growth.rain and by_rain < growth.tiles,
        Technique.WEAVE: len(list(alternations)) > 2,
        Technique.QUIET_MOVE: (forest | lake).bit_count() <= filled_before,
        Technique.WILD_BRIDGE: wild and _grows(growth, watered & ~wild, stride) < growth.tiles,
        Technique.FLOOD_THE_WILD: new_lake & wild,
        Technique.DAM: held_back & before.planted & forest,
        Technique.LIVING_DAM: held_back & before.grown & forest,
        Technique.FIREBREAK: beside(fire, stride) & forest & ~before.covers.forest,
        Technique.CONTROLLED_BURN: did[Cause.BURNED],
        Technique.TWO_FIRES: len(list(patches(did[Cause.DOUSED], stride))) > 1,
    }


def _grows(growth: _Growth, watered: Tiles, stride: int) -> int:
    """How many tiles would have grown with only these watered."""
    bare, front = growth.bare, growth.forest & watered
    while grown := beside(front, stride) & bare:
        bare, front = bare ^ grown, grown & watered
    return (growth.bare ^ bare).bit_count()
