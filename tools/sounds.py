"""Synthesises every file in assets/sounds. Run `python -m tools.sounds`."""

import wave
from math import tau
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from reforestation.host.mixer import RATE
from reforestation.resources.shipped import ASSETS
from reforestation.screens.play.sounds import GROWTH_NOTES

Signal = NDArray[np.float64]
PENTATONIC = 0, 2, 4, 7, 9
_BED_SECONDS = 13


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE)) / RATE


def pitch(degree: int) -> float:
    """Up the scale from G3."""
    octave, step = divmod(degree, len(PENTATONIC))
    return float(196 * 2 ** (octave + PENTATONIC[step] / 12))


def wood(frequency: float, seconds: float = 0.5) -> Signal:
    """A struck bar: its overtones are out of tune with it, and die first."""
    t = clock(seconds)
    partials = (1, 1.0, 6), (3.93, 0.22, 20), (9.2, 0.05, 45)
    tones: Signal = np.sum(
        [
            loud * np.sin(tau * frequency * ratio * t) * np.exp(-t * fade / seconds)
            for ratio, loud, fade in partials
            if frequency * ratio < RATE / 2.5
        ],
        axis=0,
    )
    return tones


def glide(start: float, end: float, seconds: float) -> Signal:
    """Rising, this is a drop of water."""
    t = clock(seconds)
    phase = np.cumsum(start * (end / start) ** (t / seconds)) * tau / RATE
    return np.sin(phase) * np.exp(-t * 5 / seconds)


def noise(seconds: float, centre: float, octaves: float, seed: int) -> Signal:
    """A band of it. Being made from its spectrum, it loops with no seam."""
    count = round(seconds * RATE)
    frequencies = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1)
    phases = np.random.RandomState(seed).uniform(0, tau, len(frequencies))
    spectrum = np.exp(-((np.log2(frequencies / centre) / octaves) ** 2) + 1j * phases)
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


def drops(count: int, seconds: float, low: float, seed: int) -> Signal:
    times, pitches = np.random.RandomState(seed).uniform((0, low), (seconds, low * 2), (count, 2)).T
    return together(
        *(
            (t, 1 - t / seconds / 2, glide(f, f * 1.8, 0.07))
            for t, f in zip(times, pitches, strict=True)
        )
    )


def knocks(times: list[float], low: float, seconds: float) -> Signal:
    return together(
        *((t, 1, wood(low * (1 + at * 7 % 5 / 9), seconds)) for at, t in enumerate(times))
    )


def ambience() -> Signal:
    turn = clock(_BED_SECONDS) * tau / _BED_SECONDS
    wind = noise(_BED_SECONDS, 320, 1.1, 1) * (
        0.6 + 0.25 * np.sin(turn * 2) + 0.15 * np.sin(turn * 5)
    )
    leaves = noise(_BED_SECONDS, 2600, 0.8, 2) * (0.5 + 0.5 * np.sin(turn * 3 + 1)) ** 2
    calls = (2.0, 2900, 3), (6.7, 2300, 2), (10.4, 3300, 4)
    birds = together(
        *(
            (start + chirp * 0.14, 1, swell(glide(note, note * (1.3 - chirp * 0.12), 0.11), 0.4))
            for start, note, chirps in calls
            for chirp in range(chirps)
        )
    )
    bed = wind + 0.16 * leaves
    bed[: len(birds)] += 0.9 * birds
    return np.asarray(bed)


def sounds() -> dict[str, tuple[float, Signal]]:
    """Each with its peak."""
    rustle = swell(noise(0.3, 2400, 0.9, 3))
    chord = (
        (at * 0.11, 1, wood(pitch(degree), 1.3)) for at, degree in enumerate((5, 7, 8, 10, 12))
    )
    gnawing = knocks([0.06 + bite * 0.07 for bite in range(6)], 620, 0.05)
    crackle = knocks([0.02, 0.09, 0.12, 0.21, 0.3], 1500, 0.025)
    return {
        "card": (
            0.2,
            together((0, 1, swell(noise(0.09, 2200, 1, 4))), (0.01, 0.5, wood(520, 0.07))),
        ),
        "click": (0.2, together((0, 1, wood(700, 0.08)))),
        "plant": (
            0.45,
            together((0, 1, glide(170, 90, 0.16)), (0, 0.7, wood(pitch(2))), (0.02, 0.25, rustle)),
        ),
        **{
            f"grow/{note}": (0.32, together((0, 1, wood(pitch(note + 2))), (0, 0.08, rustle)))
            for note in range(1, GROWTH_NOTES + 1)
        },
        "water": (
            0.45,
            together(
                (0, 1, glide(210, 520, 0.2)),
                (0.07, 0.4, drops(6, 0.35, 480, 5)),
                (0, 0.2, swell(noise(0.5, 1100, 1, 6))),
            ),
        ),
        "trickle": (0.25, drops(5, 0.18, 560, 7)),
        "rain": (
            0.32,
            together(
                (0, 1, swell(noise(1.4, 3000, 1.1, 8), 0.35)), (0.2, 0.35, drops(22, 0.95, 1000, 9))
            ),
        ),
        "steam": (0.24, together((0, 1, swell(noise(0.55, 4800, 0.6, 10), 0.1)))),
        "fire": (0.36, together((0, 1, swell(noise(0.55, 260, 1.1, 11), 0.25)), (0, 0.4, crackle))),
        "beaver": (0.36, together((0, 0.6, glide(260, 520, 0.12)), (0, 1, gnawing))),
        "refused": (0.34, together((0, 1, wood(165, 0.14)), (0.1, 0.9, wood(147, 0.2)))),
        "undo": (0.26, together((0, 1, wood(pitch(5), 0.16)), (0.06, 0.8, wood(pitch(3), 0.22)))),
        "won": (0.5, together(*chord, (0, 0.7, wood(pitch(0), 1.8)))),
        "lost": (0.3, together((0, 1, wood(pitch(3), 0.5)), (0.2, 1, wood(pitch(-1), 0.9)))),
        "ambience": (0.2, ambience()),
    }


def write_sounds(folder: Path) -> None:
    for name, (peak, signal) in sounds().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(
                (signal * peak / np.abs(signal).max() * 32767).round().astype("<i2").tobytes()
            )


if __name__ == "__main__":
    write_sounds(ASSETS / "sounds")
