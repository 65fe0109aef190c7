"""Reads Ogg Vorbis files, and changes their rate or their pitch."""

from functools import cache
from pathlib import Path
from typing import Any

import miniaudio
import numpy as np
from numpy.typing import NDArray

from reforestation.host.sound.mixer import RATE, Samples
from reforestation.resources.asset_notices import add_notice
from reforestation.resources.shipped import ASSETS, unreadable_asset

SOUNDS = ASSETS / "sounds"
# A raised note's overtones would be shrill, so they fade out between these frequencies.
_MELLOWED = 3000, 8000


def sound(name: str) -> Samples:
    return read(SOUNDS / f"{name}.ogg")


@cache
def read(path: Path) -> Samples:
    """Stereo samples at the mixer's rate. A file that cannot be read is reported, and silent."""
    try:
        file = miniaudio.vorbis_read(path.read_bytes())
        if file.nchannels == 6:
            raise miniaudio.DecodeError("the decoder garbles 5.1 surround")
    except (OSError, miniaudio.MiniaudioError) as error:
        add_notice(str(unreadable_asset(path, error)))
        return np.zeros((RATE // 10, 2), np.float32)
    whole = np.frombuffer(file.samples, np.int16).reshape(-1, file.nchannels)
    samples: Samples = whole.astype(np.float32) / np.float32(32768)
    if file.nchannels != 2:
        samples = samples.mean(axis=1, keepdims=True).repeat(2, axis=1)
    if file.sample_rate != RATE:
        frames = max(round(len(samples) * RATE / file.sample_rate), 1)
        samples = _resampled(np.fft.rfft(samples, axis=0), len(samples), frames)
    return samples


def pitched(samples: Samples, semitones: int) -> Samples:
    """One channel, played faster or slower."""
    speed = 2 ** (semitones / 12)
    # Of the lengths that transform quickly, the pair that is best in tune.
    quick = _quick_lengths()
    before = quick[np.searchsorted(quick, len(samples)) :][:48]
    after = quick[np.searchsorted(quick, before / speed)]
    best = np.argmin(after * speed / before)
    spectrum = np.fft.rfft(samples, before[best])
    spectrum *= np.interp(np.arange(len(spectrum)) * RATE / after[best], _MELLOWED, (1, 0))
    return _resampled(spectrum, before[best], after[best])[: round(len(samples) / speed)]


def _resampled(spectrum: NDArray[Any], before: int, after: int) -> Samples:
    """Resampling through the spectrum aliases nothing, and keeps a loop seamless."""
    return (np.fft.irfft(spectrum, after, axis=0) * (after / before)).astype(np.float32)


@cache
def _quick_lengths() -> NDArray[np.int64]:
    lengths = np.ones(1, np.int64)
    for prime in 2, 3, 5, 7, 11:
        powers = np.array([prime**n for n in range(31) if prime**n < 1 << 30], np.int64)
        lengths = np.outer(lengths, powers).ravel()
        lengths = lengths[lengths < 1 << 30]
    return np.sort(lengths)
