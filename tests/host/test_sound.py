import subprocess
import sys

import numpy as np
import pytest

from reforestation.host.mixer import FULL_SCALE, RATE, Mixer
from reforestation.host.mixer import sound as raw_sound
from reforestation.host.speakers import Speakers
from reforestation.resources.shipped import ASSETS
from tests.waiting import eventually
from tools.sounds import sounds

SOUNDS = ASSETS / "sounds"
NAMES = sorted(str(p.relative_to(SOUNDS).with_suffix("")) for p in SOUNDS.rglob("*.wav"))


def sound(name):
    return raw_sound(name) / FULL_SCALE


@pytest.mark.parametrize("name", NAMES)
def test_no_sound_clips_or_clicks(name):
    samples = sound(name)
    assert 0.1 < np.abs(samples).max() < 0.6
    if name == "ambience":
        assert abs(samples[0] - samples[-1]) <= np.percentile(np.abs(np.diff(samples)), 99)
    else:
        assert np.abs(samples[[0, 1, -2, -1]]).max() < 0.002


def test_the_committed_sounds_are_what_the_tool_makes():
    made = sounds()
    assert sorted(made) == NAMES
    for name, (peak, signal) in made.items():
        assert np.allclose(signal * peak / np.abs(signal).max(), sound(name), atol=0.001)


def loud_mixer():
    mixer = Mixer()
    mixer.effects = 1.0
    mixer.mix(10)
    return mixer


def test_a_pile_of_sounds_never_clips():
    mixer = loud_mixer()
    for _ in range(40):
        mixer.play("won")
    assert 0.9 < np.abs(mixer.mix(RATE)).max() < 1


def test_a_sound_waits_its_time_and_can_be_called_off_until_then():
    mixer = loud_mixer()
    mixer.play("click", 0.1)
    mixer.play("won", 0.5)
    heard = [mixer.mix(700) for _ in range(4)]
    mixer.cancel_waiting()
    heard = np.concatenate([*heard, mixer.mix(RATE)])
    assert np.allclose(heard[RATE // 10 :][: len(sound("click"))], sound("click"), atol=1e-6)
    assert not heard[: RATE // 10].any() and not heard[RATE // 4 :].any()


def test_a_device_pulls_sound_and_is_closed_when_muted():
    speakers, pulled = Speakers(["NULL"]), []
    speakers.mixer.mix = lambda frames: pulled.append(frames) or np.zeros(frames, np.float32)
    speakers.set_volumes(1, 1)
    assert eventually(lambda: pulled and speakers.device)
    speakers.set_volumes(0, 0)
    assert eventually(lambda: speakers.device is None)
    speakers.close()


def test_looking_for_a_device_prints_nothing():
    script = (
        "from reforestation.host.speakers import Speakers; import time\n"
        "s = Speakers(); s.set_volumes(1e-6, 0); time.sleep(0.5); s.play('won'); s.close()"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
