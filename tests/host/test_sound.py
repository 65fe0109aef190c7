"""The sound files, the mixer and the device."""

import subprocess
import sys
import threading

import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st

from reforestation.host.machine import RealMachine
from reforestation.host.sound import samples
from reforestation.host.sound.mixer import MUSIC_FADE, RATE, Mixer, Volumes
from reforestation.host.sound.samples import SOUNDS, pitched, read, sound
from reforestation.host.sound.speakers import Speakers
from reforestation.resources.asset_notices import take_notices
from reforestation.resources.scores import MUSIC
from tests.waiting import eventually
from tools import instruments, sounds

NAMES = sorted(path.stem for path in SOUNDS.iterdir())


def tone(hertz, rate=RATE):
    return 0.4 * np.sin(np.arange(rate) * 2 * np.pi * hertz / rate)


def strongest(signal):
    return np.abs(np.fft.rfft(signal, RATE * 10)).argmax() / 10


@pytest.mark.parametrize("name", NAMES)
def test_no_sound_clips_or_clicks(name):
    heard = sound(name)
    assert 0.02 < np.abs(heard).max() < 0.6
    if name == "ambience":
        steps = np.abs(np.diff(heard, axis=0))
        assert np.abs(heard[0] - heard[-1]).max() <= np.percentile(steps, 99)
    else:
        assert np.abs(heard[[0, 1, -2, -1]]).max() < 0.002


@pytest.mark.parametrize(
    ("folder", "make"), [(SOUNDS, sounds.sounds), (MUSIC / "instruments", instruments.samples)]
)
def test_the_committed_files_are_what_the_tools_make(folder, make):
    made = make()
    assert sorted(made) == sorted(path.stem for path in folder.iterdir())
    for name, signal in made.items():
        heard = read(folder / f"{name}.ogg")
        lost = heard - signal.reshape(len(signal), -1)
        # Vorbis keeps the waveform of a note, but only roughly that of noise.
        assert lost.std() < (0.5 if folder == SOUNDS else 0.05) * signal.std(), name


def test_sound_and_music_take_little_room():
    files = [*SOUNDS.rglob("*.*"), *MUSIC.rglob("*.*")]
    assert sum(path.stat().st_size for path in files) < 450_000


@pytest.mark.parametrize(("rate", "channels"), [(8000, 1), (44_100, 2), (48_000, 1), (48_000, 4)])
def test_a_file_of_any_rate_and_width_plays_at_its_own_pitch(tmp_path, rate, channels):
    soundfile.write(tmp_path / "a.ogg", np.tile(tone(440, rate)[:, None], channels), rate)
    heard = read(tmp_path / "a.ogg")
    assert heard.shape == (RATE, 2)
    assert [strongest(side) for side in heard.T] == [440, 440]
    assert heard.std() == pytest.approx(tone(440).std(), rel=0.2)


def test_a_stereo_file_keeps_its_sides_and_what_is_too_high_does_not_fold_down(tmp_path):
    both = np.stack((tone(440, 48_000), tone(15_000, 48_000)), axis=1)
    soundfile.write(tmp_path / "a.ogg", both, 48_000)
    left, right = read(tmp_path / "a.ogg").T
    assert right.std() < left.std() / 30


@pytest.mark.parametrize("content", [None, b"", b"OggS but no more", "cut"])
def test_a_file_that_cannot_be_read_is_silent_and_reported(tmp_path, content):
    if content is not None:
        whole = (SOUNDS / "rain.ogg").read_bytes()
        (tmp_path / "a.ogg").write_bytes(whole[:2000] if content == "cut" else content)
    assert not read(tmp_path / "a.ogg").any()
    assert "a.ogg" in take_notices()[0]


def test_surround_sound_is_refused_rather_than_garbled(tmp_path):
    soundfile.write(tmp_path / "a.ogg", np.tile(tone(440, 48_000)[:, None], 6), 48_000)
    assert not read(tmp_path / "a.ogg").any()
    assert "5.1" in take_notices()[0]


@pytest.mark.parametrize("semitones", range(-24, 25, 5))
def test_a_shifted_sample_is_within_three_cents(semitones):
    heard = strongest(pitched(tone(440).astype(np.float32), semitones))
    assert 12 * np.log2(heard / 440) == pytest.approx(semitones, abs=0.03)


def loud_mixer():
    mixer = Mixer()
    mixer.volumes = Volumes(1, 1, 1)
    mixer.mix(10)
    return mixer


def test_a_pile_of_sounds_never_clips():
    mixer = loud_mixer()
    for _ in range(40):
        mixer.play_effect(sound("water"), 0)
    assert 0.9 < np.abs(mixer.mix(RATE)).max() < 1


def test_a_sound_waits_its_time_and_can_be_called_off_until_then():
    mixer, click = loud_mixer(), sound("click")
    mixer.play_effect(click, mixer.clock + RATE // 10)
    mixer.play_effect(sound("rain"), mixer.clock + RATE // 2)
    heard = [mixer.mix(700) for _ in range(4)]
    mixer.cancel_waiting()
    heard = np.concatenate([*heard, mixer.mix(RATE)])
    assert np.array_equal(heard[RATE // 10 :][: len(click)], click)
    assert not heard[: RATE // 10].any() and not heard[RATE // 4 :].any()


def test_calling_off_spares_the_click_that_caused_it():
    mixer, click = loud_mixer(), sound("click")
    mixer.mix(500)
    mixer.play_effect(click, mixer.clock)
    mixer.cancel_waiting()
    assert np.array_equal(mixer.mix(len(click)), click)


def test_a_late_sound_plays_from_its_start():
    mixer, click = loud_mixer(), sound("click")
    mixer.mix(500)
    mixer.play_effect(click, 0)
    assert np.array_equal(mixer.mix(len(click)), click)


def test_each_volume_sets_its_own_sounds_and_changes_smoothly():
    mixer, steady = loud_mixer(), np.ones((RATE, 2), np.float32)
    mixer.play_effect(steady * 0.1, 0)
    mixer.ambience = steady * 0.2
    mixer.play_music(steady * 0.4, 0)
    heard = [mixer.mix(700)]
    for volumes, level in ((1, 0, 0), 0.1), ((0, 1, 0), 0.2), ((0, 0, 0.5), 0.2), ((0, 0, 0), 0):
        mixer.volumes = Volumes(*volumes)
        heard.append(mixer.mix(700))
        assert heard[-1][-1] == pytest.approx([level, level])
    assert np.abs(np.diff(np.concatenate(heard), axis=0)).max() < 0.001


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.lists(st.integers(1, 9000), min_size=1, max_size=12))
def test_the_mix_does_not_depend_on_the_size_of_the_blocks(blocks):
    def mixed(sizes):
        mixer = loud_mixer()
        mixer.ambience = sound("trickle")
        mixer.play_music(sound("rain"), 0)
        mixer.mix(100)
        mixer.fade_music()
        mixer.play_music(sound("water"), MUSIC_FADE // 2)
        for start in range(0, 9000, 1500):
            mixer.play_effect(sound("fire"), start)
        return np.concatenate([mixer.mix(size) for size in sizes])

    assert np.allclose(mixed(blocks), mixed([sum(blocks)]), atol=1e-6)


@pytest.fixture
def machine():
    """With a device that plays to nowhere. What it pulls is kept in `heard`."""
    machine = RealMachine()
    machine.speakers, machine.heard = Speakers(["NULL"]), []
    mix = machine.speakers.mixer.mix
    machine.speakers.mixer.mix = lambda frames: (
        machine.heard.append(mix(frames)) or machine.heard[-1]
    )
    yield machine
    machine.speakers.close()


def test_music_asked_for_before_the_device_opens_plays_until_it_is_muted(machine):
    machine.speakers.set_music("meadows", 0.5)
    machine.speakers.set_volumes(0, 0, 1)
    assert eventually(lambda: any(block.any() for block in machine.heard))
    machine.speakers.set_volumes(0, 0, 0)
    assert eventually(lambda: machine.speakers.device is None)


def test_a_device_that_comes_after_the_start_is_used(machine, monkeypatch):
    monkeypatch.setattr("reforestation.host.sound.speakers._RETRY_SECONDS", 0.05)
    speakers = machine.speakers
    refusals, really_open = [None, None], speakers._open
    speakers._open = lambda: refusals.pop() if refusals else really_open()
    speakers.set_volumes(0, 1, 0)
    assert eventually(lambda: not refusals and any(block.any() for block in machine.heard))


def test_behind_another_window_music_and_ambience_fade_out_and_back_but_effects_stay():
    mixer = Mixer()
    mixer.volumes, mixer.ambience = Volumes(1, 1, 1), np.full((RATE, 2), 0.1, np.float32)
    mixer.play_music(np.full((4 * RATE, 2), 0.2, np.float32), 0)
    mixer.play_effect(np.full((4 * RATE, 2), 0.05, np.float32), 0)
    mixer.mix(100)
    for in_front, level in (False, 0.05), (True, 0.35):
        mixer.in_front = in_front
        heard = np.concatenate([mixer.mix(RATE // 30)[:, 0] for _ in range(36)])
        assert heard[-1] == pytest.approx(level) and 0.08 < heard[RATE // 2] < 0.3
        assert np.abs(np.diff(heard)).max() < 1e-4 and mixer.music_is_heard == in_front


def test_sound_comes_back_after_its_device_was_stopped_and_for_a_while_gone(machine, monkeypatch):
    monkeypatch.setattr("reforestation.host.sound.speakers._STALL_SECONDS", 0.3)
    monkeypatch.setattr("reforestation.host.sound.speakers._RETRY_SECONDS", 0.05)
    speakers = machine.speakers
    speakers.set_volumes(0, 1, 0)
    assert eventually(lambda: machine.heard and speakers.device)
    refusals, really_open = [None, None], speakers._open
    speakers._open = lambda: refusals.pop() if refusals else really_open()
    speakers.device.stop()
    machine.heard.clear()
    assert eventually(lambda: not refusals and any(block.any() for block in machine.heard))


def test_files_are_read_by_neither_the_games_thread_nor_the_devices(machine, monkeypatch):
    readers = set()
    monkeypatch.setattr(
        samples, "read", lambda path: readers.add(threading.current_thread()) or read(path)
    )
    machine.speakers.set_volumes(1, 0, 0)
    assert eventually(lambda: machine.speakers.device)
    machine.play_sound("rain")
    assert eventually(lambda: any(block.any() for block in machine.heard))
    assert readers == {machine.speakers._thread}


def test_calling_off_reaches_a_sound_that_is_not_made_yet(machine):
    machine.speakers.set_volumes(1, 0, 0)
    assert eventually(lambda: machine.speakers.device)
    machine.play_sound("won", 0.7)
    machine.cancel_waiting_sounds()
    due = machine.speakers.mixer.clock + RATE
    assert eventually(lambda: machine.speakers.mixer.clock > due)
    assert not any(block.any() for block in machine.heard)


@pytest.mark.parametrize("first", ["", "sys.modules['miniaudio'] = None"])
def test_looking_for_a_device_prints_nothing_even_without_the_library(first):
    script = (
        "from reforestation.host.sound.speakers import Speakers; import sys, time\n"
        f"assert 'miniaudio' not in sys.modules; {first}\n"
        "s = Speakers(); s.set_volumes(1e-6, 0, 1e-6); s.set_music('embers', 1)\n"
        "time.sleep(0.5); s.play('won'); s.close()"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
