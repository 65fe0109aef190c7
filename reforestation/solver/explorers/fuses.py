"""A fuse is a stretch of bare, watered land: one Forest at its end runs the whole way along."""

from typing import NamedTuple

from reforestation.rules.expedition import PENALTY
from reforestation.rules.settling import Covers, Terrain, Tiles, beside

_MOST_REMEMBERED = 20_000


class Fuse(NamedTuple):
    tiles: Tiles
    reach: Tiles  # with what lies beside it
    ends: Tiles
    points: int  # about what lighting it would score


class Shores(NamedTuple):
    """The fuses of a position, with what they were found from."""

    bare: Tiles = 0
    wet: Tiles = 0
    fuses: tuple[Fuse, ...] = ()


class FuseFinder:
    def __init__(self, terrain: Terrain) -> None:
        self._stride, self._meadow = terrain.stride, terrain.meadow
        self._known: dict[Tiles, Fuse] = {}

    def shores(self, land: Tiles, covers: Covers, before: Shores) -> Shores:
        """Fuses of three tiles or more. Those of `before` that nothing has touched are kept."""
        stride, (forest, lake, fire) = self._stride, covers
        bare = land & ~(forest | lake | fire)
        wet = bare & beside(lake, stride)
        changed = bare ^ before.bare | wet ^ before.wet
        west, east, north, south = wet << 1, wet >> 1, wet << stride, wet >> stride
        middles = wet & (west & east | north & south | (west | east) & (north | south))
        fuses = []
        for fuse in before.fuses:
            if not fuse.reach & changed:
                fuses.append(fuse)
                middles &= ~fuse.tiles
        while middles:
            fuses.append(fuse := self._through(middles & -middles, wet, bare))
            middles &= ~fuse.tiles
        return Shores(bare, wet, tuple(fuses))

    def _through(self, tile: Tiles, wet: Tiles, bare: Tiles) -> Fuse:
        stride, front, left = self._stride, tile, wet ^ tile
        while more := (front << 1 | front >> 1 | front << stride | front >> stride) & left:
            front, left = more, left ^ more
        tiles = wet ^ left
        reach = beside(tiles, stride)
        fuel = reach & bare
        fuse = self._known.get(fuel)
        if not fuse or fuse.tiles != tiles:
            if len(self._known) > _MOST_REMEMBERED:
                self._known.clear()
            end = front & -front
            points, other_end = self._lit(end, tiles, fuel)
            fuse = self._known[fuel] = Fuse(tiles, reach, end | other_end, points)
        return fuse

    def _lit(self, end: Tiles, tiles: Tiles, fuel: Tiles) -> tuple[int, Tiles]:
        """The points, and a tile of the fuse that is reached last."""
        stride, meadows = self._stride, fuel & self._meadow
        points, wave, front, last = 1 - PENALTY * meadows.bit_count(), 1, end, end
        fuel ^= end
        while front:
            grown = (front << 1 | front >> 1 | front << stride | front >> stride) & fuel
            fuel, wave, last, front = fuel ^ grown, wave + 1, front, grown & tiles
            points += wave * (grown & ~meadows if meadows else grown).bit_count()
        return points, last & -last
