"""The real game in a real window: on a private X server, or on the desktop of Windows."""

import sys

import pytest

from reforestation.formats.level_json import level_to_json
from tests.driver import Driver
from tests.e2e.desktops import RunningGame, own_desktop
from tests.levels import NURSE

GAME = sys.executable, "-m", "reforestation"


@pytest.fixture
def desktop():
    if sys.platform == "darwin":
        pytest.skip("macOS lets no program work another's window until a person allows it")
    with own_desktop() as desktop:
        yield desktop


@pytest.fixture
def launch(desktop, tmp_path):
    logs = []

    def launch(*arguments, environment=None, title="Reforestation"):
        logs.append(tmp_path / f"game-{len(logs)}.log")
        return RunningGame(desktop, logs[-1], (*GAME, "--verbose", *arguments), environment, title)

    yield launch
    for log in logs:
        assert all(" ms  " in line for line in log.read_text().splitlines()), log.read_text()


@pytest.fixture
def twin(tmp_path_factory):
    """The same game with no window, to ask where things are."""
    return lambda puzzle, size=(1280, 720): Driver(tmp_path_factory.mktemp("twin"), puzzle, size)


@pytest.fixture
def nurse(write):
    return write("nurse.json", level_to_json(NURSE))
