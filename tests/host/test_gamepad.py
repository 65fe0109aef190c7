import ctypes

import pytest

from reforestation.host.gamepad import Gamepads, add_mappings
from reforestation.host.glfw_library import glfw, library_variant
from reforestation.input.events import GamepadChange, Press, Release, UnknownGamepad


def pad(button=None, **axes):
    values = {"lx": 0, "ly": 0, "rx": 0, "ry": 0, "lt": -1, "rt": -1} | axes
    return [at == button for at in range(15)], list(values.values())


def test_a_pad_is_plugged_in_pressed_and_pulled_out():
    plugged = []
    pads = Gamepads(lambda: plugged, dict)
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
        (pad(lt=0.0, rt=0.0), []),
        (pad(lt=0.01), ["pad-lt"]),
        (pad(lx=0.6, ly=-0.8), ["pad-left-stick-up"]),
        (pad(rx=1, rt=1), ["pad-right-stick-right", "pad-rt"]),
        (pad(glfw.GAMEPAD_BUTTON_START), ["pad-start"]),
        (pad(glfw.GAMEPAD_BUTTON_RIGHT_THUMB), ["pad-r3"]),
    ],
)
def test_sticks_triggers_and_buttons(state, controls):
    assert [
        event.control for event in list(Gamepads(lambda: [state], dict).poll(0))[1:]
    ] == controls
    assert list(Gamepads(lambda: [state], dict).poll(0, focused=False))[1:] == []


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


def test_an_unknown_pad_is_named_once_and_only_when_it_is_tried(drive, monkeypatch):
    buttons, axes = (ctypes.c_ubyte * 2)(), (ctypes.c_float * 2)(0.1, -1)
    pretend = {
        "joystick_present": lambda pad: pad == 3,
        "joystick_is_gamepad": lambda pad: False,
        "get_joystick_name": lambda pad: b"Odd Pad",
        "get_joystick_buttons": lambda pad: (buttons, 2),
        "get_joystick_axes": lambda pad: (axes, 2),
    }
    for name, function in pretend.items():
        monkeypatch.setattr(glfw, name, function)
    pads, told = Gamepads(), []
    for now, (push, button) in enumerate([(0.1, 0), (0.2, 0), (0.2, 1), (1, 0)]):
        axes[0], buttons[1] = push, button
        told.append(list(pads.poll(now)))
    assert told == [[], [], [UnknownGamepad("Odd Pad")], []]
    driver = drive()
    driver.send(*told[2])
    assert "Odd Pad is not known" in driver.words


def test_mappings_in_the_environment_reach_glfw(monkeypatch):
    given = []
    monkeypatch.setattr(glfw, "update_gamepad_mappings", given.append)
    monkeypatch.setenv("SDL_GAMECONTROLLERCONFIG", "0300,Pad\udcff,a:b0,\n0500,Other,a:b1,")
    add_mappings()
    assert given == ["0300,Pad?,a:b0,\n0500,Other,a:b1,"]
