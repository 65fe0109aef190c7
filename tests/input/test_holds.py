from math import dist

from hypothesis import given
from hypothesis import strategies as st

from reforestation.input.events import LEFT_BUTTON, Press
from reforestation.input.holds import Hold, Holds

pixels = st.tuples(st.integers(-14, 14), st.integers(-14, 14))


@given(st.lists(pixels, max_size=5), st.sampled_from([1, 2]))
def test_a_press_is_a_click_or_else_a_drag_that_covers_the_whole_way(path, unit):
    holds, legs = Holds(), []
    holds.press(Hold(Press(LEFT_BUTTON), None, False, (0, 0)))
    for previous, cursor in zip([(0, 0), *path], path, strict=False):
        legs += [leg[1:] for leg in holds.drags(previous, cursor, unit)]
    strayed = any(dist(pixel, (0, 0)) > 8 * unit for pixel in path)
    assert (holds.release(LEFT_BUTTON) is None, bool(legs)) == (strayed, strayed)
    if strayed:
        assert [(0, 0), *(end for _, end in legs)] == [*(start for start, _ in legs), path[-1]]


def test_leaving_the_window_or_a_change_of_screen_is_no_click():
    for interrupt in lambda holds: list(holds.drags((0, 0), None, 1)), Holds.clear:
        (holds := Holds()).press(Hold(Press(LEFT_BUTTON), None, False, (0, 0)))
        interrupt(holds)
        assert holds.release(LEFT_BUTTON) is None
