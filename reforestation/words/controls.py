"""The name of each action."""

from reforestation.input.actions import CARD_ACTIONS, Action
from reforestation.language import N_, _

_NAMES = {
    Action.PLAY: N_("Play"),
    Action.POINT_UP: N_("Point up"),
    Action.POINT_DOWN: N_("Point down"),
    Action.POINT_LEFT: N_("Point left"),
    Action.POINT_RIGHT: N_("Point right"),
    Action.NEXT_CARD: N_("Next card"),
    Action.PREVIOUS_CARD: N_("Previous card"),
    Action.UNDO: N_("Undo"),
    Action.REDO: N_("Redo"),
    Action.RESTART: N_("Restart"),
    Action.HINT: N_("Hint"),
    Action.MENU: N_("Menu"),
    Action.LEVEL_MAP: N_("Level map"),
    Action.FULL_SCREEN: N_("Full screen"),
    Action.ORBIT_LEFT: N_("Orbit left"),
    Action.ORBIT_RIGHT: N_("Orbit right"),
    Action.TILT_UP: N_("Tilt up"),
    Action.TILT_DOWN: N_("Tilt down"),
    Action.ZOOM_IN: N_("Zoom in"),
    Action.ZOOM_OUT: N_("Zoom out"),
    Action.PAN_UP: N_("Pan up"),
    Action.PAN_DOWN: N_("Pan down"),
    Action.PAN_LEFT: N_("Pan left"),
    Action.PAN_RIGHT: N_("Pan right"),
    Action.DRAG_TO_ORBIT: N_("Drag to orbit"),
    Action.DRAG_TO_PAN: N_("Drag to pan"),
    Action.RESET_VIEW: N_("Reset view"),
    Action.COPY_CODE: N_("Copy code"),
    Action.PASTE_CODE: N_("Paste code"),
    Action.SAVE: N_("Save"),
    Action.TEST_OR_EDIT: N_("Test or edit"),
}


def action_name(action: Action) -> str:
    if action in CARD_ACTIONS:
        return _("Card {number}", number=CARD_ACTIONS.index(action) + 1)
    return _(_NAMES[action])
