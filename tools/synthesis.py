"""What the sounds and the instruments are made from, and how they are written."""

from math import tau
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

from reforestation.host.sound.mixer import RATE

Signal = NDArray[np.float64]


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE)) / RATE


def noise(seconds: float, centre: float, octaves: float, seed: int) -> Signal:
    """A band of it. Being made from its spectrum, it loops with no seam."""
    count = round(seconds * RATE)
    frequencies = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1)
    phases = np.random.RandomState(seed).uniform(0, tau, len(frequencies))
    loudness = np.exp(-((np.log2(frequencies / centre) / octaves) ** 2))
    spectrum = loudness * (np.cos(phases) + 1j * np.sin(phases))  # Wine 8 has no complex exp
    signal = np.fft.irfft(spectrum, count)
    return np.asarray(signal / np.abs(signal).max())


def swell(signal: Signal, peak_at: float = 0.15) -> Signal:
    along = np.linspace(0, 1, len(signal))
    return signal * np.interp(along, (0, peak_at, 1), (0, 1, 0)) ** 2


def eased(signal: Signal) -> Signal:
    """From silence and back to it, so that it cannot click."""
    t = np.arange(len(signal)) / RATE
    ramp = np.clip(np.minimum(t / 0.004, (t[-1] - t) / 0.02), 0, 1)
    return np.asarray(signal * np.sin(ramp * tau / 4) ** 2)


def together(*parts: tuple[float, float, Signal]) -> Signal:
    """Each part is its start in seconds, its loudness, and itself."""
    total = np.zeros(max(round(start * RATE) + len(signal) for start, _, signal in parts))
    for start, loudness, signal in parts:
        total[round(start * RATE) :][: len(signal)] += loudness * eased(signal)
    return total


def write_ogg(path: Path, signal: Signal, compression: float) -> None:
    """Compression is from 0 to 1, which is the smallest."""
    soundfile.write(path, signal, RATE, "VORBIS", compression_level=compression)
