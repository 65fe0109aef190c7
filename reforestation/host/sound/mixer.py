"""Adds the clips that are playing into one stereo stream. It reads no files and makes no notes."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

RATE = 24_000
MUSIC_FADE = RATE
Samples = NDArray[np.float32]  # a row for each frame
_MOST_CLIPS = 48
_KNEE = 0.7


class Volumes(NamedTuple):
    effects: float = 0.0
    ambience: float = 0.0
    music: float = 0.0


@dataclass
class _Clip:
    samples: Samples
    start: int
    fades_from: int | None = None

    @property
    def end(self) -> int:
        end = self.start + len(self.samples)
        return end if self.fades_from is None else min(end, self.fades_from + MUSIC_FADE)


@cache
def fade_out(frames: int) -> Samples:
    return (np.cos(np.linspace(0, np.pi / 2, frames)) ** 2).astype(np.float32)


class Mixer:
    """Other threads only append requests. The device's thread owns the clips."""

    def __init__(self) -> None:
        self.volumes = Volumes()
        self.ambience: Samples = np.zeros((RATE, 2), np.float32)  # the ambience, which loops
        self.clock = 0  # frames mixed so far
        self._requests: deque[Callable[[], None]] = deque()
        self._effects: list[_Clip] = []
        self._music: list[_Clip] = []
        self._gains = Volumes()
        self.in_front = True  # behind other windows, the ambience and the music fade away
        self._presence = 1.0

    def play_effect(self, samples: Samples, start: int) -> None:
        self._requests.append(partial(self._add, self._effects, samples, start))

    def play_music(self, samples: Samples, start: int) -> None:
        self._requests.append(partial(self._add, self._music, samples, start))

    def cancel_waiting(self) -> None:
        self._requests.append(self._drop_waiting)

    def fade_music(self) -> None:
        """Fades out all the music that has been given so far."""
        self._requests.append(self._start_fade)

    def mix(self, frames: int) -> Samples:
        while self._requests:
            self._requests.popleft()()
        at, before, self._gains = self.clock, self._gains, self._faded(frames)
        laps = range(at - at % len(self.ambience), at + frames, len(self.ambience))
        buses = self._effects, [_Clip(self.ambience, lap) for lap in laps], self._music
        total = np.zeros((frames, 2), np.float32)
        for clips, old, new in zip(buses, before, self._gains, strict=True):
            if clips and (old or new):
                # A change of volume is spread over the block, or it would click.
                gain = new if old == new else np.linspace(old, new, frames)[:, None]
                total += _sum(clips, at, frames) * gain
            clips[:] = [clip for clip in clips if clip.end > at + frames]
        self.clock = at + frames
        if np.abs(total).max(initial=0) > _KNEE:
            # Loud moments are rounded off and never clip.
            over = np.maximum(np.abs(total) - _KNEE, 0)
            total -= np.sign(total) * (over - 0.28 * np.tanh(over / 0.28))
        return total

    @property
    def music_is_heard(self) -> bool:
        return bool(self.volumes.music and (self.in_front or self._presence))

    def _faded(self, frames: int) -> Volumes:
        step = frames / MUSIC_FADE if self.in_front else -frames / MUSIC_FADE
        self._presence = min(max(self._presence + step, 0.0), 1.0)
        effects, ambience, music = self.volumes
        return Volumes(effects, ambience * self._presence**2, music * self._presence**2)

    def _add(self, clips: list[_Clip], samples: Samples, start: int) -> None:
        if len(clips) < _MOST_CLIPS:
            # One that is late starts now, as joining it midway would click.
            clips.append(_Clip(samples, max(start, self.clock)))

    def _drop_waiting(self) -> None:
        # One that starts now, such as the click that caused this, is not waiting.
        self._effects[:] = [clip for clip in self._effects if clip.start <= self.clock]

    def _start_fade(self) -> None:
        self._music[:] = [clip for clip in self._music if clip.start < self.clock]
        for clip in self._music:
            if clip.fades_from is None:
                clip.fades_from = self.clock


def _sum(clips: list[_Clip], at: int, frames: int) -> Samples:
    total = np.zeros((frames, 2), np.float32)
    for clip in clips:
        start, end = max(clip.start, at), min(clip.end, at + frames)
        if start < end:
            part = clip.samples[start - clip.start : end - clip.start]
            if (began := clip.fades_from) is not None:
                part = part * fade_out(MUSIC_FADE)[start - began : end - began, None]
            total[start - at : end - at] += part
    return total
