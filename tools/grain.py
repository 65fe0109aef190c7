"""Writes the one texture that the ground and the sea are painted with. It tiles.

Red is the distance to the edge of a cell, for cracks and ripples. Green is one shade a cell. Blue
is broad noise, and alpha is finer noise.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from reforestation.resources.shipped import GRAIN

SIDE = 256
_CELLS = 11
Doubles = NDArray[np.float64]


def _cells(rng: np.random.Generator) -> tuple[Doubles, Doubles]:
    seeds = np.indices((_CELLS, _CELLS)).reshape(2, -1).T + rng.uniform(0.1, 0.9, (_CELLS**2, 2))
    points = (np.indices((SIDE, SIDE)).reshape(2, -1).T + 0.5) * _CELLS / SIDE
    offsets = (seeds - points[:, None] + _CELLS / 2) % _CELLS - _CELLS / 2
    nearest = np.argsort(np.linalg.norm(offsets, axis=2), axis=1)[:, :6]
    near = np.take_along_axis(offsets, nearest[..., None], axis=1)
    own, others = near[:, :1], near[:, 1:]
    across = (others - own) / np.linalg.norm(others - own, axis=2, keepdims=True)
    to_edge = ((own + others) / 2 * across).sum(axis=2).min(axis=1)
    shades = rng.uniform(0, 1, _CELLS**2)[nearest[:, 0]]
    return to_edge.reshape(SIDE, SIDE) * 1.8, shades.reshape(SIDE, SIDE)


def _noise(rng: np.random.Generator, waves: float) -> Doubles:
    """With about so many waves across, and some finer ones."""
    steps = np.fft.fftfreq(SIDE, 1 / SIDE)
    pace = np.hypot(*np.meshgrid(steps, steps)) / waves
    spectrum = np.fft.fft2(rng.normal(size=(SIDE, SIDE))) * pace / (1 + pace**3.6)
    noise = np.fft.ifft2(spectrum).real
    return np.asarray(0.5 + noise / noise.std() * 0.125)


def grain() -> Image.Image:
    rng = np.random.default_rng(3)
    channels = np.dstack((*_cells(rng), _noise(rng, 3), _noise(rng, 11)))
    return Image.fromarray((channels.clip(0, 1) * 255).round().astype(np.uint8))


if __name__ == "__main__":
    grain().save(GRAIN, optimize=True)
