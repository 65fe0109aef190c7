"""Everything that can be bound, and its default controls.

`z` is whichever key the layout calls Z. `@q` is the key where a US keyboard has Q.
"""

from enum import Enum, auto


class Action(Enum):
    PLAY = auto()
    POINT_UP = auto()
    POINT_DOWN = auto()
    POINT_LEFT = auto()
    POINT_RIGHT = auto()
    NEXT_CARD = auto()
    PREVIOUS_CARD = auto()
    UNDO = auto()
    REDO = auto()
    RESTART = auto()
    HINT = auto()
    MENU = auto()
    LEVEL_MAP = auto()
    FULL_SCREEN = auto()
    ORBIT_LEFT = auto()
    ORBIT_RIGHT = auto()
    TILT_UP = auto()
    TILT_DOWN = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    PAN_UP = auto()
    PAN_DOWN = auto()
    PAN_LEFT = auto()
    PAN_RIGHT = auto()
    DRAG_TO_ORBIT = auto()
    DRAG_TO_PAN = auto()
    RESET_VIEW = auto()
    COPY_CODE = auto()
    PASTE_CODE = auto()
    SAVE = auto()
    TEST_OR_EDIT = auto()
    CARD_1 = auto()
    CARD_2 = auto()
    CARD_3 = auto()
    CARD_4 = auto()
    CARD_5 = auto()
    CARD_6 = auto()
    CARD_7 = auto()
    CARD_8 = auto()
    CARD_9 = auto()


CARD_ACTIONS = tuple(Action[f"CARD_{number}"] for number in range(1, 10))
# Right and up on the screen.
DIRECTIONS = {
    Action.POINT_UP: (0, 1),
    Action.POINT_DOWN: (0, -1),
    Action.POINT_LEFT: (-1, 0),
    Action.POINT_RIGHT: (1, 0),
}
DEFAULTS: dict[Action, tuple[str, ...]] = {
    Action.PLAY: ("enter", "space", "kp_enter", "pad-a"),
    Action.POINT_UP: ("up", "pad-up", "pad-left-stick-up"),
    Action.POINT_DOWN: ("down", "pad-down", "pad-left-stick-down"),
    Action.POINT_LEFT: ("left", "pad-left", "pad-left-stick-left"),
    Action.POINT_RIGHT: ("right", "pad-right", "pad-left-stick-right"),
    Action.NEXT_CARD: ("tab", "pad-rb"),
    Action.PREVIOUS_CARD: ("shift+tab", "pad-lb"),
    Action.UNDO: ("z", "ctrl+z", "pad-b"),
    Action.REDO: ("y", "ctrl+shift+z", "ctrl+y", "pad-x"),
    Action.RESTART: ("r", "pad-back"),
    Action.HINT: ("h", "pad-y"),
    Action.MENU: ("escape", "pad-start"),
    Action.LEVEL_MAP: ("m",),
    Action.FULL_SCREEN: ("f11",),
    Action.ORBIT_LEFT: ("@q", "pad-right-stick-left"),
    Action.ORBIT_RIGHT: ("@e", "pad-right-stick-right"),
    Action.TILT_UP: ("page_up", "pad-right-stick-up"),
    Action.TILT_DOWN: ("page_down", "pad-right-stick-down"),
    Action.ZOOM_IN: ("+", "=", "kp_add", "pad-rt"),
    Action.ZOOM_OUT: ("-", "@minus", "kp_subtract", "pad-lt"),
    Action.PAN_UP: ("@w",),
    Action.PAN_DOWN: ("@s",),
    Action.PAN_LEFT: ("@a",),
    Action.PAN_RIGHT: ("@d",),
    Action.DRAG_TO_ORBIT: ("mouse-right",),
    Action.DRAG_TO_PAN: ("mouse-middle",),
    Action.RESET_VIEW: ("home", "pad-r3"),
    Action.COPY_CODE: ("ctrl+c",),
    Action.PASTE_CODE: ("ctrl+v",),
    Action.SAVE: ("ctrl+s",),
    Action.TEST_OR_EDIT: ("t", "pad-l3"),
    **{action: (f"@{number}", f"kp_{number}") for number, action in enumerate(CARD_ACTIONS, 1)},
}
