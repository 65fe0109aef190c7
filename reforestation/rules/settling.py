"""What cards and nature do, on bit masks. The game and the solver share this one implementation.

A mask is an integer with a bit a tile. Rows are `stride` bits apart, which leaves a spare column,
so that a shift never carries a tile round to the next row.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

Tiles = int  # a mask


class Covers(NamedTuple):
    forest: Tiles
    lake: Tiles
    fire: Tiles

    @property
    def filled(self) -> Tiles:
        return self.forest | self.lake

    @property
    def any(self) -> Tiles:
        return self.forest | self.lake | self.fire


class Cause(Enum):
    PLANTED = "planted"
    DUG = "dug"
    FLOODED = "flooded"
    DOUSED = "doused"
    SPILLED = "spilled"
    GREW = "grew"
    BURNED = "burned"


_new = tuple.__new__  # a named tuple's own constructor would slow the solver
Waves = list[tuple[Cause, Tiles]]


@dataclass(frozen=True, slots=True)
class Terrain:
    """The masks that never change in play."""

    stride: int
    tiles: Tiles  # everything but sea
    land: Tiles  # the tiles but mountains
    plain: Tiles
    meadow: Tiles
    # Tiles higher than their east, west, south and north neighbours. Empty on a flat board.
    drops: tuple[int, ...]
    # Only the campaign's test turns this off, to learn whether the spreading matters.
    fire_spreads: bool = True

    @property
    def goal(self) -> Tiles:
        """The tiles that must be filled."""
        return self.land ^ self.meadow

    @property
    def grounds(self) -> tuple[int, ...]:
        """The masks that tell one ground from another."""
        return self.tiles, self.land, self.plain, self.meadow

    def repeated(self, copies: int) -> "Terrain":
        """Copied to each set bit of `copies`."""
        tiles, land, plain, meadow = (mask * copies for mask in self.grounds)
        drops = tuple(side * copies for side in self.drops)
        return replace(self, tiles=tiles, land=land, plain=plain, meadow=meadow, drops=drops)


def by_cause(waves: Waves) -> dict[Cause, Tiles]:
    changed = dict.fromkeys(Cause, 0)
    for cause, tiles in waves:
        changed[cause] |= tiles
    return changed


def beside(mask: Tiles, stride: int) -> Tiles:
    """May include bits off the board; callers mask them away."""
    return mask << 1 | mask >> 1 | mask << stride | mask >> stride


def around(centres: Tiles, stride: int) -> Tiles:
    """The 3x3 areas, unmasked like `beside`."""
    rows = centres | centres << 1 | centres >> 1
    return rows | rows << stride | rows >> stride


def flood(seed: Tiles, within: Tiles, stride: int) -> Tiles:
    while more := beside(seed, stride) & within & ~seed:
        seed |= more
    return seed


def patches(mask: Tiles, stride: int) -> Iterator[Tiles]:
    """Each set of the mask's tiles that join side to side."""
    while mask:
        yield (patch := flood(mask & -mask, mask, stride))
        mask ^= patch


def downhill(mask: Tiles, terrain: Terrain) -> Tiles:
    east, west, south, north = terrain.drops
    stride = terrain.stride
    return (
        (mask & east) << 1
        | (mask & west) >> 1
        | (mask & south) << stride
        | (mask & north) >> stride
    )


def uphill(mask: Tiles, terrain: Terrain) -> Tiles:
    east, west, south, north = terrain.drops
    stride = terrain.stride
    return mask >> 1 & east | mask << 1 & west | mask >> stride & south | mask << stride & north


def bits(mask: Tiles) -> Iterator[int]:
    """The index of each set bit, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def advance(
    terrain: Terrain, covers: Covers, cards: Sequence[Tiles], waves: Waves | None = None
) -> Covers:
    """Put each kind of card on the tiles of its mask, and settle.

    A card where it may not go does nothing. The masks are in the order of `Card`.
    """
    plant, dig, rain, beaver = cards
    forest, lake, fire = covers
    stride = terrain.stride
    if plant:
        plant &= terrain.plain & ~fire
        forest, lake = forest | plant, lake & ~plant
    if dig:
        dig &= terrain.plain & ~fire
    if beaver:
        beaver = beside(beaver & lake & terrain.plain, stride) & forest
    if dig or beaver:
        forest, lake = forest & ~(dig | beaver), lake | dig | beaver
    if rain:
        rain = around(rain & terrain.tiles, stride)
    if waves is not None:
        waves += [(Cause.PLANTED, plant), (Cause.DUG, dig), (Cause.FLOODED, beaver)]

    bare = terrain.land ^ (forest | lake | fire)
    while True:
        shore = lake << 1 | lake >> 1 | lake << stride | lake >> stride
        if fire and (doused := fire & (shore | rain)):
            fire, bare = fire ^ doused, bare | doused
            if waves is not None:
                waves.append((Cause.DOUSED, doused))
        if not terrain.drops or not (spilled := downhill(lake, terrain) & bare):
            break
        lake, bare = lake | spilled, bare ^ spilled
        if waves is not None:
            waves.append((Cause.SPILLED, spilled))

    watered = shore | rain
    front = forest & watered
    while front and (grown := (front << 1 | front >> 1 | front << stride | front >> stride) & bare):
        forest, bare, front = forest | grown, bare ^ grown, grown & watered
        if waves is not None:
            waves.append((Cause.GREW, grown))

    front = fire if terrain.fire_spreads else 0
    while front and (front := beside(front, stride) & forest & ~shore):
        forest, fire = forest ^ front, fire | front
        if waves is not None:
            waves.append((Cause.BURNED, front))
    return _new(Covers, (forest, lake, fire))
