from tests.monkey import run_monkey


def test_random_input_breaks_nothing(home):
    visited = run_monkey(home, 8000, seed=1)
    assert {"PlayScreen", "EditorScreen", "open_pause_menu", "EndingScreen"} <= visited.keys()
