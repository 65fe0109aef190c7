"""The window among others: its focus, its place, and the keys and gestures of real desktops."""

import json
import math
import signal
import subprocess
import sys

import pytest

from reforestation import load_level
from tests.driver import teach
from tests.levels import NURSE
from tests.systems import linux_only, posix_only
from tests.waiting import eventually

pytestmark = pytest.mark.full  # each starts an X server and a game


@pytest.fixture
def game(launch, nurse, home):
    teach(home)
    return launch("play", nurse)


def moves(game):
    return [line.split()[-1] for line in game.logged.splitlines() if "  move " in line]


def settings(home):
    path = home / "settings.json"
    return json.loads(path.read_text()) if path.exists() else {}


def close(game):
    game.do("windowclose WINDOW")


def test_a_click_lands_after_minimising_though_the_mouse_has_not_moved(game, twin):
    game.do(game.to(twin(NURSE).where("b2")))
    game.expect("hover b2")
    game.do("windowminimize --sync WINDOW")
    game.expect("hover none")
    game.do("windowactivate --sync WINDOW")
    game.expect("hover b2")
    game.settle()
    game.do("click 1")
    game.expect("move forest:b2")


def test_the_click_that_gives_the_focus_plays_no_card(game, launch, twin, nurse):
    other, places = launch("play", nurse), twin(NURSE)
    other.do("windowmove --sync WINDOW 1500 1100")
    game.click(places.where("a1"))
    assert eventually(lambda: game.do("getactivewindow").strip() == game.window)
    game.click(places.where("b2"))
    game.expect("move forest:b2")
    assert moves(game) == ["forest:b2"]


def test_a_double_click_on_a_menus_button_plays_no_card_under_it(game, twin, nurse):
    places = twin(NURSE)
    places.open(str(nurse))
    places.wait()
    places.keys("escape")
    button = places.where(places.focus)
    places.keys("escape")
    places.drag(button)
    assert places.screen.attempt.moves, "the button should lie over a tile"
    game.do("key Escape")
    game.expect("screen menu")
    game.do(f"{game.to(button)} click --repeat 2 --delay 60 1 key m")
    game.expect("screen play", "screen map")
    assert not moves(game)


@linux_only("setxkbmap, and its numbers for keys")
def test_keypad_arrows_and_a_swapped_escape(game, desktop):
    game.do("key 80 key 83")  # the keypad's 8 and 4, with Num Lock off
    game.expect("hover b2", "hover a2")
    game.do("key Num_Lock key 88 key Return")  # its 2
    game.expect("move lake:a2")
    desktop.call("setxkbmap", "-option", "caps:swapescape")
    game.do("key 66")  # where Caps Lock is printed
    game.expect("screen menu")
    game.do("key 66 key 0x9 key z")
    game.expect("screen play", "undo")


@pytest.mark.parametrize(
    "ending", ["close", pytest.param("terminate", marks=posix_only("SIGTERM"))]
)
def test_text_is_edited_and_outlives_the_window(launch, desktop, twin, nurse, ending):
    game, places = launch("edit", nurse), twin(NURSE)
    places.app.routes.edit(nurse.absolute())
    places.keys("escape")
    game.do("key Escape")
    game.click(places.where("name"))
    desktop.write_clipboard("Old ")
    game.do("key Home key ctrl+v key End key shift+Left key shift+Left type y")
    game.settle()
    if ending == "close":
        close(game)
        game.expect("screen menu", "screen menu", "screen menu")
        game.do("key Return")
        assert game.process.wait(20) == 0
    else:
        game.process.send_signal(signal.SIGTERM)
        game.process.wait(20)
        game = launch("edit", nurse)
        game.do("key ctrl+s")
        game.expect("saved nurse.json")
    assert load_level(nurse).name == "Old Nurse Try"


def test_a_scroll_bar_is_dragged(game, twin, home, nurse):
    places = twin(NURSE)
    places.open(str(nurse))
    places.keys("escape")
    game.do("key Escape")
    game.click(places.where("Settings"))
    places.click("Settings")
    bar = places.widget("scroll bar").rect
    ends = (bar.centre[0], bar.y + 9), (bar.centre[0] - 60, bar.bottom)
    for each in game, places:
        each.drag(*ends)
    game.click(places.where("level_list"))
    assert eventually(lambda: settings(home).get("level_list"))


@pytest.mark.parametrize(
    ("swipe", "cell"), [("click 6", "a2"), ("keydown shift click 4 keyup shift", "b1")]
)
def test_a_touchpad_pans(game, twin, swipe, cell):
    game.do(game.to(twin(NURSE).where("b2")))
    game.expect("hover b2")
    game.do(f"{swipe} " * 5)
    game.expect(f"hover {cell}")


def test_it_reopens_where_it_was_and_maximised(game, launch, desktop, home):
    game.do("windowsize --sync WINDOW 900 700 windowmove --sync WINDOW 300 200")
    assert eventually(lambda: settings(home).get("window_size") == [900, 700])
    box = game.box
    # The size may have been saved before the move, and a place is saved only once it is at rest.
    assert eventually(lambda: math.dist(settings(home)["window_position"], box[:2]) < 50)
    game.do("windowmaximize WINDOW")
    width = desktop.picture().width
    assert eventually(lambda: game.box[2] == width)
    close(game)
    assert game.process.wait(20) == 0
    game = launch()
    assert eventually(lambda: game.box[2] - game.box[0] == width)
    game.do("windowrestore WINDOW")
    assert eventually(lambda: game.box == box, 5), (game.box, box)


@linux_only("xrdb")
def test_it_follows_the_content_scale_and_comes_back_from_a_lost_monitor(launch, desktop, home):
    kept = {"format": 1, "window_size": [800, 600], "window_position": [4000, 100]}
    (home / "settings.json").write_text(json.dumps(kept))
    desktop.call("xrdb", "-nocpp", "-merge", input="Xft.dpi: 192")
    game = launch()
    assert game.box == (50, 50, 1650, 1250)
    game.do("windowsize --sync WINDOW 1400 1000")
    assert eventually(lambda: settings(home)["window_size"] == [700, 500])


HIDDEN_SWAPS = """
from reforestation.host.window import WindowPlace, Window, glfw
window = Window("Hidden", WindowPlace((400, 400)))
for frame in range(20):
    window.swap()
    window.wait(0.02)
    if frame == 5:
        glfw.iconify_window(window._handle)
print("never blocked")
"""


@linux_only("Wayland")
def test_a_hidden_window_on_wayland_never_blocks_in_the_swap(desktop):
    with desktop.wayland() as wayland:
        options = {"environment": wayland, "stdout": subprocess.PIPE}
        swapping = desktop.start(sys.executable, "-c", HIDDEN_SWAPS, **options)
        assert swapping.communicate(timeout=20)[0] == b"never blocked\n"
