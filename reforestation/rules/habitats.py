"""Where each animal can live. Each function gives the tiles that are a habitat's heart."""

from collections.abc import Callable

from reforestation.rules.land import Animal
from reforestation.rules.settling import Covers, Terrain, Tiles, downhill


def _ringed_by(tiles: Tiles, stride: int) -> Tiles:
    return tiles << 1 & tiles >> 1 & tiles << stride & tiles >> stride


def _duck(terrain: Terrain, covers: Covers) -> Tiles:
    return covers.lake & _ringed_by(covers.forest, terrain.stride)


def _deer(terrain: Terrain, covers: Covers) -> Tiles:
    return terrain.land & ~covers.any & _ringed_by(covers.forest, terrain.stride)


def _bear(terrain: Terrain, covers: Covers) -> Tiles:
    rows = covers.forest & covers.forest << 1 & covers.forest >> 1
    return rows & rows << terrain.stride & rows >> terrain.stride


def _frog(terrain: Terrain, covers: Covers) -> Tiles:
    pairs = covers.lake & covers.lake >> 1
    corners = pairs & pairs >> terrain.stride
    tops = corners | corners << 1
    return tops | tops << terrain.stride


def _otter(terrain: Terrain, covers: Covers) -> Tiles:
    lake, hearts = covers.lake, 0
    for step in 1, terrain.stride:
        threes = lake & lake << step & lake >> step
        hearts |= threes << step & threes >> step
    return hearts


def _crane(terrain: Terrain, covers: Covers) -> Tiles:
    lake, stride = covers.lake, terrain.stride
    west, east, north, south = lake << 1, lake >> 1, lake << stride, lake >> stride
    return covers.forest & (west & east & (north | south) | north & south & (west | east))


def _salmon(terrain: Terrain, covers: Covers) -> Tiles:
    return covers.lake & downhill(covers.lake, terrain) if terrain.drops else 0


def _goat(terrain: Terrain, covers: Covers) -> Tiles:
    forest, stride, mountains = covers.forest, terrain.stride, terrain.tiles ^ terrain.land
    return mountains & (forest << 1 | forest >> 1) & (forest << stride | forest >> stride)


HABITATS: dict[Animal, Callable[[Terrain, Covers], Tiles]] = {
    Animal.DUCK: _duck,
    Animal.DEER: _deer,
    Animal.BEAR: _bear,
    Animal.FROG: _frog,
    Animal.OTTER: _otter,
    Animal.CRANE: _crane,
    Animal.SALMON: _salmon,
    Animal.GOAT: _goat,
}
