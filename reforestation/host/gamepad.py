"""Gamepads have to be polled. This turns what they report into the same events as keys."""

import os
from collections.abc import Callable, Iterator, Sequence
from itertools import compress

from reforestation.host.glfw_library import glfw
from reforestation.input.events import GamepadChange, InputEvent, Press, Release, UnknownGamepad

POLL_SECONDS = 1 / 30
_SEARCH_SECONDS = 0.5
PadState = tuple[Sequence[int], Sequence[float]]  # buttons and axes, in GLFW's order
_BUTTONS = "a b x y lb rb back start guide l3 r3 up right down left".split()  # noqa: SIM905
_DEAD_ZONE = 0.25
# The left stick steps from tile to tile, so it needs a firm push.
_STEP_PUSH, _STEP_RELEASE = 0.55, 0.4
_FIRST_REPEAT, _LATER_REPEATS = 0.35, 0.11


def _connected_states() -> list[PadState]:
    return [glfw.get_gamepad_state(pad) for pad in range(16) if glfw.joystick_is_gamepad(pad)]


def _unknown_states() -> dict[str, list[int]]:
    """Each unmapped pad's state, by name. Axes are rounded, so that only a firm push counts."""
    states = {}
    for pad in range(16):
        if glfw.joystick_present(pad) and not glfw.joystick_is_gamepad(pad):
            arrays = glfw.get_joystick_buttons(pad), glfw.get_joystick_axes(pad)
            name = os.fsdecode(glfw.get_joystick_name(pad) or b"")
            states[name] = [round(values[at]) for values, count in arrays for at in range(count)]
    return states


def add_mappings() -> None:
    """Reads SDL's variable, in which Steam and mapping tools hand mappings over."""
    if mappings := os.environ.get("SDL_GAMECONTROLLERCONFIG"):
        glfw.update_gamepad_mappings(mappings.encode("ascii", "replace").decode())


class Gamepads:
    """All connected pads act as one."""

    def __init__(
        self,
        read: Callable[[], list[PadState]] = _connected_states,
        read_unknown: Callable[[], dict[str, list[int]]] = _unknown_states,
    ) -> None:
        self.connected = False
        self._read, self._read_unknown, self._search_at = read, read_unknown, 0.0
        self._unknown: dict[str, list[int] | None] = {}  # as first seen, or None once reported
        self._repeat_at: dict[str, float] = {}

    def poll(self, now: float, focused: bool = True) -> Iterator[InputEvent]:
        if not self.connected and now < self._search_at:
            return
        self._search_at = now + _SEARCH_SECONDS
        states = [state for state in self._read() if state]
        if bool(states) != self.connected:
            self.connected = bool(states)
            yield GamepadChange(self.connected)
        if focused:
            yield from self._unknown_in_use()
        held = dict(control for state in states for control in self._held(*state) if focused)
        for control in [control for control in self._repeat_at if control not in held]:
            del self._repeat_at[control]
            yield Release(control)
        for control, strength in held.items():
            smooth = control.startswith(("pad-right-stick", "pad-lt", "pad-rt"))
            first = control not in self._repeat_at
            if first or now >= self._repeat_at[control]:
                wait = POLL_SECONDS * 0.9 if smooth else _FIRST_REPEAT if first else _LATER_REPEATS
                self._repeat_at[control] = now + wait
                # A smooth control's first press is as gentle as its repeats.
                push = strength / 4 if smooth and first else strength
                yield Press(control, repeat=not first, strength=push)

    def _unknown_in_use(self) -> Iterator[InputEvent]:
        """Some mice and keyboards pass for joysticks, so one is reported only once it is tried."""
        for name, state in self._read_unknown().items():
            if self._unknown.setdefault(name, state) not in (state, None):
                self._unknown[name] = None
                yield UnknownGamepad(name)

    def _held(self, buttons: Sequence[int], axes: Sequence[float]) -> Iterator[tuple[str, float]]:
        for name in compress(_BUTTONS, buttons):
            yield f"pad-{name}", 1.0
        x, y = axes[0], axes[1]
        push = max(abs(x), abs(y))
        way = ("right" if x > 0 else "left") if abs(x) > abs(y) else ("down" if y > 0 else "up")
        control = f"pad-left-stick-{way}"
        if push > (_STEP_RELEASE if control in self._repeat_at else _STEP_PUSH):
            yield control, 1.0
        pushes = {
            "right-stick-left": -axes[2],
            "right-stick-right": axes[2],
            "right-stick-up": -axes[3],
            "right-stick-down": axes[3],
            # A trigger rests at -1, but one that the mapping leaves out stays at exactly 0.
            "lt": (axes[4] + 1) / 2 if axes[4] else 0.0,
            "rt": (axes[5] + 1) / 2 if axes[5] else 0.0,
        }
        for name, push in pushes.items():
            if push > _DEAD_ZONE:
                yield f"pad-{name}", (push - _DEAD_ZONE) / (1 - _DEAD_ZONE)
