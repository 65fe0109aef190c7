import pytest

from reforestation.host.gamepad import Gamepads
from reforestation.host.glfw_library import glfw, library_variant
from reforestation.input.events import GamepadChange, Press, Release


def pad(button=None, **axes):
    values = {"lx": 0, "ly": 0, "rx": 0, "ry": 0, "lt": -1, "rt": -1} | axes
    return [at == button for at in range(15)], list(values.values())


def test_a_pad_is_plugged_in_pressed_and_pulled_out():
    plugged = []
    pads = Gamepads(lambda: plugged)
    assert list(pads.poll(0)) == []
    plugged.append(pad(glfw.GAMEPAD_BUTTON_DPAD_LEFT))
    assert list(pads.poll(1)) == [GamepadChange(True), Press("pad-left")]
    assert list(pads.poll(1.1)) == []
    assert list(pads.poll(1.5)) == [Press("pad-left", repeat=True)]
    plugged.clear()
    assert list(pads.poll(2)) == [GamepadChange(False), Release("pad-left")]


@pytest.mark.parametrize(
    ("state", "controls"),
    [
        (pad(lx=0.2, ry=-0.2), []),
        (pad(lx=0.6, ly=-0.8), ["pad-left-stick-up"]),
        (pad(rx=1, rt=1), ["pad-right-stick-right", "pad-rt"]),
        (pad(glfw.GAMEPAD_BUTTON_START), ["pad-start"]),
        (pad(glfw.GAMEPAD_BUTTON_RIGHT_THUMB), ["pad-r3"]),
    ],
)
def test_sticks_triggers_and_buttons(state, controls):
    assert [event.control for event in list(Gamepads(lambda: [state]).poll(0))[1:]] == controls
    assert list(Gamepads(lambda: [state]).poll(0, focused=False))[1:] == []


@pytest.mark.parametrize(
    ("environment", "variant"),
    [
        ({"XDG_SESSION_TYPE": "wayland", "DISPLAY": ":0"}, "x11"),
        ({"WAYLAND_DISPLAY": "w"}, "wayland"),
        ({"XDG_SESSION_TYPE": "wayland", "WAYLAND_DISPLAY": "w", "DISPLAY": ":0"}, "wayland"),
    ],
)
def test_glfw_is_loaded_for_the_display_that_is_there(environment, variant):
    assert library_variant(environment) == variant
