"""The loop, with a window and a clock that are only pretend."""

import subprocess
import sys
from types import SimpleNamespace

import pytest
from PIL import Image, ImageFont

from reforestation import loop
from reforestation.input.events import Motion, Press, Resize
from reforestation.playthrough.open_level import OpenLevel
from reforestation.resources import fonts
from reforestation.resources.shipped import ASSETS
from reforestation.storage.folders import Folders
from reforestation.storage.store import Store
from tests.levels import NURSE


class PretendWindow:
    """Its swap never waits, as where vsync does not throttle."""

    minimised = exposed = focused = False
    size = 1280, 720
    address_of = None

    def __init__(self, script, seconds):
        self.queue, self.script, self.seconds = [Resize(self.size, self.size)], script, seconds
        self.now, self.swaps, self.waits, self.game = 0.0, [], [], None

    def sleep(self, seconds):
        self.now += seconds

    def wait(self, seconds):
        self.waits.append(seconds)
        self.script(self)
        self.now += 0.0001 if self.queue else max(seconds, 0.0001)
        self.game.running = self.now < self.seconds

    def swap(self):
        self.swaps.append(self.now)

    def set_icon(self):
        pass

    def set_full_screen(self, wanted):
        pass


@pytest.fixture
def run_for(home, monkeypatch):
    def run_for(seconds, script):
        window = PretendWindow(script, seconds)
        renderer = SimpleNamespace(name="llvmpipe", draw=lambda frame: None, rest=lambda: None)
        monkeypatch.setattr(loop, "window_renderer", lambda _: renderer)
        monkeypatch.setattr(
            loop, "time", SimpleNamespace(monotonic=lambda: window.now, sleep=window.sleep)
        )
        monkeypatch.setattr(loop.gamepad.Gamepads, "poll", lambda *_: ())

        def begin(game):
            window.game = game
            game.change_settings(volume=0)
            game.routes.play(OpenLevel(NURSE))

        loop.Loop(window, Folders.under(home), Store()).run(begin, lambda: False)
        return window

    return run_for


def test_a_flood_of_input_is_drawn_at_60_frames_a_second(run_for):
    window = run_for(2, lambda window: window.queue.extend([Motion((1, 1)), Press("tab")]))
    assert 110 < len(window.swaps) < 125


def test_an_idle_loop_draws_nothing_yet_wakes_for_ctrl_c(run_for):
    window = run_for(20, lambda window: None)
    assert max(window.swaps) < 5
    assert 0.1 < max(window.waits) <= 0.25


def test_a_minimised_window_is_never_drawn(run_for):
    def minimise_in_mid_animation(window):
        window.minimised = window.now > 1
        window.queue += [Press("e")] * (window.now < 1.1)

    assert max(run_for(3, minimise_in_mid_animation).swaps) < 1.05


def test_start_up_avoids_what_is_known_to_be_slow():
    script = (
        "import sys, reforestation.host.window\n"
        "assert 'cffi' not in sys.modules\n"
        "import reforestation.loop, reforestation.resources.fonts as f\n"
        "f.text_width('a', 9, f.BOLD)\n"
        "print({'font_source_sans_pro', 'miniaudio', 'rich'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
    assert Image.open(ASSETS / "icons" / "icon-64.png").size == (64, 64)


def test_our_text_is_as_wide_on_every_machine():
    ((_, font),) = fonts._runs("fi AV", 20, fonts.REGULAR)
    assert font.layout_engine == ImageFont.Layout.BASIC
