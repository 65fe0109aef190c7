import pytest
from hypothesis import given
from hypothesis import strategies as st

from reforestation import load_level
from reforestation.input.edited_text import EditedText
from reforestation.input.events import LEFT_BUTTON, CloseRequest, Drop, Motion, Press, Release
from reforestation.ui.widgets import Patch
from tests.driver import texts_of


@pytest.fixture
def path(write):
    return write("a.json", name="Old pine wood", board=["..."], hand=["f"])


@pytest.fixture
def driver(drive, path):
    driver = drive()
    driver.app.routes.edit(path)
    driver.keys("escape")
    driver.choose("name")
    assert len(patches(driver)) == 2, "a name opens selected"
    driver.keys("end")
    return driver


def name(driver):
    return driver.app.stack.screens[0].document.draft.level.name


def patches(driver):
    return [part.rect for part in driver.widget("field").parts if isinstance(part, Patch)]


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        ("home", "xOld pine wood"),
        ("home end", "Old pine woodx"),
        ("left left delete", "Old pine woxd"),
        ("ctrl+left backspace", "Old pinexwood"),
        ("ctrl+backspace", "Old pine x"),
        ("shift+left shift+left", "Old pine wox"),
        ("ctrl+shift+left left", "Old pine xwood"),
        ("shift+home", "x"),
        ("ctrl+a ctrl+c end ctrl+v", "Old pine woodOld pine woodx"),
        ("ctrl+shift+left ctrl+x home ctrl+v", "woodxOld pine"),
        ("pad-left pad-left pad-right", "Old pine wooxd"),
    ],
)
def test_keys_edit_as_in_any_text_field(driver, keys, result):
    driver.keys(keys)
    driver.type("x")
    driver.point("key q")
    driver.keys("enter")
    assert name(driver) == result


def test_the_mouse_places_the_caret_and_selects(driver):
    def caret_after(keys):
        driver.keys(keys)
        return patches(driver)[-1].centre

    start, middle, end = (
        caret_after("home ctrl+right right"),
        caret_after("right"),
        caret_after("ctrl+right"),
    )
    driver.drag(start, end)
    driver.keys("ctrl+c")
    assert driver.machine.clipboard == "pine" and len(patches(driver)) == 2
    driver.drag(middle)
    assert [patch.centre for patch in patches(driver)] == [middle]
    driver.send(Press(LEFT_BUTTON, repeat=True), Release(LEFT_BUTTON), Motion((0, 0)))
    driver.type("oak")
    driver.click("done")
    assert name(driver) == "Old oak wood"


def test_a_long_line_follows_its_caret_and_a_full_one_says_so(driver):
    driver.machine.clipboard = "\n".join(f"word{n}" for n in range(10_000))
    driver.keys("ctrl+v")
    assert "It is full: 200" in driver.words and "word27" in texts_of(driver.widget("field"))[0]
    driver.keys("home")
    assert "It is full" not in driver.words and "Old pine" in texts_of(driver.widget("field"))[0]
    driver.keys("enter")
    assert len(name(driver)) == 200


@pytest.mark.parametrize("event", [CloseRequest(), Drop(("a.json",))])
def test_text_being_typed_is_kept_when_the_window_closes_or_opens_a_file(driver, path, event):
    driver.type("s")
    driver.send(event)
    driver.choose("save")
    assert load_level(path).name == "Old pine woods"


def test_escape_leaves_the_text_as_it_was(driver):
    driver.type("s")
    driver.keys("escape")
    assert name(driver) == "Old pine wood"


STEPS = st.lists(st.tuples(st.sampled_from([-1, 1]), st.booleans(), st.booleans()), max_size=9)


@given(st.text("ab e\u0301", max_size=12), STEPS)
def test_cutting_and_pasting_changes_nothing_and_no_accent_leaves_its_letter(text, steps):
    line = EditedText.of(text)
    for step in steps:
        line = line.stepped(*step)
        assert 0 <= line.caret <= len(text)
        assert step[1] or step[2] is False or not line.caret or text[line.caret :][:1] != "\u0301"
    assert line.typed("").typed(line.selection).text == text
