"""The loop, with a window and a clock that are only pretend."""

from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from reforestation import loop
from reforestation.host.placement import Placement
from reforestation.host.sound.speakers import Speakers
from reforestation.input.events import FocusLost, Motion, Press, Resize
from reforestation.playthrough.open_level import OpenLevel
from reforestation.resources.scores import score
from reforestation.storage.folders import Folders
from reforestation.storage.store import Store
from tests.driver import teach
from tests.levels import NURSE


class PretendWindow:
    """Its swap never waits, as where vsync does not throttle."""

    minimised = exposed = focused = False
    size, moved, frames_a_second = (1280, 720), False, 60
    address_of = None

    def __init__(self, script, seconds):
        self.queue, self.script, self.seconds = [Resize(self.size, self.size)], script, seconds
        self.frames = []
        self.now, self.swaps, self.waits, self.stack = 0.0, [], [], None

    def sleep(self, seconds):
        self.now += seconds

    def wait(self, seconds):
        self.waits.append(seconds)
        self.script(self)
        self.now += 0.0001 if self.queue else max(seconds, 0.0001)
        self.stack.running = self.now < self.seconds

    def swap(self):
        self.swaps.append(self.now)

    def placement(self):
        return Placement(self.size)

    def set_icon(self):
        pass

    def set_full_screen(self, wanted):
        pass


@pytest.fixture
def run_for(home, monkeypatch):
    def run_for(seconds, script, newcomer=False):
        if not newcomer:
            teach(home)
        window = PretendWindow(script, seconds)
        renderer = Mock(draw=window.frames.append)
        renderer.name = "llvmpipe"
        monkeypatch.setattr(loop, "window_renderer", lambda _: renderer)
        monkeypatch.setattr(
            loop, "time", SimpleNamespace(perf_counter=lambda: window.now, sleep=window.sleep)
        )
        monkeypatch.setattr(loop.gamepad.Gamepads, "poll", lambda *_: ())

        def begin(routes):
            window.stack = routes.stack
            routes.preferences.change(volume=0)
            routes.play(OpenLevel(NURSE))

        loop.Loop(window, Folders.under(home), Store()).run(begin, lambda: False)
        return window

    return run_for


@pytest.mark.parametrize("rate", [60, 144])
def test_a_flood_of_input_is_drawn_at_the_monitors_rate(run_for, monkeypatch, rate):
    monkeypatch.setattr(PretendWindow, "frames_a_second", rate)
    window = run_for(2, lambda window: window.queue.extend([Motion((1, 1)), Press("tab")]))
    assert rate * 0.92 < len(window.swaps) / 2 < rate * 1.04


def test_an_idle_loop_draws_nothing_yet_wakes_for_ctrl_c(run_for):
    window = run_for(20, lambda window: None)
    assert max(window.swaps) < 5
    assert 0.1 < max(window.waits) <= 0.25


def test_an_example_plays_to_a_newcomer_and_rests_when_nobody_is_there(run_for):
    assert 20 < max(run_for(60, lambda window: None, newcomer=True).swaps) < 30


def test_an_example_rests_behind_another_window(run_for):
    def look_away(window):
        window.queue += [FocusLost()] * (len(window.waits) == 3)

    assert max(run_for(20, look_away, newcomer=True).swaps) < 4


def test_the_speakers_are_told_the_biome_and_how_green_it_is(run_for, monkeypatch):
    told = []
    monkeypatch.setattr(Speakers, "set_music", lambda _, *mood: told.append(mood))

    def win(window):
        if len(told) == 2:
            for move in NURSE.solution:
                window.stack.screens[0].play(move)

    run_for(6, win)
    assert told[0][1] < 0.5 and told[-1] == (told[0][0], 1.0) and score(told[0][0])


def test_a_minimised_window_is_never_drawn(run_for):
    def minimise_in_mid_animation(window):
        window.minimised = window.now > 1
        window.queue += [Press("e")] * (window.now < 1.1)

    assert max(run_for(3, minimise_in_mid_animation).swaps) < 1.05


def test_the_first_frame_is_the_full_one(run_for):
    (frame,) = run_for(0.5, lambda window: None).frames
    assert not frame.world.moving
