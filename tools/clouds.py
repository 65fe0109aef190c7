"""Writes the bank of cloud that stands round the horizon. Run `python -m tools.clouds`.

It joins up from side to side. Red is its light from the left, green from the right, and blue is
how dense it is.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from reforestation.resources.shipped import CLOUDS

WIDTH, HEIGHT = 2048, 256
# Where each stands, its foot, its half-width and its height, in pixels.
_HEAPS = (
    (150, 14, 190, 150), (420, 8, 110, 52), (640, 12, 130, 84), (900, 6, 150, 36),
    (1180, 14, 230, 196), (1480, 8, 120, 60), (1700, 5, 110, 30), (1890, 9, 100, 70),
    (520, 128, 74, 34), (830, 92, 96, 38), (1560, 150, 84, 36), (1770, 108, 60, 24),
    (760, 186, 56, 22),
)  # fmt: skip
Doubles = NDArray[np.float64]
Ball = tuple[float, float, float, float]  # across, up, nearness and radius


def _blurred(field: Doubles, across: float, up: float | None = None) -> Doubles:
    steps = np.fft.fftfreq(WIDTH) * across, np.fft.fftfreq(HEIGHT)[:, None] * (up or across)
    fading = np.exp(-2 * np.pi**2 * (steps[0] ** 2 + steps[1] ** 2))
    return np.asarray(np.fft.ifft2(np.fft.fft2(field) * fading).real)


def _eased(low: float, high: float, field: Doubles) -> Doubles:
    share = np.clip((field - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def _balls(rng: np.random.Generator, half: float, height: float) -> Iterator[Ball]:
    """A mound of large ones, with smaller ones budding from them."""
    layer: list[Ball] = []
    for x in np.linspace(-1, 1, round(8 + half / height * 9)):
        top = height * (0.62 * np.exp(-9 * x * x) + 0.42 * (1.12 - x * x)) * rng.uniform(0.6, 1)
        radius = top * rng.uniform(0.13, 0.2) + 4
        layer += [
            (x * half, z, (top - z) * 0.4, radius)
            for z in np.arange(top - radius * 1.5, -radius, -radius)
        ]
    for buds in 4, 4, 0:
        yield from layer
        parents, layer = layer, []
        for x, z, near, radius in parents:
            for way in rng.normal(size=(buds, 3)):
                way[1:] = abs(way[1]) - 0.3, abs(way[2])
                dx, dz, dy = way / np.linalg.norm(way) * radius * 0.95
                layer.append((x + dx * 1.25, z + dz, near + dy, radius * rng.uniform(0.32, 0.55)))


def _heap(rng: np.random.Generator, foot: float, half: float, height: float) -> Doubles:
    """In the middle of the picture. Rows run upwards."""
    x, z = np.arange(WIDTH) - WIDTH / 2, np.arange(HEIGHT)[:, None] - foot
    front = np.zeros((HEIGHT, WIDTH))
    for across, up, near, radius in _balls(rng, half, height):
        columns = slice(*np.searchsorted(x, (across - radius * 1.2, across + radius * 1.2)))
        inside = radius**2 - ((x[columns] - across) / 1.2) ** 2 - (z - up) ** 2
        ball = np.where(inside > 0, near + 8 + np.sqrt(abs(inside)), 0)
        np.maximum(front[:, columns], ball, out=front[:, columns])
    front[(z < -6).ravel()] = 0
    covered = (front > 0).astype(float)
    rise, run = np.gradient(0.55 * _blurred(front, 1.6) + 0.45 * _blurred(front, height / 14))
    length = np.sqrt(run**2 + rise**2 + 1)
    hollows = np.clip(_blurred(front, 7) - front, 0, 9) * covered / 9
    lights = [
        (0.42 + 0.5 * (side * 0.8 * run - 0.5 * rise + 0.15) / length - 0.22 * hollows)
        * (0.35 + 0.75 * _eased(-0.1, 0.5, z / height))
        for side in (1, -1)
    ]
    wisps = _blurred(rng.normal(size=front.shape), 7, 1.4)
    wisps /= wisps.std()
    density = _eased(0.2, 0.95, _blurred(covered, 1.8) + 0.05 * wisps)
    density *= _eased(-5, 4 + height / 14, z + 1.3 * wisps) * (z + foot < HEIGHT - 8)
    return np.dstack((*lights, density))


def clouds() -> Image.Image:
    rng, pixels = np.random.default_rng(8), np.zeros((HEIGHT, WIDTH, 3))
    for across, foot, half, height in _HEAPS:
        heap = np.roll(_heap(rng, foot, half, height), across - WIDTH // 2, axis=1)
        density = heap[..., 2:].copy()
        heap[..., :2] *= density
        pixels = heap + pixels * (1 - density)
    return Image.fromarray((pixels[::-1].clip(0, 1) * 255).round().astype(np.uint8))


if __name__ == "__main__":
    clouds().save(CLOUDS, quality=93, subsampling=0, optimize=True)
