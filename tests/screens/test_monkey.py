import pytest

from tests.monkey import run_monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_breaks_nothing(home, seed):
    visited = run_monkey(home, 4000, seed)
    assert {"PlayScreen", "EditorScreen", "open_pause_menu", "MapScreen"} <= visited.keys()
