import pytest

from reforestation.input.actions import Action
from reforestation.input.bindings import Bindings, display_name
from reforestation.input.events import Press


@pytest.mark.parametrize(
    ("press", "action"),
    [
        (Press("y", "z"), Action.UNDO),  # German
        (Press("z", "y"), Action.REDO),
        (Press("right_bracket", "+"), Action.ZOOM_IN),
        (Press("q", "a"), Action.ORBIT_LEFT),  # French
        (Press("w", "z"), Action.UNDO),
        (Press("6", "-"), Action.CARD_6),
        (Press("1", "&", shift=True), Action.CARD_1),
        (Press("minus", ")"), Action.ZOOM_OUT),
        (Press("z", "я", ctrl=True, shift=True), Action.REDO),  # Russian
        (Press("w", "ц"), Action.PAN_UP),
        (Press("z", ";"), None),  # Dvorak
        (Press("slash", "z"), Action.UNDO),
        (Press("minus", "+"), Action.ZOOM_IN),  # Swedish
        (Press("equal", "=", shift=True), Action.ZOOM_IN),
        (Press("s", "s", ctrl=True), Action.SAVE),
        (Press("r", "r", ctrl=True), None),
    ],
)
def test_keys_work_on_any_layout(press, action):
    assert Bindings().action(press) is action


def test_the_defaults_have_no_conflict():
    assert not Bindings().conflicts(lambda position: None)
    clashes = Bindings({"undo": ("@q", "pad-y", "a")}).conflicts({"q": "a"}.get)
    assert set(clashes[Action.UNDO]) == {Action.ORBIT_LEFT, Action.PAN_LEFT, Action.HINT}


def test_rebinding_keeps_the_other_device_and_never_takes_the_menu():
    bindings = Bindings(Bindings().rebound(Action.UNDO, Press("pad-start")))
    assert bindings.action(Press("z", "z")) is Action.UNDO
    assert bindings.action(Press("pad-b")) is None
    assert bindings.action(Press("pad-start")) is Action.MENU


def test_a_position_is_shown_by_the_layouts_name_for_it():
    assert display_name("ctrl+@q", {"q": "a"}.get).endswith("+A")
