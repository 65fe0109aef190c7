"""What lies round the land: the shore, crags and stacks, a wreck, a jetty and the landmark."""

from collections.abc import Iterator
from math import atan2, ceil, dist, pi, tau

import numpy as np

from reforestation.frame import SEA_LEVEL, Vector, X, Y
from reforestation.resources.colours import mix
from reforestation.resources.themes import Theme
from reforestation.scene.island.shore import Flags, at_point, roomy_sea, sandy_points, shore_of
from reforestation.scene.measures import ISLET, SIDES, landmark_site
from reforestation.scene.pieces import Piece, TileRandom, rows_of

_MOST_STACKS, _MOST_STREWN = 40, 150
_AGAINST_A_CLIFF = "crag_1", "crag_2", "crag_3", "scree", "", "", "", "", ""
_ON_THE_SAND = {"wreck": 1.15, "bones": 2.8, "ruin_arch": 2.1, "column": 2.3}  # with their sizes
_WONDERS = "arch", *_ON_THE_SAND, "arch", "wreck"
Side = tuple[int, int, int, int]  # of a tile: its column, its row, and a direction


class Offshore:
    def __init__(
        self, tiles: Flags, theme: Theme, seed: int, on_map: bool = False, low_tide: bool = False
    ) -> None:
        """On the map it is small, and has no landmark of its own."""
        self._tiles, self._theme, self._seed = tiles, theme, seed
        self.landmark, self.scale = landmark_site(tiles)
        x, y = self._berth()
        coast = [side for side in self._open_coast() if dist(_beyond(side, 0.5), (x, y)) > 1.05]
        self.stacks = list(self._stacks(coast))[:_MOST_STACKS]
        islets = [] if on_map else [(*self.landmark[:2], ISLET * self.scale)]
        islets += [(*stack.at[:2], 0.17 * stack.size) for stack in self.stacks]
        margin = 3 if on_map else ceil(2.4 + 1.5 * self.scale)
        texels = 6 if on_map or tiles.size >= 500 else 12
        self.shore = shore_of(
            tiles, margin, islets, seed % 97, texels, low_tide, (x - 0.6, y - 0.2)
        )
        points = sandy_points(self.shore)
        self.beaches = rows_of([Piece("beach", (0, 0, SEA_LEVEL))]).repeat(len(points), axis=0)
        self.beaches[:, [X, Y]] = points

        x -= 0.2
        self.boat: Vector = x - 0.55, y - 0.27, SEA_LEVEL
        jetty = Piece("jetty", (x, y, SEA_LEVEL), pi)
        self.rows = rows_of((jetty, *self.stacks, *self._strewn(coast)))

    def _open_coast(self) -> Iterator[Side]:
        """Where the land faces wide water."""
        roomy = roomy_sea(self._tiles, 1)
        rows, columns = self._tiles.shape
        for dx, dy in SIDES:
            facing = self._tiles & roomy[1 - dy :, 1 + dx :][:rows, :columns]
            yield from ((x, y, dx, dy) for y, x in np.argwhere(facing).tolist())

    def _berth(self) -> tuple[float, float]:
        """A place for the jetty on the west coast, towards the front."""
        x = int(self._tiles.any(axis=0).argmax())
        rows = self._tiles[:, x].nonzero()[0]
        return x, -int(rows[len(rows) * 2 // 3]) - 0.5

    def _rng(self, side: Side, purpose: int) -> TileRandom:
        x, y, dx, dy = side
        return TileRandom(x + self._seed, y, purpose + dx + 3 * dy)

    def _stacks(self, coast: list[Side]) -> Iterator[Piece]:
        share = min(0.2, _MOST_STACKS / (len(coast) or 1))
        for side in coast:
            if (rng := self._rng(side, 40)).uniform() < share and self._hides_nothing(side):
                place = *_beyond(side, rng.uniform(1.1, 1.3), rng.uniform(-0.3, 0.3)), SEA_LEVEL
                turn, size = rng.uniform(0, tau), rng.uniform(0.75, 1.15)
                yield Piece(f"stack_{rng.below(2) + 1}", place, turn, size, self._theme.cliff)

    def _hides_nothing(self, side: Side) -> bool:
        """No tile lies just behind the sea on that side."""
        x, y = side[0] + side[2], side[1] - side[3]
        return not self._tiles[max(y - 2, 0) : max(y, 0), max(x, 0) : x + 1].any()

    def _on_sand(self, x: float, y: float) -> Vector:
        return x, y, SEA_LEVEL + max(float(at_point(self.shore, x, y)[3]) - 0.012, 0)

    def _strewn(self, coast: list[Side]) -> Iterator[Piece]:
        """Each island has one wonder, if there is a place for it."""
        theme, wonder = self._theme, _WONDERS[self._seed % len(_WONDERS)]
        sides = sorted(coast, key=lambda side: self._rng(side, 55).uniform() + side[3])
        for side in sides[:_MOST_STREWN]:
            rng, heading = self._rng(side, 50), atan2(side[3], side[2])
            along = rng.uniform(-0.2, 0.2)
            foot, out = _beyond(side, 0.6, along), _beyond(side, 1.12, along)
            if at_point(self.shore, *out)[0] < -0.1:
                turn = heading + pi / 2 + rng.uniform(-0.5, 0.5)
                if size := _ON_THE_SAND.get(wonder):
                    yield Piece(wonder, self._on_sand(*out), turn, size)
                    wonder = ""
                elif not rng.below(3):
                    yield Piece("driftwood", self._on_sand(*out), turn)
                for _ in range(rng.below(5)):
                    place = _beyond(side, rng.uniform(0.66, 0.9), rng.uniform(-0.5, 0.5))
                    colour = mix(theme.sand, "#7C8438", 0.6)
                    yield Piece("tuft", self._on_sand(*place), rng.uniform(0, tau), 1.2, colour)
            elif wonder == "arch" and side[2]:
                yield Piece(wonder, (*foot, SEA_LEVEL), heading, 1.0, theme.cliff)
                wonder = ""
            elif model := _AGAINST_A_CLIFF[rng.below(len(_AGAINST_A_CLIFF))]:
                turn, size = heading + rng.uniform(-0.3, 0.3), rng.uniform(0.8, 1.12)
                yield Piece(model, (*foot, SEA_LEVEL), turn, size, theme.cliff)
            elif not rng.below(3):
                turn, size = rng.uniform(0, tau), rng.uniform(0.5, 1.0)
                yield Piece(f"{theme.geology}_rock", (*out, SEA_LEVEL), turn, size)


def _beyond(side: Side, out: float, along: float = 0.0) -> tuple[float, float]:
    """So far out from the middle of the side's tile."""
    x, y, dx, dy = side
    return x + 0.5 + dx * out + dy * along, -y - 0.5 + dy * out + dx * along
