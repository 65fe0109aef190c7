"""Plays notes on the instruments' samples, in stereo and in a room."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from reforestation.host.sound.composer import Note
from reforestation.host.sound.mixer import RATE, Samples, fade_out
from reforestation.host.sound.samples import pitched, read
from reforestation.resources.scores import MUSIC, instruments

_WET = 0.42
_FIRST_ECHO = 0.02
# Each band of the echo, in hertz, and its share of the room's time. The bass stays dry and clear.
_BANDS = (400, 1.0), (1100, 0.85), (3000, 0.5)
_BLOCK = 1 << 15
_EDGE = RATE // 500


def record(notes: Sequence[Note], room: float) -> Samples:
    """Renders from silence until the last echo has died, so that recordings may overlap."""
    tones = [(round(note.start * RATE), _held(note), note.pan) for note in notes]
    frames = max((start + len(tone) for start, tone, _ in tones), default=0) + round(room * RATE)
    size = math.ceil(frames / _BLOCK) * _BLOCK
    dry = np.zeros((2, size), np.float32)
    for start, tone, pan in tones:
        angle = (pan + 1) * math.pi / 4
        dry[0, start : start + len(tone)] += tone * math.cos(angle)
        dry[1, start : start + len(tone)] += tone * math.sin(angle)
    sent = np.fft.rfft(dry[0] + dry[1])
    for side, echo in zip(dry, _echo_spectrum(room, size), strict=True):
        side += np.fft.irfft(sent * echo, size)
    return np.stack((dry[0, :frames], dry[1, :frames]), axis=1)


def _held(note: Note) -> Samples:
    """A note that is let go at its end, and then dies away."""
    held, release = round(note.seconds * RATE), round(instruments()[note.instrument].release * RATE)
    tone = _tone(note.instrument, note.pitch)[: held + release] * np.float32(note.gain)
    tail = tone[held:]
    tail *= fade_out(release)[: len(tail)]
    return tone


@lru_cache(32)
def _tone(instrument: str, pitch: int) -> Samples:
    sample = read(MUSIC / "instruments" / f"{instrument}.ogg")
    tone = pitched((sample[:, 0] + sample[:, 1]) / 2, pitch - instruments()[instrument].pitch)
    # Vorbis smears an attack back to the first frame, which would tick.
    for end in tone[:_EDGE], tone[::-1][:_EDGE]:
        end *= 1 - fade_out(_EDGE)[: len(end)]
    return tone


@lru_cache(3)
def _echo_spectrum(room: float, size: int) -> NDArray[np.complex64]:
    return np.array([np.fft.rfft(side, size) for side in _echo(room)], np.complex64)


@lru_cache(2)
def _echo(room: float) -> Samples:
    """Noise that dies by 60 dB in `room` seconds. Each ear has its own, which gives the width."""
    frames = round(room * RATE)
    time = np.maximum(np.arange(frames) / RATE - _FIRST_ECHO, 0)
    noise = np.fft.rfft(np.random.RandomState(0).standard_normal((2, frames)))
    octaves = np.log2(np.maximum(np.fft.rfftfreq(frames, 1 / RATE), 1))
    echo = np.zeros((2, frames))
    for centre, share in _BANDS:
        band = np.fft.irfft(noise * np.exp(-((octaves - math.log2(centre)) ** 2)), frames)
        echo += band * 1000 ** (-time / (room * share))
    echo *= np.minimum(time / 0.03, 1)
    middle = np.abs(np.fft.rfft(echo)[:, round(300 * room) : round(1500 * room)])
    # Both sides are sent to it, so a note in the middle arrives root two times as strong.
    return np.asarray(echo * _WET / np.sqrt(2 * np.mean(middle**2)), np.float32)
