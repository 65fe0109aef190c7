import pytest
from hypothesis import given
from hypothesis import strategies as st

from reforestation.host.placement import Monitor, WindowPlace, fitted
from reforestation.storage.settings import SettingsFile
from reforestation.storage.store import Store

MAIN, SHARP = Monitor(0, 30, 1920, 1050), Monitor(-3840, 0, 3840, 2160, scale=2)


@pytest.mark.parametrize(
    ("position", "monitors", "expected"),
    [
        ((100, 200), [MAIN, SHARP], ((1280, 720), (100, 200))),
        ((-3000, 200), [MAIN, SHARP], ((2560, 1440), (-3000, 200))),
        ((-3000, 200), [MAIN], ((1280, 720), (320, 195))),
        ((1500, 800), [MAIN], ((1280, 720), (640, 360))),
        (None, [SHARP], ((2560, 1440), (-3200, 360))),
        ((5, 5), [], ((1280, 720), None)),
    ],
)
def test_a_window_reopens_where_it_was_or_on_a_monitor_that_exists(position, monitors, expected):
    assert fitted(WindowPlace((1280, 720), position), monitors) == expected


@given(st.tuples(*[st.integers(1, 9000)] * 2), st.tuples(*[st.integers(-5000, 3000)] * 2))
def test_its_title_bar_can_always_be_reached(size, position):
    (width, height), (x, y) = fitted(WindowPlace(size, position), [MAIN, SHARP])
    assert any(m.holds(x, y - 1) and m.holds(x + width - 1, y + height - 81) for m in (MAIN, SHARP))


def test_moving_one_window_keeps_a_setting_that_another_has_changed(tmp_path):
    def opened():
        return SettingsFile(tmp_path / "settings.json", Store())

    first, second = opened(), opened()
    first.change(volume=10)
    second.change(window_position=(-5, 7))
    assert (opened().current.volume, opened().current.window_position) == (10, (-5, 7))
