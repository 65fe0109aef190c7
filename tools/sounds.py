"""Synthesises every file in assets/sounds. Run `python -m tools.sounds`."""

from math import tau

import numpy as np

from reforestation.host.sound.mixer import RATE
from reforestation.host.sound.samples import SOUNDS
from tools.synthesis import Signal, clock, noise, swell, together, write_ogg

_BED_SECONDS = 17
_MARGIN = RATE // 100  # of silence, for Vorbis to smear an attack into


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
    """Gusts cross from left to right, and each bird has its own perch."""
    sides = []
    for side in 0, 1:
        turn = (clock(_BED_SECONDS) - 0.5 * side) * tau / _BED_SECONDS
        gusts = 0.6 + 0.25 * np.sin(turn * 2) + 0.15 * np.sin(turn * 5)
        small_motion = (0.5 + 0.5 * np.sin(turn * 3 + 1)) ** 2
        wind = noise(_BED_SECONDS, 320, 1.1, 1 + 20 * side) * gusts
        bed = wind + 0.16 * noise(_BED_SECONDS, 2600, 0.8, 2 + 20 * side) * small_motion
        calls = (2.0, 2900, 3, 0.25), (8.7, 2300, 2, 0.8), (13.4, 3300, 4, 0.55)
        birds = together(
            *(
                (
                    start + chirp * 0.14,
                    right if side else 1 - right,
                    swell(glide(note, note * (1.3 - chirp * 0.12), 0.11), 0.4),
                )
                for start, note, chirps, right in calls
                for chirp in range(chirps)
            )
        )
        bed[: len(birds)] += 1.5 * birds
        sides.append(bed)
    return np.stack(sides, axis=1)


def sounds() -> dict[str, Signal]:
    rustle = swell(noise(0.3, 2400, 0.9, 3))
    breeze = together(
        *((at * 0.35, 1, swell(noise(1.2, 1500 * 1.5**at, 0.5, 12 + at), 0.5)) for at in range(4))
    )
    gnawing = knocks([0.06 + bite * 0.07 for bite in range(6)], 620, 0.05)
    crackle = knocks([0.02, 0.09, 0.12, 0.21, 0.3], 1500, 0.025)
    with_peaks = {
        "card": (
            0.2,
            together((0, 1, swell(noise(0.09, 2200, 1, 4))), (0.01, 0.5, wood(520, 0.07))),
        ),
        "click": (0.2, together((0, 1, wood(700, 0.08)))),
        "plant": (0.3, together((0, 1, glide(170, 90, 0.16)), (0.02, 0.25, rustle))),
        "rustle": (0.03, together((0, 1, rustle))),
        "breeze": (0.05, together((0, 1, breeze))),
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
        "ambience": (0.2, ambience()),
    }
    scaled = {name: made * peak / np.abs(made).max() for name, (peak, made) in with_peaks.items()}
    return {
        name: made if name == "ambience" else np.pad(made, _MARGIN) for name, made in scaled.items()
    }


if __name__ == "__main__":
    for name, signal in sounds().items():
        write_ogg(SOUNDS / f"{name}.ogg", signal, 0.8 if name == "ambience" else 0.5)
