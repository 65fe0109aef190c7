"""Keeps the mixer supplied: the next bar before it is due, and effects in the music's key."""

from random import Random

import numpy as np

from reforestation.errors import ReforestationError
from reforestation.host.sound.composer import Composer, cue_notes
from reforestation.host.sound.mixer import MUSIC_FADE, RATE, Mixer, Samples
from reforestation.host.sound.samples import sound
from reforestation.host.sound.synthesis import record
from reforestation.resources.asset_notices import add_notice
from reforestation.resources.scores import cues, score

_FIRST_KEY = "first-shoots"  # for effects that come before any music
_AHEAD = RATE  # a busy game can starve this thread for so long, and the beat still holds
_CUE_ROOM = 1.2


class Conductor:
    def __init__(self, mixer: Mixer, random: Random) -> None:
        self._mixer, self._random = mixer, random
        self._biome, self._key = "", _FIRST_KEY
        self._composer: Composer | None = None
        self._next_bar = 0
        self._effects: dict[str, Samples] = {}
        self._cues_end = 0
        mixer.ambience = sound("ambience")

    def set_biome(self, biome: str) -> None:
        if biome == self._biome:
            return
        self._biome, self._composer = biome, None
        self._mixer.fade_music()
        # The new key waits for the old to die, so that the two never sound together.
        self._next_bar = max(self._mixer.clock + MUSIC_FADE, self._cues_end)
        try:
            self._composer = Composer(score(biome), self._random)
        except ReforestationError as error:
            add_notice(str(error))
        else:
            self._key, self._effects = biome, {}

    def keep_ahead(self, greenness: float) -> None:
        mixer, composer = self._mixer, self._composer
        if composer and mixer.music_is_heard and self._next_bar <= mixer.clock + _AHEAD:
            bar = record(composer.next_bar(greenness), composer.score.room)
            start = max(self._next_bar, mixer.clock)
            mixer.play_music(bar, start)
            seconds = composer.score.bar_steps * composer.score.step_seconds
            self._next_bar = start + round(seconds * RATE)

    def play(self, name: str, start: int) -> None:
        if name not in self._effects:
            self._effects[name] = effect(name, self._key)
        samples = self._effects[name]
        self._mixer.play_effect(samples, start)
        self._cues_end = max(self._cues_end, start + len(samples) - round(_CUE_ROOM * RATE))


def effect(name: str, biome: str) -> Samples:
    """A cue in the biome's key, or else a file. `grow/3` is the third note alone of that cue."""
    stem, _, number = name.partition("/")
    try:
        cue, key = cues().get(stem), score(biome)
    except ReforestationError as error:
        add_notice(str(error))
        cue = None
    if not cue:
        return sound(stem)
    notes = cue_notes(cue, key)
    if number:
        notes = [note._replace(start=0.0) for note in notes[: int(number)][-1:]]
    samples = record(notes, _CUE_ROOM)
    if cue.sound:
        layer = sound(cue.sound)
        samples = np.pad(samples, ((0, max(len(layer) - len(samples), 0)), (0, 0)))
        samples[: len(layer)] += layer
    return samples
