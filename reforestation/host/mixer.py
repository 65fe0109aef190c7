"""Adds the sounds that are playing into one stream."""

import wave
from collections import deque
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from reforestation.resources.shipped import ASSETS

RATE = 24_000
FULL_SCALE = 32768
Samples = NDArray[np.float32]
_MOST_VOICES = 48
_KNEE = 0.7


@cache
def sound(name: str) -> NDArray[np.int16]:
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16)


@dataclass
class _Voice:
    samples: NDArray[np.int16]
    position: int  # negative while it waits


class Mixer:
    """The game's thread only appends requests. The device's thread owns the voices."""

    def __init__(self) -> None:
        self.effects = self.ambience = 0.0
        self._requests: deque[_Voice | None] = deque(maxlen=_MOST_VOICES)
        self._voices: list[_Voice] = []
        self._gains = 0.0, 0.0
        self._bed_position = 0

    def play(self, name: str, delay: float = 0.0) -> None:
        self._requests.append(_Voice(sound(name), -round(delay * RATE)))

    def cancel_waiting(self) -> None:
        self._requests.append(None)

    def mix(self, frames: int) -> Samples:
        while self._requests:
            if (voice := self._requests.popleft()) is None:
                self._voices = [voice for voice in self._voices if voice.position > 0]
            elif len(self._voices) < _MOST_VOICES:
                self._voices.append(voice)
        effects = np.zeros(frames, np.float32)
        for voice in self._voices:
            start, end = max(-voice.position, 0), max(voice.position + frames, 0)
            part = voice.samples[max(voice.position, 0) : end]
            effects[start : start + len(part)] += part
            voice.position += frames
        self._voices = [voice for voice in self._voices if voice.position < len(voice.samples)]

        loop = sound("ambience")
        bed = loop.take(np.arange(frames) + self._bed_position, mode="wrap")
        self._bed_position = (self._bed_position + frames) % len(loop)
        # A change of volume is spread over the block, or it would click.
        before, self._gains = self._gains, (self.effects, self.ambience)
        ramps = (
            np.linspace(old, new, frames) for old, new in zip(before, self._gains, strict=True)
        )
        total = (effects * next(ramps) + bed * next(ramps)) / FULL_SCALE
        # Loud moments are rounded off and never clip.
        over = np.maximum(np.abs(total) - _KNEE, 0)
        total -= np.sign(total) * (over - 0.28 * np.tanh(over / 0.28))
        mixed: Samples = total.astype(np.float32)
        return mixed
