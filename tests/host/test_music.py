"""The music as the device gets it, measured in place of being heard."""

from random import Random

import numpy as np
import pytest

from reforestation.formats.theme_names import theme_names
from reforestation.host.sound.composer import Note
from reforestation.host.sound.conductor import Conductor, effect
from reforestation.host.sound.mixer import MUSIC_FADE, RATE, Mixer, Volumes
from reforestation.host.sound.synthesis import record
from reforestation.resources.asset_notices import take_notices
from reforestation.resources.scores import instruments, score
from reforestation.screens.parts.move_sounds import GROWTH_NOTES
from tests.sweeps import sample
from tools.listening import longest_silence, loudness, performance, sharpest

BIOMES = theme_names()
CLICK = -60  # as sharp as a step of a thousandth of full scale


def strongest_pitch(samples):
    hertz = np.abs(np.fft.rfft(samples.sum(axis=1), RATE * 4)).argmax() / 4
    return 69 + 12 * np.log2(hertz / 440)


class Stage:
    def __init__(self):
        self.mixer = Mixer()
        self.mixer.volumes = Volumes(effects=1, music=1)
        self.conductor = Conductor(self.mixer, Random(0))

    def hear(self, biome, seconds, greenness=1.0):
        blocks = []
        for _ in range(seconds * 10):
            self.conductor.set_biome(biome)
            self.conductor.keep_ahead(greenness)
            blocks.append(self.mixer.mix(RATE // 10))
        return np.concatenate(blocks)


@pytest.mark.parametrize(("greenness", "wanted"), [(0, -23), (1, -19.5)])
@pytest.mark.parametrize("biome", sample(BIOMES, 2))
def test_a_minute_is_clean_and_as_loud_as_any_other_biomes(biome, greenness, wanted):
    heard = performance(biome, greenness)
    overall, levels = loudness(heard)
    assert overall == pytest.approx(wanted, abs=1.5)
    assert np.abs(heard).max() < 0.7  # where the mixer would begin to round it off
    assert sharpest(heard) < CLICK
    assert longest_silence(levels) < 3
    left, right = heard.T
    assert 0.75 < left.std() / right.std() < 1.33
    assert 0.3 < np.corrcoef(left, right)[0, 1] < 0.95  # wide, yet whole on one speaker


def test_the_measures_notice_a_cut_and_a_gap():
    heard = performance("deep-roots", 1, seconds=8)
    heard[2 * RATE : 6 * RATE] = 0
    assert sharpest(heard) > CLICK
    assert 3 < longest_silence(loudness(heard)[1]) < 4


@pytest.mark.parametrize("instrument", instruments())
def test_every_instrument_is_in_tune(instrument):
    heard = record([Note(instrument, 64, 0, 2, 1, 0)], 0.5)
    assert strongest_pitch(heard) == pytest.approx(64, abs=0.08)


def test_the_music_does_not_depend_on_the_size_of_the_blocks():
    small, large = (performance("meadows", 1, seconds=8, block=size) for size in (331, 9000))
    assert small.any() and np.allclose(small, large, atol=1e-6)


def test_more_green_joins_in_without_starting_again():
    steady, greening = Stage(), Stage()
    barren = steady.hear("embers", 12, 0)
    heard = np.concatenate((greening.hear("embers", 5, 0), greening.hear("embers", 7, 1)))
    assert np.array_equal(heard[: 6 * RATE], barren[: 6 * RATE])
    assert not np.allclose(heard, barren)


def test_one_biome_fades_away_before_the_next_begins():
    stage = Stage()
    before, after = stage.hear("first-shoots", 5), stage.hear("embers", 3)
    assert sharpest(np.concatenate((before, after))) < CLICK
    assert np.abs(after[: RATE // 10]).max() > 0.02
    assert np.abs(after[MUSIC_FADE - 200 : MUSIC_FADE]).max() < 0.001
    assert np.abs(after[MUSIC_FADE:]).max() > 0.1


def test_a_new_key_waits_for_a_fanfare_in_the_old():
    stage, fanfare = Stage(), effect("landmark", "first-shoots")
    stage.mixer.mix(1)
    stage.conductor.play("landmark", 0)
    assert np.array_equal(stage.hear("embers", 3), fanfare[: 3 * RATE])


def test_a_biome_with_no_score_is_silent_but_keeps_its_effects():
    stage = Stage()
    assert not stage.hear("moon", 3).any()
    assert ["moon.toml" in notice for notice in take_notices()] == [True]
    stage.conductor.play("won", 0)
    assert stage.hear("moon", 1).any()


def test_growth_notes_follow_the_biome():
    stage = Stage()
    stage.mixer.volumes = Volumes(effects=1)
    for biome in BIOMES:
        music, pitches = score(biome), []
        stage.conductor.set_biome(biome)
        for wave in 1, 2, GROWTH_NOTES:
            stage.conductor.play(f"grow/{wave}", 0)
            pitches.append(round(strongest_pitch(stage.mixer.mix(3 * RATE))))
        assert pitches[0] % 12 == music.key
        assert [pitch - pitches[0] for pitch in pitches[1:]] == [music.mode[1], 12 + music.mode[4]]


@pytest.mark.parametrize(
    ("name", "seconds"),
    [("plant", 1), ("undo", 0.8), ("lost", 1.6), ("won", 2.3), ("mist", 2), ("landmark", 3)],
)
def test_a_cue_lasts_its_time_and_ends_in_silence(name, seconds):
    for biome in BIOMES:
        heard = np.abs(effect(name, biome)).max(axis=1)
        assert 0.15 < heard.max() < 0.7 and heard[[0, -1]].max() < 0.002
        assert np.flatnonzero(heard > heard.max() / 30)[-1] / RATE == pytest.approx(
            seconds, abs=0.5
        )
