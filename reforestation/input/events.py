"""The one queue's events. Positions are in window units, from the top left."""

from dataclasses import dataclass
from enum import Enum

LEFT_BUTTON = "mouse-left"


class Device(Enum):
    MOUSE = "mouse"
    KEYBOARD = "keyboard"
    GAMEPAD = "gamepad"


def device_of(control: str) -> Device:
    if control.startswith("pad-"):
        return Device.GAMEPAD
    return Device.MOUSE if control.startswith("mouse-") else Device.KEYBOARD


class InputEvent:
    pass


@dataclass(frozen=True, slots=True)
class Press(InputEvent):
    """`control` is a key's US position (`q`, `enter`), or a button (`mouse-left`, `pad-a`)."""

    control: str
    label: str | None = None  # what the keyboard's layout prints on that key
    ctrl: bool = False
    shift: bool = False
    repeat: bool = False  # a held key, or the second click of a double click
    strength: float = 1.0  # how far a stick or trigger is pushed
    key: str = ""  # a keypad key's own name, which without Num Lock is not what it does


@dataclass(frozen=True, slots=True)
class Release(InputEvent):
    control: str


@dataclass(frozen=True, slots=True)
class Motion(InputEvent):
    """The position is None when the cursor has left the window."""

    position: tuple[float, float] | None


@dataclass(frozen=True, slots=True)
class Scroll(InputEvent):
    notches: float


@dataclass(frozen=True, slots=True)
class Pan(InputEvent):
    """A swipe, in notches. Positive ones move the picture right and down."""

    across: float
    notches: float


@dataclass(frozen=True, slots=True)
class Typed(InputEvent):
    text: str


@dataclass(frozen=True, slots=True)
class Resize(InputEvent):
    window: tuple[int, int]
    framebuffer: tuple[int, int]


@dataclass(frozen=True, slots=True)
class FocusGained(InputEvent):
    pass


@dataclass(frozen=True, slots=True)
class FocusLost(InputEvent):
    pass


@dataclass(frozen=True, slots=True)
class Drop(InputEvent):
    paths: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class GamepadChange(InputEvent):
    connected: bool


@dataclass(frozen=True, slots=True)
class UnknownGamepad(InputEvent):
    name: str


@dataclass(frozen=True, slots=True)
class CloseRequest(InputEvent):
    pass
