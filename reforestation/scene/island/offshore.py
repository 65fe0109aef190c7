"""What lies round the land: the shore, sea stacks, driftwood, a jetty and the biome's landmark."""

from collections.abc import Iterator
from math import ceil, pi, tau

import numpy as np

from reforestation.frame import SEA_LEVEL, Vector
from reforestation.resources.themes import Theme
from reforestation.scene.island.shore import Flags, at_point, roomy_sea, shore_of
from reforestation.scene.measures import SIDES
from reforestation.scene.pieces import Piece, TileRandom, rows_of

ISLET = 0.66  # the radius of a landmark's own rock
_MOST_STACKS, _MOST_STREWN = 60, 150
Side = tuple[int, int, int, int]  # of a tile: its column, its row, and a direction


class Offshore:
    def __init__(
        self, tiles: Flags, theme: Theme, on_map: bool = False, low_tide: bool = False
    ) -> None:
        """On the map it is small, and has no landmark of its own."""
        self._tiles = tiles
        rows, columns = tiles.shape
        self.scale = min(max(rows / 6.8, columns / 10, 0.68), 3.0)  # of the landmark
        # To the east, where the usual view has room for it.
        self.landmark: Vector = (
            columns + 0.65 + 1.05 * self.scale,
            -rows * 0.72 - 0.9 * self.scale,
            SEA_LEVEL,
        )
        coast = list(self._open_coast())
        berth = self._berth()
        stacks = [
            piece
            for piece in self._stacks(coast, theme)
            if np.hypot(piece.at[0] - berth[0] + 0.6, piece.at[1] - berth[1]) > 1.1
        ][:_MOST_STACKS]
        islets = [] if on_map else [(*self.landmark[:2], ISLET * self.scale)]
        islets += [(*stack.at[:2], 0.085 * stack.size) for stack in stacks]
        margin = 3 if on_map else ceil(2.1 + 1.85 * self.scale)
        texels = 6 if on_map or tiles.size >= 500 else 12
        seed = float(tiles.sum() + len(theme.name))
        self.shore = shore_of(tiles, margin, islets, seed, texels, low_tide)

        # The jetty starts at the waterline, however wide the beach is.
        x, y = berth
        x += min(float(at_point(self.shore, x - 0.2, y)[0]), 0) * 0.7 - 0.12
        self.boat: Vector = x - 0.55, y - 0.27, SEA_LEVEL
        self.rows = rows_of(
            (
                *([] if on_map else [Piece(theme.landmark, self.landmark, 0, self.scale)]),
                Piece("jetty", (x, y, SEA_LEVEL), pi),
                *stacks,
                *self._strewn(coast, theme),
            )
        )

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

    def _stacks(self, coast: list[Side], theme: Theme) -> Iterator[Piece]:
        share = min(0.3, _MOST_STACKS / 2 / len(coast))
        for x, y, dx, dy in coast:
            rng = TileRandom(x, y, 40 + dx + 3 * dy)
            if rng.uniform() < share:
                out, along = rng.uniform(0.85, 1.5), rng.uniform(-0.3, 0.3)
                for size in (rng.uniform(0.8, 1.35), rng.uniform(0.35, 0.6))[: 1 + rng.below(2)]:
                    place = x + 0.5 + dx * out + dy * along, -y - 0.5 + dy * out + dx * along
                    model = f"{theme.geology}_rock"
                    yield Piece(model, (*place, SEA_LEVEL), rng.uniform(0, tau), size)
                    out, along = out + rng.uniform(0, 0.25), along + 0.3

    def _strewn(self, coast: list[Side], theme: Theme) -> Iterator[Piece]:
        """Driftwood on the beaches, and fallen rock at the foot of the cliffs."""
        for x, y, dx, dy in coast[:: len(coast) // _MOST_STREWN + 1]:
            rng, place = TileRandom(x, y, 50 + dx + 3 * dy), (x + 0.5 + dx, -y - 0.5 + dy)
            if rng.below(2) and at_point(self.shore, *place)[0] < -0.08:
                turn = abs(dx) * pi / 2 + rng.uniform(-0.5, 0.5)
                yield Piece("driftwood", (place[0] - dx / 10, place[1] - dy / 10, SEA_LEVEL), turn)
            elif not rng.below(3):
                foot = place[0] - dx * 0.29, place[1] - dy * 0.29, SEA_LEVEL
                size = rng.uniform(0.6, 1.1)
                yield Piece(f"{theme.geology}_rock", foot, rng.uniform(0, tau), size)
