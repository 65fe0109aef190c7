"""A bank of cloud on each unopened district, which thins, glows and rolls away."""

from collections.abc import Collection, Iterator, Mapping
from math import dist

import numpy as np
from numpy.typing import NDArray

from reforestation.frame import STEP, Floats, Mist
from reforestation.resources.colours import mix, srgb
from reforestation.resources.themes import Theme
from reforestation.rules import Board, Ground
from reforestation.rules.settling import Tiles, around, beside
from reforestation.scene.measures import SIDES, centre, grid_of, height_grid, neighbours
from reforestation.scene.pieces import TileRandom

ROLL_SECONDS = 1.9
_RETURN_SECONDS, _THIN_SECONDS, _GLOW_SECONDS = 0.4, 0.16, 0.6
_HEAPS, _WISPS = 4, 2  # the shapes in the picture of puffs, in this order
_STAGGER = 0.45  # the share of the roll by which its far side lags
_NEAR = 0.3
_GONE, _THIN, _WARM = range(3)


class MistBanks:
    def __init__(self, board: Board, districts: Mapping[str, Tiles], theme: Theme) -> None:
        self._letters = list(districts)
        self._lit = srgb(mix("#FFFFFF", theme.sun, 0.3))
        self._shaded = srgb(mix("#A9B2D6", theme.haze, 0.3))
        self._owners = np.full((board.height, board.width), -1)
        for number, tiles in enumerate(districts.values()):
            self._owners[grid_of(board, tiles)] = number
        self._ground = np.pad(height_grid(board).clip(0) * np.float32(STEP), 1)
        puffs = [(n, *puff) for n, t in enumerate(districts.values()) for puff in _puffs(board, t)]
        columns = np.array(puffs, np.float32).reshape(-1, 7)
        self._puff_owners, self._puffs = columns[:, 0].astype(int), columns[:, 1:]
        self._now = np.zeros((len(districts), 3), np.float32)
        self._goal = self._now.copy()
        self._winds = np.zeros((len(districts), 4), np.float32)  # where each blows from, and to
        self._shown: tuple[object, Mist | None] = None, None

    def set_open(self, letters: Collection[str], clear: Tiles, board: Board) -> None:
        """Mist that lifts is blown away from the land that is `clear` so far."""
        for number, letter in enumerate(self._letters):
            if letter in letters and not self._goal[number, _GONE]:
                self._winds[number] = self._wind(number, grid_of(board, clear))
            self._goal[number, _GONE] = letter in letters

    def _wind(self, number: int, clear: NDArray[np.bool_]) -> tuple[float, ...]:
        y, x = np.argwhere(self._owners == number).mean(axis=0)
        from_y, from_x = np.argwhere(clear).mean(axis=0) if clear.any() else (y + 1, x - 0.4)
        length = dist((x, y), (from_x, from_y)) or 1.0
        return x + 0.5, -y - 0.5, (x - from_x) / length, (from_y - y) / length

    def set_looks(
        self, thinned: str | None, near: Collection[str], offered: Collection[str]
    ) -> None:
        """Mist that is `near` the open land is a little thin, so that a shore can be planned."""
        self._goal[:, _THIN] = [max(x == thinned, _NEAR * (x in near)) for x in self._letters]
        self._goal[:, _WARM] = [letter in offered for letter in self._letters]

    @property
    def changing(self) -> bool:
        return not np.array_equal(self._now, self._goal)

    def update(self, seconds: float) -> None:
        rise = seconds / np.array([ROLL_SECONDS, _THIN_SECONDS, _GLOW_SECONDS], np.float32)
        fall = seconds / np.array([_RETURN_SECONDS, 2 * _THIN_SECONDS, _GLOW_SECONDS], np.float32)
        self._now = np.clip(self._goal, self._now - fall, self._now + rise)

    def finish(self) -> None:
        self._now = self._goal.copy()

    def mist(self, clock: float | None) -> Mist | None:
        """The same object for as long as it looks the same."""
        if (key := (self._now.tobytes(), clock)) != self._shown[0]:
            all_gone = self._now[:, _GONE].min() == 1
            self._shown = key, None if all_gone else self._made(clock or 0.0)
        return self._shown[1]

    def _rolled(self, owners: NDArray[np.int_], x: Floats, y: Floats) -> Floats:
        """How far gone the mist is at each place. It goes first where the wind comes in."""
        wind = self._winds[owners]
        downwind = (x - wind[..., 0]) * wind[..., 2] + (y - wind[..., 1]) * wind[..., 3]
        lag = np.clip(0.5 + downwind / 6, 0, 1) * _STAGGER
        rolled: Floats = np.clip((self._now[owners, _GONE] - lag) / (1 - _STAGGER - 1e-4), 0, 1)
        return rolled

    def _made(self, clock: float) -> Mist:
        rows, columns = np.indices(self._owners.shape, np.float32)
        state = self._now[self._owners]
        left = 1 - self._rolled(self._owners, columns + 0.5, -rows - 0.5)
        veil = np.zeros((*self._ground.shape, 4), np.float32)
        thickness = left * (1 - 0.5 * state[..., _THIN])
        veil[1:-1, 1:-1, 0] = np.where(self._owners < 0, np.nan, thickness)
        veil[..., 1], veil[1:-1, 1:-1, 2] = self._ground, state[..., _WARM]
        _spread_to_sea(veil[..., 0])

        owners = self._puff_owners
        x, y, z, radius, shape, brightness = self._puffs.T
        rolled, thin, warm = self._rolled(owners, x, y), *self._now[owners, _THIN:].T
        wind = self._winds[owners]
        blown, phase = rolled**1.6, x * 1.3 + y * 2.1 + clock * 0.35
        puffs = np.column_stack(
            (
                x + blown * (2.6 * wind[:, 2] + 0.45 * (x - wind[:, 0])) + 0.05 * np.sin(phase),
                y + blown * (2.6 * wind[:, 3] + 0.45 * (y - wind[:, 1])),
                z + blown * 1.1 + 0.03 * np.cos(phase * 1.4),
                radius * (1 + 0.7 * blown - 0.2 * thin),
                (1 - rolled) ** 1.5 * (1 - 0.88 * thin**1.7),
                shape,
                warm,
                brightness,
            )
        ).astype(np.float32)
        return Mist(veil, puffs[rolled < 1], self._lit, self._shaded)


def _spread_to_sea(thickness: Floats) -> None:
    """Sea takes the thickness of the coast beside it, or the mist would fade before the cliff."""
    sea = np.pad(np.isnan(thickness[1:-1, 1:-1]), 1, constant_values=True)
    thickness[sea] = 0
    padded = np.pad(thickness, 1)
    beside = [padded[1 + dy :, 1 + dx :][: len(sea), : sea.shape[1]] for dx, dy in SIDES]
    thickness[sea] = np.max(beside, axis=0)[sea]


def _puffs(board: Board, tiles: Tiles) -> Iterator[tuple[float, ...]]:
    """A position, a radius, a shape and a brightness each.

    Heaps tower in the middle of a bank and keep clear of its neighbours. Wisps trail over the sea.
    """
    stride, others = board.terrain.stride, board.terrain.tiles & ~tiles
    inner = tiles & ~around(others, stride)
    core = inner & ~around(board.terrain.tiles & ~inner, stride)
    under_a_heap = board.mask_of(Ground.MOUNTAIN)
    for depth, ring in (2, core), (1, inner & ~core), (0, tiles & ~inner):
        for cell in sorted(
            board.cells(ring), key=lambda cell: TileRandom(cell.x, cell.y, 73).uniform()
        ):
            (x, y, z), rng = centre(board, cell), TileRandom(*cell, 70)
            for (dx, dy), other in zip(SIDES, neighbours(cell), strict=True):
                if other in board and others & board.bit(other):
                    x, y = x - dx * 0.22, y - dy * (0.34 if dy > 0 else 0.14)
                elif other not in board and depth and rng.uniform() < 0.7:
                    out, wisp = rng.uniform(0.3, 1.2), _HEAPS + rng.below(_WISPS)
                    yield x + dx * out, y + dy * out, 0.25, rng.uniform(1.3, 2.2), wisp, 1.0
            x, y = x + rng.uniform(-0.16, 0.16), y + rng.uniform(-0.14, 0.14)
            if under_a_heap & board.bit(cell) or rng.uniform() < (0.3, 0.1, 0)[depth]:
                yield x, y, z + 0.2, 0.95 + 0.3 * depth, _HEAPS + rng.below(_WISPS), 1.0
                continue
            radius = (0.78, 1.25, 1.7)[depth] * rng.uniform(0.8, 1.2)
            yield x, y, z + radius * 0.3 - 0.1, radius, rng.below(_HEAPS), 0.97 + 0.015 * depth
            if depth:
                near = around if radius > 1.6 else beside
                under_a_heap |= near(board.bit(cell), stride) & (inner if depth == 1 else tiles)
