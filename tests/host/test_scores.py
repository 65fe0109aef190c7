"""What the scores say, and the notes that are made of them."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reforestation.errors import ReforestationError
from reforestation.formats.theme_names import theme_names
from reforestation.host.sound.composer import Composer, cue_notes
from reforestation.resources import scores
from reforestation.resources.scores import MUSIC, cues, score

BIOMES = theme_names()


def in_scale(notes, music):
    return {(note.pitch - music.key) % 12 for note in notes} <= set(music.mode)


def bars(music, greenness, count, seed=0):
    composer = Composer(music, Random(seed))
    return [composer.next_bar(greenness) for _ in range(count)]


def test_each_biome_has_its_own_key_and_tempo():
    assert len({score(biome).key for biome in BIOMES}) == len(BIOMES)
    assert len({score(biome).step_seconds for biome in BIOMES}) == len(BIOMES)


@pytest.mark.parametrize("biome", BIOMES)
def test_a_tune_leans_only_on_notes_of_its_chord(biome):
    music = score(biome)
    for phrase in {phrase for verse in music.verses for phrase in verse}:
        for note in phrase.tune:
            bar, step = divmod(note.step, music.bar_steps)
            assert (step and note.steps < 4) or note.place in phrase.chords[bar], note


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.sampled_from(BIOMES), st.integers(0, 999), st.floats(-1, 2))
def test_every_note_is_in_the_scale_and_in_its_bar(biome, seed, greenness):
    music = score(biome)
    for notes in bars(music, greenness, 30, seed):
        assert notes and in_scale(notes, music)
        for note in notes:
            assert 0 <= note.start < music.bar_steps * music.step_seconds
            assert 40 < note.pitch < 96 and 0 < note.gain < 1.3 and abs(note.pan) <= 1


@pytest.mark.parametrize("biome", BIOMES)
def test_voices_join_as_the_land_greens(biome):
    music = score(biome)
    # Each voice is given a name of its own, to be counted by.
    named = [voice._replace(instruments=(str(at),)) for at, voice in enumerate(music.voices)]
    music = music._replace(voices=tuple(named))
    played = [[note for bar in bars(music, green, 60) for note in bar] for green in (0, 0.5, 1)]
    barren, half, green = (len({note.instrument for note in notes}) for notes in played)
    assert 2 == barren < half < green == len(music.voices)
    assert len(played[0]) < len(played[2]) / 2


@pytest.mark.parametrize("biome", BIOMES)
def test_no_eight_bars_come_round_again_in_half_an_hour(biome):
    music = score(biome)
    count = round(1800 / music.bar_steps / music.step_seconds)
    shapes = [
        tuple((note.instrument, note.pitch, note.seconds) for note in bar)
        for bar in bars(music, 1, count)
    ]
    runs = [tuple(shapes[at : at + 8]) for at in range(count - 8)]
    assert len(set(runs)) == len(runs)


@pytest.mark.parametrize("biome", BIOMES)
def test_every_cue_is_in_the_key_and_growth_climbs_the_scale(biome):
    music = score(biome)
    for cue in cues().values():
        assert in_scale(cue_notes(cue, music), music)
    climb = [note.pitch for note in cue_notes(cues()["grow"], music)]
    assert climb == sorted(set(climb)) and climb[0] % 12 == music.key
    won = {(note.pitch - music.key) % 12 for note in cue_notes(cues()["won"], music)}
    assert won > {0, 7} and len(won) == 3


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('key = "G"', 'key = "H"', "not a pitch"),
        ('"major"', '"lydian"', "lydian"),
        ("tempo = 76", "tempo = 0", "tempo is from 30 to 200"),
        ("tempo = 76", "tempo =", "line 4"),
        ("steps = 8", "steps = 6", "a bar has 6 steps"),
        ("3 - 4 - 5 - 4 3", "3 - 6 - 5 - 4 3", "6 is not a note"),
        ("134 | 251", "13 | 251", "three degrees"),
        ("call home rest", "call hum rest", "hum"),
        ("call home rest", "", "a verse is empty"),
        ('["bass"]', '["tuba"]', "no instrument called tuba"),
        ('["bass"]', "[]", "no instrument"),
    ],
)
def test_a_faulty_score_is_refused_with_its_name(tmp_path, monkeypatch, old, new, said):
    scores.instruments()
    text = (MUSIC / "first-shoots.toml").read_text()
    (tmp_path / "mine.toml").write_text(text.replace(old, new))
    monkeypatch.setattr(scores, "MUSIC", tmp_path)
    with pytest.raises(ReforestationError, match=f"mine.toml.*{re.escape(said)}"):
        score("mine")
