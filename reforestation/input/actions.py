"""Everything that can be bound, with its name and its default controls.

`z` is whichever key the layout calls Z. `@q` is the key where a US keyboard has Q.
"""

import sys
from enum import Enum

from reforestation.language import N_, Np_, _

# On a Mac, F11 shows the desktop.
_FULL_SCREEN_KEY = "ctrl+f" if sys.platform == "darwin" else "f11"


class Action(Enum):
    PLAY = Np_("play the card", "Play"), "enter space kp_enter pad-a"
    POINT_UP = N_("Point up"), "up pad-up pad-left-stick-up"
    POINT_DOWN = N_("Point down"), "down pad-down pad-left-stick-down"
    POINT_LEFT = N_("Point left"), "left pad-left pad-left-stick-left"
    POINT_RIGHT = N_("Point right"), "right pad-right pad-left-stick-right"
    NEXT_CARD = N_("Next card"), "tab pad-rb"
    PREVIOUS_CARD = N_("Previous card"), "shift+tab pad-lb"
    UNDO = N_("Undo"), "z ctrl+z pad-b"
    REDO = N_("Redo"), "y ctrl+shift+z ctrl+y pad-x"
    RESTART = N_("Restart"), "r pad-back"
    HINT = N_("Hint"), "h pad-y"
    PENCIL = N_("Pencil"), "p"
    RUB_OUT = N_("Rub out pencil"), "backspace delete"
    PLAN = N_("Arrange plan"), "shift+p"
    PLAY_PLAN = N_("Play plan"), "shift+enter"
    TRADE = Np_("a card, for points", "Trade"), "c"
    NEXT_MIST = N_("Choose mist"), "n"
    MENU = N_("Menu"), "escape pad-start"
    LEVEL_MAP = N_("Level map"), "m"
    FULL_SCREEN = N_("Full screen"), f"{_FULL_SCREEN_KEY} alt_enter"
    ORBIT_LEFT = N_("Orbit left"), "@q pad-right-stick-left"
    ORBIT_RIGHT = N_("Orbit right"), "@e pad-right-stick-right"
    TILT_UP = N_("Tilt up"), "page_up pad-right-stick-up"
    TILT_DOWN = N_("Tilt down"), "page_down pad-right-stick-down"
    ZOOM_IN = N_("Zoom in"), "+ = kp_add pad-rt"
    ZOOM_OUT = N_("Zoom out"), "- @minus kp_subtract pad-lt"
    PAN_UP = N_("Pan up"), "@w"
    PAN_DOWN = N_("Pan down"), "@s"
    PAN_LEFT = N_("Pan left"), "@a"
    PAN_RIGHT = N_("Pan right"), "@d"
    DRAG_TO_ORBIT = N_("Drag to orbit"), "mouse-right"
    DRAG_TO_PAN = N_("Drag to pan"), "mouse-middle"
    RESET_VIEW = N_("Reset view"), "home pad-r3"
    PLAN_VIEW = N_("Plan view"), "v"
    POSTCARD = N_("Postcard"), "f2"
    COPY_CODE = N_("Copy code"), "ctrl+c"
    PASTE_CODE = N_("Paste code"), "ctrl+v"
    SAVE = N_("Save"), "ctrl+s"
    SAVE_AS = N_("Save as"), "ctrl+shift+s"
    SEARCH = N_("Find levels"), "u"
    TEST_OR_EDIT = N_("Test or edit"), "t pad-l3"
    BRUSH = N_("Brush"), "b"
    FILL = Np_("editor's tool", "Fill"), "f"
    RECTANGLE = N_("Rectangle"), "x"
    EYEDROPPER = N_("Eyedropper"), "i"
    MOVE = Np_("editor's tool", "Move"), "g"
    LOCK = Np_("editor's tool", "Lock"), "o"
    FLIP_ACROSS = N_("Flip left to right"), "j"
    FLIP_OVER = N_("Flip front to back"), "k"
    ROTATE = N_("Rotate"), "l"
    CARD_1 = N_("Card 1"), "@1 kp_1"
    CARD_2 = N_("Card 2"), "@2 kp_2"
    CARD_3 = N_("Card 3"), "@3 kp_3"
    CARD_4 = N_("Card 4"), "@4 kp_4"
    CARD_5 = N_("Card 5"), "@5 kp_5"
    CARD_6 = N_("Card 6"), "@6 kp_6"
    CARD_7 = N_("Card 7"), "@7 kp_7"
    CARD_8 = N_("Card 8"), "@8 kp_8"
    CARD_9 = N_("Card 9"), "@9 kp_9"

    @property
    def title(self) -> str:
        return _(self.value[0])


CARD_ACTIONS = tuple(Action[f"CARD_{number}"] for number in range(1, 10))
CARD_STEPS = {Action.NEXT_CARD: 1, Action.PREVIOUS_CARD: -1}
# Right and up on the screen.
DIRECTIONS = {
    Action.POINT_UP: (0, 1),
    Action.POINT_DOWN: (0, -1),
    Action.POINT_LEFT: (-1, 0),
    Action.POINT_RIGHT: (1, 0),
}
DEFAULTS = {action: tuple(action.value[1].split()) for action in Action}
