import json
import os
import sys
from functools import cache, partial
from gettext import NullTranslations
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from reforestation.cli import main
from reforestation.language import use_catalogue
from reforestation.playthrough import level_set
from reforestation.resources.asset_notices import take_notices
from reforestation.resources.code_pages import set_players_language
from reforestation.resources.shipped import LEVELS
from tests import sweeps
from tests.driver import Driver


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test may touch the real player's saves."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("REFORESTATION_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever this machine speaks, and whatever the test before chose."""
    monkeypatch.setenv("LANGUAGE", "en")
    yield
    use_catalogue(NullTranslations())  # not `set_language`, which a test may still have patched
    set_players_language("automatic")


@pytest.fixture(autouse=True)
def no_stray_notices():
    """They belong to the process, so one test's would show in another's game."""
    take_notices()


@pytest.fixture(autouse=True)
def no_gl_error():
    yield
    contexts = sys.modules.get("reforestation.render.contexts")
    if contexts and contexts.offscreen_renderer.cache_info().currsize:
        assert contexts.offscreen_renderer().context.error == "GL_NO_ERROR"


@pytest.fixture(autouse=True, scope="session")
def our_levels_read_once():
    """Hundreds of tests open the map, and no test changes the levels that we ship."""
    read, kept = level_set.read_file, cache(level_set.read_file)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(level_set, "read_file", lambda p: (kept if LEVELS in p.parents else read)(p))
        yield


@pytest.fixture
def drive(home):
    return partial(Driver, home)


@pytest.fixture
def run(capsys):
    """A command, run in this process: its exit status, its output and its messages."""

    def run(*arguments):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as exit:
            status = exit.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file in the working folder, from text, bytes, or a level's keys."""
    monkeypatch.chdir(tmp_path)

    def write(name, content=None, /, **keys):
        content = json.dumps(keys, indent=1) if content is None else content
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


def pytest_addoption(parser):
    parser.addoption("--regenerate", action="store_true", help="draw the reference images anew")
    parser.addoption("--full", action="store_true", help="run every sweep whole, not sampled")


def pytest_configure(config):
    if config.getoption("--full"):
        os.environ[sweeps.FLAG] = "1"
    seeded = settings(derandomize=True, deadline=None, database=None)
    examples = sweeps.amount(100, 25)
    settings.register_profile(
        "seeded", seeded, max_examples=examples, suppress_health_check=HealthCheck
    )
    settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    if not sweeps.is_full():
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("full")])
        items[:] = [item for item in items if not item.get_closest_marker("full")]
