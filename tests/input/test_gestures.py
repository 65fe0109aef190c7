import pytest

from reforestation.input.events import LEFT_BUTTON, Pan, Press, Scroll
from reforestation.input.gestures import Gestures


@pytest.mark.parametrize(
    ("later", "place", "busy", "double"),
    [
        (0.3, (12, 11), 0, True),
        (0.5, (10, 10), 0, False),
        (0.1, (30, 10), 0, False),
        (2, (10, 10), 1.9, True),
    ],
)
def test_a_double_click_is_soon_and_near_however_slow_the_game_was(later, place, busy, double):
    gestures = Gestures()
    assert gestures.click(LEFT_BUTTON, (10, 10), 5) == Press(LEFT_BUTTON)
    gestures.busy = busy
    assert gestures.click(LEFT_BUTTON, place, 5 + later) == Press(LEFT_BUTTON, repeat=double)


@pytest.mark.parametrize("button", [LEFT_BUTTON, "mouse-right"])
@pytest.mark.parametrize(("focus_at", "acts"), [(None, False), (9.99, False), (9.5, True)])
def test_the_click_that_brings_the_focus_does_nothing_else(button, focus_at, acts):
    gestures = Gestures()
    gestures.focus(False, 1)
    if focus_at:
        gestures.focus(True, focus_at)
    assert bool(gestures.click(button, (0, 0), 10)) == acts
    gestures.focus(True, 10.01)
    assert gestures.click(button, (90, 0), 10.05) == Press(button)


def test_a_swipe_that_starts_sideways_pans_until_the_fingers_lift():
    gestures = Gestures()
    steps = (0.1, 1, 0), (2, 0.5, 0.05), (1, 0.2, 1), (0, 1, 1.05), (0, 1, 2)
    heard = [gestures.scroll(right, up, False, now) for right, up, now in steps]
    assert heard == [Scroll(1), Scroll(0.5), Pan(1, 0.2), Pan(0, 1), Scroll(1)]
    assert gestures.scroll(0, 1, True, 2.01) == Pan(0, 1)


def test_a_macs_trackpad_zooms_by_a_few_notches_a_swipe_and_its_wheel_by_one_a_click():
    gestures = Gestures(scrolls_by_points=True)
    swipe = [gestures.scroll(0, 1.0, False, frame / 60).notches for frame in range(30)]
    assert 4 < sum(swipe) < 8  # for 300 points
    assert [gestures.scroll(0, 1, False, now) for now in (2, 2.1)] == [Scroll(1)] * 2
