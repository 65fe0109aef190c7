"""Measures the music in place of an ear. `python -m tools.listening FOLDER` also writes it."""

import sys
import time
from pathlib import Path
from random import Random

import numpy as np
import soundfile

from reforestation.host.sound.conductor import Conductor
from reforestation.host.sound.mixer import RATE, Mixer, Samples, Volumes
from reforestation.host.sound.speakers import Speakers
from reforestation.resources.themes import themes


def performance(
    biome: str, greenness: float, seconds: int = 60, seed: int = 0, block: int = RATE // 2
) -> Samples:
    """The music alone, at full volume, as the device would get it."""
    mixer = Mixer()
    mixer.volumes = Volumes(music=1)
    conductor = Conductor(mixer, Random(seed))
    conductor.set_biome(biome)
    blocks = []
    while mixer.clock < seconds * RATE:
        conductor.keep_ahead(greenness)
        blocks.append(mixer.mix(block))
    return np.concatenate(blocks)[: seconds * RATE]


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def _spectra(samples: Samples, size: int) -> tuple[Samples, Samples]:
    """Frequencies, and the power at each in windows that overlap by half, for both sides."""
    windows = np.lib.stride_tricks.sliding_window_view(samples.T.copy(), size, 1)[:, :: size // 2]
    taper = np.hanning(size).astype(np.float32)
    power = (np.abs(np.fft.rfft(windows * taper)) ** 2).sum(axis=0) * 2 / (size * taper @ taper)
    return np.fft.rfftfreq(size, 1 / RATE).astype(np.float32), power


def loudness(samples: Samples) -> tuple[float, Samples]:
    """In decibels, overall and for each third of a second. Deep notes count less, high more."""
    hertz, power = _spectra(samples, 8192)
    weights = hertz**2 / (hertz**2 + 80**2) * (1 + 1.5 * hertz**2 / (hertz**2 + 1700**2))
    weighted = power @ weights + 1e-12
    return decibels(weighted.mean() ** 0.5), 10 * np.log10(weighted)


def sharpest(samples: Samples) -> float:
    """The loudest instant above the notes, in decibels. A step of 0.01 gives -40."""
    taps = np.arange(-10, 11)
    over_10_khz = np.sinc(taps / 8) * np.blackman(21) * (-1.0) ** taps
    kernel = (over_10_khz / np.abs(np.cumsum(over_10_khz)).max()).astype(np.float32)
    return decibels(max(np.abs(np.convolve(side, kernel, "valid")).max() for side in samples.T))


def longest_silence(levels: Samples) -> float:
    """In seconds, from what `loudness` gives."""
    heard = np.flatnonzero(levels > -50)
    return float(np.diff([*heard, len(levels)]).max() - 1) * 4096 / RATE


def share_in_real_time(music: float) -> float:
    """Of a core, with the ambience, on a device that plays to nowhere."""
    speakers = Speakers(["NULL"])
    speakers.set_music("the-whole-valley", 1)
    speakers.set_volumes(1, 1, music)
    began = time.process_time()
    time.sleep(60)
    share = (time.process_time() - began) / 60
    speakers.close()
    return share


def main(folder: Path | None) -> None:
    print("| Biome | Land | Loudness | Peak | Sharpest | Longest silence | Share of a core |")
    print("|---|---|---|---|---|---|---|")
    for theme in themes():
        for land, greenness in ("barren", 0), ("green", 1):
            began = time.process_time()
            samples = performance(theme.name, greenness, block=RATE * 30 // 1000)
            share = (time.process_time() - began) / 60
            overall, levels = loudness(samples)
            print(
                f"| {theme.name} | {land} | {overall:.1f} | {decibels(np.abs(samples).max()):.1f} "
                f"| {sharpest(samples):.0f} | {longest_silence(levels):.1f} s | {share:.2%} |"
            )
            if folder:
                soundfile.write(folder / f"{theme.name}-{land}.flac", samples, RATE)
    print(
        f"In real time: {share_in_real_time(1):.1%}, or {share_in_real_time(0):.1%} without music"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else None)
