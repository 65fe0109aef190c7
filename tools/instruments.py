"""Synthesises one note of each instrument in assets/music. Run `python -m tools.instruments`."""

from collections.abc import Callable, Iterable
from math import tau

import numpy as np

from reforestation.host.sound.mixer import RATE
from reforestation.resources.scores import MUSIC, instruments
from tools.synthesis import Signal, clock, eased, noise, write_ogg

_HIGHEST = RATE / 3
_LOUDNESS = 0.14


def ringing(
    hertz: float, seconds: float, attack: float, partials: Iterable[tuple[float, float, float]]
) -> Signal:
    """Each partial is its ratio to the note, its loudness, and the seconds it takes to sink."""
    t = clock(seconds)
    total = np.zeros(len(t))
    for at, (ratio, loudness, sinks) in enumerate(partials):
        if hertz * ratio < _HIGHEST:
            total += loudness * np.sin(tau * hertz * ratio * t + at * at) * np.exp(-t / sinks)
    return total * _shape(t, attack, seconds / 2)


def sustained(
    hertz: float, seconds: float, attack: float, harmonics: list[float], vibrato: float, seed: int
) -> Signal:
    """It brightens as it speaks. Its pitch wanders a little, and its vibrato comes late."""
    t = clock(seconds)
    wobble = np.sin(tau * (4.6 + seed % 5 / 8) * t) * np.clip((t - 0.3) / 0.8, 0, 1)
    bend = vibrato * wobble + 0.0015 * noise(seconds, 1.5, 1, seed)
    phase = np.cumsum(1 + bend) * tau * hertz / RATE
    offsets = np.random.RandomState(seed).uniform(0, tau, len(harmonics))
    total = np.zeros(len(t))
    for n, (loudness, offset) in enumerate(zip(harmonics, offsets, strict=True), 1):
        total += loudness * np.sin(n * phase + offset) * (1 - np.exp(-t * 4 / attack / n**0.7))
    total *= (1 + 15 * vibrato * wobble) * np.exp(-t / 7)
    return total * _shape(t, attack, 1.0)


def _shape(t: Signal, attack: float, ending: float) -> Signal:
    ramp = np.clip(np.minimum(t / attack, (t[-1] - t) / ending), 0, 1)
    return np.asarray(np.sin(ramp * tau / 4) ** 2)


def knock(seconds: float, centre: float, seed: int) -> Signal:
    """Of the finger or the mallet."""
    return eased(noise(seconds, centre, 0.9, seed) * np.exp(-clock(seconds) / 0.014))


def kalimba(hertz: float) -> Signal:
    tine = (1, 1, 0.6), (2, 0.07, 0.35), (3, 0.03, 0.2), (6.27, 0.14, 0.05)
    return ringing(hertz, 2.8, 0.004, tine) + 0.3 * knock(2.8, 420, 1)


def marimba(hertz: float) -> Signal:
    bar = (1, 1, 0.42), (4, 0.26, 0.11), (9.9, 0.05, 0.035)
    return ringing(hertz, 2.0, 0.004, bar) + 0.2 * knock(2.0, 700, 2)


def celesta(hertz: float) -> Signal:
    plate = (1, 1, 0.9), (1.002, 0.2, 1.2), (2, 0.16, 0.5), (4, 0.09, 0.25), (5.4, 0.04, 0.06)
    return ringing(hertz, 3.6, 0.004, plate)


def handpan(hertz: float) -> Signal:
    """Tuned to its octave and its twelfth, each with a twin that beats against it."""
    dome = (1, 1, 0.7), (2, 0.45, 0.6), (2.006, 0.16, 0.8), (3, 0.2, 0.4), (3.012, 0.08, 0.5)
    return ringing(hertz, 3.2, 0.007, (*dome, (5.1, 0.04, 0.07))) + 0.3 * knock(3.2, 300, 3)


def harp(hertz: float) -> Signal:
    string = ((n, np.sin(n * 1.15) / n**1.7, 1.1 / n**0.8) for n in range(1, 15))
    return ringing(hertz, 3.8, 0.005, string) + 0.08 * knock(3.8, 600, 4)


def lute(hertz: float) -> Signal:
    """Plucked near the bridge, so brighter and shorter than the harp."""
    string = ((n, np.sin(n * 0.6) / n**1.45, 0.8 / n**0.75) for n in range(1, 19))
    return ringing(hertz, 3.0, 0.004, string) + 0.12 * knock(3.0, 240, 5)


def piano(hertz: float) -> Signal:
    """Under felt. Its strings are stiff, and one of each pair sings on after the other."""
    strings = (
        (n * (1 + 0.00015 * n * n) * tuning, share * np.exp(-n / 2.4) / n**0.4, sinks / n**0.6)
        for n in range(1, 13)
        for tuning, share, sinks in ((1, 1, 0.55), (1.0007, 0.5, 2.2))
    )
    return ringing(hertz, 5.0, 0.007, strings) + 0.08 * knock(5.0, 260, 6)


def bass(hertz: float) -> Signal:
    """Its overtones carry it on a speaker too small for the note."""
    string = (1, 1, 1.4), (2, 0.55, 1.1), (3, 0.26, 0.7), (4, 0.1, 0.4), (5, 0.04, 0.25)
    return ringing(hertz, 4.6, 0.014, string)


def flute(hertz: float) -> Signal:
    t = clock(4.5)
    breath = noise(4.5, hertz * 3, 0.8, 7) * (0.03 + 0.1 * np.exp(-t / 0.1)) * _shape(t, 0.04, 1.5)
    return sustained(hertz, 4.5, 0.08, [1, 0.2, 0.11, 0.03, 0.012], 0.004, 8) + breath


def horn(hertz: float) -> Signal:
    harmonics = [1, 0.72, 0.42, 0.22, 0.11, 0.055, 0.025, 0.012]
    return sustained(hertz, 4.5, 0.07, harmonics, 0.0012, 9)


def _choir(hertz: float, harmonics: list[float], vibrato: float) -> Signal:
    """One player leads, so that the others' beating never cancels the note."""
    players = (0, 1), (-7, 0.3), (6, 0.3), (-3, 0.15), (11, 0.15)
    parts = [
        share * sustained(hertz * 2 ** (cents / 1200), 7.5, 0.9, harmonics, vibrato, 10 + seed)
        for seed, (cents, share) in enumerate(players)
    ]
    return np.asarray(np.sum(parts, axis=0))


def strings(hertz: float) -> Signal:
    return _choir(hertz, [np.exp(-n / 4.5) / n for n in range(1, 12)], 0.002)


def glass(hertz: float) -> Signal:
    return _choir(hertz, [1, 0.22, 0.05, 0.06], 0)


_MAKERS: tuple[Callable[[float], Signal], ...] = (
    *(kalimba, marimba, celesta, handpan, harp, lute, piano, bass),
    *(flute, horn, strings, glass),
)


def samples() -> dict[str, Signal]:
    """All as loud as each other at their loudest, so that any can take another's part."""
    made = {}
    for make in _MAKERS:
        signal = make(440 * 2 ** ((instruments()[make.__name__].pitch - 69) / 12))
        energy, window = np.cumsum(signal**2), RATE // 2
        loudest = np.sqrt((energy[window:] - energy[:-window]).max() / window)
        made[make.__name__] = signal * _LOUDNESS / loudest
    return made


if __name__ == "__main__":
    for name, signal in samples().items():
        write_ogg(MUSIC / "instruments" / f"{name}.ogg", signal, 0.4)
