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


@dataclass(frozen=True, slots=True)
class Press:
    """`control` is a key's US position (`q`, `enter`), or a button (`mouse-left`, `pad-a`)."""

    control: str
    label: str | None = None  # what the keyboard's layout prints on that key
    ctrl: bool = False
    shift: bool = False
    repeat: bool = False  # a held key, or the second click of a double click
    strength: float = 1.0  # how far a stick or trigger is pushed
    key: str = ""  # a keypad key's own name, which without Num Lock is not what it does


@dataclass(frozen=True, slots=True)
class Release:
    control: str


@dataclass(frozen=True, slots=True)
class Motion:
    """None when the cursor has left the window."""

    position: tuple[float, float] | None


@dataclass(frozen=True, slots=True)
class Scroll:
    notches: float


@dataclass(frozen=True, slots=True)
class Pan:
    """In notches, signed as for scrolling: the picture goes right and down with positive ones."""

    across: float
    notches: float


@dataclass(frozen=True, slots=True)
class Typed:
    text: str


@dataclass(frozen=True, slots=True)
class Resize:
    window: tuple[int, int]
    framebuffer: tuple[int, int]


@dataclass(frozen=True, slots=True)
class FocusGained:
    pass


@dataclass(frozen=True, slots=True)
class FocusLost:
    pass


@dataclass(frozen=True, slots=True)
class Drop:
    paths: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class GamepadChange:
    connected: bool


@dataclass(frozen=True, slots=True)
class UnknownGamepad:
    name: str


@dataclass(frozen=True, slots=True)
class CloseRequest:
    pass


InputEvent = (
    Press
    | Release
    | Motion
    | Scroll
    | Pan
    | Typed
    | Resize
    | FocusLost
    | FocusGained
    | Drop
    | GamepadChange
    | UnknownGamepad
    | CloseRequest
)
