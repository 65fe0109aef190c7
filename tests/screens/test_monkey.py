from tests.monkey import run_monkey
from tests.sweeps import amount


def test_random_input_breaks_nothing(home):
    visited = run_monkey(home, amount(8000, 600), seed=1)
    assert {"PlayScreen", "EditorScreen", "open_pause_menu", "EndingScreen"} <= visited.keys()
    assert "ExpeditionScreen" in visited
