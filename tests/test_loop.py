"""The loop, with a window and a clock that are only pretend."""

from itertools import groupby
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from reforestation import loop
from reforestation.host.placement import WindowPlace
from reforestation.host.sound.speakers import Speakers
from reforestation.input.events import FocusLost, Motion, Press, Resize
from reforestation.playthrough.home import load_player
from reforestation.playthrough.ways.way import Way
from reforestation.resources.scores import score
from reforestation.storage.folders import Folders
from reforestation.storage.store import Store
from tests.driver import teach
from tests.levels import NURSE


class PretendWindow:
    """Its swap waits only with `vsync`, and each frame takes `draw_seconds`."""

    vsync, draw_seconds, typing = None, 0.0, False

    minimised = exposed = focused = False
    size, moved, frames_a_second = (1280, 720), False, 60
    address_of = None

    def __init__(self, script, seconds):
        self.queue, self.script, self.seconds = [Resize(self.size, self.size)], script, seconds
        self.frames, self.slept = [], 0.0
        self.now, self.swaps, self.waits, self.stack = 0.0, [], [], None

    def sleep(self, seconds):
        self.now += seconds
        self.slept += seconds

    def wait(self, seconds):
        self.waits.append(seconds)
        self.script(self)
        self.now += 0.0001 if self.queue else max(seconds, 0.0001)
        self.stack.running = self.now < self.seconds

    def draw(self, frame):
        self.frames.append(frame)
        self.now += self.draw_seconds

    def set_typing(self, typing):
        self.typing = typing

    def swap(self):
        if self.vsync:
            self.now = (self.now * self.vsync // 1 + 1.000001) / self.vsync
        self.swaps.append(self.now)

    def placement(self):
        return WindowPlace(self.size)

    def set_icon(self):
        pass

    def set_full_screen(self, wanted):
        pass


@pytest.fixture
def run_for(home, monkeypatch):
    def run_for(seconds, script, newcomer=False, gpu="llvmpipe", **settings):
        if not newcomer:
            teach(home)
        window = PretendWindow(script, seconds)
        renderer = Mock(draw=window.draw, can_refine=False)
        renderer.name = gpu
        monkeypatch.setattr(loop, "window_renderer", lambda _: renderer)
        monkeypatch.setattr(
            loop, "time", SimpleNamespace(perf_counter=lambda: window.now, sleep=window.sleep)
        )
        monkeypatch.setattr(loop.gamepad.Gamepads, "poll", lambda *_: ())

        def begin(routes):
            window.stack, window.routes = routes.context.stack, routes
            routes.context.preferences.change(volume=0, **settings)
            routes.play(Way(NURSE))

        loop.Loop(window, load_player(Folders.under(home), Store())).run(begin, lambda: False)
        return window

    return run_for


def flood(window):
    window.queue.extend([Motion((1, 1)), Press("tab")])


@pytest.mark.parametrize(("reported", "real"), [(60, 60), (59, 59.94), (144, 144)])
def test_where_vsync_paces_the_frames_the_loop_never_sleeps(run_for, monkeypatch, reported, real):
    for name, value in ("frames_a_second", reported), ("vsync", real), ("draw_seconds", 0.002):
        monkeypatch.setattr(PretendWindow, name, value)
    window = run_for(2, flood)
    assert window.slept == 0 and len(window.swaps) == pytest.approx(2 * real, abs=2)


def worlds_of(window):
    return len({id(frame.world) for frame in window.frames})


def test_at_high_quality_the_world_moves_for_a_minute_after_input_and_then_rests(
    run_for, monkeypatch
):
    monkeypatch.setattr("reforestation.scene.life.ambient_clock._STEP_SECONDS", 0.2)

    def nudge(window):
        if window.now > 90 and max(window.swaps) < 90 and not window.queue:
            window.queue.append(Motion((1, 1)))

    swaps = run_for(92, nudge, gpu="Radeon").swaps
    assert 59 < max(when for when in swaps if when < 90) < 61
    assert sum(when > 90 for when in swaps) > 6


@pytest.mark.parametrize("screen", ["pause", "settings", "map menu"])
def test_at_high_quality_nothing_is_drawn_under_a_menu(run_for, screen):
    def open_menu(window):
        if len(window.waits) == 3:
            if screen == "map menu":
                window.routes.level_map()
            window.routes.settings() if screen == "settings" else window.queue.append(
                Press("escape")
            )

    window = run_for(8, open_menu, gpu="Radeon")
    assert max(window.swaps) < 3


def test_moving_the_mouse_redraws_the_world_no_faster_than_its_own_steps(run_for, monkeypatch):
    monkeypatch.setattr(PretendWindow, "frames_a_second", 144)
    window = run_for(1, flood, gpu="Radeon")
    assert len(window.frames) > 130 and 28 <= worlds_of(window) <= 32


@pytest.mark.parametrize(
    ("seconds", "setting", "quality"),
    [
        (0.06, "automatic", "low"),
        (0.6, "automatic", "low"),
        (0.02, "automatic", "high"),
        (0.06, "high", "high"),
    ],
)
def test_automatic_quality_steps_down_when_frames_are_slow(
    run_for, monkeypatch, seconds, setting, quality
):
    monkeypatch.setattr(PretendWindow, "draw_seconds", seconds)
    monkeypatch.setattr(PretendWindow, "focused", True)
    window = run_for(9, lambda window: None, gpu="Intel HD Graphics 4000", quality=setting)
    assert (window.frames[0].quality, window.frames[-1].quality) == ("high", quality)
    assert ("quality is now low" in window.routes.context.notices.text) == (quality == "low")


def test_automatic_quality_stays_at_medium_if_that_is_quick_enough(run_for, monkeypatch):
    def slow_at_high(window):
        is_high = not window.frames or window.frames[-1].quality == "high"
        window.draw_seconds = 0.06 if is_high else 0.01

    monkeypatch.setattr(PretendWindow, "focused", True)
    window = run_for(9, slow_at_high, gpu="Intel HD Graphics 4000")
    assert window.frames[-1].quality == "medium" and not window.routes.context.notices.text


def test_one_long_frame_is_no_reason_to_step_down(run_for, monkeypatch):
    def stall_once(window):
        window.draw_seconds = 3.0 if len(window.frames) == 4 else 0.004

    monkeypatch.setattr(PretendWindow, "focused", True)
    assert run_for(5, stall_once, gpu="Radeon").frames[-1].quality == "high"


def test_the_input_method_is_wanted_only_in_a_text_field(run_for):
    seen = []

    def name_a_pack(window):
        seen.append(window.typing)
        if len(seen) == 2:
            window.routes.my_levels()
        window.queue += {3: [Press("right"), Press("enter")], 6: [Press("escape")]}.get(
            len(seen), []
        )

    run_for(3, name_a_pack)
    assert [typing for typing, _ in groupby(seen)] == [False, True, False]


@pytest.mark.parametrize("rate", [60, 144])
def test_a_flood_of_input_is_drawn_at_the_monitors_rate(run_for, monkeypatch, rate):
    monkeypatch.setattr(PretendWindow, "frames_a_second", rate)
    window = run_for(2, flood)
    assert rate * 0.92 < len(window.frames) / 2 < rate * 1.04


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
