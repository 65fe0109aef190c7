"""Reads the scores, cues and instruments in `assets/music`. docs/sound.md has the format."""

import re
import tomllib
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from reforestation.resources.shipped import ASSETS, asset_text, unreadable_asset

MUSIC = ASSETS / "music"
# Semitones above the key note.
MODES = {
    "major": (0, 2, 4, 7, 9),
    "minor": (0, 3, 5, 7, 10),
    "suspended": (0, 2, 5, 7, 10),
    "yo": (0, 2, 5, 7, 9),
    "dominant": (0, 2, 4, 7, 10),
    "kumoi": (0, 2, 3, 7, 9),
    "ryukyu": (0, 4, 5, 7, 11),
}
ROOT = -1  # the `place` of a pattern's `r`
GROWTH = "growth"  # in a cue, stands for the instrument that the score gives that name
_LONGEST_LINE = 2000
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
Table = dict[str, Any]
T = TypeVar("T")


class ScoreNote(NamedTuple):
    step: int
    steps: int
    place: int  # from 0: in the scale for a tune, and in the chord for a pattern
    octave: int


Melody = tuple[ScoreNote, ...]
Chord = tuple[int, ...]  # places in the scale, the root first


class Instrument(NamedTuple):
    pitch: int  # of its sample, as a MIDI number
    release: float


class Voice(NamedTuple):
    instruments: tuple[str, ...]
    lowest: int
    patterns: tuple[Melody, ...]  # with none, it plays the tune
    gain: float
    pan: float
    joins: float
    chance: float
    shortest: int


class Phrase(NamedTuple):
    chords: tuple[Chord, ...]  # one a bar
    tune: Melody


class Score(NamedTuple):
    key: int  # semitones above C
    mode: tuple[int, ...]
    step_seconds: float
    bar_steps: int
    swing: float
    room: float
    gain: float
    growth: str
    home: Chord
    verses: tuple[tuple[Phrase, ...], ...]
    voices: tuple[Voice, ...]


class Cue(NamedTuple):
    step_seconds: float
    sound: str  # a file that plays with it, or nothing
    parts: tuple[tuple[Voice, Melody], ...]  # each with its tune, unless it has a pattern


@cache
def instruments() -> dict[str, Instrument]:
    def one(table: Table) -> Instrument:
        return Instrument(_pitch(table["pitch"]), _number(table, "release", 0.02, 5))

    return _read("instruments", lambda file: {name: one(file[name]) for name in file})


@cache
def cues() -> dict[str, Cue]:
    def one(table: Table) -> Cue:
        parts = tuple(
            (_voice(voice, None, GROWTH), _melody(voice.get("tune", ""), "1-5", None))
            for voice in table["voices"]
        )
        return Cue(_number(table, "step", 0.01, 1), str(table.get("sound", "")), parts)

    return _read("cues", lambda file: {name: one(file[name]) for name in file})


@cache
def score(biome: str) -> Score:
    return _read(biome, _score)


def _read(name: str, parse: Callable[[Table], T]) -> T:
    path = MUSIC / f"{name}.toml"
    try:
        for number, line in enumerate((text := asset_text(path)).split("\n"), 1):
            # tomllib takes the square of the length of a key with dots in it.
            if len(line) > _LONGEST_LINE:
                raise ValueError(f"line {number} is over the limit of {_LONGEST_LINE} characters")
        return parse(tomllib.loads(text))
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise unreadable_asset(path, error) from error


def _score(table: Table) -> Score:
    steps = int(_number(table, "steps", 2, 16))
    phrases = {name: _phrase(phrase, steps) for name, phrase in table["phrases"].items()}
    verses = tuple(tuple(phrases[name] for name in verse.split()) for verse in table["verses"])
    if not all(verses):
        raise ValueError("a verse is empty")
    return Score(
        key=_pitch(table["key"] + "4") % 12,
        mode=MODES[table["mode"]],
        step_seconds=30 / _number(table, "tempo", 30, 200),
        bar_steps=steps,
        swing=_number(table, "swing", 0, 0.5, 0),
        room=_number(table, "room", 0.3, 5),
        gain=10 ** (_number(table, "level", -40, 12, 0) / 20),
        growth=_instrument(table["growth"]),
        home=verses[0][0].chords[0],
        verses=verses,
        voices=tuple(_voice(voice, steps) for voice in table["voices"]),
    )


def _phrase(table: Table, steps: int) -> Phrase:
    written = [chord.strip() for chord in table["chords"].split("|")]
    if not all(re.fullmatch("[1-5]{3}", chord) for chord in written):
        raise ValueError(f"a chord is three degrees from 1 to 5: {table['chords']}")
    tune = table.get("tune", "")
    if tune and tune.count("|") + 1 != len(written):
        raise ValueError(f"a tune needs one chord for each bar: {tune}")
    chords = tuple(tuple(int(degree) - 1 for degree in chord) for chord in written)
    return Phrase(chords, _melody(tune, "1-5", steps))


def _voice(table: Table, steps: int | None, *stand_ins: str) -> Voice:
    names = table["instruments"]
    if not names:
        raise ValueError("a voice has no instrument")
    return Voice(
        instruments=tuple(name if name in stand_ins else _instrument(name) for name in names),
        lowest=_pitch(table["from"]),
        patterns=tuple(_melody(pattern, "1-3r", steps) for pattern in table.get("patterns", ())),
        gain=10 ** (_number(table, "level", -40, 12, 0) / 20),
        pan=_number(table, "pan", -1, 1, 0),
        joins=_number(table, "joins", 0, 1, 0),
        chance=_number(table, "chance", 0, 1, 1),
        shortest=int(_number(table, "shortest", 1, 16, 1)),
    )


def _melody(text: str, places: str, steps: int | None) -> Melody:
    if text and steps and any(len(bar.split()) != steps for bar in text.split("|")):
        raise ValueError(f"a bar has {steps} steps: {text}")
    words, note = text.replace("|", " ").split(), f"([{places}])('{{1,2}}|,{{0,2}})"
    line, struck = [], [step for step, word in enumerate(words) if word != "-"]
    for step, end in pairwise([*struck, len(words)]):
        if not re.fullmatch(f"[.]|({note})+", word := words[step]):
            raise ValueError(f"{word} is not a note: {text}")
        for place, marks in re.findall(note, word):
            octave = marks.count("'") - marks.count(",")
            line.append(
                ScoreNote(step, end - step, ROOT if place == "r" else int(place) - 1, octave)
            )
    return tuple(line)


def _instrument(name: str) -> str:
    if name not in instruments():
        raise ValueError(f"there is no instrument called {name}")
    return name


def _pitch(name: str) -> int:
    if not (match := re.fullmatch("([A-G])([#b]?)([1-7])", name)):
        raise ValueError(f"{name} is not a pitch such as F#3")
    letter, sign, octave = match.groups()
    return 12 * (int(octave) + 1) + _LETTERS[letter] + {"#": 1, "b": -1, "": 0}[sign]


def _number(table: Table, key: str, least: float, most: float, usual: float | None = None) -> float:
    value = table[key] if usual is None else table.get(key, usual)
    if not least <= value <= most:
        raise ValueError(f"{key} is from {least} to {most}")
    return float(value)
