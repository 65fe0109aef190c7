"""Turns a score into notes, a bar at a time and never the same way twice."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from reforestation.resources.scores import (
    GROWTH,
    ROOT,
    Chord,
    Cue,
    Melody,
    Phrase,
    Score,
    ScoreNote,
    Voice,
)

_SITS_OUT = 0.12  # how often a voice that has joined rests for a phrase
_GRACE_SECONDS = 0.09
_STRUM_SECONDS = 0.025


class Note(NamedTuple):
    instrument: str
    pitch: int  # a MIDI number
    start: float
    seconds: float
    gain: float
    pan: float


class _Bar(NamedTuple):
    phrase: Phrase
    number: int
    players: tuple[tuple[Voice, str], ...]  # each voice, and its instrument for this phrase


class Composer:
    def __init__(self, score: Score, random: Random) -> None:
        self.score, self._random = score, random
        self._bareness = 1.0
        self._bars = self._endless_bars()

    def next_bar(self, greenness: float) -> list[Note]:
        self._bareness = 1 - min(max(greenness, 0), 1)
        bar, score, random = next(self._bars), self.score, self._random
        chord, first = bar.phrase.chords[bar.number], bar.number * score.bar_steps
        written = tuple(
            note._replace(step=note.step - first)
            for note in bar.phrase.tune
            if first <= note.step < first + score.bar_steps
        )
        tune = self._varied(written)
        notes: list[Note] = []
        for voice, instrument in bar.players:
            if voice.joins and greenness < voice.joins:
                continue
            before = None
            for note in random.choice(voice.patterns) if voice.patterns else tune:
                thinned = 0.6 * self._bareness if voice.patterns and note.step else 0
                if note.steps < voice.shortest or random.random() >= voice.chance * (1 - thinned):
                    continue
                pitch = _pitch(score, voice, voice.lowest, chord, note)
                played = self._played(bar, voice, instrument, pitch, note)
                if before and before.step == note.step:
                    played = played._replace(start=notes[-1].start + _STRUM_SECONDS)
                elif voice is score.voices[0] and note.step and note.steps > 1:
                    notes += self._grace(voice, chord, note, played)
                notes.append(played)
                before = note
        return notes

    def _endless_bars(self) -> Iterator[_Bar]:
        random, verse = self._random, self.score.verses[0]
        while True:
            for phrase in verse:
                players = tuple(
                    (voice, random.choice(voice.instruments))
                    for voice in self.score.voices
                    if not voice.joins or random.random() > _SITS_OUT
                )
                yield from (_Bar(phrase, at, players) for at in range(len(phrase.chords)))
                if phrase.tune and random.random() < 0.6 * self._bareness:
                    yield _Bar(Phrase(phrase.chords[-1:], ()), 0, players)  # a breath
            verse = random.choice([v for v in self.score.verses if v is not verse] or [verse])

    def _varied(self, tune: Melody) -> Melody:
        """Bare land keeps the tune's outline, and green land adorns it. Downbeats never change."""
        random, bareness = self._random, self._bareness
        varied: list[ScoreNote] = []
        for note, following in zip(tune, (*tune[1:], None), strict=False):
            leap = _degree(following) - _degree(note) if following else 0
            if varied and note.steps == 1 and random.random() < 0.08 + 0.52 * bareness:
                varied[-1] = varied[-1]._replace(steps=varied[-1].steps + 1)
            elif abs(leap) == 2 and note.steps > 1 and random.random() < 0.4 * (1 - bareness):
                passing = _moved(note, leap // 2)._replace(step=note.step + note.steps - 1, steps=1)
                varied += note._replace(steps=note.steps - 1), passing
            elif note.step and note.steps == 2 and random.random() < 0.15:
                varied.append(note._replace(step=note.step + 1, steps=1))  # it lingers
            else:
                varied.append(note)
        return tuple(varied)

    def _grace(self, voice: Voice, chord: Chord, note: ScoreNote, played: Note) -> list[Note]:
        if voice.patterns or self._random.random() > 0.12:
            return []
        pitch = _pitch(self.score, voice, voice.lowest, chord, _moved(note, -1))
        start, gain = played.start - _GRACE_SECONDS, played.gain * 0.4
        return [played._replace(pitch=pitch, start=start, seconds=_GRACE_SECONDS, gain=gain)]

    def _played(
        self, bar: _Bar, voice: Voice, instrument: str, pitch: int, note: ScoreNote
    ) -> Note:
        """A note as a hand plays it: a little late, heavier on the beat, and swelling."""
        score, random = self.score, self._random
        along = (bar.number + note.step / score.bar_steps) / len(bar.phrase.chords)
        touch = (0.8 + 0.2 * math.sin(math.pi * along)) * random.uniform(0.85, 1)
        touch *= 1 if note.step == 0 else 0.9 if note.steps > 1 else 0.75
        start = (note.step + score.swing * (note.step % 2)) * score.step_seconds
        return Note(
            instrument,
            pitch,
            start + random.uniform(0, 0.018),
            note.steps * score.step_seconds,
            score.gain * voice.gain * touch * (1 - 0.1 * self._bareness),
            _pan(voice, pitch),
        )


def cue_notes(cue: Cue, score: Score) -> list[Note]:
    """The cue in the score's key, on its home chord with the key note lowest."""
    notes = []
    for voice, tune in cue.parts:
        instrument = score.growth if voice.instruments[0] == GROWTH else voice.instruments[0]
        for note in voice.patterns[0] if voice.patterns else tune:
            pitch = _pitch(score, voice, _at_or_above(voice.lowest, score.key), score.home, note)
            start, seconds = note.step * cue.step_seconds, note.steps * cue.step_seconds
            notes.append(Note(instrument, pitch, start, seconds, voice.gain, _pan(voice, pitch)))
    return notes


def _pitch(score: Score, voice: Voice, lowest: int, chord: Chord, note: ScoreNote) -> int:
    if not voice.patterns:
        return _at_or_above(lowest, score.key) + score.mode[note.place] + 12 * note.octave
    # Every chord is folded into one octave, so a voice moves to the next by the smallest steps.
    tones = [_at_or_above(lowest, score.key + score.mode[place]) for place in chord]
    return (tones[0] if note.place == ROOT else sorted(tones)[note.place]) + 12 * note.octave


def _at_or_above(lowest: int, pitch: int) -> int:
    return lowest + (pitch - lowest) % 12


def _degree(note: ScoreNote) -> int:
    return note.place + 5 * note.octave


def _moved(note: ScoreNote, degrees: int) -> ScoreNote:
    octave, place = divmod(_degree(note) + degrees, 5)
    return note._replace(place=place, octave=octave)


def _pan(voice: Voice, pitch: int) -> float:
    """Higher notes lie further right, as on a keyboard."""
    return min(max(voice.pan + (pitch - voice.lowest - 8) / 50, -1), 1)
