"""Writes the heaps and wisps that mist is made of, in a row. Run `python -m tools.puffs`.

Red is how brightly a point is lit, from the upper left. Alpha is how dense the cloud is there.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from reforestation.resources.shipped import PUFFS

SIDE, HEAPS, WISPS = 128, 4, 2
_TOWARDS_SUN = np.array([-0.5, 0.68, 0.54])
Doubles = NDArray[np.float64]


def _blurred(field: Doubles, pixels: float) -> Doubles:
    steps = np.fft.fftfreq(SIDE)
    fading = np.exp(-2 * (np.pi * pixels) ** 2 * (steps**2 + steps[:, None] ** 2))
    return np.asarray(np.fft.ifft2(np.fft.fft2(field) * fading).real)


def _eased(low: float, high: float, field: Doubles) -> Doubles:
    share = np.clip((field - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def _balls(rng: np.random.Generator) -> list[tuple[Doubles, float]]:
    """A few large ones in a mound, with smaller ones budding from their upper sides."""
    layer = [(np.array([0, 0.08, 0.1]), 0.5)]
    layer += [(np.array([x, -0.14, 0.08]), rng.uniform(0.28, 0.37)) for x in (-0.43, 0.43)]
    balls = list(layer)
    for buds in 6, 3:
        parents, layer = layer, []
        for middle, radius in parents:
            for _ in range(buds):
                way = rng.normal(size=3)
                way[1:] = abs(way[1]) - 0.35, abs(way[2])
                place = middle + way / np.linalg.norm(way) * radius * 0.72
                layer.append((place, radius * rng.uniform(0.38, 0.52)))
        balls += layer
    return balls


def _heap(rng: np.random.Generator) -> Doubles:
    x = (np.arange(SIDE) + 0.5) / SIDE * 2 - 1
    y, front = -x[:, None], np.zeros((SIDE, SIDE))
    for (across, up, near), radius in _balls(rng):
        inside = radius**2 - (x - across) ** 2 - (y - up) ** 2
        front = np.maximum(front, np.where(inside > 0, near + np.sqrt(abs(inside)), 0))
    covered = (front > 0).astype(float)
    down, right = np.gradient(_blurred(front, 2.2), 2 / SIDE)
    normal = np.dstack((-right, down, np.ones_like(front)))
    facing = normal @ _TOWARDS_SUN / np.linalg.norm(normal, axis=2)
    hollows = np.clip(_blurred(front, 7) - front, 0, None) * covered
    light = 0.5 + 0.38 * facing + 0.5 * y - 1.0 * hollows
    wisps = _blurred(rng.normal(size=front.shape), 3)
    density = _eased(0.1, 1.0, _blurred(covered, 5) + 0.06 * wisps / wisps.std())
    # Its foot thins away, so that it melts into the bank in front.
    density *= _eased(-0.62, -0.05, y + 0.03 * wisps / wisps.std()) * _eased(0, 0.08, 1 - abs(x))
    return np.dstack((light, light, light, density))


def _wisp(rng: np.random.Generator) -> Doubles:
    """A thin streak, which trails off over the sea."""
    x = (np.arange(SIDE) + 0.5) / SIDE * 2 - 1
    y, grain = -x[:, None], rng.normal(size=(SIDE // 4, SIDE)).repeat(4, axis=0).T
    coarse, fine = (field / field.std() for field in (_blurred(grain, 7), _blurred(grain, 2.5)))
    reach = np.hypot(x, (y + 0.05 * coarse) / 0.6)
    density = _eased(0, 0.9, 1 - reach) * np.clip(0.62 + 0.14 * coarse + 0.1 * fine, 0, 1)
    light = 0.72 + 0.5 * y + 0.05 * fine
    return np.dstack((light, light, light, density))


def puffs() -> Image.Image:
    rng = np.random.default_rng(5)
    pixels = np.hstack([_heap(rng) for _ in range(HEAPS)] + [_wisp(rng) for _ in range(WISPS)])
    return Image.fromarray((pixels.clip(0, 1) * 255).round().astype(np.uint8))


if __name__ == "__main__":
    puffs().save(PUFFS, optimize=True)
